//! From a source file to a command, in each language.

mod debugging;
mod dialects;
mod environment;
mod languages;
