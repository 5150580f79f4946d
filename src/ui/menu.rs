//! What the main menu offers, in either front end.

use crate::store::GameKind;

#[derive(Clone, Copy)]
pub enum Item {
    Game(GameKind),
    Puzzles,
    Resume,
    Library,
    Statistics,
    Settings,
}
