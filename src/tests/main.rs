//! What `cargo test` runs. `problems/checks.md` lists what each file proves.

#[allow(dead_code)]
#[path = "../study/main.rs"]
mod study;

#[path = "../random.rs"]
mod random;

mod oracle;
#[cfg_attr(not(unix), allow(dead_code))] // Some of it serves only the script's tests.
mod support;

mod cases;
mod costs;
mod docs;
mod paste;
mod reader;
#[cfg(unix)]
mod script;
mod search;
mod studying;
mod textbook;
