//! A study's tree of moves, as it is shown.

/// A click on a move types this word, the number of its line, and its own.
pub const GO_TO_A_LINE: &str = "line";

pub struct TreeParagraph {
    /// How many variations it is within.
    pub depth: usize,
    pub begins_a_line: bool,
    pub text: TreeText,
}

pub enum TreeText {
    /// There is at least one, and all are of one line.
    Moves(Vec<TreeMove>),
    Comment(String),
}

pub struct TreeMove {
    pub label: String,
    pub line: usize,
    pub ply: usize,
    pub is_bad: bool,
    pub is_on_the_board: bool,
}
