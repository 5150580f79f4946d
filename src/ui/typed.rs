//! Commands as people type them: in either language, any letter case, and full-width.

pub use super::amount::Misread;
use super::amount::read_action;
use crate::input::fold;
use crate::poker::league::Intent;

/// What works at every prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Universal {
    Help,
    Pause,
    Quit,
}

impl Universal {
    pub fn read(typed: &str) -> Option<Self> {
        match fold(typed).as_str() {
            "help" | "?" | "ヘルプ" => Some(Self::Help),
            "pause" | "一時停止" => Some(Self::Pause),
            "quit" | "q" | "exit" | "終了" => Some(Self::Quit),
            _ => None,
        }
    }
}

pub fn is_yes(typed: &str) -> bool {
    ["y", "yes", "はい"].contains(&fold(typed).as_str())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PokerCommand {
    Act(Intent),
    Hint,
    /// The decision at hand, in the charts or the solver.
    Study,
    Leaders,
    LastHand,
    Habits,
}

impl PokerCommand {
    pub fn read(typed: &str) -> Result<Self, Misread> {
        match fold(typed).split_whitespace().collect::<String>().as_str() {
            "hint" | "ヒント" => Ok(Self::Hint),
            "look" | "見る" => Ok(Self::Act(Intent::Look)),
            "study" | "研究" => Ok(Self::Study),
            "leaders" | "rank" | "順位" => Ok(Self::Leaders),
            "last" | "lasthand" | "前のハンド" => Ok(Self::LastHand),
            "stats" | "統計" => Ok(Self::Habits),
            _ => read_action(typed).map(Self::Act),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bets_are_read_in_big_blinds_however_they_are_typed() {
        for typed in
            ["bet 2.5", "  ＲＡＩＳＥ　２．５ \r", "raise to 2.50bb", "r2.5", "r2。5", "レイズ 2.5"]
        {
            assert_eq!(
                PokerCommand::read(typed),
                Ok(PokerCommand::Act(Intent::RaiseTo(250))),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_doubtful_bet_is_refused_with_its_cause() {
        for (typed, cause) in [
            ("bet", Misread::NoAmount),
            ("bet 2,5", Misread::BadAmount),
            ("bet 2 5", Misread::BadAmount),
            ("bet 1e3", Misread::BadAmount),
            ("bet -3", Misread::BadAmount),
            ("bet 2.505", Misread::Fraction),
            ("call 3", Misread::Unknown),
        ] {
            assert_eq!(PokerCommand::read(typed), Err(cause), "{typed}");
        }
    }
}
