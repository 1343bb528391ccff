//! What counts against the limits on time, memory and the stack.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{has_gnu_time, has_ps, has_tool_for, read, run, side_by_side};

#[test]
fn the_default_time_limit_is_the_problems_own_or_else_the_languages() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.program("tools/python3", "echo 3");
    sandbox.program("mine", "echo 3");
    sandbox.write("mine.py", "");
    let path = sandbox.bare_path();
    let judge = |name, file| {
        run(sandbox.tool("bash").args(["run_tests.sh", name, file]).env("PATH", &path), "")
    };
    judge("nine_grid", "mine").shows(0, &[": 1 s"]);
    judge("nine_grid", "mine.py").shows(0, &[": 3 s"]);
    judge("grasshopper_ring", "mine").shows(1, &[": 10 s"]);
    judge("grasshopper_ring", "mine.py").shows(1, &[": 10 s"]);
    sandbox.program("tools/javac", "true");
    sandbox.program("tools/java", "echo 3");
    sandbox.write("mine.java", "");
    judge("nine_grid", "mine.java").shows(0, &[": 3 s"]);
}

/// Works until it has used 0.4 s of the processor, however long that takes.
const WORKER: &str = "#include <stdio.h>\n#include <time.h>\n\
                      int main(void) { while (clock() < CLOCKS_PER_SEC * 0.4); puts(\"3\"); }";

#[test]
#[ignore = "mostly waits"]
fn the_time_limit_counts_work_and_not_waiting() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("inputs/nine_grid/sample_1.txt", ""); // This spares the runs with CRLF.
    sandbox.program("mine", "sleep 0.8; echo 3");
    sandbox.run(&["nine_grid", "mine", "--time-limit", "0.5"]).shows(0, PASSED);
    if has_tool_for("c") {
        for (limit, code, verdict) in [("1", 0, "AC "), (".75", 0, "AC "), ("0.25", 1, "TLE ")] {
            sandbox.judge("a.c", WORKER, &["--time-limit", limit]).shows(code, &[verdict]);
        }
        // It ends by itself with the right answer, before the watchdog's first look.
        let brief = WORKER.replace("0.4", "0.02");
        sandbox.judge("a.c", brief, &["--time-limit", "0.01"]).shows(1, &["TLE "]);
    }
}

