//! What is typed where one move is wanted: in a problem, a lesson or another try.

use crate::ogi::rules::{Move, Position};
use crate::ui::narrate::ogi::move_error;
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, Universal};

pub enum Answer {
    Move(Move),
    Command(OgiCommand),
    Help,
    Quit,
    /// With its cause.
    Unusable(String),
}

impl Answer {
    pub fn read(typed: &str, position: &Position, text: Text) -> Self {
        match (Universal::read(typed), OgiCommand::read(typed), position.read_move(typed)) {
            (Some(Universal::Quit), ..) => Self::Quit,
            (Some(Universal::Help | Universal::Pause), ..) => Self::Help,
            (None, Some(command), _) => Self::Command(command),
            (None, None, Ok(mv)) => Self::Move(mv),
            (None, None, Err(error)) => Self::Unusable(move_error(error, text)),
        }
    }
}
