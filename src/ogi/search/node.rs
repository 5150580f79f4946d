//! The principal-variation search of one node, with its pruning, extensions and reductions.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::Heuristic;
use super::history::{HistoryContext, PieceTo};
use super::picker::{MovePicker, Quiets};
use super::score::{DECISIVE, INFINITE, MAX_PLY, is_mate, mated_at};
use super::tactics::{exchange_gains, mating_drop};
use super::transposition::{Bound, TableEntry};
use super::worker::Worker;
use crate::ogi::rules::{Move, Position};

/// What a parent asks of a node.
#[derive(Clone, Copy)]
pub struct NodeParams {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether a move is expected to refute the parent's.
    expects_cut: bool,
    /// A move to leave out, when asking whether it is the only good one.
    excluded: Option<Move>,
}

impl NodeParams {
    pub fn root(depth: i32, alpha: i32, beta: i32) -> Self {
        Self { ply: 0, depth, alpha, beta, expects_cut: false, excluded: None }
    }

    /// Whether the exact score matters, and not only which side of a bound it falls.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, depth: i32) -> Self {
        Self { ply: self.ply + 1, ..Self::root(depth, -self.beta, -self.alpha) }
    }

    /// A child that only has to show whether it beats `bound`.
    fn scout(self, depth: i32, bound: i32, expects_cut: bool) -> Self {
        Self { alpha: -bound - 1, beta: -bound, expects_cut, ..self.child(depth) }
    }
}

