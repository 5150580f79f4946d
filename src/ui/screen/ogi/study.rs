//! The analysis board.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::board::areas;
use super::editor::{Edited, Editor};
use super::panel::{self, FIRST_PLY_PICK};
use super::picker::{Picked, Picker};
use super::postmortem::Postmortem;
use crate::ogi::analysis::LINES;
use crate::ogi::game::Game;
use crate::ogi::match_play::EndReason;
use crate::ogi::notation::{GameRecord, write_record};
use crate::ogi::rules::{Move, Side};
use crate::ogi::search::SearchReport;
use crate::ogi::variations::VariationTree;
use crate::room::Request;
use crate::study::LiveAnalysis;
use crate::ui::layout::clipped;
use crate::ui::narrate::{ogi as words, ogi_review};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::decoder::LONGEST_INPUT;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{BAD, BOLD, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::study::{StudyCommand, Walk};
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, Universal};
use crate::ui::{Look, Subject};

/// Clicks on the engine's lines are numbered just before those on the moves.
const FIRST_LINE_PICK: usize = FIRST_PLY_PICK - LINES;
const SCORE_COLUMNS: u16 = 6;

pub struct StudyScreen {
    study: VariationTree,
    /// What it began with.
    subject: Subject,
    picker: Picker,
    /// Made when the screen first comes on show.
    analysis: Option<LiveAnalysis>,
    /// Either of these two takes over the screen while it is there.
    editor: Option<Editor>,
    postmortem: Option<Postmortem>,
    /// Shown under the board until the next key.
    note: Option<(String, Style)>,
}

impl StudyScreen {
    pub fn new(subject: Subject) -> Self {
        Self {
            study: VariationTree::of(subject.game.clone()),
            picker: Picker::new(subject.bottom),
            subject,
            analysis: None,
            editor: None,
            postmortem: None,
            note: None,
        }
    }

    /// At the place that a game's review has come to.
    pub(super) fn after(postmortem: &Postmortem, bottom: Side) -> Self {
        let mut screen = Self::new(Subject { bottom, ..postmortem.subject.clone() });
        postmortem.carry_over_to(&mut screen.study);
        screen
    }

    fn names(&self, text: Text) -> [String; 2] {
        self.subject.names_in(self.study.game(), text)
    }

    fn lines(&self) -> &[SearchReport] {
        self.analysis.as_ref().map_or(&[], LiveAnalysis::lines)
    }

    fn play(&mut self, mv: Move, text: Text) {
        let game = self.study.game();
        let refusal = if game.is_over() {
            Some(text.already_ended(text.ending(EndReason::ByRule(game.status()))))
        } else {
            self.study.play(mv).err().map(|rule| words::illegal(rule, text))
        };
        self.note = refusal.map(|cause| (cause, BAD));
    }

    fn read(&mut self, record: &str, text: Text) {
        match GameRecord::read(record, self.study.game()) {
            Ok(record) => {
                self.study.take_up(record.game.clone());
                if record.players.iter().any(Option::is_some) {
                    self.subject = Subject::of_record(record, text);
                }
            }
            Err(bad) => self.note = Some((words::bad_record(bad, text), BAD)),
        }
    }

