//! The board, and the line for each player with their hand and clock.
//!
//! A piece is a tile that points at its opponent, so the sides differ in shape and in letter case
//! as well as in colour.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use crate::Millis;
use crate::ogi::rules::{Bitboard, Kind, Move, Origin, Piece, Position, Side, Square};
use crate::ui::layout::{clipped, clock};
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{
    self, ACCENT, BAD, BLACK, BOLD, CHARCOAL, CHECKED, CHOSEN, DARK_WOOD, FAINT, GOLD, HINTED,
    LAST_MOVE, LIGHT_WOOD, PLAIN, WHITE,
};

/// Clicks on a hand are numbered after those on the squares.
pub const FIRST_HAND_PICK: usize = 64;
const LOW_ON_TIME: Millis = 10_000;

pub struct Board<'a> {
    pub position: &'a Position,
    pub bottom: Side,
    pub last: Option<Move>,
    pub hinted: Option<Move>,
    pub chosen: Option<Origin>,
    pub targets: Bitboard,
    pub cursor: Option<Square>,
    /// By side.
    pub names: [String; 2],
    pub clocks: [Option<Millis>; 2],
}

/// The parts of an Ōgi screen.
pub struct Areas {
    pub board: Rect,
    pub panel: Rect,
    /// Two rows.
    pub status: Rect,
}

fn cell(canvas: &Canvas<'_>) -> Size {
    Size::new(
        if canvas.is_roomy() { 7 } else { 5 } + u16::from(canvas.look.kanji()),
        if canvas.is_roomy() { 3 } else { 2 },
    )
}

pub fn areas(canvas: &Canvas<'_>) -> Areas {
    let (cell, body) = (cell(canvas), canvas.body());
    // The squares, the file letters and a line for each player.
    let (columns, rows) = (8 * cell.width + 3, 8 * cell.height + 3);
    let panel_width = (body.width - columns - 4).min(44);
    let (x, y) = (
        body.x + (body.width - columns - panel_width - 3) / 2,
        body.y + (body.height - rows - 2) / 2,
    );
    let (board, panel) =
        (Rect::new(x, y, columns, rows), Rect::new(x + columns + 3, y, panel_width, rows));
    Areas {
        board,
        panel,
        status: Rect::new(x.max(body.x + 1), y + rows, columns + panel_width + 2, 2),
    }
}

fn touches(mv: Option<Move>, square: Square) -> bool {
    mv.is_some_and(|mv| mv.to() == square || mv.origin() == Origin::Board(square))
}

fn tile_colors(side: Side) -> (Color, Color) {
    if side == Side::Sente { (BLACK, WHITE) } else { (WHITE, CHARCOAL) }
}

fn tile_style(side: Side, canvas: &Canvas<'_>) -> ratatui::style::Style {
    let (ink, wood) = tile_colors(side);
    if side == Side::Sente {
        BOLD.fg(ink).bg(wood)
    } else {
        theme::block(ink, wood, &canvas.look).patch(BOLD)
    }
}

fn glyph(piece: Piece, canvas: &Canvas<'_>) -> char {
    if canvas.look.kanji() { piece.kind.kanji() } else { piece.letter() }
}

