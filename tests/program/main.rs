//! Tests of the real program, as people and scripts use it.

mod coach;
mod endless;
mod engine;
#[cfg(all(unix, feature = "host"))]
mod host;
mod library;
mod line_mode;
#[cfg(unix)]
mod line_terminal;
mod ogi;
mod ogi_studies;
mod old_maid;
#[cfg(unix)]
mod pictures;
mod poker_tools;
mod saves;
#[cfg(unix)]
mod screen;
mod screen_reader;
mod solver;
mod storage;
#[cfg_attr(windows, allow(dead_code, reason = "some of it is for signals and terminals"))]
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod today;
mod tools;
mod tracker;
#[cfg(windows)]
mod windows;
