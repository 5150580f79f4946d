//! A game of Ōgi in play.

use std::time::{Duration, Instant};

use super::board::{self, MoveSelection, areas};
use super::picker::{Picked, Picker};
use crate::ogi::analysis;
use crate::ogi::match_play::{Assistance, Event, RatingStatus, Refusal};
use crate::ogi::rules::{Move, Position, Side};
use crate::ogi::tsume::PuzzleHint;
use crate::room::ogi::{Intent, Ogi, View};
use crate::store::GameKind;
use crate::task::{JobLength, Task};
use crate::ui::command::{Binding, CommandInfo, command_for, infos};
use crate::ui::command_line::command_in;
use crate::ui::features::ogi::position::Jump;
use crate::ui::key::Key;
use crate::ui::layout::until_clock_changes;
use crate::ui::narrate::{ogi as words, rating};
use crate::ui::ogi_commands::{self, OgiCommand};
use crate::ui::page::{Block, Board, MovesBlock, Note, Tone};
use crate::ui::screen::blocks::Column;
use crate::ui::screen::canvas::{Canvas, top_row};
use crate::ui::screen::stage::{Reaction, Scene, Stage};
use crate::ui::screen::widgets::yes_or_no;
use crate::ui::text::Text;
use crate::ui::type_ahead::AnswerDelay;
use crate::ui::typed::Universal;

/// What cannot be taken back, and so is asked about first.
#[derive(Clone, Copy)]
enum Confirming {
    Resignation,
    Help(Assistance),
}

pub struct OgiStage {
    picker: Picker,
    /// Shown under the board until the next key or move.
    note: Option<Note>,
    confirming: Option<Confirming>,
    /// From an offer, which may come while a move is being typed.
    delay: AnswerDelay,
    hint_search: Option<Task<Option<Move>>>,
    hint: Option<PuzzleHint>,
    /// How many plies had been played on the board shown, if that is not the present one.
    looking_back: Option<usize>,
}

/// The position, if the viewer is to move in it.
fn to_move_in<'a>(scene: &Scene<'a, Ogi>) -> Option<&'a Position> {
    scene.is_asked.then(|| scene.view.position())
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
        scene.view.side.is_some() && self.question(scene).is_none()
    }

    fn answer(&mut self, key: Key, at: Instant, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        match self.confirming.take() {
            Some(_) if key.command() != Key::Char('y') => return Reaction::Used,
            Some(Confirming::Resignation) => return Reaction::Act(Intent::Resign),
            Some(Confirming::Help(help)) => return self.give(help, scene),
            None => {}
        }
        match key.command() {
            _ if !scene.holds_everyone && !self.delay.admits_after_a_pause(at) => Reaction::TooSoon,
            Key::Char('y') => Reaction::Act(Intent::Accept),
            Key::Char('n') | Key::Esc => Reaction::Act(Intent::Decline),
            _ => Reaction::Used,
        }
    }

    fn give(&mut self, help: Assistance, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        if help == Assistance::Undo {
            return Reaction::Act(Intent::Undo);
        }
        let game = scene.view.game.clone();
        let search = move |stop: &_| analysis::hint(&game, stop).best();
        self.hint_search = Some(Task::spawn_as(JobLength::Short, &scene.context.waker, search));
        self.looking_back = None;
        match scene.view.stakes {
            RatingStatus::Rated => Reaction::Act(Intent::Hint),
            RatingStatus::Unrated | RatingStatus::Forfeited => Reaction::Used,
        }
    }

    fn complain(&mut self, cause: String) {
        self.note = Some(Note::new(cause, Tone::Bad));
    }

    fn plies_on_show(&self, view: &View) -> usize {
        self.looking_back.unwrap_or(view.game.past().len())
    }

    /// The first key that is meant for the board only ends a look back.
    fn ends_looking_back(&mut self, key: Key, scene: &Scene<'_, Ogi>) -> bool {
        let command = command_for(key, &self.commands(scene));
        let only_looks = matches!(
            command,
            Some(OgiCommand::LookBack(_) | OgiCommand::Flip | OgiCommand::InfoRequest(_))
        );
        if self.picker.field.is_some() || only_looks || matches!(key, Key::Char('q' | '?')) {
            return false;
        }
        let is_typed = matches!(key.command(), Key::Char(_) | Key::Letter(_));
        self.looking_back.take().is_some() && !is_typed
    }

    fn status(&self, scene: &Scene<'_, Ogi>) -> Note {
        let text = scene.text;
        let position = scene.view.position();
        let mover = words::name(scene.view, position.mover(), text);
        if let Some(note) = &self.note {
            note.clone()
        } else if let Some(plies) = self.looking_back {
            Note::new(text.looking_back(plies, scene.view.game.past().len()), Tone::Accent)
        } else if !scene.is_asked {
            Note::new(text.thinking(mover), Tone::Plain)
        } else if let Some(explanation) = self.picker.explanation(position, text) {
            Note::new(explanation, Tone::Plain)
        } else if let Some(hint) = self.hint {
            Note::new(words::hint(hint, position, &scene.context.display), Tone::Accent)
        } else if self.hint_search.is_some() {
            Note::new(text.seeking_hint(), Tone::Plain)
        } else if position.in_check() {
            Note::new(text.you_are_in_check(mover), Tone::Bad)
        } else {
            Note::new(text.your_move(mover), Tone::Plain)
        }
    }
}

