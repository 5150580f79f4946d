//! The Pro.

mod menu;
mod situation;
