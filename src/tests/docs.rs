//! The documents' excerpts, tables and links are true, in both editions.

use crate::cases::{JUDGES, MISTAKES};
use crate::oracle;
use crate::support::{in_project, read};
use std::path::Path;

/// The pages that teach, in English and in Chinese. A user's own pages are not ours to check.
const EDITIONS: [[&str; 2]; 6] = [
    ["README.md", "problems/manual.zh.md"],
    ["problems/techniques.md", "problems/techniques.zh.md"],
    ["problems/grasshopper_ring/editorial.md", "problems/grasshopper_ring/editorial.zh.md"],
    ["problems/nine_grid/editorial.md", "problems/nine_grid/editorial.zh.md"],
    ["problems/own_problems.md", "problems/own_problems.zh.md"],
    ["problems/rules.md", "problems/rules.zh.md"],
];
const STATEMENTS: [&str; 2] =
    ["problems/grasshopper_ring/README.md", "problems/nine_grid/README.md"];

pub fn pages() -> Vec<&'static str> {
    [&EDITIONS.concat()[..], &STATEMENTS, &["problems/checks.md", "problems/changelog.md"]].concat()
}

/// The fenced blocks of one language.
pub fn blocks(pages: &[&str], language: &str) -> Vec<String> {
    let text = String::from_iter(pages.iter().map(read));
    let fenced = text.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks = Vec::from_iter(blocks.map(String::from));
    assert!(!blocks.is_empty(), "{language} in {pages:?}");
    blocks
}

/// The lines outside fenced blocks.
fn prose(page: impl AsRef<Path>) -> Vec<String> {
    read(page).split("```").step_by(2).flat_map(str::lines).map(String::from).collect()
}

#[test]
fn every_excerpt_is_real_code() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    let files = ["grasshopper_ring", "nine_grid"].map(|name| {
        read(format!("src/bin/{name}.rs")) + &read(format!("problems/{name}/textbook.rs"))
    });
    let code = unindented(&files.concat());
    for excerpt in blocks(&pages(), "rust") {
        assert!(code.contains(&unindented(&excerpt)), "{excerpt}");
    }
}

/// A Mac's zsh takes a pasted comment for arguments.
#[test]
fn no_command_to_be_pasted_carries_a_comment() {
    for block in blocks(&pages(), "sh") {
        assert!(!block.split_whitespace().any(|word| word.starts_with('#')), "{block}");
    }
}

#[test]
fn each_editorial_shows_the_whole_of_its_textbook_program() {
    for [english, chinese] in &EDITIONS[2..4] {
        for (page, file, language) in
            [(english, "textbook.rs", "rust"), (chinese, "textbook.cpp", "cpp")]
        {
            let program = read(Path::new(page).with_file_name(file));
            let after_the_header = program.splitn(3, '\n').last().unwrap().trim_start();
            assert!(blocks(&[page], language).join("\n").starts_with(after_the_header), "{page}");
        }
    }
}

#[test]
fn the_editions_link_to_each_other_and_have_the_same_sections_and_hints() {
    let outline = |page| {
        let marks = prose(page).into_iter().filter(|line| line.starts_with(['#', '<', '!']));
        Vec::from_iter(marks.map(|line| line.split([' ', '>', '[']).next().unwrap().to_string()))
    };
    for [english, chinese] in EDITIONS {
        // The manual starts where its readers do, and so has an outline of its own.
        assert!(english == "README.md" || outline(english) == outline(chinese), "{english}");
        for (page, other) in [(english, chinese), (chinese, english)] {
            let link = format!("{})", other.rsplit('/').next().unwrap());
            assert!(prose(page)[2].contains(&link), "{page}");
        }
    }
    for statement in STATEMENTS {
        assert!(read(statement).contains("](editorial.zh.md)"), "{statement}");
    }
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let headings = prose(page).into_iter().filter(|line| line.starts_with('#'));
    let is_dropped = |c: char| !c.is_alphanumeric() && !" -".contains(c);
    headings
        .map(|heading| heading.to_lowercase().replace(is_dropped, ""))
        .any(|words| words.trim().replace(' ', "-") == anchor)
}

#[test]
fn every_link_leads_somewhere_and_every_figure_has_alt_text() {
    for page in pages() {
        let text = read(page);
        assert!(!text.contains("![]"), "{page}");
        for rest in text.split("](").skip(1).filter(|rest| !rest.starts_with("https://")) {
            let link = rest.split_once(')').unwrap().0;
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = in_project(page).with_file_name(file);
            let found = target.is_file() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(found, "{link} in {page}");
        }
    }
}

#[test]
fn the_editorials_list_the_tested_mistakes_and_the_oracles_layers() {
    for grid in EDITIONS[3].map(read) {
        for (mistake, case) in MISTAKES {
            assert!(grid.contains(&format!("| `{mistake}` | `{case}` |")), "{mistake}");
        }
    }
    for ring in EDITIONS[2].map(read) {
        assert!(ring.contains(&oracle::RING.counts_by_distance(0)));
    }
}

#[test]
fn the_worked_subtraction_counts_the_smaller_values_still_to_come() {
    let board = oracle::cells("123.46758");
    for working in blocks(&EDITIONS[1], "text") {
        assert_eq!(working.lines().count(), 9);
        for (cell, row) in working.lines().skip(1).enumerate() {
            let below = |value| board[cell..].iter().filter(|&&later| later < value).count();
            let counts = String::from_iter((0..9).rev().map(|value| below(value).to_string()));
            let (value, digit) = (board[cell], below(board[cell]));
            let ones = "1".repeat(usize::from(8 - value));
            let expected = format!("{cell} {value} {counts} {digit} {ones:0<9}");
            assert_eq!(Vec::from_iter(row.split_whitespace()).join(" "), expected);
        }
    }
}

#[test]
fn a_chinese_page_marks_its_links_to_english() {
    for [_, page] in EDITIONS {
        for line in &prose(page)[3..] {
            for (link, after) in line.split("](").skip(1).filter_map(|rest| rest.split_once(')')) {
                let is_english =
                    link.contains(".md") && !link.contains(".zh.") && !link.contains("中文");
                assert!(!is_english || after.starts_with("（英文）"), "{link} in {page}");
            }
        }
    }
}

#[test]
fn the_table_of_judges_gives_each_its_goal() {
    for page in EDITIONS[3] {
        for (judge, goal, _) in JUDGES {
            let edits = format!("| `{goal:?}` | `Some({goal:?})` | `--judge {judge}");
            assert!(read(page).contains(&edits), "{edits} in {page}");
        }
    }
    let luogu = format!("{:?}", JUDGES[0].1);
    for file in ["manual.zh.md", "nine_grid/textbook.rs", "nine_grid/textbook.cpp"] {
        assert!(read(format!("problems/{file}")).contains(&luogu), "{file}");
    }
}

#[test]
fn the_statements_samples_have_the_oracles_answers() {
    let statement = read("problems/nine_grid/README.md");
    let rows = Vec::from_iter(statement.lines().filter(|line| line.starts_with("| `")));
    assert_eq!(rows.len(), 2);
    for row in rows {
        let cells = Vec::from_iter(row.split('`').skip(1).step_by(2));
        let answer = oracle::GRID.answer([cells[0], cells[1]].map(oracle::cells));
        assert_eq!(answer, cells[2].parse().ok(), "{row}");
    }
}

#[test]
fn the_changelog_starts_with_this_version() {
    let headings = prose("problems/changelog.md").into_iter().filter(|line| line.starts_with("##"));
    assert_eq!(headings.take(1).collect::<String>(), concat!("## ", env!("CARGO_PKG_VERSION")));
}
