//! What may be typed to the coach.

use crate::input::{fold, normalize};
use crate::name::Name;
use crate::poker::TABLE;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::TABLE_SIZES;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A bare Enter.
    Nothing,
    Back,
    Next,
    More,
    /// Of a list, from 0.
    Number(usize),
    Career,
    Leaks,
    Mistakes,
    Statistics,
    Leagues,
    /// Of the league at this place in the list, from 0.
    Review(usize),
    /// Of every mistake, or of the leak at this place in the list.
    Drill(Option<usize>),
    Preflop(Option<Seat>),
    /// The likely range of a seat, or those of all.
    Range(Option<Seat>),
    Top {
        percent: f64,
        players: usize,
    },
    Player(Name),
}

impl Command {
    pub fn read(typed: &str) -> Option<Self> {
        let text = fold(typed);
        let words: Vec<_> = text.split_whitespace().collect();
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let seat = |name: &str| Seat::ALL.into_iter().find(|seat| fold(seat.name()) == name);
        Some(match words[..] {
            [] => Self::Nothing,
            ["back" | "戻る"] => Self::Back,
            ["next" | "n" | "次"] => Self::Next,
            ["more" | "続き"] => Self::More,
            ["career" | "通算"] => Self::Career,
            ["leaks" | "リーク"] => Self::Leaks,
            ["mistakes" | "ミス"] => Self::Mistakes,
            ["stats" | "統計"] => Self::Statistics,
            ["leagues" | "リーグ"] => Self::Leagues,
            ["review" | "レビュー"] => Self::Review(0),
            ["review" | "レビュー", number] => Self::Review(place(number)?),
            ["drill" | "ドリル"] => Self::Drill(None),
            ["drill" | "ドリル", number] => Self::Drill(Some(place(number)?)),
            ["preflop" | "プリフロップ"] => Self::Preflop(None),
            ["preflop" | "プリフロップ", name] => Self::Preflop(Some(seat(name)?)),
            ["range" | "レンジ"] => Self::Range(None),
            ["range" | "レンジ", name] if seat(name).is_some() => Self::Range(seat(name)),
            ["range" | "レンジ", percent] => top(percent, TABLE)?,
            ["range" | "レンジ", percent, players] => top(percent, players.parse().ok()?)?,
            ["player" | "プレイヤー", _, ..] => {
                Self::Player(normalize(typed).split_once(char::is_whitespace)?.1.parse().ok()?)
            }
            [number] => Self::Number(place(number)?),
            _ => return None,
        })
    }
}

fn top(percent: &str, players: usize) -> Option<Command> {
    let percent = percent.strip_suffix('%').unwrap_or(percent).parse().ok()?;
    let is_valid = (0.0..=100.0).contains(&percent) && TABLE_SIZES.contains(&players);
    is_valid.then_some(Command::Top { percent, players })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_read_in_either_language_and_any_case_or_width() {
        for (typed, expected) in [
            ("ＲＡＮＧＥ　１４％　４", Some(Command::Top { percent: 14.0, players: 4 })),
            ("レンジ btn", Some(Command::Range(Some(Seat::BTN)))),
            ("Review 2", Some(Command::Review(1))),
            ("player Ann Lee", Some(Command::Player("Ann Lee".parse().unwrap()))),
            ("range 101", None),
            ("range nan", None),
            ("range 20 7", None),
            ("review 0", None),
            ("preflop hijack", None),
        ] {
            assert_eq!(Command::read(typed), expected, "{typed}");
        }
    }
}
