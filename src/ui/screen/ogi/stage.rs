//! A game of Ōgi in play.

use std::time::{Duration, Instant};

use ratatui::style::Style;

use super::board::{Board, areas};
use super::panel;
use super::picker::{Picked, Picker};
use super::postmortem::Postmortem;
use super::study::StudyScreen;
use crate::ogi::analysis;
use crate::ogi::match_play::{Assistance, Event, RatingStatus, Refusal};
use crate::ogi::rules::{Move, Side};
use crate::ogi::tsume;
use crate::room::ogi::{Intent, Ogi, View};
use crate::store::GameKind;
use crate::task::Task;
use crate::ui::gate::Gate;
use crate::ui::layout::{clipped, until_clock_changes};
use crate::ui::narrate::{ogi as words, rating};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::stage::{Reaction, Scene, Stage};
use crate::ui::screen::theme::{ACCENT, BAD, PLAIN};
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, Universal};
use crate::ui::{Look, Subject};

/// What is sure to fit under the board.
const NOTE_COLUMNS: usize = 130;

fn command_of(key: Key) -> Option<OgiCommand> {
    Some(match key.command() {
        Key::Char('u') => OgiCommand::Undo,
        Key::Char('y') => OgiCommand::Redo,
        Key::Char('t') => OgiCommand::Hint,
        Key::Char('v') => OgiCommand::Flip,
        Key::Char('p') => OgiCommand::Feen,
        Key::Char('x') => OgiCommand::Resign,
        Key::Char('=') => OgiCommand::Draw,
        _ => return None,
    })
}

/// What cannot be taken back, and so is asked about first.
#[derive(Clone, Copy)]
enum Confirming {
    Resignation,
    Help(Assistance),
}

pub struct OgiStage {
    picker: Picker,
    /// Shown under the board until the next key or move.
    note: Option<(String, Style)>,
    confirming: Option<Confirming>,
    /// Closed by an offer, which may come while a move is being typed.
    gate: Gate,
    hint: Option<Task<Option<Move>>>,
    /// How many plies had been played on the board shown, if that is not the present one.
    looking_back: Option<usize>,
    postmortem: Option<Postmortem>,
}

impl OgiStage {
    /// What is waiting for a yes or a no.
    fn question(&self, scene: &Scene<'_, Ogi>) -> Option<String> {
        let view = scene.view;
        match self.confirming {
            Some(Confirming::Resignation) => {
                Some(scene.text.confirm_resign(words::name(view, view.side?, scene.text)))
            }
            Some(Confirming::Help(help)) => rating::question_before(help, view, scene.text),
            None => Some(words::offer(view, view.offer?, scene.text)),
        }
    }

    fn takes_text(&self, scene: &Scene<'_, Ogi>) -> bool {
        !scene.is_over && scene.view.side.is_some() && self.question(scene).is_none()
    }

    fn answer(&mut self, key: Key, at: Instant, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        match self.confirming.take() {
            Some(_) if key.command() != Key::Char('y') => return Reaction::Used,
            Some(Confirming::Resignation) => return Reaction::Act(Intent::Resign),
            Some(Confirming::Help(help)) => return self.give(help, scene),
            None => {}
        }
        match key.command() {
            _ if !scene.holds_everyone && !self.gate.admits_after_a_pause(at) => Reaction::TooSoon,
            Key::Char('y') => Reaction::Act(Intent::Accept),
            Key::Char('n') | Key::Esc => Reaction::Act(Intent::Decline),
            _ => Reaction::Used,
        }
    }

    fn ask_for(&mut self, help: Assistance, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        if rating::question_before(help, scene.view, scene.text).is_none() {
            return self.give(help, scene);
        }
        self.confirming = Some(Confirming::Help(help));
        Reaction::Used
    }

    fn give(&mut self, help: Assistance, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        if help == Assistance::Undo {
            return Reaction::Act(Intent::Undo);
        }
        let game = scene.view.game.clone();
        self.hint = Some(Task::spawn(scene.waker, move |stop| analysis::hint(&game, stop).best()));
        self.looking_back = None;
        match scene.view.stakes {
            RatingStatus::Rated => Reaction::Act(Intent::Hint),
            RatingStatus::Unrated | RatingStatus::Forfeited => Reaction::Used,
        }
    }

    fn run(&mut self, command: OgiCommand, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        let view = scene.view;
        match command {
            OgiCommand::Flip => self.picker.bottom = !self.picker.bottom,
            OgiCommand::Feen => {
                let reviewed = self.postmortem.as_ref().map(Postmortem::plies);
                let plies = reviewed.or(self.looking_back).unwrap_or(usize::MAX);
                self.note = Some((view.game.until(plies).position().feen(), PLAIN));
            }
            OgiCommand::Look(plies) => self.look_at(plies, view),
            _ if scene.is_over || view.side.is_none() => return Reaction::Ignored,
            OgiCommand::Undo => return self.ask_for(Assistance::Undo, scene),
            OgiCommand::Redo => return Reaction::Act(Intent::Redo),
            OgiCommand::Draw => return Reaction::Act(Intent::Draw),
            OgiCommand::Resign => self.confirming = Some(Confirming::Resignation),
            OgiCommand::Hint if !scene.holds_everyone => {
                self.note = Some((scene.text.no_hints_between_people(), BAD));
            }
            OgiCommand::Hint if scene.is_asked => return self.ask_for(Assistance::Hint, scene),
            OgiCommand::Hint => return Reaction::OutOfTurn,
            OgiCommand::Moves => {
                let moves = words::legal_moves(view.position());
                self.note = Some((clipped(&moves, NOTE_COLUMNS), PLAIN));
            }
            OgiCommand::Board | OgiCommand::List | OgiCommand::Skip | OgiCommand::OwnMate => {}
        }
        Reaction::Used
    }

