//! The Pro.

mod bucket;
mod draws;
mod menu;
mod situation;
mod texture;
