//! Looks back over a finished game with every card face up.

use super::cpu::{CpuStrategy, Mentalist, Persona};
use super::habit::{Belief, Tells};
use super::setup::{Occupant, Setup};
use super::{Draw, Event, History, Seat};

/// What a Mentalist had worked out about a human, from what it saw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub mentalist: Seat,
    pub human: Seat,
    pub tells: Tells,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For each round, the seats that held the losing card, in order.
    pub trails: Vec<Vec<Seat>>,
    /// By seat.
    pub tells: Vec<Tells>,
    pub readings: Vec<Reading>,
}

impl Review {
    pub fn of(events: &[Event], setup: &Setup) -> Self {
        let rounds = events.split_inclusive(|event| matches!(event, Event::RoundOver { .. }));
        Self {
            trails: rounds.filter_map(trail).collect(),
            tells: Seat::all(setup.players.len()).map(|seat| tells(events, seat)).collect(),
            readings: setup.humans().filter_map(|(seat, _)| reading(events, setup, seat)).collect(),
        }
    }
}

fn trail(round: &[Event]) -> Option<Vec<Seat>> {
    let &Event::RoundOver { loser, card: losing, .. } = round.last()? else { return None };
    let passed_on = |event: &Event| match *event {
        Event::Drew(Draw { from, card, .. }) if card == Some(losing) => Some(from),
        _ => None,
    };
    Some(round.iter().filter_map(passed_on).chain([loser]).map(Seat::new).collect())
}

fn tells(events: &[Event], player: Seat) -> Tells {
    let player = player.index();
    let mut histories = [(); 8].map(|()| History::default());
    let (mut hides, mut draws) = (None::<Belief>, None::<Belief>);
    for event in events {
        match *event {
            Event::Arranged { seat, hand: Some(ref hand) } if seat == player && hand.len() > 1 => {
                if let Some(position) = hand.iter().position(|card| card.is_joker()) {
                    hides.get_or_insert_default().saw(
                        position,
                        hand.len(),
                        histories[seat].favourite(hand.len()),
                    );
                }
            }
            Event::Drew(Draw { seat, from, position, of, .. }) => {
                if seat == player && of > 1 {
                    draws.get_or_insert_default().saw(position, of, histories[from].favourite(of));
                }
                histories[from].taken[position] += 1;
            }
            _ => {}
        }
    }
    Tells {
        hides: hides.map(|belief| belief.likeliest()),
        draws: draws.map(|belief| belief.likeliest()),
    }
}

/// The next Mentalist round the table is the one that draws from `human` most.
fn reading(events: &[Event], setup: &Setup, human: Seat) -> Option<Reading> {
    let is_mentalist = |&seat: &Seat| setup.players[seat] == Occupant::Cpu(Persona::Mentalist);
    let mentalist = human.round_from(setup.players.len()).find(is_mentalist)?;
    let mut reader = Mentalist::default();
    for event in events {
        reader.observe(mentalist.index(), &event.seen_by(Some(mentalist)));
    }
    Some(Reading { mentalist, human, tells: reader.reading_of(human.index()) })
}
