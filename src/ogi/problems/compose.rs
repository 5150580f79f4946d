//! Finds best-move problems in games between the rungs.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rayon::prelude::*;

use super::BestMoveProblem;
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::learn::random_opening;
use crate::ogi::opponent::Opponent;
use crate::ogi::review::{ScoredLine, Tactic, TacticKind, standing};
use crate::ogi::rules::{Move, PieceKind, Position};
use crate::ogi::search::{Engine, Score, SearchLimits, exchange_gains};
use crate::random::Seed;

/// Each of these searches must find the same answer, and no second one.
const NODES: [u64; 3] = [15_000, 200_000, 3_000_000];
/// In hundredths of a fu: the answer gives at least this lead, and any other move at most that.
const WINNING: i32 = 250;
const LEVEL: i32 = 100;
/// Any other move is a blunder beside the answer, by the review's measure.
const LEAST_GAP: f32 = 1.1;
const GAMES_A_BATCH: u64 = 16;

static NEVER_STOPPED: AtomicBool = AtomicBool::new(false);

/// So many problems, each from a game of its own, the easiest first.
pub fn compose_best_moves(count: usize, seed: Seed, found_one: impl Fn()) -> Vec<BestMoveProblem> {
    let mut problems = Vec::new();
    for batch in 0.. {
        let games = (0..GAMES_A_BATCH as usize).into_par_iter().with_max_len(1);
        let from = |game| from_a_game(seed.derive("game", batch * GAMES_A_BATCH + game as u64));
        for problem in games.filter_map(from).collect::<Vec<_>>() {
            problems.push(problem);
            found_one();
        }
        if problems.len() >= count {
            break;
        }
    }
    problems.truncate(count);
    problems.sort_by_key(|problem| problem.rating);
    problems
}

fn from_a_game(seed: Seed) -> Option<BestMoveProblem> {
    let rng = &mut seed.stream("opening", 0);
    let rung = Rung::new(rng.random_range(5..=10))?;
    let mut player = Opponent::new(rung, seed, 1, 1);
    let mut game = random_opening(4, rng);
    loop {
        game.play(player.think(&game, SearchLimits::default(), &NEVER_STOPPED).best()?).ok()?;
        if let Some(problem) = problem_in(game.position(), seed) {
            return Some(problem);
        }
    }
}

fn problem_in(position: &Position, seed: Seed) -> Option<BestMoveProblem> {
    let game = Game::new(*position);
    if position.in_check() || game.is_over() {
        return None;
    }
    let mut line = only_winning_line(&game, NODES[0])?;
    let answer = line[0];
    // Taking a piece that simply hangs is no problem.
    if exchange_gains(position, answer, PieceKind::Fu.worth() + 1) {
        return None;
    }
    for nodes in &NODES[1..] {
        line = only_winning_line(&game, *nodes).filter(|line| line[0] == answer)?;
    }
    Some(BestMoveProblem { rating: rating_of(&game, answer, seed), position: *position, line })
}

/// The best line, as far as it wins material, if no other first move comes near it.
fn only_winning_line(game: &Game, nodes: u64) -> Option<Vec<Move>> {
    let (position, engine) = (game.position(), &mut Engine::new(2 + nodes as usize / 200_000, 1));
    let mut search = |except| ScoredLine::best_except(except, game, engine, nodes, &NEVER_STOPPED);
    let best = search(None).filter(|best| matches!(best.score, Score::Centifu(WINNING..)))?;
    let is_a_real_gain = |tactic: &Tactic| matches!(&tactic.kind, TacticKind::Wins(gain, _) if gain.worth() > PieceKind::Fu.worth());
    let tactics = Tactic::all_in(position, &best.moves, position.mover());
    let plies = tactics.into_iter().find(is_a_real_gain)?.plies;
    let second = search(Some(best.moves[0]))?.score;
    let is_alone = second.raw() <= LEVEL && standing(best.score) - standing(second) >= LEAST_GAP;
    is_alone.then(|| best.moves[..plies].to_vec())
}

fn rating_of(game: &Game, answer: Move, seed: Seed) -> u16 {
    let finds_it = |rung: &Rung| {
        let mut player = Opponent::new(*rung, seed, 1, 1);
        player.think(game, SearchLimits::default(), &NEVER_STOPPED).best() == Some(answer)
    };
    let from_the_top = Rung::all().rev().filter(|&rung| rung != Rung::TOP);
    from_the_top.take_while(finds_it).last().unwrap_or(Rung::TOP).rating()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_problem_has_a_legal_line_that_wins_material() {
        assert!(BestMoveProblem::built_in().len() >= 80);
        for problem @ BestMoveProblem { position, line, .. } in BestMoveProblem::built_in() {
            assert_eq!(Game::new(*position).followed_by(line).moves(), *line, "{problem}");
            let tactics = Tactic::all_in(position, line, position.mover());
            assert!(matches!(tactics[0].kind, TacticKind::Wins(..)), "{problem}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_search_finds_the_one_answer_of_every_built_in_problem() {
        let is_unsound = |problem: &&BestMoveProblem| {
            let line = only_winning_line(&Game::new(problem.position), NODES[1]);
            line.map(|line| line[0]) != Some(problem.answer())
        };
        let unsound: Vec<_> = BestMoveProblem::built_in().par_iter().filter(is_unsound).collect();
        assert!(unsound.is_empty(), "{unsound:?}");
    }
}
