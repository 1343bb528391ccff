//! A pass that the Lanqiao Cup's C++11 or Java 8 would fail gets a warning.

use crate::script::sandbox::{around, Sandbox};
use crate::script::PASSED;
use crate::support::{has_tool_for, run};
use std::process::Command;
use std::sync::OnceLock;

#[test]
#[ignore = "builds Java"]
fn the_contests_standard_is_tried_only_when_nothing_failed_and_only_where_it_can_be() {
    let sandbox = Sandbox::new(&["sample_1"]);
    if has_tool_for("cpp") {
        let source =
            "#include <bits/stdc++.h>\nint main() { getchar(); std::cout << std::gcd(4, 8); }";
        sandbox.judge("a.cpp", source, &[]).has_one_hint("try_debug");
        // GCC and Clang accept this in any standard, but the contest's GCC does not.
        let ran = sandbox.judge(
            "a.cpp",
            around("a.cpp", "int two[] = {3, 0}; auto [a, b] = two; printf(\"%d\", a);"),
            &[],
        );
        ran.shows(0, &[PASSED[1], "in the contest, the Lanqiao Cup compiles as C++11"]);
    }
    if has_tool_for("java") {
        let refuses = "case \"$*\" in *--release*) echo 'error: invalid flag' >&2; exit 2; esac";
        sandbox.spy_on("javac", refuses);
        sandbox.write("a.java", around("a.java", "System.out.print(3);"));
        let ran = run(
            sandbox.command(&["nine_grid", "a.java"]).env("PATH", sandbox.path_with("spies")),
            "",
        );
        ran.gives_without_a_hint(&["AC"]);
    }
}

/// The verdict on a right program whose `main` is not the usual one. JDK 25 starts it.
pub fn odd_main() -> &'static str {
    static VERDICT: OnceLock<&str> = OnceLock::new();
    VERDICT.get_or_init(|| {
        match Command::new("javac").args(["--release", "25", "-version"]).output() {
            Ok(ran) if ran.status.success() => "AC",
            _ => "RE",
        }
    })
}

#[test]
#[ignore = "builds Java many times"]
fn a_main_that_java_8_does_not_start_gets_that_warning_alone() {
    if !has_tool_for("java") {
        return;
    }
    let (sandbox, verdict) = (Sandbox::new(&["sample_1"]), odd_main());
    for main in [
        "public void main(String[] a)",
        "public static void main()",
        "static void main(String[] a)",
    ] {
        let source = format!("public class Main {{ {main} {{ System.out.print(3); }} }}");
        let ran = sandbox.judge("a.java", source, &[]);
        assert_eq!(ran.verdict(), verdict, "{ran:?}");
        ran.has_one_hint("odd_main");
    }
}
