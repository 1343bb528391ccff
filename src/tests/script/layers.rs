//! The script's parts depend one way.

use super::shell::commands;
use crate::support::{files, in_project, read};

/// The parts in the order in which they are sourced, and then `run_tests.sh`.
pub fn parts() -> Vec<String> {
    let script = read("run_tests.sh");
    let sourced = script.split("source \"$root/").skip(1);
    let parts = Vec::from_iter(sourced.map(|rest| read(rest.split('"').next().unwrap())));
    assert_eq!(parts.len(), files(&in_project("src/judge"), ".sh").len());
    [parts, vec![script]].concat()
}

pub fn without_comments(part: &str) -> String {
    let lines = part.lines().filter(|line| !line.trim_start().starts_with('#'));
    Vec::from_iter(lines.map(|line| line.split(" # ").next().unwrap())).join("\n")
}

/// The functions that an earlier part names. A name counts as any whole word of a command, since
/// `aside`, `as_helper` and the like call their arguments.
fn upward_calls(parts: &[String]) -> Vec<String> {
    let (mut named_so_far, mut found) = (Vec::new(), Vec::new());
    for part in parts {
        let functions = part.lines().filter_map(|line| line.strip_suffix("() {")).map(String::from);
        found.extend(functions.filter(|function| named_so_far.contains(function)));
        let words = commands(part).into_iter().flatten();
        let values = words.map(|word| word.rsplit('=').next().unwrap().replace(['"', '\''], ""));
        named_so_far.extend(values);
    }
    found
}

/// Advice is sourced last, so this also shows that only `run_tests.sh` calls it.
#[test]
fn a_part_calls_only_parts_that_are_sourced_before_it() {
    assert_eq!(upward_calls(&parts()), [""; 0]);
}

#[test]
fn an_upward_call_is_seen_wherever_the_function_is_named() {
    let found = |code: &str| upward_calls(&[code.into(), "later() {\n}".into()]).len();
    for code in [
        "later",
        "aside later",
        "if ! aside as_helper \"$MS\" later a; then",
        "within_limits 1 2 \\\n  later",
        "echo \"it is $(aside later)\"",
        "for_each_input 3 'later'",
        "local function=later",
    ] {
        assert_eq!(found(code), 1, "{code}");
    }
    assert_eq!(found("# later\nnote \"try later\" $later later_still"), 0);
}

#[test]
fn each_layer_is_sourced_as_one_group_under_its_job_and_has_a_folder_of_tests() {
    let script = read("run_tests.sh");
    let groups = script.split("\n\n").filter(|group| group.contains("\nsource "));
    let mut sourced = 0;
    for group in groups {
        let (job, lines) = group.split_once('\n').unwrap();
        let layer = job.trim_start_matches("# ").split(':').next().unwrap();
        let start = format!("source \"$root/src/judge/{layer}/");
        assert!(lines.lines().all(|line| line.starts_with(&start)), "{group}");
        assert!(in_project("src/tests/script").join(layer).is_dir(), "{layer}");
        sourced += lines.lines().count();
    }
    assert_eq!(sourced, files(&in_project("src/judge"), ".sh").len());
}
