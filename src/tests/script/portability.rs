//! The script keeps to what bash 3.2 and macOS have.

use super::layers::{parts, without_comments};
use crate::support::run;
use std::process::Command;

/// A pattern for `grep -E` for each kind of thing to avoid, and some of its spellings.
#[rustfmt::skip]
const LACKING: &[(&str, &[&str])] = &[
    // These work otherwise in bash 3.2.
    (r"set -[a-z]*[eu]|set -o (errexit|nounset)", &["set -e", "set -xu", "set -o errexit"]),
    (r"\$\( *case ", &["$(case $a in", "$( case $a in"]),
    (r"[<>]\(", &["<(ls)", ">(cat)"]),
    (r"(declare|typeset|local|readonly) .*=\((.*[^$])?\{[^{}]*(,|\.\.)", &["local a=(x{1,2})", "readonly -a A=({1..3})"]),
    // It has none of these.
    (r"(declare|typeset|local|readonly)( -[a-z]+)* -[a-z]*[Aglnu]", &["declare -rA a", "local -r -n a", "declare -g a"]),
    (r"\$\{[^{}:#%/]+[,^]", &["${x^}", "${x,,}", "${a[@]^^}", "${x^[a-z]}"]),
    (r"[a-z_]\[ *-", &["${a[-1]}", "${a[-2]}", "a[-n]=1"]),
    (r"\$\{[^{}:]+:[^-+=?{}][^{}:]*: *-", &["${x:0:-1}", "${x:0:-2}", "${x:n: -n}"]),
    (r"@[A-Za-z]\}", &["${x@Q}", "${a[@]@U}"]),
    (r"(^| )\{[a-z_]+\}[<>]", &["exec {fd}<a", "exec {log}>a"]),
    (r"read( -[a-z]+)* -[a-z]*(N|t *[0-9]*\.)", &["read -N 1", "read -rN1", "read -r -t .5"]),
    (r"wait -[a-z]", &["wait -n", "wait -fp a"]),
    (r"(\[|test|&&|\|\||!) -v ", &["[[ -v a ]]", "[[ ! -v a ]]"]),
    (r"printf -v .?[a-z_]+\[|%-?[0-9]*\(.*\)T", &["printf -v 'a[0]' x", "printf '%(%F)T'"]),
    (r"\|&|;&|&>>", &["a |& b", "a ;;&", "a &>>b"]),
    (r"mapfile|readarray|coproc|globstar|lastpipe|BASHPID|EPOCH", &["mapfile a", "$EPOCHSECONDS"]),
    // macOS lacks these tools, or they differ there.
    (r"timeout |setsid|%[0-9]*N|readlink -[fem]|sed( -[a-zA-Z]+)* -[a-zA-Z]*i", &["sed -E -i", "date +%3N"]),
    (r"\$\(stat |\$\(mktemp( -d)?\)|ulimit( -[SH])? -[SH]?[vd]", &["$(mktemp -d)", "ulimit -Sv 9"]),
];

#[test]
fn the_script_uses_nothing_that_bash_3_2_or_macos_lacks() {
    let code = without_comments(&parts().concat());
    for (pattern, spellings) in LACKING {
        let grep = |text: &str| run(Command::new("grep").args(["-E", "-e", pattern]), text).out;
        assert_eq!(grep(&spellings.join("\n")).lines().count(), spellings.len(), "{pattern}");
        assert_eq!(grep(&code), "", "{pattern}");
    }
}
