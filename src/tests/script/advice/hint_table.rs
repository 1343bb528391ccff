//! Reads `hints.txt`, and refuses a record that is malformed.

use crate::script::layers::parts;
use crate::support::read;
use std::collections::BTreeSet;
use std::sync::OnceLock;

const TABLE: &str = "src/judge/advice/hints.txt";

pub struct Hint {
    pub name: String,
    english: String,
    chinese: String,
}

impl Hint {
    pub fn fits(&self, line: &str) -> bool {
        self.fits_in_english(line) || self.fits_in_chinese(line)
    }

    pub fn fits_in_english(&self, line: &str) -> bool {
        is_filled_in(&self.english, line)
    }

    pub fn fits_in_chinese(&self, line: &str) -> bool {
        is_filled_in(&self.chinese, line)
    }
}

/// Whether `line` is `text` with anything in the place of each `{fact}`.
fn is_filled_in(text: &str, line: &str) -> bool {
    let fixed = Vec::from_iter(text.split(['{', '}']).step_by(2));
    let has_both_ends = line.starts_with(fixed[0]) && line.ends_with(fixed[fixed.len() - 1]);
    has_both_ends && fixed.iter().all(|piece| line.contains(piece))
}

pub fn all_hints() -> &'static [Hint] {
    static HINTS: OnceLock<Vec<Hint>> = OnceLock::new();
    HINTS.get_or_init(|| parse(&read(TABLE)).unwrap())
}

pub fn named(name: &str) -> &'static Hint {
    all_hints().iter().find(|hint| hint.name == name).expect(name)
}

fn parse(table: &str) -> Result<Vec<Hint>, String> {
    let legend = table.lines().skip_while(|line| !line.starts_with("# Fact"));
    let legend = legend.map_while(|line| line.strip_prefix("# ")?.split("  ").next());
    let code = parts().concat();
    let languages =
        code.lines().filter_map(|line| line.strip_prefix("add_language ")?.split(' ').next());
    let facts = Vec::from_iter(legend.flat_map(|names| names.split(' ')).chain(languages));
    let mut hints: Vec<Hint> = Vec::new();
    for record in table.split("\n\n") {
        let is_content = |line: &&str| !line.is_empty() && !line.starts_with('#');
        let lines = record.lines().filter(is_content).filter(|line| !line.starts_with("list "));
        let lines = Vec::from_iter(lines);
        if lines.is_empty() {
            continue;
        }
        let hint = parse_record(&lines, &facts, table).map_err(|why| format!("{why}: {record}"))?;
        if hints.iter().any(|other| other.name == hint.name) {
            return Err(format!("two hints are called {}", hint.name));
        }
        hints.push(hint);
    }
    Ok(hints)
}

fn parse_record(lines: &[&str], facts: &[&str], table: &str) -> Result<Hint, &'static str> {
    let values = |key: &str| {
        let rests = lines.iter().filter_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
        Vec::from_iter(rests.map(str::trim))
    };
    let [name, when, matches, or, english, chinese] =
        ["hint", "when", "match", "or", "english", "chinese"].map(values);
    let known = [&name, &when, &matches, &or, &english, &chinese].map(Vec::len);
    if known.iter().sum::<usize>() != lines.len() {
        return Err("a line has an unknown key");
    }
    if name.len() != 1 || when.len() != 1 || or.len() > 1 {
        return Err("a record has one name, one `when`, and at most one `or`");
    }
    if !lines[1].starts_with("when") {
        return Err("`when` is the second line");
    }
    let (english, chinese) = (english.join(" "), chinese.concat());
    if english.is_empty() || !english.is_ascii() || chinese.is_ascii() {
        return Err("a hint is in English and in Chinese");
    }

    let conditions = when[0].split([' ', '|']).map(|word| word.trim_start_matches('!'));
    let conditions = Vec::from_iter(conditions.chain(or));
    if !conditions.iter().all(|fact| facts.contains(fact)) {
        return Err("a fact is not in the list at the top");
    }
    let [shown, in_chinese] = [&english, &chinese].map(|text| BTreeSet::from_iter(in_braces(text)));
    if shown != in_chinese || !shown.iter().all(|fact| conditions.contains(fact)) {
        return Err("both texts show the details of the same facts, which are in its `when`");
    }
    for line in matches {
        let (tools, pattern) = line.split_once(' ').unwrap_or_default();
        if !tools.starts_with(char::is_lowercase) || tools.contains(':') {
            return Err("a match names a tool, and then has a pattern");
        }
        let is_listed = |name: &&str| table.contains(&format!("\nlist     {{{name}}} "));
        if !in_braces(pattern).iter().all(is_listed) {
            return Err("a pattern names a list that is not there");
        }
    }
    Ok(Hint { name: name[0].into(), english, chinese })
}

/// The names that stand in braces. A count, such as `{2,}`, is none.
fn in_braces(text: &str) -> Vec<&str> {
    let before_a_brace = text.split_inclusive('}').filter_map(|piece| piece.strip_suffix('}'));
    let inside = before_a_brace.filter_map(|piece| Some(piece.rsplit_once('{')?.1));
    inside.filter(|name| name.starts_with(char::is_alphabetic)).collect()
}

#[test]
fn the_table_is_well_formed_and_a_malformed_record_is_refused() {
    let table = read(TABLE);
    let good = "hint new\nwhen CE c\nmatch gcc {CPP_HEADER}\nenglish it is {CE}\nchinese 是{CE}";
    let with = |record: &str| parse(&format!("{table}\n{record}\n"));
    with(good).unwrap();
    for (right, wrong) in [
        ("hint new", "hint crash"),
        ("hint new\n", ""),
        ("when CE c", "when CE see"),
        ("match", "matches"),
        ("gcc ", ""),
        ("CPP_HEADER", "CPP"),
        ("{CE}", "{crash}"),
        ("is {CE}", "is"),
        ("\nchinese 是{CE}", ""),
        ("\nchinese", "\n\nchinese"),
    ] {
        assert!(with(&good.replace(right, wrong)).is_err(), "{wrong}");
    }
}
