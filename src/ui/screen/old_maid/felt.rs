//! The felt: the hand being drawn from above, and the viewer's own below.

use ratatui::layout::Rect;

use super::dealing;
use super::seats::histogram;
use crate::old_maid::{Card, Draw, Event, Seat};
use crate::room::old_maid::{OldMaid, Own, Question};
use crate::ui::layout::clipped;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::stage::Scene;
use crate::ui::screen::theme::{BRIGHT_ON_FELT, ON_FELT};
use crate::ui::screen::widgets::cards::{self, Face, Row};

/// Each half has a caption, room to lift a card, the cards, and a line beneath them.
pub fn rows_needed(canvas: &Canvas<'_>) -> u16 {
    2 * (Row::height(canvas) + 3)
}

fn face(card: Card) -> Face {
    card.face().map_or(Face::Joker, Face::Up)
}

pub struct Felt<'a> {
    pub scene: &'a Scene<'a, OldMaid>,
    pub question: Option<&'a Question>,
    pub cursor: usize,
    /// Those that have come on show.
    pub events: &'a [Event],
}

/// A row of cards, one of which may be lifted.
struct Fan {
    faces: Vec<Face>,
    lifted: Option<usize>,
    /// What is written under each card.
    notes: Vec<String>,
    is_clickable: bool,
}

impl Fan {
    fn of_backs(count: usize, lifted: usize) -> Self {
        let faces = vec![Face::Down; count];
        Self { faces, lifted: Some(lifted), notes: numbers(count), is_clickable: false }
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let row = Row::new(self.faces.len(), area, area.y + 2, canvas);
        for (position, &face) in self.faces.iter().enumerate() {
            let (slot, lifted) = (row.slot(position), self.lifted == Some(position));
            cards::draw(face, Rect { y: slot.y - u16::from(lifted), ..slot }, canvas);
            canvas.put_centred(
                centre_of(slot),
                slot.bottom() - 1,
                if lifted { "▲" } else { "" },
                BRIGHT_ON_FELT,
            );
            let note = self.notes.get(position).cloned().unwrap_or_default();
            canvas.put_centred(
                centre_of(slot),
                slot.bottom(),
                &note,
                if lifted { BRIGHT_ON_FELT } else { ON_FELT },
            );
            if self.is_clickable {
                canvas.on_click(
                    Rect { y: slot.y - 1, height: slot.height + 2, ..slot },
                    Key::Pick(position),
                );
            }
        }
    }
}

fn numbers(count: usize) -> Vec<String> {
    (1..=count).map(|position| position.to_string()).collect()
}

