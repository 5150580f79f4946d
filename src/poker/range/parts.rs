//! Splits the text of a range into its parts, and reads the weight of each.

use super::error::RangeError;
use crate::cards::{Card, Rank, is_variation_selector};
use crate::input::{fold, quoted};

/// `AK`, `AK:0.5`, or the `AK` of `[50]AK[/50]`.
pub struct RangePart {
    pub text: String,
    /// The text without its weight.
    pub hands: String,
    pub weight: f32,
}

pub fn parts_of(text: &str) -> Result<Vec<RangePart>, RangeError> {
    let text = fold(text).replace(is_variation_selector, "").replace(['–', '—', '‐'], "-");
    let mut parts = Vec::new();
    let mut rest = text.as_str();
    loop {
        let (ungrouped, group) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
        for word in words(ungrouped)? {
            parts.push(RangePart::read(word)?);
        }
        if group.is_empty() {
            return Ok(parts);
        }
        rest = read_group(group, &mut parts)?;
    }
}

/// Reads the `[50.0]JJ,AQs[/50.0]` that `text` begins with, as GTO+ and Flopzilla write it, and
/// returns what follows.
fn read_group<'a>(text: &'a str, parts: &mut Vec<RangePart>) -> Result<&'a str, RangeError> {
    let tag = text.split_inclusive(']').next().unwrap_or(text);
    let unpaired = || RangeError::Unpaired(quoted(tag));
    let (opening, rest) = text[1..].split_once(']').ok_or_else(unpaired)?;
    let (inside, rest) = rest.split_once('[').ok_or_else(unpaired)?;
    let (closing, rest) =
        rest.strip_prefix('/').and_then(|it| it.split_once(']')).ok_or_else(unpaired)?;
    // Between brackets, a comma can only be a decimal point.
    let [opening, closing] =
        [opening, closing].map(|it| percentage(it.trim().replace(',', ".").as_str()));
    let weight = opening.ok_or_else(|| RangeError::Weight(quoted(tag)))?;
    if closing != opening {
        return Err(unpaired());
    }
    for word in words(inside)? {
        if word.contains([':', '@']) {
            return Err(RangeError::WeightInAGroup(quoted(&word)));
        }
        parts.push(RangePart { text: format!("{tag}{word}"), hands: word, weight });
    }
    Ok(rest)
}

impl RangePart {
    fn read(text: String) -> Result<Self, RangeError> {
        let (hands, weight) = match (text.split_once(':'), text.split_once('@')) {
            (Some((hands, weight)), _) if weight.ends_with('%') => (hands, percentage(weight)),
            (Some((hands, weight)), _) => (hands, weight.parse().ok().filter(is_a_share)),
            (_, Some((hands, weight))) => (hands, percentage(weight)),
            (None, None) => (text.as_str(), Some(1.0)),
        };
        let weight = weight.ok_or_else(|| RangeError::Weight(quoted(&text)))?;
        Ok(Self { hands: hands.to_owned(), weight, text })
    }
}

/// As a share.
fn percentage(text: &str) -> Option<f32> {
    let percent: f64 = text.strip_suffix('%').unwrap_or(text).parse().ok()?;
    Some((percent / 100.0) as f32).filter(is_a_share)
}

fn is_a_share(weight: &f32) -> bool {
    (0.0..=1.0).contains(weight)
}

/// The parts of `text`. White space separates them too, unless it is within one, as in `Ah Kh` or
/// `A2s - A5s`.
fn words(text: &str) -> Result<Vec<String>, RangeError> {
    refuse_a_decimal_comma(text)?;
    let mut words = Vec::new();
    for between_commas in text.split([',', ';', '、']) {
        let mut word = String::new();
        for piece in between_commas.split_whitespace() {
            if !word.is_empty() && !continues(&word, piece) {
                words.push(std::mem::take(&mut word));
            }
            word.push_str(piece);
        }
        if !word.is_empty() {
            words.push(word);
        }
    }
    Ok(words)
}

fn continues(word: &str, piece: &str) -> bool {
    let last = word.rsplit('-').next().unwrap_or(word);
    let is_a_rank = last == "10" || last.parse().ok().and_then(Rank::from_letter).is_some();
    let is_half_a_hand = is_a_rank || Card::list(last).is_ok_and(|cards| cards.len() == 1);
    is_half_a_hand
        || word.ends_with(['-', ':', '@'])
        || piece.starts_with(['+', '-', ':', '@', '%', 's', 'o'])
}

/// `AA:0,75` would be read as no aces, and every seven-five.
fn refuse_a_decimal_comma(text: &str) -> Result<(), RangeError> {
    for (at, zero) in text.match_indices(":0,") {
        let next =
            text[at + zero.len()..].split([',', ';', ' ', '\t', '\r', '\n']).next().unwrap_or("");
        if !next.is_empty() && next.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(RangeError::DecimalComma(quoted(&format!("{zero}{next}"))));
        }
    }
    Ok(())
}
