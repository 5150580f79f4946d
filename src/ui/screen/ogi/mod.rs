//! Ōgi on the full screen.

mod board;
mod panel;
mod picker;
mod puzzles;
mod review;

use std::time::{Duration, Instant};

use ratatui::style::Style;

use self::board::{Board, areas};
use self::picker::{Picked, Picker};
pub use self::puzzles::Puzzles;
use self::review::Postmortem;
use super::canvas::{Canvas, Hint, hint};
use super::input::Key;
use super::play::{Pause, Reaction, Scene, Table};
use super::theme::{ACCENT, BAD, PLAIN};
use crate::driver::ogi::Ogi;
use crate::driver::{Session, Task};
use crate::ogi::analysis;
use crate::ogi::contest::{Event, Refusal, Step};
use crate::ogi::rules::{Move, Side};
use crate::store::GameKind;
use crate::ui::layout::until_clock_changes;
use crate::ui::narrate::ogi as words;
use crate::ui::text::Text;
use crate::ui::typed::OgiCommand;

type OgiScene<'a> = Scene<'a, Ogi>;

const COMMAND_KEYS: [(char, OgiCommand); 7] = [
    ('u', OgiCommand::Undo),
    ('y', OgiCommand::Redo),
    ('t', OgiCommand::Hint),
    ('v', OgiCommand::Flip),
    ('p', OgiCommand::Feen),
    ('x', OgiCommand::Resign),
    ('=', OgiCommand::Draw),
];

fn command_of(key: Key) -> Option<OgiCommand> {
    COMMAND_KEYS
        .into_iter()
        .find(|&(letter, _)| key.command() == Key::Char(letter))
        .map(|(_, command)| command)
}

fn names(scene: &OgiScene<'_>) -> [String; 2] {
    Side::BOTH.map(|side| words::name(&scene.session.game.contest, side, scene.text))
}

pub struct OgiTable {
    picker: Picker,
    /// Shown under the board until the next key or move.
    note: Option<(String, Style)>,
    /// A step that waits for a yes, and its question.
    confirming: Option<(Step, String)>,
    hint: Option<Task<Option<Move>>>,
    postmortem: Option<Postmortem>,
}

impl OgiTable {
    fn run(&mut self, command: OgiCommand, scene: &OgiScene<'_>) -> Reaction<Step> {
        let (text, contest) = (scene.text, &scene.session.game.contest);
        let name = |side| words::name(contest, side, text);
        match command {
            OgiCommand::Flip => self.picker.bottom = !self.picker.bottom,
            OgiCommand::Feen => {
                let plies =
                    self.postmortem.as_ref().map_or(usize::MAX, |postmortem| postmortem.plies);
                self.note = Some((contest.game().until(plies).position().feen(), PLAIN));
            }
            _ if scene.is_over => return Reaction::Ignored,
            OgiCommand::Undo => return Reaction::Submit(Step::Undo),
            OgiCommand::Redo => return Reaction::Submit(Step::Redo),
            OgiCommand::Draw if contest.has_cpu() => return Reaction::Submit(Step::AgreeDraw),
            OgiCommand::Draw => {
                self.confirming = Some((Step::AgreeDraw, text.offer_draw(name(!contest.mover()))))
            }
            OgiCommand::Resign => {
                self.confirming = Some((
                    Step::Resign(contest.acting_human()),
                    text.confirm_resign(name(contest.acting_human())),
                ))
            }
            OgiCommand::Hint if scene.asking.is_some() => {
                let game = contest.game().clone();
                self.hint = Some(Task::spawn(scene.session.waker(), move |stop| {
                    analysis::hint(&game, stop).best()
                }));
            }
            OgiCommand::Hint | OgiCommand::Moves | OgiCommand::Board | OgiCommand::Skip => {}
        }
        Reaction::Used
    }

    fn run_typed(&mut self, typed: &str, scene: &OgiScene<'_>) -> Reaction<Step> {
        let text = scene.text;
        let mistake = match (
            OgiCommand::read(typed),
            scene.session.game.contest.game().position().read_move(typed),
        ) {
            (Some(command), _) => return self.run(command, scene),
            _ if scene.asking.is_none() => text.not_your_turn(),
            (None, Ok(mv)) => return Reaction::Submit(Step::Move(mv)),
            (None, Err(error)) => words::move_error(error, text),
        };
        self.note = Some((mistake, BAD));
        Reaction::Used
    }

    fn status(&self, scene: &OgiScene<'_>) -> (String, Style) {
        let (text, contest) = (scene.text, &scene.session.game.contest);
        let (position, mover) =
            (contest.game().position(), words::name(contest, contest.mover(), text));
        let usual = || match (scene.asking, self.picker.explanation(position, text)) {
            (None, _) => (text.thinking(&mover), PLAIN),
            (_, Some(explanation)) => (explanation, PLAIN),
            _ if self.hint.is_some() => (text.seeking_hint(), PLAIN),
            _ if position.in_check() => (text.you_are_in_check(&mover), BAD),
            _ => (text.your_move(&mover), PLAIN),
        };
        self.note.clone().unwrap_or_else(usual)
    }
}

impl Table for OgiTable {
    type Game = Ogi;

