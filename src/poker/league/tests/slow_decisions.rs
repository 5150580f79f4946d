//! A Pro's long decisions, made by the runner and elsewhere.

use super::*;
use crate::poker::betting::Action;
use crate::poker::league::slow_decision::SlowDecision;
use crate::poker::npc::Npc;
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;

fn master_league(seating: Seating, humans: usize) -> LeagueRunner {
    let mut runner = LeagueRunner::new(
        setup(seating, humans, 30, Level::Master, LeagueLength::Hands(10)),
        Seed(1),
    );
    runner.npcs.iter_mut().flatten().for_each(|npc| *npc = Npc::Pro(Pro::default()));
    runner
}

/// Calls everything down, and returns the steps. `think` may do what the runner has handed out.
fn call_down(runner: &mut LeagueRunner, mut think: impl FnMut(&mut LeagueRunner)) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        think(runner);
        match runner.next(ClockMode::Stepped, 0, |_| 0) {
            NextStep::Over => return steps,
            NextStep::Wait { .. } => drop(act(runner, ANN, Intent::Call, ClockMode::Stepped, 0)),
            NextStep::Step(at, step) => {
                runner.apply(at, &step).unwrap();
                steps.push(step);
            }
        }
    }
}

#[test]
fn a_league_is_the_same_wherever_its_pros_think() {
    let mut thoughts = 0;
    let elsewhere = call_down(&mut master_league(Seating::Together, 1), |runner| {
        for deliberation in runner.hand_out() {
            thoughts += 1;
            runner.take_back(deliberation.id, deliberation.decide());
        }
    });
    assert!(thoughts > 0);
    assert!(elsewhere == call_down(&mut master_league(Seating::Together, 1), |_| ()));
}

#[test]
fn while_a_pro_thinks_only_its_own_table_waits() {
    let mut runner = master_league(Seating::Free, 2);
    let mut unanswered = Vec::new();
    for _ in 0..2_000 {
        if unanswered.is_empty() {
            unanswered = runner.hand_out();
        }
        match runner.next(ClockMode::Running, 0, |_| 0) {
            NextStep::Step(at, step) => drop(runner.apply(at, &step).unwrap()),
            _ => match [ANN, BEN].into_iter().find(|&player| runner.is_asked(player)) {
                Some(player) => drop(act(&mut runner, player, Intent::Call, ClockMode::Running, 0)),
                None => break,
            },
        }
    }
    let waiting: Vec<_> = runner.league.watched().collect();
    assert!(waiting.len() == 1 && runner.is_deliberating_at(waiting[0]));
    assert!(hands_of(&runner).contains(&10) && !runner.league.is_over());
}

/// The first decision that is handed out after Ann has been first in with `intent`.
fn decision_after_opening(intent: Intent) -> (LeagueRunner, SlowDecision) {
    let mut runner = master_league(Seating::Together, 1);
    loop {
        if let NextStep::Step(at, step) = runner.next(ClockMode::Stepped, 0, |_| 0) {
            runner.apply(at, &step).unwrap();
            continue;
        }
        let table = runner.table_of(ANN).expect("she is first in within ten hands");
        let is_first_in = table.hand.log.iter().all(|played| played.action == Action::Fold)
            && table.hand.to_act() != Some(Seat::SB);
        act(
            &mut runner,
            ANN,
            if is_first_in { intent } else { Intent::Fold },
            ClockMode::Stepped,
            0,
        );
        if is_first_in {
            let decision = runner.hand_out().pop().unwrap();
            return (runner, decision);
        }
    }
}

#[test]
fn on_a_busy_machine_only_the_answer_to_an_odd_size_waits_for_its_solve() {
    let [usual, odd] = [250, 700].map(|to| decision_after_opening(Intent::RaiseTo(to)).1);
    assert_eq!([0, 10, 100].map(|backlog| usual.may_wait_behind(backlog)), [true, false, false]);
    assert_eq!([0, 10, 100].map(|backlog| odd.may_wait_behind(backlog)), [true, true, false]);
}

#[test]
fn a_decision_is_awaited_until_it_is_back() {
    let (mut runner, decision) = decision_after_opening(Intent::RaiseTo(250));
    let id = decision.id;
    assert!(runner.awaits(id));
    runner.take_back(id, decision.decide_by_the_blueprint());
    assert!(!runner.awaits(id));
}
