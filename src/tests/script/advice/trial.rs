//! A trial of a hint, and the calls of the script that it is made of.

use crate::script::sandbox::{around, in_gbk, python, Sandbox};
use crate::support::{has_gcc, has_tool_for, run, Ran};

pub struct Trial {
    pub name: &'static str,
    /// The name of its record in `hints.txt`.
    pub hint: &'static str,
    /// A call that gets the hint.
    pub shown: Call,
    /// A call that is much like it, and must not.
    pub near_miss: Call,
}

/// One start of the script, in a workspace that has the grid's first sample.
#[derive(Default)]
pub struct Call {
    words: Vec<&'static str>,
    /// The text of the file that the second word names.
    source: Option<Vec<u8>>,
    is_script: bool,
    /// Files of the workspace to replace, and their new text.
    changes: Vec<(&'static str, Vec<u8>)>,
    has_every_format: bool,
    hides_compilers: bool,
    needs_gcc: bool,
    /// The first verdict, "none" or "error".
    pub verdict: &'static str,
    /// What the hint must hold of this call's own details.
    pub detail: &'static str,
}

/// A call that stops with an error.
pub fn refused(words: &[&'static str]) -> Call {
    Call { words: words.to_vec(), verdict: "error", ..Call::default() }
}

/// Judges a whole source file.
pub fn file(verdict: &'static str, name: &'static str, source: &str) -> Call {
    Call { source: Some(source.into()), verdict, ..refused(&["nine_grid", name]) }
}

/// Judges a program that reads some input and then runs `statements`.
pub fn body(verdict: &'static str, name: &'static str, statements: &str) -> Call {
    file(verdict, name, &around(name, statements))
}

/// Judges an executable shell script.
pub fn script(verdict: &'static str, commands: &str) -> Call {
    Call { is_script: true, ..file(verdict, "mine", commands) }
}

impl Call {
    pub fn with(mut self, options: &[&'static str]) -> Call {
        self.words.extend(options);
        self
    }

    pub fn on(mut self, problem: &'static str) -> Call {
        self.words[0] = problem;
        self
    }

    pub fn without_its_file(mut self) -> Call {
        self.words.remove(1);
        Call { source: None, ..self }
    }

    pub fn changing(mut self, path: &'static str, text: impl Into<Vec<u8>>) -> Call {
        self.changes.push((path, text.into()));
        self
    }

    pub fn ending_in_gbk(self, comment_mark: &str) -> Call {
        let source = String::from_utf8(self.source.unwrap()).unwrap();
        Call { source: Some(in_gbk(&(source + comment_mark), "\n")), ..self }
    }

    pub fn with_every_format(self) -> Call {
        Call { has_every_format: true, ..self }
    }

    pub fn for_luogu(self) -> Call {
        self.with_every_format().with(&["--judge", "luogu"])
    }

    pub fn without_compilers(self) -> Call {
        Call { hides_compilers: true, ..self }
    }

    pub fn only_with_gcc(self) -> Call {
        Call { needs_gcc: true, ..self }
    }

    pub fn naming(self, detail: &'static str) -> Call {
        Call { detail, ..self }
    }

    fn file_name(&self) -> &str {
        self.words.get(1).unwrap_or(&"")
    }

    pub fn builds_a_source(&self) -> bool {
        self.source.is_some() && !self.is_script && !self.hides_compilers
    }

    /// Makes the call with the variables of `locale`, unless its tools are missing here.
    pub fn make(&self, locale: &[(&str, &str)]) -> Option<Ran> {
        let sandbox = if self.has_every_format {
            Sandbox::with_samples()
        } else {
            Sandbox::new(&["sample_1"])
        };
        let mut command = sandbox.command(&self.words);
        command.envs(locale.iter().copied());
        if self.hides_compilers {
            command.env("PATH", sandbox.bare_path());
        } else if !has_tool_for(self.file_name()) || self.needs_gcc && !has_gcc() {
            return None;
        } else {
            command.env("PYTHON", python());
        }
        if self.needs_gcc {
            command.env("CC", "gcc").env("CXX", "g++");
        }
        match &self.source {
            Some(text) if self.is_script => sandbox.program("mine", &String::from_utf8_lossy(text)),
            Some(text) => drop(sandbox.write(self.file_name(), text)),
            None => {}
        }
        for (path, text) in &self.changes {
            sandbox.write(path, text);
        }
        Some(run(&mut command, ""))
    }
}
