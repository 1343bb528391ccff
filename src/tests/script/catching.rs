//! The cases catch the mistakes that they are named for.

use super::sandbox::Sandbox;
use crate::cases::MISTAKES;
use crate::support::{read, run};
use std::fs;
use std::process::Command;

#[test]
fn each_mistake_is_rejected_by_the_case_named_for_it() {
    let sandbox = Sandbox::new(&[]);
    sandbox.build_mistakes();
    for (mistake, case) in MISTAKES {
        sandbox.add_case("nine_grid", case);
        // Without the mistake, the same search passes.
        let search = if mistake.starts_with("a_star") { "a_star" } else { "" };
        let mut command = sandbox.command(&["nine_grid", "wrong"]);
        run(command.env("MISTAKE", search), "").shows(0, &["1 passed, 0 failed"]);

        let too_slow = mistake == "linear_seen_list";
        if too_slow {
            command.args(["--time-limit", "1"]);
        }
        let verdict = format!("{} {case}", if too_slow { "TLE " } else { "WA  " });
        run(command.env("MISTAKE", mistake), "").shows(1, &[&verdict]);
        fs::remove_dir_all(sandbox.path("inputs")).unwrap();
    }
    // A slow search is still a right one.
    let mut slow = Command::new(sandbox.path("wrong"));
    let sample = read("inputs/nine_grid/sample_1.txt");
    run(slow.env("MISTAKE", "linear_seen_list"), &sample).printed("3\n");
}
