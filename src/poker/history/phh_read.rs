//! Splits a PHH file into hands as it streams by, and reads one hand's TOML.

use std::io::{self, BufRead};

use toml::de::{DeTable, DeValue};

use super::Amount;
use super::phh_action::PhhAction;
use crate::input::{Lines, quoted};
use crate::poker::betting::MOST_SEATS;

/// The most text that one hand may have, in bytes.
const LARGEST_HAND: usize = 1 << 20;

/// The text of one hand.
#[derive(Default)]
pub struct Section {
    /// The name in its `[header]`; none for a `.phh` file's only hand.
    pub name: Option<String>,
    pub first_line: usize,
    text: String,
    has_content: bool,
}

/// The hands of a `.phh` or `.phhs` file, one in memory at a time.
pub struct Sections<R> {
    lines: Lines<R>,
    current: Section,
    /// The quotes of a string that began on an earlier line and has not ended.
    long_string: Option<&'static str>,
    failed: bool,
}

impl<R: BufRead> Sections<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self {
            lines,
            current: Section { first_line: 1, ..Section::default() },
            long_string: None,
            failed: false,
        }
    }

    fn read_section(&mut self) -> io::Result<Option<Section>> {
        while let Some(line) = self.lines.next().transpose()? {
            // Files that were joined end to end have byte-order marks in the middle.
            let content = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            // Once a file has a `variant` outside any table it is a single hand, and its tables are its own.
            let is_single = || {
                self.current.name.is_none()
                    && self.current.text.lines().any(|line| line.starts_with("variant"))
            };
            let finished = header(content)
                .filter(|_| self.long_string.is_none() && !is_single())
                .map(|name| {
                    let next = Section {
                        name: Some(name.to_owned()),
                        first_line: self.lines.number,
                        ..Section::default()
                    };
                    std::mem::replace(&mut self.current, next)
                });
            if !content.is_empty() && !content.starts_with('#') {
                self.current.has_content = true;
                self.long_string = open_long_string(content, self.long_string);
                self.current.text.push_str(content);
            }
            self.current.text.push('\n');
            if self.current.text.len() > LARGEST_HAND {
                let cause = format!(
                    "the hand at line {} is larger than the limit of 1 MiB",
                    self.current.first_line
                );
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            if let Some(section) = finished.filter(|section| section.has_content) {
                return Ok(Some(section));
            }
        }
        Ok(Some(std::mem::take(&mut self.current)).filter(|section| section.has_content))
    }
}

impl<R: BufRead> Iterator for Sections<R> {
    type Item = io::Result<Section>;

    fn next(&mut self) -> Option<Self::Item> {
        let section = (!self.failed).then(|| self.read_section().transpose())??;
        self.failed = section.is_err();
        Some(section)
    }
}

/// The name in a line such as `[12]`. A sub-table, `[12.notes]`, belongs to its hand.
fn header(line: &str) -> Option<&str> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    let rest = rest.trim();
    let name = name.trim().trim_matches(['"', '\'']);
    ((rest.is_empty() || rest.starts_with('#'))
        && !name.is_empty()
        && !name.contains(['.', ',', '[']))
    .then_some(name)
}

/// The quotes of the multi-line string that is open after `line`, given the one open before it.
fn open_long_string(line: &str, before: Option<&'static str>) -> Option<&'static str> {
    if let Some(quotes) = before {
        return before.filter(|_| !line.contains(quotes));
    }
    let value = line.split_once('=')?.1.trim_start();
    ["'''", "\"\"\""]
        .into_iter()
        .find(|quotes| value.strip_prefix(quotes).is_some_and(|rest| !rest.contains(quotes)))
}

/// The fields of one hand. Unknown keys are ignored.
pub struct Phh {
    pub antes: Vec<Amount>,
    pub blinds: Vec<Amount>,
    pub min_bet: Amount,
    pub stacks: Vec<Amount>,
    pub trim_antes: bool,
    pub actions: Vec<PhhAction>,
    pub finishing_stacks: Option<Vec<Amount>>,
}

impl Section {
    /// Its lines from the header on, without comments or indentation.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn read(&self) -> Result<Phh, String> {
        let document = DeTable::parse(&self.text).map_err(|error| {
            let before = &self.text.as_bytes()
                [..error.span().map_or(0, |span| span.start).min(self.text.len())];
            let line = self.first_line + before.iter().filter(|&&byte| byte == b'\n').count();
            format!("line {line} is not valid TOML: {}", error.message().escape_debug())
        })?;
        let named = document.get_ref().values().next().and_then(|value| value.get_ref().as_table());
        Fields(named.filter(|_| self.name.is_some()).unwrap_or(document.get_ref())).read()
    }
}

struct Fields<'a>(&'a DeTable<'a>);

impl<'a> Fields<'a> {
    fn read(&self) -> Result<Phh, String> {
        let variant = self.required("variant")?.as_str().ok_or("variant must be a string")?;
        if !variant.trim().eq_ignore_ascii_case("NT") {
            return Err(format!(
                "variant {} is not supported; only \"NT\", no-limit Texas hold'em, is",
                quoted(variant)
            ));
        }
        let seats = self.list("starting_stacks")?.len();
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(format!("starting_stacks has {seats} seats; a hand has 2 to {MOST_SEATS}"));
        }
        let action = |(index, value): (usize, &toml::Spanned<DeValue<'_>>)| {
            let text = value.get_ref().as_str().ok_or("actions must be strings")?;
            PhhAction::read(text, seats)
                .map_err(|cause| format!("action {}, {}: {cause}", index + 1, quoted(text)))
        };
        let trimming = self
            .get("ante_trimming_status")
            .map(|value| value.as_bool().ok_or("ante_trimming_status must be true or false"));
        Ok(Phh {
            antes: self.amounts("antes", seats)?,
            blinds: self.amounts("blinds_or_straddles", seats)?,
            min_bet: amount("min_bet", self.required("min_bet")?)?,
            stacks: self.amounts("starting_stacks", seats)?,
            trim_antes: trimming.transpose()?.unwrap_or(false),
            actions: self
                .list("actions")?
                .iter()
                .enumerate()
                .map(action)
                .collect::<Result<_, _>>()?,
            finishing_stacks: self
                .get("finishing_stacks")
                .map(|_| self.amounts("finishing_stacks", seats))
                .transpose()?,
        })
    }

    fn get(&self, key: &str) -> Option<&'a DeValue<'a>> {
        self.0.get(key).map(toml::Spanned::get_ref)
    }

    fn required(&self, key: &str) -> Result<&'a DeValue<'a>, String> {
        self.get(key).ok_or_else(|| format!("{key} is missing"))
    }

    fn list(&self, key: &str) -> Result<&'a [toml::Spanned<DeValue<'a>>], String> {
        self.required(key)?
            .as_array()
            .map(AsRef::as_ref)
            .ok_or_else(|| format!("{key} must be a list"))
    }

    fn amounts(&self, key: &str, seats: usize) -> Result<Vec<Amount>, String> {
        let list = self.list(key)?;
        if list.len() != seats {
            return Err(format!("{key} has {} entries for {seats} seats", list.len()));
        }
        list.iter().map(|value| amount(key, value.get_ref())).collect()
    }
}

fn amount(key: &str, value: &DeValue<'_>) -> Result<Amount, String> {
    let text = match value {
        DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
        DeValue::Float(number) => number.as_str(),
        _ => return Err(format!("{key} must be in decimal numbers")),
    };
    text.parse().map_err(|cause| format!("{key}: {cause}"))
}
