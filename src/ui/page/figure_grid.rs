//! The 13×13 starting hands, each with a figure and colours of its own.

use crate::poker::starting_hand::StartingHand;

pub struct FigureGrid {
    pub title: String,
    /// By [`StartingHand::index`]. A hand that is not in the range has none.
    pub cells: Vec<Option<FigureCell>>,
    /// Whether the colours say all that the figures do, so that a cell can show its hand's name.
    pub has_names: bool,
    /// A click on a cell types this word and the hand.
    pub word_for_a_click: &'static str,
    pub cursor: StartingHand,
    pub key: Vec<(Shade, String)>,
}

pub struct FigureCell {
    /// At most three columns.
    pub figure: String,
    /// For a screen reader.
    pub in_words: String,
    /// The cell is shared among these. The shares add up to 1.
    pub shades: Vec<(Shade, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Blank,
    Held,
    Fold,
    Call,
    /// From 0 for the smallest to 1 for the largest.
    Bet(f32),
    /// From 0 for the worst to 1 for the best.
    Heat(f32),
}

impl FigureGrid {
    pub fn at(&self, hand: StartingHand) -> Option<&FigureCell> {
        self.cells[hand.index()].as_ref()
    }
}
