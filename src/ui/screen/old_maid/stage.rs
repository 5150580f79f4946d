//! A game of Old Maid in play, and its final table.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};

use super::felt::{self, Felt};
use super::{dealing, seats};
use crate::Millis;
use crate::old_maid::game::Need;
use crate::old_maid::{Event, Refusal};
use crate::room::old_maid::{Intent, OldMaid, Question, View};
use crate::store::GameKind;
use crate::ui::gate::Gate;
use crate::ui::layout::until_clock_changes;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::stage::{Reaction, Scene, Stage};
use crate::ui::screen::widgets::Scroll;
use crate::ui::text::Text;

pub struct OldMaidStage {
    /// How many of the game's events have come on show.
    shown: usize,
    /// Where the player has moved to. Until they do, the cursor is on the question's default.
    cursor: Option<usize>,
    /// Closed by each question. None while there is none.
    gate: Option<Gate>,
    scroll: Scroll,
}

fn question<'a>(scene: &Scene<'a, OldMaid>) -> Option<&'a Question> {
    scene.view.question().filter(|_| scene.is_asked)
}

/// Not while events are still on show.
fn time_to_decide(scene: &Scene<'_, OldMaid>) -> Option<Millis> {
    scene.view.time_to_decide(scene.now).filter(|_| scene.on_show.is_none())
}

fn heading(scene: &Scene<'_, OldMaid>) -> String {
    let (text, view) = (scene.text, scene.view);
    let (mover, turn) = match (scene.event(), view.need) {
        (Some(Event::Drew(draw)), _) => (Some(draw.drawer()), view.draws),
        (None, Need::Draw { seat }) => (Some(seat), view.draws + 1),
        (None, Need::Arrange { seat }) => (Some(seat), view.draws),
        _ => (None, view.draws),
    };
    let mut heading = text.round_and_turn(view.round.max(1), view.setup.rounds, turn.max(1));
    if let Some(seat) = mover {
        heading += &format!(" · {}", text.whose_turn(Narrator { view, text }.name(seat)));
    }
    if let Some(left) = time_to_decide(scene) {
        heading += &format!(" · {}", text.seconds_to_act(left.div_ceil(1000)));
    }
    heading
}

/// The seats and the log side by side, and the felt beneath them.
fn areas(seat_count: usize, canvas: &Canvas<'_>) -> [Rect; 3] {
    let body = canvas.body();
    let wanted = (body.height / 3).max(seat_count as u16 + 1);
    let panel_rows = Constraint::Length(wanted.min(body.height - felt::rows_needed(canvas)));
    let [panel, felt] = Layout::vertical([panel_rows, Constraint::Fill(1)]).areas(body);
    let seat_columns = Constraint::Length(seats::columns_needed(canvas));
    let [seats, log] = Layout::horizontal([seat_columns, Constraint::Fill(1)]).areas(panel);
    [seats, log, felt]
}

fn draw_round_table(scene: &Scene<'_, OldMaid>, canvas: &mut Canvas<'_>) {
    let Some(event @ Event::RoundOver { round, .. }) = scene.event() else { return };
    let narrator = Narrator { view: scene.view, text: scene.text };
    let mut lines = narrator.event(event);
    if !scene.view.is_over() {
        lines.push(String::new());
        lines.extend(narrator.standings());
    }
    canvas.dialog(&scene.text.round_table(round), &lines);
}

impl OldMaidStage {
    fn cursor(&self, question: &Question) -> usize {
        self.cursor.unwrap_or(question.default_position())
    }

    fn draw_log(&self, scene: &Scene<'_, OldMaid>, area: Rect, canvas: &mut Canvas<'_>) {
        let narrator = Narrator { view: scene.view, text: scene.text };
        // The dice are not told of until they have come to rest.
        let told =
            self.shown - usize::from(scene.on_show.as_ref().is_some_and(dealing::is_tumbling));
        let events = scene.view.log.until(told);
        let lines: Vec<_> = events.iter().flat_map(|event| narrator.event(event)).collect();
        canvas.log(area, &lines);
    }

