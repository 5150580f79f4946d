//! The review of one league: its hands by what their mistakes cost, and its leaks.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::leaks::{LeakList, review_keys};
use super::replayer::Replayer;
use crate::poker::coach::MistakeReview;
use crate::poker::league::{Intent, PlayerReport};
use crate::room::poker::Poker;
use crate::store::{FileError, Home};
use crate::study::{CareerReviewTask, HandSource};
use crate::task::Waker;
use crate::ui::layout::{clipped, table_with};
use crate::ui::narrate::career as words;
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::poker::areas::{Areas, below, top_row};
use crate::ui::screen::stage::{Reaction, Scene};
use crate::ui::screen::theme::FAINT;
use crate::ui::screen::widgets::rows::draw_row;
use crate::ui::text::{Text, cells};

pub struct LeagueReview {
    report: Arc<PlayerReport>,
    coaching: CareerReviewTask,
    /// Each hand's place in the report, and what its mistakes cost.
    listed: Vec<(usize, f64)>,
    is_by_cost: bool,
    /// The hand on show.
    chosen: Option<(usize, Replayer)>,
    /// Until the player has moved, the costliest hand so far is on show.
    has_moved: bool,
    leaks: LeakList,
}

impl LeagueReview {
    pub fn start(report: &Arc<PlayerReport>, scene: &Scene<'_, Poker>) -> Self {
        let subject = HandSource::JustPlayed(scene.game_id.cloned(), Arc::clone(report));
        let mut review = Self {
            report: Arc::clone(report),
            coaching: CareerReviewTask::start(vec![subject], scene.home, scene.waker),
            listed: Vec::new(),
            is_by_cost: true,
            chosen: None,
            has_moved: false,
            leaks: LeakList::default(),
        };
        review.sort();
        review
    }

    fn review(&self) -> Option<&MistakeReview> {
        self.coaching.findings.as_ref().map(|findings| &findings.review)
    }

    pub fn update(&mut self, is_on_show: bool, waker: &Waker) {
        if self.coaching.update() {
            self.sort();
        }
        if let Some((_, replayer)) = self.chosen.as_mut().filter(|_| is_on_show) {
            replayer.update(waker);
        }
    }

    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        self.coaching.take_file_errors()
    }

    fn sort(&mut self) {
        let count = self.report.hands.len();
        self.listed = self.review().unwrap_or(&MistakeReview::default()).hands_by_cost(count);
        if !self.is_by_cost {
            self.listed.sort_by_key(|&(hand, _)| hand);
        }
        if !self.has_moved {
            self.choose(0);
        }
    }

    /// A hand opens at its costliest mistake.
    fn choose(&mut self, row: usize) {
        let Some(&(hand, _)) = self.listed.get(row) else { return };
        let table = self.report.hands[hand].clone();
        let worst = self.review().and_then(|it| it.mistakes.iter().find(|it| it.hand == hand));
        let replayer = match worst {
            Some(mistake) => Replayer::new(table, mistake.question.depth()),
            None => Replayer::from_the_start(table),
        };
        let is_on_show = |(shown, old): &(usize, Replayer)| {
            *shown == hand && old.actions() == replayer.actions()
        };
        if !self.chosen.as_ref().is_some_and(is_on_show) {
            self.chosen = Some((hand, replayer));
        }
    }

    fn cursor(&self) -> usize {
        let chosen = self.chosen.as_ref().map(|&(hand, _)| hand);
        self.listed.iter().position(|&(hand, _)| Some(hand) == chosen).unwrap_or(0)
    }

    pub fn press_among_hands(&mut self, key: Key, home: &Home) -> Reaction<Intent> {
        if let Key::Pick(row) = key {
            self.choose(row);
        } else if let Some(by) = key.rows() {
            self.choose(moved(self.cursor(), by, self.listed.len()));
        } else if key.command() == Key::Char('o') {
            self.is_by_cost = !self.is_by_cost;
            self.has_moved = true;
            self.sort();
        } else if let Key::Char('s' | 'd') = key.command() {
            return self.press_among_leaks(key, home);
        } else if !self.chosen.as_mut().is_some_and(|(_, replayer)| replayer.press(key)) {
            return Reaction::Ignored;
        }
        self.has_moved = true;
        Reaction::Used
    }

    pub fn press_among_leaks(&mut self, key: Key, home: &Home) -> Reaction<Intent> {
        self.leaks.press(key, &mut self.coaching, &self.report.name, home)
    }

    pub fn keys_among_hands(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("↑↓", text.key_hand())];
        keys.extend(Replayer::keys(text));
        keys.push(hint("o", text.key_order()));
        keys.extend(review_keys(&self.coaching, text));
        keys
    }

    pub fn keys_among_leaks(&self, text: Text) -> Vec<Hint> {
        LeakList::keys(&self.coaching, text)
    }

    pub fn draw_leaks(&self, canvas: &mut Canvas<'_>) {
        self.leaks.draw(&self.coaching, canvas);
    }

    pub fn draw_hands(&self, canvas: &mut Canvas<'_>) {
        let Some((_, replayer)) = &self.chosen else {
            return canvas.message(&canvas.text.no_hands());
        };
        let rest = replayer.draw(&Areas::of(canvas), canvas);
        if rest.height > 3 {
            canvas.rule(top_row(rest), &self.title(canvas.text));
            self.draw_list(below(rest, 1), canvas);
        }
    }

    fn title(&self, text: Text) -> String {
        if self.coaching.is_partial() {
            text.reviewed_so_far(self.review().map_or(0, |it| it.hands), self.report.hands.len())
        } else if self.is_by_cost {
            text.by_cost()
        } else {
            text.in_order()
        }
    }

    fn draw_list(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let room = usize::from(area.height) - 1;
        let cursor = self.cursor();
        let top = cursor.saturating_sub(room / 2).min(self.listed.len().saturating_sub(room));
        let mut rows = vec![cells(&canvas.text.hand_list_heading())];
        let in_view = self.listed.iter().skip(top).take(room);
        rows.extend(in_view.map(|&(hand, loss)| words::hand(hand, &self.report.hands[hand], loss)));
        let gap = if area.width > 40 { "  " } else { " " };
        let lines = table_with(gap, "><>", &rows);
        canvas.put(area.x + 2, area.y, &lines[0], FAINT);
        for ((index, line), row) in (top..).zip(&lines[1..]).zip(area.rows().skip(1)) {
            draw_row(&clipped(line, usize::from(row.width) - 2), index, cursor, row, canvas);
        }
    }
}
