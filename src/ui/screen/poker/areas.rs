//! How the poker screens divide the space.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

pub struct Areas {
    pub felt: Rect,
    /// Beside the felt.
    pub panel: Rect,
    /// Three rows beneath both.
    pub status: Rect,
}

impl Areas {
    pub fn of(body: Rect) -> Self {
        let [upper, status] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(body);
        let [felt, panel] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(body.width / 4 + 2)])
                .spacing(1)
                .areas(upper);
        Self { felt, panel, status: status.inner(Margin::new(1, 0)) }
    }
}
