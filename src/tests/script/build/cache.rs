//! What an edit cannot change is built once, and a cache in any state changes no verdict.

use crate::script::sandbox::Sandbox;
use crate::support::{can_check, files, finish, has_gcc, has_tool_for, run, start, Ran};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

const FOLDER: &str = "cache/lanqiao-search";
const CHECKER: &str = "problems/nine_grid/checker.c";
const HEADER: &str = "problems/nine_grid/wanted.h";
/// It accepts the number that its header or its flags give, and the answer.
const CHECKS: &str = "#include <stdio.h>\n#include \"wanted.h\"\nint main(int n, char **files) {\n\
                      fscanf(fopen(files[2], \"r\"), \"%d\", &n); return n != WANTED && n != 3; }";
const WANTS_4: &str = "#ifndef WANTED\n#define WANTED 4\n#endif";
const PRINTS_3: &str = "#include <cstdio>\n#include <set>\nint main() { getchar(); puts(\"3\"); }";

/// A workspace with a cache of its own, and compilers that log what they make.
pub struct Cached(pub Sandbox);

impl Cached {
    pub fn new() -> Cached {
        let sandbox = Sandbox::new(&["sample_1"]);
        let logs =
            "case \"$*\" in *c++-header*) echo header;; *' -o '*/checker/*) echo checker; esac";
        for compiler in ["cc", "g++"] {
            sandbox.spy_on(compiler, &format!("{logs} >>\"${{0%/*}}/log\""));
        }
        Cached(sandbox)
    }

    fn with_a_checker() -> Option<Cached> {
        let cached = Cached::new();
        cached.0.write(CHECKER, CHECKS);
        cached.0.write(HEADER, WANTS_4);
        cached.0.program("mine", "read -r start; echo 4");
        has_tool_for("c").then_some(cached)
    }

    fn with_a_header() -> Option<Cached> {
        let cached = Cached::new();
        cached.0.write("a.cpp", PRINTS_3);
        has_gcc().then_some(cached)
    }

    pub fn command(&self, file: &str) -> Command {
        self.prepared(self.0.command(&["nine_grid", file]))
    }

    pub fn prepared(&self, mut command: Command) -> Command {
        command.env("XDG_CACHE_HOME", self.0.path("cache")).env("CXX", "g++");
        command.env("PATH", self.0.path_with("spies"));
        command
    }

    /// Makes the call, which must give this verdict and say nothing else. Returns what it made.
    #[track_caller]
    fn made_by(&self, command: &mut Command, verdict: &str) -> String {
        self.0.write("spies/log", "");
        let ran = run(command, "");
        assert_eq!((ran.verdict(), &*ran.err), (verdict, ""), "{ran:?}");
        ran.lacks(&["precompil", "lanqiao-search/"]);
        self.0.read("spies/log").trim().replace('\n', " ")
    }

    #[track_caller]
    fn made(&self, file: &str, verdict: &str) -> String {
        self.made_by(&mut self.command(file), verdict)
    }

    pub fn entries(&self) -> Vec<PathBuf> {
        let folder = self.0.path(FOLDER);
        Vec::from_iter(files(&folder, "").into_iter().filter(|path| *path != folder))
    }

    /// Puts zeros into the middle of what each entry has built, and leaves its size and its key.
    pub fn damage(&self) {
        for entry in self.entries() {
            let bytes = fs::read(&entry).unwrap();
            let built = if bytes.starts_with(b"gpch") { bytes.len() / 2 } else { 12_000 };
            let file = File::options().write(true).open(entry).unwrap();
            file.write_all_at(&vec![0; built / 2], built as u64 / 4).unwrap();
        }
    }

    /// Adds an entry of this size, which was last used this many hours ago.
    fn add_entry(&self, name: &str, megabytes: usize, hours: u64) -> PathBuf {
        let path = self.0.write(&format!("{FOLDER}/{name}.entry"), vec![1; megabytes * 1_000_000]);
        set_time(&path, SystemTime::now() - Duration::from_secs(hours * 3600));
        path
    }
}

fn set_time(path: &PathBuf, time: SystemTime) {
    File::open(path).unwrap().set_modified(time).unwrap();
}

