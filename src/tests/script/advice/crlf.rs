//! A program is told of CRLF line ends if they, and nothing else, make it fail.

use super::hint_table::named;
use crate::script::sandbox::{around, Sandbox};
use crate::script::{MINE, PASSED};
use crate::support::{has_gnu_time, has_tool_for, run, side_by_side};

#[test]
#[ignore = "runs C and Python many times"]
fn a_program_that_keeps_the_cr_is_warned_and_one_that_reads_words_is_not() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let skip = "for (int i = 0; i < 8; i++) getchar();";
    for (file, statements, keeps_it) in [
        ("a.c", format!("{skip} getchar(); putchar(getchar() + 2);"), true),
        ("a.c", format!("{skip} char c; scanf(\" %c\", &c); putchar(c + 2);"), false),
        ("a.py", "print(len(input()) - 6)".into(), true),
        ("a.py", "print(len(input().split()[0]) - 6)".into(), false),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, &statements), &[]);
            ran.shows(0, PASSED);
            if keeps_it {
                ran.has_one_hint_with("sample_1 with CRLF line ends");
            } else {
                ran.gives_without_a_hint(&["AC"]);
            }
        }
    }
}

#[test]
fn crlf_is_tried_once_and_only_after_a_pass_on_the_problems_own_input() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "sample_2");
    sandbox.add_case("grasshopper_ring", "reversed");
    let runs = |words: &[&str], answers: &str| {
        sandbox.write("mine.log", "");
        sandbox.program("mine", &format!("echo >>\"$0.log\"; read -r first; {answers}"));
        let ran = sandbox.run(words);
        assert!(ran.verdict() == "AC" && ran.hints().is_empty(), "{ran:?}");
        sandbox.read("mine.log").len()
    };
    assert_eq!(runs(MINE, "case $first in 12*) echo 3 ;; *) echo 22 ;; esac"), 3);
    assert_eq!(runs(&["grasshopper_ring", "mine"], "echo 20"), 1);
    assert_eq!(runs(&["nine_grid", "mine", "--judge", "luogu"], "echo 4"), 1);
    // It fails the second case, so its trouble with CRLF can wait.
    runs(MINE, "[ \"$first\" = 12345678. ] && echo 3 || echo 0");
}

#[test]
fn crlf_is_blamed_only_if_lf_passes() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.program("mine", "echo 22");
    sandbox.run(&["nine_grid", "mine", "--case", "sample_2"]).gives_without_a_hint(&["AC"]);
    // It passes its first run, and no later one.
    sandbox.program("mine", "[ -e \"$0.ran\" ] || echo 3; : >\"$0.ran\"");
    sandbox.run(&["nine_grid", "mine", "--case", "sample_1"]).gives_without_a_hint(&["AC"]);
}

#[test]
#[ignore = "mostly waits"]
fn the_runs_with_crlf_and_lf_may_wait_as_long_as_a_case() {
    // Waiting for longer than the limit stands for a busy machine.
    let rows = [
        ("$has_cr && sleep 0.7; echo 3", false),
        ("$has_cr && exit; sleep 0.7; echo 3", true),
        ("$has_cr && while :; do :; done; sleep 0.7; echo 3", true),
    ];
    side_by_side(rows, |(commands, is_warned)| {
        let sandbox = Sandbox::new(&["sample_1"]);
        let look = "read -r a; [ \"$a\" = 12345678. ] && has_cr=false || has_cr=true";
        sandbox.program("mine", &format!("{look}; {commands}"));
        let ran = sandbox.run(&["nine_grid", "mine", "--time-limit", "0.5"]);
        ran.shows(0, PASSED);
        if is_warned {
            ran.has_one_hint("crlf");
        } else {
            ran.gives_without_a_hint(&["AC"]);
        }
    });
}

#[test]
#[ignore = "works for most of the limit many times"]
fn a_missed_limit_counts_against_crlf_only_if_lf_stays_within_two_thirds_of_it() {
    if !has_tool_for("c") || !has_gnu_time("the memory that LF needs") {
        return;
    }
    // Of 1 s and 100 MiB: what it uses with LF, what it does with CRLF, and whether that tells.
    for (with_lf, with_crlf, verdict, is_warned) in [
        ("work(0.55);", "work(99);", "TLE", true),
        ("work(0.72);", "work(1.15);", "TLE", false),
        ("hold(72);", "work(99);", "TLE", true),
        ("hold(58);", "hold(110);", "MLE", true),
        ("hold(72);", "hold(110);", "MLE", false),
        ("work(0.72);", "hold(110);", "MLE", true),
        ("hold(72); work(0.72);", "return 0;", "WA", true),
        ("hold(72); work(0.72);", "abort();", "RE", true),
        ("hold(72); work(0.72);", "for (int i = 0; i < 1 << 20; i++) puts(\"3\");", "OLE", true),
    ] {
        let source = format!(
            "{SPENDING}int main(void) {{ char line[99]; fgets(line, 99, stdin);\n\
             if (line[9] == '\\r') {{ {with_crlf} }} else {{ {with_lf} }} puts(\"3\"); }}"
        );
        let sandbox = Sandbox::new(&["sample_1"]);
        for expected in ["AC", verdict] {
            let ran =
                sandbox.judge("a.c", &source, &["--time-limit", "1", "--memory-limit", "100"]);
            let has_hint = ran.hints().iter().any(|hint| named("crlf").fits(hint));
            assert_eq!((ran.verdict(), has_hint), (expected, is_warned), "{source}");
            if expected == "AC" {
                store_with_crlf(&sandbox, "sample_1");
            }
        }
    }
}

