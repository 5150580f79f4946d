//! Beside the board: the move list, and after the game the graph of its fortunes.

use ratatui::layout::Rect;

use crate::ogi::analysis::{Blunder, Review};
use crate::ogi::game::Game;
use crate::ogi::rules::Kind;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{self, ACCENT, BAD, BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::Graph;
use crate::ui::text::Text;

/// In a review, a click on the moment after so many plies is numbered from here.
pub const FIRST_PLY_PICK: usize = 100;

/// Two plies to a row, numbered by ply as in shogi, around the one after `plies` plies.
pub fn draw_moves(
    game: &Game,
    plies: usize,
    blunders: &[Blunder],
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    canvas.rule(area, &canvas.text.moves_title());
    let (rows, all) = (usize::from(area.height) - 1, game.past().len().div_ceil(2));
    let top = (plies / 2).saturating_sub(rows / 2).min(all.saturating_sub(rows));
    let column_width = ((area.width - 4) / 2).min(13);
    for (index, ply) in game.past().iter().enumerate().skip(2 * top).take(2 * rows) {
        let (y, is_blunder) = (
            area.y + 1 + (index / 2 - top) as u16,
            blunders.iter().any(|blunder| blunder.ply == index),
        );
        if index % 2 == 0 {
            canvas.put(area.x, y, &format!("{:>3}", index + 1), FAINT);
        }
        let style = if index + 1 == plies {
            theme::selected(&canvas.look)
        } else if is_blunder {
            BAD
        } else {
            PLAIN
        };
        let label = format!("{}{}", ply.before.pmn(ply.mv), if is_blunder { "?" } else { "" });
        canvas.button(
            area.x + 4 + column_width * (index % 2) as u16,
            y,
            &label,
            style,
            Key::Pick(FIRST_PLY_PICK + index + 1),
        );
    }
}

/// What each piece is called, at the foot of `area`. Returns the part above it.
pub fn draw_legend(area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    const ROWS: u16 = 4;
    let top = area.bottom() - ROWS;
    canvas.put(area.x, top - 1, &"─".repeat(area.width.into()), FAINT);
    for (index, kind) in (0..).zip(Kind::ALL.into_iter().rev()) {
        let (x, y) = (area.x + 14 * (index / ROWS), top + index % ROWS);
        let kanji = canvas.look.kanji() && canvas.text == Text::English;
        let end = canvas.put(
            x,
            y,
            &format!("{}{}", kind.letter(), String::from_iter(kanji.then_some(kind.kanji()))),
            BOLD,
        );
        canvas.put(end + 1, y, &canvas.text.piece(kind), FAINT);
    }
    Rect { height: area.height - ROWS - 1, ..area }
}

/// A heading, the graph, and a row that marks the blunders and the present ply.
pub fn draw_chances(review: &Review, plies: usize, area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(area, &canvas.text.chances_title());
    let values: Vec<_> = review.chances.iter().map(|&chance| f64::from(chance) - 0.5).collect();
    let (graph, plot) = (
        Graph { values: &values, range: (-0.5, 0.5) },
        Rect { y: area.y + 1, height: area.height - 2, ..area },
    );
    graph.draw(plot, canvas);
    plot.columns().for_each(|column| {
        canvas.on_click(column, Key::Pick(FIRST_PLY_PICK + graph.index_at(column.x, plot)))
    });
    review.blunders.iter().for_each(|blunder| {
        _ = canvas.put(graph.column_of(blunder.ply + 1, plot), plot.bottom(), "?", BAD)
    });
    canvas.put(graph.column_of(plies, plot), plot.bottom(), "▲", ACCENT);
}
