//! Each row of `hints.tsv` is shown where it is true, and not where it nearly is.

use super::sandbox::{around, Sandbox};
use crate::support::{can_check, has_tool_for, read, run, Ran};

/// The script's arguments, and what the file that they name holds, as `around` completes it.
/// A call that starts with `bare` has no compilers.
type Call = (&'static str, &'static str);

const CRASH: &str = "*(volatile int *)0 = 1;";
const VAST: &str = "static char *volatile kept = new char[1L << 60];";
const WORK: &str = "while (clock() < CLOCKS_PER_SEC / 2) {}";
const FOR_LUOGU: &str = "read -r board; [ \"$board\" = 283104765 ] && echo 4";
const FOR_TWO_BOARDS: &str = "read -r start; read -r goal && [ \"$goal\" = 123.46758 ] && echo 3";
const SIZE: &str = "#include <iostream>\nusing namespace std;\nint size = 3;\n\
                    int main() { cout << size; }";
const NOTHING: &str = "int main() {}";

/// In the table's order: part of the hint, a call that gets it, and a near miss that must not.
#[rustfmt::skip]
const TRIALS: &[(&str, Call, Call)] = &[
    ("name first", ("mine nine_grid", ""), ("nine_grid lost.c", "")),
    ("/mnt/c/Users", ("nine_grid D:lost.c", ""), ("nine_grid /mnt/d/lost.c", "")),
    ("./run_tests.sh NAME mine.cpp", ("bare", ""), ("bare nine_grid a.rs", NOTHING)),
    ("--stress need Rust", ("bare nine_grid mine --stress 1", "true"), ("bare nine_grid", "")),
    ("install g++", ("bare nine_grid a.cpp", NOTHING), ("bare nine_grid a.java", ";")),
    ("default-jdk", ("bare nine_grid a.java", ";"), ("nine_grid a.java", "misspelt")),
    ("install python3", ("bare nine_grid a.py", "pass"), ("nine_grid a.py", "import missing")),
    ("not UTF-8", ("nine_grid a.py", "print(3) # GBK"), ("nine_grid a.c", "misspelt; // GBK")),
    ("Chinese punctuation",
        ("nine_grid a.c", "puts(“3”);"), ("nine_grid a.cpp", "puts(\"“3”；\") + a; // （，）")),
    ("Chinese punctuation",
        ("nine_grid gcc.cpp", "int main（）\n{ return 0; }"),
        ("nine_grid gcc.cpp", "// 主函数（入口）\nint main() { return 答案; }")),
    ("no-break spaces", ("nine_grid a.py", "if 1:\n\u{A0} pass"), ("nine_grid a.py", "print（3）")),
    ("only on Windows",
        ("nine_grid a.c", "char text[9]; itoa(3, text, 10);"),
        ("nine_grid a.cpp", "int itoa = 0; my_itoa(itoa); // conio.h")),
    ("%lld",
        ("nine_grid a.c", "printf(\"%I64d\", 3LL);"),
        ("nine_grid a.c", "printf(\"%d\", 4LL); // not %I64d")),
    ("end in .cpp",
        ("nine_grid a.c", "#include <bits/stdc++.h>\nint main() {}"),
        ("nine_grid a.c", "#include <strings.hh>\nint main() {}")),
    ("too large to link",
        ("nine_grid gcc.c", "static volatile int a[900000000], b[900000000]; a[0] = b[0];"),
        ("nine_grid gcc.c", "extern int missing; return missing;")),
    ("take 286 MiB",
        ("nine_grid a.c", "static volatile char seen[300000000]; printf(\"%d\", 3 + *seen);"),
        ("nine_grid a.c", "static volatile char seen[260000000]; printf(\"%d\", 3 + *seen);")),
    ("judged as C++14", ("nine_grid a.cpp", SIZE), ("nine_grid a.cpp", "puts(\"3\");")),
    ("judged as C++11",
        ("nine_grid a.cpp", "static_assert(__cplusplus < 201400, \"\");"), ("nine_grid a.cpp", SIZE)),
    ("needs C++20",
        ("nine_grid a.cpp", "constinit static int a = 0;"), ("nine_grid a.cpp", "misspelt;")),
    ("C++11, which refuses this file: a.cpp:2:",
        ("nine_grid a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(6, 9); }"),
        ("nine_grid a.cpp --judge aoj", "auto same = [](auto a) { return a; }; putchar(same('4'));")),
    ("Java 8, which refuses this file: a.java:2:",
        ("nine_grid a.java", "System.out.print(\"3\".strip());"),
        ("nine_grid a.java", "System.out.print(\"3\".trim());")),
    ("name the class Main",
        ("nine_grid a.java", "class A { public static void main(String[] a) {} }"),
        ("nine_grid a.java", ";")),
    ("use --judge luogu",
        ("nine_grid mine --fail-fast", FOR_LUOGU), ("nine_grid mine", "read -r board; echo 4")),
    ("the input of aoj differs",
        ("nine_grid mine --judge aoj", FOR_TWO_BOARDS), ("nine_grid mine --judge aoj", FOR_LUOGU)),
    ("wrote the file out.txt",
        ("nine_grid a.c", "freopen(\"out.txt\", \"w\", stdout); puts(\"3\");"),
        ("nine_grid a.c", "freopen(\"log.txt\", \"w\", stderr); puts(\"3\");")),
    ("without reading standard input",
        ("nine_grid a.py", "open('in.txt') # main"),
        ("nine_grid a.py", "'open(\"main\")'; open('/dev/stdin').read()")),
    ("on sample_1 the answer is there",
        ("nine_grid a.py", "print('请输入：3')"), ("nine_grid a.py", "print(13, 30, -3, 0.3, 3.5)")),
    ("the input of my crlf has Windows line ends",
        ("nine_grid mine --case my\u{A0}crlf", "cat"), ("nine_grid mine", "cat")),
    ("with --case my\\ crlf --debug",
        ("nine_grid a.c --case my\u{A0}crlf", CRASH), ("nine_grid a.c", "return 139;")),
    ("again with --debug",
        ("nine_grid a.c --stress 1", CRASH), ("nine_grid a.c --stress 1 --debug", CRASH)),
    ("Judge its C", ("nine_grid mine", "kill -SEGV $$"), ("nine_grid mine", "exit 101")),
    ("--debug finds the line", ("nine_grid a.cpp", VAST), ("nine_grid a.py", "[0] * 10 ** 17")),
    ("vast block",
        ("nine_grid a.java", "long[] all = new long[1 << 30];"),
        ("nine_grid a.java", "for (Object[] a = null;;) a = new Object[] { a, new int[999] };")),
    ("vast block", ("nine_grid a.py", "[0] * 10 ** 17"), ("nine_grid a.py", "1 / 0")),
    ("return 0", ("nine_grid a.c", "return -1;"), ("nine_grid a.c", CRASH)),
    ("return 0", ("nine_grid a.cpp", "return 1;"), ("nine_grid a.cpp", "throw 1;")),
    ("waiting",
        ("nine_grid mine --time-limit 0.1", "sleep 600"), ("nine_grid a.c --time-limit 0.1", WORK)),
    ("the output was right",
        ("nine_grid mine --time-limit 0.1", "echo 3; while :; do :; done"),
        ("nine_grid mine --time-limit 0.1", "echo 2; while :; do :; done")),
    ("endless one",
        ("nine_grid a.c --time-limit 0.1", WORK),
        ("nine_grid mine --time-limit 0.1", "echo 3; while :; do :; done")),
    ("never marks a state as seen",
        ("nine_grid a.c", "for (;;) *(volatile char *)malloc(999) = 1;"), ("nine_grid a.cpp", VAST)),
    ("printing inside a loop", ("nine_grid mine", "yes"), ("nine_grid mine", "seq 99")),
];

