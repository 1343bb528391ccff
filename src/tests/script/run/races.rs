//! A verdict does not depend on when the solution, the meter, the watchdog or the script acts.

use crate::script::sandbox::Sandbox;
use crate::script::MINE;
use crate::support::{has_gnu_time, has_tool_for, run};
use std::process::Command;

/// A library that holds up the program named in `SLOW_START` or `SLOW_END`, for longer than the
/// watchdog sleeps between two looks.
const BRAKE: &str = r#"
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
extern char *program_invocation_short_name;
static void hold(const char *name) {
    if (name && strcmp(name, program_invocation_short_name) == 0) usleep(150000);
}
__attribute__((constructor)) static void at_start(void) { hold(getenv("SLOW_START")); }
__attribute__((destructor)) static void at_end(void) { hold(getenv("SLOW_END")); }
"#;

#[test]
#[ignore = "mostly waits"]
fn slowing_any_hand_over_changes_no_verdict() {
    if !has_tool_for("c") || !has_gnu_time("the meter's hand-overs") {
        return;
    }
    let sandbox = Sandbox::new(&[]);
    let mut cc = Command::new("cc");
    cc.args("-shared -fPIC -Wall -Wextra -Werror -o brake.so -x c -".split(' '));
    run(cc.current_dir(sandbox.path("")), BRAKE).printed("");
    // Each case holds the commands that the solution runs.
    sandbox.program("mine", "read -r commands; eval \"$commands\"");
    let cases = [
        ("AC   a_at_once", "echo 3"),
        ("AC   b_at_the_first_look", "sleep 0.1; echo 3"),
        ("WA   c", "sleep 0.1; echo 4"),
        ("RE   d", "sleep 0.1; echo 3; exit 7"),
        ("RE   e", "sleep 0.1; kill -SEGV $$"),
        ("MLE  f", "held=$(yes)"),
        ("TLE  g", "while :; do :; done"),
    ];
    for (line, commands) in cases {
        sandbox.write(&format!("inputs/nine_grid/{}.txt", &line[5..]), format!("{commands}\n"));
        sandbox.write(&format!("expected/nine_grid/{}.txt", &line[5..]), "3\n");
    }
    for (moment, program) in [
        ("SLOW_END", "bash"),
        ("SLOW_START", "time"),
        ("SLOW_END", "time"),
        ("SLOW_START", "mine"),
        ("SLOW_END", "grep"),
        ("SLOW_END", "awk"),
    ] {
        let mut command = sandbox.command(MINE);
        command.args(["--time-limit", "0.8", "--memory-limit", "20"]).env(moment, program);
        // LD_PRELOAD cannot hold a path with a space.
        command.env("LD_PRELOAD", "brake.so").env("LD_LIBRARY_PATH", sandbox.path(""));
        let ran = run(&mut command, "");
        ran.shows(1, &cases.map(|case| case.0));
        ran.shows(1, &["exit code 7\n", "exit code 139 (SIGSEGV)\n"]);
        assert_eq!(ran.err, "");
    }
}
