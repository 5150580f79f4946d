//! One square of the board.
//!
//! A piece is a tile with an arrowhead that points at its opponent, so the sides differ in shape
//! as well as in colour.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::ogi::rules::{Piece, Side, Square};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{
    self, BLACK, BOLD, CHARCOAL, CHECKED, CHOSEN, DARK_WOOD, HINTED, LAST_MOVE, LIGHT_WOOD, NAVY,
    PLAIN, WHITE,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Checked,
    Chosen,
    /// The chosen piece can go there.
    Target,
    Hinted,
    LastMove,
}

pub struct Cell {
    pub square: Square,
    pub piece: Option<Piece>,
    pub marking: Option<Marking>,
    pub has_the_cursor: bool,
    pub bottom: Side,
}

/// The largest that leaves room for the players' lines, the status and the panel.
pub fn size(canvas: &Canvas<'_>) -> Size {
    const OTHER_ROWS: u16 = 5;
    const OTHER_COLUMNS: u16 = 46;
    const TALLEST: u16 = 5;
    let with_rows = |rows: u16| Size::new(2 * rows + 1 + u16::from(canvas.display.kanji()), rows);
    let body = canvas.body();
    let fits = |size: &Size| {
        8 * size.height + OTHER_ROWS <= body.height && 8 * size.width + OTHER_COLUMNS <= body.width
    };
    (3..=TALLEST).rev().map(with_rows).find(fits).unwrap_or(with_rows(2))
}

pub fn glyph(piece: Piece, canvas: &Canvas<'_>) -> char {
    if canvas.display.kanji() { piece.kind.kanji() } else { piece.letter() }
}

fn wood(side: Side) -> Color {
    if side == Side::Sente { WHITE } else { CHARCOAL }
}

pub fn tile_style(side: Side, canvas: &Canvas<'_>) -> Style {
    match side {
        Side::Sente => BOLD.fg(BLACK).bg(wood(side)),
        Side::Gote => theme::block(WHITE, wood(side), &canvas.display).patch(BOLD),
    }
}

impl Cell {
    fn color(&self) -> Color {
        match self.marking {
            Some(Marking::Checked) => CHECKED,
            Some(Marking::Chosen) => CHOSEN,
            Some(Marking::Target) if self.piece.is_some() => CHOSEN,
            Some(Marking::Hinted) => HINTED,
            Some(Marking::LastMove) => LAST_MOVE,
            _ if (self.square.file() + self.square.rank()).is_multiple_of(2) => DARK_WOOD,
            _ => LIGHT_WOOD,
        }
    }

    /// What stands in the corner, to say the same as the colour.
    fn sign(&self, has_color: bool) -> &'static str {
        match self.marking {
            Some(Marking::Checked) => "!",
            Some(Marking::Chosen) => "›",
            Some(Marking::Target) if self.piece.is_some() => "×",
            Some(Marking::Hinted) => "★",
            Some(Marking::LastMove) if !has_color => "+",
            _ => "",
        }
    }

    pub fn draw(&self, slot: Rect, canvas: &mut Canvas<'_>) {
        let ink = BOLD.fg(BLACK).bg(self.color());
        canvas.fill(slot, ink);
        let centre = slot.x + (slot.width - 1) / 2;
        let middle = slot.y + slot.height / 2;
        match self.piece {
            Some(piece) => self.draw_piece(piece, slot, canvas),
            None if self.marking == Some(Marking::Target) => {
                _ = canvas.put(centre, middle, "●", ink)
            }
            None if !canvas.display.color => _ = canvas.put(centre, middle, "·", PLAIN),
            None => {}
        }
        // It only frames its square, so that the last move stands out more.
        if self.has_the_cursor {
            let ink = ink.fg(NAVY);
            let right = slot.right() - 1;
            let bottom = slot.bottom() - 1;
            let corners = [
                (slot.x, slot.y, "▛"),
                (right, slot.y, "▜"),
                (slot.x, bottom, "▙"),
                (right, bottom, "▟"),
            ];
            corners.into_iter().for_each(|(x, y, corner)| _ = canvas.put(x, y, corner, ink));
        }
        canvas.put(slot.x, slot.y, self.sign(canvas.display.color), ink);
    }

    fn draw_piece(&self, piece: Piece, slot: Rect, canvas: &mut Canvas<'_>) {
        let points_up = piece.side == self.bottom;
        // Rows are counted from the tip.
        let y = |row: u16| if points_up { slot.y + row } else { slot.bottom() - 1 - row };
        let margin = slot.height / 2;
        let (x, columns) = (slot.x + margin, usize::from(slot.width - 2 * margin));
        let on_the_square = PLAIN.fg(wood(piece.side)).bg(self.color());
        let has_half_blocks = canvas.display.color && !canvas.display.settings.ascii;
        let (shoulder, foot) = if points_up { ("▄", "▀") } else { ("▀", "▄") };
        if slot.height > 3 && has_half_blocks {
            let tip = format!("{shoulder}{}{shoulder}", "█".repeat(columns - 4));
            canvas.put(x + 1, y(0), &tip, on_the_square);
        } else {
            let tip = match (canvas.display.kanji(), points_up) {
                (false, true) => "▲",
                (false, false) => "▼",
                (true, true) => "◢◣",
                (true, false) => "◥◤",
            };
            canvas.put(slot.x + (slot.width - 1) / 2, y(0), tip, on_the_square);
        }
        if slot.height > 2 && has_half_blocks {
            canvas.put(x, y(slot.height - 1), &foot.repeat(columns), on_the_square);
        }
        let tile = tile_style(piece.side, canvas);
        for row in 1..(slot.height - 1).max(2) {
            canvas.put(x, y(row), &" ".repeat(columns), tile);
        }
        let face = glyph(piece, canvas).to_string();
        canvas.put(slot.x + (slot.width - 1) / 2, y(slot.height / 2), &face, tile);
    }
}
