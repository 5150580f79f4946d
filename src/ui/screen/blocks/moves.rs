//! Beside Ōgi's board: the list of moves, and what each piece is called.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::ogi::notation::Notation;
use crate::ogi::rules::PieceKind;
use crate::ui::page::MovesBlock;
use crate::ui::screen::canvas::{Canvas, below, top_row};
use crate::ui::screen::theme::{self, BAD, BOLD, FAINT, PLAIN};
use crate::ui::text::Text;

const NUMBER_COLUMNS: u16 = 3;
const MOVE_COLUMNS: u16 = 13;
/// With the line above them.
pub const PIECE_NAME_ROWS: usize = 5;

/// The moves around the one on the board, numbered by ply as in shogi.
pub fn draw(list: &MovesBlock, area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(top_row(area), &canvas.text.moves_title());
    let area = below(area, 1);
    let past = list.game.past();
    let per_row = usize::from((area.width - NUMBER_COLUMNS) / (MOVE_COLUMNS + 1)).clamp(1, 2);
    let room = usize::from(area.height);
    let top = (list.plies / per_row)
        .saturating_sub(room / 2)
        .min(past.len().div_ceil(per_row).saturating_sub(room));
    let mut rows = Vec::new();
    for (first, place) in (per_row * top..past.len()).step_by(per_row).zip(area.rows()) {
        let mut cells = vec![Line::styled((first + 1).to_string(), FAINT).right_aligned()];
        for (column, index) in (0..).zip(first..past.len().min(first + per_row)) {
            cells.push(written(list, index, canvas).into());
            if let Some(word) = list.typed_by_a_click {
                let x = place.x + NUMBER_COLUMNS + 1 + column * (MOVE_COLUMNS + 1);
                canvas.on_click_type(
                    Rect { x, width: MOVE_COLUMNS, ..place },
                    format!("{word} {}", index + 1),
                );
            }
        }
        rows.push(Row::new(cells));
    }
    let first_move =
        if per_row == 1 { Constraint::Fill(1) } else { Constraint::Length(MOVE_COLUMNS) };
    let widths = [Constraint::Length(NUMBER_COLUMNS), first_move, Constraint::Fill(1)];
    canvas.render(Table::new(rows, &widths[..=per_row]), area);
}

fn written(list: &MovesBlock, index: usize, canvas: &Canvas<'_>) -> Span<'static> {
    let ply = &list.game.past()[index];
    let notation = canvas.display.notation();
    let mut label = notation.write_played(&list.game, index);
    if notation == Notation::Kanji && ply.before.after(ply.mv).in_check() {
        label = format!("{label} {}", canvas.text.check_sign());
    }
    let sign = list.signs.get(index).copied().unwrap_or_default();
    let style = match sign {
        _ if index + 1 == list.plies => theme::selected(&canvas.display),
        "" => PLAIN,
        _ => BAD,
    };
    Span::styled(label + sign, style)
}

pub fn draw_piece_names(area: Rect, canvas: &mut Canvas<'_>) {
    if usize::from(area.height) < PIECE_NAME_ROWS {
        return;
    }
    canvas.rule(top_row(area), &canvas.text.editor_palette());
    let name = |&kind: &PieceKind| {
        let kanji =
            (canvas.display.kanji() && canvas.text == Text::English).then_some(kind.kanji());
        let letters: String = [kind.letter()].into_iter().chain(kanji).chain([' ']).collect();
        Line::from_iter([Span::styled(letters, BOLD), Span::styled(canvas.text.piece(kind), FAINT)])
    };
    let kinds: Vec<_> = PieceKind::ALL.into_iter().rev().collect();
    let rows: Vec<_> = kinds.chunks(2).map(|pair| Row::new(pair.iter().map(name))).collect();
    canvas.render(Table::new(rows, [Constraint::Length(MOVE_COLUMNS); 2]), below(area, 1));
}
