//! The script keeps to what bash 3.2 and macOS have.

use super::structure::{parts, without_comments};

#[test]
fn the_script_uses_nothing_that_bash_3_2_or_macos_lacks() {
    let code = without_comments(&parts().concat());
    let lacking = "set -e~set -u~declare -~local -~typeset~mapfile~readarray~,,}~^^}~[-1]~wait -n~\
                   [[ -v~BASHPID~<(~$(case~timeout ~setsid~%N~EPOCH~readlink -f~sed -i~$(stat ~\
                   ulimit -v~ulimit -d~|&~;&~@Q}~:-1}~{fd}~read -N~read -t~)T~globstar~\
                   $(mktemp -d)~&>>";
    for feature in lacking.split('~') {
        assert!(!code.contains(feature), "{feature}");
    }
}
