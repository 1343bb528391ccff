//! The trials that `hints.rs` runs. A new record of `hints.txt` needs one here, or in
//! `compiler_trials.rs`.

use super::compiler_trials::trials_of_a_compilers_words;
use super::contest::odd_main;
use super::trial::{body, file, refused, script, Call, Trial};
use crate::script::sandbox::{generator_of, in_gbk, GENERATOR, ONE_LINE, REFERENCE};

const JUDGES: &str = "problems/nine_grid/judges.tsv";
const SAMPLE: &str = "inputs/nine_grid/sample_1.txt";
const ANSWER: &str = "expected/nine_grid/sample_1.txt";
const TOLERANCE: &str = "problems/nine_grid/tolerance.txt";
const STRAY: &str = "problems/nine_grid/chk.cpp";
const PRINTS_GBK: &str = r"read -r a; printf '\276\305\271\254'";
const WITH_CRLF: &str = "12345678.\r\n123.46758\r\n";
const BRIEF: &[&str] = &["--time-limit", "0.1"];

const CRASH: &str = "*(volatile int *)0 = 1;";
const FREOPEN: &str = "freopen(\"in.txt\", \"r\", stdin);";
const LOGS_AND_MAY_HANG: &str =
    "freopen(\"/dev/null\", \"w\", stderr); while (getchar() != '\\n' || ftell(stdin) > 2) {}";
const RUNAWAY: &str = "for (;;) *(volatile char *)malloc(999) = 1;";
const VAST: &str = "static char *volatile kept = new char[1L << 60];";
const VAST_ARRAY: &str = "static volatile char a[300000000]; putchar(51 + *a);";
const WORK: &str = "while (clock() < CLOCKS_PER_SEC / 2) {}";
const SIZE: &str = "#include <array>\n#include <cstdio>\nusing namespace std;\nint size = 3;\n\
                    int main() { getchar(); printf(\"%d\", size); }";
const WHOLE_LINE: &str = "print(len(input()) - 6)";
const THE_SEED: &str = "import sys; print(sys.argv[1])";
const LAST_DIFFERS: &str = "print(input() == '4')";
const USUAL: &str = "public static void";
const PRINTS_3: &str = "main(String[] a) { System.out.print(3); }";
const FOR_LUOGU: &str = "read -r board; [ \"$board\" = 283104765 ] && echo 4 || echo 0";
const WITH_AOJS_GOAL: &str = "read -r row; [ \"$row\" = '1 3 0' ] && echo 4 || echo 0";
const FOR_TWO_BOARDS: &str = "read -r start; read -r goal && echo 3 || echo 0";

fn stressed(call: Call) -> Call {
    let call = call.with(&["--stress", "1"]).changing(REFERENCE, ONE_LINE);
    call.changing(GENERATOR, generator_of("3\n"))
}

/// Four seeded cases of a problem whose answer is always 3.
fn seeded(generator: &'static str) -> Call {
    let call = file("none", "a.py", "print(3)").on("three").with(&["--stress", "4"]);
    call.changing("problems/three/random_input.py", generator)
        .changing("problems/three/reference.py", "input(); print(3)")
}

/// A program that prints 4 where the answer is 3, with a checker that has both as `output` and
/// `answer`.
fn checked(verdict: &'static str, checks: &str) -> Call {
    let reads = "import sys\noutput, answer = [int(open(path).read()) for path in sys.argv[2:]]";
    let checker = format!("{reads}\n{checks}");
    body(verdict, "a.py", "print(4)").changing("problems/nine_grid/checker.py", checker)
}

/// A program that fails the case `stress_1`, which has these two files.
fn failing(input: &'static str, answer: &'static str) -> Call {
    let call = script("WA", "read -r a").on("sum").with(&["--case", "stress_1"]);
    call.changing(input, "1\n").changing(answer, "1")
}

pub fn trials() -> Vec<Trial> {
    let groups = [wrong_calls(), doubts(), causes_of_a_failure(), limits(), warnings()];
    groups.into_iter().flatten().chain(trials_of_a_compilers_words()).collect()
}

