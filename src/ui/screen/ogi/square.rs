//! One square of the board.
//!
//! A piece is a tile with an arrowhead that points at its opponent, so the sides differ in shape
//! as well as in colour.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::ogi::rules::{Piece, Side, Square};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{
    self, BLACK, BOLD, CHARCOAL, CHECKED, CHOSEN, DARK_WOOD, GOLD, HINTED, LAST_MOVE, LIGHT_WOOD,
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

pub fn size(canvas: &Canvas<'_>) -> Size {
    let (columns, rows) = if canvas.is_roomy() { (7, 3) } else { (5, 2) };
    Size::new(columns + u16::from(canvas.display.kanji()), rows)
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
            _ if self.has_the_cursor => GOLD,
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
        if self.has_the_cursor && !canvas.display.color {
            let right = slot.right() - 1;
            let bottom = slot.bottom() - 1;
            let corners = [
                (slot.x, slot.y, "╭"),
                (right, slot.y, "╮"),
                (slot.x, bottom, "╰"),
                (right, bottom, "╯"),
            ];
            corners.into_iter().for_each(|(x, y, corner)| _ = canvas.put(x, y, corner, ink));
        }
        canvas.put(slot.x, slot.y, self.sign(canvas.display.color), ink);
    }

    fn draw_piece(&self, piece: Piece, slot: Rect, canvas: &mut Canvas<'_>) {
        let points_up = piece.side == self.bottom;
        let (tip_y, face_y) =
            if points_up { (slot.y, slot.y + 1) } else { (slot.bottom() - 1, slot.bottom() - 2) };
        let columns = usize::from(slot.width) - 2;
        let on_the_square = PLAIN.fg(wood(piece.side)).bg(self.color());
        let tip = match (canvas.display.kanji(), points_up) {
            (false, true) => "▲",
            (false, false) => "▼",
            (true, true) => "◢◣",
            (true, false) => "◥◤",
        };
        canvas.put(slot.x + (slot.width - 1) / 2, tip_y, tip, on_the_square);
        if slot.height > 2 && canvas.display.color && !canvas.display.settings.ascii {
            let foot = if points_up { "▀" } else { "▄" };
            canvas.put(slot.x + 1, 2 * face_y - tip_y, &foot.repeat(columns), on_the_square);
        }
        let margin = " ".repeat((columns - 1) / 2);
        let face = format!("{margin}{}{margin}", glyph(piece, canvas));
        canvas.put(slot.x + 1, face_y, &face, tile_style(piece.side, canvas));
    }
}
