//! A wrong answer shows where it first differs.

use crate::script::sandbox::{in_gbk, Sandbox};
use crate::script::MINE;
use crate::support::run;

/// The lines beside the label `diff`.
fn difference(answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("expected/nine_grid/sample_1.txt", answer);
    sandbox.write("mine.prints", output);
    sandbox.program("mine", "read -r start; cat \"$0.prints\"");
    let ran = sandbox.run(MINE);
    ran.shows(1, &["WA "]);
    let lines = ran.out.lines().skip_while(|line| !line.starts_with("     diff"));
    Vec::from_iter(lines.take_while(|line| line.starts_with(' ')).map(|line| &line[15..]))
        .join("\n")
}

fn numbers(last: u32, gap: &str) -> String {
    String::from_iter((1..=last).map(|number| format!("{number}{gap}")))
}

#[test]
fn the_first_line_that_differs_is_named_and_compared_as_text() {
    let hundred = numbers(100, "\n");
    let wrong = hundred.replace("\n50\n", "\n-3\n").replace("99", "0");
    let long = "10000000000000000000";
    for (answer, output, shown) in [
        (&*hundred, &*wrong, "line 50: expected 50, got -3"),
        ("1\n2\n", "1.0\n3\n", "line 1: expected 1, got 1.0"),
        (long, "1e19", &format!("line 1: expected {long}, got 1e19")),
        (long, "10000000000000000001", &format!("line 1: expected {long}, got {}1", &long[..19])),
        ("\u{FEFF}1 \r\n2\r\n", "1\n 2\n", "line 2: expected 2, got <space>2"),
        ("1 2", "1\t2", "line 1: expected 1 2, got 1<tab>2"),
        ("1\n2", "1\n\n2", "line 2: expected 2, got (empty line)"),
        ("1\n2\n3\n", "1\n\n", "line 2: expected 2, but the output has ended"),
        ("1\n", "", "line 1: expected 1, but the output has ended"),
        ("1\n\n", "1\n2\n3\n", "line 2: got 2, but the answer has ended"),
        ("5\n", "5\n\ntime: 0.01s", "line 3: got time: 0.01s, but the answer has ended"),
        ("5\n\n\n6\n", "5\n", "line 4: expected 6, but the output has ended"),
        ("", "0", "line 1: got 0, but the answer has ended"),
    ] {
        assert_eq!(difference(answer, output), shown);
    }
}

#[test]
#[ignore = "starts the judge six times"]
fn a_long_line_shows_the_word_that_differs_among_whole_words() {
    let answer = numbers(9000, " ");
    assert_eq!(
        difference(&answer, answer.replace(" 5000 ", " 5007 ")),
        "line 1, word 5000:\n\
         expected  ... 4996 4997 4998 4999 5000 5001 5002 5003 5004 5005 5006 ...\n\
         got       ... 4996 4997 4998 4999 5007 5001 5002 5003 5004 5005 5006 ..."
    );
    for (output, word) in [
        (format!("0 {answer}"), 1),
        (answer.replace(" 700 ", " 7000 "), 700),
        (answer.replace(" 700 ", " 70 "), 700),
        (numbers(8999, " "), 9000),
        (numbers(9001, " "), 9001),
    ] {
        let shown = difference(&answer, &output);
        assert!(shown.starts_with(&format!("line 1, word {word}:\n")), "{shown}");
    }
}

#[test]
fn no_character_is_cut_in_half() {
    // These two differ only in their last byte.
    for shift in ["", "a", "aa"] {
        let around = |middle| format!("{0}{shift}{middle}{shift}{0}", "九宫".repeat(40));
        let shown = difference(around('一'), around('丁'));
        assert!(shown.contains('一') && shown.contains('丁'), "{shown}");
        assert!(!shown.contains('\u{FFFD}') && shown.len() < 200, "{shown}");
    }
}

#[test]
fn text_that_is_not_utf_8_is_called_so_and_is_shown_as_bytes() {
    let bytes = r"1 \xBE\xC5\xB9\xAC (not UTF-8)";
    assert_eq!(
        difference("1 é九😀", in_gbk("1 ", "")),
        format!("line 1: expected 1 é九😀, got {bytes}")
    );
    assert_eq!(difference(in_gbk("1 ", ""), "九宫"), format!("line 1: expected {bytes}, got 九宫"));
}

#[test]
fn under_a_chinese_locale_only_the_label_is_english() {
    let (long, other) = (numbers(20, " "), numbers(20, " ").replace("19", "0"));
    for (tolerance, answer, output, shown) in [
        ("", "5\n6", "5", "第 2 行应为 6，但你的输出已经结束\n"),
        ("", "5", "5\n%s", "第 2 行多输出了 %s，答案到这里已经结束\n"),
        ("", "5", "", "第 1 行应为 5，但你的程序没有输出\n"),
        ("", "5", " ", "第 1 行应为 5，但你的输出已经结束\n"),
        ("", "5", "6", "第 1 行应为 5，但你的输出是 6\n"),
        ("", &long, &other, "第 1 行第 19 项不同：\n               应为      ... "),
        ("0.1", "5 6", "5", "第 1 行第 2 项应为 6，但你的这一行已经结束\n"),
        ("0.1", "5", "5 6", "第 1 行第 2 项多输出了 6，答案的这一行已经结束\n"),
    ] {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.write("problems/nine_grid/tolerance.txt", tolerance);
        sandbox.write("expected/nine_grid/sample_1.txt", answer);
        sandbox.program("mine", &format!("read -r start; printf %s '{output}'"));
        let ran = run(sandbox.command(MINE).env("LANG", "zh_CN.UTF-8"), "");
        ran.shows(1, &[&format!("     diff      {shown}")]);
        ran.lacks(&["line", "got"]);
    }
}
