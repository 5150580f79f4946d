//! A solved strategy as the 13×13 grid of starting hands.

use anstyle::{Ansi256Color, Style};

use crate::poker::pro::pick;
use crate::poker::solver::{NodeStrategy, TreeAction};
use crate::poker::starting_hand::StartingHand;

const CELL: usize = 5;
/// Green for a check, and from yellow to red for ever larger bets.
const CHECK: u8 = 114;
const BETS: [u8; 5] = [222, 215, 209, 203, 168];

/// In colour, each cell is shared among the moves as they are made. Without, it has the number of
/// the commonest.
pub fn grid(strategy: &NodeStrategy, in_colour: bool) -> Vec<String> {
    let cell = |hand: StartingHand| match strategy.shares_of(hand) {
        None => format!("{:^CELL$}", "."),
        Some(shares) if in_colour => painted(hand, &shares),
        Some(shares) => {
            let commonest = (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
            format!("{:>3}:{}", hand.to_string(), commonest.unwrap_or(0) + 1)
        }
    };
    let row =
        |hands| Iterator::map(hands, cell).collect::<Vec<_>>().join(" ").trim_end().to_owned();
    StartingHand::by_rows().map(row).collect()
}

/// The key to the grid: a line for each move.
pub fn described(strategy: &NodeStrategy, pot: f64, stack: f64, in_colour: bool) -> Vec<String> {
    let line = |(nth, &chosen): (usize, &TreeAction)| {
        let name = match chosen {
            TreeAction::RaiseTo(to) if to == stack => format!("all in for {}", to as f32),
            TreeAction::RaiseTo(to) => {
                format!("bet {} ({:.0}% of the pot)", to as f32, 100.0 * to / pot)
            }
            TreeAction::Call | TreeAction::Fold => "check".into(),
        };
        let style = if in_colour { style_of(nth, strategy.moves.len()) } else { Style::new() };
        format!("{style} {} {style:#} {:5.1}%  {name}", nth + 1, 100.0 * strategy.frequency_of(nth))
    };
    strategy.moves.iter().enumerate().map(line).collect()
}

fn painted(hand: StartingHand, shares: &[f32]) -> String {
    let paint = |(column, letter): (usize, char)| {
        let style = style_of(pick(shares, (column as f32 + 0.5) / CELL as f32), shares.len());
        format!("{style}{letter}{style:#}")
    };
    format!(" {:<4}", hand.to_string()).chars().enumerate().map(paint).collect()
}

fn style_of(nth: usize, moves: usize) -> Style {
    let steps = moves.saturating_sub(2).max(1);
    let shade = |bet: usize| BETS[bet * (BETS.len() - 1) / steps];
    let background = nth.checked_sub(1).map_or(CHECK, shade);
    Ansi256Color(16).on(Ansi256Color(background))
}
