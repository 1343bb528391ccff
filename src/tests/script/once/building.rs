//! The file is built as it is for judging.

use crate::script::build::cache::Cached;
use crate::script::sandbox::{around, python, Sandbox};
use crate::support::{has_gcc, has_tool_for, run, Ran};

fn run_file(file: &str, source: &str, options: &[&str]) -> Option<Ran> {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(file, around(file, source));
    let mut command = sandbox.command(&[&[file, "--run"], options].concat());
    has_tool_for(file).then(|| run(command.env("PYTHON", python()), "34\n56\n"))
}

#[test]
#[ignore = "builds a program in each language"]
fn each_language_reads_the_input_and_has_the_judges_settings() {
    let heap = "System.out.print(Runtime.getRuntime().maxMemory() / 20_000_000);";
    let rust = "fn main() { print!(\"{}\", std::io::stdin().lines().count()); }";
    for (file, source, printed) in [
        ("a.c", "putchar(getchar() + ONLINE_JUDGE);", "5"),
        ("a.cpp", "constinit static int a = 2; putchar(getchar() + a);", "6"),
        ("a.java", heap, "4"), // 128 MiB, less 48.
        ("queue.py", "import queue; print(queue.Queue().qsize(), input())", "0 56\n"),
        ("a.rs", rust, "2"),
    ] {
        if let Some(ran) = run_file(file, source, &["--memory-limit", "128"]) {
            assert_eq!((ran.code, &*ran.out, ran.last_note().2), (Some(0), printed, "\n"));
        }
    }
}

#[test]
#[ignore = "builds C several times"]
fn a_compile_error_gets_its_report_and_its_hint_and_a_warning_comes_before_the_run() {
    let Some(ran) = run_file("a.c", "puts(\"3\")；", &[]) else { return };
    assert_eq!((ran.code, &*ran.out), (Some(1), ""));
    let parts = ["CE   a.c\n", "a.c:5:", "\nhint: the compiler refuses a character"];
    assert!(parts.iter().all(|part| ran.err.contains(part)) && !ran.err.contains("note: CPU"));

    let ran = run_file("a.c", "fprintf(stderr, \"ran %d\", 1L);", &[]).unwrap();
    let (before, _) = ran.err.split_once("\nran 1\nnote: ").expect(&ran.err);
    assert!(before.starts_with("a.c:5:") && before.contains("warning: "), "{ran:?}");
}

#[test]
#[ignore = "builds with checks"]
fn after_a_crash_debug_is_offered_and_finds_the_line() {
    let crashes = "*(volatile int *)8 = 1;";
    let Some(ran) = run_file("a.c", crashes, &[]) else { return };
    assert!(ran.err.ends_with("Run it again with --debug, which may find the line\n"), "{ran:?}");
    let ran = run_file("a.c", crashes, &["--debug"]).unwrap();
    assert!(ran.code == Some(1) && ran.err.contains("a.c:5") && !ran.err.contains("hint: "));
}

#[test]
#[ignore = "precompiles a header"]
fn it_uses_the_cache_and_the_compiler_gets_none_of_the_input() {
    if has_gcc() {
        let cached = Cached::new();
        cached.0.write("a.cpp", around("a.cpp", "putchar(getchar());"));
        cached.0.program("greedy", "case \"$*\" in *a.cpp*) cat >/dev/null; esac; exec g++ \"$@\"");
        let mut command = cached.prepared(cached.0.command(&["a.cpp", "--run"]));
        for _ in 0..2 {
            assert_eq!(run(command.env("CXX", "./greedy"), "34").out, "4");
        }
        assert_eq!(cached.0.read("spies/log"), "header\n");
    }
}
