//! Everyone at the table: their cards, where they have drawn, and their points.

use ratatui::layout::Rect;

use super::dealing;
use crate::old_maid::{Event, Seat};
use crate::room::old_maid::OldMaid;
use crate::ui::layout::{bars, clipped};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::stage::Scene;
use crate::ui::screen::theme::{ACCENT, BLUE, BOLD, FAINT, GOOD, PLAIN};
use crate::ui::text::cells;

/// The widths of the name, the cards and the histogram.
fn columns(canvas: &Canvas<'_>) -> [u16; 3] {
    if canvas.is_roomy() { [25, 18, 15] } else { [21, 11, 9] }
}

pub fn columns_needed(canvas: &Canvas<'_>) -> u16 {
    columns(canvas).iter().sum::<u16>() + 7
}

/// A bar for each position, scaled to the commonest; blank where there has been no draw.
pub fn histogram(counts: &[u32]) -> Vec<String> {
    let most = f64::from(counts.iter().copied().max().unwrap_or(0).max(3));
    counts
        .iter()
        .map(|&count| if count == 0 { "·".into() } else { bars([f64::from(count) / most]) })
        .collect()
}

pub fn draw(scene: &Scene<'_, OldMaid>, area: Rect, canvas: &mut Canvas<'_>) {
    let (text, view) = (scene.text, scene.view);
    let [name_width, cards_width, histogram_width] = columns(canvas);
    let (cards_at, right) = (area.x + 2 + name_width, area.right() - 2);
    let heading = cells(&text.seats_heading());
    canvas.put(cards_at, area.y, &heading[0], FAINT);
    canvas.put(cards_at + cards_width, area.y, &heading[1], FAINT);
    canvas.put_right(right, area.y, &heading[2], FAINT);

    for standing in &view.standings {
        let seat = standing.seat;
        let y = area.y + 1 + seat.index() as u16;
        draw_name(scene, seat, Rect::new(area.x, y, name_width, 1), canvas);
        draw_cards(scene, seat, Rect::new(cards_at, y, cards_width, 1), canvas);
        let drawn = &view.histories[seat].drawn[..usize::from(histogram_width) - 1];
        canvas.put(cards_at + cards_width, y, &histogram(drawn).concat(), PLAIN);
        canvas.put_right(right, y, &standing.total.to_string(), PLAIN);
    }
}

fn draw_name(scene: &Scene<'_, OldMaid>, seat: Seat, cell: Rect, canvas: &mut Canvas<'_>) {
    let (text, view) = (scene.text, scene.view);
    let mover = match scene.event() {
        Some(Event::Drew(draw)) => Some(draw.drawer()),
        Some(_) => None,
        None => view.need.seat(),
    };
    let mut style = if view.setup.players[seat].human().is_some() { BOLD } else { PLAIN };
    if mover == Some(seat) {
        style = ACCENT;
        canvas.put(cell.x, cell.y, "▸", style);
    }
    let name = clipped(&Narrator { view, text }.name(seat), usize::from(cell.width) - 1);
    canvas.put(cell.x + 2, cell.y, &name, style);
}

fn draw_cards(scene: &Scene<'_, OldMaid>, seat: Seat, cell: Rect, canvas: &mut Canvas<'_>) {
    let (text, view) = (scene.text, scene.view);
    let being_dealt =
        scene.on_show.as_ref().and_then(|on_show| dealing::cards_so_far(on_show, seat));
    let count = being_dealt.unwrap_or(view.hand_sizes[seat]);
    match view.out.iter().position(|&out| out == seat) {
        Some(earlier) if count == 0 && being_dealt.is_none() => {
            canvas.put(cell.x, cell.y, &text.out_as(text.place(earlier + 1)), GOOD);
        }
        _ => {
            let end = canvas.put(cell.x, cell.y, &format!("{count:>2} "), BOLD);
            let backs = "■".repeat(count.min(usize::from(cell.width) - 4));
            canvas.put(end, cell.y, &backs, PLAIN.fg(BLUE));
        }
    }
}
