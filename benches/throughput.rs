//! Speed on one thread, each figure beside its peer in the same run: `cargo bench --bench throughput`.

use std::hint::black_box;
use std::time::Instant;

use parlor::old_maid::Persona;
use parlor::poker::{Kind, SevenCards};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rs_poker::arena::agent::{CallingAgent, FoldingAgent, RandomAgent};
use rs_poker::arena::{Agent, GameStateBuilder, HoldemSimulationBuilder};
use sashite_sanki_engine::prelude::{Position, engine};

const WITH_DROPS: &str = "+r3k^2+r/+f+f4+f+f/8/8/8/8/+F+F4+F+F/+R3K^2+R 2FN/2fn J/j";

/// Things done a second.
fn rate(work: &impl Fn() -> u64) -> f64 {
    let started = Instant::now();
    work() as f64 / started.elapsed().as_secs_f64()
}

/// The two take turns, so that a busy spell on the machine slows both, and each keeps its best try.
fn compare(what: &str, ours: impl Fn() -> u64, peer: &str, theirs: impl Fn() -> u64) {
    let try_both = |(own, other): (f64, f64), _| (own.max(rate(&ours)), other.max(rate(&theirs)));
    let (ours, theirs) = (0..9).fold((0.0, 0.0), try_both);
    println!(
        "{what}: {:.2} M/s; {peer}: {:.3} M/s; ratio {:.2}",
        ours / 1e6,
        theirs / 1e6,
        ours / theirs
    );
}

fn reference_perft(position: &Position, depth: u8) -> u64 {
    let moves = engine::legal_moves(position);
    match depth {
        1 => moves.len() as u64,
        _ => moves
            .iter()
            .map(|mv| reference_perft(&engine::apply(position, mv).unwrap(), depth - 1))
            .sum(),
    }
}

fn perft() {
    for (name, feen, depth) in
        [("the start", parlor::ogi::START, 6), ("a position with drops", WITH_DROPS, 4)]
    {
        let theirs = || reference_perft(&Position::parse(feen).unwrap(), depth / 2 + 1);
        compare(
            &format!("perft leaves from {name}"),
            || parlor::ogi::perft(feen, depth).unwrap(),
            "sashite-sanki-engine",
            theirs,
        );
    }
}

fn poker_hands() {
    const HANDS: u64 = 30_000;
    let ours = || {
        black_box(parlor::poker::simulate([Kind::Regular; 6], 8 * HANDS, 1));
        8 * HANDS
    };
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let arena = |agent: fn(usize) -> Box<dyn Agent>| {
        runtime.block_on(async {
            for _ in 0..HANDS {
                let state = GameStateBuilder::new()
                    .num_players_with_stack(6, 10_000.0)
                    .blinds(100.0, 50.0)
                    .build()
                    .unwrap();
                let agents = (0..6).map(agent).collect();
                HoldemSimulationBuilder::default()
                    .game_state(state)
                    .agents(agents)
                    .build()
                    .unwrap()
                    .run()
                    .await;
            }
        });
        HANDS
    };
    let what = "hands of six Regulars";
    compare(what, ours, "rs_poker's calling agents", || arena(|_| Box::<CallingAgent>::default()));
    compare(what, ours, "rs_poker's random agents", || arena(|_| Box::<RandomAgent>::default()));
    compare(what, ours, "rs_poker's folding agents", || arena(|_| Box::<FoldingAgent>::default()));
}

fn hand_evaluation() {
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut deck = (0..52u8).collect::<Vec<_>>();
    let mut deal = |_| {
        deck.shuffle(&mut rng);
        <[u8; 7]>::try_from(&deck[..7]).unwrap()
    };
    let raw: Vec<_> = (0..1_000_000).map(&mut deal).collect();
    let name = |card: u8| {
        format!(
            "{}{}",
            pokers::RANK_TO_CHAR[usize::from(card / 4)],
            pokers::SUIT_TO_CHAR[usize::from(card % 4)]
        )
    };
    let parsed: Vec<_> =
        raw.iter().map(|cards| SevenCards::parse(&cards.map(name).concat()).unwrap()).collect();
    let alone = |cards: &[u8; 7]| {
        cards
            .iter()
            .fold(pokers::Hand::default(), |hand, &card| hand + pokers::CARDS[usize::from(card)])
            .evaluate()
    };
    compare(
        "seven-card hands evaluated",
        || evaluate_all(&parsed, SevenCards::strength),
        "pokers alone",
        || evaluate_all(&raw, alone),
    );
}

#[inline(never)]
fn evaluate_all<T>(hands: &[T], strength: impl Fn(&T) -> u16) -> u64 {
    black_box(hands.iter().map(|cards| u64::from(strength(cards))).sum::<u64>());
    hands.len() as u64
}

fn old_maid_games() {
    let personas = [Persona::Beginner, Persona::Medium, Persona::Veteran, Persona::Gambler];
    let games = rate(&|| {
        parlor::old_maid::simulate(4, 3, 3000, 1, |seat| personas[seat].strategy()).unwrap().rounds
            / 3
    });
    println!("Old Maid games of three rounds: {games:.0} a second (it has no peer)");
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    perft();
    poker_hands();
    hand_evaluation();
    old_maid_games();
}
