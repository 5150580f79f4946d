//! The list of a player's leaks, and the keys that work wherever a review is on show.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::drill::DrillScreen;
use crate::name::Name;
use crate::poker::coach::{DrillKind, Mistake};
use crate::store::Home;
use crate::study::{CareerReviewTask, course_for};
use crate::ui::layout::{clipped, table, wrapped};
use crate::ui::narrate::career as words;
use crate::ui::screen::canvas::{Canvas, Hint, centred, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::poker::areas::{below, top_row};
use crate::ui::screen::stage::Reaction;
use crate::ui::screen::theme::{BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::rows::draw_row;
use crate::ui::text::{Text, cells};

const ROWS_A_LEAK: u16 = 2;
const EXAMPLES: usize = 3;

#[derive(Default)]
pub struct LeakList {
    cursor: usize,
}

/// Draws how far the review has got, and returns the rest of the page.
pub fn draw_progress(coaching: &CareerReviewTask, canvas: &mut Canvas<'_>) -> Rect {
    let body = canvas.body();
    let page = below(centred(body.inner(Margin::new(1, 0)), 100, body.height), 1);
    let line = match &coaching.findings {
        Some(it) => words::progress(&it.review, it.hands(), coaching.is_working(), canvas.text),
        None => canvas.text.reading_leagues(),
    };
    canvas.put(page.x, page.y, &line, BOLD);
    below(page, 2)
}

pub fn review_keys(coaching: &CareerReviewTask, text: Text) -> Vec<Hint> {
    let mut keys = vec![hint("d", text.key_drill())];
    if coaching.is_partial() {
        let label = if coaching.is_working() { text.key_stop_review() } else { text.key_go_on() };
        keys.push(hint("s", label));
    }
    keys
}

impl LeakList {
    pub fn press<T>(
        &mut self,
        key: Key,
        coaching: &mut CareerReviewTask,
        name: &Name,
        home: &Home,
    ) -> Reaction<T> {
        if key.command() == Key::Char('s') {
            coaching.stop_or_go_on();
            return Reaction::Used;
        }
        let Some(review) = coaching.findings.as_ref().map(|findings| &findings.review) else {
            return Reaction::Ignored;
        };
        self.cursor = moved(self.cursor, 0, review.leaks.len());
        let course = match (key.command(), review.leaks.get(self.cursor)) {
            (Key::Char('d'), _) => course_for(name, &review.mistakes, home),
            (Key::Pick(row), _) if row != self.cursor => {
                self.cursor = row;
                return Reaction::Used;
            }
            (Key::Enter | Key::Pick(_), Some(leak)) => DrillKind::of_leak(leak, review),
            _ => {
                let Some(by) = key.rows() else { return Reaction::Ignored };
                self.cursor = moved(self.cursor, by, review.leaks.len());
                return Reaction::Used;
            }
        };
        Reaction::Open(Box::new(DrillScreen::new(course, name.clone())))
    }

    pub fn keys(coaching: &CareerReviewTask, text: Text) -> Vec<Hint> {
        let mut keys = Vec::new();
        if coaching.findings.as_ref().is_some_and(|findings| !findings.review.leaks.is_empty()) {
            keys.extend([hint("↑↓", text.key_move()), hint("Enter", text.key_drill_leak())]);
        }
        keys.extend(review_keys(coaching, text));
        keys
    }

    pub fn draw(&self, coaching: &CareerReviewTask, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let area = draw_progress(coaching, canvas);
        let Some(findings) = &coaching.findings else { return };
        let beyond = words::beyond_the_leaks(&findings.review, &findings.totals, text).join("\n");
        let [area, examples, notes] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(EXAMPLES as u16 + 2),
            Constraint::Length(wrapped(&beyond, area.width.into()).len() as u16),
        ])
        .areas(area);
        canvas.paragraph(notes, &beyond, PLAIN);
        // A review that is under way may drop a leak.
        let cursor = moved(self.cursor, 0, findings.review.leaks.len());
        match findings.review.leaks.get(cursor) {
            Some(leak) => draw_examples(&findings.review.mistakes_of(leak), examples, canvas),
            None => _ = canvas.paragraph(area, &text.no_leak_yet(), PLAIN),
        }
        let room = usize::from(area.height / ROWS_A_LEAK);
        let top = cursor / room * room;
        let in_view = findings.review.leaks.iter().enumerate().skip(top).take(room);
        for (place, (index, leak)) in (0..).zip(in_view) {
            let row = top_row(below(area, place * ROWS_A_LEAK));
            let habit = format!("{}. {}", index + 1, words::habit(leak, text));
            draw_row(&clipped(&habit, usize::from(row.width) - 2), index, cursor, row, canvas);
            canvas.put(row.x + 5, row.y + 1, &words::evidence(leak, text), FAINT);
        }
    }
}

fn draw_examples(mistakes: &[&Mistake], area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    canvas.rule(top_row(area), &text.worst_of_the_leak());
    let mut rows = vec![cells(&text.mistake_list_heading()).split_off(1)];
    rows.extend(mistakes.iter().take(EXAMPLES).map(|mistake| words::mistake(mistake, text)));
    for (row, line) in area.rows().skip(1).zip(table("<<<<<>", &rows)) {
        let style = if row.y == area.y + 1 { FAINT } else { PLAIN };
        canvas.put(row.x, row.y, &clipped(&line, row.width.into()), style);
    }
}
