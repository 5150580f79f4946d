//! Plays out captures and escapes from check beyond the search's depth, so that no position is
//! judged in the middle of a fight.

use super::node::NodeParams;
use super::picker::{MovePicker, Quiets};
use super::score::{DECISIVE, MAX_PLY, mated_at};
use super::tactics::exchange_gains;
use super::transposition::{Bound, TableEntry};
use super::worker::Worker;
use crate::ogi::rules::Position;

impl Worker<'_> {
    /// `node.depth` counts down from 0.
    pub fn quiesce(&mut self, position: &Position, mut node: NodeParams) -> i32 {
        let ply = node.ply;
        let key = position.key();
        self.frames[ply].line.clear();
        if self.out_of_budget() {
            return 0;
        }
        if ply >= MAX_PLY || -node.depth >= self.shared.sight.exchanges {
            return if position.is_checkmate() { mated_at(ply) } else { self.evaluate(position) };
        }
        let entry = self.shared.table.probe(key, ply);
        if let Some(entry) =
            entry.filter(|entry| !node.is_principal() && entry.settles(node.alpha, node.beta))
        {
            return entry.score;
        }
        let in_check = position.in_check();
        let mut found =
            TableEntry { best: None, score: mated_at(ply), depth: 0, bound: Bound::Upper };
        if !in_check {
            found.score = self.evaluate(position);
            if found.score >= node.beta {
                return found.score;
            }
            if let Some(score) = self.mate_by_drop(position, key, ply) {
                return score;
            }
            node.alpha = node.alpha.max(found.score);
        }

        let quiets = if in_check { Quiets::All } else { Quiets::None };
        let remembered = entry
            .and_then(|entry| entry.best)
            .filter(|&mv| in_check || position.captured_kind(mv).is_some());
        let mut picker = MovePicker::new(remembered, None, self.context(position, ply), quiets);
        while let Some(mv) = picker.next(position, &self.memory.history) {
            if found.score > -DECISIVE {
                // One quiet escape that is not mated is enough to go on.
                if in_check && position.captured_kind(mv).is_none() {
                    break;
                }
                if in_check && !exchange_gains(position, mv, 0) {
                    continue;
                }
            }
            let next = position.after(mv);
            self.shared.table.prefetch(next.key());
            self.enter(position, key, ply, Some(mv));
            let score = -self.quiesce(&next, node.child(node.depth - 1));
            self.leave();
            if self.stopped {
                return 0;
            }
            found.score = found.score.max(score);
            if score > node.alpha {
                found.best = Some(mv);
                node.alpha = score;
                if score >= node.beta {
                    found.bound = Bound::Lower;
                    break;
                }
            }
        }
        self.shared.table.store(key, ply, found);
        found.score
    }
}
