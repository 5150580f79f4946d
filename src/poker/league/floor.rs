//! Runs the league's room: forms tables, and has each NPC act when its time comes.
//!
//! Everything here follows from the seed and the steps applied, so a resumed league carries on
//! exactly as an unbroken one would.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::seq::SliceRandom;

use super::{Event, League, Length, Refusal, Setup, Step, Table};
use crate::Millis;
use crate::player::PlayerId;
use crate::poker::TABLE;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::Deal;
use crate::poker::npc::{Npc, Player, give_up};
use crate::poker::seat::Seat;
use crate::poker::view::{Onlooker, View};
use crate::random::{Seed, scramble};

/// How long a human may take on a running clock.
const ACTION_TIMER: Millis = 30_000;
/// What a decision at a human's table costs on a stepped clock.
const HUMAN_DECISION: Millis = 3_000;
const WATCHED_DECISION: Millis = 500;

/// How the league's clock moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// With the wall clock, which now shows this.
    Running(Millis),
    /// By a fixed cost for each decision.
    Stepped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Step(Millis, Step),
    /// A human is to act. On a running clock, the floor has more to do at `until`.
    Wait {
        human: PlayerId,
        until: Option<Millis>,
    },
    Over,
}

/// Something that an NPC will do, unless the hand moves on first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Job {
    due: Millis,
    table: u64,
    entrant: Entrant,
    /// How many actions come before this turn; none for a fold out of turn.
    turn: Option<usize>,
}

pub struct Floor {
    pub league: League,
    /// The time of the latest step.
    pub now: Millis,
    seed: Seed,
    /// By entrant; none for a human.
    npcs: Vec<Option<Npc>>,
    jobs: BinaryHeap<Reverse<Job>>,
    /// When the humans' table last changed turn.
    turn_began: Millis,
}

