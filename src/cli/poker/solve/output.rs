//! One decision of a solution, as JSON or as text.

use serde::Serialize;

use super::grid::{described, grid};
use crate::cards::joined;
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{self, Failure, Outcome};
use crate::poker::solver::{HandReport, Line, Solution, SolverSeat};
use crate::store::solves::SolveProgress;

#[derive(Serialize)]
struct Answer {
    ev: [f64; 2],
    exploitability: f64,
    iterations: u32,
    locks: usize,
    to_act: SolverSeat,
    options: Vec<ActionShare>,
    hands: Vec<HandFigures>,
}

#[derive(Serialize)]
struct ActionShare {
    action: String,
    frequency: Option<f64>,
}

#[derive(Serialize)]
struct HandFigures {
    cards: String,
    weight: f32,
    chance: f32,
    equity: Option<f32>,
    ev: Option<f32>,
    frequencies: Vec<f32>,
}

impl HandFigures {
    fn of(hand: &HandReport) -> Self {
        Self {
            cards: joined(&hand.cards, ""),
            weight: hand.weight as f32,
            chance: hand.chance as f32,
            equity: hand.outlook.as_ref().map(|it| it.equity as f32),
            ev: hand.outlook.as_ref().map(|it| it.ev as f32),
            frequencies: hand.frequencies.iter().map(|&share| share as f32).collect(),
        }
    }
}

/// `line` ends at a decision.
pub fn print(
    solution: &Solution,
    progress: SolveProgress,
    line: &Line,
    json: bool,
    launcher: &Launcher,
) -> Outcome {
    let (tree, to_act) = (&solution.config().tree, line.state.to_act);
    let [range] = solution.report(line, [to_act]).map_err(Failure::data)?;
    let (actions, all) = (line.actions(tree), range.all());
    let option =
        |(nth, action)| ActionShare { action: format!("{action}"), frequency: all.frequency(nth) };
    let answer = Answer {
        ev: progress.values,
        exploitability: 100.0 * progress.exploitability,
        iterations: progress.iterations,
        locks: solution.config().locks.len(),
        to_act,
        options: actions.iter().enumerate().map(option).collect(),
        hands: range.hands.iter().filter(|hand| hand.weight > 0.0).map(HandFigures::of).collect(),
    };
    tool::print(json, &answer, || {
        let in_colour = launcher.context().display.color;
        let mut lines = Vec::new();
        if !line.steps().is_empty() {
            lines.push(format!("The {} player acts after {line}.", ["first", "second"][to_act]));
        }
        lines.extend(grid(&range, &actions, in_colour));
        lines.push(String::new());
        if !in_colour {
            lines.push("Each hand has the number of its commonest action:".into());
        }
        lines.extend(described(&range, line, tree, in_colour));
        let [first, second] = answer.ev;
        lines.push(format!(
            "The first player ends with {first:.2}, and the second with {second:.2}."
        ));
        lines.push(format!(
            "Exploitability is {:.3}% of the pot, after {} iterations.",
            answer.exploitability, answer.iterations
        ));
        if answer.locks > 0 {
            lines.push(format!(
                "It is solved around locks, so it is no equilibrium. Locked nodes: {}.",
                answer.locks
            ));
        }
        lines
    })
}
