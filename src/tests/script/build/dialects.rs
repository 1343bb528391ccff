//! A file is judged if any usual dialect of its language builds it, whatever the compiler's age.

use crate::script::sandbox::{around, Sandbox};
use crate::script::PASSED;
use crate::support::{can_check, has_tool_for, run};

/// Whether `compiler` takes `source`. If it is too old for `dialect`, the skip is named.
fn is_known(dialect: &str, compiler: &str, source: &str) -> bool {
    can_check(dialect, &["sh", "-c", &format!("printf %s \"$0\" | {compiler}"), source])
}

#[test]
#[ignore = "builds eight programs"]
fn c_is_taken_as_dev_cpp_takes_it_and_as_c23() {
    if !has_tool_for("c") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for program in [
        "typedef int bool;\nint main(void) { bool a = 3; printf(\"%d\", a); }",
        "main() { puts(\"3\"); return 0; }",
        "int main(void) { char line[99]; gets(line); printf(\"%d\", (int)strlen(line) / 3); }",
        "int order(int *a, int *b) { return *a - *b; }\n\
         int main(void) { int a[] = {4, 3}; qsort(a, 2, sizeof *a, order); printf(\"%d\", *a); }",
        "int add();\nint main(void) { printf(\"%d\", add(1)); }\nint add(int a) { return a + 2; }",
        "inline int down(int n) { return n < 2 ? 1 : down(n - 1) + down(n - 2); }\n\
         int main(void) { printf(\"%d\", down(getchar() - '1' + 3)); }",
        "int stop(int a) { if (a) return; return 0; }\nint main(void) { puts(\"3\"); }",
    ] {
        let source = format!("#include <stdio.h>\n#include <stdlib.h>\n{program}");
        sandbox.judge("a.c", source, &[]).shows(0, PASSED);
    }
    let c23 = "int printf(const char *, ...); int main(void) { printf(\"%d\", 3'000 / 1'000); }";
    if is_known("C23", "cc -std=gnu2x -fsyntax-only -x c -", c23) {
        sandbox.judge("a.c", c23, &[]).shows(0, PASSED);
    }
}

#[test]
#[ignore = "builds C++ ten times"]
fn cpp_gets_the_standard_that_it_needs_unless_cxx_names_one() {
    if !has_tool_for("cpp") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for (declarations, hint) in [
        ("int size = greater<>()(1, 0) + 2, &answer = size;", "judged as C++14"),
        ("int answer = 2 + set<int>{1}.contains(1);", "judged as C++20"),
    ] {
        let start = "#include <cstdio>\n#include <set>\nusing namespace std;\n";
        let source = format!("{start}{declarations}\nint main() {{ printf(\"%d\", answer); }}");
        sandbox.judge("a.cpp", source, &[]).shows(0, &[PASSED[1], hint]);
        let mut command = sandbox.command(&["nine_grid", "a.cpp"]);
        run(command.env("CXX", "c++ -std=c++17"), "").shows(1, &["CE "]);
    }
}

#[test]
fn a_file_that_no_dialect_builds_shows_the_first_dialects_errors() {
    if has_tool_for("cpp") {
        let source = "#if __cplusplus == 201703L\n#error first\n#else\n#error later\n#endif\n";
        let ran = Sandbox::new(&["sample_1"]).judge("a.cpp", source, &[]);
        ran.shows(1, &["CE ", "first"]);
        ran.lacks(&["later", "hint:"]);
    }
}

#[test]
fn an_error_that_no_dialect_can_mend_is_compiled_once() {
    if !has_tool_for("cpp") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.spy_on("c++", "case \"$*\" in *-std=*/solution/solution*) echo >>\"$0.log\"; esac");
    let hidden = "#if __cplusplus > 201402\n#include <lost.h>\n#endif\nint main() {}";
    for (source, verdict, builds) in
        [("#include <lost.h>", "CE", 1), ("misspelt", "CE", 4), (hidden, "WA", 2)]
    {
        sandbox.write("spies/c++.log", "");
        sandbox.write("a.cpp", source);
        let mut command = sandbox.command(&["nine_grid", "a.cpp"]);
        let ran = run(command.env("PATH", sandbox.path_with("spies")), "");
        assert_eq!((ran.verdict(), sandbox.read("spies/c++.log").len()), (verdict, builds));
    }
}