    fn look_at(&mut self, plies: usize, view: &View) {
        self.looking_back = (plies < view.game.past().len()).then_some(plies);
    }

    /// Whether `key` was for looking back. The first key that is meant for the board only ends it.
    fn look_back(&mut self, key: Key, view: &View) -> bool {
        if self.picker.is_typing() {
            return false;
        }
        match panel::stepped(self.looking_back.unwrap_or(view.game.past().len()), key) {
            Some(plies) => self.look_at(plies, view),
            None if matches!(key, Key::Char('v' | 'p' | 'q' | '?')) => return false,
            None => {
                let is_typed = matches!(key.command(), Key::Char(_) | Key::Letter(_));
                return self.looking_back.take().is_some() && !is_typed;
            }
        }
        true
    }

    fn run_typed(&mut self, typed: &str, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        if let Some(command) = OgiCommand::read(typed) {
            return self.run(command, scene);
        }
        match Universal::read(typed) {
            Some(Universal::Help) => return Reaction::Help,
            Some(Universal::Quit) => return Reaction::Leave,
            Some(Universal::Pause) if scene.holds_everyone => return Reaction::Pause,
            Some(Universal::Pause) | None => {}
        }
        let mistake = match scene.view.game.read_move(typed) {
            _ if !scene.is_asked => scene.text.not_your_turn(),
            Ok(mv) => return Reaction::Act(Intent::Move(mv)),
            Err(error) => words::move_error_in_play(error, scene.text),
        };
        self.note = Some((mistake, BAD));
        Reaction::Used
    }

    fn status(&self, scene: &Scene<'_, Ogi>, look: &Look) -> (String, Style) {
        let text = scene.text;
        let position = scene.view.position();
        let mover = words::name(scene.view, position.mover(), text);
        if let Some(note) = &self.note {
            note.clone()
        } else if let Some(plies) = self.looking_back {
            (text.looking_back(plies, scene.view.game.past().len()), ACCENT)
        } else if !scene.is_asked {
            (text.thinking(mover), PLAIN)
        } else if let Some(explanation) = self.picker.explanation(position, text) {
            (explanation, PLAIN)
        } else if let Some(hint) = self.picker.hinted {
            (words::hint(hint, position, look), ACCENT)
        } else if self.hint.is_some() {
            (text.seeking_hint(), PLAIN)
        } else if position.in_check() {
            (text.you_are_in_check(mover), BAD)
        } else {
            (text.your_move(mover), PLAIN)
        }
    }

    fn playing_keys(&self, scene: &Scene<'_, Ogi>) -> Vec<Hint> {
        let text = scene.text;
        let view = scene.view;
        let mut keys = Vec::new();
        if scene.is_asked || self.picker.is_typing() {
            keys = self.picker.keys(view.position(), text);
        }
        if self.picker.is_typing() {
            return keys;
        }
        if self.looking_back.is_some() {
            keys = vec![hint("< >", text.key_step()), hint("Esc", text.key_to_the_present())];
            return keys.into_iter().chain(looking_keys(text)).collect();
        }
        if scene.is_asked && scene.holds_everyone {
            keys.push(hint("t", text.key_hint()));
        }
        keys.push(hint("u", text.key_undo()));
        if scene.holds_everyone {
            keys.push(hint("y", text.key_redo()));
        }
        keys.push(hint("<", text.key_look_back()));
        keys.push(hint("v", text.key_flip()));
        keys.push(hint("x", text.key_resign()));
        if !view.setup.has_cpu() {
            keys.push(hint("=", text.key_offer_draw()));
        }
        keys
    }
}

fn looking_keys(text: Text) -> [Hint; 2] {
    [hint("v", text.key_flip()), hint("p", text.key_feen())]
}

impl Stage<Ogi> for OgiStage {
    const ASKS_BEFORE_A_REMATCH: bool = true;

    fn new(view: &View) -> Self {
        Self {
            picker: Picker::new(view.home_side),
            note: None,
            confirming: None,
            gate: Gate::closed_now(),
            hint: None,
            looking_back: None,
            postmortem: None,
        }
    }

    fn show(&mut self, event: &Event, view: &View, text: Text) {
        if *event == Event::NoLongerRated {
            return;
        }
        self.looking_back.take_if(|plies| *plies >= view.game.past().len());
        self.picker.reset();
        self.gate = Gate::closed_now();
        self.hint = None;
        self.note = match event {
            Event::TookBack { .. } | Event::Offered(_) | Event::Declined(_) => {
                Some((words::event(view, event, text), PLAIN))
            }
            _ => None,
        };
    }

