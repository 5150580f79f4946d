//! Splits a site's file into hands as it streams by, so that a bad hand does not spoil the rest.

use std::collections::VecDeque;
use std::io;
use std::mem;

use super::site::{Site, SiteText};
use super::{ggpoker, pokerstars};
use crate::poker::history::hand_size::{LARGEST_HAND, too_large};

const SITES: [&Site; 2] = [&pokerstars::SITE, &ggpoker::SITE];

/// The site whose hand begins in `line`, and where it does.
pub fn heading_in(line: &str) -> Option<(&'static Site, usize)> {
    SITES.into_iter().find_map(|site| Some((site, (site.heading_at)(line)?)))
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
