//! The trials of the hints that rest on a compiler's words. `hints.rs` runs them in three locales.

use super::trial::{body, file, Trial};
use crate::script::sandbox::around;

const WITH_STD: &str = "#include <array>\nusing namespace std;\n";
const FALLS_OFF: &str = "int f(int a) { if (a) return 1; }";
const USES_N: &str = "volatile int kept = n + 1; puts(\"3\");";
/// `sort` needs the `<`, which C++11 is not given.
const SORTS: &str = "#include <algorithm>\n#include <cstdio>\nstruct Node {} all[2];\n\
                     #if __cplusplus > 201103\nbool operator<(Node, Node) { return false; }\n\
                     #endif\nint main() { std::sort(all, all + 2); puts(\"3\"); }";
const GCD: &str = "#include <cstdio>\n#include <numeric>\n\
                   int main() { printf(\"%d\", std::gcd(6, 9)); }";

pub fn trials_of_a_compilers_words() -> Vec<Trial> {
    [compile_errors(), remarks()].into_iter().flatten().collect()
}

fn compile_errors() -> Vec<Trial> {
    vec![
        Trial {
            name: "an empty file",
            hint: "empty_file",
            shown: file("CE", "a.c", "\u{FEFF} \r\n"),
            near_miss: file("CE", "a.c", "// 九宫"),
        },
        Trial {
            name: "GBK",
            hint: "not_utf8",
            shown: file("CE", "a.py", "print(3)").ending_in_gbk("#"),
            near_miss: body("CE", "a.c", "misspelt;").ending_in_gbk("//"),
        },
        Trial {
            name: "a name in GBK",
            hint: "not_utf8",
            shown: file("CE", "a.c", "int a").ending_in_gbk(""),
            near_miss: file("CE", "a.c", "int 九宫"),
        },
        Trial {
            name: "Chinese quotes",
            hint: "punctuation",
            shown: body("CE", "a.c", "puts(“3”);"),
            near_miss: body("CE", "a.cpp", "puts(\"“3”；\") + a; // （，）"),
        },
        Trial {
            name: "a full-width semicolon",
            hint: "punctuation",
            shown: body("CE", "a.cpp", "putchar(51)；"),
            near_miss: body("CE", "a.cpp", "putchar(51) // ；"),
        },
        Trial {
            name: "a full-width semicolon in C",
            hint: "punctuation",
            shown: body("CE", "a.c", "puts(\"3\")；"),
            near_miss: body("CE", "a.c", "puts(\"3；\")"),
        },
        Trial {
            name: "a full-width semicolon in Rust",
            hint: "punctuation",
            shown: file("CE", "a.rs", "fn main() { 1； }"),
            near_miss: file("CE", "a.rs", "fn main() { '；' }"),
        },
        Trial {
            name: "a full-width semicolon in Java",
            hint: "punctuation",
            shown: body("CE", "a.java", "int a；"),
            near_miss: body("CE", "a.java", "int a // ；"),
        },
        Trial {
            name: "Chinese quotes in Python",
            hint: "punctuation",
            shown: body("CE", "a.py", "print(“3”)"),
            near_miss: body("CE", "a.py", "print('“3”'"),
        },
        Trial {
            name: "full-width brackets in C",
            hint: "punctuation",
            shown: file("CE", "a.c", "int main（）{ return 0; }"),
            near_miss: file("CE", "a.c", "int main( /* ） */ { return 0; }"),
        },
        Trial {
            name: "a full-width comma",
            hint: "punctuation",
            shown: body("CE", "a.c", "int a，b; b = 3;"),
            near_miss: body("CE", "a.c", "int a; b = '，';"),
        },
        Trial {
            name: "the user's own curly quotes",
            hint: "punctuation",
            shown: body("CE", "a.cpp", "putchar(‘3’);"),
            near_miss: body("CE", "a.cpp", "putchar(three);"),
        },
        Trial {
            name: "full-width brackets in a name",
            hint: "punctuation",
            shown: file("CE", "a.cpp", "int main（）\n{ return 0; }").only_with_gcc(),
            near_miss: file("CE", "a.cpp", "// 主函数（入口）\nint main() { return 答案; }")
                .only_with_gcc(),
        },
        Trial {
            name: "book-title marks for <<",
            hint: "punctuation",
            shown: body("CE", "a.cpp", "putchar(1《《3);"),
            near_miss: body("CE", "a.c", "puts(\"《｛｜￥…\u{200B}\") /* ｝ */"),
        },
        Trial {
            name: "a zero-width space",
            hint: "punctuation",
            shown: body("CE", "a.c", "\u{200B}int a;"),
            near_miss: file("CE", "a.c", "\u{FEFF}int 二〇二六, 人々, 状态１, Ａ = b; // （，）"),
        },
        Trial {
            name: "a zero-width space in Python",
            hint: "punctuation",
            shown: body("CE", "a.py", "\u{200B}print(3)"),
            near_miss: body("CE", "a.py", "步数 = '《\u{200B}' 3 # …"),
        },
        Trial {
            name: "a full-width digit",
            hint: "punctuation",
            shown: body("CE", "a.cpp", "return ０;"),
            near_miss: body("CE", "a.cpp", "int 状态１; 状态１.step();"),
        },
        Trial {
            name: "copied from a web page",
            hint: "no_break_space",
            shown: body("CE", "a.py", "if 1:\n\u{A0} pass"),
            near_miss: body("CE", "a.py", "print（3）"),
        },
        Trial {
            name: "C copied from a web page",
            hint: "no_break_space",
            shown: body("CE", "a.c", "\u{A0} puts(\"3\");").only_with_gcc(),
            near_miss: body("CE", "a.c", "@ puts(\"3\");"),
        },
        Trial {
            name: "Rust copied from a web page",
            hint: "no_break_space",
            shown: file("CE", "a.rs", "fn main() {\u{A0}}"),
            near_miss: file("CE", "a.rs", "fn main() { \"\u{A0}\" }"),
        },
        Trial {
            name: "Java copied from a web page",
            hint: "no_break_space",
            shown: body("CE", "a.java", "int\u{A0}a;"),
            near_miss: body("CE", "a.java", "int a // \u{A0}"),
        },
        Trial {
            name: "conio.h",
            hint: "windows_only",
            shown: file("CE", "a.cpp", "#include <conio.h>"),
            near_miss: file("CE", "a.cpp", "#include <canio.h>"),
        },
        Trial {
            name: "windows.h",
            hint: "windows_only",
            shown: file("CE", "a.c", "#include <windows.h>"),
            near_miss: file("CE", "a.c", "#include <window.h>"),
        },
        Trial {
            name: "scanf_s",
            hint: "windows_only",
            shown: body("CE", "a.cpp", "int a; scanf_s(\"%d\", &a);"),
            near_miss: body("CE", "a.cpp", "int a; scanf_t(\"%d\", &a);"),
        },
        Trial {
            name: "itoa",
            hint: "windows_only",
            shown: body("CE", "a.c", "char text[9]; itoa(3, text, 10);"),
            near_miss: body("CE", "a.cpp", "int itoa = 0; my_itoa(itoa); // conio.h"),
        },
        Trial {
            name: "C++ in a .c file",
            hint: "cpp_in_c",
            shown: file("CE", "a.c", "#include <bits/stdc++.h>"),
            near_miss: file("CE", "a.c", "#include <strings.hh>"),
        },
        Trial {
            name: "a namespace in a .c file",
            hint: "cpp_in_c",
            shown: file("CE", "a.c", "using namespace std;"),
            near_miss: file("CE", "a.c", "usings name;"),
        },
        Trial {
            name: "a reference in a .c file",
            hint: "cpp_in_c",
            shown: file("CE", "a.c", "void step(int &moves) {}").only_with_gcc(),
            near_miss: file("CE", "a.c", "void step(int +moves) {}"),
        },
        Trial {
            name: "arrays of gigabytes",
            hint: "too_large_to_link",
            shown: body("CE", "a.c", "static volatile int a[1 << 30], b[1 << 30]; *a = *b;")
                .only_with_gcc(),
            near_miss: body("CE", "a.c", "extern int missing; return missing;"),
        },
        Trial {
            name: "a global named end",
            hint: "name_clash",
            shown: file("CE", "a.cpp", &format!("{WITH_STD}int end;\nint f() {{ return end; }}"))
                .naming("a.cpp:4:"),
            near_miss: file("CE", "a.cpp", &format!("{WITH_STD}int last;\nint last;")),
        },
        Trial {
            name: "a global named y1",
            hint: "name_clash",
            shown: file("CE", "a.c", "#include <math.h>\nint x1, y1;").naming("a.c:2:"),
            near_miss: file("CE", "a.c", "#include <math.h>\nint step;\nvoid step(void) {}"),
        },
        Trial {
            name: "a global named next",
            hint: "name_clash",
            shown: file(
                "CE",
                "a.cpp",
                &format!("#include <iterator>\n{WITH_STD}int next, a = next;"),
            ),
            near_miss: file(
                "CE",
                "a.cpp",
                &format!("#include <iterator>\n{WITH_STD}int a = next;"),
            ),
        },
        Trial {
            name: "a global named y1 in C++",
            hint: "name_clash",
            shown: file("CE", "a.cpp", "#include <cmath>\nint y1;"),
            near_miss: file("CE", "a.cpp", "#include <cmath>\nint y2, y2;"),
        },
        Trial {
            name: "Java without its import",
            hint: "missing_import",
            shown: body("CE", "a.java", "new Scanner(System.in);").naming("import java.util.*;"),
            near_miss: body("CE", "a.java", "int[] queue = {3}; Queue[0] = scanner + MyList.size;"),
        },
    ]
}

