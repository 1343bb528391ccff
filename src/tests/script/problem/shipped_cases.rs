//! The cases catch the mistakes that they are named for, and let the textbook solutions pass.

use crate::cases::{JUDGES, MISTAKES};
use crate::script::sandbox::Sandbox;
use crate::support::{has_tool_for, in_project, read, run};
use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fs;
use std::process::Command;

#[test]
#[ignore = "starts the judge twice for each mistake"]
fn each_mistake_is_rejected_by_the_case_named_for_it() {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_mistakes();
    for (mistake, case) in MISTAKES {
        sandbox.add_case("nine_grid", case);
        // Without the mistake, the same search passes.
        let searches = ["a_star", "ida_star", "both_ends", ""];
        let search = searches.into_iter().find(|search| mistake.starts_with(search)).unwrap();
        let mut command = sandbox.command(&["nine_grid", "wrong"]);
        run(command.env("MISTAKE", search), "").shows(0, &["1 passed, 0 failed"]);

        let too_slow = mistake == "linear_seen_list";
        if too_slow {
            command.args(["--time-limit", "1"]);
        }
        let verdict = format!("{} {case}", if too_slow { "TLE " } else { "WA  " });
        run(command.env("MISTAKE", mistake), "").shows(1, &[&verdict]);
        fs::remove_dir_all(sandbox.path("inputs")).unwrap();
    }
    // A slow search is still a right one.
    let mut slow = Command::new(sandbox.path("wrong"));
    let sample = read("inputs/nine_grid/sample_1.txt");
    run(slow.env("MISTAKE", "linear_seen_list"), &sample).printed("3\n");
}

#[test]
#[ignore = "starts the judge for each mistake in each format"]
fn each_judges_cases_reject_every_mistake_that_its_format_can_show() {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_mistakes();
    for (judge, ..) in JUDGES {
        let harmless: &[&str] = match judge {
            // Every goal is within 30 moves. With the goal's blank in the centre, counting the blank
            // adds at most 2 to IDA*'s bound, and a longer path needs 3 more.
            "luogu" => &["no_unreachable_branch", "depth_cap", "ida_star_counts_blank"],
            // The goal is the usual, even one, with its blank in a corner.
            "aoj" => &["no_unreachable_branch", "usual_goal", "even_goal", "illegal_move_stays"],
            _ => &["usual_goal", "even_goal", "illegal_move_stays"],
        };
        sandbox.add_cases(&format!("nine_grid/{judge}"));
        for (mistake, _) in MISTAKES {
            let mut command = sandbox.command(&["nine_grid", "wrong", "--judge", judge]);
            command.arg("--fail-fast").env("MISTAKE", mistake);
            let (code, verdict) = match mistake {
                "linear_seen_list" => (1, "TLE "),
                _ if harmless.contains(&mistake) => (0, " 0 failed"),
                _ => (1, "WA "),
            };
            if verdict == "TLE " {
                command.args(["--time-limit", "1"]);
            }
            println!("{judge}: {mistake}");
            run(&mut command, "").shows(code, &[verdict]);
        }
    }
}

/// How the moves that `wrong` finds compare with the case's answer, for each value of `MISTAKE`.
fn compared<const N: usize>(sandbox: &Sandbox, case: &str, values: [&str; N]) -> [Ordering; N] {
    let [input, answer] = ["inputs", "expected"].map(|side| read(format!("{side}/{case}")));
    let moves = |text: &str| text.trim().parse::<u32>().unwrap();
    values.map(|mistake| {
        let ran = run(Command::new(sandbox.path("wrong")).env("MISTAKE", mistake), &input);
        assert_eq!(ran.code, Some(0));
        moves(&ran.out).cmp(&moves(&answer))
    })
}

/// IDA*'s estimate knows of no wrap, and can prune every path that has one.
#[test]
fn the_case_for_a_wrapping_blank_shows_it_to_breadth_first_search_and_ida_star_in_every_format() {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_mistakes();
    for judge in JUDGES.map(|row| row.0).into_iter().chain([""]) {
        let case = format!("nine_grid/{judge}/no_wrap_between_rows.txt");
        let searches = ["", "ida_star", "blank_wraps", "ida_star_blank_wraps"];
        assert_eq!(compared(&sandbox, &case, searches), [Equal, Equal, Less, Less], "{case}");
    }
}

/// In each of these formats, the search gets the case right, and with the mistake its path is longer.
#[track_caller]
fn lengthens_the_path(judges: &[&str], case: &str, search: &str, mistake: &str) {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_mistakes();
    for judge in judges {
        let case = format!("nine_grid/{judge}/{case}.txt");
        assert_eq!(compared(&sandbox, &case, [search, mistake]), [Equal, Greater], "{case}");
    }
}

#[test]
fn each_judges_case_for_counting_the_blank_shows_that_to_a_star() {
    let all = JUDGES.map(|row| row.0);
    lengthens_the_path(&all, "manhattan_without_blank_1", "a_star", "a_star_counts_blank");
}

#[test]
#[ignore = "runs many deep searches"]
fn in_each_format_the_cases_for_other_searches_catch_the_mistakes_that_they_name() {
    let all = JUDGES.map(|row| row.0);
    lengthens_the_path(&all, "a_star_shortest_1", "a_star", "a_star_counts_misplaced");
    lengthens_the_path(&all, "both_ends_meet_1", "both_ends", "both_ends_one_side_tests");
    lengthens_the_path(&all, "hash_modulo_1", "", "hash_modulo");
    // With Luogu's goal, this mistake is harmless.
    lengthens_the_path(
        &["aoj", "acwing"],
        "ida_star_shortest",
        "ida_star",
        "ida_star_counts_blank",
    );
}

#[test]
#[ignore = "judges four full searches on every case"]
fn the_textbook_solutions_pass_every_case() {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_case("grasshopper_ring", "reversed");
    for (name, count) in [("grasshopper_ring", 1), ("nine_grid", sandbox.add_cases("nine_grid"))] {
        for file in ["textbook.rs", "textbook.cpp"].into_iter().filter(|file| has_tool_for(file)) {
            let path = in_project(format!("problems/{name}/{file}"));
            let ran = sandbox.run(&[name, path.to_str().unwrap()]);
            ran.shows(0, &[&format!("\n{count} passed, 0 failed")]);
        }
    }
}
