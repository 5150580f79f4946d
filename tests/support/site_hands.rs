//! Histories in the sites' text.

use std::ops::Range;

pub const STARS: &str = include_str!("../fixtures/sites/pokerstars.txt");
pub const GG: &str = include_str!("../fixtures/sites/ggpoker.txt");

/// Copies of one hand that goes to a showdown, each with its own number.
pub fn many_hands(numbers: Range<u64>) -> String {
    let hand = STARS.split("\n\n").next().unwrap();
    numbers.map(|number| hand.replacen("900000000001", &number.to_string(), 1) + "\n\n").collect()
}
