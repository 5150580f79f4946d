//! Beside the board: the move list, and after the game the graph of its fortunes.

use ratatui::layout::Rect;

use crate::ogi::game::Game;
use crate::ogi::notation::Notation;
use crate::ogi::review::GameReview;
use crate::ogi::rules::PieceKind;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{self, ACCENT, BAD, BOLD, FAINT, PLAIN};
use crate::ui::screen::widgets::Graph;
use crate::ui::text::Text;

/// A click on the moment after so many plies is numbered from here.
pub const FIRST_PLY_PICK: usize = 100;
/// What a move takes up in the list.
const MOVE_COLUMNS: u16 = 14;

/// Where a key that steps through a game leads from the moment after so many `plies`. The result
/// may be past the game's end.
pub fn stepped(plies: usize, key: Key) -> Option<usize> {
    Some(match key {
        Key::Char('<' | ',') | Key::WheelUp => plies.saturating_sub(1),
        Key::Char('>' | '.') | Key::WheelDown => plies + 1,
        Key::PageUp => plies.saturating_sub(10),
        Key::PageDown => plies + 10,
        Key::Home => 0,
        Key::End => usize::MAX,
        Key::Pick(index @ FIRST_PLY_PICK..) => index - FIRST_PLY_PICK,
        _ => return None,
    })
}

/// The moves around the one after `plies` plies, numbered by ply as in shogi.
pub fn draw_moves(
    game: &Game,
    plies: usize,
    review: Option<&GameReview>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    canvas.rule(area, &canvas.text.moves_title());
    let per_row = usize::from((area.width - 4) / MOVE_COLUMNS).clamp(1, 2);
    let rows = usize::from(area.height) - 1;
    let all = game.past().len().div_ceil(per_row);
    let top = (plies / per_row).saturating_sub(rows / 2).min(all.saturating_sub(rows));
    let notation = canvas.look.notation();
    for (index, ply) in game.past().iter().enumerate().skip(per_row * top).take(per_row * rows) {
        let y = area.y + 1 + (index / per_row - top) as u16;
        if index % per_row == 0 {
            canvas.put(area.x, y, &format!("{:>3}", index + 1), FAINT);
        }
        let slip = review.and_then(|review| review.slip_at(index));
        let mut label = notation.write(&ply.before, ply.mv);
        if notation == Notation::Kanji && ply.before.after(ply.mv).in_check() {
            label = format!("{label} {}", canvas.text.check_sign());
        }
        label += slip.map_or("", |slip| slip.grade.sign());
        let style = match slip {
            _ if index + 1 == plies => theme::selected(&canvas.look),
            Some(_) => BAD,
            None => PLAIN,
        };
        let x = area.x + 4 + MOVE_COLUMNS * (index % per_row) as u16;
        canvas.button(
            x.min(area.right() - width(&label)),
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
    for (index, kind) in (0..).zip(PieceKind::ALL.into_iter().rev()) {
        let x = area.x + 14 * (index / ROWS);
        let y = top + index % ROWS;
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

/// A heading, the graph, and a row that marks the slips and the present ply.
pub fn draw_chances(review: &GameReview, plies: usize, area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(area, &canvas.text.chances_title());
    let values: Vec<_> = review.chances.iter().map(|&chance| f64::from(chance) - 0.5).collect();
    let graph = Graph { values: &values, range: (-0.5, 0.5) };
    let plot = Rect { y: area.y + 1, height: area.height - 2, ..area };
    graph.draw(plot, canvas);
    plot.columns().for_each(|column| {
        canvas.on_click(column, Key::Pick(FIRST_PLY_PICK + graph.index_at(column.x, plot)))
    });
    for (ply, _) in review.slips() {
        canvas.put(graph.column_of(ply + 1, plot), plot.bottom(), "?", BAD);
    }
    canvas.put(graph.column_of(plies, plot), plot.bottom(), "▲", ACCENT);
}
