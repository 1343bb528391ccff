//! The documents' excerpts, commands, tables and links are true.

use crate::cases::MISTAKES;
use crate::oracle;
use crate::sandbox::{Sandbox, NO_HURRY};
use crate::support::{files, in_project, read, run, NINE_GRID, STUDY};
use std::path::{Path, PathBuf};
use std::process::Command;

fn documents() -> Vec<PathBuf> {
    let mut documents = files(&in_project("problems"), ".md");
    documents.push(in_project("README.md"));
    documents
}

/// The fenced blocks of one language, from every document.
fn blocks(language: &str) -> Vec<String> {
    let text = String::from_iter(documents().iter().map(read));
    let fenced = text.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks = Vec::from_iter(blocks.map(String::from));
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn every_excerpt_is_real_code() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    let sources = ["src/bin", "src/study"].map(|folder| files(&in_project(folder), ".rs"));
    let code = unindented(&String::from_iter(sources.concat().iter().map(read)));
    for excerpt in blocks("rust") {
        assert!(code.contains(&unindented(&excerpt)), "{excerpt}");
    }
}

/// A line's words, less the times and memory that end a verdict or a row of `compare`.
fn fixed_part(line: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(line.split_whitespace());
    match words[..] {
        ["AC" | "WA", ..] => words.truncate(words.iter().position(|&w| w == "ms").unwrap() - 1),
        [.., _, ratio] if ratio.ends_with('x') => words.truncate(words.len() - 2),
        _ => {}
    }
    words
}

#[test]
fn every_shown_command_prints_what_is_shown() {
    let [option, seconds] = NO_HURRY;
    for block in blocks("console") {
        let (command, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let command = command
            .replace("cargo run --release --bin nine_grid", "\"$NINE_GRID\"")
            .replace("cargo run --release --", "\"$STUDY\"")
            .replace("./run_tests.sh", &format!("./run_tests.sh {option} {seconds}"));
        let (sandbox, mut bash) = (Sandbox::new(&[]), Command::new("bash"));
        bash.args(["-c", &command]).current_dir(sandbox.path(""));
        let ran = run(bash.env("NINE_GRID", NINE_GRID).env("STUDY", STUDY), "");
        let printed = ran.out.replace(&format!("limits: {seconds} s"), "limits: 1 s");
        assert_eq!(printed.lines().count(), shown.lines().count(), "{ran:#?}");
        for (printed, shown) in printed.lines().zip(shown.lines()) {
            // Who gives up, and where, depends on the machine.
            if !printed.contains("gave up") && !shown.contains("gave up") {
                assert_eq!(fixed_part(printed), fixed_part(shown), "{command}");
            }
        }
    }
}

fn has_heading(document: &Path, anchor: &str) -> bool {
    let text = read(document).to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#'));
    headings
        .map(|heading| heading.replace(|c: char| c != '-' && c.is_ascii_punctuation(), ""))
        .any(|words| words.trim().replace(' ', "-") == anchor)
}

#[test]
fn every_link_leads_somewhere_and_every_figure_is_shown_with_alt_text() {
    let mut unshown = files(&in_project("problems"), ".svg");
    for document in documents() {
        let text = read(&document);
        assert!(!text.contains("![]"), "{document:?}");
        for rest in text.split("](").skip(1).filter(|rest| !rest.starts_with("https://")) {
            let link = rest.split_once(')').unwrap().0;
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = document.with_file_name(file);
            let found = target.is_file() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(found, "{link} in {document:?}");
            unshown.retain(|figure| *figure != target);
        }
    }
    assert!(unshown.is_empty(), "{unshown:?}");
}

#[test]
fn the_editorials_list_the_tested_mistakes_and_the_oracles_layers() {
    let grid = read("problems/nine_grid/editorial.md");
    for (mistake, case) in MISTAKES {
        assert!(grid.contains(&format!("| `{mistake}` | `{case}` |")), "{mistake}");
    }
    let layers = oracle::RING.counts_by_distance(0);
    assert!(read("problems/grasshopper_ring/editorial.md").contains(&layers));
}
