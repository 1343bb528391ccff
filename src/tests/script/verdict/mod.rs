//! What is a right output, the verdict, and the report.

mod checker;
mod checker_trust;
mod differences;
mod excerpts;
mod floods;
mod one_run;
mod tolerance;
mod verdicts;
mod warnings;
