//! A copy of the workspace in which the script can run, fail and save cases.

mod reports;

use crate::cases::{listed_cases, JUDGES};
use crate::support::{can_check, files, in_project, read, run, Ran, Scratch};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

/// The tests that are not about the time limit must not depend on this machine's speed.
pub const NO_HURRY: [&str; 2] = ["--time-limit", "60"];

/// A desktop's locale is UTF-8, and compilers word their messages for it.
pub const USUAL_LOCALE: &str = "C.UTF-8";

/// Commands for `Sandbox::program`.
pub const EMPTIES_ITS_INPUT: &str = ": >/dev/stdin; echo 0";

pub const REFERENCE: &str = "src/bin/nine_grid.rs";
pub const GENERATOR: &str = "problems/nine_grid/generator.rs";
/// Quick to build, and serves as either: it reads its input, and prints the sample's answer. So as
/// the reference it is trusted where that sample is stored.
pub const ONE_LINE: &str = "fn main() { std::io::stdin().lines().count(); println!(\"3\\n\"); }";

/// A `generator.rs` that prints `inputs`.
pub fn generator_of(inputs: &str) -> String {
    format!("fn main() {{ std::io::stdin().lines().count(); print!({inputs:?}) }}")
}

/// What the script needs of the project, besides cases. The user's own files are left out.
const SHIPPED: &[&str] = &[
    "src/judge",
    "src/bin/grasshopper_ring.rs",
    "src/bin/nine_grid.rs",
    "src/random.rs",
    "src/tests/mistakes.rs",
    "problems/grasshopper_ring/time_limit.txt",
    "problems/nine_grid/cases.tsv",
    "problems/nine_grid/generator.rs",
    "problems/nine_grid/judges.tsv",
];

pub struct Sandbox {
    scratch: Scratch,
}

impl Sandbox {
    /// Holds the sources and only the given cases of `nine_grid`, so users' cases change no test.
    pub fn new(cases: &[&str]) -> Sandbox {
        let sandbox = Sandbox { scratch: Scratch::new() };
        sandbox.executable("run_tests.sh", read("run_tests.sh"));
        SHIPPED.iter().for_each(|part| sandbox.copy(part));
        cases.iter().for_each(|case| sandbox.add_case("nine_grid", case));
        sandbox
    }

    /// Holds the first sample of `nine_grid`, in its own format and in each judge's.
    pub fn with_samples() -> Sandbox {
        let sandbox = Sandbox::new(&["sample_1"]);
        JUDGES
            .iter()
            .for_each(|(judge, ..)| sandbox.add_case(&format!("nine_grid/{judge}"), "sample_1"));
        sandbox
    }

    pub fn add_case(&self, problem: &str, case: &str) {
        for folder in ["inputs", "expected"] {
            self.copy(&format!("{folder}/{problem}/{case}.txt"));
        }
    }

    /// Adds every case that the project ships in a folder of the grid, and counts them.
    pub fn add_cases(&self, folder: &str) -> usize {
        let cases = listed_cases(folder);
        cases.iter().for_each(|case| self.add_case(folder, case));
        cases.len()
    }