fn cut_short(path: &PathBuf, keeps: fn(u64) -> u64) {
    let file = File::options().write(true).open(path).unwrap();
    file.set_len(keeps(file.metadata().unwrap().len())).unwrap();
}

#[test]
fn a_checker_is_built_once_in_a_folder_that_only_its_owner_may_enter() {
    let Some(cached) = Cached::with_a_checker() else { return };
    assert_eq!(cached.made("mine", "AC"), "checker");
    let folder = cached.0.path(FOLDER);
    assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    assert_eq!(cached.made("mine", "AC"), "");
    assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);
}

#[test]
#[ignore = "builds a checker many times"]
fn an_edit_is_seen_though_the_size_and_the_time_stay_and_so_are_other_flags_and_compilers() {
    let Some(cached) = Cached::with_a_checker() else { return };
    cached.made("mine", "AC");
    for (file, old, new) in [(HEADER, "4", "5"), (CHECKER, "!= WANTED", "!= 555555")] {
        let (path, text) = (cached.0.path(file), cached.0.read(file));
        let time = fs::metadata(&path).unwrap().modified().unwrap();
        for (text, verdict) in [(text.replace(old, new), "WA"), (text, "AC")] {
            set_time(&cached.0.write(file, text), time);
            assert_eq!(cached.made("mine", verdict), "checker");
        }
    }
    assert_eq!(cached.entries().len(), 1);
    for (compiler, verdict) in [("cc -DWANTED=5", "WA"), ("cc", "AC"), ("cc -fwrapv", "AC")] {
        assert_eq!(cached.made_by(cached.command("mine").env("CC", compiler), verdict), "checker");
    }
    for version in ["1", "2"] {
        let tells = format!("case \"$*\" in *--version) echo {version}; exit; esac");
        cached.0.program("other", &format!("{tells}\nexec cc \"$@\""));
        assert_eq!(cached.made_by(cached.command("mine").env("CC", "./other"), "AC"), "checker");
    }
}

#[test]
#[ignore = "builds a checker three times"]
fn a_checker_that_is_saved_during_its_build_is_not_kept_under_its_old_text() {
    let Some(cached) = Cached::with_a_checker() else { return };
    let saves =
        format!("case \"$*\" in *' -o '*/checker/*) echo '#define WANTED 5' >{HEADER}; esac");
    cached.0.program("saving/cc", &format!("{saves}\nPATH=${{PATH#*:}} exec cc \"$@\""));
    cached.made_by(cached.command("mine").env("PATH", cached.0.path_with("saving")), "WA");
    cached.0.write(HEADER, WANTS_4);
    cached.made("mine", "AC");
}

#[test]
#[ignore = "builds three helpers"]
fn a_stress_run_builds_only_the_solution_again() {
    let Some(cached) = Cached::with_a_checker() else { return };
    fs::remove_file(cached.0.path("problems/nine_grid/generator.rs")).unwrap();
    let prints = |n| format!("#include <stdio.h>\nint main(void) {{ getchar(); puts(\"{n}\"); }}");
    cached.0.write("problems/nine_grid/random_input.c", prints(1));
    cached.0.write("problems/nine_grid/reference.c", prints(3));
    cached.0.write("a.c", prints(4));
    cached.0.spy_on("cc", "case \"$*\" in *ONLINE*' -o '*) echo built >>\"${0%/*}/log\"; esac");
    for builds in ["built built built built", "built"] {
        let mut command = cached.command("a.c");
        assert_eq!(cached.made_by(command.args(["--stress", "1"]), "none"), builds);
    }
}

#[test]
#[ignore = "precompiles six headers"]
fn an_entry_that_is_cut_short_or_has_zeros_inside_is_made_again() {
    let (Some(checked), Some(with_header)) = (Cached::with_a_checker(), Cached::with_a_header())
    else {
        return;
    };
    for (cached, file, made) in [(checked, "mine", "checker"), (with_header, "a.cpp", "header")] {
        cached.made(file, "AC");
        for keeps in [|_| 0, |bytes| bytes / 2, |bytes| bytes - 1] {
            cut_short(&cached.entries()[0], keeps);
            assert_eq!(cached.made(file, "AC"), made);
        }
        cached.damage();
        assert_eq!((cached.made(file, "AC"), cached.entries().len()), (made.into(), 1));
    }
}

