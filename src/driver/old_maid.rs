//! Old Maid under the driver.

use super::{Game, Moment, Next};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::cpu::place_joker;
use crate::old_maid::game::{Need, ROUNDS, SEATS};
use crate::old_maid::table::{Player, Setup, Table};
use crate::old_maid::{Card, Chance, Event, Refusal, Step};
use crate::random::Seed;
use crate::store::GameKind;
use crate::store::results::Finish;

pub struct OldMaid {
    pub setup: Setup,
    pub table: Table,
    /// Everything that has happened, hidden parts included. Pass it through [`Event::seen_by`].
    pub events: Vec<Event>,
    seed: Seed,
    steps: u64,
}

/// What a human is being asked. Each comes with the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Draw {
        from: usize,
        of: usize,
        position: usize,
    },
    PlaceJoker {
        hand: Vec<Card>,
        position: usize,
    },
    /// In hot-seat everyone looks at their hand, so that the hand-over does not betray the joker.
    Look {
        hand: Vec<Card>,
    },
}

impl Question {
    /// How many positions there are to choose from, and the default.
    pub fn options(&self) -> (usize, usize) {
        match *self {
            Self::Draw { of, position, .. } => (of, position),
            Self::PlaceJoker { ref hand, position } => (hand.len(), position),
            Self::Look { .. } => (0, 0),
        }
    }

    pub fn answer(&self, position: usize) -> Step {
        match self {
            Self::Draw { .. } => Step::Draw(position),
            Self::PlaceJoker { hand, .. } | Self::Look { hand } => {
                let mut hand = hand.clone();
                place_joker(&mut hand, position);
                Step::Arrange(hand)
            }
        }
    }
}

impl OldMaid {
    fn proposal(&self) -> Option<Step> {
        self.table.propose(&mut Chance::new(self.seed.derive("step", self.steps).0))
    }

    pub fn question(&self) -> Option<Question> {
        let view = self.table.view(self.human_to_act()?);
        Some(match self.proposal()? {
            Step::Draw(position) => {
                Question::Draw { from: view.draws_from(), of: view.choices(), position }
            }
            Step::Arrange(hand) => {
                match hand.iter().position(|card| card.is_joker()).filter(|_| hand.len() > 1) {
                    Some(position) => Question::PlaceJoker { hand, position },
                    None => Question::Look { hand },
                }
            }
            Step::Roll(_) | Step::Deal { .. } => return None,
        })
    }

    pub fn humans_are_out(&self) -> bool {
        self.humans().iter().all(|&(seat, _)| self.table.game.hand_size(seat) == 0)
    }
}

impl Game for OldMaid {
    const KIND: GameKind = GameKind::OldMaid;
    const HIDES_CARDS: bool = true;
    type Setup = Setup;
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn new(setup: Setup, seed: Seed) -> Option<Self> {
        let playable = SEATS.contains(&setup.players.len())
            && ROUNDS.contains(&setup.rounds)
            && setup.players[0].human().is_some();
        let table = playable.then(|| {
            Table::new(setup.rules(), setup.players.iter().map(Player::strategy).collect())
        })?;
        Some(Self { setup, table, events: Vec::new(), seed, steps: 0 })
    }

    fn rematch(&self, seed: Seed) -> Setup {
        let Setup { level, mode, rounds, ref players } = self.setup;
        let humans: Vec<_> = players.iter().filter_map(Player::human).cloned().collect();
        Setup::new(&humans, players.len() - humans.len(), level, mode, rounds, seed)
    }

    fn humans(&self) -> Vec<(usize, &Name)> {
        self.setup
            .players
            .iter()
            .enumerate()
            .filter_map(|(seat, player)| Some((seat, player.human()?)))
            .collect()
    }

    fn level(&self) -> Option<Level> {
        self.setup.players.iter().any(|player| player.human().is_none()).then_some(self.setup.level)
    }

    fn apply(&mut self, _: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let events = self.table.apply(step)?;
        self.steps += 1;
        self.events.extend(events.iter().cloned());
        Ok(events)
    }

    fn next(&self, moment: Moment) -> Next<Step> {
        let is_asked = |question| {
            !matches!(question, Question::Look { .. })
                || (moment.attended && self.humans().len() > 1)
        };
        match self.human_to_act().filter(|_| self.question().is_some_and(is_asked)) {
            Some(human) => Next::Wait { human, until: None },
            None => self.proposal().map_or(Next::Over, |step| Next::Step(0, step)),
        }
    }

    fn human_to_act(&self) -> Option<usize> {
        match self.table.game.need() {
            Need::Arrange { seat } | Need::Draw { seat } => {
                self.setup.players[seat].human().map(|_| seat)
            }
            Need::Roll { .. } | Need::Deal { .. } | Need::Nothing => None,
        }
    }

    fn is_timed(&self, _: Moment) -> bool {
        false
    }

    fn draws_a_crowd(event: &Event) -> bool {
        matches!(event, Event::RoundOver { .. })
    }

    fn finishes(&self) -> Vec<Finish> {
        let of = self.setup.players.len();
        let finishes = self.table.game.standings().into_iter().filter_map(|standing| {
            let player = self.setup.players[standing.seat].human()?.clone();
            Some(Finish {
                player,
                place: standing.place,
                of,
                drawn: false,
                score: standing.total as i64,
            })
        });
        finishes.collect()
    }
}
