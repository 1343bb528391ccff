//! A problem may have a solution in `src/bin` and a brute force as `reference.*`.

use crate::script::sandbox::Sandbox;
use crate::support::has_tool_for;

const SOLUTION: &str = "src/bin/stairs.rs";
const REFERENCE: &str = "problems/stairs/reference.py";
const JUDGES: &str = "problems/stairs/judges.tsv";

/// It counts the ways up n stairs, one or two at a time. From 13 stairs on, a `u8` overflows.
const OVERFLOWS: &str = "const MOD: u64 = 1000;
fn main() {
    let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().trim().parse().unwrap();
    let ways = (0..n).fold((1u8, 1u8), |(a, b), _| (b, a.wrapping_add(b))).0;
    println!(\"{}\", ways as u64 % MOD);
}";
const BRUTE_FORCE: &str = "MOD = 1000
def ways(n): return 1 if n < 2 else ways(n - 1) + ways(n - 2)
print(ways(int(input())) % MOD)";

fn stairs() -> Option<Sandbox> {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(SOLUTION, OVERFLOWS);
    sandbox.write(REFERENCE, BRUTE_FORCE);
    sandbox.write("problems/stairs/random_input.py", "import sys; print(int(sys.argv[1]) + 11)");
    sandbox.write("inputs/stairs/1.in", "3");
    sandbox.write("inputs/stairs/1.out", "3");
    has_tool_for("py").then_some(sandbox)
}

#[test]
#[ignore = "builds Rust, and starts Python many times"]
fn the_solution_is_judged_and_the_brute_force_writes_the_answers() {
    let Some(sandbox) = stairs() else { return };
    let ran = sandbox.run(&["stairs", "--stress", "3"]);
    ran.shows(1, &["stairs: stairs.rs", "WA   generated case 2 ", "inputs/stairs/stress_1.txt, "]);
    assert_eq!((&*sandbox.read("expected/stairs/stress_1.txt"), &*ran.err), ("377\n", ""));
}

#[test]
#[ignore = "builds Rust three times"]
fn a_corrected_copy_passes_and_a_plain_run_judges_the_solution() {
    let Some(sandbox) = stairs() else { return };
    sandbox.write("copy.rs", OVERFLOWS.replace("u8", "u32"));
    sandbox.run(&["stairs", "copy.rs", "--stress", "3"]).gives_without_a_hint(&[]);
    let ran = sandbox.run(&["stairs"]);
    ran.shows(0, &["stairs: stairs.rs"]);
    assert_eq!(ran.err, "");
    std::fs::remove_file(sandbox.path(REFERENCE)).unwrap();
    sandbox.run(&["stairs", "--stress", "3"]).has_one_hint("own_answers");
}

#[test]
#[ignore = "builds Rust"]
fn under_a_judge_each_of_the_two_needs_a_row_of_its_own() {
    let Some(sandbox) = stairs() else { return };
    let stress = || sandbox.run(&["stairs", "--judge", "luogu", "--stress", "1"]);
    let [rust, python] = ["luogu\tconst MOD: u64 = 7;\n", "luogu\tMOD = 7\n"];
    for (row, lacking) in [(rust, REFERENCE), (python, SOLUTION)] {
        sandbox.write(JUDGES, row);
        stress().refused(&[&format!("replaces a line of {lacking}; add a row")]);
    }
    sandbox.write(JUDGES, [rust, python].concat());
    stress().shows(0, &["\n1 passed, 0 failed"]);
    assert_eq!([SOLUTION, REFERENCE].map(|file| sandbox.read(file)), [OVERFLOWS, BRUTE_FORCE]);
}
