//! Old Maid in words.

use super::cpu_names;
use super::rivals::{self, Moment};
use crate::old_maid::rival::Rival;
use crate::old_maid::{Card, Draw, Event, Face, Refusal, Seat};
use crate::room::old_maid::{OccupantView, View};
use crate::ui::page::Character;
use crate::ui::text::Text;

pub fn refusal(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::NoSuchPosition { of } => text.no_such_position(of),
        Refusal::OutOfTurn | Refusal::BadDice | Refusal::WrongCards => text.not_now(),
    }
}

pub fn card(card: Card, text: Text) -> String {
    card.face().map_or_else(|| text.joker(), super::card)
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a View,
    pub text: Text,
    /// Whether the time for guessing the CPUs' kinds is past.
    names_kinds: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(view: &'a View, text: Text) -> Self {
        Self { view, text, names_kinds: !view.are_kinds_hidden }
    }

    pub fn revealing(self) -> Self {
        Self { names_kinds: true, ..self }
    }

    /// With the table's number, in a game of the tour.
    pub fn title(self) -> String {
        let (text, last) = (self.text, Seat::new(self.view.occupants.len() - 1));
        match self.view.tour_table {
            Some(table) => text.tour_table(table + 1, self.short_name(last)),
            None => text.title_of(self.view.mode),
        }
    }

    /// None while that would give its kind away, and where a person has its name.
    pub fn rival(self, seat: Seat) -> Option<Rival> {
        let rival = self.view.rivals[seat].filter(|_| self.names_kinds)?;
        let names = Text::ALL.map(|text| text.rival(rival).to_lowercase());
        let mut people = self.view.occupants.iter().filter_map(OccupantView::human);
        people.all(|person| !names.contains(&person.key())).then_some(rival)
    }

    pub fn character(self, seat: Seat) -> Character {
        self.rival(seat).map_or(Character::InSeat(seat), Character::Rival)
    }

    /// `Ann`, `Momo`, or `CPU 2`.
    pub fn short_name(self, seat: Seat) -> String {
        let occupants = &self.view.occupants;
        let cpus = occupants[..seat.index()].iter().filter(|occupant| occupant.human().is_none());
        match (occupants[seat].human(), self.rival(seat)) {
            (Some(name), _) => self.text.name_among(name, self.view.people().count()),
            (None, Some(rival)) => self.text.rival(rival),
            (None, None) => {
                cpu_names::numbered(cpus.count(), occupants.iter().filter_map(OccupantView::human))
            }
        }
    }

    /// `Ann`, `Reiko (Veteran)`, or `CPU 2 (?)`.
    pub fn name(self, seat: Seat) -> String {
        let OccupantView::Cpu(persona) = self.view.occupants[seat] else {
            return self.short_name(seat);
        };
        let kind = persona.filter(|_| self.names_kinds).map(|persona| self.text.persona(persona));
        self.text.with_kind(self.short_name(seat), kind.as_deref().unwrap_or("?"))
    }

    pub fn at_the_table(self) -> String {
        self.text.at_the_table(self.text.list(self.view.seats().map(|seat| self.name(seat))))
    }

    pub fn remembered(self) -> Vec<String> {
        let told = |&(seat, games): &(Seat, u32)| self.text.remembers(self.name(seat), games);
        self.view.remembered.iter().map(told).collect()
    }

    /// What a CPU says as it makes `face`. `variety` picks one of the ways to say it.
    pub fn remark(self, seat: Seat, face: Face, variety: usize) -> String {
        match self.rival(seat) {
            Some(rival) => rivals::remark(rival, Moment::Face(face, variety), self.text),
            None => self.text.remark((face, variety % 3)),
        }
    }

    /// Only a rival has anything to say.
    pub fn quote(self, seat: Seat, moment: Moment) -> Option<String> {
        Some(rivals::quoted(self.rival(seat)?, moment, self.text))
    }

    pub fn card(self, card: Card) -> String {
        self::card(card, self.text)
    }

    pub fn card_at(self, position: usize, of: usize) -> String {
        self.text.card_of((position + 1, of))
    }

    pub fn event(self, event: &Event) -> Vec<String> {
        let text = self.text;
        let name = |seat| self.name(Seat::new(seat));
        let short_name = |seat| self.short_name(Seat::new(seat));
        let mut lines = Vec::new();
        match *event {
            Event::Rolled { ref rolls, dealer } => {
                for &(seat, [one, other]) in rolls {
                    lines.push(text.rolled(short_name(seat), one, other));
                }
                lines.push(match dealer {
                    Some(seat) => text.first_dealer(name(seat)),
                    None => text.roll_again(),
                });
            }
            Event::Shuffled { dealer, technique, passes } => {
                lines.push(text.shuffles(name(dealer), text.technique(technique), passes));
            }
            Event::Dealt { round, dealer, .. } => {
                lines.push(text.deals(name(dealer), round, self.view.rounds));
            }
            Event::Discarded { seat, ref pairs } => lines.push(match pairs.len() {
                0 => text.has_no_pair(short_name(seat)),
                count => text.discards(short_name(seat), text.pairs(count)),
            }),
            Event::Offered { seat, bait: Some(bait), .. } => {
                lines.push(text.pushes_up(short_name(seat), bait + 1));
            }
            Event::Arranged { .. } | Event::Offered { .. } => {}
            Event::Drew(draw) => lines.push(self.draw(draw)),
            Event::WentOut { seat, place } => {
                lines.push(text.goes_out(short_name(seat), text.out_as(place)));
                lines.extend(self.quote(Seat::new(seat), Moment::GoingOut));
            }
            Event::RoundOver { round, loser, card, removed } => {
                lines.push(text.loses_round(name(loser), self.card(card), round));
                if let Some(card) = removed {
                    lines.push(text.removed_card(self.card(card)));
                }
                lines.extend(self.quote(Seat::new(loser), Moment::Losing));
            }
        }
        lines
    }

    pub fn draw(self, draw: Draw) -> String {
        let text = self.text;
        let [drawer, holder] = [draw.drawer(), draw.holder()].map(|seat| self.short_name(seat));
        let place = self.card_at(draw.position, draw.of);
        if let Some(pair) = draw.pair {
            let pair = pair.map(|card| self.card(card)).join(" ");
            return text.draws_a_pair(drawer, place, holder, pair);
        }
        let face = match draw.card {
            None => return text.draws(drawer, place, holder),
            Some(card) if card.is_joker() => text.the_joker_itself(),
            Some(card) => text.an_ordinary_card(self.card(card)),
        };
        match self.view.own.as_ref().filter(|_| self.view.people().count() == 1).map(|own| own.seat)
        {
            Some(own) if own == draw.drawer() => text.you_draw(place, holder, face),
            Some(own) if own == draw.holder() => text.takes_yours(drawer, place, face),
            _ => text.draws_and_sees(drawer, place, holder, face),
        }
    }
}