    fn run(&mut self, command: StudyCommand, context: &mut Context) -> Transition {
        let text = context.look.text;
        let game = self.study.game();
        match command {
            StudyCommand::Walk(walk) => walk.take(&mut self.study),
            StudyCommand::Follow(line) => {
                if let Some(mv) = self.lines().get(line).and_then(SearchReport::best) {
                    self.play(mv, text);
                }
            }
            StudyCommand::ThinkMore => {}
            StudyCommand::Edit => {
                self.editor = Some(Editor::new(game.position(), self.picker.bottom))
            }
            StudyCommand::PlayOn if game.is_over() => {
                self.note = Some((text.position_is_over(), BAD))
            }
            StudyCommand::PlayOn => {
                let request = Request::playing_on(*game.position(), context.choices_at_hand());
                return Transition::SetUp(Box::new(request));
            }
            StudyCommand::Review => self.postmortem = Some(self.review(context)),
            StudyCommand::Retry(number) => {
                self.postmortem.insert(self.review(context)).go_to(number);
            }
            StudyCommand::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn review(&self, context: &Context) -> Postmortem {
        let subject = Subject {
            game: self.study.whole_line(),
            names: self.names(context.look.text),
            bottom: self.picker.bottom,
        };
        Postmortem::start(subject, Vec::new(), context.visiting.is_on_a_host(), &context.waker)
    }

    fn press_in_review(&mut self, mut postmortem: Postmortem, key: Key) -> Transition {
        let mut transition = Transition::Stay;
        match (key.command(), postmortem.retry(self.picker.bottom)) {
            (Key::Esc | Key::Char('q'), _) => return Transition::Stay,
            (Key::Char('a'), _) => {
                postmortem.carry_over_to(&mut self.study);
                return Transition::Stay;
            }
            (Key::Char('t'), Some(retry)) => transition = Transition::open(retry),
            (Key::Char('v'), _) => self.picker.bottom = !self.picker.bottom,
            _ => _ = postmortem.step(key),
        }
        self.postmortem = Some(postmortem);
        transition
    }

    fn draw_review(&self, postmortem: &Postmortem, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.study(), &text.review_title());
        postmortem.draw(self.picker.bottom, None, canvas);
        let mut keys = postmortem.keys(text);
        keys.extend([hint("v", text.key_flip()), hint("q", text.key_back())]);
        canvas.keys(&keys);
    }

    fn is_at_the_board(&self) -> bool {
        self.editor.is_none() && self.postmortem.is_none()
    }

    fn run_typed(&mut self, typed: &str, context: &mut Context) -> Transition {
        let text = context.look.text;
        match (Universal::read(typed), StudyCommand::read(typed), OgiCommand::read(typed)) {
            (Some(Universal::Quit), ..) => return Transition::Back,
            (Some(_), ..) => return help(text),
            (_, Some(command), _) => return self.run(command, context),
            (.., Some(OgiCommand::Flip)) => self.picker.bottom = !self.picker.bottom,
            (.., Some(OgiCommand::Feen)) => self.show_feen(),
            (.., Some(OgiCommand::List)) => {
                let record = write_record(&self.study.whole_line());
                return Transition::open(Page::new(text.study(), record));
            }
            (.., Some(OgiCommand::Moves)) => {
                self.note = Some((words::legal_moves(self.study.game().position()), PLAIN));
            }
            _ => self.read(typed, text),
        }
        Transition::Stay
    }

    fn show_feen(&mut self) {
        self.note = Some((self.study.game().position().feen(), PLAIN));
    }

    fn command_of(&self, key: Key) -> Option<StudyCommand> {
        Some(match key.command() {
            Key::Char('=') => StudyCommand::Walk(Walk::OtherLine),
            Key::Char('u') => StudyCommand::Walk(Walk::MainLine),
            Key::Char('t') => StudyCommand::Follow(0),
            Key::Pick(index @ FIRST_LINE_PICK..FIRST_PLY_PICK) => {
                StudyCommand::Follow(index - FIRST_LINE_PICK)
            }
            Key::Char('x') => StudyCommand::Edit,
            Key::Char('y') => StudyCommand::PlayOn,
            Key::Char('!') => StudyCommand::Review,
            Key::Char('q') => StudyCommand::Back,
            other => StudyCommand::Walk(Walk::To(panel::stepped(self.study.plies(), other)?)),
        })
    }

    fn draw_lines(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let position = self.study.game().position();
        canvas.rule(area, &canvas.text.engine_title(self.lines().first().map_or(0, |it| it.depth)));
        for ((index, line), row) in self.lines().iter().enumerate().zip(area.rows().skip(1)) {
            canvas.put(row.x, row.y, &ogi_review::score(line.score, position.mover(), &look), BOLD);
            let moves =
                ogi_review::line(position, &line.line, (row.width - SCORE_COLUMNS).into(), &look);
            canvas.put(row.x + SCORE_COLUMNS, row.y, &moves, PLAIN);
            canvas.on_click(row, Key::Pick(FIRST_LINE_PICK + index));
        }
    }

    fn status(&self, columns: usize, look: &Look) -> String {
        let text = look.text;
        let game = self.study.game();
        let task = match self.picker.explanation(game.position(), text) {
            _ if game.is_over() => text.ended_by(text.ending(EndReason::ByRule(game.status()))),
            Some(explanation) => explanation,
            None => text.study_task(text.side(game.position().mover())),
        };
        match ogi_review::also_tried(&self.study, look) {
            Some(others) => format!("{}\n{}", clipped(&task, columns), clipped(&others, columns)),
            None => task,
        }
    }

    fn keys(&self, text: Text) -> Vec<Hint> {
        if self.picker.is_typing() {
            return self.picker.keys(self.study.game().position(), text);
        }
        let mut keys = vec![hint("<", text.key_a_move_back()), hint(">", text.key_a_move_on())];
        keys.push(hint("t", text.key_best()));
        if self.study.alternatives().len() > 1 {
            keys.push(hint("=", text.key_other_line()));
        }
        keys.extend(self.study.branching_point().map(|_| hint("u", text.key_main_line())));
        keys.extend([
            hint("x", text.key_edit()),
            hint("y", text.key_play_on()),
            hint("!", text.key_review_game()),
            hint("v", text.key_flip()),
            hint("?", text.key_more_keys()),
            hint("q", text.key_back()),
        ]);
        keys
    }
}

fn help(text: Text) -> Transition {
    Transition::open(Page::new(text.study(), text.study_keys()))
}

impl Screen for StudyScreen {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        let is_at_the_board = self.is_at_the_board();
        let game = self.study.game();
        let new = || LiveAnalysis::new(game, context.visiting.is_on_a_host(), &context.waker);
        let analysis = self.analysis.get_or_insert_with(new);
        if analysis.turn_to(game) {
            self.picker.reset();
        }
        if is_at_the_board {
            analysis.think_on();
        } else {
            analysis.rest();
        }
        self.postmortem.as_mut()?.update()
    }

