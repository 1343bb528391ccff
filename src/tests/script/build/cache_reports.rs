//! A report is the same with the precompiled header as without it.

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
    ("int a\n@", "CE", "a.cpp\nIn file included from a.cpp:2:\n"),
    ("@int main() { int a, b = getchar(); std::swap(a, b); std::cout << b * 0 + 4 + (a < b) / 2; printf(\"%d\", 1L); }", "WA", "warning: "),
];

/// The report, less the time and the memory of each run.
fn fixed_part(ran: &Ran) -> String {
    let lines = ran.out.lines().map(|line| if line.contains(" ms ") { &line[..13] } else { line });
    format!("{}\n{}{:?}", Vec::from_iter(lines).join("\n"), ran.err, ran.code)
}

#[test]
#[ignore = "builds the whole C++ library some fifty times"]
fn each_source_gets_the_same_report_with_a_full_cache_as_with_none() {
    if !has_gcc() {
        return;
    }
    let cached = Cached::new();
    let judge = |parent: &str| {
        run(cached.command("a.cpp").env("XDG_CACHE_HOME", cached.0.path(parent)), "")
    };
    // Each of these runs adds the header of one more dialect.
    cached.0.write("a.cpp", format!("{ALL}misspelt"));
    let filling = [(); 4].map(|()| fixed_part(&judge("cache")));
    assert_eq!(filling, [(); 4].map(|()| filling[0].clone()));
    assert_eq!(cached.0.read("spies/log"), "header\n".repeat(4));

    for (source, verdict, part) in SOURCES {
        cached.0.write("a.cpp", source.replace('@', ALL));
        let [with, without] = ["cache", "a.cpp"].map(judge); // A file is no place for a cache.
        assert_eq!(fixed_part(&with), fixed_part(&without));
        assert!(with.verdict() == *verdict && with.out.contains(part), "{source}: {with:?}");
        with.lacks(&["included from /", "  from /", "stdc++.h:", "run_tests."]);
    }
}