    fn draw_ending(&self, narrator: Narrator<'_>, canvas: &mut Canvas<'_>) {
        canvas.header(&narrator.text.game(GameKind::OldMaid), &narrator.text.final_table());
        let mut lines = vec![format!("# {}", narrator.result())];
        lines.extend(narrator.standings());
        lines.push(String::new());
        lines.extend(narrator.review());
        self.scroll.draw_text(&lines.join("\n"), canvas.body(), canvas);
    }
}

impl Stage<OldMaid> for OldMaidStage {
    fn new(view: &View) -> Self {
        Self { shown: view.log.count(), cursor: None, gate: None, scroll: Scroll::default() }
    }

    fn show(&mut self, _: &Event, view: &View, _: Text) {
        self.shown = view.log.count().min(self.shown + 1);
        self.cursor = None;
        self.gate = None;
    }

    fn update(&mut self, scene: &Scene<'_, OldMaid>) -> Option<Duration> {
        self.gate = question(scene).map(|_| self.gate.unwrap_or_else(Gate::closed_now));
        time_to_decide(scene).map(until_clock_changes)
    }

    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, OldMaid>) -> Reaction<Intent> {
        if scene.is_over && self.scroll.press(key) {
            return Reaction::Used;
        }
        let Some(question) = question(scene) else { return Reaction::Ignored };
        let (cursor, count) = (self.cursor(question), question.positions());
        let is_too_soon = scene.is_hosted && !self.gate.is_some_and(|gate| gate.admits(at));
        self.cursor = Some(match key.command() {
            Key::Enter | Key::Pick(_) if is_too_soon => cursor,
            Key::Enter => return Reaction::Act(question.answer(cursor)),
            Key::Pick(position) => return Reaction::Act(question.answer(position)),
            Key::Left => moved(cursor, -1, count),
            Key::Right => moved(cursor, 1, count),
            Key::Home => 0,
            Key::End => count.saturating_sub(1),
            _ => match key.digit() {
                Some(digit) if (1..=count).contains(&digit) => digit - 1,
                _ => return Reaction::Ignored,
            },
        });
        Reaction::Used
    }

    /// The cursor can only rest on positions that exist.
    fn refused(&mut self, _: Refusal, _: &Scene<'_, OldMaid>) {}

    fn draw(&self, scene: &Scene<'_, OldMaid>, canvas: &mut Canvas<'_>) {
        let (text, view) = (scene.text, scene.view);
        if scene.is_over {
            return self.draw_ending(Narrator { view, text }, canvas);
        }
        canvas.header(&text.game(GameKind::OldMaid), &heading(scene));
        let [seats, log, felt] = areas(view.hand_sizes.len(), canvas);
        seats::draw(scene, seats, canvas);
        self.draw_log(scene, log, canvas);
        let question = question(scene);
        let cursor = question.map_or(0, |question| self.cursor(question));
        Felt { scene, question, cursor, events: view.log.until(self.shown) }.draw(felt, canvas);
        draw_round_table(scene, canvas);
    }

    fn keys(&self, scene: &Scene<'_, OldMaid>) -> Vec<Hint> {
        let text = scene.text;
        let choosing = |label| {
            vec![
                hint("←→", text.key_move()),
                hint("1-9", text.key_position()),
                hint("Enter", label),
            ]
        };
        match question(scene) {
            Some(Question::Draw { .. }) => choosing(text.key_draw()),
            Some(Question::PlaceJoker { .. }) => choosing(text.key_place()),
            Some(Question::Look { .. }) => vec![hint("Enter", text.key_continue())],
            None if scene.is_over => vec![hint("↑↓", text.key_scroll())],
            None => Vec::new(),
        }
    }

    fn result(view: &View, text: Text) -> String {
        Narrator { view, text }.result()
    }
}
