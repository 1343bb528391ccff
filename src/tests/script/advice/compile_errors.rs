//! A file that does not build gets the hint for its cause, in any language and locale.

use crate::script::sandbox::{around, Sandbox};
use crate::support::{can_check, has_tool_for, run};

fn is_called_empty(file: &str) {
    for text in [&b""[..], b"\xEF\xBB\xBF \t\r\n", b"\xFF\xFE\r\0\n\0"] {
        if has_tool_for(file) {
            Sandbox::new(&["sample_1"]).judge(file, text, &[]).has_one_hint("empty_file");
        }
    }
}

#[test]
fn an_empty_file_is_called_empty_and_nothing_else() {
    is_called_empty("a.py");
}

#[test]
#[ignore = "builds in every language"]
fn an_empty_file_is_called_empty_in_every_language() {
    ["a.c", "a.cpp", "a.rs", "a.java"].into_iter().for_each(is_called_empty);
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
#[ignore = "builds a locale"]
fn a_gcc_that_speaks_chinese_gets_the_same_hints_in_chinese() {
    let sandbox = Sandbox::new(&["sample_1"]);
    if !sandbox.can_speak_chinese("UTF-8") {
        return;
    }
    let locales = format!("LOCPATH={}", sandbox.path("").display());
    let probe = ["env", &locales, "LC_ALL=zh_CN.UTF-8", "sh", "-c", "c++ 2>&1 | grep 错误"];
    if !can_check("a GCC that speaks Chinese", &probe) {
        return;
    }
    for (variable, source, hint) in [
        ("LANG", "#include <conio.h>".into(), "只在 Windows 上"),
        ("LC_MESSAGES", "int main（）{}".into(), "中文标点"),
        ("LC_ALL", around("a.cpp", "putchar([](auto a) { return a; }('3'));"), "按 C++11 编译"),
    ] {
        sandbox.write("a.cpp", source);
        let chinese = [probe[1], "LANGUAGE=zh_CN", &format!("{variable}=zh_CN.UTF-8")];
        let wrapper = [&["env"][..], &chinese].concat();
        run(&mut sandbox.command_under(&wrapper, &["nine_grid", "a.cpp"]), "")
            .has_one_hint_with(hint);
    }
}
