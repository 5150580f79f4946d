//! Reads the rungs, positions and moves that Ōgi's commands are given.

use clap::builder::TypedValueParser;

use crate::cli::tool::{Failure, Outcome};
use crate::cli::values::number;
use crate::input::quoted;
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::notation::read_record;
use crate::ogi::rules::Position;
use crate::ogi::tsume::read_length;
use crate::ui::narrate::ogi::flaw;
use crate::ui::text::Text;

pub fn rung() -> impl TypedValueParser<Value = Rung> {
    number(Rung::NUMBERS).try_map(Rung::try_from)
}

/// The starting position, if no FEEN is given.
pub fn read_position(feen: Option<&str>) -> Result<Position, String> {
    feen.map_or(Ok(Position::start()), |feen| {
        feen.parse().map_err(|error| format!("the position {}: {error}", quoted(feen)))
    })
}

/// `moves` may be in any form that a record may have.
pub fn game_after(feen: Option<&str>, moves: &str) -> Outcome<Game> {
    let game = Game::new(read_position(feen).map_err(Failure::Data)?);
    read_record(moves, &game).map_err(|bad| Failure::Data(flaw(bad.flaw, Text::English)))
}

pub fn mate_length(typed: &str) -> Result<u8, &'static str> {
    read_length(typed).ok_or("the lengths are 1, 3, 5 and 7")
}
