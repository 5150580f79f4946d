//! The league: a pool of entrants, and tables formed from it six at a time.
//!
//! [`League`] is the rules alone. The [`Floor`] decides who is dealt and who acts, and when.

mod entrants;
mod floor;
mod report;

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

pub use self::entrants::{ENTRANTS, Length, Setup};
pub use self::floor::{Floor, Next, Pace};
pub use self::report::Report;
use super::betting::{self, Action, Street};
use super::entrant::{Entrant, Lineup};
use super::hand::{Deal, Hand, Played};
use super::seat::{Seat, Seats};
use super::{BUY_IN, Chips, TABLE};
use crate::cards::Card;
use crate::player::PlayerId;
use crate::statistics::place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Deal(Lineup, Deal),
    /// By an entrant. Only a fold may come out of turn.
    Act(Entrant, Action),
    /// No new hand starts after this.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Betting(betting::Refusal),
    NothingToFoldTo,
    NotSeated,
    NotWaiting,
    Closed,
}

/// What the humans see happen. Tables without one are silent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt,
    Acted {
        entrant: Entrant,
        played: Played,
    },
    FoldedOutOfTurn {
        entrant: Entrant,
    },
    Revealed {
        street: Street,
        board: Vec<Card>,
    },
    /// A hand that a human was dealt has joined [`League::records`]. It is `watched` if a human
    /// was still at the table.
    Finished {
        record: usize,
        watched: bool,
    },
    Closed,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Hands are numbered from 1 across the whole league.
    pub number: u64,
    pub lineup: Lineup,
    pub hand: Hand,
    /// The seats whose entrants have not gone back to the pool.
    pub present: Seats,
}

impl Table {
    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.lineup[seat] == entrant)
    }

    /// Whether `seat` would have to put in chips to go on, and so may fold at any time.
    pub fn may_fold(&self, seat: Seat) -> bool {
        self.present.has(seat) && !self.hand.is_over() && self.hand.betting.to_call(seat) > 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    /// Chips won less chips lost, over finished hands.
    pub net: Chips,
    pub hands: u64,
    stack: Chips,
    /// The number of the last hand in which it was the big blind.
    last_big_blind: u64,
    /// The number of the hand that it is in; none while it waits in the pool.
    table: Option<u64>,
}

pub struct League {
    pub setup: Setup,
    pub accounts: Vec<Account>,
    /// Every finished hand that a human was dealt.
    pub records: Vec<Table>,
    pub hands_dealt: u64,
    pub closed: bool,
    /// How many are human. Player N is entrant N.
    humans: usize,
    /// The waiting NPCs, longest first.
    pool: VecDeque<Entrant>,
    tables: HashMap<u64, Table>,
}

