//! The ways that a command fails, and the exit code of each.

use std::io::{self, ErrorKind, Write};

pub enum Failure {
    WrongCall(String),
    Disagreement,
    Write(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::WrongCall(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Write(error)
    }
}

/// Reports a failure on `err`, and gives the exit code.
pub fn exit_code(result: Result<(), Failure>, err: &mut impl Write) -> u8 {
    let (code, message) = match result {
        Ok(()) => return 0,
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => return 0,
        Err(Failure::Write(error)) => (2, format!("cannot write the output: {error}")),
        Err(Failure::WrongCall(message)) => (2, message),
        Err(Failure::Disagreement) => (1, "the methods disagree".into()),
    };
    let _ = writeln!(err, "error: {message}");
    code
}
