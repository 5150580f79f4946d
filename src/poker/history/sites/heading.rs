//! The first line of a hand in PokerStars' layout, and its way of writing money.

use jiff::civil::DateTime;

use crate::input::quoted;
use crate::poker::history::amount::{Amount, CURRENCIES};
use crate::poker::history::hand_error::{HandError, HandErrorKind};

/// What a sign from another code page becomes.
const LOST_SIGN: &str = "\u{fffd}";

pub struct Heading<'a> {
    pub small_blind: Amount,
    pub big_blind: Amount,
    pub cap: Option<Amount>,
    /// The sign as the amounts have it, and as it was meant.
    pub sign: &'a str,
    pub currency: &'a str,
    pub time: DateTime,
}

impl<'a> Heading<'a> {
    /// `line` is such as `… #1: Hold'em No Limit ($1/$2 - $40 Cap - USD) - 2011/05/10 4:27:21 PT`.
    pub fn read(line: &'a str) -> Result<Self, HandError> {
        let unreadable =
            || HandError::from(format!("its heading cannot be read: {}", quoted(line)));
        let (_, rest) = line.split_once(':').ok_or_else(unreadable)?;
        // A home game begins with its club's name, in braces.
        let rest = rest.rsplit('}').next().unwrap_or(rest).trim_start();
        if rest.contains("Tournament #") {
            let cause = "it is from a tournament; only cash games are read";
            return Err(HandErrorKind::Tournament.because(cause));
        }
        let (game, rest) = rest.split_once('(').ok_or_else(unreadable)?;
        if !matches!(game.trim(), "Hold'em No Limit" | "Hold’em No Limit") {
            let cause = format!("it is {}; only no-limit hold'em is read", quoted(game.trim()));
            return Err(HandErrorKind::OtherGame.because(cause));
        }
        let (terms, time) = rest.split_once(") - ").ok_or_else(unreadable)?;
        let (small_blind, big_blind) = terms.split_once('/').ok_or_else(unreadable)?;
        let sign = small_blind.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
        let named = CURRENCIES.iter().find(|(code, _)| sign == LOST_SIGN && terms.ends_with(code));
        let cap = terms.split(" - ").find(|term| term.ends_with(" Cap"));
        Ok(Self {
            small_blind: money(small_blind, sign)?,
            big_blind: money(big_blind, sign)?,
            cap: cap.map(|cap| money(cap, sign)).transpose()?,
            sign,
            currency: named.map_or(sign, |(_, sign)| sign),
            time: read_time(time).ok_or_else(unreadable)?,
        })
    }
}

fn read_time(text: &str) -> Option<DateTime> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let year = numbers.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let mut next = || numbers.next()?.parse().ok();
    DateTime::new(year, next()?, next()?, next()?, next()?, next()?, 0).ok()
}

/// The amount with which `text` begins.
pub fn money(text: &str, sign: &str) -> Result<Amount, String> {
    let word = text.split([' ', '(', ')', '/']).next().unwrap_or(text);
    let is_a_figure = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    match word.strip_prefix(sign) {
        Some(figures) if figures.chars().all(is_a_figure) => figures.parse(),
        _ => Err(format!("{} is not an amount in the hand's currency", quoted(word))),
    }
}
