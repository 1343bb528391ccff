//! The script's parts depend one way.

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

/// The words that stand where a command does.
fn commands(code: &str) -> Vec<&str> {
    let leads = ["if", "then", "elif", "else", "while", "do", "!", "works", "experiment"];
    let is_command = |word: &&str| !leads.contains(word) && !word.contains('=');
    let statements = code.split(['\n', ';', '&', '|', '(', ')']);
    statements.filter_map(|statement| statement.split_whitespace().find(is_command)).collect()
}

/// Advice is sourced last, so this also shows that only `run_tests.sh` calls it.
#[test]
fn a_part_calls_only_parts_that_are_sourced_before_it() {
    let parts = Vec::from_iter(parts().iter().map(|part| without_comments(part)));
    let mut called_so_far = Vec::new();
    for part in &parts {
        for function in part.lines().filter_map(|line| line.strip_suffix("() {")) {
            assert!(!called_so_far.contains(&function), "{function}");
        }
        called_so_far.extend(commands(part));
    }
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
