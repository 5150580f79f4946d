//! The 13×13 grid of starting hands: with their names where there is room, and else as marks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::cards::Rank;
use crate::poker::betting::Action;
use crate::poker::coach::{GridCell, RangeGrid};
use crate::poker::pro::pick;
use crate::poker::starting_hand::StartingHand;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{
    self, ASH, BLACK, BOLD, CORAL, FAINT, GOLD, HINTED, LEAF, MINT, PALE_MINT, PLAIN,
};

const NAMED_CELL: u16 = 4;
const MARKED_CELL: u16 = 2;
pub const NAMED_COLUMNS: u16 = 13 * NAMED_CELL;

/// Without colour only marks can tell actions apart, or likely hands from unlikely ones.
fn has_names(area: Rect, canvas: &Canvas<'_>) -> bool {
    area.width >= NAMED_COLUMNS && canvas.look.color
}

pub fn rows(area: Rect, canvas: &Canvas<'_>) -> u16 {
    if has_names(area, canvas) { 13 } else { 14 }
}

/// The letter and the colour that stand for a kind of action.
pub fn mark_of(action: Action) -> (&'static str, Style) {
    match action {
        Action::Fold => ("·", FAINT),
        Action::Call => ("c", PLAIN.fg(BLACK).bg(HINTED)),
        Action::RaiseTo(_) => ("r", PLAIN.fg(BLACK).bg(CORAL)),
    }
}

/// A cell is shared among the actions as they are taken. This is its `column` of so many.
fn action_mark(shares: [f32; 3], column: u16, columns: u16) -> (&'static str, Style) {
    let kind = pick(&shares, (f32::from(column) + 0.5) / f32::from(columns));
    mark_of([Action::Fold, Action::Call, Action::RaiseTo(0)][kind])
}

/// The mark for a hand in a range, and the background for its name.
fn shade(weight: f32) -> (&'static str, Style) {
    let (mark, color) = match weight {
        0.66.. => ("█", MINT),
        0.25.. => ("▒", PALE_MINT),
        _ => ("░", ASH),
    };
    (mark, PLAIN.fg(BLACK).bg(color))
}

/// `own` is the viewer's hand.
pub fn draw(grid: &RangeGrid, own: Option<StartingHand>, area: Rect, canvas: &mut Canvas<'_>) {
    if has_names(area, canvas) {
        draw_named(grid, own, area, canvas);
    } else {
        draw_marked(grid, own, area, canvas);
    }
}

pub fn draw_named(
    grid: &RangeGrid,
    own: Option<StartingHand>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    for (y, row) in (area.y..).zip(StartingHand::by_rows()) {
        for (x, hand) in (area.x..).step_by(NAMED_CELL.into()).zip(row) {
            let cell = grid.at(hand);
            let name = if cell == GridCell::Out { " ·".into() } else { hand.to_string() };
            for (column, letter) in (0..).zip(format!(" {name:<3}").chars()) {
                let style = match cell {
                    GridCell::Out => FAINT,
                    GridCell::Held(weight) => shade(weight).1,
                    GridCell::Played(shares) => action_mark(shares, column, NAMED_CELL).1,
                };
                canvas.put(x + column, y, &letter.to_string(), style);
            }
            if own == Some(hand) {
                canvas.put(x, y, "▸", theme::block(BLACK, GOLD, &canvas.look));
            }
        }
    }
}

/// The ranks are along two edges. The viewer's own are picked out there, as is their cell.
fn draw_marked(grid: &RangeGrid, own: Option<StartingHand>, area: Rect, canvas: &mut Canvas<'_>) {
    let picked_out = theme::block(BLACK, GOLD, &canvas.look);
    let left = |column: u16| area.x + 1 + column * MARKED_CELL;
    let ranks: Vec<_> = Rank::all().rev().map(|rank| rank.letter().to_string()).collect();
    for (place, rank) in (0..).zip(&ranks) {
        canvas.put(left(place), area.y, rank, BOLD);
        canvas.put(area.x, area.y + 1 + place, rank, BOLD);
    }
    for (row, hands) in (0..).zip(StartingHand::by_rows()) {
        for (column, hand) in (0..).zip(hands) {
            let y = area.y + 1 + row;
            for half in 0..MARKED_CELL {
                let (mark, style) = match grid.at(hand) {
                    GridCell::Out => (" ", PLAIN),
                    GridCell::Held(weight) => (shade(weight).0, PLAIN.fg(LEAF)),
                    GridCell::Played(shares) => action_mark(shares, half, MARKED_CELL),
                };
                let is_own = own == Some(hand);
                canvas.put(left(column) + half, y, mark, if is_own { picked_out } else { style });
            }
            if own == Some(hand) {
                canvas.put(left(column), area.y, &ranks[usize::from(column)], picked_out);
                canvas.put(area.x, y, &ranks[usize::from(row)], picked_out);
            }
        }
    }
}

/// What the shades of a range mean.
pub fn draw_key(row: Rect, canvas: &mut Canvas<'_>) {
    let is_named = has_names(row, canvas);
    let mut x = row.x;
    for (weight, label) in [1.0, 0.5, 0.0].into_iter().zip(canvas.text.range_key().split('|')) {
        let (mark, background) = shade(weight);
        let (mark, style) = if is_named { (" ", background) } else { (mark, PLAIN.fg(LEAF)) };
        x = canvas.put(x, row.y, mark, style);
        x = canvas.put(x + 1, row.y, label, FAINT) + 1;
    }
}
