//! The hands of a history in any format that is read, as it streams by.

use std::io::{self, BufRead};

use super::hand_error::HandError;
use super::phh_read;
use super::record::{Extent, RecordedHand};
use super::sections::{PhhSection, PhhSections};
use super::sites::{SiteText, SiteTexts, heading_in};
use crate::input::Lines;

/// A site's first hand must begin within so many lines.
const LINES_THAT_TELL: usize = 1_000;

pub enum HandText {
    Phh(PhhSection),
    Site(SiteText),
}

impl HandText {
    pub fn read(&self, extent: Extent) -> Result<RecordedHand, HandError> {
        match self {
            Self::Phh(section) => phh_read::read(section),
            Self::Site(text) => text.read(extent),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn replay(&self) -> Result<super::ReplayOutcome, String> {
        Ok(super::ReplayedHand::of(&self.read(Extent::Whole)?)?.outcome)
    }

    /// What its heading calls it.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Phh(section) => section.name(),
            Self::Site(text) => text.id().map(String::from),
        }
    }

    /// The number in its heading.
    pub fn number(&self) -> Option<u64> {
        match self {
            Self::Phh(section) => section.name()?.parse().ok(),
            Self::Site(text) => text.id()?.trim_start_matches(char::is_alphabetic).parse().ok(),
        }
    }

    pub fn first_line(&self) -> usize {
        match self {
            Self::Phh(section) => section.first_line,
            Self::Site(text) => text.first_line,
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Phh(section) => section.text.len(),
            Self::Site(text) => text.text.len(),
        }
    }
}

/// The format is told by the first line that is a key of PHH, or the heading of a site's hand.
pub fn hand_texts<'a>(
    mut lines: Lines<impl BufRead + 'a>,
) -> Box<dyn Iterator<Item = io::Result<HandText>> + 'a> {
    let mut ahead = Vec::new();
    while let Some(line) = lines.next() {
        let line = match line {
            Ok(line) => line,
            Err(error) => return Box::new([Err(error)].into_iter()),
        };
        let is_phh = sets_a_key(&line) || ahead.len() == LINES_THAT_TELL || line.contains('\0');
        let is_a_sites = !is_phh && !line.starts_with('#') && heading_in(&line).is_some();
        ahead.push(line);
        if is_a_sites {
            let texts = SiteTexts::new(ahead.into_iter().map(Ok).chain(lines));
            return Box::new(texts.map(|text| text.map(HandText::Site)));
        } else if is_phh {
            break;
        }
    }
    Box::new(PhhSections::after(ahead, lines).map(|section| section.map(HandText::Phh)))
}

fn sets_a_key(line: &str) -> bool {
    let is_a_key = |key: &str| !key.is_empty() && !key.contains(char::is_whitespace);
    line.split_once('=').is_some_and(|(key, _)| is_a_key(key.trim()))
}
