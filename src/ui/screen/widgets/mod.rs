//! Parts that several screens use.

pub mod cards;
mod entry;
mod graph;
pub mod oval;
mod page;
pub mod rows;

pub use entry::{Entry, Typing};
pub use graph::Graph;
pub use page::{Page, Scroll};
