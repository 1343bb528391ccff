//! Each hint of `hints.txt` is shown where it is true, and not where it nearly is.

use super::compiler_trials::trials_of_a_compilers_words;
use super::hint_table::{all_hints, named};
use super::hint_trials::trials;
use super::trial::{file, Call, Trial};
use crate::script::sandbox::Sandbox;

#[derive(PartialEq)]
enum Pace {
    Quick,
    Slow,
}

fn pace_of(call: &Call) -> Pace {
    if call.builds_a_source() {
        Pace::Slow
    } else {
        Pace::Quick
    }
}

/// Whether `line` is the hint of this name, in the language of `locale`.
fn is_hint(line: &str, name: &str, locale: &[(&str, &str)]) -> bool {
    if locale.iter().any(|(_, value)| value.starts_with("zh")) {
        named(name).fits_in_chinese(line)
    } else {
        named(name).fits_in_english(line)
    }
}

/// Makes the calls of the given paces, and names every one that goes wrong.
fn check_calls(trials: Vec<Trial>, paces: &[Pace], locale: &[(&str, &str)]) {
    let mut faults = String::new();
    for Trial { name, hint, shown, near_miss } in trials {
        for (role, call, gets_it) in
            [("should get", shown, true), ("should not get", near_miss, false)]
        {
            if !paces.contains(&pace_of(&call)) {
                continue;
            }
            let Some(ran) = call.make(locale) else { continue };
            let is_it = |line: &&str| is_hint(line, hint, locale) && line.contains(call.detail);
            let has_it = ran.hints().iter().any(is_it);
            // A compile error has one cause, and the judge's own header is never part of it.
            let says_more = ran.hints().len() > 1 || ran.out.contains("src/judge");
            if ran.verdict() != call.verdict
                || has_it != gets_it
                || call.verdict == "CE" && says_more
            {
                let wanted = format!("a call with {} {role} the hint {hint}", call.verdict);
                faults += &format!("{name}: {wanted}, but:\n{}{}\n", ran.out, ran.err);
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
fn each_hint_is_right_where_a_source_must_be_built() {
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
fn each_hint_has_a_trial() {
    let trials = trials();
    for hint in all_hints() {
        assert!(trials.iter().any(|trial| trial.hint == hint.name), "{}", hint.name);
    }
}
