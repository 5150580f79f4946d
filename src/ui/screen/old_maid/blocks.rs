//! Draws the blocks of a page that show Old Maid's hands and faces.

use ratatui::layout::{Position, Rect};

use super::areas::Scale;
use super::fan::{Fan, face};
use super::head::{self, Mood};
use crate::old_maid::giveaway::Sighting;
use crate::old_maid::{Card, Face};
use crate::ui::narrate::rivals;
use crate::ui::page::{HeldHand, OpenHand, Portrait};
use crate::ui::screen::canvas::{Canvas, below, centre_of, width};
use crate::ui::screen::theme::{
    self, BLACK, BRIGHT_ON_FELT, DARK_WOOD, FAINT, GOLD, NAVY, ON_FELT, PLAIN, PURPLE, WHITE,
};
use crate::ui::screen::widgets::cards::{self, CardFace};

pub fn portrait_rows(canvas: &Canvas<'_>) -> usize {
    usize::from(head::size(Scale::of(canvas)).height) + 2
}

/// It has a blank row above it and below it.
pub fn draw_portrait(portrait: &Portrait, area: Rect, canvas: &mut Canvas<'_>) {
    let (scale, area) = (Scale::of(canvas), below(area, 1));
    let mood = portrait.face.into();
    head::draw(portrait.character, mood, area.as_position(), scale, PLAIN, canvas);
    let margin = head::size(scale).width + 2;
    let beside = Rect { x: area.x + margin, width: area.width - margin, ..area };
    canvas.notes(below(beside, scale.pick(0, 2)), &portrait.lines);
}

/// The caption, a row for the pointer and one for bait, the cards, their faces and their numbers.
pub fn held_hand_rows(canvas: &Canvas<'_>) -> usize {
    usize::from(Scale::of(canvas).card().height) + 5
}

pub fn draw_held_hand(hand: &HeldHand, area: Rect, canvas: &mut Canvas<'_>) {
    let (scale, count) = (Scale::of(canvas), hand.cards.len());
    canvas.fill(area, ON_FELT);
    let caption = format!(" {} ", hand.caption);
    canvas.put_centred(
        centre_of(area),
        area.y,
        &caption,
        theme::block(BLACK, WHITE, &canvas.display),
    );

    let margin = head::size(scale).width + 3;
    let row = Rect::new(area.x + margin, area.y + 3, area.width - margin - 1, scale.card().height);
    let fan = Fan {
        faces: hand.cards.iter().map(|card| card.map_or(CardFace::Down, face)).collect(),
        pushed_up: hand.bait,
        hovered: hand.pointer,
        ..Fan::default()
    };
    fan.draw(row, canvas);
    let mood = hand.pointer.and_then(|at| hand.faces.get(at)).map_or(Mood::Calm, |&it| it.into());
    let x = Fan::slot(0, count, row).x.saturating_sub(margin - 1).max(area.x + 1);
    head::draw(
        hand.holder,
        mood,
        Position::new(x, row.y - scale.pick(0, 1)),
        scale,
        ON_FELT,
        canvas,
    );
    for position in 0..count {
        let slot = Fan::slot(position, count, row);
        let sign = hand.faces.get(position).map_or("", |&it| sign_of(it));
        let mark = if hand.last_drawn == Some(position) { "◆" } else { "" };
        canvas.put_centred(centre_of(slot), slot.bottom(), sign, BRIGHT_ON_FELT);
        canvas.put_centred(
            centre_of(slot),
            slot.bottom() + 1,
            &format!("{}{mark}", position + 1),
            ON_FELT,
        );
        if hand.takes_clicks {
            let reach = Rect { y: slot.y - 1, height: slot.height + 3, ..slot };
            canvas.on_click_type(reach, (position + 1).to_string());
        }
    }
}

/// Nothing for a calm face, so that the others stand out.
fn sign_of(face: Face) -> &'static str {
    if face == Face::Calm { "" } else { rivals::emoticon(face) }
}

pub fn draw_open_hands(hands: &[OpenHand], area: Rect, canvas: &mut Canvas<'_>) {
    let labels = hands.iter().map(|hand| width(&hand.label.text)).max().unwrap_or(0);
    for (hand, row) in hands.iter().zip(area.rows()) {
        canvas.put(row.x, row.y, &hand.label.text, theme::of_tone(hand.label.tone));
        let mut x = row.x + labels + 2;
        for &card in &hand.cards {
            let start = x;
            x = cards::draw_small(&[face(card)], x, row.y, canvas);
            if card == hand.losing_card && card != Card::JOKER {
                let style = theme::block(GOLD, PURPLE, &canvas.display);
                canvas.tint(Rect::new(start, row.y, x - start - 1, 1), style);
            }
        }
        if hand.cards.is_empty() {
            canvas.put(x, row.y, &canvas.text.is_out(), FAINT);
        }
    }
}

/// The last row says what the signs mean. A blank row parts the hands, or else their colours do.
pub fn draw_sightings(sightings: &[Sighting], area: Rect, canvas: &mut Canvas<'_>) {
    let room = usize::from(area.height - 1);
    let spacing = if 2 * sightings.len() <= room { 2 } else { 1 };
    let mut rows = area.rows().step_by(spacing);
    for (sighting, row) in sightings[sightings.len().saturating_sub(room)..].iter().zip(&mut rows) {
        let back = if spacing == 1 && row.y % 2 == 1 { DARK_WOOD } else { NAVY };
        let mut x = row.x;
        for (position, cell) in rivals::sighting_cells(sighting).iter().enumerate() {
            let style = if position == sighting.joker {
                theme::block(GOLD, PURPLE, &canvas.display)
            } else {
                theme::block(WHITE, back, &canvas.display)
            };
            x = canvas.put(x, row.y, cell, style) + 1;
        }
    }
    let row = rows.next().unwrap_or(below(area, area.height - 1));
    canvas.put(row.x, row.y, &canvas.text.sightings_key(), FAINT);
}