/// What a node knows before it tries its moves.
#[derive(Clone, Copy)]
struct NodeInfo {
    key: u64,
    entry: Option<TableEntry>,
    /// None in check.
    evaluation: Option<i32>,
    /// Whether the evaluation has risen since the mover's last turn.
    improving: bool,
    context: HistoryContext,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
struct CandidateMove {
    mv: Move,
    /// Counted from 1.
    number: i32,
    captures: bool,
    checks: bool,
    history: i32,
}

/// By depth and move number, in 1,024ths of a ply.
static REDUCTIONS: LazyLock<[[i32; 64]; 64]> = LazyLock::new(|| {
    // An integer logarithm, in 256ths of a doubling, gives the same search on every platform.
    let log = |n: usize| {
        let whole = n.max(1).ilog2();
        (whole * 256 + ((n.max(1) as u32 * 256) >> whole) - 256) as i32
    };
    std::array::from_fn(|depth| std::array::from_fn(|number| 700 + log(depth) * log(number) / 290))
});

fn base_reduction(depth: i32, number: i32) -> i32 {
    REDUCTIONS[depth.clamp(0, 63) as usize][number.min(63) as usize]
}

impl Worker<'_> {
    pub fn search(&mut self, position: &Position, mut node: NodeParams) -> i32 {
        let ply = node.ply;
        let key = position.key();
        self.frames[ply].line.clear();
        if ply > 0 && self.is_drawn(position, key, ply) {
            return 0;
        }
        if node.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, NodeParams { depth: 0, ..node });
        }
        if self.out_of_budget() {
            return 0;
        }
        // No line from here can beat a mate that is already nearer the root.
        if ply > 0 && (mated_at(ply) >= node.beta || -mated_at(ply + 1) <= node.alpha) {
            return node.alpha.max(mated_at(ply));
        }
        let entry = self.shared.table.probe(key, ply).filter(|_| node.excluded.is_none());
        if let Some(entry) = entry.filter(|entry| entry.depth >= node.depth && !node.is_principal())
            && entry.settles(node.alpha, node.beta)
        {
            return entry.score;
        }
        let in_check = position.in_check();
        if ply > 0
            && !in_check
            && entry.is_none()
            && node.excluded.is_none()
            && let Some(score) = self.mate_by_drop(position, key, ply)
        {
            return score;
        }
        let outlook = self.outlook(position, node, key, entry, in_check);
        if let Some(score) = self.refute_without_moving(position, node, &outlook) {
            return score;
        }
        let unguided = entry.is_none_or(|entry| entry.best.is_none()) && node.excluded.is_none();
        if unguided && ply > 0 && node.depth >= 4 && self.uses(Heuristic::UnguidedReduction) {
            node.depth -= 1;
        }
        self.try_moves(position, node, &outlook)
    }

    pub fn mate_by_drop(&mut self, position: &Position, key: u64, ply: usize) -> Option<i32> {
        if !self.uses(Heuristic::MatingDrops) {
            return None;
        }
        let best = mating_drop(position)?;
        let score = -mated_at(ply + 1);
        let entry =
            TableEntry { best: Some(best), score, depth: MAX_PLY as i32, bound: Bound::Exact };
        self.shared.table.store(key, ply, entry);
        self.frames[ply].line.push(best);
        Some(score)
    }

    fn outlook(
        &mut self,
        position: &Position,
        node: NodeParams,
        key: u64,
        entry: Option<TableEntry>,
        in_check: bool,
    ) -> NodeInfo {
        let ply = node.ply;
        if node.excluded.is_none() {
            self.frames[ply].evaluation = (!in_check).then(|| self.evaluate(position));
        }
        self.frames[ply + 1].killer = None;
        let evaluation = self.frames[ply].evaluation;
        let last_turn = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].evaluation);
        NodeInfo {
            key,
            entry,
            evaluation,
            improving: evaluation > last_turn,
            context: self.context(position, ply),
        }
    }

    /// Gives up on a node that is plainly too good, or too bad, to be worth its moves.
    fn refute_without_moving(
        &mut self,
        position: &Position,
        node: NodeParams,
        outlook: &NodeInfo,
    ) -> Option<i32> {
        let NodeParams { depth, alpha, beta, ply, .. } = node;
        if node.is_principal() || node.excluded.is_some() || is_mate(beta) {
            return None;
        }
        let evaluation = outlook.evaluation?;
        let estimate = outlook
            .entry
            .filter(|entry| !is_mate(entry.score) && entry.settles(evaluation, evaluation))
            .map_or(evaluation, |entry| entry.score);

        let margin = 130 * (depth - i32::from(outlook.improving)) + 30;
        if depth <= 8 && estimate - margin >= beta && self.uses(Heuristic::ReverseFutility) {
            return Some((estimate + beta) / 2);
        }
        if depth <= 3 && estimate + 450 * depth < alpha && self.uses(Heuristic::Razoring) {
            let score = self.quiesce(position, NodeParams { depth: 0, ..node });
            if score <= alpha {
                return Some(score);
            }
        }
        let after_a_pass = self.frames[ply - 1].motif.is_none();
        if depth >= 3 && estimate >= beta && !after_a_pass && self.uses(Heuristic::NullMove) {
            let reduction = 4 + depth / 4 + ((estimate - beta) / 300).min(3);
            self.enter(position, outlook.key, ply, None);
            let score = -self.search(
                &position.after_pass(),
                node.scout(depth - reduction, alpha, !node.expects_cut),
            );
            self.leave();
            if score >= beta {
                return Some(if is_mate(score) { beta } else { score });
            }
        }
        None
    }

    fn try_moves(&mut self, position: &Position, mut node: NodeParams, outlook: &NodeInfo) -> i32 {
        let ply = node.ply;
        let remembered = if ply == 0 && self.root_depth > 1 {
            self.best.0.first().copied()
        } else {
            outlook.entry.and_then(|entry| entry.best)
        };
        let mut picker =
            MovePicker::new(remembered, self.frames[ply].killer, outlook.context, Quiets::All);
        let mut failed = ArrayVec::<Move, 32>::new();
        let mut found =
            TableEntry { best: None, score: -INFINITE, depth: node.depth, bound: Bound::Upper };
        let principal = node.is_principal();
        let mut number = 0;

        while let Some(mv) = picker.next(position, &self.memory.history) {
            let roots = &self.shared.limits.roots;
            if Some(mv) == node.excluded || (ply == 0 && !roots.is_empty() && !roots.contains(&mv))
            {
                continue;
            }
            number += 1;
            let next = position.after(mv);
            let candidate = self.candidate(position, &next, mv, number, outlook);
            if ply > 0 && found.score > -DECISIVE {
                if self.quiet_moves_are_hopeless(node, outlook, number) {
                    picker.keep_only_checks(position);
                    if !candidate.captures && !candidate.checks {
                        continue;
                    }
                }
                if self.loses_too_much(position, node, candidate) {
                    continue;
                }
            }
            self.shared.table.prefetch(next.key());
            let extension = match self.extension(position, node, outlook, candidate) {
                Ok(plies) => plies,
                Err(refutation) => return refutation,
            };
            self.enter(position, outlook.key, ply, Some(mv));
            let score = self.search_move(&next, node, principal, outlook, candidate, extension);
            self.leave();
            if self.stopped {
                return 0;
            }
            found.score = found.score.max(score);
            if score > node.alpha {
                found.best = Some(mv);
                found.bound = Bound::Exact;
                if principal {
                    self.extend_line(ply, mv, score);
                }
                if score >= node.beta {
                    found.bound = Bound::Lower;
                    self.learn(position, node, outlook.context, mv, &failed);
                    break;
                }
                node.alpha = score;
            } else {
                let _ = failed.try_push(mv);
            }
        }

        if node.excluded.is_some() {
            return if number == 0 { node.alpha } else { found.score };
        }
        if number == 0 {
            return if outlook.evaluation.is_none() { mated_at(ply) } else { 0 };
        }
        // A root with moves left out has no score that holds for its position.
        if ply > 0 || self.shared.limits.roots.is_empty() {
            self.shared.table.store(outlook.key, ply, found);
        }
        found.score
    }

    fn candidate(
        &self,
        position: &Position,
        next: &Position,
        mv: Move,
        number: i32,
        outlook: &NodeInfo,
    ) -> CandidateMove {
        let motif = PieceTo::new(position, mv);
        let captured = position.captured_kind(mv);
        let history = match captured {
            Some(kind) => self.memory.history.of_capture(motif, kind),
            None => self.memory.history.of_quiet(outlook.context, motif),
        };
        CandidateMove { mv, number, captures: captured.is_some(), checks: next.in_check(), history }
    }

    fn quiet_moves_are_hopeless(&self, node: NodeParams, outlook: &NodeInfo, number: i32) -> bool {
        let Some(evaluation) = outlook.evaluation else { return false };
        let enough_tried = (4 + node.depth * node.depth) / if outlook.improving { 1 } else { 2 };
        let likely_depth = (node.depth - base_reduction(node.depth, number) / 1024).max(0);
        let far_behind = likely_depth <= 6 && evaluation + 180 + 160 * likely_depth <= node.alpha;
        (number > enough_tried && self.uses(Heuristic::LateMovePruning))
            || (far_behind && self.uses(Heuristic::Futility))
    }

    /// Checks get more room, because attacks on the king begin with sacrifices.
    fn loses_too_much(
        &self,
        position: &Position,
        node: NodeParams,
        candidate: CandidateMove,
    ) -> bool {
        let per_ply = if candidate.checks || candidate.captures { 110 } else { 45 };
        self.uses(Heuristic::ExchangePruning)
            && !exchange_gains(position, candidate.mv, -per_ply * node.depth)
    }

    /// The plies to add for this move; or, as an error, a score that refutes the whole node.
    fn extension(
        &mut self,
        position: &Position,
        node: NodeParams,
        outlook: &NodeInfo,
        candidate: CandidateMove,
    ) -> Result<i32, i32> {
        if node.ply == 0 || node.ply as i32 >= 2 * self.root_depth {
            return Ok(0);
        }
        let trusted = |entry: &TableEntry| {
            entry.best == Some(candidate.mv)
                && entry.bound != Bound::Upper
                && entry.depth >= node.depth - 3
                && !is_mate(entry.score)
        };
        if node.depth >= 6
            && self.uses(Heuristic::SingularExtension)
            && let Some(entry) = outlook.entry.filter(trusted)
        {
            let bar = entry.score - 6 * node.depth;
            let others = NodeParams {
                depth: (node.depth - 1) / 2,
                alpha: bar - 1,
                beta: bar,
                excluded: Some(candidate.mv),
                ..node
            };
            let score = self.search(position, others);
            if score < bar {
                return Ok(1);
            } else if bar >= node.beta {
                return Err(bar);
            } else if entry.score >= node.beta {
                return Ok(-1);
            }
        }
        let sound_check = candidate.checks
            && self.uses(Heuristic::CheckExtension)
            && exchange_gains(position, candidate.mv, 0);
        Ok(i32::from(sound_check))
    }

    /// Later moves get a cheap look first, and the full one only if they pass it.
    fn search_move(
        &mut self,
        next: &Position,
        node: NodeParams,
        principal: bool,
        outlook: &NodeInfo,
        candidate: CandidateMove,
        extension: i32,
    ) -> i32 {
        let depth = node.depth - 1 + extension;
        if principal && candidate.number == 1 {
            return -self.search(next, node.child(depth));
        }
        let reduced = (depth - self.reduction(node, principal, outlook, candidate)).max(1);
        if reduced < depth {
            let score = -self.search(next, node.scout(reduced, node.alpha, true));
            if score <= node.alpha {
                return score;
            }
        }
        let score = -self.search(next, node.scout(depth, node.alpha, !node.expects_cut));
        if principal && score > node.alpha { -self.search(next, node.child(depth)) } else { score }
    }

    fn reduction(
        &self,
        node: NodeParams,
        principal: bool,
        outlook: &NodeInfo,
        candidate: CandidateMove,
    ) -> i32 {
        if candidate.number == 1 || !self.uses(Heuristic::LateMoveReductions) {
            return 0;
        }
        let plies = i32::from(node.expects_cut) + i32::from(!outlook.improving)
            - i32::from(principal)
            - i32::from(candidate.checks)
            - i32::from(candidate.captures)
            - i32::from(outlook.evaluation.is_none());
        (base_reduction(node.depth, candidate.number) + 1024 * plies - candidate.history / 6).max(0)
            / 1024
    }

    fn extend_line(&mut self, ply: usize, mv: Move, score: i32) {
        let (here, deeper) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].line;
        line.clear();
        line.extend([mv].into_iter().chain(deeper[0].line.iter().copied()).take(MAX_PLY));
        if ply == 0 {
            self.best = (line.to_vec(), score);
        }
    }

    fn learn(
        &mut self,
        position: &Position,
        node: NodeParams,
        context: HistoryContext,
        best: Move,
        failed: &[Move],
    ) {
        let bonus = (160 * node.depth - 60).min(1400);
        let is_quiet = |mv| position.captured_kind(mv).is_none();
        if is_quiet(best) {
            self.frames[node.ply].killer = Some(best);
        }
        self.memory.history.reward(position, context, best, bonus);
        for &mv in failed.iter().filter(|&&mv| is_quiet(best) || !is_quiet(mv)) {
            self.memory.history.reward(position, context, mv, -bonus);
        }
    }
}
