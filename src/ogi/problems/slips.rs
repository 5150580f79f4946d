//! A player's own mistakes, which come back as problems until they are put right three times in a row.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::keep_the_latest;
use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, MoveReview, ScoredLine, Severity};
use crate::ogi::rules::{Position, Side};

/// How long a slip stays away: after a wrong answer, and after one and two right ones in a row.
const WAITS: [SignedDuration; 3] = [
    SignedDuration::from_mins(10),
    SignedDuration::from_hours(20),
    SignedDuration::from_hours(4 * 24),
];
/// Beyond these the oldest are forgotten, so that a profile stays small.
const MOST_WAITING: usize = 200;
const MOST_LEARNT: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub position: Position,
    played: ScoredLine,
    best: ScoredLine,
    due: Timestamp,
    /// Right answers in a row.
    streak: usize,
}

impl Slip {
    /// The mistakes and blunders that `side` made in `game`. They are due at once.
    pub fn all_in(game: &Game, review: &GameReview, side: Side, now: Timestamp) -> Vec<Self> {
        let slip = |(ply, _): (usize, _)| {
            let MoveReview { played, best, .. } = review.judgements[ply].clone();
            Self { position: game.past()[ply].before, played, best, due: now, streak: 0 }
        };
        let own = review.mistakes_of(side, game);
        own.filter(|&(_, grade)| grade >= Severity::Mistake).map(slip).collect()
    }

    pub fn review(&self) -> MoveReview {
        MoveReview::of(&Game::new(self.position), self.played.clone(), self.best.clone())
    }

    /// Whether its moves fit its position. This is checked on loading.
    fn is_sound(&self) -> bool {
        let is_legal = |line: &ScoredLine| {
            let moves = Game::new(self.position).followed_by(&line.moves).moves();
            !moves.is_empty() && moves == line.moves && line.score.is_possible()
        };
        is_legal(&self.played) && is_legal(&self.best) && self.streak < WAITS.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SlipDeck {
    /// Both have the oldest first.
    waiting: Vec<Slip>,
    /// The positions of those that are put right for good, so that a second review leaves them out.
    learnt: Vec<Position>,
}

impl SlipDeck {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_sound(&self) -> bool {
        self.waiting.iter().all(Slip::is_sound)
    }

    /// One that it has had keeps its schedule.
    pub fn add(&mut self, slip: Slip) {
        let is_waiting = self.waiting.iter().any(|known| known.position == slip.position);
        if !is_waiting && !self.learnt.contains(&slip.position) {
            self.waiting.push(slip);
            keep_the_latest(MOST_WAITING, &mut self.waiting);
        }
    }

    /// The longest overdue first.
    pub fn due(&self, now: Timestamp) -> Vec<Slip> {
        let mut due: Vec<_> = self.waiting.iter().filter(|slip| slip.due <= now).cloned().collect();
        due.sort_by_key(|slip| slip.due);
        due
    }

    /// How many are not due yet, and when the first of them is. None if there are none.
    pub fn later(&self, now: Timestamp) -> Option<(usize, Timestamp)> {
        let times = self.waiting.iter().map(|slip| slip.due).filter(|&due| due > now);
        Some((times.clone().count(), times.min()?))
    }

    /// Returns when it comes back, unless it is now learnt.
    pub fn answer(
        &mut self,
        position: &Position,
        is_right: bool,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let place = self.waiting.iter().position(|slip| slip.position == *position)?;
        let slip = &mut self.waiting[place];
        slip.streak = if is_right { slip.streak + 1 } else { 0 };
        if let Some(&wait) = WAITS.get(slip.streak) {
            slip.due = now + wait;
            return Some(slip.due);
        }
        self.learnt.push(self.waiting.remove(place).position);
        keep_the_latest(MOST_LEARNT, &mut self.learnt);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::search::Score;

    #[test]
    fn a_slip_comes_back_ever_later_until_it_is_put_right_three_times_in_a_row() {
        let line = |score, mv: &str| ScoredLine {
            score: Score::Centifu(score),
            moves: vec![mv.parse().unwrap()],
        };
        let (position, mut now) = (Position::start(), Timestamp::UNIX_EPOCH);
        let slip = Slip {
            position,
            played: line(-300, "f2f3"),
            best: line(0, "e2e4"),
            due: now,
            streak: 0,
        };
        let mut deck = SlipDeck::default();
        deck.add(slip.clone());
        let mut minutes_away = Vec::new();
        for is_right in [true, false, true, true] {
            assert_eq!(deck.due(now).len(), 1);
            let due = deck.answer(&position, is_right, now).unwrap();
            deck.add(slip.clone());
            assert!(deck.due(now).is_empty() && deck.later(now) == Some((1, due)));
            minutes_away.push(due.duration_since(now).as_mins());
            now = due;
        }
        assert_eq!(minutes_away, [1_200, 10, 1_200, 5_760]);
        assert_eq!(deck.answer(&position, true, now), None);
        deck.add(slip);
        assert!(deck.due(Timestamp::MAX).is_empty());
    }
}
