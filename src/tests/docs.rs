//! The documents' excerpts, tables and links are true.

use crate::cases::MISTAKES;
use crate::oracle;
use crate::support::{files, in_project, read};
use std::path::{Path, PathBuf};

fn documents() -> Vec<PathBuf> {
    let mut documents = files(&in_project("problems"), ".md");
    documents.push(in_project("README.md"));
    documents
}

/// The fenced blocks of one language, from every document.
pub fn blocks(language: &str) -> Vec<String> {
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
