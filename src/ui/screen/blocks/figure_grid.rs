//! The 13×13 grid with a figure or a strategy for each starting hand.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::cards::Rank;
use crate::poker::pro::pick;
use crate::poker::starting_hand::StartingHand;
use crate::ui::layout::clipped;
use crate::ui::page::{FigureGrid, Shade};
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::theme::{
    self, ASH, BLACK, BOLD, CHECKED, CORAL, FAINT, GOLD, HINTED, MINT, NAVY, PALE_MINT, PINK,
    PLAIN, SKIN, WHITE,
};

const CELL: u16 = 4;
/// With the ranks down its edge.
pub const COLUMNS: u16 = 1 + 13 * CELL;
/// With its title, the ranks and its key.
pub const ROWS: usize = 16;

fn style_of(shade: Shade) -> Style {
    let along = |colors: &[Color], share: f32| {
        colors[(share.clamp(0.0, 1.0) * (colors.len() - 1) as f32).round() as usize]
    };
    PLAIN.fg(BLACK).bg(match shade {
        Shade::Blank => ASH,
        Shade::Fold => HINTED,
        Shade::Held | Shade::Call => MINT,
        Shade::Bet(size) => along(&[SKIN, GOLD, CORAL, PINK, CHECKED], size),
        Shade::Heat(heat) => along(&[CHECKED, CORAL, SKIN, PALE_MINT, MINT], heat),
    })
}

pub fn draw(grid: &FigureGrid, area: Rect, canvas: &mut Canvas<'_>) {
    let picked_out = theme::block(WHITE, NAVY, &canvas.display);
    let (left, top) = (|column: u16| area.x + 1 + column * CELL, area.y + 2);
    canvas.put(area.x, area.y, &clipped(&grid.title, area.width.into()), BOLD);
    for (place, rank) in (0..).zip(Rank::all().rev()) {
        canvas.put(left(place) + 2, top - 1, &rank.letter().to_string(), FAINT);
        canvas.put(area.x, top + place, &rank.letter().to_string(), FAINT);
    }
    for (y, hands) in (top..).zip(StartingHand::by_rows()) {
        for (column, hand) in (0..).zip(hands) {
            let place = Rect::new(left(column), y, CELL, 1);
            draw_cell(grid, hand, place, canvas);
            canvas.on_click_type(place, format!("{} {hand}", grid.word_for_a_click));
            if hand == grid.cursor {
                canvas.put(place.x, y, "▸", picked_out);
            }
        }
    }
    let (mut x, y) = (area.x + 1, top + 13);
    for (shade, label) in &grid.key {
        if x + width(label) + 2 <= area.right() && y < area.bottom() {
            x = canvas.put(x, y, &format!(" {label} "), style_of(*shade)) + 1;
        }
    }
}

fn draw_cell(grid: &FigureGrid, hand: StartingHand, place: Rect, canvas: &mut Canvas<'_>) {
    let Some(cell) = grid.at(hand) else {
        canvas.put(place.x + 2, place.y, "·", FAINT);
        return;
    };
    let label = if grid.has_names && canvas.display.color {
        format!(" {:<3}", hand.to_string())
    } else {
        format!("{:>4}", cell.figure)
    };
    let shares: Vec<_> = cell.shades.iter().map(|&(_, share)| share).collect();
    for (column, letter) in (0..CELL).zip(label.chars()) {
        let shade = cell.shades[pick(&shares, (f32::from(column) + 0.5) / f32::from(CELL))].0;
        canvas.put(place.x + column, place.y, &letter.to_string(), style_of(shade));
    }
}
