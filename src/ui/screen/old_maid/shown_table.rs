//! The table as it has been shown so far. A view is already past every event that came with it.

use crate::old_maid::{Card, Event, Seat};
use crate::room::old_maid::View;

#[derive(Clone)]
pub struct ShownTable {
    /// These two are by seat.
    pub sizes: Vec<usize>,
    pub points: Vec<usize>,
    pub discards: Vec<[Card; 2]>,
    pub out: Vec<Seat>,
    pub loser: Option<Seat>,
    /// The viewer's own cards, if they may be seen.
    pub hand: Vec<Card>,
}

fn points(view: &View) -> Vec<usize> {
    let mut points = vec![0; view.occupants.len()];
    for standing in &view.standings {
        points[standing.seat] = standing.score.points.iter().sum();
    }
    points
}

fn own_hand(view: &View) -> Vec<Card> {
    view.own.as_ref().map(|own| own.hand.clone()).unwrap_or_default()
}

impl ShownTable {
    pub fn of(view: &View) -> Self {
        let mut out = view.out.clone();
        let loser = out.pop_if(|&mut last| view.hand_sizes[last] > 0);
        Self {
            sizes: view.hand_sizes.clone(),
            points: points(view),
            discards: view.discards.clone(),
            out,
            loser,
            hand: own_hand(view),
        }
    }

    pub fn after(&self, event: &Event, view: &View) -> Self {
        let mut next = Self { hand: own_hand(view), ..self.clone() };
        match *event {
            Event::Shuffled { .. } => next.clear(),
            Event::Dealt { ref sizes, .. } => {
                next.clear();
                next.sizes.clone_from(sizes);
            }
            Event::Discarded { seat, ref pairs } => {
                next.sizes[seat] = next.sizes[seat].saturating_sub(2 * pairs.len());
                next.discards.extend(pairs);
            }
            Event::Drew(draw) => {
                next.sizes.clone_from(&view.hand_sizes);
                next.discards.extend(draw.pair);
            }
            Event::WentOut { seat, .. } => next.out.push(Seat::new(seat)),
            Event::RoundOver { .. } => next = Self::of(view),
            _ => {}
        }
        next
    }

    fn clear(&mut self) {
        self.sizes.fill(0);
        self.discards.clear();
        self.out.clear();
        self.loser = None;
    }

    /// Its place in the round, from 1.
    pub fn place_of(&self, seat: Seat) -> Option<usize> {
        Some(self.out.iter().position(|&out| out == seat)? + 1)
    }
}