    fn pause(&mut self) {
        self.analysis.iter_mut().for_each(LiveAnalysis::rest);
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        if let Some(editor) = &self.editor {
            return editor.draw(canvas);
        }
        if let Some(postmortem) = &self.postmortem {
            return self.draw_review(postmortem, canvas);
        }
        let text = canvas.text;
        let areas = areas(canvas);
        canvas.header(&text.study(), &ogi_review::which_line(&self.study, text));
        self.picker.board(self.study.game(), self.names(text)).draw(areas.board, canvas);
        let parts = [Constraint::Length(LINES as u16 + 2), Constraint::Fill(1)];
        let [lines, moves] = Layout::vertical(parts).areas(areas.panel);
        self.draw_lines(lines, canvas);
        panel::draw_moves(&self.study.whole_line(), self.study.plies(), None, moves, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            let columns = usize::from(areas.status.width);
            let usual = || (self.status(columns, &canvas.look), PLAIN);
            let (status, style) = self.note.clone().unwrap_or_else(usual);
            // Room is left for the gaps that wrapping makes.
            canvas.paragraph(areas.status, &clipped(&status, 2 * columns - 12), style);
        }
        canvas.keys(&self.keys(text));
    }

    fn could_begin_a_word(&self, letter: char, _: &Context) -> bool {
        self.is_at_the_board() && self.picker.could_begin_a_word(letter)
    }

    fn paste(&mut self, pasted: &str, context: &Context) {
        let text = context.look.text;
        self.note = None;
        if self.postmortem.is_some() {
            return;
        }
        if let Some(editor) = &mut self.editor {
            editor.paste(pasted, text);
        } else if self.picker.is_typing() {
            self.picker.paste(pasted);
        } else if pasted.len() >= LONGEST_INPUT {
            self.note = Some((text.paste_too_long(LONGEST_INPUT - 1), BAD));
        } else {
            self.read(pasted, text);
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        let text = context.look.text;
        self.note = None;
        if let Some(postmortem) = self.postmortem.take() {
            return self.press_in_review(postmortem, key);
        }
        if let Some(mut editor) = self.editor.take() {
            match editor.press(key, text) {
                Edited::GoesOn => self.editor = Some(editor),
                Edited::Done(position) if position == *self.study.game().position() => {}
                Edited::Done(position) => self.study.take_up(Game::new(position)),
                Edited::Cancelled => {}
            }
            return Transition::Stay;
        }
        if let Some(command) = self.command_of(key).filter(|_| !self.picker.is_typing()) {
            return self.run(command, context);
        }
        let position = *self.study.game().position();
        match (self.picker.press(key, at, &position), key.command()) {
            (Picked::Move(mv), _) => self.play(mv, text),
            (Picked::Typed(typed), _) => return self.run_typed(&typed, context),
            (Picked::Ignored, Key::Char('v')) => self.picker.bottom = !self.picker.bottom,
            (Picked::Ignored, Key::Char('p')) => self.show_feen(),
            (Picked::Ignored, Key::Char('?')) => return help(text),
            _ => {}
        }
        Transition::Stay
    }
}
