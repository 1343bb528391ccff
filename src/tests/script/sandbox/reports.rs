//! What the tests ask of the script's output.

use crate::script::advice::hint_table::named;
use crate::support::Ran;

impl Ran {
    pub fn verdicts(&self) -> Vec<&str> {
        let verdicts = ["AC", "WA", "RE", "CE", "TLE", "MLE", "OLE", "??"];
        let starts = self.out.lines().filter_map(|line| line.split(' ').next());
        starts.filter(|word| verdicts.contains(word)).collect()
    }

    /// The first verdict, or "error" if the script stopped with one.
    pub fn verdict(&self) -> &str {
        match self.code {
            Some(2) => "error",
            _ => self.verdicts().first().unwrap_or(&"none"),
        }
    }

    /// It stopped with exit code 2, and standard error has each of `parts`, on any lines.
    #[track_caller]
    pub fn stopped(&self, parts: &[&str]) {
        let has_all = parts.iter().all(|part| self.err.contains(part));
        assert!(self.code == Some(2) && has_all, "{parts:?} in {self:#?}");
    }

    /// The names of the cases that were run, in order.
    pub fn cases(&self) -> Vec<&str> {
        let verdicts = self.out.lines().filter(|line| line.contains(" ms "));
        let up_to_the_time = verdicts.map(|line| line[5..].rsplit_once(" ms ").unwrap().0);
        up_to_the_time.map(|start| start.rsplit_once(' ').unwrap().0.trim()).collect()
    }

    /// The time and the memory on the first verdict's line.
    pub fn ms_and_mib(&self) -> (f64, f64) {
        let words = Vec::from_iter(self.out.lines().nth(1).unwrap().split_whitespace());
        (words[2].parse().unwrap(), words[4].parse().unwrap())
    }

    /// The hints, which stand together just before the tally, or just after an error or a `--run`.
    #[track_caller]
    pub fn hints(&self) -> Vec<&str> {
        let mut lines = Vec::from_iter(self.out.lines().chain(self.err.lines()));
        if self.code == Some(2) {
            self.refused(&[]);
        } else if !self.err.contains("\nnote: CPU time ") {
            assert!(lines.pop().is_some_and(|last| last.contains(" passed, ")), "{self:#?}");
        }
        let from_the_first = lines.into_iter().skip_while(|line| !line.starts_with("hint: "));
        from_the_first.map(|line| line.strip_prefix("hint: ").unwrap()).collect()
    }

    /// These are all of its verdicts, in order, and there is no hint.
    #[track_caller]
    pub fn gives_without_a_hint(&self, verdicts: &[&str]) {
        assert!(self.verdicts() == verdicts && self.hints().is_empty(), "{self:#?}");
    }

    /// There is exactly one hint, which has this name in `hints.txt`.
    #[track_caller]
    pub fn has_one_hint(&self, name: &str) {
        let is_it = matches!(self.hints()[..], [only] if named(name).fits(only));
        assert!(is_it, "{name} in {self:#?}");
    }

    /// There is exactly one hint, and it shows `detail`.
    #[track_caller]
    pub fn has_one_hint_with(&self, detail: &str) {
        let has_it = matches!(self.hints()[..], [only] if only.contains(detail));
        assert!(has_it, "{detail} in {self:#?}");
    }
}