impl Stage<Ogi> for OgiStage {
    type Command = OgiCommand;

    fn new(view: &View) -> Self {
        Self {
            picker: Picker::new(view.home_side, None),
            note: None,
            confirming: None,
            delay: AnswerDelay::from_now(),
            hint_search: None,
            hint: None,
            looking_back: None,
        }
    }

    fn show(&mut self, event: &Event, view: &View, text: Text) {
        if *event == Event::NoLongerRated {
            return;
        }
        self.looking_back.take_if(|plies| *plies >= view.game.past().len());
        self.picker.reset();
        self.delay = AnswerDelay::from_now();
        (self.hint_search, self.hint) = (None, None);
        let is_worth_a_note =
            matches!(event, Event::TookBack { .. } | Event::Offered(_) | Event::Declined(_));
        self.note =
            is_worth_a_note.then(|| Note::new(words::event(view, event, text), Tone::Plain));
    }

    fn update(&mut self, scene: &Scene<'_, Ogi>) -> Option<Duration> {
        if let Some(best) = self.hint_search.as_ref().and_then(Task::finished) {
            (self.hint_search, self.hint) = (None, best.map(PuzzleHint::Move));
        }
        scene.view.time_left(scene.view.mover(), scene.now).map(until_clock_changes)
    }

    fn commands(&self, scene: &Scene<'_, Ogi>) -> Vec<Binding<OgiCommand>> {
        ogi_commands::bindings(scene.view, scene.holds_everyone, scene.text)
    }

    fn apply(
        &mut self,
        command: OgiCommand,
        _: Instant,
        scene: &Scene<'_, Ogi>,
    ) -> Reaction<Intent> {
        let Scene { view, text, .. } = *scene;
        match command {
            OgiCommand::Play(_) if !scene.is_asked => self.complain(text.not_your_turn()),
            OgiCommand::Play(typed) => match view.game.read_move(&typed) {
                Ok(mv) => return Reaction::Act(Intent::Move(mv)),
                Err(error) => self.complain(words::move_error_in_play(error, text)),
            },
            OgiCommand::Help(Assistance::Hint) if !scene.holds_everyone => {
                self.complain(text.no_hints_between_people())
            }
            OgiCommand::Help(Assistance::Hint) if !scene.is_asked => return Reaction::OutOfTurn,
            OgiCommand::Help(help) if rating::question_before(help, view, text).is_some() => {
                self.confirming = Some(Confirming::Help(help));
            }
            OgiCommand::Help(help) => return self.give(help, scene),
            OgiCommand::Redo => return Reaction::Act(Intent::Redo),
            OgiCommand::Draw => return Reaction::Act(Intent::Draw),
            OgiCommand::Resign => self.confirming = Some(Confirming::Resignation),
            OgiCommand::Flip => self.picker.bottom = !self.picker.bottom,
            OgiCommand::Board => self.looking_back = None,
            OgiCommand::LookBack(jump) => match jump.from(self.plies_on_show(view), text) {
                Ok(plies) => self.looking_back = (plies < view.game.past().len()).then_some(plies),
                Err(cause) => self.complain(cause),
            },
            OgiCommand::InfoRequest(query) => {
                let answer = query
                    .answer(&view.game.until(self.plies_on_show(view)), &scene.context.display);
                self.note = Some(Note::new(answer, Tone::Plain));
            }
        }
        Reaction::Used
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        self.note = None;
        if self.question(scene).is_some() {
            return self.answer(key, at, scene);
        }
        if self.ends_looking_back(key, scene) {
            return Reaction::Used;
        }
        match self.picker.press(key, at, to_move_in(scene)) {
            Picked::Ignored => Reaction::Ignored,
            Picked::Used => Reaction::Used,
            Picked::Line(line) => self.enter_line(&line, scene),
        }
    }

