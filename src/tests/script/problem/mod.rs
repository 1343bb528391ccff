//! A problem's files, and which of them are cases.

mod case_files;
mod judges;
mod pairs;
mod shipped_cases;
mod tables;
