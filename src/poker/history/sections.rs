//! Splits a PHH file into hands as it streams by, so that a bad hand does not spoil the rest.

use std::io::{self, BufRead};

use toml::de::DeTable;

use super::hand_size::{LARGEST_HAND, too_large};
use super::toml_lines::{TomlHeading, TomlNesting, sets};
use crate::input::Lines;

/// A string or an array with more lines than this that look like headings was never closed.
const MOST_DOUBTS: usize = 200;

/// The text of one hand.
#[derive(Default)]
pub struct PhhSection {
    /// None for a `.phh` file's only hand.
    pub heading: Option<TomlHeading>,
    pub first_line: usize,
    /// Its lines from the heading on, without indentation or lines of comment.
    pub text: String,
    pub has_variant: bool,
}

impl PhhSection {
    pub fn name(&self) -> Option<String> {
        self.heading.as_ref().map(|heading| heading.keys.join("."))
    }

    /// A table such as `[3.notes]` may stand apart from its hand, and is not one itself.
    fn is_a_hand(&self) -> bool {
        match &self.heading {
            Some(heading) => heading.is_top_level_table() || self.has_variant,
            None => !self.text.trim().is_empty(),
        }
    }

    fn includes(&self, table: &TomlHeading) -> bool {
        match &self.heading {
            Some(own) => table.is_within(own),
            // A `variant` outside any table makes the file a single hand.
            None => self.has_variant,
        }
    }
}

/// A section whose end has not been found yet.
#[derive(Default)]
struct OpenSection {
    section: PhhSection,
    nesting: TomlNesting,
    /// Where lines begin that are headings, unless the string or array around them is ever closed.
    doubts: Vec<usize>,
}

impl OpenSection {
    /// Says whether the line was added. If not, it begins the next section.
    fn add(&mut self, line: &str) -> io::Result<bool> {
        let section = &mut self.section;
        // Files that were joined end to end have byte-order marks in the middle.
        let mut line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.starts_with('#') && !self.nesting.in_string() {
            line = "";
        }
        if section.heading.is_none() && !section.has_variant && !self.nesting.is_open() {
            refuse_other_formats(line)?;
        }
        let mut is_heading = false;
        if self.nesting.is_open() {
            if TomlHeading::read(line).is_some() {
                self.doubts.push(section.text.len());
            }
        } else if let Some(heading) = TomlHeading::read(line).or_else(|| TomlHeading::damaged(line))
        {
            if section.text.is_empty() {
                section.heading = Some(heading);
            } else if !section.includes(&heading) {
                return Ok(false);
            }
            is_heading = true;
        } else if !section.has_variant {
            section.has_variant = sets(line, "variant");
        }
        if !is_heading {
            self.nesting.pass(line);
        }
        section.text.push_str(line);
        section.text.push('\n');
        Ok(true)
    }

    fn is_overgrown(&self) -> bool {
        self.section.text.len() > LARGEST_HAND || self.doubts.len() > MOST_DOUBTS
    }

    /// Cuts off and returns the later hands that an unclosed string or array ran over.
    fn cut_overrun(&mut self) -> String {
        let text = &mut self.section.text;
        match self.doubts.first() {
            Some(&at) if self.nesting.is_open() || DeTable::parse(text).is_err() => {
                text.split_off(at)
            }
            _ => String::new(),
        }
    }
}

fn refuse_other_formats(line: &str) -> io::Result<()> {
    if line.starts_with("PokerStars ") && !line.contains('=') {
        Err(invalid("it is PokerStars text, and not PHH".into()))
    } else if line.contains('\0') {
        Err(invalid("it is not text, or it is UTF-16 without its byte-order mark".into()))
    } else {
        Ok(())
    }
}

fn invalid(cause: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

/// The hands of a `.phh` or `.phhs` file, in bounded memory.
pub struct PhhSections<R> {
    lines: Lines<R>,
    /// Lines that were read ahead, the next one last.
    unread: Vec<String>,
    failed: bool,
}

impl<R: BufRead> PhhSections<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self::after(Vec::new(), lines)
    }

    /// `ahead` have been taken from `lines` already.
    pub fn after(mut ahead: Vec<String>, lines: Lines<R>) -> Self {
        ahead.reverse();
        Self { lines, unread: ahead, failed: false }
    }

    fn next_line(&mut self) -> io::Result<Option<String>> {
        self.unread.pop().map(Ok).or_else(|| self.lines.next()).transpose()
    }

    /// Its text is empty at the end of the file.
    fn read_section(&mut self) -> io::Result<PhhSection> {
        let first_line = self.lines.number - self.unread.len() + 1;
        let mut draft = OpenSection::default();
        while !draft.is_overgrown()
            && let Some(line) = self.next_line()?
        {
            if !draft.add(&line)? {
                self.unread.push(line);
                break;
            }
        }
        self.unread.extend(draft.cut_overrun().lines().rev().map(String::from));
        if draft.section.text.len() > LARGEST_HAND {
            return Err(too_large(first_line));
        }
        Ok(PhhSection { first_line, ..draft.section })
    }
}

impl<R: BufRead> Iterator for PhhSections<R> {
    type Item = io::Result<PhhSection>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.failed {
            match self.read_section() {
                Ok(section) if section.text.is_empty() => break,
                Ok(section) if !section.is_a_hand() => {}
                read => {
                    self.failed = read.is_err();
                    return Some(read);
                }
            }
        }
        None
    }
}
