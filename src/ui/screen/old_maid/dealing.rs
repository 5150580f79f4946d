//! The dice, the shuffle and the deal, drawn from how far their pauses have run. None of it uses
//! the game's randomness.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use super::areas::Areas;
use super::flight;
use crate::old_maid::{Event, Seat, Technique};
use crate::random::scramble;
use crate::room::old_maid::OldMaid;
use crate::ui::layout::{progress_bar, wrapped};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::stage::{Scene, ShownEvent};
use crate::ui::screen::theme::{self, BLACK, BRIGHT_ON_FELT, NAVY, ON_FELT, PLAIN, WHITE};
use crate::ui::screen::widgets::cards::{self, CardFace};

/// The pips of each face of a die, row by row.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

pub fn is_tumbling(on_show: &ShownEvent<'_, Event>) -> bool {
    matches!(on_show.event, Event::Rolled { .. }) && on_show.progress < 0.35
}

/// How many cards `seat` appears to have, while the game itself is already past the deal.
pub fn cards_so_far(on_show: &ShownEvent<'_, Event>, seat: Seat) -> Option<usize> {
    let Event::Dealt { sizes, .. } = on_show.event else { return None };
    Some((sizes[seat] as f32 * on_show.progress).round() as usize)
}

/// Whether the event on show was one of these.
pub fn draw(scene: &Scene<'_, OldMaid>, areas: &Areas, canvas: &mut Canvas<'_>) -> bool {
    let Some(on_show) = &scene.on_show else { return false };
    match *on_show.event {
        Event::Rolled { ref rolls, .. } => {
            for &(seat, dice) in rolls {
                draw_dice(Seat::new(seat), dice, on_show, areas, canvas);
            }
            let remembered = Narrator::new(scene.view, scene.text).remembered().join("\n");
            let lines = wrapped(&remembered, areas.middle.width.into());
            for (row, line) in areas.middle.rows().skip(2).zip(lines) {
                canvas.put_centred(centre_of(row), row.y, &line, BRIGHT_ON_FELT);
            }
        }
        Event::Shuffled { technique, passes, .. } => {
            let done = on_show.progress * f32::from(passes);
            draw_packets(&packets(technique, done.fract()), areas, canvas);
            draw_progress(done.ceil() as usize, passes.into(), areas, canvas);
        }
        Event::Dealt { dealer, ref sizes, .. } => {
            let total: usize = sizes.iter().sum();
            let dealt = total as f32 * on_show.progress;
            draw_packets(&[(0.0, false)], areas, canvas);
            draw_progress(dealt as usize, total, areas, canvas);
            // Cards go out faster than frames do, so only some are seen to fly.
            let flown = dealt / 6.0;
            let to = areas.place_of(Seat::new(dealer).after(flown as usize, sizes.len()));
            let path = [deck(areas).as_position(), to];
            flight::draw_card(CardFace::Down, path, flown.fract(), areas.scale.card(), canvas);
        }
        _ => return false,
    }
    true
}

fn deck(areas: &Areas) -> Rect {
    Rect { y: areas.far_hand.y + 1, ..areas.pile }
}

/// They lie where the seat's cards will be.
fn draw_dice(
    seat: Seat,
    dice: [u8; 2],
    on_show: &ShownEvent<'_, Event>,
    areas: &Areas,
    canvas: &mut Canvas<'_>,
) {
    let style = theme::block(BLACK, WHITE, &canvas.display);
    let (left, top) = match areas.plate_of(seat) {
        Some(plate) => (plate.right() - areas.scale.pick(12, 14), plate.y + 1),
        None => (centre_of(areas.near_hand) - 5, areas.near_hand.y),
    };
    for (which, die) in (0..).zip(dice) {
        let frame = (on_show.progress * 30.0) as u64;
        let tumble = scramble(frame * 64 + seat.index() as u64 * 2 + u64::from(which)) % 6;
        let face = if is_tumbling(on_show) { tumble as usize } else { usize::from(die - 1) };
        for (y, pips) in (top..).zip(PIPS[face]) {
            canvas.put(left + 6 * which, y, pips, style);
        }
    }
}

/// Where the packets are part of the way through one pass: columns from the centre, and whether lifted.
fn packets(technique: Technique, phase: f32) -> Vec<(f32, bool)> {
    let swing = (phase * PI).sin();
    match technique {
        Technique::Hindu => vec![(-9.0, false), (9.0, false), (9.0 - 18.0 * phase, true)],
        Technique::Riffle => (0..6)
            .map(|card| {
                (
                    card as f32 - 2.5 + if card % 2 == 0 { -12.0 } else { 12.0 } * (1.0 - phase),
                    card % 2 == 1 && phase < 0.8,
                )
            })
            .collect(),
        Technique::Deal => {
            (0..5).map(|pile| (7.0 * (pile as f32 - 2.0), pile == (phase * 5.0) as usize)).collect()
        }
        Technique::DoubleCut => {
            vec![(0.0, false), (-12.0 * swing, phase > 0.5), (12.0 * swing, phase < 0.5)]
        }
        Technique::Uniform => (0..9u64)
            .map(|card| {
                ((scramble(card + 9 * (phase * 8.0) as u64) % 31) as f32 - 15.0, card % 2 == 0)
            })
            .collect(),
    }
}

fn draw_packets(packets: &[(f32, bool)], areas: &Areas, canvas: &mut Canvas<'_>) {
    let slot = deck(areas);
    for &(offset, lifted) in packets {
        let packet = Rect {
            x: slot.x.saturating_add_signed(offset as i16),
            y: slot.y - u16::from(lifted),
            ..slot
        };
        cards::draw(CardFace::Down, packet, canvas);
        if canvas.display.color {
            packet
                .rows()
                .for_each(|row| _ = canvas.put(row.x, row.y, "▌", PLAIN.fg(WHITE).bg(NAVY)));
        }
    }
}

fn draw_progress(done: usize, total: usize, areas: &Areas, canvas: &mut Canvas<'_>) {
    let bar = format!("{} {done:>2}/{total}", progress_bar(done as f64 / total.max(1) as f64, 28));
    canvas.put_centred(centre_of(areas.middle), areas.pile.y + 1, &bar, ON_FELT);
}