#[test]
#[ignore = "builds a checker"]
fn nothing_is_kept_if_its_checksum_cannot_be_taken() {
    let Some(cached) = Cached::with_a_checker() else { return };
    cached.0.spy_on("cksum", "exit 1");
    assert_eq!((cached.made("mine", "AC"), cached.entries().len()), ("checker".into(), 0));
}

#[test]
#[ignore = "builds a checker twice"]
fn an_entry_with_no_checksum_in_its_name_is_not_used_and_is_removed_in_time() {
    let Some(cached) = Cached::with_a_checker() else { return };
    cached.made("mine", "AC");
    let entry = cached.entries().remove(0);
    let unsummed = entry.with_extension("").with_extension("entry");
    fs::rename(&entry, &unsummed).unwrap();
    set_time(&unsummed, SystemTime::now() - Duration::from_secs(32 * 24 * 3600));
    assert_eq!((cached.made("mine", "AC"), unsummed.exists()), ("checker".into(), false));
}

#[test]
#[ignore = "precompiles the header twice"]
fn a_run_precompiles_one_header_at_most_and_only_a_terminal_is_told() {
    let Some(cached) = Cached::with_a_header().filter(|_| has_tool_for("py")) else { return };
    let on_a_terminal = || {
        let ran = run(&mut cached.prepared(cached.0.on_a_terminal(&["nine_grid", "a.cpp"])), "");
        ran.shows(0, &["1 passed"]);
        ran.out.matches("precompiling the headers").count()
    };
    assert_eq!(on_a_terminal(), 1);
    assert_eq!(cached.made("a.cpp", "AC"), "header"); // That is for the trial with C++11.
    assert_eq!((on_a_terminal(), cached.entries().len()), (0, 2));

    // GCC does read them: -H marks a precompiled header that it uses with a !.
    let lists =
        "PATH=${PATH#*:} g++ -H -fsyntax-only \"$@\" 2>&1 | grep -c '^! ' >>\"${0%/*}/log\"";
    cached.0.spy_on("g++", &format!("case \"$*\" in *a.cpp*) {lists}; esac"));
    // The same opening may be written in any way, and anything may follow it.
    let opening =
        "\u{FEFF}/* a\r\n*/ # include<cstdio> // b\r\n\r\n#include <set> /**/\r\n#define A";
    cached.0.write("a.cpp", PRINTS_3.replace("#include <cstdio>\n#include <set>", opening));
    assert_eq!((cached.made("a.cpp", "AC"), cached.entries().len()), ("1 1".into(), 2));
}

#[test]
#[ignore = "builds C++ many times"]
fn no_header_is_precompiled_for_debug_for_clang_or_for_a_file_with_no_opening() {
    let Some(cached) = Cached::with_a_header() else { return };
    cached.made_by(cached.command("a.cpp").arg("--debug"), "AC");
    if can_check("clang", &["clang++", "--version"]) {
        cached.made_by(cached.command("a.cpp").env("CXX", "clang++"), "AC");
    }
    for start in ["#define A\n", "#pragma GCC optimize(2)\n"] {
        cached.0.write("a.cpp", format!("{start}{PRINTS_3}"));
        cached.made("a.cpp", "AC");
    }
    assert!(cached.entries().is_empty());
}

#[test]
#[ignore = "precompiles three headers"]
fn an_edit_to_a_header_of_the_opening_is_seen() {
    let Some(cached) = Cached::with_a_header() else { return };
    cached.0.write("a.cpp", "#include <bits/stdc++.h>\nint main() { printf(\"%d\", N); }");
    // A guard keeps the source's own #include from hiding a stale entry.
    let start = "#ifndef GUARD\n#define GUARD\n#include <cstdio>";
    for (line, verdict) in [("", "CE"), ("const int N = 3;", "AC"), ("const int N = 4;", "WA")] {
        cached.0.write("own/bits/stdc++.h", format!("{start}\n{line}\n#endif"));
        let mut command = cached.command("a.cpp");
        command.env("CPLUS_INCLUDE_PATH", cached.0.path("own"));
        assert_eq!(cached.made_by(&mut command, verdict), "header");
        assert_eq!(cached.entries().len(), 1);
    }
}