fn wrong_calls() -> Vec<Trial> {
    vec![
        Trial {
            name: "file before problem",
            hint: "problem_first",
            shown: refused(&["mine", "nine_grid"]).changing("mine", ""),
            near_miss: refused(&["P1001", "a.c"]).changing("P1001", "").changing("a.c", ""),
        },
        Trial {
            name: "a source in the problem's place",
            hint: "problem_first",
            shown: refused(&["lost.cpp"]),
            near_miss: refused(&["c"]),
        },
        Trial {
            name: "windows path",
            hint: "windows_path",
            shown: refused(&["nine_grid", "D:lost.c"]),
            near_miss: refused(&["nine_grid", "/mnt/d/lost.c"]),
        },
        Trial {
            name: "no Rust for the reference",
            hint: "reference_needs_rust",
            shown: refused(&[]).without_compilers(),
            near_miss: file("error", "a.rs", "").without_compilers(),
        },
        Trial {
            name: "no Rust for the user's file",
            hint: "file_needs_rust",
            shown: script("error", "true").with(&["--stress", "1"]).without_compilers(),
            near_miss: refused(&["nine_grid"]).without_compilers(),
        },
    ]
}

fn doubts() -> Vec<Trial> {
    let saved = || failing("inputs/sum/stress_1.txt", "expected/sum/stress_1.txt");
    let in_rust = || saved().changing("src/bin/sum.rs", "");
    vec![
        Trial {
            name: "a checker that refuses everything",
            hint: "answer_refused",
            shown: checked("??", "exit(1)"),
            near_miss: checked("WA", "exit(output != answer)"),
        },
        Trial {
            name: "Kattis's exit codes",
            hint: "convention",
            shown: checked("??", "exit(42 + (output != answer))"),
            near_miss: checked("??", "exit(3)"),
        },
        Trial {
            name: "points out of 10",
            hint: "full_marks",
            shown: checked("??", "exit('points 10' if output == answer else 'wrong answer')"),
            near_miss: checked("WA", "exit(0 if output == answer else 'points 0.5')"),
        },
        Trial {
            name: "a refusal by ensuref",
            hint: "checker_failed",
            shown: checked("??", "exit(3 * (output != answer))"),
            near_miss: checked("WA", "exit(2 * (output != answer))"),
        },
        Trial {
            name: "a saved case, and a download of its name",
            hint: "saved_answer",
            shown: saved().naming("expected/sum/stress_1.txt"),
            near_miss: failing("inputs/sum/in/stress_1.txt", "expected/sum/out/stress_1.txt"),
        },
        Trial {
            name: "a case that a shipped reference saved",
            hint: "saved_answer",
            shown: saved(),
            near_miss: in_rust(),
        },
        Trial {
            name: "a user's generator beside a solution in Rust",
            hint: "saved_answer",
            shown: in_rust()
                .changing("problems/sum/random_input.py", "")
                .naming("limits in inputs/sum/stress_1.txt"),
            near_miss: in_rust().changing("problems/sum/random_input.exe", ""),
        },
        Trial {
            name: "a user's reference beside a solution in Rust",
            hint: "saved_answer",
            shown: in_rust().changing("problems/sum/reference.py", ""),
            near_miss: in_rust().changing("problems/sum/generator.rs", ""),
        },
    ]
}

