//! Commands as people type them: in either language, any letter case, and full-width.

pub use super::amount::Misread;
use super::amount::read_amount;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OgiCommand {
    Undo,
    Redo,
    Hint,
    Resign,
    Draw,
    Flip,
    Feen,
    Moves,
    Board,
    /// The moves played so far.
    List,
    /// The board after so many of them.
    Look(usize),
    /// On to the next mate problem or lesson.
    Skip,
    /// On to a mate that the player missed in a game.
    OwnMate,
}

impl OgiCommand {
    pub fn read(typed: &str) -> Option<Self> {
        if let ("look" | "見返す", Some(plies)) = word_and_number(&fold(typed))? {
            return Some(Self::Look(plies));
        }
        Some(match fold(typed).as_str() {
            "list" | "棋譜" => Self::List,
            "mine" | "自分" => Self::OwnMate,
            "undo" | "待った" => Self::Undo,
            "redo" | "一手進む" | "指し直し" => Self::Redo,
            "hint" | "ヒント" => Self::Hint,
            "resign" | "投了" => Self::Resign,
            "draw" | "引き分け" => Self::Draw,
            "flip" | "反転" => Self::Flip,
            "feen" | "局面" => Self::Feen,
            "moves" | "合法手" => Self::Moves,
            "board" | "盤面" => Self::Board,
            "skip" | "next" | "次" => Self::Skip,
            _ => return None,
        })
    }
}

/// None if what follows the word's first digit is no number.
pub fn word_and_number(text: &str) -> Option<(&str, Option<usize>)> {
    match text.find(|c: char| c.is_ascii_digit()) {
        Some(digit) => Some((text[..digit].trim_end(), Some(text[digit..].parse().ok()?))),
        None => Some((text, None)),
    }
}

/// A game is named by its place in the list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryCommand {
    Open(usize),
    Review(usize),
    Export(usize),
    Delete(usize),
    More,
    Back,
}

impl LibraryCommand {
    /// People number the `count` games from 1.
    pub fn read(typed: &str, count: usize) -> Option<Self> {
        let text = fold(typed);
        let (word, number) = word_and_number(&text)?;
        let game = || number?.checked_sub(1).filter(|&index| index < count);
        match (word, number) {
            ("" | "back" | "戻る", None) => Some(Self::Back),
            ("more" | "次", None) => Some(Self::More),
            ("" | "open" | "show" | "開く", _) => game().map(Self::Open),
            ("r" | "review" | "レビュー", _) => game().map(Self::Review),
            ("e" | "export" | "書き出し", _) => game().map(Self::Export),
            ("d" | "delete" | "削除", _) => game().map(Self::Delete),
            _ => None,
        }
    }
}

/// What may be typed while a game has yet to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitCommand {
    Start,
    Back,
}

impl WaitCommand {
    pub fn read(typed: &str) -> Option<Self> {
        match fold(typed).as_str() {
            "start" | "開始" => Some(Self::Start),
            "back" | "戻る" => Some(Self::Back),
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
    Leaders,
    LastHand,
    Habits,
}

impl PokerCommand {
    pub fn read(typed: &str) -> Result<Self, Misread> {
        let begins_an_amount = |c: char| c.is_numeric() || ".．。｡".contains(c);
        let (word, amount) = typed.split_at(typed.find(begins_an_amount).unwrap_or(typed.len()));
        let word: String = fold(word).split_whitespace().collect();
        let intent = match (word.strip_suffix("to").unwrap_or(&word), amount) {
            ("hint" | "ヒント", "") => return Ok(Self::Hint),
            ("leaders" | "rank" | "順位", "") => return Ok(Self::Leaders),
            ("last" | "lasthand" | "前のハンド", "") => return Ok(Self::LastHand),
            ("stats" | "統計", "") => return Ok(Self::Habits),
            ("f" | "fold" | "フォールド", "") => Intent::Fold,
            ("x" | "k" | "check" | "チェック", "") => Intent::Check,
            ("c" | "call" | "コール", "") => Intent::Call,
            ("pot" | "betpot" | "raisepot" | "ポット", "") => Intent::Pot,
            ("a" | "allin" | "all-in" | "オールイン", "") => Intent::AllIn,
            ("b" | "bet" | "r" | "raise" | "ベット" | "レイズ", _) => read_amount(amount)?,
            ("bet-" | "raise-", _) => return Err(Misread::BadAmount),
            _ => return Err(Misread::Unknown),
        };
        Ok(Self::Act(intent))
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
