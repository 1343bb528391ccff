//! `--stress`: generators, the reference, and saving a case.

mod batches;
mod reference;
mod saving;
mod seeds;
mod third_problem;