fn causes_of_a_failure() -> Vec<Trial> {
    let for_acwing =
        |commands| script("WA", commands).with_every_format().with(&["--judge", "acwing"]);
    vec![
        Trial {
            name: "written for Luogu",
            hint: "other_judge",
            shown: script("WA", FOR_LUOGU)
                .with_every_format()
                .with(&["--fail-fast"])
                .naming("--judge luogu"),
            near_miss: script("WA", "read -r board; echo 4").with_every_format(),
        },
        Trial {
            name: "another judge's goal",
            hint: "judges_setting",
            shown: script("WA", WITH_AOJS_GOAL).for_luogu().naming("FIXED_GOAL = \"123804765\";"),
            near_miss: script("WA", "read -r board; echo 5").for_luogu(),
        },
        Trial {
            name: "a goal with the judge's own mark for the blank",
            hint: "judges_setting",
            shown: for_acwing(FOR_TWO_BOARDS).naming("FIXED_GOAL = \"12345678x\";"),
            near_miss: for_acwing("read -r board; echo 5"),
        },
        Trial {
            name: "no other judge is offered under --judge",
            hint: "other_judge",
            shown: script("WA", WITH_AOJS_GOAL).with_every_format().naming("--judge aoj"),
            near_miss: script("WA", WITH_AOJS_GOAL).for_luogu(),
        },
        Trial {
            name: "the setting is the problem's own",
            hint: "judges_setting",
            shown: script("WA", FOR_TWO_BOARDS)
                .for_luogu()
                .changing(JUDGES, "luogu\tstatic SIDE: usize=3; // a = b\nluogu\tN = 4")
                .naming("sets SIDE = 3, N = 4;"),
            near_miss: script("WA", FOR_TWO_BOARDS).for_luogu().changing(JUDGES, "luogu"),
        },
        Trial {
            name: "a judge without a setting",
            hint: "other_format",
            shown: script("WA", FOR_TWO_BOARDS)
                .for_luogu()
                .changing(JUDGES, "luogu")
                .naming("of luogu"),
            near_miss: script("WA", FOR_TWO_BOARDS).for_luogu(),
        },
        Trial {
            name: "output into a file",
            hint: "wrote_file",
            shown: body("WA", "a.c", "freopen(\"out.txt\", \"w\", stdout); puts(\"3\");")
                .naming("out.txt"),
            near_miss: body("AC", "a.c", "freopen(\"log.txt\", \"w\", stderr); puts(\"3\");"),
        },
        Trial {
            name: "a file named nul",
            hint: "wrote_file",
            shown: script("WA", "read -r board; : >null"),
            near_miss: body("WA", "a.c", "system(\"pause > nul\"); system(\"cls >NUL\");"),
        },
        Trial {
            name: "a folder",
            hint: "wrote_file",
            shown: script("WA", "read -r board; : >out"),
            near_miss: script("WA", "read -r board; mkdir out"),
        },
        Trial {
            name: "input from a file",
            hint: "reads_a_file",
            shown: file("RE", "a.py", "open('in.txt')"),
            near_miss: file("WA", "a.py", "'open(\"in\")'; open('/dev/stdin').read()"),
        },
        Trial {
            name: "freopen and then a crash",
            hint: "reads_a_file",
            shown: file(
                "RE",
                "a.c",
                &format!("#include <stdio.h>\nint main() {{ {FREOPEN} {CRASH} }}"),
            ),
            near_miss: file("RE", "a.c", &format!("int main() {{ /* {FREOPEN} */ {CRASH} }}")),
        },
        Trial {
            name: "a reader that waits for a digit in a missing file",
            hint: "waits_for_a_file",
            shown: body("TLE", "a.c", &format!("{FREOPEN} while (getchar() < '0') {{}}"))
                .with(BRIEF),
            near_miss: body("TLE", "a.c", "while (getchar() != 'x') {}").with(BRIEF),
        },
        Trial {
            name: "freopen in a program that passes another case",
            hint: "waits_for_a_file",
            shown: body("TLE", "a.c", LOGS_AND_MAY_HANG).with(BRIEF),
            near_miss: body("TLE", "a.c", LOGS_AND_MAY_HANG)
                .with(BRIEF)
                .changing("inputs/nine_grid/z.in", "z\n")
                .changing("inputs/nine_grid/z.out", ""),
        },
        Trial {
            name: "a checker in the wrong place",
            hint: "stray_checker",
            shown: script("WA", "read -r a").changing(STRAY, "").naming(STRAY),
            near_miss: script("RE", "read -r a; exit 1").changing(STRAY, ""),
        },
        Trial {
            name: "reading that is never reached",
            hint: "unread",
            shown: file("WA", "a.py", "if __name__ == 'main': input()"),
            near_miss: file("WA", "a.py", "if __name__ == '__main__': input()"),
        },
        Trial {
            name: "too many decimals",
            hint: "close_numbers",
            shown: script("WA", "read -r a; echo 0.3333")
                .changing(ANSWER, "0.333")
                .naming("problems/nine_grid/tolerance.txt"),
            near_miss: script("WA", "read -r a; echo 0.3433").changing(ANSWER, "0.333"),
        },
        Trial {
            name: "a negative zero",
            hint: "close_numbers",
            shown: script("WA", "read -r a; echo -0.00").changing(ANSWER, "0.00").naming("-0.00"),
            near_miss: script("WA", "read -r a; echo -0.01").changing(ANSWER, "0.01"),
        },
        Trial {
            name: "cout's six digits",
            hint: "close_numbers",
            shown: script("WA", "read -r a; echo 1.23457e+06")
                .changing(ANSWER, "1234565.50")
                .naming("fixed"),
            near_miss: script("WA", "read -r a; echo 1.23458e+06").changing(ANSWER, "1234565.50"),
        },
        Trial {
            name: "cout's six digits under a tolerance",
            hint: "beyond_tolerance",
            shown: script("WA", "read -r a; echo 21.5436")
                .changing(ANSWER, "21.543629")
                .changing(TOLERANCE, "1e-6")
                .naming("setprecision"),
            near_miss: script("WA", "read -r a; echo 21.6")
                .changing(ANSWER, "21.543629")
                .changing(TOLERANCE, "1e-6"),
        },
        Trial {
            name: "an output in GBK",
            hint: "output_encoding",
            shown: script("WA", PRINTS_GBK).changing(ANSWER, "九宫").naming("the case sample_1"),
            near_miss: script("WA", PRINTS_GBK),
        },
        Trial {
            name: "an answer in GBK",
            hint: "answer_encoding",
            shown: script("WA", "read -r a; echo 九宫").changing(ANSWER, in_gbk("", "")),
            near_miss: script("WA", PRINTS_GBK).changing(ANSWER, in_gbk("", "!")),
        },
        Trial {
            name: "a prompt",
            hint: "extra_text",
            shown: body("WA", "a.py", "print('请输入：3')").naming("on the case sample_1 "),
            near_miss: body("WA", "a.py", "print(13, 30, -3, 0.3, 3.5)"),
        },
        Trial {
            name: "a stored case with CRLF",
            hint: "crlf",
            shown: body("WA", "a.py", WHOLE_LINE).changing(SAMPLE, WITH_CRLF).naming("sample_1"),
            near_miss: body("WA", "a.py", "print(4)").changing(SAMPLE, WITH_CRLF),
        },
        Trial {
            name: "a crash",
            hint: "crash",
            shown: body("RE", "a.c", CRASH)
                .with(&["--case", "my case"])
                .changing("inputs/nine_grid/my case.txt", "")
                .changing("expected/nine_grid/my case.txt", "3")
                .naming("with --case my\\ case --debug"),
            near_miss: body("RE", "a.c", "return 139;"),
        },
        Trial {
            name: "a crash with vast arrays",
            hint: "crash_with_vast_arrays",
            shown: body("RE", "a.c", &format!("{VAST_ARRAY} {CRASH}")).naming("286 MiB"),
            near_miss: body("RE", "a.c", &format!("{VAST_ARRAY} return 1;")),
        },
        Trial {
            name: "vast arrays take the place of --debug",
            hint: "crash",
            shown: body("RE", "a.c", &format!("{VAST_ARRAY} {CRASH}"))
                .with(&["--memory-limit", "300"]),
            near_miss: body("RE", "a.c", &format!("{VAST_ARRAY} {CRASH}")),
        },
        Trial {
            name: "a crash under --stress",
            hint: "crash",
            shown: stressed(body("RE", "a.c", CRASH)).naming("with --debug"),
            near_miss: stressed(body("RE", "a.c", CRASH)).with(&["--debug"]),
        },
        Trial {
            name: "an executable's crash",
            hint: "crash_of_executable",
            shown: script("RE", "kill -SEGV $$").naming("source is C, C++"),
            near_miss: script("RE", "exit 101"),
        },
        Trial {
            name: "a panic under --run",
            hint: "panic_status",
            shown: file("none", "a.rs", "fn main() { panic!() }").with(&["--run"]),
            near_miss: body("none", "a.c", "return 101;").with(&["--run"]),
        },
        Trial {
            name: "a wrong sample in C",
            hint: "try_debug",
            shown: body("WA", "a.c", "").naming("--case sample_1 --debug"),
            near_miss: body("WA", "a.c", "").with(&["--debug"]),
        },
        Trial {
            name: "a wrong sample in C++",
            hint: "try_debug",
            shown: body("WA", "a.cpp", "").naming("If the method seems right,"),
            near_miss: body("WA", "a.py", ""),
        },
        Trial {
            name: "a wrong sample in Rust",
            hint: "try_debug",
            shown: file("WA", "a.rs", "fn main() { std::io::stdin().lines().count(); }"),
            near_miss: script("WA", "read -r board"),
        },
        Trial {
            name: "a wrong sample that nothing else explains",
            hint: "try_debug",
            shown: file("WA", "a.cpp", &SIZE.replace("3", "4")),
            near_miss: body("WA", "a.c", "printf(\"%I64d\", 4LL);"),
        },
    ]
}

