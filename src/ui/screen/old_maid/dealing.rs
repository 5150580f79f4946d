//! The dice, the shuffle and the deal, drawn from how far their pauses have run. None of it uses
//! the game's randomness.

use std::f32::consts::PI;

use ratatui::layout::Rect;

use crate::old_maid::{Event, Seat, Technique};
use crate::random::scramble;
use crate::room::old_maid::OldMaid;
use crate::ui::layout::{clipped, progress_bar};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::stage::{OnShow, Scene};
use crate::ui::screen::theme::{self, BLACK, BRIGHT_ON_FELT, NAVY, ON_FELT, PLAIN, WHITE};
use crate::ui::screen::widgets::cards::{self, Face, Row};

/// The pips of each face of a die, row by row.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

pub fn is_tumbling(on_show: &OnShow<'_, Event>) -> bool {
    matches!(on_show.event, Event::Rolled { .. }) && on_show.progress < 0.35
}

/// How many cards `seat` appears to have, while the game itself is already past the deal.
pub fn cards_so_far(on_show: &OnShow<'_, Event>, seat: Seat) -> Option<usize> {
    match on_show.event {
        Event::Shuffled { .. } => Some(0),
        Event::Dealt { sizes, .. } => {
            Some((sizes[seat] as f32 * on_show.progress).round() as usize)
        }
        _ => None,
    }
}

/// Whether the event on show was one of these.
pub fn draw(scene: &Scene<'_, OldMaid>, area: Rect, canvas: &mut Canvas<'_>) -> bool {
    let Some(on_show) = &scene.on_show else { return false };
    let narrator = Narrator { view: scene.view, text: scene.text };
    match *on_show.event {
        Event::Rolled { ref rolls, .. } => draw_dice(narrator, rolls, on_show, area, canvas),
        Event::Shuffled { technique, passes, .. } => {
            let done = on_show.progress * f32::from(passes);
            draw_packets(&packets(technique, done.fract()), area, canvas);
            draw_progress(done.ceil() as usize, passes.into(), area, canvas);
        }
        Event::Dealt { ref sizes, .. } => {
            let total: usize = sizes.iter().sum();
            let dealt = (total as f32 * on_show.progress) as usize;
            let piles = (0..sizes.len().min(dealt)).map(|pile| {
                (8.0 * pile as f32 - 4.0 * (sizes.len() - 1) as f32, pile == dealt % sizes.len())
            });
            draw_packets(&piles.collect::<Vec<_>>(), area, canvas);
            draw_progress(dealt, total, area, canvas);
        }
        _ => return false,
    }
    let caption = if is_tumbling(on_show) {
        scene.text.rolling()
    } else {
        narrator.event(on_show.event).pop().unwrap_or_default()
    };
    canvas.put_centred(centre_of(area), area.y + 1, &caption, BRIGHT_ON_FELT);
    true
}

fn draw_dice(
    narrator: Narrator<'_>,
    rolls: &[(usize, [u8; 2])],
    on_show: &OnShow<'_, Event>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let style = theme::block(BLACK, WHITE, &canvas.look);
    for (row, throws) in (0..).zip(rolls.chunks(4)) {
        for (column, &(seat, dice)) in (0..).zip(throws) {
            let (x, y) = (
                centre_of(area) - 9 * throws.len() as u16 + 18 * column + 1,
                area.y + 3 + 5 * row - u16::from(rolls.len() > 4),
            );
            for (which, die) in (0..).zip(dice) {
                let tumble = scramble(
                    (on_show.progress * 30.0) as u64 * 64 + seat as u64 * 2 + u64::from(which),
                ) % 6;
                let pips =
                    PIPS[if is_tumbling(on_show) { tumble as usize } else { usize::from(die - 1) }];
                (y..).zip(pips).for_each(|(y, pips)| {
                    _ = canvas.put(x + 8 * which, y, &format!(" {pips} "), style)
                });
            }
            canvas.put_centred(
                x + 7,
                y + 3,
                &clipped(&narrator.short_name(Seat::new(seat)), 16),
                ON_FELT,
            );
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
            (0..5).map(|pile| (8.0 * (pile as f32 - 2.0), pile == (phase * 5.0) as usize)).collect()
        }
        Technique::DoubleCut => {
            vec![(0.0, false), (-12.0 * swing, phase > 0.5), (12.0 * swing, phase < 0.5)]
        }
        Technique::Uniform => (0..9u64)
            .map(|card| {
                ((scramble(card + 9 * (phase * 8.0) as u64) % 41) as f32 - 20.0, card % 2 == 0)
            })
            .collect(),
    }
}

fn draw_packets(packets: &[(f32, bool)], area: Rect, canvas: &mut Canvas<'_>) {
    let slot = Row::new(1, area, area.y + (area.height - Row::height(canvas)) / 2, canvas).slot(0);
    for &(offset, lifted) in packets {
        let packet = Rect {
            x: slot.x.saturating_add_signed(offset as i16),
            y: slot.y - u16::from(lifted),
            ..slot
        };
        cards::draw(Face::Down, packet, canvas);
        if canvas.look.color {
            packet
                .rows()
                .for_each(|row| _ = canvas.put(row.x, row.y, "▌", PLAIN.fg(WHITE).bg(NAVY)));
        }
    }
}

fn draw_progress(done: usize, total: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let bar = format!("{} {done:>2}/{total}", progress_bar(done as f64 / total.max(1) as f64, 30));
    canvas.put_centred(centre_of(area), area.bottom() - 2, &bar, ON_FELT);
}
