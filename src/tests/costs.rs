//! What a whole run of each solution costs, in instructions and memory. Nothing here is timed.

use crate::support::{can_check, has_gnu_time, read, run, Scratch};
use std::process::Command;

/// Builds `source`, runs it under `meter`, and returns the number after `label` in the report.
fn measure(source: &str, flags: &[&str], input: &str, meter: &[&str], label: &str) -> u64 {
    let scratch = Scratch::new();
    let program = scratch.compile("rustc", flags, source);
    let mut command = Command::new(meter[0]);
    let ran = run(command.args(&meter[1..]).arg(program).current_dir(&scratch.0), input);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let (_, report) = ran.err.split_once(label).unwrap();
    report.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "depends on the compiler's version"]
fn the_hardest_cases_stay_within_their_instruction_counts() {
    if !can_check("instruction counts", &["valgrind", "--version"]) {
        return;
    }
    for (name, case, flags, most) in [
        ("nine_grid", "deepest_corner", &["-O"][..], 3_500_000),
        ("nine_grid", "most_work", &["-O"], 3_500_000),
        ("grasshopper_ring", "reversed", &["-O"], 10_000_000),
        // Even a slow judge runs a thousand million instructions in a second.
        ("nine_grid", "most_work", &[], 200_000_000),
        ("grasshopper_ring", "reversed", &[], 200_000_000),
    ] {
        let source = read(format!("src/bin/{name}.rs"));
        let input = read(format!("inputs/{name}/{case}.txt"));
        let count =
            measure(&source, flags, &input, &["valgrind", "--tool=callgrind"], "Collected :");
        println!("{name} {case} {flags:?}: {count} instructions");
        assert!(count <= most);
    }
}

#[test]
#[ignore = "depends on the compiler's version"]
fn memory_stays_within_a_mebibyte_of_an_empty_programs_over_any_number_of_questions() {
    if !has_gnu_time("peak memory") {
        return;
    }
    let kib = |source: &str, input: &str| {
        measure(source, &["-O"], input, &["time", "-f", "peak %M"], "peak")
    };
    let empty = kib("fn main() {}", "");
    let many = read("inputs/nine_grid/most_work.txt") + &"12345678.\n123.46758\n".repeat(200_000);
    for (name, input) in [("grasshopper_ring", ""), ("nine_grid", &many)] {
        let peak = kib(&read(format!("src/bin/{name}.rs")), input);
        println!("{name}: {peak} KiB at the peak; an empty program: {empty} KiB");
        assert!(peak <= empty + 1024);
    }
}
