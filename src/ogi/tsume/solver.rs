//! Proves the shortest tsume by iterative deepening, in a table of fixed size.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::ogi::rules::{Move, Origin, Position};
use crate::ogi::search::CheckSquares;

/// The longest tsume that may be asked for, in plies.
pub const LONGEST: u8 = 99;
const NEVER: u8 = u8::MAX;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
struct ProofEntry {
    key: u64,
    /// There is a mate in this many plies or fewer.
    mate_within: u8,
    /// There is none in this many; `NEVER` if there is none at all.
    safe_for: u8,
}

impl ProofEntry {
    const fn nothing(key: u64) -> Self {
        Self { key, mate_within: NEVER, safe_for: 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Mate,
    /// No mate in the plies allowed, though there may be a longer one.
    NotYet,
    Never,
}

pub struct MateSolver<'a> {
    table: Vec<ProofEntry>,
    stop: &'a AtomicBool,
}

impl<'a> MateSolver<'a> {
    /// Once `stop` is set, every answer is "no mate".
    pub fn new(megabytes: usize, stop: &'a AtomicBool) -> Self {
        Self {
            table: vec![ProofEntry::nothing(0); (megabytes.max(1) << 20) / size_of::<ProofEntry>()],
            stop,
        }
    }

    /// The length of the shortest tsume of at most `plies`.
    pub fn shortest(&mut self, position: &Position, plies: u8) -> Option<u8> {
        let proofs =
            (1..=plies.min(LONGEST)).step_by(2).map(|plies| (plies, self.attack(position, plies)));
        proofs
            .take_while(|&(_, proof)| proof != Proof::Never)
            .find(|&(_, proof)| proof == Proof::Mate)
            .map(|(plies, _)| plies)
    }

    /// The checks that mate within `plies`, their own ply included.
    pub fn mating_checks(&mut self, position: &Position, plies: u8) -> Vec<Move> {
        let mates =
            |&mv: &Move| self.defend(&position.after(mv), plies.saturating_sub(1)) == Proof::Mate;
        checks(position).into_iter().map(|(_, mv)| mv).filter(mates).collect()
    }

    /// The defender's reply that holds out longest, and the plies to mate after it: none if it
    /// escapes for more than `plies`.
    pub fn best_defence(&mut self, position: &Position, plies: u8) -> Option<(Move, Option<u8>)> {
        let replies = position
            .legal_moves()
            .into_iter()
            .map(|mv| (mv, self.shortest(&position.after(mv), plies)));
        replies.max_by_key(|&(mv, length)| (length.unwrap_or(NEVER), !mv.is_drop()))
    }

    /// Best play for both sides in a tsume whose shortest length is `plies`.
    pub fn solution(&mut self, start: &Position, mut plies: u8) -> Vec<Move> {
        let mut position = *start;
        let mut line = Vec::new();
        while let Some(&check) = self.mating_checks(&position, plies).first() {
            line.push(check);
            position = position.after(check);
            let Some((reply, Some(left))) = self.best_defence(&position, plies.saturating_sub(2))
            else {
                break;
            };
            line.push(reply);
            position = position.after(reply);
            plies = left;
        }
        line
    }

    fn attack(&mut self, position: &Position, plies: u8) -> Proof {
        let key = position.key();
        let slot = (key % self.table.len() as u64) as usize;
        let mut known = Some(self.table[slot])
            .filter(|known| known.key == key)
            .unwrap_or(ProofEntry::nothing(key));
        if known.mate_within <= plies {
            return Proof::Mate;
        } else if known.safe_for == NEVER {
            return Proof::Never;
        } else if known.safe_for >= plies || self.stop.load(Relaxed) {
            return Proof::NotYet;
        }
        let mut proof = Proof::Never;
        for (_, mv) in checks(position) {
            match self.defend(&position.after(mv), plies - 1) {
                Proof::Never => continue,
                better => proof = better,
            }
            // The checks with the fewest replies come first, so only the first can be mate at once.
            if proof == Proof::Mate || plies == 1 {
                break;
            }
        }
        match proof {
            Proof::Mate => known.mate_within = plies,
            Proof::NotYet => known.safe_for = plies,
            Proof::Never => known.safe_for = NEVER,
        }
        self.table[slot] = known;
        proof
    }

    fn defend(&mut self, position: &Position, plies: u8) -> Proof {
        let mut replies = position.legal_moves();
        if plies < 2 {
            return if replies.is_empty() { Proof::Mate } else { Proof::NotYet };
        }
        replies.sort_unstable_by_key(|&mv| (position.captured_kind(mv).is_none(), mv.is_drop()));
        let mut proofs = replies.iter().map(|&mv| self.attack(&position.after(mv), plies - 1));
        proofs.find(|&proof| proof != Proof::Mate).unwrap_or(Proof::Mate)
    }
}

/// The mover's checks, each with its number of replies, the most forcing first.
fn checks(position: &Position) -> Vec<(u32, Move)> {
    let squares = CheckSquares::new(position);
    let mut found = Vec::new();
    for mv in position.legal_moves() {
        if matches!(mv.origin(), Origin::Hand(kind) if !squares.of(kind).has(mv.to())) {
            continue;
        }
        let next = position.after(mv);
        if next.in_check() {
            found.push((next.count_moves(), mv));
        }
    }
    found.sort_by_key(|&(replies, _)| replies);
    found
}
