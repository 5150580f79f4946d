//! PokerStars' ring games, Zoom and home games.

use super::layout::{self, Dialect, is_chat};
use super::ledger::Payment;
use super::site::Site;
use crate::poker::BIG_BLIND;
use crate::poker::history::amount::Amount;
use crate::poker::table_setup::TableRake;

pub const SITE: Site = Site {
    heading_at,
    length_of: layout::length_of,
    read: |text, extent| layout::read(text, extent, &DIALECT),
};

const HEADINGS: [&str; 6] = [
    "PokerStars Hand #",
    "PokerStars Zoom Hand #",
    "PokerStars Game #",
    "PokerStars Zoom Game #",
    "PokerStars Home Game Hand #",
    "PokerStars Home Game #",
];

const DIALECT: Dialect = Dialect {
    venue: "PokerStars",
    headings: &HEADINGS,
    payments: &[
        (": posts small & big blinds ", Payment::BothBlinds),
        (": posts straddle ", Payment::Straddle),
        (" cashed out the hand for ", Payment::CashOut),
    ],
    dead_money: None,
    usual_rake,
};

/// Each language words its heading differently, but all have the site's name, a long number and a date.
fn heading_at(line: &str) -> Option<usize> {
    if !line.contains("PokerStars") || is_chat(line) {
        return None;
    }
    let mut numbers = line.split(|c: char| !c.is_ascii_digit());
    let is_foreign = numbers.any(|it| it.len() >= 8) && numbers.any(|it| it.len() == 4);
    HEADINGS.iter().find_map(|heading| line.find(heading)).or(is_foreign.then_some(0))
}

/// A middling figure: the share and the cap vary with the stake, and the text gives neither.
fn usual_rake(big_blind: Amount) -> TableRake {
    let cap = (2.5 * Amount::ONE.0 as f64 / big_blind.0 as f64).clamp(0.0, 15.0);
    TableRake { basis_points: 450, cap: Some((cap * BIG_BLIND as f64) as _) }
}
