//! The rules of one position: what stands where, and which moves are legal.
//!
//! The layers build on each other: geometry ([`attacks`]), king safety and the drop bans
//! ([`generate`]), and the reasons for a refusal ([`refusal`]). A game's history is one level up.

pub mod attacks;
mod bitboard;
mod generate;
mod moves;
mod perft;
mod piece;
mod position;
mod refusal;
mod setup;
mod square;

pub use bitboard::Bitboard;
pub use generate::{MAX_MOVES, MoveList, MoveSink};
pub use moves::{Move, Origin, Wing};
pub use perft::{perft, perft_in_parallel};
pub use piece::{Hand, Piece, PieceKind, Side};
pub use position::Position;
pub use refusal::Illegal;
pub use setup::{PositionSetup, SetupError};
pub use square::Square;