    fn new(session: &Session<Ogi>) -> Self {
        Self {
            picker: Picker::new(session.game.contest.home_side()),
            note: None,
            confirming: None,
            hint: None,
            postmortem: None,
        }
    }

    fn show(&mut self, event: &Event, session: &Session<Ogi>, text: Text) -> Pause {
        let contest = &session.game.contest;
        self.picker.reset();
        (self.hint, self.note) = (
            None,
            matches!(event, Event::TookBack { .. })
                .then(|| (words::event(contest, event, text), PLAIN)),
        );
        // A reply that comes in the same instant is hard to see. On a clock, the CPU's time is its own.
        let cpu_is_next = !contest.is_human(contest.mover()) && contest.verdict().is_none();
        Pause::Brief(if cpu_is_next && contest.setup.clock.is_none() { 400 } else { 0 })
    }

    fn update(&mut self, scene: &OgiScene<'_>) -> Option<Duration> {
        let contest = &scene.session.game.contest;
        if scene.is_over {
            self.confirming = None;
            self.postmortem.get_or_insert_with(|| Postmortem::start(scene)).update();
            return None;
        }
        if let Some(best) = self.hint.as_ref().and_then(Task::finished) {
            (self.hint, self.picker.hinted) = (None, best);
            self.note =
                best.map(|mv| (scene.text.hint_move(contest.game().position().pmn(mv)), ACCENT));
        }
        contest.time_left(contest.mover(), scene.session.moment().now).map(until_clock_changes)
    }

    fn press(&mut self, key: Key, _: Instant, scene: &OgiScene<'_>) -> Reaction<Step> {
        self.note = None;
        if let Some((step, _)) = self.confirming.take() {
            return if key.command() == Key::Char('y') {
                Reaction::Submit(step)
            } else {
                Reaction::Used
            };
        }
        let picked = match &mut self.postmortem {
            Some(postmortem) => {
                if postmortem.press(key, scene) {
                    Picked::Used
                } else {
                    Picked::Ignored
                }
            }
            None => self.picker.press(
                key,
                scene.session.game.contest.game().position(),
                scene.asking.is_some(),
            ),
        };
        match picked {
            Picked::Used => Reaction::Used,
            Picked::Move(mv) => Reaction::Submit(Step::Move(mv)),
            Picked::Typed(typed) => self.run_typed(&typed, scene),
            Picked::Ignored => {
                command_of(key).map_or(Reaction::Ignored, |command| self.run(command, scene))
            }
        }
    }

    fn refused(&mut self, refusal: Refusal, scene: &OgiScene<'_>) {
        self.note = Some((words::refusal(refusal, scene.text), BAD));
    }

    fn draw(&self, scene: &OgiScene<'_>, canvas: &mut Canvas<'_>) {
        let (text, contest, areas) = (scene.text, &scene.session.game.contest, areas(canvas));
        let players = Side::BOTH
            .map(|side| format!("{} ({})", words::name(contest, side, text), text.side(side)));
        canvas.header(
            &text.game(GameKind::Ogi),
            &if scene.is_over { text.review_title() } else { players.join(" · ") },
        );
        if let Some(postmortem) = &self.postmortem {
            return postmortem.draw(
                scene,
                self.picker.bottom,
                self.note.as_ref().map(|(note, _)| note),
                canvas,
            );
        }
        let clocks = Side::BOTH.map(|side| contest.time_left(side, scene.session.moment().now));
        Board { clocks, ..self.picker.board(contest.game(), names(scene)) }
            .draw(areas.board, canvas);
        let list = panel::draw_legend(areas.panel, canvas);
        panel::draw_moves(contest.game(), contest.game().past().len(), &[], list, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            let (status, style) = self.status(scene);
            canvas.paragraph(areas.status, &status, style);
        }
        self.confirming
            .as_ref()
            .inspect(|(_, question)| canvas.dialog("", std::slice::from_ref(question)));
    }

    fn keys(&self, scene: &OgiScene<'_>) -> Vec<Hint> {
        let (text, contest) = (scene.text, &scene.session.game.contest);
        let looking = [hint("v", text.key_flip()), hint("p", text.key_feen())];
        if self.confirming.is_some() {
            return vec![hint("y", text.key_yes()), hint("n", text.key_no())];
        } else if let Some(postmortem) = &self.postmortem {
            return postmortem.keys(text).into_iter().chain(looking).collect();
        }
        let mut keys = if scene.asking.is_some() || self.picker.is_typing() {
            self.picker.keys(contest.game().position(), text)
        } else {
            Vec::new()
        };
        if !self.picker.is_typing() {
            keys.extend(scene.asking.map(|_| hint("t", text.key_hint())));
            keys.extend(
                [hint("u", text.key_undo()), hint("y", text.key_redo())]
                    .into_iter()
                    .chain(looking)
                    .chain([hint("x", text.key_resign())]),
            );
            keys.extend((!contest.has_cpu()).then(|| hint("=", text.key_offer_draw())));
        }
        keys
    }

    fn is_modal(&self) -> bool {
        self.confirming.is_some() || (self.picker.is_typing() && self.postmortem.is_none())
    }

    fn result(scene: &OgiScene<'_>) -> String {
        words::result(&scene.session.game.contest, scene.text)
    }
}
