//! A problem's tables work as people save them, or are refused by name.

use crate::cases::listed_cases;
use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::run;

#[test]
fn a_time_limit_is_read_as_statements_write_it_or_is_refused() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    let judge = |text: &[u8]| {
        sandbox.write("problems/nine_grid/time_limit.txt", text);
        run(sandbox.tool("bash").arg("run_tests.sh").args(MINE), "")
    };
    for text in [
        "\u{FEFF}2.5\r\n",
        "\u{FEFF} 2.5",
        "# seconds\r\r2.5\r",
        "2.5 s",
        "2.5\tseconds",
        "2.5 秒",
        "2.5 # not 2500 ms",
        "2.5s",
        "2.5Sec",
        "2.5 Second#s",
        "2.5秒",
        "2500ms",
        "2500 MS # the statement's",
        "02500 毫秒",
    ] {
        judge(text.as_bytes()).shows(0, &["(limits: 2.5 s"]);
    }
    for in_gbk in [&b"2.5 \xC3\xEB"[..], b"2500\xBA\xC1\xC3\xEB"] {
        judge(in_gbk).shows(0, &["(limits: 2.5 s"]);
    }
    for text in
        ["1000 mseconds", "1000 [ms]", "1 000", "1,5", "2 min", "2 is enough", "0ms", "0.5 ms", "s"]
    {
        judge(text.as_bytes()).refused(&["time_limit.txt", "1500 ms", &format!("'{text}'")]);
    }
    judge(b"99.5").shows(0, &["(limits: 99.5 s"]);
    judge(b"1000 s").shows(0, &["(limits: 1000 s"]);
    for number in ["100", "1000", "20000"] {
        let offer = format!("write {number} ms or {number} s");
        judge(format!("{number} # as stated").as_bytes()).refused(&["time_limit.txt", &offer]);
    }
    judge(b"1000\nms").refused(&["time_limit.txt", "'1000 ms'"]);
    judge(b"\xFF\xFE2\0").refused(&["time_limit.txt is saved as UTF-16"]);
}

#[test]
#[ignore = "builds the reference twice"]
fn a_judges_row_that_cannot_make_a_reference_is_refused() {
    let sandbox = Sandbox::with_samples();
    let line = "const FIXED_GOAL: Option<&str> = Some(\"123804765\");";
    let judge = |row: &str, file: &[&str]| {
        sandbox.write("problems/nine_grid/judges.tsv", row);
        sandbox.run(&[&["nine_grid", "--judge", "luogu"], file].concat())
    };
    judge(&format!("\u{FEFF}luogu   {line} \r\n"), &[]).shows(0, PASSED);
    for row in [
        format!("luogu\t\"{}\"", line.replace('"', "\"\"")),
        format!("luogu\t{}", line.replace("GOAL", "GAOL")),
        format!("luogu\t{}", line.replace("Some", "Som")),
    ] {
        judge(&row, &[]).refused(&["judges.tsv", "row"]);
    }
    // The user's own file needs no reference.
    sandbox.program("mine", "echo 4");
    judge("luogu", &["mine"]).shows(0, PASSED);
}

#[test]
fn a_case_keeps_its_place_and_its_text_however_its_row_names_it() {
    let sandbox = Sandbox::new(&[]);
    for case in ["a", "mine", "my", "my case", "z b"] {
        sandbox.write(&format!("inputs/nine_grid/{case}.txt"), "");
        sandbox.write(&format!("expected/nine_grid/{case}.txt"), "3");
    }
    sandbox.write("inputs/nine_grid/a.txt:Zone.Identifier", "[ZoneTransfer]");
    let table = "my case\tfirst\r\nmine.txt\tsecond\r\nz b   third one\r\nmine\tagain\r\nlost\r\n";
    sandbox.write("problems/nine_grid/cases.tsv", table);
    sandbox.program("mine", "true");
    let ran = sandbox.run(MINE);
    ran.shows(1, &["catches   first\n", "catches   second\n", "catches   third one\n"]);
    assert_eq!((ran.cases(), &*ran.err), (vec!["my case", "mine", "z b", "a", "my"], ""));
}

#[test]
#[ignore = "builds a locale"]
fn no_row_is_lost_under_gbk() {
    let sandbox = Sandbox::new(&[]);
    if !sandbox.can_speak_chinese("GBK") {
        return;
    }
    sandbox.add_cases("nine_grid");
    sandbox.program("mine", "cat >/dev/null; kill -SEGV $$");
    let mut command = sandbox.command(MINE);
    let ran = run(command.env("LOCPATH", sandbox.path("")).env("LC_ALL", "zh_CN.GBK"), "");
    ran.shows(1, &["hint: 程序崩溃了", "catches   走了一步"]);
    assert_eq!(ran.cases(), listed_cases("nine_grid"));
    assert_eq!(ran.err, "");
}