#[test]
fn work_that_the_system_does_for_a_program_is_counted() {
    if has_tool_for("c") && has_gnu_time("the time that is shown") {
        let reads = "static char zeros[1 << 20]; FILE *file = fopen(\"/dev/zero\", \"r\");\n\
                     while (fread(zeros, 1, sizeof zeros, file) &&";
        let ran = Sandbox::new(&["sample_1"]).judge("a.c", WORKER.replace("while (", reads), &[]);
        ran.shows(0, PASSED);
        assert!(ran.ms_and_mib().0 >= 390.0, "{ran:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "starves a program for seconds"]
fn queuing_for_a_crowded_processor_is_not_counted() {
    if !has_tool_for("c") || !crate::support::can_check("a crowd", &["taskset", "-c", "0", "true"])
    {
        return;
    }
    // Sharing one core with a loop of higher priority, the work takes some ten times the limit.
    let crowd = "while kill -0 $$; do :; done >/dev/null 2>&1 & \"$@\"";
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.c", "#include <unistd.h>\n".to_string() + &WORKER.replace("{", "{ nice(12);"));
    let words = ["nine_grid", "a.c", "--time-limit", "0.6"];
    let mut command =
        sandbox.command_under(&["taskset", "-c", "0", "sh", "-c", crowd, "sh"], &words);
    run(&mut command, "").shows(0, PASSED);
}

#[test]
#[ignore = "mostly waits"]
fn a_loop_is_stopped_soon_after_its_limit_and_a_sleeper_at_four_times() {
    // bash takes OSTYPE from the environment, so Linux can try the way through `ps` too.
    side_by_side([std::env::consts::OS, "darwin"], |system| {
        let sandbox = Sandbox::new(&["sample_1"]);
        if system != "linux" && !has_ps("watching through ps") {
            return;
        }
        let judge = |commands: &str, limits: &[&str]| {
            sandbox.program("mine", commands);
            run(sandbox.command(MINE).args(limits).env("OSTYPE", system), "")
        };
        let ran = judge("while :; do :; done", &["--time-limit", "0.9"]);
        ran.shows(1, &["TLE "]);
        ran.lacks(&["waiting"]);
        assert!((900.0..1900.0).contains(&ran.ms_and_mib().0), "{ran:?}");
        judge("sleep 600", &["--time-limit", "0.2"]).shows(1, &["TLE ", " 800 ms", "waiting"]);
        judge("held=$(yes)", &["--memory-limit", "20"]).shows(1, &["MLE "]);
    });
}

#[test]
#[ignore = "fills the memory limit in four languages"]
fn runaway_memory_is_mle_and_is_stopped_early() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let java = |body| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    for (file, source) in [
        (
            "a.c",
            "#include <stdlib.h>\nint main(void) { for (;;) *(volatile char *)malloc(999) = 1; }",
        ),
        ("a.cpp", "#include <queue>\nint main() { for (std::queue<long> q;;) q.push(1); }"),
        ("b.cpp", "char *volatile kept;\nint main() { kept = new char[1L << 60]; }"),
        (
            "a.java",
            &java("for (java.util.List<int[]> q = new java.util.Vector<>();;) q.add(new int[99]);"),
        ),
        ("b.java", &java("long[][] all = new long[Integer.MAX_VALUE][];")),
        ("a.py", "queue = []\nwhile True: queue.append([0] * 999)"),
        ("b.py", "seen = [0] * 10 ** 17"),
    ] {
        if has_tool_for(file) && has_gnu_time("the peak of a runaway") {
            let ran = sandbox.judge(file, source, &[]);
            let is_one_request = file.starts_with('b');
            ran.shows(
                1,
                &["MLE ", if is_one_request { "vast block" } else { "never marks a state" }],
            );
            assert!(ran.ms_and_mib().1 < 2048.0, "{ran:?}");
        }
    }
}

#[test]
#[ignore = "runs to the time limit three times"]
fn memory_that_is_about_to_run_away_at_the_time_limit_is_mle_but_steady_memory_is_tle() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // It takes 40 MB for each second of work, up to `most`.
    let source = |most: u32| {
        format!(
            "#include <time.h>\nvolatile char queue[{most}];\nint main(void) {{ for (long n = 0;;)\n\
             if (n < {most} && n < 4e7 * clock() / CLOCKS_PER_SEC) queue[n] = 1, n += 4000; }}"
        )
    };
    if has_tool_for("c") {
        let limits = ["--time-limit", "1", "--memory-limit", "64"];
        sandbox.judge("a.c", source(900_000_000), &limits).shows(1, &["MLE "]);
        // At this pace it is far from 256 MiB when three times the limit has passed.
        sandbox.judge("a.c", source(900_000_000), &limits[..2]).shows(1, &["TLE "]);
        let ran = sandbox.judge("a.c", source(32_000_000), &limits);
        ran.shows(1, &["TLE "]);
        assert!(ran.ms_and_mib().0 < 2000.0, "{ran:?}");
    }
}

#[test]
#[ignore = "recurses deeply in Java"]
fn a_deep_stack_and_a_vast_array_that_is_barely_touched_pass() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let c = "#include <stdio.h>\nvolatile char seen[1000000000];\nint main(void) {\n\
             volatile char queue[40000000]; queue[0] = seen[999999999] = 3; printf(\"%d\", queue[0]); }";
    let java = "class Main { static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }\n\
                public static void main(String[] a) { System.out.print(down(1500000) / 500000); } }";
    for (file, source) in [("a.java", java), ("a.c", c)] {
        if has_tool_for(file) {
            sandbox.judge(file, source, &[]).shows(0, PASSED);
        }
    }
    if has_tool_for("c") {
        // As on macOS, the system allows less than the memory limit.
        let capped = ["sh", "-c", "ulimit -S -s 8000; ulimit -H -s 60000; \"$@\"", "sh"];
        run(&mut sandbox.command_under(&capped, &["nine_grid", "a.c"]), "").shows(0, PASSED);
    }
}

#[test]
#[ignore = "starts Java several times"]
fn javas_stack_is_larger_than_under_a_plain_java_as_the_pages_say() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    let deep = "class Main { static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }\n\
                public static void main(String[] a) { System.out.print(down(600000) / 200000); } }";
    sandbox.judge("Main.java", deep, &[]).shows(0, PASSED);
    let plain = run(sandbox.tool("sh").args(["-c", "javac Main.java && java Main"]), "");
    assert!(plain.err.contains("StackOverflowError"), "{plain:?}");
    assert!(read("problems/rules.md").contains("larger than under a plain `java`"));
    assert!(read("problems/rules.zh.md").contains("比直接运行 `java` 时大"));
}
