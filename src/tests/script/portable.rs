//! The script keeps to what bash 3.2 and macOS have, and to a size that can be read.

use crate::support::{files, in_project, read};

fn parts() -> Vec<String> {
    let sourced = files(&in_project("src/judge"), ".sh");
    sourced.iter().map(read).chain([read("run_tests.sh")]).collect()
}

#[test]
fn the_script_uses_nothing_that_bash_3_2_or_macos_lacks() {
    let script = parts().concat();
    let code = Vec::from_iter(script.lines().filter(|line| !line.starts_with('#'))).join("\n");
    let lacking =
        "set -e~set -u~declare -~local -A~mapfile~readarray~,,}~^^}~[-1]~wait -n~local -n~\
                   [[ -v~BASHPID~<(~$(case~timeout ~setsid~%N~EPOCH~readlink -f~sed -i~$(stat ~\
                   ulimit -v~ulimit -d~|&~;&~@Q}~:-1}~{fd}~read -N~read -t~printf -v~)T~globstar~\
                   $(mktemp -d)~&>>";
    for feature in lacking.split('~') {
        assert!(!code.contains(feature), "{feature}");
    }
}

#[test]
fn no_part_is_over_150_lines_or_100_columns() {
    for part in parts() {
        assert!(part.lines().count() <= 150, "{}", part.lines().next().unwrap());
        part.lines().for_each(|line| assert!(line.chars().count() <= 100, "{line}"));
    }
}
