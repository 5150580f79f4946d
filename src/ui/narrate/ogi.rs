//! Ōgi in words.

use super::cpu_names;
use crate::input::quoted;
use crate::ogi::game::{Game, Ply};
use crate::ogi::lessons::{Refutation, Shortfall};
use crate::ogi::match_play::{EndReason, Event, Offer, OfferKind, Refusal};
use crate::ogi::move_tree::{MOST_COMMENT_BYTES, MOST_MOVES};
use crate::ogi::notation::{
    DEEPEST_SIDE_LINE, FeenError, LONGEST_RECORD, MarkMismatch, MoveError, RecordError,
    RecordErrorKind,
};
use crate::ogi::problems::WrongMove;
use crate::ogi::rules::{Illegal, Move, Origin, Position, SetupError, Side};
use crate::ogi::tsume::{AttemptError, PuzzleHint};
use crate::room::ogi::View;
use crate::ui::text::Text;
use crate::ui::{DisplayOptions, spoken};

/// A move as the settings have it written. For a screen reader, its piece is named in words.
pub fn move_words(position: &Position, mv: Move, display: &DisplayOptions) -> String {
    if display.is_spoken() {
        spoken::ogi::named_move(position, mv, display.text)
    } else {
        display.notation().write(position, mv)
    }
}

/// The same for the move of `game` that so many moves came before.
pub fn played_move_words(game: &Game, ply: usize, display: &DisplayOptions) -> String {
    let Ply { before, mv, .. } = &game.past()[ply];
    if display.is_spoken() {
        spoken::ogi::named_move(before, *mv, display.text)
    } else {
        display.notation().write_played(game, ply)
    }
}

/// In PMN.
pub fn legal_moves(position: &Position, display: &DisplayOptions) -> String {
    series(position.legal_moves().into_iter().map(|mv| position.pmn(mv)).collect(), display)
}

/// Each with its number.
pub fn moves_so_far(game: &Game, display: &DisplayOptions) -> String {
    if game.past().is_empty() {
        return display.text.no_moves_yet();
    }
    let told = |ply| format!("{}.{}", ply + 1, display.notation().write_played(game, ply));
    series((0..game.past().len()).map(told).collect(), display)
}

/// A screen reader needs commas to hear where each move ends.
fn series(moves: Vec<String>, display: &DisplayOptions) -> String {
    if display.is_spoken() { display.text.list(moves) } else { moves.join(" ") }
}

pub fn bad_setup(error: &SetupError, text: Text) -> String {
    match *error {
        SetupError::Kings { side, count } => text.wrong_kings(text.side(side), count),
        SetupError::TooMany { kind, count } => {
            text.too_many_pieces(text.piece(kind), count, kind.in_set())
        }
        SetupError::NotHoldable(kind) => text.not_holdable(text.piece(kind)),
        SetupError::WaiterInCheck(side) => text.waiter_in_check(text.side(side)),
    }
}

pub fn bad_position(error: &FeenError, text: Text) -> String {
    text.bad_position(match error {
        FeenError::Setup(error) => bad_setup(error, text),
        _ => text.feen_flaw(error),
    })
}

/// Without its line.
pub fn flaw(flaw: RecordErrorKind, text: Text) -> String {
    match flaw {
        RecordErrorKind::Position(error) => bad_position(&error, text),
        RecordErrorKind::Move(number, mv, cause) => {
            text.bad_move_in_record(number, quoted(&mv), move_error(cause, text))
        }
        RecordErrorKind::AfterTheEnd(number, mv, status) => {
            let cause = text.already_ended(text.ending(EndReason::ByRule(status)));
            text.bad_move_in_record(number, quoted(&mv), cause)
        }
        RecordErrorKind::UnknownHandicap(name) => text.unknown_handicap(quoted(&name)),
        RecordErrorKind::AfterTheResult => text.moves_after_the_result(),
        RecordErrorKind::Unclosed(bracket) => text.never_closed(bracket),
        RecordErrorKind::Unopened(bracket) => text.never_opened(bracket),
        RecordErrorKind::AmbiguousSemicolon => text.ambiguous_semicolon(),
        RecordErrorKind::TooLong => text.record_too_long(LONGEST_RECORD >> 20),
        RecordErrorKind::TooDeep => text.side_lines_too_deep(DEEPEST_SIDE_LINE),
        RecordErrorKind::TooLargeForAStudy => tree_is_full(text),
        RecordErrorKind::SecondGame => text.second_game(),
    }
}

pub fn tree_is_full(text: Text) -> String {
    text.study_is_full(MOST_MOVES, MOST_COMMENT_BYTES / 1_000)
}

pub fn bad_record(bad: RecordError, text: Text) -> String {
    text.in_line(bad.line, flaw(bad.flaw, text))
}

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
        MoveError::OtherSide(mover) => text.marked_for_the_other(text.side(mover)),
        MoveError::Ambiguous(candidates) => text.ambiguous_move(text.list(candidates)),
        MoveError::OutOfReach(kind, square) => text.out_of_reach(text.piece(kind), square),
        MoveError::Illegal(rule) => illegal(rule, text),
        MoveError::NoLastMove => text.no_last_move(),
        MoveError::Misfit(cause) => misfit(cause, text),
    }
}

