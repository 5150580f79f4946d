//! As much of TOML as it takes to find the headings of a file, a line at a time.
//!
//! The `toml` crate reads only whole documents, and a history may be larger than memory.

use toml::de::{DeTable, DeValue};

/// The strings and arrays that earlier lines have left open.
#[derive(Default)]
pub struct TomlNesting {
    /// The quotes that will end the string.
    string: Option<&'static [u8]>,
    arrays: usize,
}

impl TomlNesting {
    const QUOTES: [&'static [u8]; 4] = [b"'''", b"\"\"\"", b"'", b"\""];

    pub fn is_open(&self) -> bool {
        self.in_string() || self.arrays > 0
    }

    pub fn in_string(&self) -> bool {
        self.string.is_some()
    }

    pub fn pass(&mut self, line: &str) {
        let mut rest = line.as_bytes();
        while !rest.is_empty() {
            let used = match self.string {
                Some(quotes) => self.pass_string(rest, quotes),
                None => self.pass_token(rest),
            };
            rest = rest.get(used..).unwrap_or_default();
        }
        // Only triple quotes reach past the end of a line.
        self.string.take_if(|quotes| quotes.len() == 1);
    }

    /// Returns how many bytes were passed.
    fn pass_token(&mut self, text: &[u8]) -> usize {
        match text[0] {
            b'#' => return text.len(),
            b'[' => self.arrays += 1,
            b']' => self.arrays = self.arrays.saturating_sub(1),
            b'\'' | b'"' => {
                self.string = Self::QUOTES.into_iter().find(|quotes| text.starts_with(quotes));
            }
            _ => {}
        }
        self.string.map_or(1, <[u8]>::len)
    }

    /// Returns how many bytes were passed.
    fn pass_string(&mut self, text: &[u8], quotes: &[u8]) -> usize {
        let quote = quotes[0];
        if text[0] == b'\\' && quote == b'"' {
            return 2;
        }
        // A string may end with quotes of its own, just before those that close it.
        let run = text.iter().take_while(|&&byte| byte == quote).count();
        if run >= quotes.len() {
            self.string = None;
        }
        run.max(1)
    }
}

/// A line such as `[12]`, `["final table"]`, `[12.notes]` or `[[12.chat]]`.
pub struct TomlHeading {
    pub keys: Vec<String>,
    is_of_array: bool,
}

impl TomlHeading {
    pub fn read(line: &str) -> Option<Self> {
        let inside = line.strip_prefix('[')?;
        // Nearly every heading is a number, which needs no parser.
        if let Some(number) = inside.strip_suffix(']')
            && number.parse::<u64>().is_ok()
        {
            return Some(Self::named(number));
        }
        let document = DeTable::parse(line).ok()?;
        let mut keys = Vec::new();
        let mut table = Some(document.get_ref());
        while let Some((key, value)) = table.and_then(|table| table.iter().next()) {
            keys.push(key.get_ref().to_string());
            table = value.get_ref().as_table();
        }
        Some(Self { keys, is_of_array: inside.starts_with('[') })
    }

    /// What was surely meant for a heading, such as `[hand 12]` or `[12`. Its hand will be refused,
    /// and the one before it need not be.
    pub fn damaged(line: &str) -> Option<Self> {
        let inside = line.strip_prefix('[').filter(|inside| !inside.contains(','))?;
        Some(Self::named(inside.split(']').next()?))
    }

    fn named(name: &str) -> Self {
        Self { keys: vec![name.to_owned()], is_of_array: false }
    }

    pub fn is_top_level_table(&self) -> bool {
        self.keys.len() == 1 && !self.is_of_array
    }

    pub fn is_within(&self, outer: &Self) -> bool {
        self.keys.len() > outer.keys.len() && self.keys.starts_with(&outer.keys)
    }

    /// The table that this heading opens in `document`.
    pub fn table_in<'a>(&self, document: &'a DeTable<'a>) -> Option<&'a DeTable<'a>> {
        self.keys.iter().try_fold(document, |table, key| match table.get(key.as_str())?.get_ref() {
            DeValue::Array(tables) => tables.first()?.get_ref().as_table(),
            value => value.as_table(),
        })
    }
}

/// Whether `line` gives a value to `key`.
pub fn sets(line: &str, key: &str) -> bool {
    line.split_once('=').is_some_and(|(name, _)| name.trim().trim_matches(['"', '\'']) == key)
}
