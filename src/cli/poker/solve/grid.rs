//! A solved strategy as the 13×13 grid of starting hands.

use anstyle::{Ansi256Color, Style};

use crate::poker::pro::pick;
use crate::poker::solver::{Line, RangeReport, TreeAction, TreeConfig};
use crate::poker::starting_hand::StartingHand;

const CELL: usize = 5;
/// Blue for a fold, green for a check or a call, and from yellow to red for ever larger bets.
const FOLD: u8 = 110;
const CHECK: u8 = 114;
const BETS: [u8; 5] = [222, 215, 209, 203, 168];

/// In colour, each cell is shared among the actions as they are taken. Without, it has the number of
/// the commonest.
pub fn grid(range: &RangeReport, actions: &[TreeAction], in_colour: bool) -> Vec<String> {
    let groups = range.by_starting_hand();
    let cell = |hand: StartingHand| match groups[hand.index()].strategy() {
        None => format!("{:^CELL$}", "."),
        Some(shares) if in_colour => painted(hand, &shares, actions),
        Some(shares) => {
            let commonest = (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
            format!("{:>3}:{}", hand.to_string(), commonest.unwrap_or(0) + 1)
        }
    };
    let row =
        |hands| Iterator::map(hands, cell).collect::<Vec<_>>().join(" ").trim_end().to_owned();
    StartingHand::by_rows().map(row).collect()
}

/// The key to the grid: a line for each action.
pub fn described(
    range: &RangeReport,
    line: &Line,
    tree: &TreeConfig,
    in_colour: bool,
) -> Vec<String> {
    let (state, actions, all) = (&line.state, line.actions(tree), range.all());
    let describe = |(nth, &action): (usize, &TreeAction)| {
        let name = match action {
            TreeAction::RaiseTo(to) if to == tree.all_in(state) => {
                format!("all in for {}", to as f32)
            }
            TreeAction::RaiseTo(to) if state.bet() > 0.0 => format!("raise to {}", to as f32),
            TreeAction::RaiseTo(to) => {
                format!("bet {} ({:.0}% of the pot)", to as f32, 100.0 * to / tree.pot_at(state))
            }
            TreeAction::Call if state.bet() > 0.0 => "call".into(),
            TreeAction::Call => "check".into(),
            TreeAction::Fold => "fold".into(),
        };
        let style = if in_colour { style_of(nth, &actions) } else { Style::new() };
        format!(
            "{style} {} {style:#} {:5.1}%  {name}",
            nth + 1,
            100.0 * all.frequency(nth).unwrap_or(0.0)
        )
    };
    actions.iter().enumerate().map(describe).collect()
}

fn painted(hand: StartingHand, shares: &[f32], actions: &[TreeAction]) -> String {
    let paint = |(column, letter): (usize, char)| {
        let style = style_of(pick(shares, (column as f32 + 0.5) / CELL as f32), actions);
        format!("{style}{letter}{style:#}")
    };
    format!(" {:<4}", hand.to_string()).chars().enumerate().map(paint).collect()
}

fn style_of(nth: usize, actions: &[TreeAction]) -> Style {
    let background = match actions[nth] {
        TreeAction::Fold => FOLD,
        TreeAction::Call => CHECK,
        raise => BETS[(raise.rank_among(actions) * (BETS.len() - 1) as f32) as usize],
    };
    Ansi256Color(16).on(Ansi256Color(background))
}
