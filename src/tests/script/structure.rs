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

fn has_word(code: &str, word: &str) -> bool {
    code.split(|c: char| c != '_' && !c.is_ascii_alphanumeric()).any(|other| other == word)
}

#[test]
fn a_part_calls_only_parts_that_are_sourced_before_it() {
    let parts = Vec::from_iter(parts().iter().map(|part| without_comments(part)));
    for (index, part) in parts.iter().enumerate() {
        for (function, _) in part.lines().filter_map(|line| line.split_once("() {")) {
            for earlier in &parts[..index] {
                assert!(!has_word(earlier, function), "{function}");
            }
        }
    }
}