#[test]
#[ignore = "precompiles two headers"]
fn a_header_that_is_saved_while_it_is_precompiled_is_not_kept_under_its_old_text() {
    let Some(cached) = Cached::with_a_header() else { return };
    let header = |number| format!("#ifndef N\n#define N \"{number}\"\n#endif\n");
    cached.0.write("a.cpp", "#include <cstdio>\n#include <n.h>\nint main() { puts(N); }");
    cached.0.write("n.h", header(3));
    cached.0.write("saved.h", header(4));
    cached.0.spy_on("g++", "case \"$*\" in *c++-header*) mv saved.h n.h; esac");
    cached.made_by(cached.command("a.cpp").env("CXX", "g++ -I."), "WA");
    cached.0.write("n.h", header(3));
    cached.made_by(cached.command("a.cpp").env("CXX", "g++ -I."), "AC");
}

#[test]
#[ignore = "precompiles a header"]
fn an_entry_that_gcc_does_not_take_changes_nothing() {
    let Some(cached) = Cached::with_a_header() else { return };
    // GCC takes a precompiled header only as the first that it reads.
    cached.0.write("first.h", "int defined_once;");
    let mut command = cached.command("a.cpp");
    run(command.env("CXX", "g++ -include first.h"), "").gives_without_a_hint(&["AC"]);
    assert_eq!(cached.entries().len(), 1);
}

#[test]
#[ignore = "precompiles a header"]
fn a_cache_that_is_deleted_just_before_the_build_changes_nothing() {
    let Some(cached) = Cached::with_a_header() else { return };
    cached.made("a.cpp", "AC");
    cached.0.spy_on("g++", "case \"$*\" in *-include*) rm -rf cache; esac");
    run(&mut cached.command("a.cpp"), "").gives_without_a_hint(&["AC"]);
    assert!(!cached.0.path("cache").exists());
}

#[test]
#[ignore = "builds C++ many times"]
fn without_a_usable_cache_a_run_is_silent_and_spends_nothing_on_a_header() {
    let Some(cached) = Cached::with_a_header() else { return };
    let lost = cached.0.path("lost");
    for (home, parent) in
        [(&*lost, "".into()), ("".as_ref(), "cache".into()), (&lost, cached.0.path("a.cpp"))]
    {
        let mut command = cached.command("a.cpp");
        assert_eq!(
            cached.made_by(command.env("HOME", home).env("XDG_CACHE_HOME", parent), "AC"),
            ""
        );
    }
    assert!(!lost.exists() && !cached.0.path("cache").exists());
    if can_check("a full or read-only cache", &["unshare", "-rm", "true"]) {
        fs::create_dir(cached.0.path("cache")).unwrap();
        for options in ["size=60m", "ro"] {
            let mount = format!("mount -t tmpfs -o {options} none cache && \"$@\"");
            let wrapper = ["unshare", "-rm", "sh", "-c", &mount, "sh"];
            let command = cached.0.command_under(&wrapper, &["nine_grid", "a.cpp"]);
            assert_eq!(cached.made_by(&mut cached.prepared(command), "AC"), "");
        }
    }
}

#[test]
#[ignore = "builds C++ many times"]
fn a_header_that_could_not_be_made_is_not_tried_again_for_an_hour() {
    let Some(cached) = Cached::with_a_header() else { return };
    // No file may be larger than half a megabyte, as under a quota. A failure needs no C++11.
    cached.0.write("a.cpp", PRINTS_3.replace('3', "4"));
    let limits = "echo header >>\"${0%/*}/log\"; ulimit -f 999";
    cached.0.spy_on("g++", &format!("case \"$*\" in *c++-header*) {limits}; esac"));
    assert_eq!([(); 2].map(|()| cached.made("a.cpp", "WA")), ["header", ""]);
    assert!(cached.entries().is_empty());
    for lock in fs::read_dir(cached.0.path(FOLDER)).unwrap() {
        set_time(&lock.unwrap().path(), SystemTime::now() - Duration::from_secs(2 * 3600));
    }
    assert_eq!(cached.made("a.cpp", "WA"), "header");
}