#[test]
fn rust_gets_the_edition_that_it_needs() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox
        .judge("a.rs", "fn main() { let async = 3; print!(\"{}\", async); }", &[])
        .shows(0, PASSED);
    let chain = "fn main() { if let Some(a) = Some(3) && a > 0 { print!(\"{a}\"); } }";
    if is_known("Rust 2024", "rustc --edition 2024 --emit asm -o - -", chain) {
        sandbox.judge("a.rs", chain, &[]).shows(0, PASSED);
    }
}

#[test]
fn python_2_is_refused_even_if_the_user_names_it() {
    if has_tool_for("py") {
        let sandbox = Sandbox::new(&["sample_1"]);
        let poses_as_2 = "import sys; sys.version_info = (2, 7); exec(sys.argv[2])";
        sandbox.program("old", &format!("exec python3 -c '{poses_as_2}' \"$@\""));
        sandbox.write("a.py", "print(3)");
        let ran = run(sandbox.command(&["nine_grid", "a.py"]).env("PYTHON", "./old"), "");
        ran.refused(&["install Python 3"]);
    }
}

#[test]
#[ignore = "builds the whole C++ library four times"]
fn clang_keeps_the_standard_and_gets_the_header_that_its_library_lacks() {
    let probe = "echo '#include <set>' | clang++ -stdlib=libc++ -x c++ -E -";
    if can_check("clang with libc++", &["sh", "-c", probe]) {
        let sandbox = Sandbox::new(&["sample_1"]);
        let source =
            "#include <bits/stdc++.h>\nint main() { std::cout << *std::optional<int>(3); }";
        sandbox.write("a.cpp", source);
        for compiler in ["clang++", "clang++ -stdlib=libc++"] {
            let ran = run(sandbox.command(&["nine_grid", "a.cpp"]).env("CXX", compiler), "");
            ran.shows(0, &[PASSED[1], "the Lanqiao Cup compiles as C++11"]);
            assert_eq!(ran.hints().len(), 1);
        }
    }
}

#[test]
#[ignore = "builds Java many times"]
fn java_collects_its_garbage_within_the_limit_and_knows_that_it_is_judged() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    let judged = "if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.print(3);";
    // It keeps 55 MB at a time, of 1 GB in all.
    let garbage = "int[][] kept = new int[55000][];\n\
                   for (int i = 0; i < 1000000; i++) kept[i % kept.length] = new int[246];";
    let array = "int[] all = new int[52000000]; java.util.Arrays.fill(all, 1);";
    for (body, limit) in [(garbage, "128"), (array, "256"), ("", "64"), ("", "999999")] {
        let source = around("a.java", &format!("{body} {judged}"));
        sandbox.judge("a.java", source, &["--memory-limit", limit]).shows(0, PASSED);
    }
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
#[ignore = "builds fourteen programs"]
fn the_users_own_optimisation_and_online_judge_win() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let tells = "#ifdef __OPTIMIZE__\nprintf(\"quick,\");\n#endif\n\
                 #ifdef ONLINE_JUDGE\nprintf(\"judged=%d,\", ONLINE_JUDGE);\n#endif\nputs(\"end\");";
    for (variable, compiler, file) in [("CC", "cc", "a.c"), ("CXX", "c++", "a.cpp")] {
        if !has_tool_for(file) {
            continue;
        }
        sandbox.write(file, around(file, tells));
        for (flags, options, printed) in [
            ("-Wl,-O1 -DNOT_ONLINE_JUDGE -DONLINE_JUDGES", &[][..], "quick,judged=1,end"),
            ("-O0 -UONLINE_JUDGE", &[], "end"),
            ("\t-O0", &[], "judged=1,end"),
            ("-U ONLINE_JUDGE", &[], "quick,end"),
            ("-DONLINE_JUDGE=2", &[], "quick,judged=2,end"),
            ("", &["--debug"], "quick,judged=1,end"),
            ("-O0", &["--debug"], "judged=1,end"),
        ] {
            let mut command = sandbox.command(&[&["nine_grid", file], options].concat());
            let ran = run(command.env(variable, format!("env -u A {compiler} {flags}")), "");
            ran.shows(1, &[&format!("output    {printed}\n")]);
            ran.lacks(&["warning"]);
        }
    }
}
