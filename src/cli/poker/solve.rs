//! `poker solve`.

use std::hint::black_box;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::grid::{described, grid};
use super::ranges::read_board;
use crate::cli::tool::{Failure, Outcome, ToolFlags, free_memory, interruption, print, progress};
use crate::cli::values::number;
use crate::input::{fold, quoted};
use crate::poker::range::Range;
use crate::poker::solver::{
    BetSize, BetSizes, Solver, SolverInput, Threads, TreeAction, TreeConfig,
};
use crate::ui::DisplayOptions;

const CHIPS: std::ops::RangeInclusive<f64> = 0.01..=1e12;
/// Beyond this, rounding in the largest pots would swamp the first.
const MOST_POTS_BEHIND: f64 = 1000.0;
const MOST_ITERATIONS: u32 = 200_000;
const BAR_STEPS: f64 = 1000.0;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The flop, turn or river, such as Td9d6h
    #[arg(long, value_name = "CARDS")]
    board: String,
    /// The range that acts first, such as 66+,AJs+,KQs:0.5
    #[arg(long, value_name = "RANGE")]
    oop: String,
    /// The range that acts last
    #[arg(long, value_name = "RANGE")]
    ip: String,
    /// The chips in the pot
    #[arg(long, value_name = "CHIPS", value_parser = number(CHIPS))]
    pot: f64,
    /// The chips that each player has behind
    #[arg(long, value_name = "CHIPS", value_parser = number(CHIPS))]
    stack: f64,
    /// The bets on each street: percentages of the pot, or allin
    #[arg(long, value_name = "SIZES", default_value = "50,100", value_delimiter = ',', value_parser = size)]
    bets: Vec<BetSize>,
    /// The raises: percentages of the pot after calling, or allin
    #[arg(long, value_name = "SIZES", default_value = "allin", value_delimiter = ',', value_parser = size)]
    raises: Vec<BetSize>,
    /// Stop at this exploitability, as a percentage of the pot
    #[arg(long, value_name = "PERCENT", default_value = "0.3", value_parser = number(0.001..=100.0))]
    accuracy: f64,
    #[command(flatten)]
    work: ToolFlags,
}

fn size(text: &str) -> Result<BetSize, String> {
    let word = fold(text);
    if ["allin", "all-in", "all in"].contains(&word.as_str()) {
        return Ok(BetSize::AllIn);
    }
    match word.strip_suffix('%').unwrap_or(&word).trim_end().parse::<f64>() {
        Ok(percent) if (1.0..=1e5).contains(&percent) => Ok(BetSize::Pot(percent / 100.0)),
        _ => Err(format!("{} is neither allin nor a percentage from 1 to 100000", quoted(text))),
    }
}

impl SolveArgs {
    /// After Ctrl-C it shows how far it got.
    pub fn run(self, display: &DisplayOptions) -> Outcome {
        let problem = self.problem()?;
        self.work.start_threads()?;
        // The allocator sets room aside for each thread when it first asks, which must come first.
        rayon::broadcast(|_| drop(black_box(Box::new(0u8))));
        problem.check_memory(self.work.threads(), free_memory()).map_err(Failure::data)?;
        let interrupted = interruption()?;
        let accuracy = self.accuracy / 100.0;
        let bar = progress(BAR_STEPS as u64);
        let mut solver = Solver::new(problem, Threads::All);
        let exploitability = solver.solve_to(accuracy, |iterations, exploitability| {
            // It falls about as the square of the iterations.
            bar.set_position((BAR_STEPS * (accuracy / exploitability).sqrt()) as u64);
            iterations < MOST_ITERATIONS && !interrupted.load(Relaxed)
        });
        drop(bar);
        self.report(&mut solver, exploitability, display)?;
        if interrupted.load(Relaxed) {
            Err(Failure::Interrupted)
        } else if exploitability > accuracy {
            Err(Failure::Data(format!("{MOST_ITERATIONS} iterations did not reach that accuracy")))
        } else {
            Ok(())
        }
    }

    fn problem(&self) -> Outcome<SolverInput> {
        let board = read_board(&self.board)?;
        let range = |flag: &str, text: &str| {
            text.parse::<Range>().map_err(|error| Failure::Data(format!("{flag}: {error}")))
        };
        let ranges = [range("--oop", &self.oop)?, range("--ip", &self.ip)?];
        if self.stack > MOST_POTS_BEHIND * self.pot {
            return Err(Failure::Usage(format!("--stack is at most {MOST_POTS_BEHIND} pots")));
        }
        let sizes = BetSizes {
            bets: self.bets.clone(),
            raises: self.raises.clone(),
            most_sized: usize::MAX,
        };
        let sizes = vec![sizes; 6usize.saturating_sub(board.len())];
        let wagers = TreeConfig { pot: self.pot, stack: self.stack, sizes, line: Vec::new() };
        SolverInput::new(&board, &ranges, &wagers).map_err(Failure::data)
    }

    fn report(
        &self,
        solver: &mut Solver,
        exploitability: f64,
        display: &DisplayOptions,
    ) -> Outcome {
        let first = self.pot * solver.value();
        let second = self.pot - first;
        let strategy = solver.strategy(0);
        let option = |(nth, &chosen)| json!({"action": as_in_phh(chosen), "frequency": strategy.frequency_of(nth)});
        let answer = json!({
            "ev": [first, second],
            "exploitability": 100.0 * exploitability,
            "iterations": solver.iterations,
            "options": strategy.moves.iter().enumerate().map(option).collect::<Vec<_>>(),
        });
        print(self.work.json, &answer, || {
            let mut lines = grid(&strategy, display.color);
            lines.push(String::new());
            lines.extend(described(&strategy, self.pot, self.stack, display.color));
            lines.push(format!(
                "The first player ends with {first:.2}, and the second with {second:.2}."
            ));
            lines.push(format!(
                "Exploitability is {:.3}% of the pot, after {} iterations.",
                100.0 * exploitability,
                solver.iterations
            ));
            lines
        })
    }
}

fn as_in_phh(chosen: TreeAction) -> String {
    match chosen {
        TreeAction::Fold => "f".into(),
        TreeAction::Call => "cc".into(),
        TreeAction::RaiseTo(to) => format!("cbr {}", to as f32),
    }
}
