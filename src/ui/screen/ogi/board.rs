//! The board, and the line for each player with their hand and clock.

use ratatui::layout::Rect;

use super::square::{self, Cell, Marking, glyph, tile_style};
use crate::Millis;
use crate::ogi::rules::{Bitboard, Move, Origin, Piece, PieceKind, Side, Square};
use crate::ogi::tsume::PuzzleHint;
use crate::ui::key::Key;
use crate::ui::layout::{clipped, clock};
use crate::ui::page::Board;
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::theme::{self, ACCENT, BAD, BLACK, BOLD, FAINT, GOLD, LIGHT_WOOD, PLAIN};

/// Clicks on a hand are numbered after those on the squares.
pub const FIRST_HAND_PICK: usize = 64;
const LOW_ON_TIME: Millis = 10_000;

/// What the player is pointing at.
#[derive(Clone, Copy)]
pub struct MoveSelection {
    pub cursor: Option<Square>,
    pub chosen: Option<Origin>,
    pub targets: Bitboard,
}

impl MoveSelection {
    pub const NONE: Self = Self { cursor: None, chosen: None, targets: Bitboard::EMPTY };
}

/// The parts of an Ōgi screen.
pub struct Areas {
    pub board: Rect,
    pub panel: Rect,
    /// Two rows.
    pub status: Rect,
}

pub fn areas(canvas: &Canvas<'_>) -> Areas {
    let cell = square::size(canvas);
    let body = canvas.body();
    // The squares, the file letters and a line for each player.
    let columns = 8 * cell.width + 3;
    let rows = 8 * cell.height + 3;
    let panel_width = (body.width - columns - 4).min(if cell.height > 3 { 60 } else { 44 });
    let x = body.x + (body.width - columns - panel_width - 3) / 2;
    let y = body.y + (body.height - rows - 2) / 2;
    Areas {
        board: Rect::new(x, y, columns, rows),
        panel: Rect::new(x + columns + 3, y, panel_width, rows),
        status: Rect::new(x.max(body.x + 1), y + rows, columns + panel_width + 2, 2),
    }
}

fn touches(mv: Move, square: Square) -> bool {
    mv.to() == square || mv.origin() == Origin::Board(square)
}

pub fn draw(board: &Board, pointer: MoveSelection, area: Rect, canvas: &mut Canvas<'_>) {
    BoardDrawing { board, pointer }.draw(area, canvas);
}

struct BoardDrawing<'a> {
    board: &'a Board,
    pointer: MoveSelection,
}

impl BoardDrawing<'_> {
    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let size = square::size(canvas);
        let slot = |column: u8, row: u8| {
            let x = area.x + 3 + u16::from(column) * size.width;
            Rect::new(x, area.y + 1 + u16::from(row) * size.height, size.width, size.height)
        };
        for line in 0..8 {
            let square = Square::on_screen(line, line, self.board.bottom);
            let rank = (square.rank() + 1).to_string();
            canvas.put(area.x + 1, slot(0, line).y + size.height / 2, &rank, FAINT);
            let x = centre_of(slot(line, 0)) - u16::from(canvas.display.kanji());
            canvas.put(x, area.bottom() - 2, &square.file_letter().to_string(), FAINT);
            for column in 0..8 {
                let square = Square::on_screen(column, line, self.board.bottom);
                self.cell(square).draw(slot(column, line), canvas);
                canvas.on_click(slot(column, line), Key::Pick(square.index()));
            }
        }
        self.draw_player(!self.board.bottom, Rect { height: 1, ..area }, canvas);
        self.draw_player(
            self.board.bottom,
            Rect { y: area.bottom() - 1, height: 1, ..area },
            canvas,
        );
    }

    fn hinted_origin(&self) -> Option<Origin> {
        self.board.hint.map(|hint| match hint {
            PuzzleHint::Piece(origin) => origin,
            PuzzleHint::Move(mv) => mv.origin(),
        })
    }

    fn cell(&self, square: Square) -> Cell {
        let here = Some(Origin::Board(square));
        let is_hinted = self.hinted_origin() == here
            || matches!(self.board.hint, Some(PuzzleHint::Move(mv)) if mv.to() == square);
        let markings = [
            (self.board.checked == Some(square), Marking::Checked),
            (self.pointer.chosen == here, Marking::Chosen),
            (self.pointer.targets.has(square), Marking::Target),
            (is_hinted, Marking::Hinted),
            (self.board.last.is_some_and(|mv| touches(mv, square)), Marking::LastMove),
        ];
        Cell {
            square,
            piece: self.board.pieces.board[square.index()],
            marking: markings.into_iter().find_map(|(applies, marking)| applies.then_some(marking)),
            has_the_cursor: self.pointer.cursor == Some(square),
            bottom: self.board.bottom,
        }
    }

    fn draw_player(&self, side: Side, row: Rect, canvas: &mut Canvas<'_>) {
        let is_mover = side == self.board.pieces.mover;
        let hand_begins = self.draw_hand(side, row, canvas);
        let (time, time_style) =
            self.board.clocks.map_or((String::new(), BOLD), |(clocks, now)| {
                let left = clocks.time_left(side, now);
                let label = if clocks.is_in_byoyomi(side, now) {
                    format!(" {}", canvas.text.in_byoyomi())
                } else {
                    String::new()
                };
                (format!("{label} {}", clock(left)), if left < LOW_ON_TIME { BAD } else { BOLD })
            });
        let room = (hand_begins - row.x).saturating_sub(5 + width(&time));
        canvas.put(row.x + 1, row.y, if is_mover { "▸" } else { "" }, ACCENT);
        let name = clipped(&self.board.names[side.index()], room.into());
        let end = canvas.put(row.x + 3, row.y, &name, if is_mover { ACCENT } else { PLAIN });
        canvas.put(end, row.y, &time, time_style);
    }

    /// At the right of `row`. Returns the column where it begins.
    fn draw_hand(&self, side: Side, row: Rect, canvas: &mut Canvas<'_>) -> u16 {
        let is_mover = side == self.board.pieces.mover;
        let mut x = row.right() + 1;
        for kind in PieceKind::DROPPABLE
            .into_iter()
            .rev()
            .filter(|&kind| self.board.pieces.held(side, kind) > 0)
        {
            let is = |origin| is_mover && origin == Some(Origin::Hand(kind));
            let count = Some(self.board.pieces.held(side, kind)).filter(|&count| count > 1);
            let chip = format!(
                "{}{}{}",
                if is(self.pointer.chosen) { '›' } else { ' ' },
                glyph(Piece::new(side, kind), canvas),
                count.map_or(" ".into(), |count| format!("×{count}"))
            );
            let style = match side {
                _ if is(self.pointer.chosen) || is(self.hinted_origin()) => {
                    theme::block(BLACK, GOLD, &canvas.display)
                }
                // White would vanish on a light terminal.
                Side::Sente => BOLD.fg(BLACK).bg(LIGHT_WOOD),
                Side::Gote => tile_style(side, canvas),
            };
            x -= width(&chip) + 1;
            let key = if is_mover { Key::Pick(FIRST_HAND_PICK + kind.index()) } else { Key::Click };
            canvas.button(x, row.y, &chip, style, key);
        }
        x
    }
}
