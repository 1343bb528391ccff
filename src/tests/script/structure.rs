//! The script's parts depend one way, and keep to a size that can be read.

use crate::support::{files, in_project, read};
use std::collections::BTreeSet;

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

fn is_in_a_name(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric()
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c| !is_in_a_name(c)).collect()
}

/// The names that follow `start`, to the end of each command that has it.
fn names_after<'a>(code: &'a str, start: &str) -> impl Iterator<Item = &'a str> {
    let commands = Vec::from_iter(code.split(start).skip(1));
    let arguments = commands.into_iter().flat_map(|rest| {
        rest.split(['\n', ';', '<']).next().unwrap().split(' ').take_while(|&word| word != "in")
    });
    arguments.map(|word| word.split('=').next().unwrap())
}

/// The variables that a part writes, other than its local ones.
fn written(code: &str) -> BTreeSet<&str> {
    let assignments = code.split([' ', '\n']).filter_map(|word| word.split_once('='));
    let names = assignments.map(|(name, _)| name.trim_end_matches('+'));
    let names = names.chain(names_after(code, "read -")).chain(names_after(code, " for "));
    let locals = BTreeSet::from_iter(names_after(code, "local "));
    names.chain(names_after(code, "\nfor ")).filter(|name| !locals.contains(name)).collect()
}

#[test]
fn a_part_calls_only_parts_that_are_sourced_before_it() {
    let parts = Vec::from_iter(parts().iter().map(|part| without_comments(part)));
    for (index, part) in parts.iter().enumerate() {
        for (function, _) in part.lines().filter_map(|line| line.split_once("() {")) {
            for earlier in &parts[..index] {
                assert!(!words(earlier).contains(function), "{function}");
            }
        }
    }
}

#[test]
fn a_variable_that_crosses_files_has_one_writer_whose_header_names_it() {
    let parts = parts();
    // What follows -v is a variable of awk's.
    let codes =
        Vec::from_iter(parts.iter().map(|part| without_comments(part).replace("-v ", "-v")));
    for (writer, code) in codes.iter().enumerate() {
        let header = parts[writer].split("\n\n").next().unwrap();
        let named = words(header.split_once("Sets:").map_or("", |(_, names)| names));
        let is_variable =
            |name: &&str| name.len() > 1 && name.chars().all(|c| c == '_' || c.is_lowercase());
        for name in written(code).into_iter().filter(is_variable) {
            for other in codes.iter().filter(|&other| other != code) {
                let mut uses =
                    other.split('$').skip(1).map(|rest| rest.trim_start_matches(['{', '#', '!']));
                let reads = uses.any(|rest| rest.split(|c| !is_in_a_name(c)).next() == Some(name));
                let is_its_own = names_after(other, "local ").any(|local| local == name);
                assert!(!written(other).contains(name), "{name} has two writers");
                assert!(!reads || is_its_own || named.contains(name), "{name} is not in {header}");
            }
        }
    }
}

#[test]
fn the_script_is_at_most_900_lines_of_100_columns_and_no_part_is_over_150() {
    assert!(parts().concat().lines().count() <= 900);
    for part in parts() {
        assert!(part.lines().count() <= 150, "{}", part.lines().next().unwrap());
        part.lines().for_each(|line| assert!(line.chars().count() <= 100, "{line}"));
    }
}
