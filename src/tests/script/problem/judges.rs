//! `--judge`: the formats of other online judges.

use crate::cases::{question, JUDGES};
use crate::oracle;
use crate::script::sandbox::{Sandbox, GENERATOR};
use crate::script::MINE;
use crate::support::{edited, files, has_tool_for, run};

#[test]
#[ignore = "builds the reference four times"]
fn the_reference_passes_in_every_format_and_its_file_is_not_changed() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let reference = sandbox.read("src/bin/nine_grid.rs");
    for (judge, ..) in JUDGES {
        let count = sandbox.add_cases(&format!("nine_grid/{judge}"));
        let ran = sandbox.run(&["nine_grid", "--judge", judge]);
        ran.shows(0, &[&format!("nine_grid/{judge}: "), &format!("\n{count} passed, 0 failed")]);
    }
    assert_eq!(sandbox.read("src/bin/nine_grid.rs"), reference);
    let plain = sandbox.run(&["nine_grid"]);
    assert!(plain.out.ends_with("\n1 passed, 0 failed\n") && plain.err.is_empty(), "{plain:?}");
}

#[test]
fn a_program_that_is_wrong_in_every_format_is_told_nothing_about_judges() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.program("mine", "cat >/dev/null; echo 99");
    for words in [MINE, &["grasshopper_ring", "mine"], &["nine_grid", "mine", "--judge", "luogu"]] {
        let ran = sandbox.run(words);
        ran.shows(1, &["WA ", "0 passed, 1 failed"]);
        ran.lacks(&["hint:"]);
    }
}

#[test]
fn a_wrong_judge_or_case_lists_the_right_ones() {
    let sandbox = Sandbox::new(&["sample_2"]);
    sandbox.add_cases("nine_grid/aoj");
    for (words, part) in [
        ("nine_grid --judge poj", "luogu aoj acwing"),
        ("nine_grid --judge", "luogu aoj acwing"),
        ("grasshopper_ring --judge aoj", "none"),
        ("--judge aoj", "NAME"),
        ("nine_grid --judge aoj --case sample_2", "sample_1 start_is_goal"),
    ] {
        sandbox.run(&Vec::from_iter(words.split(' '))).refused(&[part]);
    }
}

#[test]
#[ignore = "builds the reference and the generator"]
fn a_counterexample_is_saved_in_its_judges_folder() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.add_mistakes();
    let mut command = sandbox.command(&["nine_grid", "wrong", "--judge", "aoj", "--stress", "300"]);
    let ran = run(command.env("MISTAKE", "blank_wraps"), "");
    ran.shows(1, &["saved as inputs/nine_grid/aoj/stress_1.txt"]);
    let saved = question("aoj", &sandbox.read("inputs/nine_grid/aoj/stress_1.txt"));
    let moves = oracle::GRID.answer(saved).unwrap();
    assert_eq!(sandbox.read("expected/nine_grid/aoj/stress_1.txt"), format!("{moves}\n"));
}

#[test]
#[ignore = "builds the reference twice"]
fn a_generator_that_takes_only_n_serves_plain_runs_and_saves_nothing_false() {
    let sandbox = Sandbox::new(&[]);
    let generator = r#"fn main() { println!("12345678.\n123.46758\n"); }"#;
    sandbox.write(GENERATOR, generator);
    sandbox.program("mine", "echo 3");
    sandbox.run(&["nine_grid", "mine", "--stress", "1"]).shows(0, &["1 passed"]);
    let before = files(&sandbox.path(""), "");
    let ran = sandbox.run(&["nine_grid", "mine", "--stress", "1", "--judge", "luogu"]);
    ran.refused(&["generator.rs", "luogu"]);
    assert_eq!(files(&sandbox.path(""), ""), before);
}

#[test]
#[ignore = "judges six full searches on every case"]
fn one_edit_takes_each_textbook_file_to_each_judge() {
    let sandbox = Sandbox::new(&[]);
    for (judge, goal, _) in JUDGES {
        let count = sandbox.add_cases(&format!("nine_grid/{judge}"));
        for file in ["textbook.rs", "textbook.cpp"].into_iter().filter(|file| has_tool_for(file)) {
            let edit = ("= \"\";", &*format!("= {goal:?};"));
            let source = edited(&format!("problems/nine_grid/{file}"), &[edit]);
            let ran = sandbox.judge(file, source, &["--judge", judge]);
            ran.shows(0, &[&format!("\n{count} passed, 0 failed")]);
        }
    }
}

#[test]
#[ignore = "builds C and Rust many times"]
fn an_adapted_reference_finds_the_files_around_it_and_its_own_faults_are_its_own() {
    let in_c = "#include \"beside.h\"\n#include \"../above.h\"\nint N = 0;\n\
                int main(void) { getchar(); printf(\"%d\", N + ONE); }";
    let in_rust =
        "mod beside;\n#[path = \"../../problems/above.rs\"] mod above;\nconst N: u8 = 0;\n\
                   fn main() { beside::read(); print!(\"{}\", N + above::ONE); }";
    for (file, source, row) in [
        ("problems/three/reference.c", in_c, "int N = 2;"),
        ("src/bin/three.rs", in_rust, "const N: u8 = 2;"),
    ] {
        if !has_tool_for(file) || !has_tool_for("py") {
            continue;
        }
        let sandbox = Sandbox::new(&[]);
        sandbox.write("problems/three/beside.h", "#include <stdio.h>");
        sandbox.write("problems/above.h", "#define ONE 1");
        sandbox
            .write("src/bin/beside/mod.rs", "pub fn read() { std::io::stdin().lines().count(); }");
        sandbox.write("problems/above.rs", "pub const ONE: u8 = 1;");
        sandbox.write("problems/three/random_input.py", "print(1)");
        sandbox.write("problems/three/judges.tsv", format!("luogu\t{row}"));
        sandbox.write("inputs/three/luogu/1.in", "");
        sandbox.write("inputs/three/luogu/1.out", "3");
        sandbox.write(file, source);
        let before = files(&sandbox.path(""), "");
        sandbox.run(&["three", "--judge", "luogu"]).gives_without_a_hint(&["AC"]);
        sandbox
            .run(&["three", "--judge", "luogu", "--stress", "1"])
            .has_one_hint_with("its own answers");
        assert_eq!((files(&sandbox.path(""), ""), &*sandbox.read(file)), (before, source));

        sandbox.write(file, format!("{source} misspelt"));
        let ran = sandbox.run(&["three", "--judge", "luogu"]);
        ran.shows(1, &[&format!("CE   {file}\n"), "error"]);
        assert_eq!(ran.err, "");
    }
}
