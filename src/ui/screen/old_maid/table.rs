//! Draws the table as it stands at one instant.

use ratatui::layout::Position;

use super::announcement::Announcement;
use super::areas::Areas;
use super::controls::OWN_CARDS;
use super::dealing;
use super::fan::{Fan, face};
use super::flight::{self, Phase};
use super::head::{self, Mood};
use super::pile;
use super::plate::{Fate, Plate};
use super::shown_table::ShownTable;
use crate::old_maid::history::{DrawBias, HandThird};
use crate::old_maid::{Card, Draw, Event, Face, Seat};
use crate::room::old_maid::{OldMaid, OwnHand, Question};
use crate::ui::layout::clipped;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::tells;
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::stage::Scene;
use crate::ui::screen::theme::{self, BLACK, ON_FELT, WHITE};
use crate::ui::screen::widgets::{cards, oval};

/// A pair leaves for the pile when its moment has run so far.
const PAIR_LEAVES: f32 = 0.75;

pub struct Table<'a> {
    pub scene: &'a Scene<'a, OldMaid>,
    /// Before the event on show, and after it.
    pub before: &'a ShownTable,
    pub after: &'a ShownTable,
    /// With where the player has moved to.
    pub asked: Option<(&'a Question, usize)>,
    pub areas: &'a Areas,
}

/// A hand that is held out.
struct Offering {
    holder: Seat,
    of: usize,
    bait: Option<usize>,
    hovered: Option<usize>,
    gap: Option<usize>,
    face: Option<Face>,
}

