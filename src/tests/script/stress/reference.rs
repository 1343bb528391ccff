//! A stress run trusts no false answer, and refuses no brute force for being one.

use crate::script::sandbox::{python, Sandbox};
use crate::support::{files, has_tool_for, run, Ran};

const GENERATOR: &str = "problems/sum/random_input.py";
const REFERENCE: &str = "problems/sum/reference.py";
const TOTAL: &str = "input(); print(sum(map(int, input().split())))";
const UP_TO_NINE: &str = "n = int(input()); print(sum(map(int, input().split())) if n < 10 else 0)";

/// A problem that gives n and then n numbers, with a right solution. Here n is the seed.
fn sum_problem() -> Option<Sandbox> {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(GENERATOR, "import sys; n = int(sys.argv[1]); print(n); print(*[7] * n)");
    sandbox.program("mine", "read -r n; echo $((7 * n))");
    has_tool_for("py").then_some(sandbox)
}

fn store_sevens(sandbox: &Sandbox, name: &str, count: usize) {
    sandbox.write(&format!("inputs/sum/{name}.txt"), format!("{count}\n{}\n", "7 ".repeat(count)));
    sandbox.write(&format!("expected/sum/{name}.txt"), format!("{}\n", 7 * count));
}

fn stress(sandbox: &Sandbox, options: &[&str]) -> Ran {
    sandbox.run(&[&["sum", "mine", "--stress", "2"], options].concat())
}

#[track_caller]
fn stops_and_saves_nothing(sandbox: &Sandbox, options: &[&str], parts: &[&str]) {
    let before = files(&sandbox.path(""), "");
    stress(sandbox, options).stopped(parts);
    assert_eq!(files(&sandbox.path(""), ""), before);
}

