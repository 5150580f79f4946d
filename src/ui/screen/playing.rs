//! The screen for any game in play: the hand-over, pausing, help, leaving and the rematch.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::canvas::{Canvas, Hint, centre_of, hint};
use super::context::Context;
use super::input::Key;
use super::navigation::{Screen, Transition};
use super::playback::Playback;
use super::stage::{Reaction, Stage};
use super::tapping::Tapping;
use super::theme::{self, BLACK, GOLD};
use super::widgets::Page;
use crate::player::PlayerId;
use crate::room::{Game, Link, Status};
use crate::ui::gate::Gate;
use crate::ui::text::Text;

/// A screen that shows nothing private, and stops the game.
#[derive(Clone, Copy)]
enum Curtain {
    HandOver(PlayerId),
    Paused,
    Stalled,
    Broken,
    LeavingUnsaved,
    Rematch,
}

pub struct Playing<G: Game, S> {
    stage: S,
    playback: Playback<G>,
    curtain: Option<Curtain>,
    /// Closed by a hand-over and by the end of the game.
    gate: Gate,
    tapping: Tapping,
    /// Why the last key did nothing.
    turned_away: Option<String>,
}

impl<G: Game, S: Stage<G>> Playing<G, S> {
    pub fn new(link: Link<G>, context: &Context) -> Self {
        let playback = Playback::new(link, context);
        Self {
            stage: S::new(&playback.view),
            playback,
            curtain: None,
            gate: Gate::closed_now(),
            tapping: Tapping::default(),
            turned_away: None,
        }
    }

    fn is_over(&self) -> bool {
        self.playback.status == Status::Over
    }

    fn lower(&mut self, curtain: Curtain) {
        self.playback.link.pause();
        self.curtain = Some(curtain);
    }

    fn pass_on_file_errors(&mut self, context: &mut Context) {
        for file_error in
            [self.playback.link.take_file_errors(), self.stage.take_file_errors()].concat()
        {
            context.warn(&file_error);
        }
    }

    fn press_behind(
        &mut self,
        curtain: Curtain,
        key: Key,
        at: Instant,
        context: &Context,
    ) -> Transition {
        let text = context.look.text;
        match (curtain, key.command()) {
            (Curtain::HandOver(player), Key::Enter) if self.gate.admits_after_a_pause(at) => {
                self.playback.link.take_seat(player);
                self.curtain = None;
            }
            (Curtain::HandOver(_), Key::Enter) => self.turned_away = Some(text.key_too_soon()),
            (Curtain::LeavingUnsaved, Key::Char('y')) => return Transition::Back,
            (Curtain::Rematch, Key::Char('y')) => {
                self.curtain = None;
                return self.rematch(context);
            }
            (Curtain::Paused, Key::Enter | Key::Char('p'))
            | (Curtain::LeavingUnsaved | Curtain::Rematch, _) => {
                self.curtain = None;
            }
            (_, Key::Char('?')) => return Transition::open(Page::rules(G::KIND, text)),
            (_, Key::Char('q')) => return self.leave(),
            _ => {}
        }
        Transition::Stay
    }

    fn press_in_play(&mut self, key: Key, at: Instant, context: &Context) -> Transition {
        let text = context.look.text;
        match (self.stage.press(key, at, &self.playback.scene(text)), key.command()) {
            (Reaction::Used, _) => {}
            (Reaction::TooSoon, _) => self.turned_away = Some(text.key_too_soon()),
            (Reaction::OutOfTurn, _) => self.turned_away = Some(text.key_out_of_turn()),
            (Reaction::Ignored, Key::Char('r')) if self.is_over() && !self.gate.admits(at) => {
                self.turned_away = Some(text.key_too_soon());
            }
            (Reaction::Act(intent), _) => self.playback.act(intent, &mut self.stage, text),
            (Reaction::Gesture(intent), _) => _ = self.playback.link.act(intent),
            (Reaction::Open(screen), _) => return Transition::Open(screen),
            (Reaction::Pause, _) => self.lower(Curtain::Paused),
            (Reaction::Ignored, Key::Char('r')) if self.is_over() => {
                if !S::ASKS_BEFORE_A_REMATCH {
                    return self.rematch(context);
                }
                self.lower(Curtain::Rematch);
            }
            (Reaction::Help, _) | (Reaction::Ignored, Key::Char('?')) => {
                return Transition::open(Page::rules(G::KIND, text));
            }
            (Reaction::Leave, _) | (Reaction::Ignored, Key::Char('q')) => return self.leave(),
            (Reaction::Ignored, _) => {
                if self.playback.skip() {
                    self.tapping.skipped(key, at);
                }
            }
        }
        Transition::Stay
    }

    fn leave(&mut self) -> Transition {
        if self.playback.link.secure() {
            return Transition::Back;
        }
        self.lower(Curtain::LeavingUnsaved);
        Transition::Stay
    }

