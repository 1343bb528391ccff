//! From a source file to a command, in each language.

pub mod cache;
mod cache_reports;
mod debugging;
mod dialects;
mod environment;
mod languages;
mod openings;
