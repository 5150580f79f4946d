//! Looks back over a finished game with every card face up.

use super::cpu::{CpuStrategy, Mentalist};
use super::habit::{Belief, Tell};
use super::{Draw, Event, History};

/// What gives a player away. Either part is none if it was never seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tells {
    pub hides: Option<Tell>,
    pub draws: Option<Tell>,
}

pub struct Review {
    /// For each round, the seats that held the losing card, in order.
    pub trails: Vec<Vec<usize>>,
    /// By seat.
    pub tells: Vec<Tells>,
}

impl Review {
    pub fn of(events: &[Event], seats: usize) -> Self {
        let rounds = events.split_inclusive(|event| matches!(event, Event::RoundOver { .. }));
        Self {
            trails: rounds.filter_map(trail).collect(),
            tells: (0..seats).map(|seat| tells(events, seat)).collect(),
        }
    }
}

fn trail(round: &[Event]) -> Option<Vec<usize>> {
    let &Event::RoundOver { loser, card: losing, .. } = round.last()? else { return None };
    let passed_on = |event: &Event| match *event {
        Event::Drew(Draw { from, card, .. }) if card == Some(losing) => Some(from),
        _ => None,
    };
    Some(round.iter().filter_map(passed_on).chain([loser]).collect())
}

fn tells(events: &[Event], player: usize) -> Tells {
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

/// What the Mentalist in seat `mentalist` had worked out about `player`, from what it saw.
pub fn reading(events: &[Event], mentalist: usize, player: usize) -> Tells {
    let mut reader = Mentalist::default();
    events.iter().for_each(|event| reader.observe(mentalist, &event.seen_by(Some(mentalist))));
    reader.reading_of(player)
}
