//! Everyone at the table: their cards, where they have drawn, and their points.

use ratatui::layout::Rect;

use super::{MaidScene, dealing, narrator};
use crate::old_maid::Event;
use crate::ui::layout::{bars, clipped};
use crate::ui::screen::canvas::Canvas;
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

pub fn draw(scene: &MaidScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let (text, game) = (scene.text, &scene.session.game.table.game);
    let [name_width, cards_width, histogram_width] = columns(canvas);
    let (cards_at, right) = (area.x + 2 + name_width, area.right() - 2);
    let (heading, event) =
        (cells(&text.seats_heading()), scene.beat.as_ref().map(|beat| beat.event));
    canvas.put(cards_at, area.y, &heading[0], FAINT);
    canvas.put(cards_at + cards_width, area.y, &heading[1], FAINT);
    canvas.put_right(right, area.y, &heading[2], FAINT);

    let mover = if let Some(Event::Drew(draw)) = event { Some(draw.seat) } else { scene.asking };
    for standing in game.standings() {
        let (seat, y) = (standing.seat, area.y + 1 + standing.seat as u16);
        let style = if mover == Some(seat) {
            ACCENT
        } else if scene.session.game.setup.players[seat].human().is_some() {
            BOLD
        } else {
            PLAIN
        };
        canvas.put(area.x, y, if mover == Some(seat) { "▸" } else { "" }, ACCENT);
        canvas.put(
            area.x + 2,
            y,
            &clipped(&narrator(scene).name(seat), usize::from(name_width) - 1),
            style,
        );
        let dealt = scene.beat.as_ref().and_then(|beat| dealing::cards_so_far(beat, seat));
        match (dealt.unwrap_or(game.hand_size(seat)), game.out.iter().position(|&out| out == seat))
        {
            (0, Some(earlier)) if dealt.is_none() => {
                _ = canvas.put(cards_at, y, &text.out_as(text.place(earlier + 1)), GOOD)
            }
            (count, _) => {
                let end = canvas.put(cards_at, y, &format!("{count:>2} "), BOLD);
                canvas.put(
                    end,
                    y,
                    &"■".repeat(count.min(usize::from(cards_width) - 4)),
                    PLAIN.fg(BLUE),
                );
            }
        }
        let drawn = &game.histories[seat].drawn[..usize::from(histogram_width) - 1];
        canvas.put(cards_at + cards_width, y, &histogram(drawn).concat(), PLAIN);
        canvas.put_right(right, y, &standing.total.to_string(), PLAIN);
    }
}
