//! Splits a site's file into hands as it streams by, so that a bad hand does not spoil the rest.

use std::collections::VecDeque;
use std::io;
use std::mem;

use super::{Site, heading_in};
use crate::poker::history::hand_error::{HandError, HandErrorKind};
use crate::poker::history::hand_size::{LARGEST_HAND, too_large};
use crate::poker::history::record::{Extent, RecordedHand};

/// The text of one hand.
#[derive(Default)]
pub struct SiteText {
    /// None for a part of a hand that has lost its heading.
    site: Option<&'static Site>,
    pub first_line: usize,
    /// Its lines, without the white space around them.
    pub text: String,
}

impl SiteText {
    pub fn read(&self, extent: Extent) -> Result<RecordedHand, HandError> {
        let headless = || HandErrorKind::Torn.because("it is a part of a hand, with no heading");
        (self.site.ok_or_else(headless)?.read)(self, extent)
    }

    /// What follows the `#` of its heading.
    pub fn id(&self) -> Option<&str> {
        let (_, rest) = self.text.lines().next()?.split_once('#')?;
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric()).next();
        id.filter(|id| self.site.is_some() && !id.is_empty())
    }

    /// Those that are not blank, each with its number in the file.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.lines()).filter(|(_, line)| !line.is_empty())
    }

    /// Cuts off whatever follows the hand.
    fn split_off_the_rest(&mut self) -> Self {
        let length = self.site.map_or(self.text.len(), |site| (site.length_of)(&self.text));
        let text = self.text.split_off(length);
        Self { site: None, first_line: self.first_line + self.text.lines().count(), text }
    }

    /// Sites and mail programs put lines of their own between hands.
    fn is_of_a_hand(&self) -> bool {
        self.site.is_some() || self.lines().any(|(_, line)| line.starts_with("Seat "))
    }
}

pub struct SiteTexts<Lines> {
    /// None once they have ended or failed.
    lines: Option<Lines>,
    lines_read: usize,
    open: SiteText,
    ready: VecDeque<SiteText>,
}

impl<Lines: Iterator<Item = io::Result<String>>> SiteTexts<Lines> {
    pub fn new(lines: Lines) -> Self {
        let open = SiteText { first_line: 1, ..SiteText::default() };
        Self { lines: Some(lines), lines_read: 0, open, ready: VecDeque::new() }
    }

    fn read_line(&mut self) -> io::Result<()> {
        let Some(line) = self.lines.as_mut().and_then(Iterator::next) else {
            self.lines = None;
            self.begin(None);
            return Ok(());
        };
        self.lines_read += 1;
        for part in line?.trim_end().split('\r') {
            self.add(part);
        }
        if self.open.text.len() > LARGEST_HAND {
            Err(too_large(self.open.first_line))
        } else {
            Ok(())
        }
    }

    /// Files that were joined end to end have byte-order marks, and headings in the middle of a line.
    fn add(&mut self, line: &str) {
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut line = line.trim_matches(is_padding);
        if let Some((site, at)) = heading_in(line) {
            self.open.text.push_str(line[..at].trim_matches(is_padding));
            self.begin(Some(site));
            line = &line[at..];
        }
        self.open.text.push_str(line);
        self.open.text.push('\n');
    }

    fn begin(&mut self, site: Option<&'static Site>) {
        let next = SiteText { site, first_line: self.lines_read, text: String::new() };
        let mut hand = mem::replace(&mut self.open, next);
        let rest = hand.split_off_the_rest();
        self.ready.extend([hand, rest].into_iter().filter(SiteText::is_of_a_hand));
    }
}

impl<Lines: Iterator<Item = io::Result<String>>> Iterator for SiteTexts<Lines> {
    type Item = io::Result<SiteText>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.lines.is_some() {
            if let Err(error) = self.read_line() {
                self.lines = None;
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