#[test]
#[ignore = "precompiles the header twice"]
fn three_runs_at_once_with_an_empty_cache_all_pass_and_leave_it_usable() {
    let Some(cached) = Cached::with_a_header() else { return };
    cached.0.write(CHECKER, CHECKS);
    cached.0.write(HEADER, WANTS_4);
    let runs: [Ran; 3] = [(); 3].map(|()| start(&mut cached.command("a.cpp"))).map(finish);
    runs.iter().for_each(|ran| ran.gives_without_a_hint(&["AC"]));
    cached.made("a.cpp", "AC");
    assert_eq!((cached.made("a.cpp", "AC"), cached.entries().len()), (String::new(), 3));
}

#[test]
#[ignore = "precompiles the header"]
fn ctrl_c_while_a_header_is_made_leaves_nothing_and_the_next_run_makes_it() {
    let Some(cached) = Cached::with_a_header() else { return };
    // A compiler that is interrupted may leave its output, so this one does.
    let interrupts = "for last; do :; done; seq 999999 >\"$last\"; kill -INT 0";
    cached.0.program(
        "stopping/g++",
        &format!(
            "case \"$*\" in *c++-header*) {interrupts}; esac\nPATH=${{PATH#*:}} exec g++ \"$@\""
        ),
    );
    // A test that runs in the background would pass on that it ignores the signal.
    let heeds = "import os, signal, sys\nsignal.signal(signal.SIGINT, signal.SIG_DFL)\n\
                 os.execvp(sys.argv[1], sys.argv[1:])";
    if has_tool_for("py") {
        let command = cached.0.command_under(&["python3", "-c", heeds], &["nine_grid", "a.cpp"]);
        let mut command = cached.prepared(command);
        let ran = run(command.env("PATH", cached.0.path_with("stopping")).process_group(0), "");
        assert_eq!(
            (ran.code, fs::read_dir(cached.0.path(FOLDER)).unwrap().count()),
            (Some(130), 0)
        );
        assert_eq!(cached.made("a.cpp", "AC"), "header");
    }
}

#[test]
#[ignore = "writes 450 MB"]
fn a_new_entry_pushes_out_those_unused_for_30_days_and_then_the_oldest_beyond_450_mb() {
    let Some(cached) = Cached::with_a_checker() else { return };
    let [stale, recent] =
        [("stale", 32), ("recent", 29)].map(|(n, days)| cached.add_entry(n, 1, days * 24));
    let not_an_entry = cached.0.write(&format!("{FOLDER}/notes.txt"), "");
    set_time(&not_an_entry, SystemTime::UNIX_EPOCH);
    cached.made("mine", "AC");
    assert_eq!([stale.exists(), recent.exists()], [false, true]);
    let [older, newer] =
        [("older", 2), ("newer", 1)].map(|(n, hours)| cached.add_entry(n, 225, hours));
    cached.0.write(HEADER, WANTS_4.replace('4', "5"));
    cached.made("mine", "WA");
    assert_eq!([recent.exists(), older.exists(), newer.exists()], [false, false, true]);
    assert_eq!((cached.made("mine", "WA"), not_an_entry.exists()), (String::new(), true));
}

#[test]
#[ignore = "writes 450 MB"]
fn an_entry_that_the_run_has_used_is_not_pushed_out_for_another() {
    let Some(cached) = Cached::with_a_checker() else { return };
    cached.made("mine", "AC");
    set_time(&cached.add_entry("newest", 450, 0), SystemTime::now() + Duration::from_secs(3600));
    let before = cached.entries();
    fs::remove_file(cached.0.path("problems/nine_grid/generator.rs")).unwrap();
    cached.0.write("problems/nine_grid/random_input.c", "int main(void) { return 1; }");
    run(cached.command("mine").args(["--stress", "1"]), "").stopped(&["random_input.c failed"]);
    assert_eq!(cached.entries(), before);
}
