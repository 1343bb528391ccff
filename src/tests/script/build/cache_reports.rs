//! A report is the same with an empty, a full, a damaged and an unusable cache.

use super::cache::Cached;
use crate::support::{has_gcc, run, Ran};

const ALL: &str = "#include <bits/stdc++.h>\n";

/// Each is a source, with @ for the #include, its verdict, and a part of its report.
#[rustfmt::skip]
const SOURCES: &[(&str, &str, &str)] = &[
    ("@@int main() { std::cout << 3; }", "AC", "1 passed"),
    ("@#include <bits/extc++.h>\nint main() { std::cout << 3; }", "AC", "1 passed"),
    ("#include <bits/extc++.h>\n@int main() { std::cout << 3; }", "AC", "1 passed"),
    ("#define NDEBUG\n@#include <cassert>\nint main() { assert(0); std::cout << 3; }", "AC", "1 passed"),
    ("#define int long long\n@signed main() { std::cout << 3; }", "CE", "a.cpp:1:"),
    ("#pragma GCC optimize(3)\n@int main() { std::cout << 3; }", "AC", "1 passed"),
    ("#pragma pack(1)\n@int main() { std::cout << sizeof(std::pair<char, short>); }", "AC", "1 passed"),
    ("@static_assert(__cplusplus < 201400, \"\");\nint main() { std::cout << 3; }", "AC", "as C++11"),
    ("@using namespace std;\nint size = greater<>()(1, 0);\nint main() { cout << size + 2; }", "AC", "as C++14"),
    ("@int main() { std::cout << 2 + std::set<int>{1}.contains(1); }", "AC", "as C++20"),
    ("@int main() { std::cout << std::gcd(6, 9); }", "AC", "refuses this file: a.cpp:2:"),
    ("@int main() { int a = 3 return a; }", "CE", "a.cpp:2:"),
    ("@struct Node {};\nint main() { std::set<Node> all; all.insert(Node()); }", "CE", "a.cpp:3:"),
    ("@using namespace std;\nint end;\nint main() { return end; }", "CE", "give it another name"),
    ("@int main（）\n{ return 0; }", "CE", "Chinese punctuation"),
    ("#define ll long long\n@int main() { int a\nll b; }", "CE", "a.cpp:1:12: error"),
    ("#define nxt next\n@using namespace std;\nint nxt;\nint main() { return nxt; }", "CE", "give it another name"),
    ("#define show(a) printf(\"%I64d\", a)\n@int main() { getchar(); show(4LL); }", "WA", "warns of %I64"),
    ("#define 整数 long long\n@int main() { 整数 a = 3; std::cout << a; }", "AC", "1 passed"),
    ("#define 整数\n@#ifdef 整数\nint main() { std::cout << 3; }\n#endif", "AC", "1 passed"),
    ("@#define 整数 long long\nint main() { 整数 a\n整数 b; }", "CE", "a.cpp:2:"),
    ("int a\n@", "CE", "a.cpp\nIn file included from a.cpp:2:\n"),
    ("@int main() { int a, b = getchar(); std::swap(a, b); std::cout << b * 0 + 4 + (a < b) / 2; printf(\"%d\", 1L); }", "WA", "warning: "),
];

/// Likewise, for sources that name their headers. Those of `OWN_HEADERS` are among them.
#[rustfmt::skip]
const WITH_NAMED_HEADERS: &[(&str, &str, &str)] = &[
    // GCC suggests a place after the last header that it has read, and <iostream> reads <string>.
    ("#include <iostream>\n#include <string>\nint main() { std::set<int> a; }", "CE", "+#include <set>"),
    ("// a\n#include <cstdio>\n\n#include <set>\nstruct Node {};\nint main() { std::set<Node>().insert(Node()); }", "CE", "a.cpp:6:"),
    // The header turns off the warning that this would get in its code.
    ("#include <string>\nunsigned char a[2];\nint main() { return std::basic_string<unsigned char>(a, 40)[a[0]] * 0; }", "WA", "(nothing)"),
    ("#include <cstdio>\n#include <packs.h>\nstruct A { char a; short b; };\nint main() { printf(\"%zu\", sizeof(A)); }", "AC", "1 passed"),
    ("#include <cstdio>\n#include <pushes.h>\nstruct A { char a; short b; };\nint main() { printf(\"%zu\", sizeof(A)); }", "AC", "1 passed"),
    ("#include <cstdio>\n#include <base.h>\nint main() { puts(base()); }", "WA", "/a.cpp\n"),
    ("#include <cstdio>\n#include <quiet.h>\nint main() { printf(\"%d\", 4L); }", "WA", "output    4"),
    ("#include <cstdio>\n#include <warns.h>\nint main() { puts(\"4\"); }", "WA", "warning: "),
    ("#include <cstdio>\n#include <unguarded.h>\nint main() { printf(\"%d\", ++count + 2); }", "AC", "1 passed"),
    ("\n\n#include <macro.h>\nint SUM;", "CE", "In file included from a.cpp:3:\n./macro.h:2:"),
    ("\n#include <broken.h>", "CE", "In file included from a.cpp:2:\n./broken.h:1:"),
];

