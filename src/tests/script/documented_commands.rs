//! The commands in the documents print what the documents show.

use super::sandbox::{python, Sandbox, NO_HURRY};
use crate::docs::{blocks, pages};
use crate::support::{edited, has_tool_for, read, run, STUDY};

/// A line's words, less the times and memory of a verdict, of `--run` or of a row of `compare`.
fn fixed_part(line: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(line.split_whitespace());
    match words[..] {
        ["AC" | "WA", ..] => words.truncate(words.iter().position(|&w| w == "ms").unwrap() - 1),
        ["note:", "CPU", ..] => words.retain(|word| !word.starts_with(char::is_numeric)),
        [.., _, ratio] if ratio.ends_with('x') => words.truncate(words.len() - 2),
        _ => {}
    }
    words
}

#[test]
fn every_quick_shown_command_prints_what_is_shown() {
    check_commands(|block| !is_slow(block));
}

#[test]
#[ignore = "runs benchmarks and stress runs"]
fn every_shown_benchmark_and_stress_run_prints_what_is_shown() {
    check_commands(is_slow);
}

fn is_slow(block: &str) -> bool {
    block.contains(" compare ") || block.contains(" --stress ")
}

/// Writes each file that the page shows in full: a fenced block after "`PATH`:".
fn write_shown_files(page: &str, sandbox: &Sandbox) {
    let text = read(page);
    for prose_and_block in Vec::from_iter(text.split("```")).chunks_exact(2) {
        let lead = prose_and_block[0].trim_end().trim_end_matches([':', '：']);
        if let Some((_, path)) = lead.strip_suffix('`').and_then(|lead| lead.rsplit_once('`')) {
            sandbox.write(path, prose_and_block[1].split_once('\n').unwrap().1);
        }
    }
}

fn check_commands(chosen: fn(&str) -> bool) {
    let [_, seconds] = NO_HURRY;
    let with_commands = pages().into_iter().filter(|page| read(page).contains("```console"));
    let shown = with_commands
        .flat_map(|page| blocks(&[page], "console").into_iter().map(move |block| (page, block)));
    for (page, block) in shown.filter(|(_, block)| chosen(block)) {
        // The commands come first, and then all that they print.
        let commands = Vec::from_iter(block.lines().map_while(|line| line.strip_prefix("$ ")));
        let shown = block.splitn(commands.len() + 1, '\n').last().unwrap();
        // `--run` has no time limit, and its own words go to standard error.
        let added = if block.contains(" --run") { "2>&1".into() } else { NO_HURRY.join(" ") };
        let command = commands
            .join("\n")
            .replace("cargo run --release --", "\"$STUDY\"")
            .replace("./run_tests.sh", &format!("./run_tests.sh {added}"));
        if ["py", "cpp"].iter().any(|end| block.contains(&format!(".{end}")) && !has_tool_for(end))
        {
            continue;
        }
        let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
        // The first report that a reader meets is of this file.
        let prints_a_word = ("printf(\"%d", "printf(\"steps: %d");
        sandbox.write("mine.cpp", edited("problems/nine_grid/textbook.cpp", &[prints_a_word]));
        write_shown_files(page, &sandbox);
        let mut bash = sandbox.tool("bash");
        if page.contains(".zh.") {
            bash.env("LANG", "zh_CN.UTF-8");
        }
        let ran = run(bash.args(["-c", &command]).env("STUDY", STUDY).env("PYTHON", python()), "");
        let usual = if block.contains(".py") { "limits: 3 s" } else { "limits: 1 s" };
        let printed = ran.out.replace(&format!("limits: {seconds} s"), usual);
        // A method that was added to `compare` need not be in its tables.
        let is_shown = |line: &&str| shown.contains(line.split("  ").next().unwrap());
        let is_table = command.contains(" compare ");
        let printed = Vec::from_iter(printed.lines().filter(|line| !is_table || is_shown(line)));
        assert_eq!(printed.len(), shown.lines().count(), "{ran:#?}");
        for (printed, shown) in printed.into_iter().zip(shown.lines()) {
            // Who gives up, and where, depends on the machine.
            if !printed.contains("gave up") && !shown.contains("gave up") {
                assert_eq!(fixed_part(printed), fixed_part(shown), "{command}");
            }
        }
    }
}

#[test]
#[ignore = "judges twelve files"]
fn the_shown_loop_judges_a_classs_folder() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write("inputs/sum/sample_1.in", "12345678.\n");
    sandbox.write("inputs/sum/sample_1.out", "3\n");
    sandbox.program("class/one a", "echo 3");
    sandbox.program("class/two", "read -r start; echo 4");
    sandbox.program("class/warned", "read -r start; echo $((${#start} - 6))");
    sandbox.program("class/gbk", r"read -r start; printf '\276\305\271\254: 3'");
    sandbox.write("class/error.rs", "fn main() { (misspelt); }");
    sandbox.write("class/b.cpp.txt", "int main() {}");
    sandbox.write("inputs/sum/notes.md", "");
    for page in ["problems/own_problems.md", "problems/own_problems.zh.md"].map(read) {
        let commands = &page[page.find("for f in ").unwrap()..page.find("\ndone").unwrap() + 5];
        let ran =
            run(sandbox.tool("bash").args(["-c", &commands.replacen("nine_grid", "sum", 1)]), "");
        ran.shows(0, &["one a: 1 passed, 0 failed\n", "two: 0 passed, 1 failed\nWA   sample_1 "]);
        ran.shows(
            0,
            &[
                "error.rs: 0 passed, 1 failed\nCE ",
                "error.rs\nerror[E0425]: cannot find value `misspelt`",
            ],
        );
        ran.shows(0, &["b.cpp.txt: error: cannot run ", "its name ends in .txt\n"]);
        ran.shows(0, &["warned: 1 passed, 0 failed\nhint: "]);
        ran.shows(
            0,
            &[
                "gbk: 0 passed, 1 failed\nWA   sample_1 ",
                "\nhint: on the case sample_1 the answer is there",
            ],
        );
        assert_eq!((ran.out.lines().count(), &*ran.err), (12, ""));
    }
}

#[test]
fn the_chinese_manual_has_every_option_and_verdict_and_no_page_invents_an_option() {
    let (help, manual) = (Sandbox::new(&[]).run(&["--help"]).out, read("problems/manual.zh.md"));
    let options = |text: &str| {
        let words = text.split([' ', '`', '\n']).filter(|word| word.starts_with("--"));
        Vec::from_iter(words.map(String::from))
    };
    let verdicts = help.split_once("Verdicts:").unwrap().1.split_once("Exit").unwrap().0;
    let verdicts = verdicts.split([' ', ',']).filter(|w| w.len() > 1 && *w == w.to_uppercase());
    for word in options(&help).into_iter().chain(verdicts.map(String::from)) {
        assert!(manual.contains(&format!("| `{word}")), "{word}");
    }
    let text = String::from_iter(pages().into_iter().map(read));
    for command in text.split("./run_tests.sh").skip(1) {
        for option in options(command.split(['`', ')', '\n']).next().unwrap()) {
            assert!(option == "--help" || options(&help).contains(&option), "{option}");
        }
    }
}