fn is_row(line: &&str) -> bool {
    !line.starts_with('#')
}

/// A workspace whose hints start with the number of their row.
fn numbered_sandbox() -> Sandbox {
    let sandbox = Sandbox::with_samples();
    let table = read("src/judge/hints.tsv");
    let numbered = table.lines().filter(is_row).enumerate().map(|(number, row)| {
        let columns = Vec::from_iter(row.split('\t'));
        format!("{}\t{}\t[{number}] {}\t-\n", columns[0], columns[1], columns[2])
    });
    sandbox.write("src/judge/hints.tsv", String::from_iter(numbered));
    sandbox
}

/// Makes the call, unless its tools are missing here. A no-break space joins two words.
fn make(sandbox: &Sandbox, (line, text): Call) -> Option<Ran> {
    let words = line.split(' ').filter(|&word| word != "bare");
    let words = Vec::from_iter(words.map(|word| word.replace('\u{A0}', " ")));
    let mut command = sandbox.command(&Vec::from_iter(words.iter().map(String::as_str)));
    let file = words.get(1).map_or("", String::as_str);
    if line.starts_with("bare") {
        command.env("PATH", sandbox.bare_path());
    } else if !has_tool_for(file) || file.starts_with("gcc") && !has_gcc() {
        return None;
    }
    if line.contains("my\u{A0}crlf") {
        sandbox.write("inputs/nine_grid/my crlf.txt", "12345678.\r\n123.46758\r\n");
        sandbox.write("expected/nine_grid/my crlf.txt", "3\r\n");
    }
    if file == "mine" {
        sandbox.program(file, text);
    } else if !text.is_empty() {
        let source = around(file, text);
        let pieces = Vec::from_iter(source.split("GBK").map(str::as_bytes));
        sandbox.write(file, pieces.join(&b"\xBE\xC5\xB9\xAC"[..]));
    }
    Some(run(&mut command, ""))
}

