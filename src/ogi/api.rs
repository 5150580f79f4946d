//! What the library offers of Ōgi.

use super::rules::{self, Position};

/// A FEEN that cannot be played. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadPosition(String);

fn read(feen: &str) -> Result<Position, BadPosition> {
    feen.parse().map_err(|error: super::notation::FeenError| BadPosition(error.to_string()))
}

/// The starting position, in FEEN.
pub const START: &str = "-rnbik^bn-r/+f+f+f+f+f+f+f+f/8/8/8/8/+F+F+F+F+F+F+F+F/-RNBIK^BN-R / J/j";

/// Each legal move in PMN, with the FEEN that it leads to.
///
/// ```
/// let moves = parlor::ogi::legal_moves(parlor::ogi::START)?;
/// assert!(moves.iter().any(|(pmn, _)| pmn == "e2-e4"));
/// # Ok::<_, parlor::ogi::BadPosition>(())
/// ```
pub fn legal_moves(feen: &str) -> Result<Vec<(String, String)>, BadPosition> {
    let position = read(feen)?;
    Ok(position
        .legal_moves()
        .into_iter()
        .map(|mv| (position.pmn(mv), position.after(mv).feen()))
        .collect())
}

/// Counts the legal move sequences of `depth` plies, on one thread and with no cache.
pub fn perft(feen: &str, depth: u8) -> Result<u64, BadPosition> {
    Ok(rules::perft(&read(feen)?, depth.into()))
}
