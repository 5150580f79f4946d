//! Iterative deepening: searches the root one ply deeper each time, until that is enough.

use super::node::NodeParams;
use super::report::SearchReport;
use super::score::{INFINITE, MATE, MAX_PLY, Score, is_mate};
use super::worker::Worker;

impl Worker<'_> {
    pub fn deepen(mut self, report: &mut dyn FnMut(&SearchReport)) -> SearchReport {
        let deepest = self.shared.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 1);
        let mut completed = 0;
        let mut unchanged = 0;
        for depth in 1..=deepest {
            let before = self.best.0.first().copied();
            self.root_depth = depth as i32;
            self.search_around_last_score();
            if self.stopped {
                break;
            }
            completed = depth;
            unchanged = if self.best.0.first().copied() == before { unchanged + 1 } else { 0 };
            report(&self.report(completed));
            if self.has_enough(unchanged) {
                break;
            }
        }
        self.report(completed)
    }

    /// A narrow window is cheaper, and is widened whenever the score falls outside it.
    fn search_around_last_score(&mut self) {
        let root = self.root;
        let last = self.best.1;
        let mut width =
            if self.root_depth < 4 || is_mate(last) { 2 * INFINITE } else { 40 + last.abs() / 16 };
        let mut alpha = (last - width).max(-INFINITE);
        let mut beta = (last + width).min(INFINITE);
        loop {
            let score = self.search(&root, NodeParams::root(self.root_depth, alpha, beta));
            width *= 2;
            if self.stopped || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = (score - width).max(-INFINITE);
            } else {
                beta = (score + width).min(INFINITE);
            }
        }
    }

    fn has_enough(&self, unchanged: u32) -> bool {
        let limits = self.shared.limits;
        let score = self.best.1;
        let mate_in = is_mate(score).then(|| (MATE - score.abs()) as u32);
        let settled = mate_in.is_some_and(|plies| self.root_depth as u32 >= 2 * plies + 4)
            || self.root.count_moves() == 1;
        let out_of_time = limits.time.is_some_and(|time| {
            // On a clock, a best move that keeps changing earns more time and a steady one less.
            let percent = if time.target == time.most { 100 } else { 150 - 15 * unchanged.min(5) };
            settled || self.shared.started.elapsed() >= (time.target / 100).saturating_mul(percent)
        });
        out_of_time
            || limits.nodes.is_some_and(|nodes| self.nodes >= nodes.target)
            || limits.mate.zip(mate_in).is_some_and(|(wanted, found)| score > 0 && found <= wanted)
    }

    fn report(&mut self, depth: u32) -> SearchReport {
        let line = self.best.0.clone();
        let score = Score::from_raw(self.best.1);
        SearchReport {
            depth,
            nodes: self.share_nodes(),
            elapsed: self.shared.started.elapsed(),
            score,
            line,
        }
    }
}
