//! Ōgi in words.

use super::cpu_names;
use crate::ogi::analysis::Blunder;
use crate::ogi::contest::{Event, Offer, Proposal, Refusal};
use crate::ogi::game::Game;
use crate::ogi::notation::MoveError;
use crate::ogi::rules::{Illegal, Side};
use crate::ogi::tsume::Setback;
use crate::room::ogi::View;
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
        MoveError::NoQueen => text.no_queen(),
        MoveError::APosition => text.that_is_a_position(),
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
        Refusal::NotYourTurn => text.not_your_turn(),
        Refusal::AlreadyOffered => text.already_offered(),
        Refusal::NoOffer => text.no_offer(),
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

pub fn name(view: &View, side: Side, text: Text) -> String {
    match &view.setup.humans[side.index()] {
        Some(name) => text.name_among(name, view.setup.humans.iter().flatten().count()),
        None => cpu_names::alone(view.setup.level, view.setup.humans.iter().flatten(), text),
    }
}

/// By side.
pub fn names(view: &View, text: Text) -> [String; 2] {
    Side::BOTH.map(|side| name(view, side, text))
}

pub fn event(view: &View, event: &Event, text: Text) -> String {
    let name = |side| name(view, side, text);
    match *event {
        Event::Moved { side, ref pmn, check: false } => text.plays(name(side), pmn),
        Event::Moved { side, ref pmn, check: true } => text.plays_check(name(side), pmn),
        Event::TookBack { plies } => text.took_back(plies),
        Event::Offered(Offer { by, proposal: Proposal::Draw }) => text.offers_draw(name(by)),
        Event::Offered(Offer { by, proposal: Proposal::Undo }) => text.asks_to_undo(name(by)),
        Event::Declined(Offer { proposal: Proposal::Draw, .. }) => text.draw_declined(),
        Event::Declined(Offer { proposal: Proposal::Undo, .. }) => text.undo_declined(),
        Event::DrawAgreed => text.draw_agreed(),
        Event::Resigned(side) => text.resigns(name(side)),
        Event::Flagged(side) => text.runs_out_of_time(name(side)),
    }
}

/// The question that an offer puts to the other side.
pub fn offer(view: &View, offer: Offer, text: Text) -> String {
    match offer.proposal {
        Proposal::Draw => text.offer_draw(name(view, !offer.by, text)),
        Proposal::Undo => text.offer_undo(name(view, offer.by, text)),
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

pub fn result(view: &View, text: Text) -> String {
    let Some(verdict) = view.verdict else { return String::new() };
    let ending = text.ending(verdict.ending);
    verdict.winner.map_or_else(
        || text.ogi_draw(&ending),
        |side| text.ogi_win(name(view, side, text), text.side(side), &ending),
    )
}