fn limits() -> Vec<Trial> {
    vec![
        Trial {
            name: "a vast request in C++",
            hint: "vast_request",
            shown: body("MLE", "a.cpp", VAST).naming("an index out of range"),
            near_miss: body("MLE", "a.c", RUNAWAY),
        },
        Trial {
            name: "a vast request in Java",
            hint: "vast_request",
            shown: body("MLE", "a.java", "long[] all = new long[1 << 30];"),
            near_miss: body(
                "MLE",
                "a.java",
                "for (Object[] a = null;;) a = new Object[] { a, new int[999] };",
            ),
        },
        Trial {
            name: "a vast request in Python",
            hint: "vast_request",
            shown: body("MLE", "a.py", "[0] * 10 ** 17"),
            near_miss: body("RE", "a.py", "1 / 0"),
        },
        Trial {
            name: "an exit code in C",
            hint: "exit_code",
            shown: body("RE", "a.c", "return -1;").naming("was 255"),
            near_miss: body("RE", "a.c", CRASH),
        },
        Trial {
            name: "an exit code in C++",
            hint: "exit_code",
            shown: body("RE", "a.cpp", "return 1;"),
            near_miss: body("RE", "a.cpp", "throw 1;"),
        },
        Trial {
            name: "a sleep",
            hint: "waiting",
            shown: script("TLE", "sleep 600").with(BRIEF).naming("empty queue"),
            near_miss: body("TLE", "a.c", WORK).with(BRIEF),
        },
        Trial {
            name: "a late end",
            hint: "late",
            shown: script("TLE", "echo 3; while :; do :; done").with(BRIEF),
            near_miss: script("TLE", "echo 2; while :; do :; done").with(BRIEF),
        },
        Trial {
            name: "a slow search",
            hint: "out_of_time",
            shown: body("TLE", "a.c", WORK).with(BRIEF),
            near_miss: script("TLE", "echo 3; while :; do :; done").with(BRIEF),
        },
        Trial {
            name: "runaway memory",
            hint: "out_of_memory",
            shown: body("MLE", "a.c", RUNAWAY),
            near_miss: body("MLE", "a.cpp", VAST),
        },
        Trial {
            name: "a flood",
            hint: "flood",
            shown: script("OLE", "seq 300000").naming("the end of the input"),
            near_miss: script("WA", "seq 99"),
        },
    ]
}