    fn enter_line(&mut self, line: &str, scene: &Scene<'_, Ogi>) -> Reaction<Intent> {
        match (Universal::read(line), command_in(line, &self.commands(scene))) {
            _ if self.question(scene).is_some() => Reaction::Used,
            (Some(Universal::Help), _) => Reaction::Help,
            (Some(Universal::Quit), _) => Reaction::Leave,
            (Some(Universal::Pause), _) if scene.holds_everyone => Reaction::Pause,
            (_, Some(command)) => self.apply(command, Instant::now(), scene),
            (_, None) => Reaction::OutOfTurn,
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
        self.complain(words::refusal(refusal, scene.text));
    }

    fn draw(&self, scene: &Scene<'_, Ogi>, canvas: &mut Canvas<'_>) {
        let Scene { view, text, .. } = *scene;
        let players = Side::BOTH
            .map(|side| format!("{} ({})", words::name(view, side, text), text.side(side)));
        let mut title = text.game(GameKind::Ogi);
        if view.setup.has_cpu() {
            title = format!("{title} · {}", text.stakes(view.stakes));
        }
        canvas.header(&title, &players.join(" · "));
        let areas = areas(canvas);
        let plies = self.plies_on_show(view);
        let mut shown =
            Board::of(&view.game.until(plies), self.picker.bottom, words::names(view, text));
        shown.clocks = view.clocks.map(|clocks| (clocks, scene.now));
        let mut pointer = MoveSelection::NONE;
        if self.looking_back.is_none() {
            shown.hint = self.hint;
            pointer = self.picker.pointer(view.position());
        }
        board::draw(&shown, pointer, areas.board, canvas);
        let moves = MovesBlock {
            typed_by_a_click: Some(Jump::GO),
            ..MovesBlock::new(view.game.clone(), plies)
        };
        Column::default().draw(&[Block::Moves(moves), Block::PieceNames], areas.panel, canvas);
        match &self.picker.field {
            Some(field) => field.draw(&text.move_entry(), top_row(areas.status), canvas),
            None => canvas.notes(areas.status, &[self.status(scene)]),
        }
        if let Some(question) = self.question(scene) {
            canvas.message(&question);
        }
    }

    fn footer(&self, scene: &Scene<'_, Ogi>) -> Vec<CommandInfo> {
        if self.question(scene).is_some() {
            return yes_or_no(scene.text);
        }
        let mut footer = Vec::new();
        if self.picker.field.is_some() || (scene.is_asked && self.looking_back.is_none()) {
            footer = self.picker.commands(to_move_in(scene), scene.text);
        }
        if self.picker.field.is_none() {
            footer.extend(infos(self.commands(scene)));
        }
        footer
    }

    fn is_modal(&self, scene: &Scene<'_, Ogi>) -> bool {
        self.question(scene).is_some() || self.picker.field.is_some()
    }

    fn result(view: &View, text: Text) -> String {
        words::result(view, text)
    }
}