#[rustfmt::skip]
const OWN_HEADERS: &[(&str, &str)] = &[
    ("packs.h", "#pragma once\n#pragma GCC diagnostic push\n_Pragma(\"pack(1)\")\n#pragma GCC diagnostic pop\n"),
    ("base.h", "#pragma once\ninline const char *base() { return __BASE_FILE__; }\n"),
    ("pushes.h", "#pragma once\n  #pragma pack(push, 1)\n"),
    ("quiet.h", "#pragma once\n#pragma GCC diagnostic ignored \"-Wformat\"\n"),
    ("warns.h", "#pragma once\ninline int nothing() {}\n"),
    ("unguarded.h", "int count;\n"),
    ("macro.h", "#pragma once\n#define SUM 1 + 2\n"),
    ("broken.h", "misspelt;\n"),
];

/// A workspace in which `#include <NAME>` finds each of `OWN_HEADERS`.
pub fn with_own_headers() -> Option<Cached> {
    let cached = Cached::new();
    OWN_HEADERS.iter().for_each(|(name, text)| drop(cached.0.write(name, text)));
    has_gcc().then_some(cached)
}

/// Judges `a.cpp`, with the cache under `parent`.
fn judge(cached: &Cached, parent: &str) -> Ran {
    let mut command = cached.command("a.cpp");
    run(command.env("XDG_CACHE_HOME", cached.0.path(parent)).env("CXX", "g++ -I."), "")
}

/// The report, less the time and the memory of each run.
fn fixed_part(ran: &Ran) -> String {
    let lines = ran.out.lines().map(|line| if line.contains(" ms ") { &line[..13] } else { line });
    format!("{}\n{}{:?}", Vec::from_iter(lines).join("\n"), ran.err, ran.code)
}

/// Judges the source with no cache, and `times` times with one. All must get the same report.
#[track_caller]
pub fn same_report(cached: &Cached, source: &str, times: usize) -> Ran {
    cached.0.write("a.cpp", source);
    let without = judge(cached, "a.cpp"); // A file is no place for a cache.
    for _ in 0..times {
        assert_eq!(fixed_part(&judge(cached, "cache")), fixed_part(&without), "{source:?}");
    }
    without.lacks(&["included from /", "  from /", "stdc++.h:", "run_tests.", "opening.h"]);
    without
}

#[test]
#[ignore = "builds the whole C++ library some eighty times"]
fn each_source_gets_the_same_report_with_a_full_cache_as_with_none() {
    let Some(cached) = with_own_headers() else { return };
    // Each of these runs adds the header of one more dialect.
    same_report(&cached, &format!("{ALL}misspelt"), 4);
    assert_eq!(cached.0.read("spies/log"), "header\n".repeat(4));
    for (source, verdict, part) in SOURCES {
        let ran = same_report(&cached, &source.replace('@', ALL), 1);
        assert!(ran.verdict() == *verdict && ran.out.contains(part), "{source}: {ran:?}");
    }
}

#[test]
#[ignore = "precompiles some twenty headers"]
fn so_does_each_that_names_its_headers_and_with_a_damaged_cache_too() {
    for (source, verdict, part) in WITH_NAMED_HEADERS {
        let Some(cached) = with_own_headers() else { return };
        let ran = same_report(&cached, source, 2);
        assert!(ran.verdict() == *verdict && ran.out.contains(part), "{source}: {ran:?}");
        assert_eq!(ran.out.contains("included from"), part.contains("included from"), "{ran:?}");
        cached.damage();
        assert_eq!(fixed_part(&judge(&cached, "cache")), fixed_part(&ran), "{source}");
    }
}
