//! Counts the legal move sequences of a given length, with no cache.

use multiversion::multiversion;
use rayon::prelude::*;

use super::{Bitboard, MoveList, Position};

/// The last ply is counted in bulk. The processor's bit instructions are chosen at run time.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt", "x86_64+popcnt"))]
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut moves = MoveList::new();
    position.each_move_to(Bitboard::ALL, |mv| moves.push(mv));
    let mut leaves = 0;
    for &mv in &moves {
        let next = position.after(mv);
        leaves += if depth == 2 { u64::from(next.count_moves()) } else { perft(&next, depth - 1) };
    }
    leaves
}

/// Shares the first moves among threads, and calls `finished_one` after each.
pub fn perft_in_parallel(position: &Position, depth: u32, finished_one: impl Fn() + Sync) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return 1 };
    let moves = position.legal_moves();
    let count = |&mv| {
        let leaves = perft(&position.after(mv), rest);
        finished_one();
        leaves
    };
    moves.par_iter().with_max_len(1).map(count).sum()
}
