//! A career's mistakes, the costliest first, and the screen that shows one.

use std::time::{Duration, Instant};

use super::leaks::draw_progress;
use super::replayer::Replayer;
use crate::poker::coach::Mistake;
use crate::study::CareerReviewTask;
use crate::ui::layout::{clipped, table};
use crate::ui::narrate::advice::table_for;
use crate::ui::narrate::career as words;
use crate::ui::narrate::poker::story;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::poker::areas::Areas;
use crate::ui::screen::poker::panel::draw_log;
use crate::ui::screen::theme::{FAINT, PLAIN};
use crate::ui::screen::widgets::rows::draw_row;
use crate::ui::text::cells;

#[derive(Default)]
pub struct MistakeList {
    cursor: usize,
}

impl MistakeList {
    pub fn press(&mut self, key: Key, mistakes: &[Mistake], context: &Context) -> Transition {
        match (key.command(), mistakes.get(self.cursor)) {
            (Key::Pick(row), _) if row != self.cursor => self.cursor = row,
            (Key::Enter | Key::Pick(_), Some(mistake)) => {
                return Transition::open(MistakeScreen::new(mistake, context));
            }
            _ => self.cursor = moved(self.cursor, key.rows().unwrap_or(0), mistakes.len()),
        }
        Transition::Stay
    }

    pub fn draw(&self, coaching: &CareerReviewTask, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let area = draw_progress(coaching, canvas);
        let Some(mistakes) = coaching.findings.as_ref().map(|it| &it.review.mistakes) else {
            return;
        };
        if mistakes.is_empty() {
            canvas.put(area.x, area.y, &text.no_mistakes(), PLAIN);
            return;
        }
        let room = usize::from(area.height) - 1;
        let top = self.cursor / room * room;
        let mut rows = vec![cells(&text.mistake_list_heading())];
        for (number, mistake) in (1..).zip(mistakes).skip(top).take(room) {
            rows.push([vec![format!("{number}")], words::mistake(mistake, text)].concat());
        }
        let lines = table("><<<<<>", &rows);
        canvas.put(area.x + 2, area.y, &lines[0], FAINT);
        for ((index, line), row) in (top..).zip(&lines[1..]).zip(area.rows().skip(1)) {
            draw_row(&clipped(line, usize::from(row.width) - 2), index, self.cursor, row, canvas);
        }
    }
}

struct MistakeScreen {
    replayer: Replayer,
}

impl MistakeScreen {
    fn new(Mistake { question, played, .. }: &Mistake, context: &Context) -> Self {
        Self { replayer: Replayer::ending_in(table_for(question, context.look.text), *played) }
    }
}

impl Screen for MistakeScreen {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        self.replayer.update(&context.waker);
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.coach(), "");
        let areas = Areas::of(canvas);
        let rest = self.replayer.draw(&areas, canvas);
        if areas.streets.is_none() {
            draw_log(&text.this_hand(), &story(&self.replayer.table().hand, text), rest, canvas);
        }
        let mut keys = Vec::from(Replayer::keys(text));
        keys.push(hint("Enter", text.key_back()));
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        if matches!(key.command(), Key::Enter | Key::Esc | Key::Char('q')) {
            return Transition::Back;
        }
        self.replayer.press(key);
        Transition::Stay
    }
}
