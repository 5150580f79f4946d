//! The side of the lobby that is only read: who is here, and the season's table.

use ratatui::layout::Rect;

use crate::lobby::{LobbyView, Season};
use crate::name::Name;
use crate::statistics::places;
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{ACCENT, FAINT, PLAIN};

/// A name at the left, cut to leave room for a figure at the right.
fn draw_line(label: &str, figure: &str, is_own: bool, row: Rect, canvas: &mut Canvas<'_>) {
    let label = clipped(label, row.width.saturating_sub(width(figure) + 1).into());
    canvas.put(row.x, row.y, &label, if is_own { ACCENT } else { PLAIN });
    canvas.put_right(row.right(), row.y, figure, FAINT);
}

pub fn draw_here(board: &LobbyView, own: &Name, area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    let count = board.here.len();
    canvas.rule(Rect { height: 1, ..area }, &text.here(count));
    // Under the heading, and above a blank row.
    let room = usize::from(area.height) - 2;
    let shown = if count > room { room - 1 } else { count };
    let mut rows = area.rows().skip(1);
    for ((name, activity), row) in board.here[..shown].iter().zip(&mut rows) {
        draw_line(name.as_str(), &text.activity(*activity), name == own, row, canvas);
    }
    if let Some(row) = rows.next().filter(|_| shown < count) {
        canvas.put(row.x, row.y, &text.and_more(count - shown), FAINT);
    }
}

pub fn draw_season(season: &Season, own: &Name, area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    canvas.rule(Rect { height: 1, ..area }, &text.season(&season.month));
    canvas.on_click(area, Key::Char('t'));
    if season.table.is_empty() {
        canvas.put(area.x, area.y + 1, &text.no_season_yet(), FAINT);
    }
    let leaders = &season.table[..season.table.len().min(area.height.into())];
    let placed = places(leaders, |line| line.points).into_iter().zip(leaders);
    for ((place, line), row) in placed.zip(area.rows().skip(1)) {
        let label = format!("{place} {}", line.name);
        draw_line(&label, &line.points.to_string(), line.name == *own, row, canvas);
    }
}