const SPENDING: &str = "#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void work(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) {} }
void hold(int mib) {
  volatile char *block = malloc(mib << 20);
  for (int i = 0; i < mib << 20; i += 4096) block[i] = 1;
}
";

/// Passes both samples with LF. With CRLF, it runs `otherwise` on the one that starts with `start`.
fn upset_by_crlf(start: &str, otherwise: &str) -> String {
    format!("read -r a; case $a in {start}.?) {otherwise} ;; 12*) echo 3 ;; *) echo 22 ;; esac")
}

fn store_with_crlf(sandbox: &Sandbox, case: &str) {
    let file = format!("inputs/nine_grid/{case}.txt");
    sandbox.write(&file, sandbox.read(&file).replace('\n', "\r\n"));
}

#[test]
fn the_crlf_hint_names_the_case_that_was_tried() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.program("mine", &upset_by_crlf("12345678", "echo 0"));
    let second_alone = ["nine_grid", "mine", "--case", "sample_2"];
    sandbox.run(MINE).has_one_hint_with("fails the case sample_1 with CRLF");
    sandbox.run(&second_alone).gives_without_a_hint(&["AC"]);
    sandbox.program("mine", &upset_by_crlf("13524678", "echo 0"));
    sandbox.run(&second_alone).has_one_hint_with("fails the case sample_2 with CRLF");
    store_with_crlf(&sandbox, "sample_1");
    store_with_crlf(&sandbox, "sample_2");
    sandbox.run(MINE).has_one_hint_with("fails the case sample_2 with CRLF");
}

#[test]
fn a_verdict_that_changes_from_run_to_run_is_not_put_down_to_crlf_but_an_output_may_change() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // Each run prints the next digit of the row, whatever its input. The first run is the case's.
    let next = "echo >>\"$0.runs\"; cut -c $(($(wc -l <\"$0.runs\"))) \"$0.row\"";
    sandbox.program("mine", &format!("read -r a; {next}"));
    for row in ["3434343434", "3433444444444444444", "34333333333", "343333333356783"] {
        sandbox.write("mine.runs", "");
        sandbox.write("mine.row", row);
        sandbox.run(MINE).gives_without_a_hint(&["AC"]);
    }
    sandbox.program("mine", &upset_by_crlf("12345678", "echo $$"));
    sandbox.run(MINE).has_one_hint("crlf");
    store_with_crlf(&sandbox, "sample_1");
    sandbox.run(MINE).has_one_hint("crlf");
}

#[test]
#[ignore = "starts Python many times"]
fn one_problems_failure_does_not_hide_a_later_problems_warning() {
    if !has_tool_for("py") {
        return;
    }
    let sandbox = Sandbox::new(&[]);
    std::fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    for (name, answer) in [("first", "0"), ("second", "2")] {
        sandbox.write(&format!("problems/{name}/reference.py"), "print(len(input()))");
        sandbox.write(&format!("inputs/{name}/1.in"), "ab\n");
        sandbox.write(&format!("inputs/{name}/1.out"), answer);
    }
    let ran = sandbox.run(&[]);
    ran.shows(1, &["1 passed, 1 failed"]);
    ran.has_one_hint_with("fails the case 1 with CRLF");
}

#[test]
fn stored_cases_with_crlf_get_one_run_with_lf_between_them() {
    let cases = ["sample_1", "sample_2", "most_work"];
    let sandbox = Sandbox::new(&cases);
    cases.iter().for_each(|case| store_with_crlf(&sandbox, case));
    sandbox.program("mine", "read -r a; echo ${#a} >>\"$0.lengths\"; echo 0");
    sandbox.run(MINE).shows(1, &["0 passed, 3 failed"]);
    assert_eq!(sandbox.read("mine.lengths").lines().filter(|&length| length == "9").count(), 1);
}

#[test]
fn text_beside_the_answer_that_comes_only_with_crlf_gets_the_crlf_hint_alone() {
    let sandbox = Sandbox::new(&["sample_1"]);
    store_with_crlf(&sandbox, "sample_1");
    sandbox.program("mine", &upset_by_crlf("12345678", "echo bad cell; echo 3"));
    sandbox.run(MINE).has_one_hint("crlf");
}

#[test]
#[ignore = "starts the judge twice, with a spy on awk"]
fn the_same_output_with_crlf_is_not_compared_again_and_another_is() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write("problems/real/tolerance.txt", "0.1");
    for case in ["1", "2"] {
        sandbox.write(&format!("inputs/real/{case}.in"), format!("{case}\n"));
        sandbox.write(&format!("inputs/real/{case}.out"), case);
    }
    sandbox.spy_on("awk", "case \"$*\" in */numbers.awk*) printf . >>\"$0.log\"; esac");
    for (prints, comparisons) in [("${a%[!0-9]}.01", ".."), ("${a%[!0-9]}.0${#a}", "...")] {
        sandbox.write("spies/awk.log", "");
        sandbox.program("mine", &format!("read -r a; echo {prints}"));
        let mut command = sandbox.command(&["real", "mine"]);
        let ran = run(command.env("PATH", sandbox.path_with("spies")), "");
        ran.gives_without_a_hint(&["AC"; 2]);
        assert_eq!(sandbox.read("spies/awk.log"), comparisons);
    }
}
