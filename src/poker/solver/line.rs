//! The way to a node: actions and cards, written as `cc,cbr 50,cc,Qc`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::betting::{BettingState, Stage, TreeAction, TreeConfig, street_of};
use super::sizes::BetSize;
use crate::cards::Card;
use crate::input::{fold, quoted};

/// A bet may be written this far from its size, so that 16.67 finds a third of 50.
const TOLERANCE: f64 = 0.005;
/// It may also be half a chip out, as rounding leaves it, if that is less than this share of it.
const WHOLE_CHIP_TOLERANCE: f64 = 0.05;
const BET_WORDS: [&str; 7] = ["cbr", "bet", "raise", "b", "r", "ベット", "レイズ"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineStep {
    Action(TreeAction),
    Card(Card),
}

impl fmt::Display for LineStep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Action(action) => action.fmt(out),
            Self::Card(card) => card.fmt(out),
        }
    }
}

/// Each has the step as it was written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    #[error("{0} is neither a card nor an action such as f, cc or cbr 50")]
    Unreadable(String),
    #[error("{step} cannot be played there; the actions are {}", listed(offered))]
    NotOffered { step: String, offered: Vec<TreeAction> },
    #[error("a card must be dealt before {0}")]
    CardIsDue(String),
    #[error("{0} is on the board already")]
    OnTheBoard(Card),
    #[error("the hand is over before {0}")]
    HandIsOver(String),
}

fn listed(actions: &[TreeAction]) -> String {
    actions.iter().map(TreeAction::to_string).collect::<Vec<_>>().join(", ")
}

/// A line that can be played in some tree, and where it leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    steps: Vec<LineStep>,
    pub board: Vec<Card>,
    pub state: BettingState,
}

impl Line {
    /// `board` has three to five cards.
    pub fn empty(board: &[Card]) -> Self {
        let state = BettingState::at_start(street_of(board.len()));
        Self { steps: Vec::new(), board: board.to_vec(), state }
    }

    pub fn of(steps: &[LineStep], board: &[Card], tree: &TreeConfig) -> Result<Self, LineError> {
        steps.iter().try_fold(Self::empty(board), |line, &step| line.then(step, tree))
    }

    pub fn steps(&self) -> &[LineStep] {
        &self.steps
    }

    /// The cards that were there before its first step.
    pub fn first_board(&self) -> &[Card] {
        let dealt = self.steps.iter().filter(|step| matches!(step, LineStep::Card(_))).count();
        &self.board[..self.board.len() - dealt]
    }

    /// Without its last step.
    pub fn shortened(&self, tree: &TreeConfig) -> Option<Self> {
        Self::of(self.steps.split_last()?.1, self.first_board(), tree).ok()
    }

    /// Those of the decision at which it ends. There are none if it ends elsewhere.
    pub fn actions(&self, tree: &TreeConfig) -> Vec<TreeAction> {
        if tree.stage(&self.state) == Stage::Decision {
            tree.actions_at(&self.state)
        } else {
            Vec::new()
        }
    }

    pub fn then(&self, step: LineStep, tree: &TreeConfig) -> Result<Self, LineError> {
        let (mut line, written) = (self.clone(), || quoted(&step.to_string()));
        match (tree.stage(&self.state), step) {
            (Stage::Ending, _) => return Err(LineError::HandIsOver(written())),
            (Stage::Deal, LineStep::Action(_)) => return Err(LineError::CardIsDue(written())),
            (Stage::Deal, LineStep::Card(card)) if self.board.contains(&card) => {
                return Err(LineError::OnTheBoard(card));
            }
            (Stage::Deal, LineStep::Card(card)) => {
                line.steps.push(step);
                line.board.push(card);
                line.state = self.state.next_street();
            }
            (Stage::Decision, _) => {
                let offered = tree.actions_at(&self.state);
                let action = meant(step, &offered)
                    .ok_or_else(|| LineError::NotOffered { step: written(), offered })?;
                line.steps.push(LineStep::Action(action));
                line.state = tree.after(self.state, action);
            }
        }
        Ok(line)
    }

    /// Goes on by the steps in `text`, which has commas or spaces between them.
    pub fn then_written(&self, text: &str, tree: &TreeConfig) -> Result<Self, LineError> {
        let text = fold(text).replace("raise to", "raise").replace("all in", "allin");
        // PioSOLVER names a node from the start, and counts a bet with all that went in before it.
        let (start, text, is_pios) = match text.strip_prefix("r:0") {
            Some(rest) => (Self::empty(self.first_board()), rest, true),
            None => (self.clone(), text.as_str(), false),
        };
        let mut words = text.split([',', '、', ':', ' ']).filter(|word| !word.is_empty());
        let mut line = start;
        while let Some(word) = words.next() {
            let amount = BET_WORDS.contains(&word).then(|| words.next()).flatten();
            let word = amount.map_or(word.to_owned(), |amount| format!("{word} {amount}"));
            let step = match read_step(&word, &line.state, tree) {
                Some(LineStep::Action(TreeAction::RaiseTo(to))) if is_pios => {
                    LineStep::Action(TreeAction::RaiseTo(to - line.state.staked))
                }
                step => step.ok_or_else(|| LineError::Unreadable(quoted(&word)))?,
            };
            line = line.then(step, tree)?;
        }
        Ok(line)
    }
}

fn meant(step: LineStep, offered: &[TreeAction]) -> Option<TreeAction> {
    let LineStep::Action(TreeAction::RaiseTo(written)) = step else {
        return offered.iter().copied().find(|&action| step == LineStep::Action(action));
    };
    let sizes = offered
        .iter()
        .filter_map(|&it| if let TreeAction::RaiseTo(to) = it { Some(to) } else { None });
    let gap = |to: f64| (written - to).abs() / to;
    let is_near = |&to: &f64| {
        gap(to) <= TOLERANCE || ((to - written).abs() <= 0.5 && gap(to) < WHOLE_CHIP_TOLERANCE)
    };
    sizes
        .filter(is_near)
        .min_by(|&one, &other| gap(one).total_cmp(&gap(other)))
        .map(TreeAction::RaiseTo)
}

fn read_step(word: &str, state: &BettingState, tree: &TreeConfig) -> Option<LineStep> {
    let action = match word {
        "f" | "fold" | "フォールド" => TreeAction::Fold,
        "cc" | "c" | "x" | "call" | "check" | "コール" | "チェック" => TreeAction::Call,
        "allin" | "all-in" | "オールイン" => TreeAction::RaiseTo(tree.all_in(state)),
        _ if let Ok(card) = word.parse() => return Some(LineStep::Card(card)),
        _ => {
            let amount = BET_WORDS.into_iter().find_map(|verb| word.strip_prefix(verb))?.trim();
            TreeAction::RaiseTo(match amount.strip_suffix('%') {
                Some(percent) => {
                    tree.amount_of(BetSize::Pot(percent.parse::<f64>().ok()? / 100.0), state)
                }
                None => amount.parse().ok()?,
            })
        }
    };
    Some(LineStep::Action(action))
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.steps.iter().map(LineStep::to_string).collect::<Vec<_>>().join(","))
    }
}
