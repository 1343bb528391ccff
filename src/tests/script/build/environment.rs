//! A verdict does not depend on the machine's shell, tools, locales or environment.

use crate::script::sandbox::{around, python, Sandbox};
use crate::script::{MINE, PASSED};
use crate::support::{can_check, has_tool_for, run};

#[test]
fn busyboxs_time_is_not_trusted() {
    if !has_tool_for("c") || !can_check("BusyBox's time", &["busybox", "time", "true"]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("other/time", "exec busybox time \"$@\"");
    let fills = "static volatile char seen[30 << 20];\n\
                 for (int i = 0; i < 30 << 20; i += 999) seen[i] = 1;\nputs(\"3\");";
    sandbox.write("a.c", around("a.c", fills));
    let mut command = sandbox.command(&["nine_grid", "a.c", "--memory-limit", "64"]);
    let ran = run(command.env("PATH", sandbox.path_with("other")), "");
    ran.shows(0, PASSED);
    assert!((30.0..34.0).contains(&ran.ms_and_mib().1), "{ran:?}");
}

#[test]
fn a_flood_of_errors_is_ole_in_posix_mode_too() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "yes >&2");
    run(sandbox.tool("bash").args(["--posix", "run_tests.sh"]).args(MINE), "").shows(1, &["OLE "]);
}

#[test]
fn python_runs_as_on_a_judge_whatever_an_editor_has_set() {
    if !has_tool_for("py") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("expected/nine_grid/sample_1.txt", "False True 无解");
    sandbox.write("a.py", "import sys; print(sys.stdout.write_through, __debug__, '无解')");
    let mut command = sandbox.command(&["nine_grid", "a.py"]);
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONOPTIMIZE", "1").env("PYTHONIOENCODING", "gbk");
    run(command.env("PYTHON", python()), "").shows(0, PASSED);
}

#[test]
#[ignore = "builds the whole C++ library many times"]
fn gccs_gcd_and_lg_work_with_libcxx_in_every_standard() {
    let probe = "echo '#include <set>' | clang++ -stdlib=libc++ -x c++ -E -";
    if !can_check("clang with libc++", &["sh", "-c", probe]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("expected/nine_grid/sample_1.txt", "3 1 5 0 9 40");
    let calls = "__gcd(6, 9) << ' ' << std::__gcd(5LL, 7LL) << ' ' << __gcd(0U, 5U) << ' '\n\
                 << __lg(1) << ' ' << __lg(1023) << ' ' << __lg(1LL << 40)";
    let start = "#include <bits/stdc++.h>\nusing namespace std;";
    sandbox.write("a.cpp", format!("{start}\nint main() {{ cout << {calls}; }}"));
    for compiler in ["c++", "clang++ -stdlib=libc++", "clang++ -stdlib=libc++ -std=c++20"] {
        // Without a hint, it builds as C++11 too.
        let ran = run(sandbox.command(&["nine_grid", "a.cpp"]).env("CXX", compiler), "");
        ran.gives_without_a_hint(&["AC"]);
    }
}

#[test]
#[ignore = "builds Java"]
fn java_reads_and_prints_chinese_without_a_utf_8_locale() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for tool in ["java", "javac", "javap"] {
        sandbox.spy_on(tool, "export LC_ALL=C"); // What a locale that is missing comes to.
    }
    sandbox.write("inputs/nine_grid/sample_1.txt", "-九宫\n");
    sandbox.write("expected/nine_grid/sample_1.txt", "九宫无解\n");
    let prints = "System.out.println(new java.util.Scanner(System.in).next() + \"无解\");";
    sandbox.write("a.java", around("a.java", prints));
    let mut command = sandbox.command(&["nine_grid", "a.java"]);
    run(command.env("PATH", sandbox.path_with("spies")), "").shows(0, PASSED);
}

#[test]
fn sanitizers_whose_programs_cannot_start_are_no_fault_of_the_solution() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.c", "");
    sandbox.program("cc", "until [ \"$1\" = -o ]; do shift; done; cp built \"$2\"");
    // The second starts only now and then.
    let ran_before = format!("'{}'", sandbox.path("ran").display());
    for first_time in [String::new(), format!("[ -e {ran_before} ] || exec touch {ran_before}")] {
        sandbox.program("built", &format!("{first_time}\necho 'no shadow memory' >&2; exit 1"));
        let ran = run(sandbox.command(&["nine_grid", "a.c", "--debug"]).env("CC", "./cc"), "");
        ran.refused(&["--debug needs the sanitizers", "no shadow memory"]);
    }
}

#[test]
fn python_reads_and_prints_a_number_of_any_length() {
    if has_tool_for("py") {
        let sandbox = Sandbox::new(&[]);
        sandbox.write("inputs/nine_grid/sample_1.in", "9".repeat(5000));
        sandbox.write("inputs/nine_grid/sample_1.out", format!("1{}", "0".repeat(5000)));
        sandbox.judge("a.py", "print(int(input()) + 1)", &[]).shows(0, PASSED);
    }
}