    fn copy(&self, part: &str) {
        for file in files(&in_project(part), "") {
            let copy = self.path(file.strip_prefix(in_project("")).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.0.join(name)
    }

    pub fn read(&self, name: &str) -> String {
        read(self.path(name))
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        self.scratch.write(name, text)
    }

    /// Writes an executable shell script.
    pub fn program(&self, name: &str, commands: &str) {
        self.executable(name, format!("#!/bin/sh\n{commands}\n"));
    }

    /// Another process writes the file. If this one did, a child that another test has just
    /// started could inherit it while open, and Linux runs no file that is open for writing.
    pub fn executable(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let draft = self.write(&format!("{name}.draft"), bytes);
        let mut install = Command::new("install");
        run(install.args(["-m", "755"]).arg(&draft).arg(self.path(name)), "").printed("");
        fs::remove_file(draft).unwrap();
    }

    /// Adds the executable `wrong`, which is built from `mistakes.rs` once for all tests.
    pub fn add_mistakes(&self) {
        static BUILT: OnceLock<Vec<u8>> = OnceLock::new();
        let built = BUILT.get_or_init(|| {
            let (flags, source) = (["--edition", "2021", "-O"], read("src/tests/mistakes.rs"));
            fs::read(Scratch::new().compile("rustc", &flags, &source)).unwrap()
        });
        self.executable("wrong", built);
    }

    /// Stands before `tool` on `path_with("spies")`, and runs `commands` each time that it starts.
    pub fn spy_on(&self, tool: &str, commands: &str) {
        let then_the_tool = format!("PATH=${{PATH#*:}} exec {tool} \"$@\"");
        self.program(&format!("spies/{tool}"), &format!("{commands}\n{then_the_tool}"));
    }

    pub fn can_speak_chinese(&self, encoding: &str) -> bool {
        self.has_built_locale("zh_CN", encoding)
    }

    /// Builds the locale `NAME.ENCODING`, for a `LOCPATH` that names the sandbox.
    pub fn has_built_locale(&self, name: &str, encoding: &str) -> bool {
        let locale = self.path(format!("{name}.{encoding}"));
        can_check(encoding, &["localedef", "-f", encoding, "-i", name, locale.to_str().unwrap()])
    }

    /// A value for `PATH` with the basic tools, but no compiler and no `time`.
    pub fn bare_path(&self) -> PathBuf {
        fs::create_dir_all(self.path("tools")).unwrap();
        let tools = "type -P awk bash cat diff dirname env grep head mkdir mktemp rm sed sleep \
                     tail tr true wc cksum cmp cut sort";
        for tool in run(Command::new("bash").args(["-c", tools]), "").out.lines() {
            let name = tool.rsplit('/').next().unwrap();
            symlink(tool, self.path("tools").join(name)).unwrap();
        }
        self.path("tools")
    }

    /// A value for `PATH` that starts with one of the sandbox's folders.
    pub fn path_with(&self, folder: &str) -> String {
        format!("{}:{}", self.path(folder).display(), env::var("PATH").unwrap())
    }

    pub fn command(&self, words: &[&str]) -> Command {
        self.command_under(&[], words)
    }

    /// The script, as the last arguments of `wrapper`.
    pub fn command_under(&self, wrapper: &[&str], words: &[&str]) -> Command {
        let start = [wrapper, &["bash"]].concat();
        let mut command = self.tool(start[0]);
        command.args(&start[1..]).arg(self.path("run_tests.sh"));
        if !words.contains(&"--run") {
            command.args(NO_HURRY);
        }
        command.args(words);
        command
    }

    /// Any program, to start in the sandbox. The user's locale, tools and cache do not reach it.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        let locale = ["LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LC_COLLATE"];
        for variable in locale.into_iter().chain(["CC", "CXX", "PYTHON", "NO_COLOR"]) {
            command.env_remove(variable);
        }
        command.current_dir(self.path("")).env("LANG", USUAL_LOCALE);
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn run(&self, words: &[&str]) -> Ran {
        run(self.command(words).env("PYTHON", python()), "")
    }

    /// Saves `source` as `file`, and judges it on `nine_grid`.
    pub fn judge(&self, file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Ran {
        self.write(file, source);
        self.run(&[&["nine_grid", file], options].concat())
    }

    /// The script on a terminal, which Python provides. What is typed reaches the script.
    pub fn on_a_terminal(&self, words: &[&str]) -> Command {
        self.command_under(&["python3", "-c", TERMINAL], words)
    }
}

/// Python itself. A version manager's `python3` can be slow to start.
pub fn python() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    let ask = ["-c", "python3 -c 'import sys; print(sys.executable)'"];
    PATH.get_or_init(|| run(Command::new("sh").args(ask), "").out.trim().into())
}

/// A program that reads some input and then runs `body`, unless that has a `main` of its own.
pub fn around(file: &str, body: &str) -> String {
    let c = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>";
    let java = "class Main { public static void main(String[] words) throws Exception {";
    match file.rsplit('.').next().unwrap() {
        _ if body.contains("main") => body.into(),
        "c" => format!("{c}\nint main(void) {{ getchar();\n{body}\n}}"),
        "cpp" => format!("#include <cstdio>\nint main() {{ getchar();\n{body}\n}}"),
        "java" => format!("{java} System.in.read();\n{body}\n}} }}"),
        _ => format!("input()\n\n{body}\n"),
    }
}

/// Two Chinese characters in GBK, between two pieces of ASCII.
pub fn in_gbk(before: &str, after: &str) -> Vec<u8> {
    [before.as_bytes(), b"\xBE\xC5\xB9\xAC", after.as_bytes()].concat()
}

/// Before Python 3.10, `pty.spawn` returns only when a read fails, and on macOS the last is empty.
const TERMINAL: &str = "
import os, pty, signal, sys
def read(terminal):
    data = os.read(terminal, 1024)
    if not data:
        raise OSError
    return data
signal.signal(signal.SIGINT, signal.SIG_DFL)
sys.exit(pty.spawn(sys.argv[1:], read) >> 8)
";
