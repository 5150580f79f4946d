//! Tests of the real program, as people and scripts use it.

mod engine;
mod line_mode;
#[cfg(unix)]
mod pictures;
mod saves;
#[cfg(unix)]
mod screen;
#[path = "../support/mod.rs"]
mod support;
mod tools;