fn warnings() -> Vec<Trial> {
    let copied = || seeded(THE_SEED).changing("a.py", "input(); print(3)");
    vec![
        Trial {
            name: "a copy of the reference",
            hint: "own_answers",
            shown: copied().naming("problems/three/reference.*"),
            near_miss: seeded(THE_SEED),
        },
        Trial {
            name: "a reference and no file",
            hint: "reference_alone",
            shown: copied().without_its_file().naming("after the name three"),
            near_miss: copied(),
        },
        Trial {
            name: "a checker tests the reference's own answers",
            hint: "own_answers",
            shown: copied(),
            near_miss: copied().changing("problems/three/checker.py", "pass"),
        },
        Trial {
            name: "a generator that ignores its seed",
            hint: "few_inputs",
            shown: seeded("import sys; print(int(sys.argv[1]) % 2)").naming("4 generated inputs"),
            near_miss: seeded("import sys; print(int(sys.argv[1]) % 3)"),
        },
        Trial {
            name: "an answer that never varies",
            hint: "one_answer",
            shown: seeded(THE_SEED),
            near_miss: seeded(THE_SEED)
                .changing("a.py", LAST_DIFFERS)
                .changing("problems/three/reference.py", LAST_DIFFERS),
        },
        Trial {
            name: "static arrays over the limit",
            hint: "vast_arrays",
            shown: body("AC", "a.c", VAST_ARRAY).naming("286 MiB"),
            near_miss: body("AC", "a.c", "static volatile char a[260000000]; putchar(51 + *a);"),
        },
        Trial {
            name: "only C++14",
            hint: "other_standard",
            shown: file("AC", "a.cpp", SIZE).naming("as C++14"),
            near_miss: body("AC", "a.cpp", "puts(\"3\");"),
        },
        Trial {
            name: "only C++11",
            hint: "other_standard",
            shown: body("WA", "a.cpp", "static_assert(__cplusplus < 201400, \"\");")
                .naming("as C++11"),
            near_miss: file("AC", "a.c", "typedef int bool;\nmain() { puts(\"3\"); return 0; }"),
        },
        Trial {
            name: "only C++20",
            hint: "other_standard",
            shown: body("WA", "a.cpp", "constinit static int a = 0;").naming("as C++20"),
            near_miss: body("CE", "a.cpp", "misspelt;"),
        },
        Trial {
            name: "a main that Java 8 does not start",
            hint: "odd_main",
            shown: file(odd_main(), "a.java", &format!("class Main {{ public void {PRINTS_3} }}")),
            near_miss: file(
                "AC",
                "a.java",
                &format!("class Main {{ void main() {{}} {USUAL} {PRINTS_3} }}"),
            ),
        },
        Trial {
            name: "a class of another name",
            hint: "main_class",
            shown: file("AC", "a.java", &format!("class Solver {{ {USUAL} {PRINTS_3} }}"))
                .naming("class Solver"),
            near_miss: file(
                "AC",
                "a.java",
                &format!("package a; public class Main {{ {USUAL} {PRINTS_3} }}"),
            ),
        },
        Trial {
            name: "another public class",
            hint: "public_class",
            shown: file(
                "AC",
                "a.java",
                &format!("public class Node {{}} class Main {{ {USUAL} {PRINTS_3} }}"),
            )
            .naming("class Node"),
            near_miss: file(
                "AC",
                "a.java",
                &format!("public class Solver {{ {USUAL} {PRINTS_3} }}"),
            ),
        },
        Trial {
            name: "a package line",
            hint: "package",
            shown: file(
                "AC",
                "a.java",
                &format!("package a.b; public class Main {{ {USUAL} {PRINTS_3} }}"),
            ),
            near_miss: file(
                "AC",
                "a.java",
                &format!("/* package a; */ class Main {{ {USUAL} {PRINTS_3} }}"),
            ),
        },
    ]
}
