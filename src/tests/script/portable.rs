//! The script keeps to what bash 3.2 and macOS have.

use super::structure::{parts, without_comments};

#[test]
fn the_script_uses_nothing_that_bash_3_2_or_macos_lacks() {
    let code = without_comments(&parts().concat());
    #[rustfmt::skip]
    let lacking = [
        // These work otherwise in bash 3.2.
        "set -e", "set -u", "$(case ", "<(",
        // It has none of these.
        "declare -A", "declare -g", "declare -n", "local -A", "local -n", "local -l", "local -u",
        "mapfile", "readarray", "wait -n", "read -N", "read -t 0.", "globstar", "[[ -v", "BASHPID",
        "EPOCH", ",,}", "^^}", "[-1]", ":-1}", "@Q}", "{fd}", ")T", "|&", ";&", "&>>",
        // macOS lacks these tools, or they differ there.
        "timeout ", "setsid", "%N", "readlink -f", "sed -i", "$(stat ", "$(mktemp -d)",
        "ulimit -v", "ulimit -d",
    ];
    for feature in lacking {
        assert!(!code.contains(feature), "{feature}");
    }
}
