//! Advice comes from what a program does, and says no more than was seen.

use super::hint_table::named;
use crate::script::sandbox::{around, Sandbox};
use crate::script::MINE;
use crate::support::{can_check, has_tool_for, run};

#[test]
#[ignore = "runs Java and Python many times"]
fn a_wrong_program_that_only_looks_as_if_it_used_files_is_told_nothing_of_them() {
    let sandbox = Sandbox::with_samples();
    let guarded = "#if defined(LOCAL)\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    for (file, body) in [
        ("a.cpp", "struct List { List(int) {} } open(9); // freopen(\"in.txt\", \"r\", stdin);"),
        ("a.c", guarded),
        ("a.c", "#include <stdio.h>\nint main() { getc(fopen(\"/dev/stdin\", \"r\")); }"),
        ("a.py", "\"\"\"\nopen('in.txt')\n\"\"\""),
        ("a.py", "import os; os.read(0, os.fstat(0).st_size) # main"),
        ("a.java", "new java.io.FileOutputStream(java.io.FileDescriptor.out).write('4');"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, body), &[]);
            ran.shows(1, &["WA "]);
            assert!(ran.hints().iter().all(|hint| named("try_debug").fits(hint)), "{ran:?}");
        }
    }
}

#[test]
#[ignore = "builds Java"]
fn an_exception_before_the_input_is_read_is_not_put_down_to_files() {
    for (file, source) in [
        ("a.py", "from collections import Deque".into()),
        ("a.java", around("a.java", "").replace("System.in.read()", "words[0].trim()")),
    ] {
        if has_tool_for(file) {
            Sandbox::with_samples().judge(file, source, &[]).gives_without_a_hint(&["RE"]);
        }
    }
}

#[test]
#[ignore = "builds twenty programs"]
fn a_failure_gets_the_one_hint_that_explains_it() {
    let sandbox = Sandbox::with_samples();
    for (file, body, hint) in [
        ("a.rs", "fn main() { std::io::stdin().lines().count(); panic!() }", "crash"),
        ("a.rs", "fn main() { panic!() }", "crash"),
        ("a.c", "abort();", "crash"),
        ("a.c", "int main() { *(volatile int *)0 = 1; }", "crash"),
        (
            "a.c",
            "#include <stdio.h>\nint main() { freopen(\"in\", \"r\", stdin); }",
            "reads_a_file",
        ),
        ("a.c", "printf(\"steps: 3\");", "extra_text"),
        (
            "a.cpp",
            "#include <iterator>\nusing namespace std;\nint next;\nint main() { return next; }",
            "name_clash",
        ),
        ("a.cpp", "#include <cmath>\nint y1;\nint main() {}", "name_clash"),
        ("a.c", "return -1;", "exit_code"),
        ("a.c", "puts(\"3\")；", "punctuation"),
        ("a.cpp", "puts(\"3\")；", "punctuation"),
        ("a.c", "int main（）{ return 0; }", "punctuation"),
        ("a.py", "print(“3”)", "punctuation"),
        ("a.rs", "fn main() { 1； }", "punctuation"),
        ("a.rs", "fn main() {\u{A0}}", "no_break_space"),
        ("a.cpp", "#include <conio.h>\nint main() {}", "windows_only"),
        ("a.c", "#include <windows.h>\nint main() {}", "windows_only"),
        ("a.cpp", "int a; scanf_s(\"%d\", &a);", "windows_only"),
        ("a.c", "using namespace std;\nint main() {}", "cpp_in_c"),
        ("a.py", "print(3); print('time: 0.02 s')", "extra_text"),
        ("a.py", "print('moves=3.')", "extra_text"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, body), &[]);
            ran.has_one_hint(hint);
            ran.lacks(&["src/judge"]);
        }
    }
}

#[test]
#[ignore = "builds many programs"]
fn a_mark_from_any_block_of_punctuation_gets_its_hint_in_code_and_none_in_text() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let marks = "… \u{200B} \u{2060} 《 ︰ ﹔ ｛ ｜ ｡ ￥";
    for (file, in_code, in_text) in [
        ("a.c", "int main@\n{ return 0; }", "char *a = \"@\" b; // @"),
        ("a.cpp", "int a = 1, b = a@1;", "/* @ */ auto a = \"@\" b;"),
        ("a.py", "a@1", "'@' b # @"),
        ("a.rs", "fn main() { 1@1; }", "fn main() { \"@\" b } // @"),
    ] {
        if has_tool_for(file) {
            let judge = |source: &str, mark| sandbox.judge(file, source.replace('@', mark), &[]);
            for mark in marks.split(' ') {
                judge(in_code, mark).has_one_hint("punctuation");
            }
            judge(in_text, marks).gives_without_a_hint(&["CE"]);
        }
    }
}

