//! Turns a league into a few steps that lead to the same state, however long it has run.
//!
//! Pieces come from disk. Each is checked as it is restored and leaves a league that can be played,
//! so a save that stops short or has a wrong figure does no further harm.

use std::collections::VecDeque;

use super::account::Account;
use super::attendance::Attendance;
use super::hand_record::HandRecord;
use super::intent::Refusal;
use super::result::ResultCache;
use super::runner::LeagueRunner;
use super::setup::FEWEST_NPCS;
use super::snapshot_part::{OpenTable, SnapshotPart};
use super::step::Step;
use super::table::Table;
use crate::Millis;
use crate::poker::Chips;
use crate::poker::entrant::Entrant;
use crate::poker::npc::{Npc, SharkMemory};
use crate::poker::seat::{Seat, Seats};

/// No league counts this high, and no sum of such figures overflows.
const LARGEST_FIGURE: u64 = 1 << 40;

impl LeagueRunner {
    /// Steps that make a fresh runner carry on exactly as this one would. Of a finished league they
    /// keep only the standings and the humans' hands.
    pub fn condensed(&self) -> Vec<(Millis, Step)> {
        let league = &self.league;
        let step = |piece| (self.now, Step::Restore(Box::new(piece)));
        let mut tables: Vec<_> = league.tables.values().collect();
        tables.sort_by_key(|table| table.number);

        let mut steps = vec![step(SnapshotPart::Counters {
            hands_dealt: league.hands_dealt,
            closed: league.closed,
        })];
        steps.extend(self.changes_to_the_field().into_iter().map(step));
        steps.extend(
            Entrant::all(league.accounts.len()).map(|entrant| step(self.piece_of(entrant))),
        );
        steps.extend(league.records.iter().map(|record| step(SnapshotPart::Hand(record.clone()))));
        steps.extend(tables.into_iter().map(|table| step(piece_of_table(table))));
        if !league.is_over() {
            steps.push(step(SnapshotPart::Waiting {
                npcs: league.pool.clone().into(),
                humans: league.queue.clone().into(),
            }));
        }
        steps
    }

    fn changes_to_the_field(&self) -> Vec<SnapshotPart> {
        let league = &self.league;
        let everyone = Entrant::all(league.accounts.len());
        let name_of = |entrant| league.name_of(entrant).clone();
        let mut pieces = Vec::new();
        pieces
            .extend(everyone.clone().skip(league.places).map(name_of).map(SnapshotPart::Latecomer));
        pieces.extend(league.renamed.iter().map(|&npc| SnapshotPart::Renamed(npc, name_of(npc))));
        pieces.extend(league.retired.iter().copied().map(SnapshotPart::Retired));
        for entrant in everyone {
            let attendance = league.attendance_of(entrant);
            if attendance != Attendance::default() {
                pieces.push(SnapshotPart::Attendance(entrant, attendance));
            }
        }
        pieces
    }

    fn piece_of(&self, entrant: Entrant) -> SnapshotPart {
        let npc = self.npcs[entrant].as_ref().filter(|_| !self.league.is_over());
        SnapshotPart::Entrant(
            entrant,
            self.league.accounts[entrant],
            npc.and_then(Npc::memory).cloned(),
        )
    }

    pub(super) fn restore(&mut self, piece: &SnapshotPart, now: Millis) -> Result<(), Refusal> {
        require(!self.has_played)?;
        self.outcomes = ResultCache::default();
        match piece {
            SnapshotPart::Counters { hands_dealt, closed } => {
                self.restore_counters(*hands_dealt, *closed)
            }
            SnapshotPart::Latecomer(name) => self.join(name),
            SnapshotPart::Renamed(npc, name) => self.league.rename(*npc, name),
            SnapshotPart::Retired(npc) => self.restore_retirement(*npc),
            SnapshotPart::Attendance(human, attendance) => {
                self.league.set_attendance(*human, *attendance)
            }
            SnapshotPart::Entrant(entrant, account, memory) => {
                self.restore_entrant(*entrant, *account, memory.as_ref())
            }
            SnapshotPart::Hand(record) => self.restore_hand(record),
            SnapshotPart::Table(table) => self.restore_table(table, now),
            SnapshotPart::Waiting { npcs, humans } => self.restore_waiting(npcs, humans),
        }
    }

