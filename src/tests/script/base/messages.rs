//! Every sentence that the script writes is in English and in Chinese, with the same values.

use crate::script::layers::parts;
use crate::script::sandbox::Sandbox;
use crate::script::shell::commands;
use crate::support::{run, Ran};
use std::collections::BTreeSet;

/// The functions whose arguments go to `translated`.
const SPEAKERS: [&str; 8] = [
    "translated",
    "die",
    "die_of",
    "note",
    "skip_problem",
    "blame_helper",
    "show_progress",
    "stop_for_doubt",
];
/// What scripts read, which is the same in every locale.
const FOR_SCRIPTS: [&str; 1] = ["already saved as"];

/// A text's values, and the words around them.
fn values_and_words(pieces: &[String]) -> (BTreeSet<String>, String) {
    let text = pieces.concat();
    let values = text.split(['«', '»']).skip(1).step_by(2).map(String::from).collect();
    (values, text.split(['«', '»']).step_by(2).collect())
}

fn fault_of(command: &[String]) -> Option<&'static str> {
    let Some(speaker) = command.iter().position(|word| SPEAKERS.contains(&&**word)) else {
        // A pattern is in single quotes, or is some tool's wording.
        let is_plain = |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
        let is_sentence = |text: &String| {
            let words =
                Vec::from_iter(text.split(['"', ' ', ',', ';', '.']).filter(|w| !w.is_empty()));
            let is_quoted =
                text.ends_with('"') && !FOR_SCRIPTS.iter().any(|fixed| text.contains(fixed));
            is_quoted && words.windows(3).any(|three| three.iter().all(is_plain))
        };
        let is_a_wording = command.first().is_some_and(|first| first == "add_words");
        return (!is_a_wording && command.iter().any(is_sentence)).then_some("is not translated");
    };
    let pieces =
        &command[speaker + 1 + usize::from(command[speaker] == "die_of" && command.len() > 1)..];
    let Some(divide) = pieces.iter().position(|piece| piece == "zh:") else {
        let is_passed_on = !values_and_words(pieces).1.contains(char::is_alphabetic);
        return (!is_passed_on).then_some("lacks a language");
    };
    let (english, chinese) =
        (values_and_words(&pieces[..divide]), values_and_words(&pieces[divide + 1..]));
    let is_only_values = !english.1.contains(char::is_alphabetic) && !english.0.is_empty();
    if divide == 0 || !english.1.is_ascii() || chinese.1.is_ascii() && !is_only_values {
        Some("lacks a language")
    } else {
        (english.0 != chinese.0).then_some("takes different values")
    }
}

fn faults(code: &str) -> Vec<String> {
    let described = |command: &Vec<String>| Some(format!("{command:?} {}", fault_of(command)?));
    commands(code).iter().filter_map(described).collect()
}

#[test]
fn each_message_has_both_languages_and_the_same_values() {
    let messages = parts().into_iter().flat_map(|part| {
        let found = commands(&part).into_iter().filter(|command| command.contains(&"zh:".into()));
        // Each is found, so the reader above has not lost its way in some quotes.
        let written =
            part.lines().filter(|line| line.contains(" zh: \"") && !line.starts_with('#'));
        assert_eq!(found.count(), written.count(), "{part}");
        faults(&part)
    });
    assert_eq!(Vec::from_iter(messages), [""; 0]);
}

#[test]
fn a_message_that_lacks_a_language_or_a_value_is_found() {
    assert!(faults(
        "a=$(translated \"no ${file#\"$root\"/}\" \\\n zh: \"没有 ${file#\"$root\"/}\")"
    )
    .is_empty());
    for wrong in [
        r#"die "no $file""#,
        r#"if true; then note "no $file" zh: "no $file"; fi"#,
        r#"die zh: "没有文件""#,
        r#"die_of lost "no $file" zh: "没有 $name""#,
        r#"echo "$(translated "no $file" zh: "没有文件")""#,
        r#"echo "note: there is no $file" >&2"#,
        r#"flaw="$file is not there""#,
    ] {
        assert_eq!(faults(wrong).len(), 1, "{wrong}");
    }
}

/// On a Mac, bash can take the first byte of a Chinese character for part of a variable's name.
#[test]
fn a_variable_before_chinese_has_braces() {
    for after_a_dollar in parts().concat().split('$').skip(1) {
        let rest = after_a_dollar.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let touches =
            rest.len() < after_a_dollar.len() && rest.starts_with(|c: char| !c.is_ascii());
        assert!(!touches, "{after_a_dollar}");
    }
}

fn in_chinese(sandbox: &Sandbox, words: &[&str]) -> Ran {
    run(sandbox.command(words).env("LANG", "zh_CN.UTF-8"), "")
}

#[test]
fn errors_notes_flaws_and_the_help_are_in_chinese_and_what_scripts_read_is_not() {
    let sandbox = Sandbox::new(&[]);
    sandbox.program("mine", "read -r a; echo 1");
    for (file, text) in [("1.in", ""), ("1.out", "1\n2"), ("2.in", ""), ("题目.txt", "")] {
        sandbox.write(&format!("inputs/sum/{file}"), text);
    }
    let ran = in_chinese(&sandbox, &["sum", "mine"]);
    ran.shows(1, &["diff      第 2 行应为 2，", "??   2 缺少答案文件", "\n0 passed, 2 failed"]);
    assert_eq!(ran.err, "note: 已忽略 inputs/sum 中的以下文件：题目.txt\n");
    in_chinese(&sandbox, &["P1001", "mine"]).refused(&["inputs/P1001/1.in"]);
    let options = |help: Ran| {
        let words = help.out.split_whitespace().filter(|word| word.starts_with("--"));
        Vec::from_iter(words.map(String::from))
    };
    let help = in_chinese(&sandbox, &["--help"]);
    help.shows(0, &["对拍", "C、C++", " 或 "]);
    assert_eq!(options(help), options(sandbox.run(&["--help"])));
}

#[test]
fn a_users_text_in_a_message_stays_text() {
    let sandbox = Sandbox::new(&[]);
    for name in ["%s {name} & \\n $(true)", "zh:"] {
        let quoted = format!("'{name}'");
        sandbox.run(&["nine_grid", name]).refused(&[&quoted, "relative to"]);
        in_chinese(&sandbox, &["nine_grid", name]).refused(&[&quoted, "找不到"]);
    }
}