fn has_gcc() -> bool {
    can_check("GCC's own words", &["sh", "-c", "c++ --version | grep 'Free Software'"])
}

#[test]
fn every_hint_is_shown_where_it_is_true() {
    assert_eq!(TRIALS.len(), read("src/judge/hints.tsv").lines().filter(is_row).count());
    for (number, &(part, call, _)) in TRIALS.iter().enumerate() {
        let Some(ran) = make(&numbered_sandbox(), call) else { continue };
        let is_it = |hint: &str| hint.starts_with(&format!("[{number}]")) && hint.contains(part);
        assert!(ran.hints().into_iter().any(is_it), "[{number}] {part} in {ran:#?}");
    }
}

#[test]
fn no_hint_is_shown_for_its_near_miss() {
    for (number, &(_, _, call)) in TRIALS.iter().enumerate() {
        let Some(ran) = make(&numbered_sandbox(), call) else { continue };
        let is_it = |hint: &str| hint.starts_with(&format!("[{number}]"));
        assert!(!ran.hints().into_iter().any(is_it), "[{number}] in {ran:#?}");
    }
}

#[test]
fn every_hint_has_chinese_and_rests_on_listed_facts() {
    let table = read("src/judge/hints.tsv");
    let legend = table.lines().skip_while(|line| !line.starts_with("# Fact"));
    let names = legend.filter_map(|line| line.strip_prefix("# ")?.split("  ").next());
    let facts = Vec::from_iter(names.flat_map(|names| names.split(' ')));
    for row in table.lines().filter(is_row) {
        let columns = Vec::from_iter(row.split('\t'));
        assert!(columns.len() == 4 && columns[2].is_ascii() && !columns[3].is_ascii(), "{row}");
        for fact in columns[0].split(' ') {
            assert!(facts.contains(&fact.trim_start_matches('!')), "{fact}");
        }
        // Both are formats for printf, with one detail at most.
        for text in &columns[2..] {
            let plain = text.replace("%%", "").replace("\\\\", "");
            assert!(
                !plain.replace("%q", "%s").replacen("%s", "", 1).contains(['%', '\\']),
                "{text}"
            );
        }
    }
}