impl League {
    pub fn new(setup: Setup) -> Self {
        let (humans, everyone) = (setup.humans().count(), setup.entrants.len());
        Self {
            setup,
            accounts: vec![Account::default(); everyone],
            records: Vec::new(),
            hands_dealt: 0,
            closed: false,
            humans,
            pool: Entrant::all(everyone).skip(humans).collect(),
            tables: HashMap::new(),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        PlayerId::all(self.humans)
    }

    pub fn player_of(&self, entrant: Entrant) -> Option<PlayerId> {
        (entrant.index() < self.humans).then(|| PlayerId::new(entrant.index()))
    }

    pub fn entrant_of(&self, player: PlayerId) -> Entrant {
        Entrant::new(player.index())
    }

    pub fn is_human(&self, entrant: Entrant) -> bool {
        self.player_of(entrant).is_some()
    }

    pub fn is_over(&self) -> bool {
        self.closed && self.tables.is_empty()
    }

    pub fn table_of(&self, entrant: Entrant) -> Option<&Table> {
        self.tables.get(&self.accounts.get(entrant.index())?.table?)
    }

    /// The table at which a human still sits.
    pub fn watched(&self) -> Option<&Table> {
        self.players().find_map(|player| self.table_of(self.entrant_of(player)))
    }

    /// The entrant whose turn it is at that table.
    pub fn watched_actor(&self) -> Option<Entrant> {
        self.watched().and_then(|table| Some(table.lineup[table.hand.to_act()?]))
    }

    /// The entrant's net, less the chips left behind in folded hands that are still being played.
    pub fn score_of(&self, entrant: Entrant) -> Chips {
        let left_behind = |table: &Table| {
            table
                .seat_of(entrant)
                .filter(|&seat| !table.present.has(seat))
                .map(|seat| table.hand.betting.stakes[seat])
        };
        self.accounts[entrant].net - self.tables.values().filter_map(left_behind).sum::<Chips>()
    }

    pub fn rank_of(&self, entrant: Entrant) -> usize {
        place(&self.accounts[entrant].net, self.accounts.iter().map(|account| account.net))
    }

    /// The first `count` entrants, best first.
    pub fn leaders(&self, count: usize) -> Vec<Entrant> {
        let key = |&entrant: &Entrant| (-self.accounts[entrant].net, entrant);
        let mut entrants: Vec<_> = Entrant::all(self.accounts.len()).collect();
        if count < entrants.len() {
            entrants.select_nth_unstable_by_key(count, key);
            entrants.truncate(count);
        }
        entrants.sort_unstable_by_key(key);
        entrants
    }

    /// A refused step changes nothing. Returns the table that the step finished, if any.
    pub fn apply(
        &mut self,
        step: &Step,
        events: &mut Vec<Event>,
    ) -> Result<Option<Table>, Refusal> {
        match *step {
            Step::Act(entrant, action) => return self.act(entrant, action, events),
            _ if self.closed => return Err(Refusal::Closed),
            Step::Deal(lineup, deal) => self.deal(lineup, deal, events)?,
            Step::Close => {
                self.closed = true;
                events.push(Event::Closed);
            }
        }
        Ok(None)
    }

    fn deal(&mut self, lineup: Lineup, deal: Deal, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let waiting = |(seat, entrant): (usize, &Entrant)| {
            self.accounts.get(entrant.index()).is_some_and(|account| account.table.is_none())
                && !lineup[..seat].contains(entrant)
        };
        let humans = lineup.iter().filter(|&&entrant| self.is_human(entrant)).count();
        if !lineup.iter().enumerate().all(waiting) || ![0, self.humans].contains(&humans) {
            return Err(Refusal::NotWaiting);
        }
        self.hands_dealt += 1;
        let number = self.hands_dealt;
        for entrant in lineup {
            if !self.is_human(entrant)
                && let Some(place) = self.pool.iter().position(|&waiting| waiting == entrant)
            {
                self.pool.remove(place);
            }
            let account = &mut self.accounts[entrant];
            account.stack = account.stack.max(BUY_IN);
            account.hands += 1;
            account.table = Some(number);
        }
        self.accounts[lineup[Seat::BB]].last_big_blind = number;
        let hand = Hand::new(lineup.map(|entrant| self.accounts[entrant].stack), deal);
        self.tables.insert(number, Table { number, lineup, hand, present: Seats::first(TABLE) });
        if humans > 0 {
            events.push(Event::Dealt);
        }
        Ok(())
    }

    fn act(
        &mut self,
        entrant: Entrant,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<Option<Table>, Refusal> {
        let watched = self.watched().map(|table| table.number);
        let number = self
            .accounts
            .get(entrant.index())
            .and_then(|account| account.table)
            .ok_or(Refusal::NotSeated)?;
        let table = self.tables.get_mut(&number).ok_or(Refusal::NotSeated)?;
        let seat = table.seat_of(entrant).ok_or(Refusal::NotSeated)?;
        let (street, actions) = (table.hand.betting.street, table.hand.log.len());
        let out_of_turn = action == Action::Fold && table.hand.to_act() != Some(seat);
        if action == Action::Fold && !table.may_fold(seat) {
            return Err(Refusal::NothingToFoldTo);
        } else if !out_of_turn {
            table.hand.act(seat, action).map_err(Refusal::Betting)?;
        }
        if action == Action::Fold {
            table.present = table.present.without(seat);
        }
        // The table learns of an early fold only when that seat's turn comes.
        while let Some(gone) = table.hand.to_act().filter(|&next| !table.present.has(next)) {
            table.hand.act(gone, Action::Fold).map_err(Refusal::Betting)?;
        }

        let watched = watched == Some(number);
        if watched {
            let table = &self.tables[&number];
            if out_of_turn && self.is_human(entrant) {
                events.push(Event::FoldedOutOfTurn { entrant });
            }
            let acted =
                |&played: &Played| Event::Acted { entrant: table.lineup[played.spot.seat], played };
            events.extend(table.hand.log[actions..].iter().map(acted));
            let dealt = Street::ALL
                .into_iter()
                .filter(|&later| street < later && later <= table.hand.betting.street);
            // Whoever folds is at another table before the next card comes.
            let stays = table.present.iter().any(|seat| self.is_human(table.lineup[seat]));
            events.extend(dealt.filter(|_| stays).map(|street| Event::Revealed {
                street,
                board: table.hand.deal.board(street).to_vec(),
            }));
        }
        let table = &self.tables[&number];
        let (stack, over) = (table.hand.betting.stacks[seat], table.hand.is_over());
        if action == Action::Fold {
            self.release(entrant, stack);
        }
        let finished = if over { self.tables.remove(&number) } else { None };
        Ok(finished.inspect(|table| self.settle(table, events)))
    }

    fn release(&mut self, entrant: Entrant, stack: Chips) {
        self.accounts[entrant].stack = stack;
        self.accounts[entrant].table = None;
        if !self.is_human(entrant) {
            self.pool.push_back(entrant);
        }
    }

    /// Every seat's score moves at once, so the leaderboard always adds up to zero.
    fn settle(&mut self, table: &Table, events: &mut Vec<Event>) {
        for (seat, net) in Seat::ALL.into_iter().zip(table.hand.nets()) {
            let entrant = table.lineup[seat];
            self.accounts[entrant].net += net;
            if table.present.has(seat) {
                self.release(entrant, table.hand.starting_stacks[seat] + net);
            }
        }
        if table.lineup.iter().any(|&entrant| self.is_human(entrant)) {
            let watched = table.present.iter().any(|seat| self.is_human(table.lineup[seat]));
            events.push(Event::Finished { record: self.records.len(), watched });
            self.records.push(table.clone());
        }
    }
}
