//! The name of one turn of one hand.

use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DecisionId {
    pub(super) table: u64,
    actions: usize,
}

impl DecisionId {
    pub(super) fn at(table: &Table) -> Self {
        Self { table: table.number, actions: table.hand.log.len() }
    }
}
