//! The 13×13 grid of starting hands: with their names where there is room, and else as marks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::height::Height;
use crate::cards::Rank;
use crate::poker::coach::{GridCell, RangeGrid};
use crate::poker::pro::pick;
use crate::poker::starting_hand::StartingHand;
use crate::ui::layout::clipped;
use crate::ui::screen::canvas::{Canvas, below, top_row};
use crate::ui::screen::theme::{
    self, ASH, BLACK, BOLD, CORAL, FAINT, GOLD, HINTED, LEAF, MINT, PALE_MINT, PLAIN,
};

const NAMED_CELL: u16 = 4;
const MARKED_CELL: u16 = 2;
const NAMED_COLUMNS: u16 = 13 * NAMED_CELL;
/// The letters and colours for folding, calling and raising.
const ACTION_MARKS: [(&str, Style); 3] =
    [("·", FAINT), ("c", PLAIN.fg(BLACK).bg(HINTED)), ("r", PLAIN.fg(BLACK).bg(CORAL))];

/// Whether its hands are only in it or out of it.
fn is_plain(grid: &RangeGrid) -> bool {
    StartingHand::all().all(|hand| [GridCell::Out, GridCell::Held(1.0)].contains(&grid.at(hand)))
}

/// Without colour only marks can tell actions apart, or likely hands from unlikely ones.
fn has_names(grid: &RangeGrid, columns: u16, canvas: &Canvas<'_>) -> bool {
    columns >= NAMED_COLUMNS && (canvas.display.color || is_plain(grid))
}

fn rows(is_named: bool) -> u16 {
    if is_named { 13 } else { 14 }
}

/// A chart can do without its title and its key.
pub(super) fn height(grid: &RangeGrid, columns: u16, canvas: &Canvas<'_>) -> Height {
    let rows = usize::from(rows(has_names(grid, columns, canvas)));
    Height::between(if grid.is_a_chart() { rows } else { rows + 2 }, rows + 2)
}

/// A cell is shared among the actions as they are taken. This is its `column` of so many.
fn action_mark(shares: [f32; 3], column: u16, columns: u16) -> (&'static str, Style) {
    ACTION_MARKS[pick(&shares, (f32::from(column) + 0.5) / f32::from(columns))]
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
pub fn draw(
    title: &str,
    grid: &RangeGrid,
    own: Option<StartingHand>,
    mut area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let is_named = has_names(grid, area.width, canvas);
    if area.height < rows(is_named) {
        return;
    }
    if area.height > rows(is_named) {
        canvas.put(area.x, area.y, &clipped(title, area.width.into()), BOLD);
        area = below(area, 1);
    }
    if is_named {
        draw_named(grid, own, area, canvas);
    } else {
        draw_marked(grid, own, area, canvas);
    }
    if area.height > rows(is_named) && !is_plain(grid) {
        draw_key(grid, is_named, top_row(below(area, rows(is_named))), canvas);
    }
}

fn draw_named(grid: &RangeGrid, own: Option<StartingHand>, area: Rect, canvas: &mut Canvas<'_>) {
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
                canvas.put(x, y, "▸", theme::block(BLACK, GOLD, &canvas.display));
            }
        }
    }
}

/// The ranks are along two edges. The viewer's own are picked out there, as is their cell.
fn draw_marked(grid: &RangeGrid, own: Option<StartingHand>, area: Rect, canvas: &mut Canvas<'_>) {
    let picked_out = theme::block(BLACK, GOLD, &canvas.display);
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

/// What the marks or the shades mean.
fn draw_key(grid: &RangeGrid, is_named: bool, row: Rect, canvas: &mut Canvas<'_>) {
    let of_a_weight = |weight| match shade(weight) {
        (_, background) if is_named => (" ", background),
        (mark, _) => (mark, PLAIN.fg(LEAF)),
    };
    let (marks, labels) = if grid.is_a_chart() {
        (ACTION_MARKS, canvas.text.chart_key())
    } else {
        ([1.0, 0.5, 0.0].map(of_a_weight), canvas.text.range_key())
    };
    let mut x = row.x;
    for ((mark, style), label) in marks.into_iter().zip(labels.split('|')) {
        x = canvas.put(x, row.y, mark, style);
        x = canvas.put(
            x + 1,
            row.y,
            &clipped(label, row.right().saturating_sub(x + 1).into()),
            FAINT,
        ) + 1;
    }
}