impl Table<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let areas = self.areas;
        oval::draw(areas.felt, canvas);
        let offering = self.offering();
        for seat in self.scene.view.seats() {
            let plate = self.plate(seat, offering.as_ref());
            match areas.plate_of(seat) {
                Some(area) => plate.draw(area, areas.scale, canvas),
                None => plate.draw_in_a_row(areas.near_plate, canvas),
            }
        }
        if dealing::draw(self.scene, areas, canvas) {
            return;
        }
        self.draw_pile(canvas);
        self.near_fan(offering.as_ref()).draw(areas.near_hand, canvas);
        if let Some(offering) = offering.filter(|offering| offering.holder != areas.near) {
            self.held_out(Fan::of_backs(offering.of), &offering).draw(areas.far_hand, canvas);
            self.draw_speech(&offering, canvas);
        }
        self.draw_what_moves(canvas);
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.scene.view, self.scene.text)
    }

    fn own(&self) -> Option<&OwnHand> {
        self.scene.view.own.as_ref()
    }

    fn progress(&self) -> f32 {
        self.scene.on_show.as_ref().map_or(1.0, |on_show| on_show.progress)
    }

    fn flight(&self) -> Option<(Draw, Phase)> {
        let &Event::Drew(draw) = self.scene.event()? else { return None };
        let is_by_a_person = self.scene.view.occupants[draw.seat].human().is_some();
        Some((draw, Phase::of(&draw, is_by_a_person, self.progress())))
    }

    /// Whether the event on show has yet to change the hands.
    pub fn is_in_suspense(&self) -> bool {
        matches!(self.flight(), Some((_, Phase::Choosing(_) | Phase::Travelling(_))))
    }

    fn shown(&self) -> &ShownTable {
        if self.is_in_suspense() { self.before } else { self.after }
    }

    fn offering(&self) -> Option<Offering> {
        let view = self.scene.view;
        if let Some((draw, phase)) = self.flight() {
            let (hovered, gap) = match phase {
                Phase::Choosing(position) => (Some(position), None),
                Phase::Travelling(_) | Phase::Arrived(_) => (None, Some(draw.position)),
            };
            let Draw { of, bait, face, .. } = draw;
            return Some(Offering { holder: draw.holder(), of, bait, hovered, gap, face });
        }
        let [_, holder] = view.next_draw().filter(|_| self.scene.on_show.is_none())?;
        let hovered = self.asked.map(|(_, cursor)| cursor).or(view.hover);
        let face = hovered.and_then(|at| view.offer.as_ref()?.faces.get(at).copied());
        let of = view.hand_sizes[holder];
        Some(Offering { holder, of, bait: view.bait(), hovered, gap: None, face })
    }

    fn held_out(&self, fan: Fan, offering: &Offering) -> Fan {
        let Offering { bait, hovered, gap, .. } = *offering;
        let first_pick = self.asked.map(|_| 0).or(fan.first_pick);
        Fan { pushed_up: bait.or(fan.pushed_up), hovered, gap, first_pick, ..fan.numbered() }
    }

    pub fn mover(&self) -> Option<Seat> {
        match self.scene.event() {
            Some(Event::Drew(draw)) => Some(draw.drawer()),
            Some(&(Event::Shuffled { dealer: seat, .. } | Event::Discarded { seat, .. })) => {
                Some(Seat::new(seat))
            }
            Some(_) => None,
            None => self.scene.view.need.seat(),
        }
    }

    /// A face shows only what the viewer knows, or what its owner chose to show.
    fn mood(&self, seat: Seat, offering: Option<&Offering>) -> Mood {
        if self.shown().loser == Some(seat) {
            return Mood::Crying;
        } else if self.shown().out.contains(&seat) {
            return if self.shown().out.last() == Some(&seat) {
                Mood::Joyful
            } else {
                Mood::Resting
            };
        } else if let Some(face) = offering.filter(|it| it.holder == seat).and_then(|it| it.face) {
            return face.into();
        }
        match self.flight() {
            _ if self.mover() != Some(seat) => Mood::Calm,
            Some((Draw { pair: Some(_), .. }, Phase::Arrived(_))) => Mood::Pleased,
            Some((Draw { card: Some(Card::JOKER), .. }, Phase::Arrived(_))) => Mood::Shocked,
            _ => Mood::Thinking,
        }
    }

    fn plate(&self, seat: Seat, offering: Option<&Offering>) -> Plate {
        let Scene { view, text, .. } = *self.scene;
        let shown = self.shown();
        let being_dealt =
            self.scene.on_show.as_ref().and_then(|it| dealing::cards_so_far(it, seat));
        let loss = (shown.loser == Some(seat)).then_some(Fate::Lost);
        let leaning = view.histories[seat].leaning;
        Plate {
            character: self.narrator().character(seat),
            name: self.narrator().name(seat),
            mood: self.mood(seat, offering),
            cards: being_dealt.unwrap_or(shown.sizes[seat]),
            fate: shown.place_of(seat).map(Fate::Out).or(loss),
            points: if view.round > 0 { text.points(shown.points[seat]) } else { String::new() },
            leaning: if leaning == DrawBias::default() {
                String::new()
            } else {
                tells::favourite_side(leaning, text)
            },
            is_to_act: self.mover() == Some(seat),
        }
    }

    fn near_fan(&self, offering: Option<&Offering>) -> Fan {
        let near = self.areas.near;
        let offering = offering.filter(|offering| offering.holder == near);
        let shown_table =
            if offering.is_some() && self.flight().is_some() { self.before } else { self.shown() };
        let arranged = self.asked.and_then(|(question, cursor)| question.arranged(cursor));
        let fan = match (self.own(), &arranged) {
            (Some(own), Some(hand)) => self.own_fan(hand, own),
            (Some(own), None) if self.scene.on_show.is_none() => self.own_fan(&own.hand, own),
            (Some(own), None) if shown_table.hand.len() == shown_table.sizes[near] => {
                self.own_fan(&shown_table.hand, own)
            }
            // A hand as it was dealt is too wide to be spread whole.
            _ => Fan::of_backs(shown_table.sizes[near].min(14)),
        };
        match offering {
            Some(offering) => self.held_out(fan, offering),
            None => fan,
        }
    }

    fn own_fan(&self, hand: &[Card], own: &OwnHand) -> Fan {
        let mut fan = Fan::of(hand);
        fan.pushed_up = hand.iter().position(|&card| Some(card) == own.bait);
        fan.first_pick = self.scene.on_show.is_none().then_some(OWN_CARDS);
        if let Some((Question::PlaceJoker { .. }, cursor)) = self.asked {
            let leaning = self.scene.view.histories[own.drawn_by].leaning;
            let bar = |position| tells::bar(leaning.to(HandThird::of(position, hand.len())));
            fan.notes = (0..hand.len()).map(|at| format!("{}{}", at + 1, bar(at))).collect();
            fan.hovered = Some(cursor);
            fan.first_pick = Some(0);
        }
        fan
    }

    fn draw_speech(&self, offering: &Offering, canvas: &mut Canvas<'_>) {
        let Scene { view, text, .. } = *self.scene;
        let name = self.narrator().short_name(offering.holder);
        if let Some(face) = offering.face {
            self.draw_close_up(offering, face.into(), canvas);
        }
        let middle = self.areas.middle;
        let (words, style) = match (offering.face, offering.hovered) {
            (Some(face), Some(position)) => {
                let remark = self.narrator().remark(offering.holder, face, position + view.draws);
                let words =
                    format!(" {} {} ", Mood::from(face).in_a_line(), text.says(name, remark));
                (words, theme::block(BLACK, WHITE, &canvas.display))
            }
            _ => (text.hand_of(name), ON_FELT),
        };
        canvas.put_centred(
            centre_of(middle),
            middle.y,
            &clipped(&words, middle.width.into()),
            style,
        );
    }

    /// The holder's face again, beside the cards, if there is room.
    fn draw_close_up(&self, offering: &Offering, mood: Mood, canvas: &mut Canvas<'_>) {
        let Areas { far_hand, scale, .. } = *self.areas;
        let size = head::size(scale);
        let x = Fan::slot(offering.of - 1, offering.of, far_hand).right() + 2;
        if x + size.width <= far_hand.right() {
            let at = Position::new(x, far_hand.bottom() - size.height);
            head::draw(
                self.narrator().character(offering.holder),
                mood,
                at,
                scale,
                ON_FELT,
                canvas,
            );
        }
    }

    fn draw_pile(&self, canvas: &mut Canvas<'_>) {
        let is_landing = match (self.flight(), self.scene.event()) {
            (Some(_), _) | (_, Some(Event::Discarded { .. })) => self.progress() < 0.97,
            _ => false,
        };
        let discards = if is_landing { &self.before.discards } else { &self.after.discards };
        pile::draw(discards, self.areas.pile, canvas);
    }

    fn draw_what_moves(&self, canvas: &mut Canvas<'_>) {
        let areas = self.areas;
        let Some(event) = self.scene.event() else { return };
        let moment = Announcement::of(event, self.narrator());
        let to_the_pile = |from: Position, share, card, canvas: &mut Canvas<'_>| {
            let path = [from, areas.pile.as_position()];
            flight::draw_card(face(card), path, share, areas.scale.card(), canvas);
        };
        match (self.flight(), event) {
            (Some((_, Phase::Choosing(_))), _) => {}
            (Some((draw, Phase::Travelling(share))), _) => {
                self.draw_travelling(draw, share, canvas)
            }
            (Some((Draw { pair: Some([card, _]), .. }, Phase::Arrived(share))), _)
                if share > PAIR_LEAVES =>
            {
                let from = Position::new(areas.pile.x, areas.far_hand.y - 1);
                to_the_pile(from, (share - PAIR_LEAVES) / (1.0 - PAIR_LEAVES), card, canvas);
            }
            (_, &Event::Discarded { seat, ref pairs }) => {
                if let Some(&[_, card]) = pairs.last() {
                    to_the_pile(areas.place_of(Seat::new(seat)), self.progress(), card, canvas);
                }
            }
            _ => moment.iter().for_each(|moment| moment.draw(self.progress(), areas, canvas)),
        }
    }

    fn draw_travelling(&self, draw: Draw, share: f32, canvas: &mut Canvas<'_>) {
        let areas = self.areas;
        let is_from_near = draw.holder() == areas.near;
        let hand = if is_from_near { areas.near_hand } else { areas.far_hand };
        let from = Fan::slot(draw.position, draw.of, hand).as_position();
        let side = draw.card.filter(|_| is_from_near).map_or(cards::CardFace::Down, face);
        flight::draw_card(
            side,
            [from, areas.place_of(draw.drawer())],
            share,
            areas.scale.card(),
            canvas,
        );
    }
}
