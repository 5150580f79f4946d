//! Two rows under the board: what is wrong with a move, and the lines that show it.

use ratatui::layout::Rect;

use crate::ui::layout::{clipped, width};
use crate::ui::narrate::ogi_review::Commentary;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{BAD, PLAIN};

/// For the words before a line.
const LABEL_COLUMNS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    PunishmentAndBetter,
    /// While the better move is still to be found.
    Punishment,
}

pub fn draw(commentary: Commentary<'_>, lines: Lines, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let columns = usize::from(area.width);
    canvas.put(area.x, area.y, &clipped(&commentary.headline(&look), columns), BAD);
    let room = columns - 2 * LABEL_COLUMNS;
    let shown = match lines {
        Lines::Punishment => commentary.punishment(room, &look).unwrap_or_default(),
        Lines::PunishmentAndBetter => {
            let punishment = commentary.punishment(room / 2, &look);
            let start = punishment.map_or_else(String::new, |line| line + " · ");
            let better = commentary.better(columns - LABEL_COLUMNS - width(&start), &look);
            start + &better
        }
    };
    canvas.put(area.x, area.y + 1, &shown, PLAIN);
}
