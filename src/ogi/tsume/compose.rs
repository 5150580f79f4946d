//! Makes problems from the mates that arise in quick games, pared down to the pieces that matter.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::{LENGTHS, MateSolver, Puzzle, with_sente_attacking};
use crate::level::Level;
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::learn::random_opening;
use crate::ogi::opponent::Opponent;
use crate::ogi::rules::{PieceKind, Position, PositionSetup, Side};
use crate::ogi::search::SearchLimits;
use crate::random::Seed;

/// A problem with more pieces than this on the board is clutter.
const MOST_PIECES: u32 = 12;
const GAMES_A_BATCH: u64 = 16;

/// What is wanted of a composer.
pub struct ComposeOptions<'a> {
    /// How many of every length.
    pub each: usize,
    pub allows_a_princess: bool,
    /// Problems whose solutions may not come again.
    pub besides: &'a [Puzzle],
}

fn solution_of(puzzle: &Puzzle, solver: &mut MateSolver<'_>) -> String {
    solver.solution(&puzzle.position, puzzle.plies).iter().map(ToString::to_string).collect()
}

/// Sound problems, no two with the same solution.
pub fn compose(commission: &ComposeOptions<'_>, seed: Seed, found_one: impl Fn()) -> Vec<Puzzle> {
    let &ComposeOptions { each, allows_a_princess, besides } = commission;
    let mut by_length = LENGTHS.map(|plies| (plies, Vec::new()));
    let stop = AtomicBool::new(false);
    let mut solver = MateSolver::new(4, &stop);
    let mut solutions: HashSet<_> = besides.iter().map(|it| solution_of(it, &mut solver)).collect();
    for batch in 0.. {
        let wanted: Vec<u8> = by_length
            .iter()
            .filter(|(_, found)| found.len() < each)
            .map(|&(plies, _)| plies)
            .collect();
        if wanted.is_empty() {
            break;
        }
        let seeds: Vec<_> = (0..GAMES_A_BATCH)
            .map(|game| seed.derive("game", batch * GAMES_A_BATCH + game))
            .collect();
        let finds: Vec<_> = seeds
            .into_par_iter()
            .with_max_len(1)
            .filter_map(|seed| from_a_game(seed, &wanted, allows_a_princess))
            .collect();
        for (puzzle, solution) in finds {
            let found = &mut by_length[usize::from(puzzle.plies / 2)].1;
            if found.len() < each && solutions.insert(solution) {
                found.push(puzzle);
                found_one();
            }
        }
    }
    let simplest_first = |(_, mut found): (u8, Vec<Puzzle>)| {
        found.sort_by_key(|puzzle| puzzle.position.occupied().len());
        found
    };
    by_length.into_iter().flat_map(simplest_first).collect()
}

/// The first sound problem of a wanted length in one game, and its solution.
fn from_a_game(seed: Seed, wanted: &[u8], allows_a_princess: bool) -> Option<(Puzzle, String)> {
    let stop = AtomicBool::new(false);
    let mut solver = MateSolver::new(4, &stop);
    let mut player = Opponent::new(Rung::of(Level::Medium), seed, 1, 1);
    let mut game = random_opening(6, &mut seed.stream("opening", 0));
    if !allows_a_princess {
        game = Game::new(without_princesses(game.position())?);
    }
    loop {
        let position = with_every_spare_for_gote(&with_sente_attacking(game.position())?)?;
        if let Some(plies) =
            solver.shortest(&position, *wanted.last()?).filter(|plies| wanted.contains(plies))
            && let Some(puzzle) = pared_down(Puzzle { plies, position }, &mut solver)
        {
            return Some((puzzle, solution_of(&puzzle, &mut solver)));
        }
        game.play(player.think(&game, SearchLimits::default(), &stop).best()?).ok()?;
    }
}

fn without_princesses(position: &Position) -> Option<Position> {
    let mut setup = PositionSetup::of(position);
    position.of_kind(PieceKind::Princess).into_iter().for_each(|at| setup.board[at.index()] = None);
    setup.hands.iter_mut().for_each(|hand| hand[PieceKind::Princess.index()] = 0);
    setup.into_position().ok()
}

/// Princesses are the only pieces that a game may have been played without.
fn with_every_spare_for_gote(position: &Position) -> Option<Position> {
    let mut setup = PositionSetup::of(position);
    let in_play = position.of_kind(PieceKind::Princess).len()
        + position.hand(Side::Sente).count(PieceKind::Princess);
    setup.hands[Side::Gote.index()][PieceKind::Princess.index()] =
        PieceKind::Princess.in_set() - in_play;
    setup.into_position().ok()
}

/// Hands the defender every piece that the mate can do without.
fn pared_down(mut puzzle: Puzzle, solver: &mut MateSolver<'_>) -> Option<Puzzle> {
    let plies = puzzle.plies;
    while let Some(position) =
        one_piece_fewer(&puzzle.position).find(|fewer| solver.shortest(fewer, plies) == Some(plies))
    {
        puzzle.position = position;
    }
    let tidy = puzzle.position.occupied().len() <= MOST_PIECES && !puzzle.position.in_check();
    (tidy && puzzle.is_sound(solver)).then_some(puzzle)
}

fn one_piece_fewer(position: &Position) -> impl Iterator<Item = Position> + use<> {
    let whole = PositionSetup::of(position);
    let mut setups = Vec::new();
    for kind in
        PieceKind::DROPPABLE.into_iter().filter(|&kind| position.hand(Side::Sente).has(kind))
    {
        let mut setup = whole.clone();
        setup.hands[Side::Sente.index()][kind.index()] -= 1;
        setups.push((setup, kind));
    }
    for square in position.occupied() & !position.of_kind(PieceKind::King) {
        let mut setup = whole.clone();
        if let Some(piece) = setup.board[square.index()].take() {
            setups.push((setup, piece.kind.demoted()));
        }
    }
    setups.into_iter().filter_map(|(mut setup, kind)| {
        setup.hands[Side::Gote.index()][kind.index()] += 1;
        setup.into_position().ok()
    })
}
