//! The coach's advice on one decision, which is worked out while keys are still answered.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::mark_of;
use crate::poker::betting::Action;
use crate::poker::coach::{Advice, DecisionPoint, Grade};
use crate::poker::pro::Pro;
use crate::poker::view::View;
use crate::task::{Task, Waker};
use crate::ui::layout::{clipped, progress_bar};
use crate::ui::narrate::advice as words;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::theme::{ACCENT, BAD, BOLD, FAINT, GOOD, PLAIN};
use crate::ui::text::{Text, cells};

/// So many rows are kept for the options until they come, so that nothing jumps.
const USUAL_OPTIONS: u16 = 3;
const BAR_COLUMNS: u16 = 18;

pub struct Consultation {
    /// The action to be graded.
    pub played: Option<Action>,
    pub advice: Option<Advice>,
    task: Task<Advice>,
}

impl Consultation {
    pub fn new(view: &View<'_>, played: Option<Action>, waker: &Waker) -> Self {
        let question = DecisionPoint::of(view);
        let task = Task::spawn(waker, move |_| question.advice(Pro::default(), played));
        Self { played, advice: None, task }
    }

    pub fn update(&mut self) {
        if self.advice.is_none() {
            self.advice = self.task.finished();
        }
    }

    /// Equity beside the price; and what the chart and the figures are.
    pub fn remarks(&self, view: &View<'_>, text: Text) -> [String; 2] {
        let Some(advice) = &self.advice else { return [text.weighing(), String::new()] };
        let chart = words::chart_title(view, text).map(|title| text.chart_for(title));
        let source: Vec<_> = chart.into_iter().chain([words::source(advice, text)]).collect();
        [words::equity(view, advice, text), source.join(" ")]
    }

    /// The grade, and then [`Self::remarks`].
    pub fn draw_verdict(&self, view: &View<'_>, status: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let (Some(advice), Some(played)) = (&self.advice, self.played) else {
            canvas.put(status.x, status.y, &text.weighing(), FAINT);
            return;
        };
        let style = style_of(advice.grade_of(played));
        canvas.put(status.x, status.y, &words::verdict(view, advice, played, text), style);
        canvas.put(status.x, status.y + 1, &words::equity(view, advice, text), PLAIN);
        canvas.put(status.x, status.y + 2, &words::source(advice, text), FAINT);
    }

    pub fn rows(&self) -> u16 {
        self.advice.as_ref().map_or(USUAL_OPTIONS, |advice| advice.choices.len() as u16)
    }

    pub fn draw_heading(row: Rect, canvas: &mut Canvas<'_>) {
        let heading = cells(&canvas.text.options_heading());
        canvas.put(row.x, row.y, &heading[0], BOLD);
        draw_figures(&heading[1], &heading[2], row, FAINT, canvas);
    }

    /// A row for each: its mark in the chart, the action, how often, and its worth.
    pub fn draw_options(&self, view: &View<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let Some(advice) = &self.advice else { return };
        let played = self.played.and_then(|played| advice.choice_for(played));
        let options = advice.choices.iter().zip(words::options(view, advice, canvas.text));
        for (row, (choice, cells)) in area.rows().zip(options) {
            let style = if choice.frequency > 0.0 { BOLD } else { PLAIN };
            let (mark, mark_style) = mark_of(choice.action);
            canvas.put(row.x, row.y, mark, mark_style);
            if played == Some(choice) {
                canvas.put(row.x + 1, row.y, "▸", ACCENT);
            }
            let figures_from = draw_figures(&cells[1], &cells[2], row, style, canvas);
            let room = figures_from.saturating_sub(row.x + 3);
            canvas.put(row.x + 2, row.y, &clipped(&cells[0], room.into()), style);
            if room > 2 * BAR_COLUMNS {
                let bar = progress_bar(choice.frequency, BAR_COLUMNS.into());
                canvas.put(row.right() - BAR_COLUMNS - 13, row.y, &bar, FAINT);
            }
        }
    }
}

fn style_of(grade: Grade) -> Style {
    match grade {
        Grade::Sound => GOOD,
        Grade::Close => BOLD,
        Grade::Mistake(_) => BAD,
    }
}

/// Returns the column in which they begin.
fn draw_figures(often: &str, worth: &str, row: Rect, style: Style, canvas: &mut Canvas<'_>) -> u16 {
    let end_of_often = row.right() - width(worth).max(5) - 1;
    canvas.put_right(row.right(), row.y, worth, style);
    canvas.put_right(end_of_often, row.y, often, style);
    end_of_often - width(often)
}
