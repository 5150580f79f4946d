//! Looks back over a finished game with every card face up.

use std::sync::Arc;

use super::cpu::{CpuStrategy, Mentalist, MentalistMemory, joker_in};
use super::habit::{Belief, ChoiceKind, Forecast, JokerHandling, Observations, Tells};
use super::replay::Replay;
use super::setup::Setup;
use super::{Card, Event, Seat};

/// What a Mentalist had worked out about a human, from what it saw.
#[derive(Clone, Debug, PartialEq)]
pub struct MentalistRead {
    pub mentalist: Seat,
    pub human: Seat,
    pub memory: MentalistMemory,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HabitReview {
    pub replay: Arc<Replay>,
    /// By seat.
    pub tells: Vec<Tells>,
    pub readings: Vec<MentalistRead>,
}

impl HabitReview {
    pub fn of(events: &[Event], setup: &Setup) -> Self {
        let reading = |(human, _)| MentalistRead::of(events, setup, human, &setup.memory_of(human));
        Self {
            replay: Arc::new(Replay::of(events)),
            tells: Seat::all(setup.players.len()).map(|seat| tells(events, seat)).collect(),
            readings: setup.humans().filter_map(reading).collect(),
        }
    }
}

impl MentalistRead {
    /// That of the next Mentalist round the table, which draws from `human` most, had it begun with
    /// `memory` of them. None if there is no Mentalist.
    pub fn of(
        events: &[Event],
        setup: &Setup,
        human: Seat,
        memory: &MentalistMemory,
    ) -> Option<Self> {
        let mentalist = setup.mentalist_after(human)?;
        let mut memories = vec![MentalistMemory::default(); setup.players.len()];
        memories[human] = memory.clone();
        let mut reader = Mentalist::remembering(&memories);
        for event in events {
            reader.observe(mentalist.index(), &event.seen_by(Some(mentalist)));
        }
        Some(Self { mentalist, human, memory: reader.memory_of(human) })
    }
}

/// Only choices count: not a lone joker, a last card, or what a time-out did.
pub fn tells(events: &[Event], player: Seat) -> Tells {
    let mut watch = Observations::default();
    let mut hides = None;
    let mut draws = None;
    for event in events {
        match *event {
            Event::Arranged { seat, hand: Some(ref hand), timed_out: false }
                if seat == player.index() =>
            {
                if let Some(position) = joker_in(hand).filter(|_| hand.len() > 1) {
                    let belief = hides.get_or_insert_with(|| Belief::new(ChoiceKind::Hiding));
                    belief.move_on(JokerHandling::Hides(hand.len()));
                    belief.saw(
                        position,
                        &Forecast::new(ChoiceKind::Hiding, &watch.cues(player, player)),
                    );
                }
            }
            Event::Drew(draw) if draw.drawer() == player => {
                if draw.card.is_some_and(Card::is_joker) {
                    hides
                        .get_or_insert_with(|| Belief::new(ChoiceKind::Hiding))
                        .move_on(JokerHandling::Draws);
                }
                if draw.is_a_choice() {
                    let forecast =
                        Forecast::new(ChoiceKind::Drawing, &watch.cues(player, draw.holder()));
                    draws
                        .get_or_insert_with(|| Belief::new(ChoiceKind::Drawing))
                        .saw(draw.position, &forecast);
                }
            }
            _ => {}
        }
        watch.note(event);
    }
    Tells {
        hides: hides.as_ref().and_then(Belief::likeliest),
        draws: draws.as_ref().and_then(Belief::likeliest),
    }
}