    fn rematch(&self, context: &Context) -> Transition {
        match self.playback.link.rematch() {
            Some(link) => Transition::Replace(Box::new(Self::new(link, context))),
            None => Transition::Stay,
        }
    }

    fn general_keys(&self, text: Text) -> [Hint; 2] {
        let leave = if self.is_over() {
            text.key_close()
        } else if self.playback.link.is_shared() {
            text.key_step_away()
        } else {
            text.key_leave()
        };
        [hint("?", text.key_rules()), hint("q", leave)]
    }

    fn draw_curtain(&self, curtain: Curtain, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let mut keys = vec![hint("Enter", text.key_continue())];
        keys.extend(self.general_keys(text));
        if let Curtain::LeavingUnsaved | Curtain::Rematch = curtain {
            keys = vec![hint("y", text.key_yes()), hint("n", text.key_no())];
        }
        let scene = self.playback.scene(text);
        let message = match curtain {
            Curtain::HandOver(player) => {
                let name = text.name_of_the_next(&self.playback.link.name_of(player));
                self.stage.draw_hand_over(&name, &scene, canvas);
                return canvas.keys(&keys);
            }
            Curtain::Paused => text.paused(),
            Curtain::Stalled => {
                keys = self.general_keys(text).into();
                text.going_nowhere()
            }
            Curtain::Broken => {
                keys = self.general_keys(text).into();
                text.room_is_broken()
            }
            Curtain::LeavingUnsaved => text.quit_unsaved(),
            Curtain::Rematch => text.confirm_rematch(),
        };
        canvas.header(&S::title(&scene), "");
        canvas.prompt(&message);
        canvas.keys(&keys);
    }

    fn draw_stage(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let scene = self.playback.scene(text);
        self.stage.draw(&scene, canvas);
        let mut keys = self.stage.keys(&scene);
        if !self.stage.is_modal(&scene) {
            if let Some(pause) = self.playback.pause() {
                let label = if pause.is_brief() { text.key_skip() } else { text.key_continue() };
                keys.push(hint("Enter", label));
            }
            if scene.is_over && scene.holds_everyone {
                keys.push(hint("r", text.key_rematch()));
            }
            keys.extend(self.general_keys(text));
        }
        canvas.keys(&keys);
    }
}

impl<G: Game, S: Stage<G>> Screen for Playing<G, S> {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        if self.curtain.is_some() {
            context.visiting.leave_game();
            return None;
        }
        let text = context.look.text;
        let mut rest = None;
        if !self.is_over() {
            let before = self.playback.status;
            rest = self.playback.advance(&mut self.stage, text);
            if self.playback.status != before {
                self.turned_away = None;
            }
            match self.playback.status {
                Status::HandOver(player) => {
                    self.lower(Curtain::HandOver(player));
                    self.gate = Gate::closed_now();
                }
                Status::Stalled => self.lower(Curtain::Stalled),
                Status::Broken => {
                    self.lower(Curtain::Broken);
                    context.has_failed = true;
                }
                Status::Over => self.gate = Gate::closed_now(),
                Status::Playing | Status::Asked => {}
            }
        }
        if self.is_over() {
            context.visiting.leave_game();
        } else {
            context.visiting.enter_game(&self.playback.link);
        }
        let redraw = self.stage.update(&self.playback.scene(text));
        self.pass_on_file_errors(context);
        rest.into_iter().chain(redraw).min()
    }

    fn pause(&mut self) {
        self.playback.link.pause();
    }

    fn close(&mut self, context: &mut Context) {
        let text = context.look.text;
        context.farewell = context.visiting.put_away(&mut self.playback.link, text);
        if self.is_over() {
            context.farewell = Some(S::result(&self.playback.view, text));
        }
        context.visiting.leave_game();
        self.pass_on_file_errors(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        match self.curtain {
            Some(curtain) => self.draw_curtain(curtain, canvas),
            None => self.draw_stage(canvas),
        }
        if let Some(cause) = &self.turned_away {
            let row = Rect { height: 1, ..canvas.area };
            let style = theme::block(BLACK, GOLD, &canvas.look);
            canvas.fill(row, style);
            canvas.put_centred(centre_of(row), row.y, cause, style);
        }
    }

    fn could_begin_a_word(&self, letter: char, context: &Context) -> bool {
        self.curtain.is_none()
            && self.stage.could_begin_a_word(letter, &self.playback.scene(context.look.text))
    }

    fn paste(&mut self, text: &str, context: &Context) {
        if self.curtain.is_none() {
            self.stage.paste(text, &self.playback.scene(context.look.text));
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        let is_a_question = self.playback.status != Status::Playing;
        self.turned_away = None;
        if !self.tapping.admits(key, at, is_a_question) {
            self.turned_away = Some(context.look.text.still_skipping());
            return Transition::Stay;
        }
        match self.curtain {
            Some(curtain) => self.press_behind(curtain, key, at, context),
            None => self.press_in_play(key, at, context),
        }
    }
}
