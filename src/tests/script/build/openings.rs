//! What counts as a source's opening, and that no way of writing one changes a report.

use super::cache_reports::{same_report, with_own_headers};
use crate::random::Random;
use crate::support::{in_project, run};
use std::process::Command;

/// Each is a source, with @ for `#include <set>`, and the lines of its opening.
#[rustfmt::skip]
const OPENINGS: &[(&str, &[u32])] = &[
    ("@\n@", &[1, 2]),
    ("\u{FEFF}@\r\n\r\n \t@ \r\n", &[1, 3]),
    ("#include<set>\n # include <set>// a\n@ /* a */ /* b */", &[1, 2, 3]),
    ("/*\n@\n*/\n// @\n/*/ @ */\n/* a */ @", &[6]),
    ("// /*\n@\n/* // */ @\n// a\\b\n@", &[2, 3, 5]),
    ("@\n#define A\n@", &[1]),
    ("@\nint a;\n@", &[1]),
    ("@\n\u{FEFF}@", &[1]),
    ("#pragma once\n@", &[]),
    ("#if 0\n@\n#endif", &[]),
    ("#include \"set\"\n@", &[]),
    ("#include_next <set>\n@", &[]),
    ("@;\n@", &[]),
    ("@ /* a\n*/ @", &[]),
    ("@\n// a\\\n@", &[1]),
    ("// a\\ \t\r\n@", &[]),
    ("// a??/\n@", &[]),
    ("/* *\\\n/ int a; /* */\n@", &[]),
    ("// a\r#define A\n@", &[]),
];

#[test]
fn the_opening_ends_at_anything_but_a_comment_a_blank_or_a_header_and_at_any_doubt() {
    let mut awk = Command::new("awk");
    awk.arg("-f").arg(in_project("src/judge/build/languages/opening.awk"));
    awk.env("MARK", "\u{FEFF}").env("LC_ALL", "C");
    for (source, lines) in OPENINGS {
        let printed = lines.iter().map(|line| format!("{line} #include <set>\n"));
        let ran = run(&mut awk, &source.replace('@', "#include <set>"));
        assert_eq!((ran.out, &*ran.err), (String::from_iter(printed), ""), "{source:?}");
    }
}

/// What may stand at the top of a file. Small headers keep the test quick.
const PIECES: &[&str] = &[
    "#include <cstring>",
    "#include <cstring>\n#include <cstdlib>",
    "#include<cassert> // 断言",
    "/* a */ #include <climits>",
    "",
    "// #include <cstring>",
    "/*\n#include <cstring>\n*/",
    "// a\\\n#include <cstring>",
    "#if 0\n#include <cstring>\n#endif",
    "#define NDEBUG",
    "#include <lost.h>",
    "#include <warns.h>",
    "#include <unguarded.h>",
];

/// Each does something else if a piece is wrongly read or left out.
const BODIES: &[&str] = &[
    "printf(\"%zu\", strlen(\"abc\"));",
    "\n#ifdef assert\nassert(getchar() == 0);\n#endif\nputs(\"4\");",
    "printf(\"%d\", 3 + INT_MAX % 1) return 0;",
    "puts(\"3\");",
];

#[test]
#[ignore = "judges forty sources four times"]
fn a_seeded_mix_of_openings_gets_the_same_reports_with_a_cache_as_with_none() {
    let mut random = Random(1);
    let mut verdicts = Vec::new();
    let mut precompiled = 0;
    for _ in 0..40 {
        let Some(cached) = with_own_headers() else { return };
        let mut lines = Vec::from_iter((0..3).map(|_| PIECES[random.below(PIECES.len())]));
        lines.insert(random.below(2), "#include <cstdio>");
        let (mark, line_end) = (["", "\u{FEFF}"][random.below(2)], ["\n", "\r\n"][random.below(2)]);
        let body = BODIES[random.below(BODIES.len())];
        let source = format!("{mark}{}\nint main() {{ {body} }}\n", lines.join("\n"));
        verdicts
            .push(same_report(&cached, &source.replace('\n', line_end), 2).verdict().to_string());
        precompiled += usize::from(!cached.entries().is_empty());
        cached.damage();
        same_report(&cached, &source.replace('\n', line_end), 1);
    }
    let is_varied = ["AC", "WA", "RE", "CE"].iter().all(|one| verdicts.contains(&one.to_string()));
    assert!(is_varied && precompiled >= 15, "{precompiled} of {verdicts:?}");
}
