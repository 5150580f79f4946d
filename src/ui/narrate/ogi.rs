//! Ōgi in words.

use crate::ogi::analysis::Blunder;
use crate::ogi::contest::{Contest, Event, Refusal};
use crate::ogi::game::Game;
use crate::ogi::notation::MoveError;
use crate::ogi::rules::{Illegal, Side};
use crate::ogi::tsume::Setback;
use crate::ui::layout::percent;
use crate::ui::text::Text;

pub fn illegal(rule: Illegal, text: Text) -> String {
    match rule {
        Illegal::EmptySquare(square) => text.empty_square(square),
        Illegal::OpponentsPiece(square) => text.opponents_piece(square),
        Illegal::OwnPieceOnTarget(square) => text.own_piece_there(square),
        Illegal::NotItsMove(kind) => text.not_its_move(text.motion(kind)),
        Illegal::PathBlocked => text.path_blocked(),
        Illegal::NoDoubleStep => text.no_double_step(),
        Illegal::NoCastlingRight => text.no_castling_right(),
        Illegal::CastlingThroughCheck => text.castling_through_check(),
        Illegal::NotInHand(kind) => text.not_in_hand(text.piece(kind)),
        Illegal::DropOnPiece(square) => text.drop_on_piece(square),
        Illegal::LastRank => text.last_rank(),
        Illegal::Nifu => text.nifu(),
        Illegal::Uchifuzume => text.uchifuzume(),
        Illegal::KingInCheck => text.king_in_check(),
    }
}

pub fn move_error(error: MoveError, text: Text) -> String {
    match error {
        MoveError::Unreadable => text.unreadable_move(),
        MoveError::Ambiguous(candidates) => text.ambiguous_move(text.list(candidates)),
        MoveError::OutOfReach(kind, square) => text.out_of_reach(text.piece(kind), square),
        MoveError::Illegal(rule) => illegal(rule, text),
    }
}

pub fn refusal(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::Illegal(rule) => illegal(rule, text),
        Refusal::NothingToUndo => text.nothing_to_undo(),
        Refusal::NothingToRedo => text.nothing_to_redo(),
        Refusal::CpuPlaysOn => text.cpu_plays_on(),
        Refusal::Over => text.game_is_over(),
    }
}

pub fn setback(setback: Setback, text: Text) -> String {
    match setback {
        Setback::Illegal(rule) => illegal(rule, text),
        Setback::NotCheck => text.puzzle_not_check(),
        Setback::Refuted(reply) => text.puzzle_refuted(reply),
    }
}

pub fn name(contest: &Contest, side: Side, text: Text) -> String {
    contest.setup.humans[side.index()]
        .as_ref()
        .map_or_else(|| text.cpu(text.level(contest.setup.level)), ToString::to_string)
}

pub fn event(contest: &Contest, event: &Event, text: Text) -> String {
    match event {
        Event::Moved { side, pmn, check: false } => text.plays(name(contest, *side, text), pmn),
        Event::Moved { side, pmn, check: true } => {
            text.plays_check(name(contest, *side, text), pmn)
        }
        Event::TookBack { plies } => text.took_back(plies),
    }
}

/// Moves are numbered by ply, as in shogi.
pub fn blunder(game: &Game, blunder: &Blunder, text: Text) -> String {
    let ply = &game.past()[blunder.ply];
    text.blunder(
        blunder.ply + 1,
        ply.before.pmn(ply.mv),
        percent(blunder.cost.into()),
        ply.before.pmn(blunder.better),
    )
}

pub fn result(contest: &Contest, text: Text) -> String {
    let Some(verdict) = contest.verdict() else { return String::new() };
    let ending = text.ending(verdict.ending);
    verdict.winner.map_or_else(
        || text.ogi_draw(&ending),
        |side| text.ogi_win(name(contest, side, text), text.side(side), &ending),
    )
}
