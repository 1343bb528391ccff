//! A copy of the workspace in which the script can run, fail and save cases.

use crate::support::{files, in_project, read, run, Ran, Scratch};
use std::fs::{self, Permissions};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The tests that are not about the time limit must not depend on this machine's speed.
pub const NO_HURRY: [&str; 2] = ["--time-limit", "60"];

pub struct Sandbox {
    scratch: Scratch,
}

impl Sandbox {
    /// Holds the sources and only the given cases of `nine_grid`, so users' cases change no test.
    pub fn new(cases: &[&str]) -> Sandbox {
        let sandbox = Sandbox { scratch: Scratch::new() };
        for part in ["run_tests.sh", "src", "problems/nine_grid/generator.rs"] {
            sandbox.copy(part);
        }
        cases.iter().for_each(|case| sandbox.add_case("nine_grid", case));
        sandbox
    }

    pub fn add_case(&self, problem: &str, case: &str) {
        for folder in ["inputs", "expected"] {
            self.copy(&format!("{folder}/{problem}/{case}.txt"));
        }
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

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        self.scratch.write(name, text)
    }

    /// Writes an executable shell script.
    pub fn program(&self, name: &str, commands: &str) {
        let path = self.write(name, &format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }

    /// Builds `mistakes.rs` as the executable `wrong`.
    pub fn build_mistakes(&self) {
        let flags = ["--edition", "2021", "-O", "-o", "wrong"];
        self.scratch.compile("rustc", &flags, &read("src/tests/mistakes.rs"));
    }

    /// A value for `PATH` with the basic tools, but no compiler and no `time`.
    pub fn bare_path(&self) -> PathBuf {
        fs::create_dir_all(self.path("tools")).unwrap();
        let tools =
            "type -P awk bash cat diff dirname grep head mkdir mktemp rm sleep tail tr true wc";
        for tool in run(Command::new("bash").args(["-c", tools]), "").out.lines() {
            let name = tool.rsplit('/').next().unwrap();
            symlink(tool, self.path("tools").join(name)).unwrap();
        }
        self.path("tools")
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new("bash");
        command.arg(self.path("run_tests.sh")).args(NO_HURRY).args(words);
        command.current_dir(self.path(""));
        command
    }

    pub fn run(&self, words: &[&str]) -> Ran {
        run(&mut self.command(words), "")
    }

    /// The script on a terminal, which Python provides. What is typed reaches the script.
    pub fn on_a_terminal(&self, words: &[&str]) -> Command {
        let spawn = "import pty, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); \
                     sys.exit(pty.spawn(sys.argv[1:]) >> 8)";
        let mut command = Command::new("python3");
        command.args(["-c", spawn, "bash"]).args(self.command(words).get_args());
        command.current_dir(self.path("")).env_remove("NO_COLOR");
        command
    }
}
