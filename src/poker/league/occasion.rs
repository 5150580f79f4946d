//! The name of one turn of one hand.

use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Occasion {
    pub(super) table: u64,
    actions: usize,
}

impl Occasion {
    pub(super) fn at(table: &Table) -> Self {
        Self { table: table.number, actions: table.hand.log.len() }
    }
}
