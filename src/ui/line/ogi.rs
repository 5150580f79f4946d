//! Ōgi in line mode.

use std::sync::atomic::AtomicBool;

use super::console::{COLUMNS, Console, Flow};
use super::play::Dialogue;
use crate::driver::Session;
use crate::driver::ogi::Ogi;
use crate::ogi::analysis::{hint, review};
use crate::ogi::contest::{Event, Refusal, Step};
use crate::ogi::rules::{Kind, Piece, Position, Side, Square};
use crate::ui::layout::{bars, clock, thinned, wrapped};
use crate::ui::narrate::ogi as words;
use crate::ui::typed::{OgiCommand, is_yes};

#[derive(Default)]
pub struct OgiDialogue {
    flipped: bool,
}

/// The board as `bottom` sees it, between the two hands.
pub fn show_board(position: &Position, bottom: Side, console: &mut Console) -> Flow {
    let (text, kanji) = (console.look.text, console.look.kanji());
    // As in shogi diagrams, a `v` marks gote's kanji.
    let label = |piece: Piece| match (kanji, piece.side) {
        (true, Side::Sente) => format!(" {}", piece.kind.kanji()),
        (true, Side::Gote) => format!("v{}", piece.kind.kanji()),
        (false, _) => format!(" {}", piece.letter()),
    };
    let blank = |mark: char| if kanji { format!(" {mark} ") } else { format!(" {mark}") };
    let hand = |side: Side| {
        let held = Kind::DROPPABLE.into_iter().filter(|&kind| position.hand(side).has(kind));
        let held: Vec<_> = held
            .map(|kind| {
                format!(
                    "{}×{}",
                    label(Piece::new(side, kind)).trim(),
                    position.hand(side).count(kind)
                )
            })
            .collect();
        text.in_hand(
            text.side(side),
            if held.is_empty() { text.empty_hand() } else { held.join(" ") },
        )
    };
    let square = |column, row| Square::on_screen(column, row, bottom);
    let rank = |row| {
        let cells: String = (0..8)
            .map(|column| position.piece_at(square(column, row)).map_or_else(|| blank('.'), label))
            .collect();
        format!("  {} {cells}", square(0, row).rank() + 1)
    };
    let files: String = (0..8).map(|column| blank(square(column, 0).file_letter())).collect();
    Ok(console.say_all(
        [hand(!bottom)]
            .into_iter()
            .chain((0..8).map(rank))
            .chain([format!("    {files}"), hand(bottom)]),
    )?)
}

pub fn list_moves(position: &Position, console: &mut Console) -> Flow {
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.pmn(mv)).collect();
    moves.sort();
    Ok(console.say_all(wrapped(&moves.join(" "), COLUMNS))?)
}

impl Dialogue<Ogi> for OgiDialogue {
    fn introduce(&self, session: &Session<Ogi>, console: &mut Console) -> Flow {
        let text = console.look.text;
        let [sente, gote] = Side::BOTH.map(|side| words::name(&session.game.contest, side, text));
        Ok(console.say(text.ogi_players(sente, gote))?)
    }

    fn show(&mut self, event: &Event, session: &Session<Ogi>, console: &mut Console) -> Flow {
        Ok(console.say(words::event(&session.game.contest, event, console.look.text))?)
    }

    fn describe(&self, _: usize, session: &Session<Ogi>, console: &mut Console) -> Flow {
        let contest = &session.game.contest;
        show_board(
            contest.game().position(),
            if self.flipped { !contest.home_side() } else { contest.home_side() },
            console,
        )
    }

    fn prompt(&self, _: usize, session: &Session<Ogi>, console: &Console) -> String {
        let (contest, text) = (&session.game.contest, console.look.text);
        let mover = contest.mover();
        let ask = text.ask_move(words::name(contest, mover, text), text.side(mover));
        match [mover, !mover].map(|side| contest.time_left(side, session.moment().now)) {
            [Some(own), Some(other)] => format!("{ask} ({} - {})", clock(own), clock(other)),
            _ => ask,
        }
    }

    fn answer(
        &mut self,
        line: &str,
        human: usize,
        session: &Session<Ogi>,
        console: &mut Console,
    ) -> Flow<Option<Step>> {
        let (contest, text) = (&session.game.contest, console.look.text);
        let (position, mover) = (contest.game().position(), contest.mover());
        match OgiCommand::read(line) {
            Some(OgiCommand::Undo) => return Ok(Some(Step::Undo)),
            Some(OgiCommand::Redo) => return Ok(Some(Step::Redo)),
            Some(OgiCommand::Resign) => return Ok(Some(Step::Resign(mover))),
            Some(OgiCommand::Draw) => {
                let question =
                    format!("{} (yes/no)", text.offer_draw(words::name(contest, !mover, text)));
                if contest.has_cpu() || is_yes(&console.ask(&question)?) {
                    return Ok(Some(Step::AgreeDraw));
                }
                console.say(text.draw_declined())?;
            }
            Some(OgiCommand::Hint) => {
                let best = hint(contest.game(), &AtomicBool::new(false)).best();
                console.say_all(best.map(|mv| text.hint_move(position.pmn(mv))))?;
            }
            Some(command @ (OgiCommand::Flip | OgiCommand::Board)) => {
                self.flipped ^= command == OgiCommand::Flip;
                self.describe(human, session, console)?;
            }
            Some(OgiCommand::Feen) => console.say(position.feen())?,
            Some(OgiCommand::Moves) => list_moves(position, console)?,
            Some(OgiCommand::Skip) | None => match position.read_move(line) {
                Ok(mv) => return Ok(Some(Step::Move(mv))),
                Err(error) => console.say(words::move_error(error, text))?,
            },
        }
        Ok(None)
    }

    fn refusal(&self, refusal: Refusal, _: &Session<Ogi>, console: &Console) -> String {
        words::refusal(refusal, console.look.text)
    }

    fn conclude(&self, session: &Session<Ogi>, console: &mut Console) -> Flow {
        let (contest, text) = (&session.game.contest, console.look.text);
        self.describe(0, session, console)?;
        let review = review(contest.game(), &AtomicBool::new(false));
        console.say(text.chances(bars(thinned(&review.chances, 60).into_iter().map(f64::from))))?;
        console.say_all(
            review.blunders.iter().map(|blunder| words::blunder(contest.game(), blunder, text)),
        )?;
        console.say_all(review.blunders.is_empty().then(|| text.no_blunders()))?;
        Ok(console.say(words::result(contest, text))?)
    }
}
