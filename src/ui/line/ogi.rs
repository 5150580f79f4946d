//! Ōgi in line mode.

use std::sync::atomic::AtomicBool;

use super::console::{COLUMNS, Console, Flow};
use super::dialogue::{Dialogue, Scene};
use crate::ogi::analysis::{hint, review};
use crate::ogi::contest::{Event, Refusal};
use crate::ogi::rules::{Kind, Piece, Position, Side, Square};
use crate::room::Beat;
use crate::room::ogi::{Intent, Ogi, View};
use crate::ui::layout::{bars, clock, thinned, wrapped};
use crate::ui::narrate::ogi as words;
use crate::ui::text::Text;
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

impl OgiDialogue {
    fn show_board(&self, view: &View, console: &mut Console) -> Flow {
        let bottom = if self.flipped { !view.home_side } else { view.home_side };
        show_board(view.position(), bottom, console)
    }
}

/// What a command asks of the game, if it asks anything.
fn intent_of(command: OgiCommand) -> Option<Intent> {
    match command {
        OgiCommand::Undo => Some(Intent::Undo),
        OgiCommand::Redo => Some(Intent::Redo),
        OgiCommand::Resign => Some(Intent::Resign),
        OgiCommand::Draw => Some(Intent::Draw),
        _ => None,
    }
}

fn show_hint(scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
    if !scene.holds_everyone {
        console.say(scene.text.no_hints_between_people())?;
    } else if let Some(mv) = hint(&scene.view.game, &AtomicBool::new(false)).best() {
        console.say(scene.text.hint_move(scene.view.position().pmn(mv)))?;
    }
    Ok(())
}

impl Dialogue<Ogi> for OgiDialogue {
    fn introduce(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let [sente, gote] = words::names(scene.view, scene.text);
        Ok(console.say(scene.text.ogi_players(sente, gote))?)
    }

    fn show(&self, beat: &Beat<Event>, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        console.say(words::event(scene.view, &beat.event, scene.text))?;
        console.wait(beat.length);
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        if scene.view.offer.is_some() { Ok(()) } else { self.show_board(scene.view, console) }
    }

    fn prompt(&self, scene: &Scene<'_, Ogi>) -> String {
        let (view, text) = (scene.view, scene.text);
        if let Some(offer) = view.offer {
            return format!("{} (yes/no)", words::offer(view, offer, text));
        }
        let mover = view.mover();
        let ask = text.ask_move(words::name(view, mover, text), text.side(mover));
        match [mover, !mover].map(|side| view.time_left(side, scene.now)) {
            [Some(own), Some(other)] => format!("{ask} ({} - {})", clock(own), clock(other)),
            _ => ask,
        }
    }

    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, Ogi>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let (view, position) = (scene.view, scene.view.position());
        if view.offer.is_some() {
            return Ok(Some(if is_yes(line) { Intent::Accept } else { Intent::Decline }));
        }
        match OgiCommand::read(line) {
            Some(OgiCommand::Hint) => show_hint(scene, console)?,
            Some(OgiCommand::Board) => self.show_board(view, console)?,
            Some(OgiCommand::Flip) => {
                self.flipped = !self.flipped;
                self.show_board(view, console)?;
            }
            Some(OgiCommand::Feen) => console.say(position.feen())?,
            Some(OgiCommand::Moves) => list_moves(position, console)?,
            Some(OgiCommand::Skip) | None => match position.read_move(line) {
                Ok(mv) => return Ok(Some(Intent::Move(mv))),
                Err(error) => console.say(words::move_error(error, scene.text))?,
            },
            Some(command) => return Ok(intent_of(command)),
        }
        Ok(None)
    }

    fn interject(&self, line: &str, _: &Scene<'_, Ogi>) -> Option<Intent> {
        intent_of(OgiCommand::read(line)?)
    }

    fn refusal(&self, refusal: Refusal, text: Text) -> String {
        words::refusal(refusal, text)
    }

    fn conclude(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let (view, text) = (scene.view, scene.text);
        self.show_board(view, console)?;
        let review = review(&view.game, &AtomicBool::new(false));
        console.say(text.chances(bars(thinned(&review.chances, 60).into_iter().map(f64::from))))?;
        for blunder in &review.blunders {
            console.say(words::blunder(&view.game, blunder, text))?;
        }
        if review.blunders.is_empty() {
            console.say(text.no_blunders())?;
        }
        Ok(console.say(words::result(view, text))?)
    }
}
