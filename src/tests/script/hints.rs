//! Each row of `hints.tsv` is shown where it is true, and not where it nearly is.

use super::compiler_trials::trials_of_a_compilers_words;
use super::hint_trials::trials;
use super::sandbox::Sandbox;
use super::trial::{file, Call, Trial};
use crate::support::read;

/// The table's rows, each as its four columns.
fn rows() -> Vec<Vec<String>> {
    let table = read("src/judge/hints.tsv");
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[derive(PartialEq)]
enum Pace {
    Quick,
    Slow,
}

fn pace_of(call: &Call, gets_the_hint: bool) -> Pace {
    if call.builds_java() || call.builds_a_source() && !gets_the_hint {
        Pace::Slow
    } else {
        Pace::Quick
    }
}

/// Whether `hint` is the row whose English has `words`, in the language of `locale`.
fn is_row(hint: &str, words: &str, locale: &[(&str, &str)]) -> bool {
    if !locale.iter().any(|(_, value)| value.starts_with("zh")) {
        return hint.contains(words);
    }
    let row = rows().into_iter().find(|columns| columns[2].contains(words)).unwrap();
    row[3].replace("%%", "%").split("%s").all(|piece| hint.contains(piece))
}

/// Makes the calls of the given paces, and names every one that goes wrong.
fn check_calls(trials: Vec<Trial>, paces: &[Pace], locale: &[(&str, &str)]) {
    let mut faults = String::new();
    for Trial { name, row, shown, near_miss } in trials {
        for (role, call, gets_it) in [("shown", shown, true), ("near miss", near_miss, false)] {
            if !paces.contains(&pace_of(&call, gets_it)) {
                continue;
            }
            let Some(ran) = call.make(locale) else { continue };
            let is_it = |hint: &&str| is_row(hint, row, locale) && hint.contains(call.detail);
            if ran.verdict() != call.verdict || ran.hints().iter().any(is_it) != gets_it {
                faults += &format!("{name}, {role} ({}):\n{}{}\n", call.verdict, ran.out, ran.err);
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn each_hint_is_shown_where_it_is_true_and_not_for_its_near_miss() {
    check_calls(trials(), &[Pace::Quick], &[]);
}

#[test]
#[ignore = "builds many programs"]
fn each_hint_is_right_for_java_and_for_the_near_misses_that_must_be_built() {
    check_calls(trials(), &[Pace::Slow], &[]);
}

#[test]
#[ignore = "builds many programs"]
fn a_compilers_words_get_the_same_hints_in_the_c_locale() {
    check_calls(trials_of_a_compilers_words(), &[Pace::Quick, Pace::Slow], &[("LANG", "C")]);
}

#[test]
#[ignore = "builds a locale and many programs"]
fn a_compilers_words_get_the_same_hints_in_a_chinese_locale() {
    let sandbox = Sandbox::new(&[]);
    if !sandbox.can_speak_chinese("UTF-8") {
        return;
    }
    let folder = sandbox.path("").display().to_string();
    let chinese = [("LANG", "zh_CN.UTF-8"), ("LOCPATH", &folder)];
    // A locale that is only named, or a GCC that keeps to ASCII, would make the trials too easy.
    for (locale, quoted) in [(&chinese[..], "‘b’"), (&[], "‘b’"), (&[("LANG", "C")], "'b'")]
    {
        if let Some(ran) = file("CE", "a.cpp", "int a = b;").only_with_gcc().make(locale) {
            ran.shows(1, &[quoted]);
        }
    }
    check_calls(trials_of_a_compilers_words(), &[Pace::Quick, Pace::Slow], &chinese);
}

#[test]
fn each_trial_names_one_row_and_each_row_has_a_trial() {
    let (rows, trials) = (rows(), trials());
    for Trial { name, row, .. } in &trials {
        assert_eq!(rows.iter().filter(|columns| columns[2].contains(row)).count(), 1, "{name}");
    }
    for columns in rows {
        let english = &columns[2];
        assert!(trials.iter().any(|trial| english.contains(trial.row)), "no trial for: {english}");
    }
}

#[test]
fn every_hint_has_chinese_and_rests_on_listed_facts() {
    let table = read("src/judge/hints.tsv");
    let legend = table.lines().skip_while(|line| !line.starts_with("# Fact"));
    let names = legend.filter_map(|line| line.strip_prefix("# ")?.split("  ").next());
    let facts = Vec::from_iter(names.flat_map(|names| names.split(' ')));
    for row in rows() {
        assert!(row.len() == 4 && row[2].is_ascii() && !row[3].is_ascii(), "{row:?}");
        for fact in row[0].split(' ') {
            assert!(facts.contains(&fact.trim_start_matches('!')), "{fact}");
        }
        // A user's own problem has no contest, so a hint names the one that it means.
        assert!(!row[2].contains("contest") && !row[3].contains("比赛"), "{row:?}");
        // The manual calls the reference 参考程序.
        assert!(!row[3].contains("参考解"), "{row:?}");
        // Both are formats for printf, with one detail at most.
        for text in &row[2..] {
            let plain = text.replace("%%", "").replace("\\\\", "");
            assert!(!plain.replacen("%s", "", 1).contains(['%', '\\']), "{text}");
        }
    }
}