#[test]
fn a_reference_that_reads_a_file_is_refused_with_or_without_a_stored_case() {
    let Some(sandbox) = sum_problem().filter(|_| has_tool_for("c")) else { return };
    let source =
        "#include <stdio.h>\nint n;\nint main(void) { freopen(\"sum.in\", \"r\", stdin);\n\
                  scanf(\"%d\", &n); printf(\"%d\", 7 * n); }";
    sandbox.write("problems/sum/reference.c", source);
    sandbox.program("mine", "echo 0"); // It would agree on every case.
    let cause = "problems/sum/reference.c ended without reading standard input";
    stops_and_saves_nothing(&sandbox, &[], &[cause, "on seed 1", "freopen"]);
    store_sevens(&sandbox, "large", 9999);
    stops_and_saves_nothing(&sandbox, &[], &[cause, "on seed 1"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_reference_may_read_its_input_in_any_way_and_write_remarks() {
    let Some(sandbox) = sum_problem() else { return };
    for text in ["open('/dev/stdin').read()", "mmap.mmap(0, 0, prot=mmap.PROT_READ).read()"] {
        let remark = "print('Exception in thread handling: none. No Traceback', file=sys.stderr)";
        let total = format!("print(7 * int({text}.split()[0]))");
        sandbox.write(REFERENCE, format!("import mmap, sys\n{remark}\n{total}"));
        stress(&sandbox, &[]).shows(0, &["\n2 passed, 0 failed"]);
    }
}

#[test]
fn a_helper_that_fails_in_a_thread_is_refused_with_its_own_error() {
    let Some(sandbox) = sum_problem() else { return };
    let fails = "import threading; threading.Thread(target=lambda: [][1]).start()";
    sandbox.write(REFERENCE, format!("input(); {fails}"));
    stops_and_saves_nothing(&sandbox, &[], &[REFERENCE, "exit code 0", "seed 1", "IndexError"]);
    sandbox.write(REFERENCE, TOTAL);
    sandbox.write(GENERATOR, format!("print(1); {fails}"));
    stops_and_saves_nothing(&sandbox, &[], &[GENERATOR, "IndexError"]);
}

#[test]
#[ignore = "builds Java and Rust"]
fn so_is_one_in_java_or_rust_even_if_it_catches_the_failure() {
    let java = |body: &str| {
        let start = "public static void main(String[] a) throws Exception { System.in.read();";
        format!("class Main {{ {start} new Thread(() -> {{ {body} }}).start(); }} }}")
    };
    let caught = "try { a[9].trim(); } catch (Exception e) { e.printStackTrace(); }";
    let rust = "fn main() { std::io::stdin().lines().count();\n\
                let _ = std::thread::spawn(|| panic!(\"no way\")).join(); }";
    for (ending, source, error) in [
        ("java", java("a[9].trim();"), "OutOfBounds"),
        ("java", java(caught), "OutOfBounds"),
        ("rs", rust.into(), "no way"),
    ] {
        let Some(sandbox) = sum_problem().filter(|_| has_tool_for(ending)) else { continue };
        sandbox.write(&format!("problems/sum/reference.{ending}"), source);
        stops_and_saves_nothing(&sandbox, &[], &["reported a failure", error]);
    }
}

#[test]
fn each_of_a_judges_rows_is_applied_and_two_for_one_line_are_refused() {
    let Some(sandbox) = sum_problem() else { return };
    sandbox.write(REFERENCE, "TIMES = 1\nPLUS = 5\nprint(TIMES * int(input()) + PLUS)");
    let judge = ["--judge", "luogu"];
    sandbox.write("problems/sum/judges.tsv", "luogu\tTIMES = 7\nluogu\tPLUS = 0");
    stress(&sandbox, &judge).shows(0, &["\n2 passed, 0 failed"]);
    for second in ["TIMES = 8", "MINUS = 0"] {
        sandbox.write("problems/sum/judges.tsv", format!("luogu\tTIMES = 7\nluogu\t{second}"));
        stops_and_saves_nothing(&sandbox, &judge, &["judges.tsv"]);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn no_answer_on_a_stored_case_of_any_size_is_only_noted() {
    let in_a_thread = "import threading; threading.Thread(target=lambda: [][1]).start(); exit()";
    for (fails, verdict) in [("assert False", "RE"), (in_a_thread, "RE"), ("[0] * n ** 17", "MLE")]
    {
        let Some(sandbox) = sum_problem() else { return };
        sandbox.write(REFERENCE, format!("n = int(input())\nif n == 10: {fails}\nprint(7 * n)"));
        sandbox.write("inputs/sum/ten.in", "10");
        sandbox.write("inputs/sum/ten.out", "70");
        sandbox.program("mine", "read -r n; echo 7");
        let ran = stress(&sandbox, &[]);
        ran.shows(1, &["WA   generated case 2 ", "saved as"]);
        assert!(ran.err.ends_with(&format!("not checked on them: ten ({verdict})\n")), "{ran:?}");
        assert_eq!(sandbox.read("expected/sum/stress_1.txt"), "14\n");
    }
}

#[test]
#[ignore = "starts Python many times"]
fn after_a_wrong_answer_on_a_stored_case_of_any_size_a_difference_is_shown_and_not_saved() {
    let Some(sandbox) = sum_problem() else { return };
    let off_by_one = "input(); print(sum(map(int, input().split()[1:])))";
    sandbox.write(REFERENCE, format!("import sys; print('remark', file=sys.stderr); {off_by_one}"));
    store_sevens(&sandbox, "a", 9999);
    let evidence = [
        "differ on generated case 1,",
        "\n     expected  0\n     output    7\n",
        "gets WA on the stored case a",
        REFERENCE,
        "assert its limit",
        "\n     input     9999\n",
        "\n     expected  69993\n     output    69986\n     diff      line 1: expected 69993, got",
        "\n     stderr    remark",
    ];
    stops_and_saves_nothing(&sandbox, &[], &evidence);
    let ran = stress(&sandbox, &[]);
    assert!(ran.verdicts().is_empty() && !ran.err.contains("delete"), "{ran:?}");
    sandbox.program("mine", "exit 1");
    stops_and_saves_nothing(&sandbox, &[], &["gets RE on generated case 1", "stored case a"]);
}

#[test]
#[ignore = "starts Python many times"]
fn if_no_case_differs_the_solution_is_judged_on_the_one_that_the_reference_got_wrong() {
    let Some(sandbox) = sum_problem() else { return };
    sandbox.write(REFERENCE, UP_TO_NINE);
    store_sevens(&sandbox, "a", 1);
    store_sevens(&sandbox, "b", 10);
    let ran = stress(&sandbox, &[]);
    ran.shows(0, &["\nAC   b ", "\n3 passed, 0 failed"]);
    assert!(ran.err.starts_with("note: the reference gets WA on the stored case b,"), "{ran:?}");
    let ran = sandbox.run(&["sum", REFERENCE, "--stress", "2"]);
    ran.shows(1, &["\nWA   b ", "\n2 passed, 1 failed"]);
    ran.lacks(&["saved"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_reference_that_has_not_been_right_once_fails_no_program() {
    let Some(sandbox) = sum_problem() else { return };
    let advice = "has not yet been right on any case. Store the statement's sample";
    for (prints, answer) in [("pass", "(nothing)"), ("print(n)", "1")] {
        sandbox.write(REFERENCE, format!("n = int(input()); assert n < 9; {prints}"));
        let both = format!("               7\n     expected  {answer}\n     output    7\n");
        stops_and_saves_nothing(&sandbox, &[], &[&both, REFERENCE, advice]);
    }
    // It crashes on the only sample.
    store_sevens(&sandbox, "sample", 9);
    stops_and_saves_nothing(&sandbox, &[], &["sample (RE)", advice]);
    // To agree with what a reference wrote earlier is no proof either.
    sandbox.write("inputs/sum/stress_1.txt", "2\n7 7\n");
    sandbox.write("expected/sum/stress_1.txt", "2\n");
    stops_and_saves_nothing(&sandbox, &[], &[advice]);
    store_sevens(&sandbox, "empty", 0);
    let reports = "import traceback\ntry: 1 / n\nexcept Exception: traceback.print_exc()";
    sandbox.write(REFERENCE, format!("n = int(input()); assert n < 9; print(n)\n{reports}"));
    stops_and_saves_nothing(&sandbox, &[], &[advice]);
    sandbox.write(REFERENCE, "n = int(input()); assert n < 9; print(n)");
    stress(&sandbox, &[]).shows(1, &["WA   generated case 1 ", "saved as"]);
}

#[test]
#[ignore = "starts Python many times"]
fn agreeing_on_an_earlier_input_is_enough_even_if_the_answer_never_varies() {
    let Some(sandbox) = sum_problem() else { return };
    sandbox.write(REFERENCE, "input(); print('NO')");
    sandbox.program("mine", "read -r n; [ $n = 7 ] && echo YES || echo NO");
    let ran = stress(&sandbox, &["--stress", "6"]);
    ran.shows(0, &["\n6 passed, 0 failed"]);
    ran.has_one_hint("one_answer");
    stress(&sandbox, &["--stress", "1"]).gives_without_a_hint(&[]);
    let ran = stress(&sandbox, &["--stress", "9"]);
    ran.shows(1, &["WA   generated case 7 ", "saved as", "\n6 passed, 1 failed"]);
    ran.has_one_hint("saved_answer");
    assert_eq!(sandbox.read("expected/sum/stress_1.txt"), "NO\n");
    let again = stress(&sandbox, &["--stress", "9"]);
    again.shows(1, &["already saved as"]);
    again.has_one_hint_with("expected/sum/stress_1.txt");
}

#[test]
fn a_saved_case_with_which_the_reference_now_disagrees_stops_the_run_at_once() {
    let Some(sandbox) = sum_problem() else { return };
    sandbox.write(REFERENCE, TOTAL);
    sandbox.write("inputs/sum/stress_1.txt", "1\n7\n");
    sandbox.write("expected/sum/stress_1.txt", "0\n");
    let advice = "If the reference is right now, delete that case: \
                  inputs/sum/stress_1.txt and expected/sum/stress_1.txt\n";
    stops_and_saves_nothing(&sandbox, &[], &[advice, "expected  0\n     output    7\n"]);
    assert_eq!(stress(&sandbox, &[]).out, "");
}

#[test]
#[ignore = "starts Python many times"]
fn a_python_helper_imports_a_module_beside_it_and_leaves_nothing_there() {
    let Some(sandbox) = sum_problem() else { return };
    sandbox.write("problems/sum/generator.py", "SEVEN = 7");
    sandbox.write("problems/sum/random.py", "raise SystemExit('this hides the library')");
    sandbox.write(GENERATOR, "import random, generator; print(1); print(generator.SEVEN)");
    sandbox.write(REFERENCE, "import generator\nN = 0\nprint(generator.SEVEN * int(input()) + N)");
    sandbox.write("problems/sum/judges.tsv", "luogu\tN = 0");
    store_sevens(&sandbox, "one", 1);
    let before = files(&sandbox.path(""), "");
    let judge = |words: &[&str]| {
        let mut command = sandbox.command(words);
        run(command.env("PYTHON", python()).env_remove("PYTHONDONTWRITEBYTECODE"), "")
    };
    judge(&["sum", "mine", "--stress", "1", "--judge", "luogu"]).shows(0, &["1 passed"]);
    judge(&["sum"]).shows(0, &["1 passed"]);
    // A judge gets only the file that is submitted.
    judge(&["sum", REFERENCE]).shows(1, &["ModuleNotFoundError"]);
    assert_eq!(files(&sandbox.path(""), ""), before);
}