impl Board<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let cell = cell(canvas);
        let slot = |column: u8, row: u8| {
            Rect::new(
                area.x + 3 + u16::from(column) * cell.width,
                area.y + 1 + u16::from(row) * cell.height,
                cell.width,
                cell.height,
            )
        };
        for line in 0..8 {
            let square = Square::on_screen(line, line, self.bottom);
            canvas.put(
                area.x + 1,
                slot(0, line).y + cell.height / 2,
                &(square.rank() + 1).to_string(),
                FAINT,
            );
            canvas.put_centred(
                centre_of(slot(line, 0)) - u16::from(canvas.look.kanji()),
                area.bottom() - 2,
                &square.file_letter().to_string(),
                FAINT,
            );
            (0..8).for_each(|column| {
                self.draw_square(
                    Square::on_screen(column, line, self.bottom),
                    slot(column, line),
                    canvas,
                )
            });
        }
        self.draw_player(!self.bottom, Rect { height: 1, ..area }, canvas);
        self.draw_player(self.bottom, Rect { y: area.bottom() - 1, height: 1, ..area }, canvas);
    }

    /// The square's colour, and a mark in its corner that says the same without colour.
    fn marking(&self, square: Square) -> (Color, &'static str) {
        let position = self.position;
        if square == position.king(position.mover()) && position.in_check() {
            (CHECKED, "!")
        } else if self.chosen == Some(Origin::Board(square)) {
            (CHOSEN, "›")
        } else if self.targets.has(square) && position.occupied().has(square) {
            (CHOSEN, "×")
        } else if touches(self.hinted, square) {
            (HINTED, "★")
        } else if touches(self.last, square) {
            (LAST_MOVE, "+")
        } else {
            (
                if (square.file() + square.rank()).is_multiple_of(2) {
                    DARK_WOOD
                } else {
                    LIGHT_WOOD
                },
                "",
            )
        }
    }

    fn draw_square(&self, square: Square, slot: Rect, canvas: &mut Canvas<'_>) {
        let (color, mark) = self.marking(square);
        let (ink, middle) = (BOLD.fg(BLACK).bg(color), slot.y + slot.height / 2);
        canvas.fill(slot, ink);
        canvas.on_click(slot, Key::Pick(square.index()));
        let centre = slot.x + (slot.width - 1) / 2;
        match self.position.piece_at(square) {
            Some(piece) => self.draw_piece(piece, slot, color, canvas),
            None if self.targets.has(square) => _ = canvas.put(centre, middle, "●", ink),
            None if !canvas.look.color => _ = canvas.put(centre, middle, "·", PLAIN),
            None => {}
        }
        if self.cursor == Some(square) {
            let style = theme::block(BLACK, GOLD, &canvas.look);
            for y in slot.top()..slot.bottom() {
                canvas.put(slot.x, y, "[", style);
                canvas.put(slot.right() - 1, y, "]", style);
            }
        } else if !canvas.look.color || color != LAST_MOVE {
            canvas.put(slot.x, slot.y, mark, ink);
        }
    }

    fn draw_piece(&self, piece: Piece, slot: Rect, background: Color, canvas: &mut Canvas<'_>) {
        let (points_up, columns) = (piece.side == self.bottom, usize::from(slot.width) - 2);
        let (tip_y, face_y) =
            if points_up { (slot.y, slot.y + 1) } else { (slot.bottom() - 1, slot.bottom() - 2) };
        let wood = PLAIN.fg(tile_colors(piece.side).1).bg(background);
        let is_solid = canvas.look.color && !canvas.look.settings.ascii;
        let tip = match (is_solid, points_up) {
            (true, true) => format!("▗{}▖", "▄".repeat(columns - 2)),
            (true, false) => format!("▝{}▘", "▀".repeat(columns - 2)),
            (false, true) => format!("/{}\\", " ".repeat(columns - 2)),
            (false, false) => format!("\\{}/", " ".repeat(columns - 2)),
        };
        canvas.put(slot.x + 1, tip_y, &tip, wood);
        if is_solid && slot.height > 2 {
            canvas.put(
                slot.x + 1,
                2 * face_y - tip_y,
                &(if points_up { "▀" } else { "▄" }).repeat(columns),
                wood,
            );
        }
        let margin = " ".repeat((columns - 1) / 2);
        canvas.put(
            slot.x + 1,
            face_y,
            &format!("{margin}{}{margin}", glyph(piece, canvas)),
            tile_style(piece.side, canvas),
        );
    }

    fn draw_player(&self, side: Side, row: Rect, canvas: &mut Canvas<'_>) {
        let (hand, is_mover) = (self.position.hand(side), side == self.position.mover());
        let chip = |kind: Kind, canvas: &Canvas<'_>| {
            let count =
                if hand.count(kind) > 1 { hand.count(kind).to_string() } else { String::new() };
            format!(
                "{}{}{count} ",
                if is_mover && self.chosen == Some(Origin::Hand(kind)) { '›' } else { ' ' },
                glyph(Piece::new(side, kind), canvas)
            )
        };
        let chips: Vec<_> = Kind::DROPPABLE
            .into_iter()
            .filter(|&kind| hand.has(kind))
            .map(|kind| (kind, chip(kind, canvas)))
            .collect();
        let mut x = row.right() + 1 - chips.iter().map(|(_, chip)| width(chip) + 1).sum::<u16>();
        let time = self.clocks[side.index()]
            .map(|left| (format!(" {}", clock(left)), if left < LOW_ON_TIME { BAD } else { BOLD }));
        let room = (x - row.x).saturating_sub(5 + time.as_ref().map_or(0, |(time, _)| width(time)));
        canvas.put(row.x + 1, row.y, if is_mover { "▸" } else { "" }, ACCENT);
        let end = canvas.put(
            row.x + 3,
            row.y,
            &clipped(&self.names[side.index()], room.into()),
            if is_mover { ACCENT } else { PLAIN },
        );
        time.inspect(|(time, style)| _ = canvas.put(end, row.y, time, *style));
        for (kind, chip) in chips {
            let is_marked = is_mover
                && [self.chosen, self.hinted.map(Move::origin)].contains(&Some(Origin::Hand(kind)));
            let style = match (is_marked, side) {
                (true, _) => theme::block(BLACK, GOLD, &canvas.look),
                // White would vanish on a light terminal.
                (false, Side::Sente) => BOLD.fg(BLACK).bg(LIGHT_WOOD),
                (false, Side::Gote) => tile_style(side, canvas),
            };
            x = canvas.button(
                x,
                row.y,
                &chip,
                style,
                if is_mover { Key::Pick(FIRST_HAND_PICK + kind.index()) } else { Key::Click },
            ) + 1;
        }
    }
}