    fn update(&mut self, scene: &Scene<'_, Ogi>) -> Option<Duration> {
        let view = scene.view;
        if scene.is_over {
            self.confirming = None;
            let start = || {
                let mut summary = vec![words::result(view, scene.text)];
                summary.extend(rating::change(view, scene.game_id, scene.home, scene.text));
                Postmortem::start(
                    Subject::of(view, scene.text),
                    summary,
                    scene.is_hosted,
                    scene.waker,
                )
            };
            return self.postmortem.get_or_insert_with(start).update();
        }
        if let Some(best) = self.hint.as_ref().and_then(Task::finished) {
            self.hint = None;
            self.picker.hinted = best.map(tsume::PuzzleHint::Move);
        }
        view.time_left(view.mover(), scene.now).map(until_clock_changes)
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        self.note = None;
        if self.question(scene).is_some() {
            return self.answer(key, at, scene);
        }
        let picked = if let Some(postmortem) = &mut self.postmortem {
            let bottom = self.picker.bottom;
            match (key.command(), postmortem.retry(bottom)) {
                (Key::Char('t'), Some(retry)) => return Reaction::Open(Box::new(retry)),
                (Key::Char('a'), _) => {
                    return Reaction::Open(Box::new(StudyScreen::after(postmortem, bottom)));
                }
                _ => {}
            }
            if postmortem.step(key) { Picked::Used } else { Picked::Ignored }
        } else if self.look_back(key, scene.view) {
            Picked::Used
        } else if scene.is_asked {
            self.picker.press(key, at, scene.view.position())
        } else {
            self.picker.press_out_of_turn(key, at)
        };
        match picked {
            Picked::Used => Reaction::Used,
            Picked::Move(mv) => Reaction::Act(Intent::Move(mv)),
            Picked::Typed(typed) => self.run_typed(&typed, scene),
            Picked::Ignored => match command_of(key) {
                Some(command) => self.run(command, scene),
                None => Reaction::Ignored,
            },
        }
    }

    fn paste(&mut self, text: &str, scene: &Scene<'_, Ogi>) {
        if self.takes_text(scene) {
            self.picker.paste(text);
        }
    }

    fn could_begin_a_word(&self, letter: char, scene: &Scene<'_, Ogi>) -> bool {
        self.takes_text(scene) && self.picker.could_begin_a_word(letter)
    }

    fn refused(&mut self, refusal: Refusal, scene: &Scene<'_, Ogi>) {
        self.note = Some((words::refusal(refusal, scene.text), BAD));
    }

    fn draw(&self, scene: &Scene<'_, Ogi>, canvas: &mut Canvas<'_>) {
        let text = scene.text;
        let view = scene.view;
        if let Some(postmortem) = &self.postmortem {
            canvas.header(&text.game(GameKind::Ogi), &text.review_title());
            let note = self.note.as_ref().map(|(note, _)| note.as_str());
            return postmortem.draw(self.picker.bottom, note, canvas);
        }
        let players = Side::BOTH
            .map(|side| format!("{} ({})", words::name(view, side, text), text.side(side)));
        let mut title = text.game(GameKind::Ogi);
        if view.setup.has_cpu() {
            title = format!("{title} · {}", text.stakes(view.stakes));
        }
        canvas.header(&title, &players.join(" · "));
        let areas = areas(canvas);
        let names = words::names(view, text);
        let board = match self.looking_back {
            Some(plies) => Board::of(&view.game.until(plies), self.picker.bottom, names),
            None => self.picker.board(&view.game, names),
        };
        let clocks = view.clocks.map(|clocks| (clocks, scene.now));
        Board { clocks, ..board }.draw(areas.board, canvas);
        let list = panel::draw_legend(areas.panel, canvas);
        let plies = self.looking_back.unwrap_or(view.game.past().len());
        panel::draw_moves(&view.game, plies, None, list, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            let (status, style) = self.status(scene, &canvas.look);
            canvas.paragraph(areas.status, &status, style);
        }
        if let Some(question) = self.question(scene) {
            canvas.message(&question);
        }
    }

    fn keys(&self, scene: &Scene<'_, Ogi>) -> Vec<Hint> {
        let text = scene.text;
        if self.question(scene).is_some() {
            vec![hint("y", text.key_yes()), hint("n", text.key_no())]
        } else if let Some(postmortem) = &self.postmortem {
            postmortem.keys(text).into_iter().chain(looking_keys(text)).collect()
        } else if scene.view.side.is_none() {
            [hint("< >", text.key_step())].into_iter().chain(looking_keys(text)).collect()
        } else {
            self.playing_keys(scene)
        }
    }

    fn is_modal(&self, scene: &Scene<'_, Ogi>) -> bool {
        self.question(scene).is_some() || (self.picker.is_typing() && self.postmortem.is_none())
    }

    fn result(view: &View, text: Text) -> String {
        words::result(view, text)
    }
}
