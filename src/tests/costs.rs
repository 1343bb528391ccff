//! What a whole run of each solution costs, in instructions and memory. Nothing here is timed.

use crate::support::{can_check, edited, has_gnu_time, has_tool_for, read, run, Scratch};
use std::path::Path;
use std::process::Command;

const GRID: &str = "src/bin/nine_grid.rs";
const RING: &str = "src/bin/grasshopper_ring.rs";

/// Runs `program` under `meter`, and returns the number after `label` in the report.
fn measure(program: &Path, input: &str, meter: &[&str], label: &str) -> u64 {
    let mut command = Command::new(meter[0]);
    command.args(&meter[1..]).arg(program).current_dir(program.parent().unwrap());
    let ran = run(&mut command, input);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let (_, report) = ran.err.split_once(label).unwrap();
    report.split_whitespace().next().unwrap().parse().unwrap()
}

fn instructions(program: &Path, input: &str) -> u64 {
    measure(program, input, &["valgrind", "--tool=callgrind"], "Collected :")
}

fn can_count() -> bool {
    can_check("instruction counts", &["valgrind", "--version"]) && has_tool_for("cpp")
}

#[test]
#[ignore = "depends on the compiler's version"]
fn the_hardest_cases_stay_within_their_instruction_counts() {
    if !can_count() {
        return;
    }
    let scratch = Scratch::new();
    for (file, case, most) in [
        (GRID, "nine_grid/deepest_corner", 3_500_000),
        (GRID, "nine_grid/most_work", 3_500_000),
        (RING, "grasshopper_ring/reversed", 10_000_000),
        // These limits are what the usual published program takes.
        ("problems/nine_grid/textbook.rs", "nine_grid/deepest_corner", 217_000_000),
        ("problems/nine_grid/textbook.cpp", "nine_grid/deepest_corner", 217_000_000),
        ("problems/grasshopper_ring/textbook.rs", "grasshopper_ring/reversed", 779_000_000),
        ("problems/grasshopper_ring/textbook.cpp", "grasshopper_ring/reversed", 779_000_000),
    ] {
        let input = read(format!("inputs/{case}.txt"));
        let count = instructions(&scratch.optimised(file, &read(file)), &input);
        println!("{file} on {case}: {count} instructions");
        assert!(count <= most);
        if file == GRID || file == RING {
            let count = instructions(&scratch.compile("rustc", &[], &read(file)), &input);
            println!("{file} on {case}, without -O: {count} instructions");
            assert!(count <= 200_000_000); // Even a slow judge runs five times that in a second.
        }
    }
}

#[test]
#[ignore = "depends on the compiler's version"]
fn each_tuning_saves_instructions_or_page_faults() {
    if !can_count() || !has_gnu_time("page faults") {
        return;
    }
    let (scratch, input) = (Scratch::new(), read("inputs/nine_grid/most_work.txt"));
    let cost = |change: &str, edits: &[(&str, &str)]| {
        let program = scratch.compile("rustc", &["-O", "-Aunused"], &edited(GRID, edits));
        run(&mut Command::new(&program), &input).printed("30\n");
        let faults = measure(&program, &input, &["time", "-f", "faults %R"], "faults");
        let count = instructions(&program, &input);
        println!("{change}: {count} instructions, {faults} page faults");
        (count, faults)
    };
    let tuned = cost("no change", &[]);
    assert!(cost("also undo the last move", &[("to != self.came_from()", "true")]).0 > tuned.0);
    let in_a_loop = "(cell + 1..9).filter(|&later| get(self.0, later) < value).count()";
    let in_a_loop = [("get(smaller, value)", in_a_loop), ("_3210", "_3210_u64")];
    assert!(cost("count in a loop", &in_a_loop).0 > tuned.0);
    let bytes = [
        ("u64; FACTORIAL[9] / 64", "u8; FACTORIAL[9]"),
        ("FACTORIAL[9] / 64", "FACTORIAL[9]"),
        ("rank / 64", "rank"),
        ("1 << (rank % 64)", "1 << 0"),
    ];
    assert!(cost("a byte for each rank", &bytes).1 > tuned.1);
}

#[test]
#[ignore = "depends on the compiler's version"]
fn a_map_of_strings_costs_the_ring_several_times_the_cantor_array() {
    if !can_count() {
        return;
    }
    let (scratch, file) = (Scratch::new(), "problems/grasshopper_ring/textbook.cpp");
    let with_map = [
        ("<cstring>", "<cstring>\n#include <map>\n#include <string>"),
        ("int rank() {", "std::string text() { return {cells, cells + 9}; }\nint rank() {"),
        ("bool seen[362880]", "std::map<std::string, bool> seen"),
        ("memset(seen, 0, sizeof seen)", "seen.clear()"),
        ("start.rank()", "start.text()"),
        ("int rank = next.rank()", "std::string rank = next.text()"),
    ];
    let [array, map] = [&[][..], &with_map]
        .map(|edits| instructions(&scratch.optimised(file, &edited(file, edits)), ""));
    println!("{file} with a map of strings: {map} instructions");
    assert!(map > 2 * array);
}

#[test]
#[ignore = "depends on the compiler's version"]
fn memory_stays_within_a_mebibyte_of_an_empty_programs_over_any_number_of_questions() {
    if !has_gnu_time("peak memory") {
        return;
    }
    let scratch = Scratch::new();
    let kib = |source: &str, input: &str| {
        measure(&scratch.optimised(".rs", source), input, &["time", "-f", "peak %M"], "peak")
    };
    let empty = kib("fn main() {}", "");
    let many = read("inputs/nine_grid/most_work.txt") + &"12345678.\n123.46758\n".repeat(200_000);
    for (file, input) in [(RING, ""), (GRID, &many)] {
        let peak = kib(&read(file), input);
        println!("{file}: {peak} KiB at the peak; an empty program: {empty} KiB");
        assert!(peak <= empty + 1024);
    }
}