#[test]
fn python_3_8_gets_the_hint_on_punctuation_though_it_names_no_character() {
    if can_check("Python 3.8", &["python3.8", "--version"]) {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.write("a.py", "print（3）");
        let mut command = sandbox.command(&["nine_grid", "a.py"]);
        run(command.env("PYTHON", "python3.8"), "").has_one_hint("punctuation");
    }
}

#[test]
#[ignore = "builds Java many times"]
fn a_failure_in_java_gets_the_one_hint_that_explains_it() {
    for (source, hint) in [
        (around("a.java", "int a；"), "punctuation"),
        (around("a.java", "int\u{A0}a;"), "no_break_space"),
        (
            around("a.java", "").replace("System.in", "new java.io.FileReader(\"in\")"),
            "reads_a_file",
        ),
    ] {
        if has_tool_for("java") {
            Sandbox::with_samples().judge("a.java", source, &[]).has_one_hint(hint);
        }
    }
}

#[test]
#[ignore = "builds Java many times"]
fn java_is_given_the_import_that_it_lacks_but_none_for_its_own_names() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for (statements, import) in [
        ("Queue<String> queue = new LinkedList<>();", "import java.util.*;"),
        ("Arrays.sort(words);", "import java.util.*;"),
        ("Map.Entry<String, String> entry;", "import java.util.*;"),
        ("new BufferedReader(new InputStreamReader(System.in));", "import java.io.*;"),
        ("IOException fault;", "import java.io.*;"),
    ] {
        // A public class of another name is compiled twice.
        let source = around("a.java", statements).replace("class Main", "public class Mine");
        sandbox.judge("a.java", &source, &[]).has_one_hint("missing_import");
        assert_eq!(sandbox.judge("a.java", format!("{import} {source}"), &[]).verdict(), "WA");
    }
    for statements in ["Node first; ListNode next; FileName name;", "Scaner in; Map[0] = File;"] {
        sandbox.judge("a.java", around("a.java", statements), &[]).gives_without_a_hint(&["CE"]);
    }
}

#[test]
#[ignore = "starts the judge for each of many outputs"]
fn the_answer_is_said_to_be_there_beside_text_but_not_in_a_board_a_list_or_an_address() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |answer: &str, output: &str| {
        sandbox.write("expected/nine_grid/sample_1.txt", answer);
        sandbox.write("mine.prints", output);
        sandbox.run(MINE)
    };
    sandbox.program("mine", "read -r start; cat \"$0.prints\"");
    for (answer, output) in [
        ("3", "['1', '2', '3', '4', '5', '6', '7', '8', '.']"),
        ("3", "start: [[1,2,3],[4,5,6],[7,8,0]]"),
        ("3", "1 2 3\n4 5 6\n7 8 .\n"),
        ("3", "1 2 4\n3 . 6\n7 8 5\n"),
        ("3", "| 1 | 2 | 4 |\n|   | 5 | 3 |\n"),
        ("3", "3\n2\n1\n4\n5\n6\n7\n8\n.\n"),
        ("3", "1，2，3"),
        ("3", "blank at (1, 3)"),
        ("3", "[I@3b07d329"),
        ("3", "<queue.Queue object at 0x7f3a5c>"),
        ("12", "12.\n345\n678\n"),
        ("20", "[18, 19, 20]"),
    ] {
        judge(answer, output).gives_without_a_hint(&["WA"]);
    }
    for (answer, output) in [
        ("3", "steps: 3"),
        ("3", "Case 1: 3"),
        ("3", "enter the boards3"),
        ("3", "3步"),
        ("3", "\n3"),
        ("3", "3\n3"),
        ("3", "3 0.02s"),
        ("3", "3\n181440"),
        ("3", "3\n1 2 3\n4 5 6\n7 8 .\n"),
        ("3", "123\n456\n78.\n3\n"),
        ("-1", "answer = -1"),
        ("1 2 3", "sorted: 1 2 3"),
    ] {
        judge(answer, output).has_one_hint("extra_text");
    }
}

