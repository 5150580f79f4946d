//! A finished game with every card face up.

use super::giveaway::{Sighting, Signs};
use super::{Card, Draw, Event, Face, Seat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub rounds: Vec<ReplayedRound>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayedRound {
    pub turns: Vec<Turn>,
    pub loser: Seat,
    /// The joker, or in a game without one the card that was left.
    pub losing_card: Card,
}

/// One draw, and how things stood just before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// By seat.
    pub hands: Vec<Vec<Card>>,
    pub draw: Draw,
    /// The holder's, by position. There are none unless a CPU held out its hand to a person.
    pub faces: Vec<Face>,
    /// The position that was last drawn from the holder.
    pub last_drawn: Option<usize>,
    /// Whether the holder ran out of time, and had the hand arranged for them.
    pub was_arranged_for_them: bool,
}

/// What is known of one seat, as the events are gone through.
#[derive(Clone, Default)]
struct SeatState {
    hand: Vec<Card>,
    faces: Vec<Face>,
    last_drawn: Option<usize>,
    timed_out: bool,
}

impl Replay {
    /// `events` are whole, with their hidden cards. A round that is not over is left out.
    pub fn of(events: &[Event]) -> Self {
        let (mut rounds, mut turns) = (Vec::new(), Vec::new());
        let mut seats: Vec<SeatState> = Vec::new();
        for event in events {
            match *event {
                Event::Dealt { ref sizes, .. } => {
                    seats.resize_with(sizes.len(), SeatState::default);
                    seats.iter_mut().for_each(|seat| seat.hand.clear());
                }
                Event::Arranged { seat, hand: Some(ref hand), timed_out } => {
                    seats[seat].hand.clone_from(hand);
                    seats[seat].timed_out = timed_out;
                }
                Event::Offered { seat, ref faces, .. } => seats[seat].faces.clone_from(faces),
                Event::Drew(draw) => turns.push(take_turn(draw, &mut seats)),
                Event::RoundOver { loser, card, .. } => rounds.push(ReplayedRound {
                    turns: std::mem::take(&mut turns),
                    loser: Seat::new(loser),
                    losing_card: card,
                }),
                _ => {}
            }
        }
        Self { rounds }
    }

    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.rounds.iter().flat_map(|round| &round.turns)
    }
}

fn take_turn(draw: Draw, seats: &mut [SeatState]) -> Turn {
    let hands = seats.iter().map(|seat| seat.hand.clone()).collect();
    let holder = &mut seats[draw.from];
    let turn = Turn {
        hands,
        draw,
        faces: std::mem::take(&mut holder.faces),
        last_drawn: holder.last_drawn.replace(draw.position),
        was_arranged_for_them: holder.timed_out,
    };
    let card = holder.hand.remove(draw.position);
    let hand = &mut seats[draw.seat].hand;
    match draw.pair {
        Some(pair) => hand.retain(|card| !pair.contains(card)),
        None => hand.push(card),
    }
    turn
}

impl ReplayedRound {
    /// The seats that held the losing card, in order.
    pub fn trail(&self) -> Vec<Seat> {
        self.trail_before(self.turns.len())
    }

    /// The same, as far as the start of that turn.
    pub fn trail_before(&self, turn: usize) -> Vec<Seat> {
        let passes = |turn: &&Turn| turn.draw.card == Some(self.losing_card);
        let first = self.turns.iter().find(passes).map_or(self.loser, |it| it.draw.holder());
        let later = self.turns[..turn].iter().filter(passes).map(|it| it.draw.drawer());
        [first].into_iter().chain(later).collect()
    }
}

impl Turn {
    /// The hand that is drawn from.
    pub fn held(&self) -> &[Card] {
        &self.hands[self.draw.holder()]
    }

    /// Its position in that hand.
    pub fn joker(&self) -> Option<usize> {
        super::cpu::joker_in(self.held())
    }

    /// The first card that got `face`.
    pub fn position_of(&self, face: Face) -> Option<usize> {
        self.faces.iter().position(|&it| it == face)
    }

    /// None unless a CPU held out the joker to a person, in a hand that is worth noting.
    pub fn sighting(&self) -> Option<Sighting> {
        let joker = self.joker().filter(|_| Sighting::SIZES.contains(&self.faces.len()))?;
        let signs = Signs {
            grin: self.position_of(Face::Pleased),
            wince: self.position_of(Face::Worried),
            bait: self.draw.bait,
            ..Signs::bare(self.draw.of, self.last_drawn)
        };
        Some(Sighting { signs, joker })
    }
}
