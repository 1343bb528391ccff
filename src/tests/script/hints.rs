//! Each row of `hints.tsv` is shown where it is true, and not where it nearly is.

use super::hint_trials::trials;
use super::trial::{Call, Trial};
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

/// Makes the calls of one pace, and names every one that goes wrong.
fn check_calls(pace: Pace) {
    let mut faults = String::new();
    for Trial { name, row, shown, near_miss } in trials() {
        for (role, call, gets_it) in [("shown", shown, true), ("near miss", near_miss, false)] {
            if pace_of(&call, gets_it) != pace {
                continue;
            }
            let Some(ran) = call.make() else { continue };
            let is_it = |hint: &&str| hint.contains(row) && hint.contains(call.detail);
            if ran.verdict() != call.verdict || ran.hints().iter().any(is_it) != gets_it {
                faults += &format!("{name}, {role} ({}):\n{}{}\n", call.verdict, ran.out, ran.err);
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn each_hint_is_shown_where_it_is_true_and_not_for_its_near_miss() {
    check_calls(Pace::Quick);
}

#[test]
#[ignore = "builds many programs"]
fn each_hint_is_right_for_java_and_for_the_near_misses_that_must_be_built() {
    check_calls(Pace::Slow);
}

#[test]
fn each_trial_names_one_row_and_each_row_has_a_trial() {
    let (rows, trials) = (rows(), Vec::from_iter(trials()));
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
        // Both are formats for printf, with one detail at most.
        for text in &row[2..] {
            let plain = text.replace("%%", "").replace("\\\\", "");
            assert!(!plain.replacen("%s", "", 1).contains(['%', '\\']), "{text}");
        }
    }
}