#[test]
#[ignore = "searches six long outputs"]
fn in_a_long_output_the_answer_is_sought_in_the_last_line_only() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |commands: &str| {
        sandbox.program("mine", &format!("read -r start; {commands}"));
        sandbox.run(MINE)
    };
    for ending in ["echo 3", "printf 'moves: 3'", r"printf '3\r\n\r\n'"] {
        judge(&format!("seq -f 'step %g' 40319; {ending}")).has_one_hint("extra_text");
    }
    for commands in [
        "seq -f 'step %g' 40319",
        "seq -f 'step %g' 40319; echo 1 2 3",
        r"seq -f 'step %g' 40319 | tr '\n' ' '",
    ] {
        judge(commands).gives_without_a_hint(&["WA"]);
    }
}

#[test]
fn the_first_wrong_answer_is_pointed_to_debug_whatever_other_cases_get() {
    if has_tool_for("c") {
        let sandbox = Sandbox::new(&["sample_1", "sample_2", "start_is_goal"]);
        let ran = sandbox.judge("a.c", around("a.c", "puts(\"3\");"), &[]);
        ran.has_one_hint_with(
            "the case sample_2 got a wrong answer. Adding --case sample_2 --debug",
        );
        let ran = sandbox.judge("a.c", around("a.c", "return getchar() == '2';"), &[]);
        let [first, second] = ran.hints()[..] else { panic!("{ran:?}") };
        assert!(named("exit_code").fits(first) && named("try_debug").fits(second), "{ran:?}");
    }
}

#[test]
fn a_checker_in_the_wrong_place_is_named_and_never_run() {
    for (file, is_named) in [
        ("inputs/nine_grid/data/checker.py", true),
        ("problems/nine_grid/SPJ.py", true),
        ("problems/nine_grid/check_it.py", true),
        ("problems/nine_grid/checks.md", false),
        ("inputs/nine_grid/checked/std.py", false),
    ] {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.write(file, format!("open({:?}, 'w')", sandbox.path("ran")));
        sandbox.program("mine", "read -r start; echo 4");
        let ran = sandbox.run(MINE);
        ran.shows(1, &["WA "]);
        let hint = format!("{file} was not used");
        let has_both = ran.out.contains(&hint) && ran.out.contains("problems/nine_grid/checker.py");
        assert!(has_both == is_named && !sandbox.path("ran").exists(), "{ran:?}");
    }
}

#[test]
#[ignore = "builds two programs, and runs to the time limit"]
fn a_hint_comes_once_for_all_cases_and_all_problems() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    for name in ["grasshopper_ring", "nine_grid"] {
        sandbox
            .write(&format!("src/bin/{name}.rs"), "fn main() { loop { std::hint::spin_loop() } }");
    }
    let ran = sandbox.run(&["--time-limit", "0.1"]);
    ran.shows(1, &["0 passed, 3 failed"]);
    ran.has_one_hint("out_of_time");
}

#[test]
fn a_hint_is_in_chinese_where_the_locale_is() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "kill -SEGV $$");
    for (locale, hint) in [
        (&[("LANG", "zh_CN.UTF-8")][..], "hint: 程序崩溃了"),
        (&[("LC_MESSAGES", "zh_TW")], "hint: 程序崩溃了"),
        (&[("LC_ALL", "zh_CN.UTF-8"), ("LC_MESSAGES", "C")], "hint: 程序崩溃了"),
        (&[("LC_ALL", "C"), ("LANG", "zh_CN.UTF-8")], "hint: the program crashed"),
    ] {
        let ran = run(sandbox.command(MINE).envs(locale.iter().copied()), "");
        ran.shows(1, &[hint, "RE   sample_1", "0 passed, 1 failed"]);
        assert!(!ran.err.contains("src/judge"), "{ran:?}");
    }
    let ran = run(sandbox.command(&["mine"]).env("LANG", "zh_CN.UTF-8"), "");
    ran.refused(&["没有 'mine' 这道题", "\nhint: 第一个参数", "：grasshopper_ring nine_grid\n"]);
}

#[test]
fn a_name_in_a_hint_stays_text() {
    let sandbox = Sandbox::new(&[]);
    let name = "100%s $(true) \\n";
    sandbox.write(&format!("inputs/nine_grid/{name}.txt"), "");
    sandbox.write(&format!("expected/nine_grid/{name}.txt"), "3");
    sandbox.program("mine", "echo moves: 3");
    sandbox.run(MINE).shows(1, &[&format!("hint: on the case {name} the answer")]);
}
