//! Ōgi in line mode.

use anstyle::{AnsiColor, Style};

use std::sync::atomic::AtomicBool;

use super::console::{Console, Flow};
use super::dialogue::{Dialogue, Scene};
use crate::ogi::analysis::{Blunder, hint, review};
use crate::ogi::contest::{Event, Refusal};
use crate::ogi::rules::{Kind, Move, Piece, Position, Side, Square};
use crate::room::ogi::{Intent, Ogi, View};
use crate::room::{Beat, on_the_pool};
use crate::ui::layout::{bars, clock, percent, thinned};
use crate::ui::narrate::ogi as words;
use crate::ui::spoken::{duration, ogi as spoken};
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, is_yes};

#[derive(Default)]
pub struct OgiDialogue {
    flipped: bool,
}

/// A move in PMN. For a screen reader, its piece is named too.
pub fn move_words(position: &Position, mv: Move, console: &Console) -> String {
    if console.look.is_spoken() {
        spoken::named_move(position, mv, console.look.text)
    } else {
        position.pmn(mv)
    }
}

/// The board as `bottom` sees it, between the two hands. A screen reader gets a list instead.
pub fn show_board(position: &Position, bottom: Side, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        return Ok(console.say_all(spoken::position(position, console.look.text))?);
    }
    let (text, kanji) = (console.look.text, console.look.kanji());
    // As in shogi diagrams, a `v` marks gote's kanji.
    let label = |piece: Piece| match (kanji, piece.side) {
        (true, Side::Sente) => format!(" {}", piece.kind.kanji()),
        (true, Side::Gote) => format!("v{}", piece.kind.kanji()),
        (false, _) => format!(" {}", piece.letter()),
    };
    let coloured = |piece: Piece| {
        let is_tinted = console.look.color && piece.side == Side::Gote;
        let style = Style::new().fg_color(is_tinted.then_some(AnsiColor::Magenta.into()));
        format!("{style}{}{style:#}", label(piece))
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
            .map(|column| {
                position.piece_at(square(column, row)).map_or_else(|| blank('.'), coloured)
            })
            .collect();
        format!("  {} {cells}", square(0, row).rank() + 1)
    };
    let files: String = (0..8).map(|column| blank(square(column, 0).file_letter())).collect();
    let mut lines = vec![hand(!bottom)];
    lines.extend((0..8).map(rank));
    lines.extend([format!("    {files}"), hand(bottom)]);
    Ok(console.say_all(lines)?)
}

pub fn list_moves(position: &Position, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        return Ok(console.say_all(spoken::legal_moves(position, console.look.text))?);
    }
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.pmn(mv)).collect();
    moves.sort();
    Ok(console.say_wrapped(&moves.join(" "))?)
}

impl OgiDialogue {
    fn show_board(&self, view: &View, console: &mut Console) -> Flow {
        let bottom = if self.flipped { !view.home_side } else { view.home_side };
        show_board(view.position(), bottom, console)
    }

    /// A player is shown it when they are to move, which an onlooker never is.
    fn show_board_to_an_onlooker(&self, view: &View, console: &mut Console) -> Flow {
        if view.side.is_none() && !console.look.is_spoken() {
            self.show_board(view, console)?;
        }
        Ok(())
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
    } else if let Some(mv) = on_the_pool(|| hint(&scene.view.game, &AtomicBool::new(false))).best()
    {
        console.say(scene.text.hint_move(move_words(scene.view.position(), mv, console)))?;
    }
    Ok(())
}

fn tell(event: &Event, view: &View, console: &Console) -> String {
    let mut event = event.clone();
    if let Event::Moved { side, pmn, .. } = &mut event
        // A redo tells of a move by each side at once, so this may not be the last one.
        && let Some(ply) = view.game.past().iter().rfind(|ply| ply.before.mover() == *side)
    {
        *pmn = move_words(&ply.before, ply.mv, console);
    }
    words::event(view, &event, console.look.text)
}

fn tell_blunder(blunder: &Blunder, view: &View, console: &Console) -> String {
    let ply = &view.game.past()[blunder.ply];
    let [played, better] = [ply.mv, blunder.better].map(|mv| move_words(&ply.before, mv, console));
    console.look.text.blunder(blunder.ply + 1, played, percent(blunder.cost.into()), better)
}

impl Dialogue<Ogi> for OgiDialogue {
    fn introduce(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let [sente, gote] = words::names(scene.view, scene.text);
        let players = if console.look.is_spoken() {
            scene.text.ogi_players_spoken(sente, gote)
        } else {
            scene.text.ogi_players(sente, gote)
        };
        console.say(players)?;
        self.show_board_to_an_onlooker(scene.view, console)
    }

    fn show(&self, beat: &Beat<Event>, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        console.say(tell(&beat.event, scene.view, console))?;
        if let Event::Moved { .. } | Event::TookBack { .. } = beat.event {
            self.show_board_to_an_onlooker(scene.view, console)?;
        }
        console.wait(beat.length);
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        if scene.view.offer.is_some() || console.look.is_spoken() {
            return Ok(());
        }
        self.show_board(scene.view, console)
    }

    fn prompt(&self, scene: &Scene<'_, Ogi>, console: &Console) -> String {
        let (view, text) = (scene.view, scene.text);
        if let Some(offer) = view.offer {
            return format!("{} (yes/no)", words::offer(view, offer, text));
        }
        let mover = view.mover();
        let ask = text.ask_move(words::name(view, mover, text), text.side(mover));
        match [mover, !mover].map(|side| view.time_left(side, scene.now)) {
            [Some(own), Some(other)] if console.look.is_spoken() => {
                format!("{ask} ({})", text.both_clocks(duration(own, text), duration(other, text)))
            }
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
        // An offer from another terminal may cross with a move, which declines it.
        let is_a_move = !scene.holds_everyone
            && view.side == Some(view.mover())
            && position.read_move(line).is_ok();
        if view.offer.is_some() && !is_a_move {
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

    fn second_thought(&self, intent: &Intent, scene: &Scene<'_, Ogi>) -> Option<String> {
        let side = scene.view.side.filter(|_| *intent == Intent::Resign)?;
        Some(scene.text.confirm_resign(words::name(scene.view, side, scene.text)))
    }

    fn refusal(&self, refusal: Refusal, text: Text) -> String {
        words::refusal(refusal, text)
    }

    fn conclude(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let (view, text) = (scene.view, scene.text);
        let review = on_the_pool(|| review(&view.game, &AtomicBool::new(false)));
        if !console.look.is_spoken() {
            self.show_board(view, console)?;
            let graph = bars(thinned(&review.chances, 60).into_iter().map(f64::from));
            console.say(text.chances(graph))?;
        }
        for blunder in &review.blunders {
            console.say(tell_blunder(blunder, view, console))?;
        }
        if review.blunders.is_empty() {
            console.say(text.no_blunders())?;
        }
        Ok(console.say(words::result(view, text))?)
    }
}
