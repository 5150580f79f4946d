//! How the poker screens divide the space.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::ui::screen::canvas::{Canvas, below, centred};

/// The table is never larger than its cards need.
const SMALL_TABLE: Size = Size::new(62, 18);
const LARGE_TABLE: Size = Size::new(88, 27);
/// Each just holds the 13×13 grid: as marks, or with the hands' names.
const NARROW_PANEL: u16 = 27;
const WIDE_PANEL: u16 = 54;
const LEAST_STREET_ROWS: u16 = 7;

pub struct Areas {
    pub felt: Rect,
    /// Beneath the felt, where there is room: the hand's actions, street by street.
    pub streets: Option<Rect>,
    /// Beside both.
    pub panel: Rect,
    /// Three rows at the bottom.
    pub status: Rect,
}

impl Areas {
    pub fn of(canvas: &Canvas<'_>) -> Self {
        use Constraint::{Fill, Length};
        let body = canvas.body();
        let table = if canvas.is_roomy() { LARGE_TABLE } else { SMALL_TABLE };
        let is_wide = canvas.is_roomy() && body.width > table.width + WIDE_PANEL;
        let panel = if is_wide { WIDE_PANEL } else { NARROW_PANEL };
        let [upper, status] = Layout::vertical([Fill(1), Length(3)]).areas(body);
        let [left, panel] = Layout::horizontal([Fill(1), Length(panel)]).spacing(1).areas(upper);
        let status = status.inner(Margin::new(1, 0));
        if left.height < table.height + LEAST_STREET_ROWS + 2 {
            let felt = centred(left, table.width, table.height);
            return Self { felt, streets: None, panel, status };
        }
        let column = centred(left, table.width, left.height);
        let [_, felt, _, streets] =
            Layout::vertical([Length(1), Length(table.height), Length(1), Fill(1)]).areas(column);
        Self { felt, streets: Some(streets), panel: below(panel, 1), status }
    }
}