    fn restore_counters(&mut self, hands_dealt: u64, closed: bool) -> Result<(), Refusal> {
        require(self.league.hands_dealt == 0 && hands_dealt <= LARGEST_FIGURE)?;
        self.league.hands_dealt = hands_dealt;
        self.league.closed = closed;
        Ok(())
    }

    fn restore_retirement(&mut self, npc: Entrant) -> Result<(), Refusal> {
        let league = &mut self.league;
        require(league.npcs_in_play() > FEWEST_NPCS && league.pool.contains(&npc))?;
        league.pool.retain(|&waiting| waiting != npc);
        league.retired.insert(npc);
        Ok(())
    }

    fn restore_entrant(
        &mut self,
        entrant: Entrant,
        account: Account,
        memory: Option<&SharkMemory>,
    ) -> Result<(), Refusal> {
        let figures = [
            account.net.unsigned_abs(),
            account.stack.unsigned_abs(),
            account.hands,
            account.turns,
        ];
        require(figures.iter().all(|&figure| figure <= LARGEST_FIGURE))?;
        require(entrant.index() < self.npcs.len())?;
        if let Some(memory) = memory {
            let own = self.npcs[entrant].as_mut().and_then(Npc::memory_mut);
            own.ok_or(Refusal::Unsound)?.clone_from(memory);
        }
        self.league.accounts[entrant] = account;
        Ok(())
    }

    fn could_have_dealt(&self, record: &HandRecord) -> bool {
        (1..=self.league.hands_dealt).contains(&record.number)
            && self.league.is_a_lineup(&record.lineup)
    }

    fn restore_hand(&mut self, record: &HandRecord) -> Result<(), Refusal> {
        require(self.could_have_dealt(record) && record.hand().is_over())?;
        require(!self.league.human_seats(&record.lineup).is_empty())?;
        self.league.keep(record.clone());
        Ok(())
    }

    fn restore_table(&mut self, saved: &OpenTable, now: Millis) -> Result<(), Refusal> {
        let HandRecord { number, lineup, .. } = saved.hand;
        let hand = saved.hand.hand();
        let present: Seats = Seat::ALL.into_iter().filter(|&seat| saved.present[seat]).collect();
        require(self.could_have_dealt(&saved.hand) && !self.league.tables.contains_key(&number))?;
        require(self.league.may_sit(&lineup, present))?;
        require(hand.to_act().is_some_and(|seat| present.has(seat)))?;
        require(present.and(hand.betting.live) == present)?;
        require(saved.dealt_at <= saved.turn_began && saved.turn_began <= now)?;
        let table = Table {
            number,
            lineup,
            hand,
            humans: self.league.human_seats(&lineup),
            present,
            dealt_at: saved.dealt_at,
            turn_began: saved.turn_began,
        };
        if !table.is_watched() {
            self.jobs.add_table(&table, &self.npcs, self.delays);
        }
        self.league.open(table);
        Ok(())
    }

    /// This piece is the last, so by now the league must add up.
    fn restore_waiting(&mut self, npcs: &[Entrant], humans: &[Entrant]) -> Result<(), Refusal> {
        let league = &mut self.league;
        require(league.accounts.iter().map(|account| account.net).sum::<Chips>() == 0)?;
        require(has_the_same(&league.pool, npcs) && has_the_same(&league.queue, humans))?;
        league.pool = npcs.to_vec().into();
        league.queue = humans.to_vec().into();
        Ok(())
    }
}

fn piece_of_table(table: &Table) -> SnapshotPart {
    SnapshotPart::Table(OpenTable {
        hand: HandRecord::of(table),
        present: Seat::ALL.map(|seat| table.present.has(seat)),
        dealt_at: table.dealt_at,
        turn_began: table.turn_began,
    })
}

fn require(condition: bool) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::Unsound) }
}

/// In any order.
fn has_the_same(line: &VecDeque<Entrant>, entrants: &[Entrant]) -> bool {
    let sorted = |mut entrants: Vec<Entrant>| {
        entrants.sort_unstable();
        entrants
    };
    sorted(line.clone().into()) == sorted(entrants.to_vec())
}
