//! `--run`: one run, as it would be by hand.

mod building;
mod running;
mod terminal;

use crate::support::Ran;

const RUN_MINE: &[&str] = &["mine", "--run"];

impl Ran {
    /// What the line after the run gives: the milliseconds, the MiB, and whatever follows them.
    #[track_caller]
    fn last_note(&self) -> (f64, f64, &str) {
        let (_, line) = self.err.rsplit_once("\nnote: CPU time ").expect(&self.err);
        let (ms, rest) = line.split_once(" ms, memory ").unwrap();
        let (mib, rest) = rest.split_once(" MiB").unwrap();
        (ms.parse().unwrap(), mib.parse().unwrap(), rest)
    }
}