fn remarks() -> Vec<Trial> {
    vec![
        Trial {
            name: "a function without its return",
            hint: "no_return",
            shown: file("WA", "a.c", &format!("{FALLS_OFF}\nint main() {{}}")).naming("a.c:1:"),
            near_miss: file("AC", "a.c", &(around("a.c", "puts(\"3\");") + FALLS_OFF)),
        },
        Trial {
            name: "a variable that is never set, and one that may not be",
            hint: "never_set",
            shown: body("AC", "a.c", &format!("int n; {USES_N}")).naming("a.c:5:"),
            near_miss: body("AC", "a.c", &format!("int n; if (getchar()) n = getchar(); {USES_N}")),
        },
        Trial {
            name: "a variable that is never set, in C++",
            hint: "never_set",
            shown: body("AC", "a.cpp", &format!("int n; {USES_N}")),
            near_miss: body(
                "AC",
                "a.cpp",
                &format!("int n = 0; {USES_N} 1 / 0; // warning: n is used uninitialized ["),
            ),
        },
        Trial {
            name: "%I64d",
            hint: "i64d",
            shown: body("WA", "a.c", "printf(\"%I64d\", 3LL);").naming("%lld"),
            near_miss: body("WA", "a.c", "printf(\"%d\", 4LL); // not %I64d"),
        },
        Trial {
            name: "newer than C++11",
            hint: "not_cxx11",
            shown: file("AC", "a.cpp", GCD).naming("a.cpp:3:"),
            near_miss: body("AC", "a.cpp", "putchar([](auto a) { return a; }('4'));").for_luogu(),
        },
        Trial {
            name: "an error that C++11 finds inside a header",
            hint: "not_cxx11",
            shown: file("AC", "a.cpp", SORTS).naming("a.cpp:7:"),
            near_miss: file("AC", "a.cpp", &SORTS.replace("> 201103", "")),
        },
        // Today's compilers only warn of the next three, but the Lanqiao Cup's refuses them.
        Trial {
            name: "structured bindings",
            hint: "not_cxx11",
            shown: body("AC", "a.cpp", "int two[] = {51, 0}; auto [a, b] = two; putchar(a + b);")
                .naming("a.cpp:3:"),
            near_miss: body("AC", "a.cpp", "int two[] = {51, 0}; auto a = two; putchar(*a);"),
        },
        Trial {
            name: "a declaration before a condition",
            hint: "not_cxx11",
            shown: body("AC", "a.cpp", "if (int n = 51; n) putchar(n);"),
            near_miss: body("AC", "a.cpp", "if (int n = 51) putchar(n);"),
        },
        Trial {
            name: "an inline variable",
            hint: "not_cxx11",
            shown: file("AC", "a.cpp", &(around("a.cpp", "putchar(51);") + "inline int n = 3;")),
            near_miss: file(
                "AC",
                "a.cpp",
                &(around("a.cpp", "putchar(51);") + "inline void f() {}"),
            ),
        },
        Trial {
            name: "newer than Java 8",
            hint: "not_java8",
            shown: body("AC", "a.java", "System.out.print(\"3\".strip());").naming("a.java:2:"),
            near_miss: body("AC", "a.java", "System.out.print(\"3\".trim());"),
        },
    ]
}
