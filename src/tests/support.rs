//! Running programs and keeping scratch files.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{mpsc, Mutex};
use std::time::Duration;
use std::{env, fs, thread};

pub const NINE_GRID: &str = env!("CARGO_BIN_EXE_nine_grid");
pub const GRASSHOPPER_RING: &str = env!("CARGO_BIN_EXE_grasshopper_ring");
pub const STUDY: &str = env!("CARGO_BIN_EXE_study");

pub fn in_project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file's text. A relative path starts at the project's root.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = in_project(path);
    let bytes = fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The file's text with each of `edits` made.
pub fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(read(file), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

/// Every file at or under `path` whose name has the given ending, in order.
pub fn files(path: &Path, ending: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return Vec::from_iter(path.to_string_lossy().ends_with(ending).then(|| path.into()));
    };
    let mut found = Vec::from_iter(entries.flat_map(|e| files(&e.unwrap().path(), ending)));
    found.sort();
    found
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The program succeeded, and wrote `out` and nothing else.
    #[track_caller]
    pub fn printed(&self, out: &str) {
        assert_eq!((self.code, &*self.out, &*self.err), (Some(0), out, ""));
    }

    /// The program ended with `code`, and its output has each of `parts`.
    #[track_caller]
    pub fn shows(&self, code: i32, parts: &[&str]) {
        let has_all = parts.iter().all(|part| self.out.contains(part));
        assert!(self.code == Some(code) && has_all, "{parts:?} in {self:#?}");
    }

    /// The output has none of `parts`.
    #[track_caller]
    pub fn lacks(&self, parts: &[&str]) {
        assert!(!parts.iter().any(|part| self.out.contains(part)), "{parts:?} in {self:#?}");
    }

    /// The program ended with exit code 2, one line of error and any hints, with each of `parts`.
    #[track_caller]
    pub fn refused(&self, parts: &[&str]) {
        let then_hints = self.err.lines().skip(1).all(|line| line.starts_with("hint: "));
        let one_line = self.err.starts_with("error: ") && then_hints;
        let has_all = parts.iter().all(|part| self.err.contains(part));
        assert!(self.code == Some(2) && one_line && has_all, "{parts:?} in {self:#?}");
    }
}

pub fn start(command: &mut Command) -> Child {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    piped.stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
    let code = output.status.code();
    Ran { code, out, err }
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = start(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        finish(child)
    })
}

/// Types `input` and leaves the input open. The program must print the line `answer`, and no more.
#[track_caller]
pub fn answers_at_once(program: impl AsRef<Path>, input: &str, answer: &str) {
    let mut child = start(&mut Command::new(program.as_ref()));
    write!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
    let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    let first = lines.recv_timeout(Duration::from_secs(30));
    let ran = finish(child); // This closes the input.
    assert_eq!(first.expect("no answer came while the input was open"), answer);
    assert_eq!(lines.iter().next(), None);
    ran.printed("");
}

/// Checks all `rows` at once, for tests that mostly wait.
pub fn side_by_side<T: Send>(rows: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for row in rows {
            scope.spawn(|| check(row));
        }
    });
}

/// Whether `command` works here. If not, says that `check` is skipped, or fails under `NO_SKIPS`.
pub fn can_check(check: &str, command: &[&str]) -> bool {
    static TRIED: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let known = TRIED.lock().unwrap().get(&command.join(" ")).copied();
    let works = known.unwrap_or_else(|| {
        let output = Command::new(command[0]).args(&command[1..]).output();
        output.is_ok_and(|output| output.status.success())
    });
    TRIED.lock().unwrap().insert(command.join(" "), works);
    if !works {
        let note = format!("skipped {check}: `{}` does not run", command.join(" "));
        assert!(env::var_os("NO_SKIPS").is_none(), "{note}");
        // The test harness hides what `eprintln!` writes.
        let _ = writeln!(io::stderr(), "{note}");
    }
    works
}

/// Whether a file with this name or ending can be built here.
pub fn has_tool_for(file: &str) -> bool {
    let command = match file.rsplit('.').next() {
        Some("c") => ["cc", "--version"],
        Some("cpp") => ["c++", "--version"],
        Some("java") => ["javac", "-version"],
        Some("py") => ["python3", "--version"],
        _ => ["rustc", "--version"],
    };
    can_check(&format!("the language of {file}"), &command)
}

pub fn has_gcc() -> bool {
    can_check("GCC's own words", &["sh", "-c", "g++ --version | grep 'Free Software'"])
}

pub fn has_gnu_time(check: &str) -> bool {
    can_check(check, &["time", "-f", "%M", "true"])
}

pub fn has_ps(check: &str) -> bool {
    can_check(check, &["ps", "-A"])
}

/// An empty folder that is removed afterwards. Its name has a space and Chinese in it.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("蓝桥杯 {}-{number}", process::id());
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Compiles `source` as a judge does, alone in the folder. A warning fails the test.
    pub fn compile(&self, rustc: &str, flags: &[&str], source: &str) -> PathBuf {
        self.write("main.rs", source);
        let mut command = Command::new(rustc);
        run(command.args(flags).arg("main.rs").current_dir(&self.0), "").printed("");
        self.0.join("main")
    }

    /// Compiles the text of a `.rs` or a `.cpp` file, optimised. A warning fails the test.
    pub fn optimised(&self, file: &str, source: &str) -> PathBuf {
        if file.ends_with(".rs") {
            return self.compile("rustc", &["-O"], source);
        }
        let flags = "-std=c++11 -O2 -Wall -Wextra -Werror -pedantic -o main -x c++ -";
        run(Command::new("c++").args(flags.split(' ')).current_dir(&self.0), source).printed("");
        self.0.join("main")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
