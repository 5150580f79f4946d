//! Text as it really arrives: full-width, padded, in any letter case, in any of Windows' encodings,
//! and sometimes without end.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

/// The longest line that is read from anywhere, in bytes.
pub const LONGEST_LINE: usize = 1 << 20;

/// Turns full-width characters into plain ones, and trims white space and any byte-order mark.
pub fn normalize(text: &str) -> String {
    let plain: String = text.nfkc().map(|c| if c == '\u{2212}' { '-' } else { c }).collect();
    plain.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned()
}

/// [`normalize`], in lower case.
pub fn fold(text: &str) -> String {
    normalize(text).to_lowercase()
}

/// A path as it is typed, pasted or dropped on a terminal.
pub fn typed_path(typed: &str) -> PathBuf {
    let plain = typed.trim().trim_matches(['"', '\'']);
    let unescaped =
        shlex::split(typed).filter(|words| words.len() == 1).map(|words| words.concat());
    let plain = unescaped
        .filter(|_| !cfg!(windows) && !PathBuf::from(plain).exists())
        .unwrap_or(plain.into());
    match (plain.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => plain.into(),
    }
}

/// Makes foreign text safe to print: short, and with control characters spelt out.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let mut shown: String = text.chars().take(SHOWN).collect();
    if shown.len() < text.len() {
        shown.push_str("...");
    }
    format!("{shown:?}")
}

/// A path with any control characters spelt out.
pub fn shown_path(path: &Path) -> String {
    shown(&path.to_string_lossy())
}

/// Foreign text with its control characters spelt out, and those that reorder or break a line.
pub fn shown(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = |c: char| if is_unsafe(c) { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(safe).collect()
}

/// UTF-8, from that or from UTF-16 with its byte-order mark. It reads three bytes ahead.
pub fn decoded<R: Read>(source: R) -> impl BufRead + use<R> {
    BufReader::new(
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
    )
}

pub fn open(path: &Path) -> io::Result<Lines<impl BufRead + use<>>> {
    Ok(Lines::new(decoded(File::open(path)?)))
}

/// Lines without their endings, in bounded memory.
pub struct Lines<R> {
    source: R,
    /// How many lines have been read.
    pub number: usize,
    is_strict: bool,
}

impl<R: BufRead> Lines<R> {
    /// Bytes that are not UTF-8 become U+FFFD.
    pub fn new(source: R) -> Self {
        Self { source, number: 0, is_strict: false }
    }

    /// A line that is not UTF-8 text is an error.
    pub fn strict(source: R) -> Self {
        Self { is_strict: true, ..Self::new(source) }
    }

    /// Passes over so many lines, faster than reading them.
    pub fn pass(&mut self, count: usize) -> io::Result<()> {
        self.number += count;
        (0..count).try_for_each(|_| self.source.skip_until(b'\n').map(drop))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        match self.source.by_ref().take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line) {
            Ok(0) => return None,
            Ok(_) => self.number += 1,
            Err(error) => return Some(Err(error)),
        }
        for ending in *b"\n\r" {
            line.pop_if(|last| *last == ending);
        }
        if line.len() > LONGEST_LINE {
            let cause = format!("line {} is longer than the limit of 1 MiB", self.number);
            return Some(Err(io::Error::new(io::ErrorKind::InvalidData, cause)));
        }
        // No text has a NUL, though UTF-8 allows one.
        if self.is_strict && (line.contains(&0) || str::from_utf8(&line).is_err()) {
            let cause = format!("line {} is not UTF-8 text; save the file as UTF-8", self.number);
            return Some(Err(io::Error::new(io::ErrorKind::InvalidData, cause)));
        }
        Some(Ok(String::from_utf8(line)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::with_byte_order_marks;

    fn lines(bytes: &[u8]) -> Vec<String> {
        Lines::new(decoded(bytes)).map(Result::unwrap).collect()
    }

    #[test]
    fn typed_text_is_folded() {
        assert_eq!(fold("\u{feff}\u{3000}Ｅ２−ｅ４ \r"), "e2-e4");
    }

    #[test]
    fn every_windows_encoding_reads_alike() {
        let text = "a = 歩\r\n\r\nlast";
        for bytes in with_byte_order_marks(text).into_iter().chain([text.into()]) {
            assert_eq!(lines(&bytes), ["a = 歩", "", "last"]);
        }
        assert!(with_byte_order_marks("").iter().all(|bytes| lines(bytes).is_empty()));
    }

    #[test]
    fn a_strict_reader_refuses_what_is_not_utf_8() {
        for bytes in [&b"ok\nZo\xeb"[..], b"\xef\xbb\xbfok\n\x93\x8a\x97\xb9", b"ok\n\0e\x004"] {
            let error = Lines::strict(decoded(bytes)).find_map(Result::err).unwrap();
            assert!(error.to_string().starts_with("line 2 is not UTF-8"), "{error}");
        }
        assert_eq!(lines(b"\xef\xbb\xbfZo\xeb"), ["Zo\u{fffd}"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(BufReader::new(io::repeat(b'x'))).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "line 1 is longer than the limit of 1 MiB");
    }
}
