//! The size of a bet, as people type it in either front end.

use crate::input::fold;
use crate::poker::league::Intent;
use crate::poker::{BIG_BLIND, Chips};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    Unknown,
    NoAmount,
    BadAmount,
    /// Finer than one chip.
    Fraction,
}

/// Reads big blinds (`2.5`, `2。5`, `8bb`), a share of the pot (`50%`, `1/2 pot`, `½`), `pot` or `allin`.
pub fn read_amount(typed: &str) -> Result<Intent, Misread> {
    if has_digits_that_would_run_together(typed) {
        return Err(Misread::BadAmount);
    }
    let text = fold(typed).replace('。', ".").replace('⁄', "/");
    let share = text.strip_suffix("pot").or(text.strip_suffix("ポット")).unwrap_or(&text).trim();
    if let Some(percent) = share.strip_suffix('%') {
        return Ok(Intent::RaiseShare(hundredths(percent)?, 100 * 100));
    }
    if let Some((numerator, denominator)) = share.split_once('/') {
        return match (hundredths(numerator)?, hundredths(denominator)?) {
            (_, 0) => Err(Misread::BadAmount),
            (numerator, denominator) => Ok(Intent::RaiseShare(numerator, denominator)),
        };
    }
    match text.strip_suffix("bb").unwrap_or(&text) {
        "" => Err(Misread::NoAmount),
        "pot" | "ポット" => Ok(Intent::Pot),
        "allin" | "all-in" | "all in" | "オールイン" => Ok(Intent::AllIn),
        number => Ok(Intent::RaiseTo(hundredths(number)? * BIG_BLIND / 100)),
    }
}

/// Folding would make 11/2 of `1½`, and 22 of `2²`.
fn has_digits_that_would_run_together(typed: &str) -> bool {
    let is_plain = |digit: char| digit.is_ascii_digit() || ('０'..='９').contains(&digit);
    let numerals: Vec<_> = typed.chars().filter(|c| c.is_numeric()).collect();
    numerals.len() > 1 && !numerals.into_iter().all(is_plain)
}

fn hundredths(number: &str) -> Result<Chips, Misread> {
    /// Beyond every stack, and far from overflow.
    const LARGEST: f64 = 1e7;
    let number = number.trim();
    let is_plain = number.chars().all(|c| c.is_ascii_digit() || c == '.');
    let value = number.parse::<f64>().ok().filter(|_| is_plain).ok_or(Misread::BadAmount)?;
    let hundredths = value.min(LARGEST) * 100.0;
    if (hundredths - hundredths.round()).abs() < 1e-4 {
        Ok(hundredths.round() as Chips)
    } else {
        Err(Misread::Fraction)
    }
}

/// `fold`, `call`, `raise to 8` and the like.
pub fn read_action(typed: &str) -> Result<Intent, Misread> {
    let begins_an_amount = |c: char| c.is_numeric() || ".．。｡".contains(c);
    let (word, amount) = typed.split_at(typed.find(begins_an_amount).unwrap_or(typed.len()));
    let word: String = fold(word).split_whitespace().collect();
    match (word.strip_suffix("to").unwrap_or(&word), amount) {
        ("f" | "fold" | "フォールド", "") => Ok(Intent::Fold),
        ("x" | "k" | "check" | "チェック", "") => Ok(Intent::Check),
        ("c" | "call" | "コール", "") => Ok(Intent::Call),
        ("pot" | "betpot" | "raisepot" | "ポット", "") => Ok(Intent::Pot),
        ("a" | "allin" | "all-in" | "オールイン", "") => Ok(Intent::AllIn),
        ("b" | "bet" | "r" | "raise" | "ベット" | "レイズ", _) => read_amount(amount),
        ("bet-" | "raise-", _) => Err(Misread::BadAmount),
        _ => Err(Misread::Unknown),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::poker::in_bb;

    #[test]
    fn shares_of_the_pot_and_japanese_points_are_read() {
        for (typed, intent) in [
            ("2。5", Intent::RaiseTo(250)),
            ("２｡５ BB", Intent::RaiseTo(250)),
            ("50%", Intent::RaiseShare(5_000, 10_000)),
            ("３３．３％ pot", Intent::RaiseShare(3_330, 10_000)),
            ("1/2", Intent::RaiseShare(100, 200)),
            ("¾ポット", Intent::RaiseShare(300, 400)),
        ] {
            assert_eq!(read_amount(typed), Ok(intent), "{typed}");
        }
    }

    #[test]
    fn nothing_is_dropped_to_make_a_number() {
        for typed in [
            "2,5", "2、5", "2 5", "1½", "2²", "1 1/2", "1/0", "3x", "2pot", "5%bb", "1e3", "-3",
            "2.5.1",
        ] {
            assert_eq!(read_amount(typed), Err(Misread::BadAmount), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn an_amount_that_is_shown_reads_back(chips in 0..100_000_000 as Chips) {
            prop_assert_eq!(read_amount(&in_bb(chips)), Ok(Intent::RaiseTo(chips)));
        }
    }
}