fn misfit(misfit: MarkMismatch, text: Text) -> String {
    match misfit {
        MarkMismatch::NoCapture(square) => text.nothing_to_capture(square),
        MarkMismatch::OtherCapture { there, said } => {
            text.captures_another(text.piece(there), text.piece(said))
        }
        MarkMismatch::NoPromotion => text.does_not_promote(),
        MarkMismatch::MustBecomeTokin => text.must_become_tokin(),
        MarkMismatch::NoCastling => text.does_not_castle(),
        MarkMismatch::NotTheLastSquare(square) => text.not_the_last_square(square),
    }
}

/// In a game, what is no move may have been meant for a command.
pub fn move_error_in_play(error: MoveError, text: Text) -> String {
    match error {
        MoveError::Unreadable => text.neither_move_nor_command(),
        _ => move_error(error, text),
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

/// Why `mv` does not solve the problem in `position`.
pub fn wrong_move(
    wrong: WrongMove,
    position: &Position,
    mv: Move,
    display: &DisplayOptions,
) -> String {
    let text = display.text;
    let reply_words = |reply| move_words(&position.after(mv), reply, display);
    match wrong {
        WrongMove::NoMate(AttemptError::Illegal(rule)) => illegal(rule, text),
        WrongMove::NoMate(AttemptError::NotCheck) => text.puzzle_not_check(),
        WrongMove::NoMate(AttemptError::Refuted(reply)) => text.puzzle_refuted(reply_words(reply)),
        WrongMove::NotTheBest(reply) => {
            let verdict = text.not_the_best(move_words(position, mv, display));
            text.sentences(
                [verdict].into_iter().chain(reply.map(|it| text.they_answer(reply_words(it)))),
            )
        }
    }
}

/// What is wrong with an answer in a lesson.
pub fn refutation(Refutation { shortfall, game }: &Refutation, display: &DisplayOptions) -> String {
    let text = display.text;
    let cause = match *shortfall {
        Shortfall::NotThere(kind, square) => text.not_there(text.piece(kind), square),
        Shortfall::NotTaken(kind) => text.not_taken(text.piece(kind)),
        Shortfall::StillInHand(kind) => text.still_in_hand(text.piece(kind)),
        Shortfall::NoFork => text.no_fork(),
        Shortfall::NoCheck => text.no_check(),
        Shortfall::NoMate => text.check_but_not_mate(),
        Shortfall::Stalemate => text.only_stalemate(),
    };
    let answer = game.past().get(1).map(|reply| {
        let words = played_move_words(game, 1, display);
        match reply.before.captured_kind(reply.mv) {
            Some(kind) => text.they_take(words, text.piece(kind)),
            None => text.they_answer(words),
        }
    });
    text.sentences([cause].into_iter().chain(answer))
}

pub fn hint(hint: PuzzleHint, position: &Position, display: &DisplayOptions) -> String {
    let text = display.text;
    match hint {
        PuzzleHint::Piece(Origin::Hand(kind)) => text.hint_drop(text.piece(kind)),
        PuzzleHint::Piece(Origin::Board(from)) => {
            text.hint_piece(text.piece(position.moved_kind(Move::board(from, from))), from)
        }
        PuzzleHint::Move(mv) => text.hint_move(move_words(position, mv, display)),
    }
}

pub fn name(view: &View, side: Side, text: Text) -> String {
    match &view.setup.humans[side.index()] {
        Some(name) => text.name_among(name, view.setup.humans.iter().flatten().count()),
        None => {
            let rung = view.setup.rung();
            let strength = rung.name().map_or_else(|| text.rung(rung), |level| text.level(level));
            cpu_names::alone(strength, view.setup.humans.iter().flatten(), text)
        }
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
        Event::NoLongerRated => text.no_longer_rated(),
        Event::TookBack { plies } => text.took_back(plies),
        Event::Offered(Offer { by, proposal: OfferKind::Draw }) => text.offers_draw(name(by)),
        Event::Offered(Offer { by, proposal: OfferKind::Undo }) => text.asks_to_undo(name(by)),
        Event::Declined(Offer { proposal: OfferKind::Draw, .. }) => text.draw_declined(),
        Event::Declined(Offer { proposal: OfferKind::Undo, .. }) => text.undo_declined(),
        Event::DrawAgreed => text.draw_agreed(),
        Event::Resigned(side) => text.resigns(name(side)),
        Event::Flagged(side) => text.runs_out_of_time(name(side)),
    }
}

/// The question that an offer puts to the other side.
pub fn offer(view: &View, offer: Offer, text: Text) -> String {
    match offer.proposal {
        OfferKind::Draw => text.offer_draw(name(view, !offer.by, text)),
        OfferKind::Undo => text.offer_undo(name(view, offer.by, text)),
    }
}

pub fn result(view: &View, text: Text) -> String {
    let Some(verdict) = view.verdict else { return String::new() };
    let ending = text.ending(verdict.ending);
    verdict.winner.map_or_else(
        || text.ogi_draw(&ending),
        |side| text.ogi_win(name(view, side, text), text.side(side), &ending),
    )
}
