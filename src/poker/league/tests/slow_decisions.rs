//! A Pro's long decisions, made on the floor and away from it.

use super::*;
use crate::poker::npc::Npc;
use crate::poker::pro::Pro;

fn master_league(seating: Seating, humans: usize) -> LeagueRunner {
    let mut floor = LeagueRunner::new(
        setup(seating, humans, 30, Level::Master, LeagueLength::Hands(10)),
        Seed(1),
    );
    floor.npcs.iter_mut().flatten().for_each(|npc| *npc = Npc::Pro(Pro::hasty()));
    floor
}

/// Calls everything down, and returns the steps. `think` may do what the floor has handed out.
fn call_down(floor: &mut LeagueRunner, mut think: impl FnMut(&mut LeagueRunner)) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        think(floor);
        match floor.next(ClockMode::Stepped, 0, |_| 0) {
            NextStep::Over => return steps,
            NextStep::Wait { .. } => drop(act(floor, ANN, Intent::Call, ClockMode::Stepped, 0)),
            NextStep::Step(at, step) => {
                floor.apply(at, &step).unwrap();
                steps.push(step);
            }
        }
    }
}

#[test]
fn a_league_is_the_same_wherever_its_pros_think() {
    let mut thoughts = 0;
    let elsewhere = call_down(&mut master_league(Seating::Together, 1), |floor| {
        for deliberation in floor.hand_out() {
            thoughts += 1;
            floor.take_back(deliberation.id, deliberation.decide());
        }
    });
    assert!(thoughts > 0);
    assert!(elsewhere == call_down(&mut master_league(Seating::Together, 1), |_| ()));
}

#[test]
fn while_a_pro_thinks_only_its_own_table_waits() {
    let mut floor = master_league(Seating::Free, 2);
    let mut unanswered = Vec::new();
    for _ in 0..2_000 {
        if unanswered.is_empty() {
            unanswered = floor.hand_out();
        }
        match floor.next(ClockMode::Running, 0, |_| 0) {
            NextStep::Step(at, step) => drop(floor.apply(at, &step).unwrap()),
            _ => match [ANN, BEN].into_iter().find(|&player| floor.is_asked(player)) {
                Some(player) => drop(act(&mut floor, player, Intent::Call, ClockMode::Running, 0)),
                None => break,
            },
        }
    }
    let waiting: Vec<_> = floor.league.watched().collect();
    assert!(waiting.len() == 1 && floor.is_deliberating_at(waiting[0]));
    assert!(hands_of(&floor).contains(&10) && !floor.league.is_over());
}
