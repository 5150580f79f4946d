//! The screen for any game in play: the hand-over, pausing, help and leaving.

use std::time::{Duration, Instant};

use super::canvas::{Canvas, centre_of, top_row};
use super::navigation::Screen;
use super::playback::Playback;
use super::stage::{Reaction, Stage};
use super::talk_box;
use super::theme::{self, BLACK, GOLD};
use super::widgets::yes_or_no;
use crate::player::PlayerId;
use crate::room::{Game, Link, Status};
use crate::ui::command::{Binding, command_for, infos};
use crate::ui::context::UiContext;
use crate::ui::feature::{Outcome, Visibility};
use crate::ui::features::results::HasResults;
use crate::ui::features::text_page::TextPage;
use crate::ui::key::Key;
use crate::ui::text::Text;
use crate::ui::type_ahead::{AnswerDelay, SkipTaps};

/// A screen that shows nothing private, and stops the game.
#[derive(Clone, Copy)]
enum Modal {
    HandOver(PlayerId),
    Paused,
    Stalled,
    Broken,
    LeavingUnsaved,
}

/// What can be done in any game.
#[derive(Clone, Copy)]
enum Command {
    TakeSeat(PlayerId),
    Unpause,
    Skip,
    Rules,
    Leave,
}

pub struct Playing<G: Game, S> {
    stage: S,
    playback: Playback<G>,
    modal: Option<Modal>,
    /// From a hand-over.
    delay: AnswerDelay,
    taps: SkipTaps,
    /// Why the last key did nothing.
    turned_away: Option<String>,
    redraw_in: Option<Duration>,
}

impl<G: HasResults, S: Stage<G>> Playing<G, S> {
    pub fn new(link: Link<G>) -> Self {
        let playback = Playback::new(link);
        Self {
            stage: S::new(&playback.view),
            playback,
            modal: None,
            delay: AnswerDelay::from_now(),
            taps: SkipTaps::default(),
            turned_away: None,
            redraw_in: None,
        }
    }

    fn is_over(&self) -> bool {
        self.playback.status == Status::Over
    }

    fn stop_for(&mut self, modal: Modal) {
        self.playback.link.pause();
        self.modal = Some(modal);
    }

    fn commands(&self, text: Text) -> Vec<Binding<Command>> {
        let link = &self.playback.link;
        let on_enter = |command, label| Binding::new(command, label).key(Key::Enter);
        let mut commands = Vec::new();
        match (self.modal, self.playback.pacing()) {
            (Some(Modal::HandOver(player)), _) => {
                commands.push(on_enter(Command::TakeSeat(player), text.key_continue()))
            }
            (Some(Modal::Paused), _) => {
                commands.push(on_enter(Command::Unpause, text.key_continue()).key('p'))
            }
            (None, Some(pause)) if pause.is_brief() => {
                commands.push(on_enter(Command::Skip, text.key_skip()))
            }
            (None, Some(_)) => commands.push(on_enter(Command::Skip, text.key_continue())),
            _ => {}
        }
        let leave = if self.is_over() {
            text.key_close()
        } else if link.is_shared() {
            text.key_step_away()
        } else {
            text.key_leave()
        };
        commands.push(Binding::new(Command::Rules, text.key_rules()).key('?'));
        commands.push(Binding::new(Command::Leave, leave).key('q'));
        commands
    }

    fn apply(&mut self, command: Command, key: Key, at: Instant, text: Text) -> Outcome {
        match command {
            Command::TakeSeat(player) if self.delay.admits_after_a_pause(at) => {
                self.playback.link.take_seat(player);
                self.modal = None;
            }
            Command::TakeSeat(_) => self.turned_away = Some(text.key_too_soon()),
            Command::Unpause => self.modal = None,
            Command::Skip => {
                if self.modal.is_none() && self.playback.skip() {
                    self.taps.begin(key, at);
                }
            }
            Command::Rules => return rules::<G>(text),
            Command::Leave => return self.leave(),
        }
        Outcome::Stay
    }

    /// None if the stage had no use for the input.
    fn follow(&mut self, reaction: Reaction<G::Intent>, context: &UiContext) -> Option<Outcome> {
        let text = context.text();
        match reaction {
            Reaction::Ignored => return None,
            Reaction::Used => {}
            Reaction::TooSoon => self.turned_away = Some(text.key_too_soon()),
            Reaction::OutOfTurn => self.turned_away = Some(text.key_out_of_turn()),
            Reaction::Act(intent) => self.playback.act(intent, &mut self.stage, context),
            Reaction::Gesture(intent) => _ = self.playback.link.act(intent),
            Reaction::Pause => self.stop_for(Modal::Paused),
            Reaction::Open(next) => return Some(Outcome::Open(next)),
            Reaction::Help => return Some(rules::<G>(text)),
            Reaction::Leave => return Some(self.leave()),
        }
        Some(Outcome::Stay)
    }

    fn give_to_the_stage(&mut self, key: Key, at: Instant, context: &UiContext) -> Option<Outcome> {
        let scene = self.playback.scene(context);
        let reaction = match self.stage.press(key, at, &scene) {
            Reaction::Ignored => {
                self.stage.apply(command_for(key, &self.stage.commands(&scene))?, at, &scene)
            }
            reaction => reaction,
        };
        self.follow(reaction, context)
    }

    fn leave(&mut self) -> Outcome {
        if self.playback.link.secure() {
            return Outcome::Back;
        }
        self.stop_for(Modal::LeavingUnsaved);
        Outcome::Stay
    }