impl Felt<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        canvas.fill(area, ON_FELT);
        if !canvas.look.color {
            canvas.put(area.x, area.y, &"─".repeat(area.width.into()), ON_FELT);
        }
        if dealing::draw(self.scene, area, canvas) {
            return;
        }
        let (half, spare) = (rows_needed(canvas) / 2, area.height - rows_needed(canvas));
        let upper = Rect { y: area.y + spare / 3, height: half, ..area };
        let lower = Rect { y: area.bottom() - half - spare / 3, ..upper };
        self.draw_upper(upper, canvas);
        self.draw_discards(lower, canvas);
        if let Some(own) = &self.scene.view.own {
            self.draw_own(own, lower, canvas);
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { view: self.scene.view, text: self.scene.text }
    }

    fn draw_on_show(&self) -> Option<Draw> {
        if let Some(&Event::Drew(draw)) = self.scene.event() { Some(draw) } else { None }
    }

    fn caption(&self) -> String {
        let (narrator, text) = (self.narrator(), self.scene.text);
        match (self.question, &self.scene.view.own, self.scene.event()) {
            (Some(&Question::Draw { from, .. }), ..) => text.pick_a_card(narrator.name(from)),
            (Some(Question::PlaceJoker { .. }), Some(own), _) => {
                text.place_the_joker(narrator.name(own.drawn_by))
            }
            (Some(_), ..) if self.scene.holds_everyone => text.look_at_your_hand(),
            (Some(_), ..) => text.look_and_go_on(),
            // The room has their answer, and is holding it back.
            (None, Some(own), None) if own.question.is_some() && !self.scene.holds_everyone => {
                text.hand_is_ready()
            }
            (None, _, None | Some(Event::RoundOver { .. })) => String::new(),
            (None, _, Some(event)) => narrator.event(event).pop().unwrap_or_default(),
        }
    }

    fn draw_upper(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let own_seat = self.scene.view.own.as_ref().map(|own| own.seat);
        match (self.question, self.draw_on_show()) {
            (Some(&Question::Draw { of, .. }), _) => {
                Fan { is_clickable: true, ..Fan::of_backs(of, self.cursor) }.draw(area, canvas);
            }
            (Some(Question::PlaceJoker { .. }), _) => {
                let note = self.scene.text.their_draws();
                canvas.put_centred(centre_of(area), area.y + 2, &note, ON_FELT);
            }
            (None, Some(draw)) if Some(draw.holder()) != own_seat => {
                let mut fan = Fan::of_backs(draw.of, draw.position);
                let known = draw.card.or(draw.pair.map(|[_, drawn]| drawn));
                fan.faces[draw.position] = known.map_or(Face::Down, face);
                fan.draw(area, canvas);
            }
            _ => {}
        }
        let caption = clipped(&format!(" {} ", self.caption()), area.width.into());
        canvas.put_centred(centre_of(area), area.y, &caption, BRIGHT_ON_FELT);
    }

    fn draw_discards(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let discards = &self.scene.view.discards;
        let label = self.scene.text.discard_pile(discards.len());
        let end = canvas.put(area.right() - width(&label) - 10, area.y, &label, ON_FELT);
        if let Some(pair) = discards.last() {
            cards::draw_small(&pair.map(face), end + 1, area.y, canvas);
        }
    }

    fn own_fan(&self, own: &Own) -> Fan {
        let arranged = self.question.and_then(|question| question.arranged(self.cursor));
        let hand = arranged.as_ref().unwrap_or(&own.hand);
        let faces = hand.iter().copied().map(face).collect();
        let mut fan = Fan { faces, lifted: None, notes: Vec::new(), is_clickable: false };
        if let Some(Question::PlaceJoker { .. }) = self.question {
            let bars = histogram(&self.scene.view.histories[own.drawn_by].drawn[..hand.len()]);
            fan.notes = (1..).zip(bars).map(|(number, bar)| format!("{number} {bar}")).collect();
            fan.lifted = Some(self.cursor);
            fan.is_clickable = true;
        } else if let Some(draw @ Draw { card: Some(card), .. }) = self.draw_on_show()
            && draw.holder() == own.seat
        {
            fan.faces.insert(draw.position, face(card));
            fan.lifted = Some(draw.position);
            fan.notes = numbers(fan.faces.len());
        }
        fan
    }

    fn draw_own(&self, own: &Own, area: Rect, canvas: &mut Canvas<'_>) {
        let (narrator, text) = (self.narrator(), self.scene.text);
        let fan = self.own_fan(own);
        fan.draw(area, canvas);
        canvas.put(area.x + 2, area.y, &text.hand_of(narrator.name(own.seat)), ON_FELT);
        if fan.notes.is_empty()
            && let Some(Draw { position, of, card: Some(card), .. }) = self.last_loss(own.seat)
        {
            let note = text.last_taken(narrator.card(card), position + 1, of);
            canvas.put_centred(centre_of(area), area.bottom() - 1, &note, ON_FELT);
        }
    }

    /// The latest draw from `seat` in this round.
    fn last_loss(&self, seat: Seat) -> Option<Draw> {
        for event in self.events.iter().rev() {
            match *event {
                Event::Drew(draw) if draw.holder() == seat => return Some(draw),
                Event::Dealt { .. } => break,
                _ => {}
            }
        }
        None
    }
}