impl Floor {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let npc = |kind| Npc::in_field_of(setup.entrants.len(), kind);
        let npcs = setup.entrants.iter().map(|entrant| entrant.npc.map(npc)).collect();
        Self {
            league: League::new(setup),
            now: 0,
            seed,
            npcs,
            jobs: BinaryHeap::new(),
            turn_began: 0,
        }
    }

    /// When the human to act will be checked or folded, on a running clock.
    pub fn action_deadline(&self) -> Millis {
        self.turn_began + ACTION_TIMER
    }

    /// The time of a step that a human takes now.
    pub fn time_of_human_step(&self, pace: Pace) -> Millis {
        match pace {
            Pace::Running(now) => now.max(self.now),
            Pace::Stepped => (self.turn_began + HUMAN_DECISION).max(self.now),
        }
    }

    pub fn next(&self, pace: Pace) -> Next {
        let league = &self.league;
        let watched = league.watched();
        let actor = league.watched_actor();
        let humans_wait = league.humans > 0 && watched.is_none() && !league.closed;
        // The other tables first catch up with the time of whatever the humans see next.
        let horizon = match (pace, actor) {
            _ if watched.is_none() && !humans_wait => Millis::MAX,
            (Pace::Stepped, None) => self.now,
            (Pace::Stepped, Some(actor)) if !league.is_human(actor) => {
                (self.turn_began + WATCHED_DECISION).max(self.now)
            }
            _ => self.time_of_human_step(pace),
        };
        let job = self.jobs.peek().map(|&Reverse(job)| job);
        let next_time = job.map_or(horizon, |job| job.due.min(horizon)).max(self.now);
        let kept_for_humans = if humans_wait { TABLE - league.humans } else { 0 };

        if !league.closed && league.pool.len() >= TABLE + kept_for_humans {
            return Next::Step(self.now, self.deal(0));
        }
        if let Some(at) = self.closing_time(next_time, humans_wait) {
            return Next::Step(at, Step::Close);
        }
        // A human never waits for a table: while the pool is short, the NPCs act at once.
        if let Some(job) =
            job.filter(|job| job.due <= horizon || league.pool.len() < kept_for_humans)
        {
            let action = if job.turn.is_some() { self.decision(job.entrant) } else { Action::Fold };
            return Next::Step(next_time, Step::Act(job.entrant, action));
        }
        match actor {
            None if humans_wait => Next::Step(horizon, self.deal(league.humans)),
            None => Next::Over,
            Some(entrant)
                if let Some(human) = league.player_of(entrant)
                    && pace == Pace::Stepped =>
            {
                Next::Wait { human, until: None }
            }
            Some(entrant)
                if let Some(human) = league.player_of(entrant)
                    && horizon < self.action_deadline() =>
            {
                let end = league.setup.length.end().filter(|_| !league.closed);
                Next::Wait {
                    human,
                    until: [Some(self.action_deadline()), job.map(|job| job.due), end]
                        .into_iter()
                        .flatten()
                        .min(),
                }
            }
            Some(entrant) => Next::Step(horizon, Step::Act(entrant, self.decision(entrant))),
        }
    }

    fn closing_time(&self, next_time: Millis, humans_wait: bool) -> Option<Millis> {
        let length = self.league.setup.length;
        let time = match length {
            Length::Minutes(_) => length.end().filter(|&end| end <= next_time),
            Length::Hands(hands) => (humans_wait
                && self.league.accounts[0].hands >= u64::from(hands))
            .then_some(self.now),
        };
        time.filter(|_| !self.league.closed).map(|time| time.max(self.now))
    }

    /// A table of the first `humans` entrants and the NPCs who have waited longest.
    fn deal(&self, humans: usize) -> Step {
        let league = &self.league;
        let mut rng = self.seed.stream("deal", league.hands_dealt);
        let mut lineup: Lineup = std::array::from_fn(|seat| {
            if seat < humans { Entrant::new(seat) } else { league.pool[seat - humans] }
        });
        // The first shuffle breaks ties for the big blind, and the second seats the rest.
        lineup.shuffle(&mut rng);
        lineup.sort_by_key(|&entrant| league.accounts[entrant].last_big_blind);
        lineup[1..].shuffle(&mut rng);
        lineup.swap(0, Seat::BB.index());
        Step::Deal(lineup, Deal::shuffled(&mut rng))
    }

    /// An NPC's choice; for a human whose time is up, a check or a fold.
    fn decision(&self, entrant: Entrant) -> Action {
        let seated =
            self.league.table_of(entrant).and_then(|table| Some((table, table.seat_of(entrant)?)));
        let Some((table, seat)) = seated else { return Action::Fold };
        let view = View::new(&table.hand, seat);
        let mut rng =
            self.seed.derive("hand", table.number).stream("decision", table.hand.log.len() as u64);
        self.npcs[entrant]
            .as_ref()
            .map_or_else(|| give_up(&view), |npc| npc.decide(&view, &table.lineup, &mut rng))
    }

    pub fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let number = match *step {
            Step::Act(entrant, _) => self.league.table_of(entrant).map(|table| table.number),
            Step::Deal(..) => Some(self.league.hands_dealt + 1),
            Step::Close => None,
        };
        let turn = |league: &League| league.tables.get(&number?).map(|table| table.hand.log.len());
        let (turn_before, was_watched) =
            (turn(&self.league), self.league.watched().map(|table| table.number) == number);
        let mut events = Vec::new();
        let finished = self.league.apply(step, &mut events)?;
        self.now = self.now.max(at);

        if let Some(table) = finished {
            for (seat, entrant) in Seat::ALL.into_iter().zip(table.lineup) {
                self.npcs[entrant]
                    .iter_mut()
                    .for_each(|npc| npc.observe(Onlooker::new(&table.hand), seat, &table.lineup));
            }
        } else if let Some(table) = number.and_then(|number| self.league.tables.get(&number)) {
            let is_watched =
                self.league.watched().is_some_and(|watched| watched.number == table.number);
            let new_turn = turn(&self.league) != turn_before;
            if is_watched && new_turn {
                self.turn_began = self.now;
            }
            let mut jobs = if turn_before.is_none() { self.early_folds(table) } else { Vec::new() };
            jobs.extend(self.turn_job(table).filter(|_| !is_watched && (new_turn || was_watched)));
            self.jobs.extend(jobs.into_iter().map(Reverse));
        }
        while self.jobs.peek().is_some_and(|Reverse(job)| self.is_stale(job)) {
            self.jobs.pop();
        }
        Ok(events)
    }

    fn is_stale(&self, job: &Job) -> bool {
        let table = self.league.table_of(job.entrant).filter(|table| table.number == job.table);
        !table.is_some_and(|table| match job.turn {
            Some(turn) => table.hand.log.len() == turn,
            None => table.seat_of(job.entrant).is_some_and(|seat| table.may_fold(seat)),
        })
    }

    /// About 3 s for a decision.
    fn turn_job(&self, table: &Table) -> Option<Job> {
        let turn = table.hand.log.len();
        Some(self.job(table, table.hand.to_act()?, Some(turn), 3_000))
    }

    /// About 1.5 s to throw a bad hand away.
    fn early_folds(&self, table: &Table) -> Vec<Job> {
        let folds = |&seat: &Seat| {
            self.npcs[table.lineup[seat]]
                .as_ref()
                .is_some_and(|npc| npc.folds_at_once(&View::new(&table.hand, seat)))
        };
        Seat::ALL.into_iter().filter(folds).map(|seat| self.job(table, seat, None, 1_500)).collect()
    }

    /// Due after `about` milliseconds, give or take a third.
    fn job(&self, table: &Table, seat: Seat, turn: Option<usize>, about: Millis) -> Job {
        let whim = scramble(
            self.seed.0
                ^ scramble(table.number)
                ^ (turn.unwrap_or(0) * TABLE + seat.index()) as u64,
        );
        Job {
            due: self.now + about * 2 / 3 + whim % (about * 2 / 3),
            table: table.number,
            entrant: table.lineup[seat],
            turn,
        }
    }
}