    /// Shows what is due, and stops for whatever needs the player.
    fn advance(&mut self, context: &mut UiContext) -> Option<Duration> {
        let before = self.playback.status;
        let rest = self.playback.advance(&mut self.stage, context.text());
        if self.playback.status != before {
            self.turned_away = None;
        }
        match self.playback.status {
            Status::HandOver(player) => {
                self.stop_for(Modal::HandOver(player));
                self.delay = AnswerDelay::from_now();
            }
            Status::Stalled => self.stop_for(Modal::Stalled),
            Status::Broken => {
                self.stop_for(Modal::Broken);
                context.has_failed = true;
            }
            Status::Playing | Status::Asked | Status::Over => {}
        }
        rest
    }

    fn draw_modal(&self, modal: Modal, context: &UiContext, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let scene = self.playback.scene(context);
        let message = match modal {
            Modal::HandOver(player) => {
                let name = text.name_of_the_next(&self.playback.link.name_of(player));
                return self.stage.draw_hand_over(&name, &scene, canvas);
            }
            Modal::Paused => text.paused(),
            Modal::Stalled => text.going_nowhere(),
            Modal::Broken => text.room_is_broken(),
            Modal::LeavingUnsaved => text.quit_unsaved(),
        };
        canvas.header(&S::title(&scene), "");
        canvas.prompt(&message);
    }
}

fn rules<G: Game>(text: Text) -> Outcome {
    Outcome::open(TextPage {
        title: text.rules_title(text.game(G::KIND)),
        text: text.rules_and_keys(G::KIND),
    })
}

impl<G: HasResults, S: Stage<G>> Screen for Playing<G, S> {
    fn update(&mut self, context: &mut UiContext) -> Outcome {
        self.redraw_in = None;
        if self.modal.is_some() {
            context.visiting.leave_game();
            return Outcome::Stay;
        }
        let rest = if self.is_over() { None } else { self.advance(context) };
        context.warn_of_all(&self.playback.link.take_file_errors());
        let redraw = self.stage.update(&self.playback.scene(context));
        self.redraw_in = rest.into_iter().chain(redraw).min();
        if !self.is_over() {
            context.visiting.enter_game(&self.playback.link);
            return Outcome::Stay;
        }
        context.visiting.leave_game();
        let Playback { link, view, .. } = &self.playback;
        let results = self.stage.is_done().then(|| G::results(link, view, context)).flatten();
        results.map_or(Outcome::Stay, Outcome::Replace)
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.redraw_in
    }

    fn draw(&self, context: &UiContext, canvas: &mut Canvas<'_>) {
        // A dropped connection leaves its last screen, which must then show a guest the way back.
        let code = context.visiting.0.as_ref().and_then(|visit| visit.code.as_ref());
        canvas.title_note =
            code.filter(|_| self.playback.link.is_shared()).map(|code| format!("resume {code}"));
        let scene = self.playback.scene(context);
        let mut footer = Vec::new();
        match self.modal {
            Some(modal) => self.draw_modal(modal, context, canvas),
            None => {
                self.stage.draw(&scene, canvas);
                footer = self.stage.footer(&scene);
                canvas.tabs(&footer);
            }
        }
        match self.modal {
            Some(Modal::LeavingUnsaved) => footer = yes_or_no(canvas.text),
            None if self.stage.is_modal(&scene) => {}
            _ => {
                footer.extend(talk_box::command(context));
                footer.extend(infos(self.commands(canvas.text)));
            }
        }
        canvas.footer(&footer);
        if let Some(cause) = &self.turned_away {
            let row = top_row(canvas.area);
            let style = theme::block(BLACK, GOLD, &canvas.display);
            canvas.fill(row, style);
            canvas.put_centred(centre_of(row), row.y, cause, style);
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut UiContext) -> Outcome {
        let text = context.text();
        self.turned_away = None;
        if self.taps.goes_on_with(key, at) && self.playback.status != Status::Playing {
            self.turned_away = Some(text.still_skipping());
            return Outcome::Stay;
        }
        match self.modal {
            Some(Modal::LeavingUnsaved) if key.command() == Key::Char('y') => return Outcome::Back,
            Some(Modal::LeavingUnsaved) => {
                self.modal = None;
                return Outcome::Stay;
            }
            _ => {}
        }
        if self.modal.is_none()
            && let Some(outcome) = self.give_to_the_stage(key, at, context)
        {
            return outcome;
        }
        // Any key that has no other use skips.
        let command = command_for(key, &self.commands(text)).unwrap_or(Command::Skip);
        self.apply(command, key, at, text)
    }

    fn enter_line(&mut self, line: &str, context: &mut UiContext) -> Outcome {
        let reaction = self.stage.enter_line(line, &self.playback.scene(context));
        self.follow(reaction, context).unwrap_or(Outcome::Stay)
    }

    fn paste(&mut self, text: &str, context: &mut UiContext) -> Outcome {
        if self.modal.is_none() {
            self.stage.paste(text, &self.playback.scene(context));
        }
        Outcome::Stay
    }

    fn could_begin_a_word(&self, letter: char, context: &UiContext) -> bool {
        self.modal.is_none() && self.stage.could_begin_a_word(letter, &self.playback.scene(context))
    }

    fn is_typing(&self, context: &UiContext) -> bool {
        self.stage.is_modal(&self.playback.scene(context))
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        let text = context.text();
        match visibility {
            Visibility::Hidden => self.playback.link.pause(),
            Visibility::ShownAgain => {}
            Visibility::Closed => {
                context.farewell = context.visiting.put_away(&mut self.playback.link, text);
                if self.is_over() {
                    context.farewell = Some(S::result(&self.playback.view, text));
                }
                context.visiting.leave_game();
                context.warn_of_all(&self.playback.link.take_file_errors());
            }
        }
    }
}
