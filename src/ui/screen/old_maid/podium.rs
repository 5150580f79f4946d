//! The winners on their steps, above the final table.

use ratatui::layout::{Position, Rect};

use super::announcement::draw_stars;
use super::areas::Scale;
use super::head::{self, Mood};
use crate::old_maid::scoring::Standing;
use crate::ui::layout::clipped;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, below, centre_of, centred, width};
use crate::ui::screen::theme::{
    self, ACCENT, ASH, BLACK, BOLD, DARK_WOOD, FAINT, GOLD, GOOD, ORANGE, PLAIN,
};
use crate::ui::text::Text;

/// Whether the win is the viewer's, or that of anyone at their keyboard.
fn is_a_triumph(narrator: Narrator<'_>) -> bool {
    let view = narrator.view;
    let is_here = |seat| match &view.own {
        Some(own) => own.seat == seat,
        None => view.is_hot_seat && view.occupants[seat].human().is_some(),
    };
    narrator.winners().into_iter().any(is_here)
}

fn headline(narrator: Narrator<'_>) -> String {
    let Narrator { view, text, .. } = narrator;
    let winners = narrator.winners();
    let names =
        text.list_ending_in(Text::and_also, winners.iter().map(|&seat| narrator.short_name(seat)));
    match winners[..] {
        [_] if is_a_triumph(narrator) && view.own.is_some() => text.you_win(),
        [_] => text.champion(names),
        _ => text.champions(names),
    }
}

/// `frame` moves the confetti. Returns the rows that are left under it.
pub fn draw(narrator: Narrator<'_>, frame: u64, canvas: &mut Canvas<'_>) -> Rect {
    let scale = Scale::of(canvas);
    let display = canvas.display;
    let table = narrator.standings(|place| display.medal(place));
    let stand_rows = 2 + head::size(scale).height + scale.pick(5, 9);
    let page = centred(
        canvas.body(),
        scale.pick(78, 120),
        stand_rows + table.len() as u16 + scale.pick(5, 8),
    );
    let stand = Rect { height: stand_rows, ..page };
    let is_a_triumph = is_a_triumph(narrator);
    if is_a_triumph {
        draw_stars(Rect { height: stand_rows - 2, ..stand }, frame, PLAIN.fg(ORANGE), canvas);
    }
    let headline = format!("  {}  ", clipped(&headline(narrator), 70));
    let style = if is_a_triumph { theme::block(BLACK, GOLD, &display).patch(BOLD) } else { ACCENT };
    canvas.put_centred(centre_of(stand), stand.y, &headline, style);

    let columns = scale.pick(22, 30);
    for (standing, steps_right) in narrator.view.standings.iter().zip([1, 0, 2]) {
        let x = centre_of(stand) - 3 * columns / 2 + steps_right * columns;
        draw_winner(standing, narrator, Rect { x, width: columns, ..stand }, scale, canvas);
    }
    let left =
        centre_of(page).saturating_sub(table.iter().map(|line| width(line)).max().unwrap_or(0) / 2);
    for (y, (nth, line)) in (stand.bottom() + scale.pick(1, 2)..).zip(table.iter().enumerate()) {
        let seat = nth.checked_sub(1).map(|row| narrator.view.standings[row].seat);
        let is_a_person = seat.map(|seat| narrator.view.occupants[seat].human().is_some());
        canvas.put(left, y, line, is_a_person.map_or(FAINT, |is| if is { GOOD } else { PLAIN }));
    }
    let rest = below(page, stand_rows + scale.pick(1, 2) + table.len() as u16);
    below(rest, u16::from(rest.height > 2))
}

fn draw_winner(
    standing: &Standing,
    narrator: Narrator<'_>,
    column: Rect,
    scale: Scale,
    canvas: &mut Canvas<'_>,
) {
    let below_first = standing.place as u16 - 1;
    let height = scale.pick(4 - below_first, 7 - 2 * below_first);
    let step = Rect { y: column.bottom() - height, height, ..column };
    let style =
        theme::block(BLACK, [GOLD, ASH, DARK_WOOD][usize::from(below_first)], &canvas.display);
    canvas.fill(step, style);
    let prize =
        format!("{} {}", canvas.display.medal(standing.place), canvas.text.points(standing.total));
    let name = clipped(&narrator.name(standing.seat), column.width.into());
    let y = step.y + (height - 2) / 2;
    canvas.put_centred(centre_of(step), y, &name, style.patch(BOLD));
    canvas.put_centred(centre_of(step), y + 1, &prize, style);

    let size = head::size(scale);
    let is_last = standing.place == narrator.view.standings.len();
    let mood = match standing.place {
        1 => Mood::Joyful,
        _ if is_last => Mood::Crying,
        _ => Mood::Pleased,
    };
    let at = Position::new(centre_of(step) - size.width / 2, step.y - size.height);
    head::draw(narrator.character(standing.seat), mood, at, scale, PLAIN, canvas);
}
