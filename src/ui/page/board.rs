//! Ōgi's board and its list of moves.

use crate::Millis;
use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, Severity};
use crate::ogi::rules::{Move, Position, PositionSetup, Side, Square};
use crate::ogi::time_control::Clocks;
use crate::ogi::tsume::PuzzleHint;

pub struct Board {
    pub pieces: PositionSetup,
    pub bottom: Side,
    /// By side.
    pub names: [String; 2],
    /// Where a king stands in check.
    pub checked: Option<Square>,
    pub last: Option<Move>,
    pub hint: Option<PuzzleHint>,
    /// With the time at which they are read.
    pub clocks: Option<(Clocks, Millis)>,
    pub input: BoardInput,
}

/// What the cursor and the mouse do on a board. What they come to is typed for the player.
#[derive(Clone, Copy)]
pub enum BoardInput {
    None,
    /// They pick a move in this position. The cursor starts on the square, if there is one.
    Moves(Position, Option<Square>),
    /// They put pieces on the board and take them off.
    Edits,
}

impl Board {
    /// With nothing marked.
    pub fn plain(pieces: PositionSetup, bottom: Side, names: [String; 2]) -> Self {
        let input = BoardInput::None;
        Self { pieces, bottom, names, checked: None, last: None, hint: None, clocks: None, input }
    }

    /// With the last move and any check marked.
    pub fn of(game: &Game, bottom: Side, names: [String; 2]) -> Self {
        let position = game.position();
        Self {
            checked: position.in_check().then(|| position.king(position.mover())),
            last: game.past().last().map(|ply| ply.mv),
            ..Self::plain(PositionSetup::of(position), bottom, names)
        }
    }
}

pub struct MovesBlock {
    pub game: Game,
    /// How many of its moves have been played on the board.
    pub plies: usize,
    /// By move: the review's sign for it, such as `??`. It is empty without a review.
    pub signs: Vec<&'static str>,
    /// A click types this word, and the number of the move.
    pub typed_by_a_click: Option<&'static str>,
}

impl MovesBlock {
    pub fn new(game: Game, plies: usize) -> Self {
        Self { game, plies, signs: Vec::new(), typed_by_a_click: None }
    }

    pub fn marked_by(self, review: &GameReview) -> Self {
        let sign = |ply| review.grade_at(ply).map_or("", Severity::sign);
        Self { signs: (0..self.game.past().len()).map(sign).collect(), ..self }
    }
}
