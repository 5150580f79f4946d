//! Text as it really arrives: full-width, padded, in any letter case, in any of Windows' encodings,
//! and sometimes without end.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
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
    let safe = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    path.to_string_lossy().chars().map(safe).collect()
}

/// UTF-8, from that or from UTF-16 with its byte-order mark. It reads three bytes ahead.
pub fn decoded<R: Read>(source: R) -> impl BufRead + use<R> {
    BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source))
}

/// The encoding of a file that is about to be added to.
pub fn encoding_of(mut file: &File) -> io::Result<Option<&'static Encoding>> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(3).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(Encoding::for_bom(&start).map(|(encoding, _)| encoding))
}

pub fn encoded(text: &str, encoding: Option<&'static Encoding>) -> Vec<u8> {
    match encoding {
        Some(wide) if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Some(wide) if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

pub fn open(path: &Path) -> io::Result<Lines<impl BufRead + use<>>> {
    Ok(Lines::new(decoded(File::open(path)?)))
}

/// Lines without their endings, in bounded memory. Bytes that are not UTF-8 become U+FFFD.
pub struct Lines<R> {
    source: R,
    /// How many lines have been read.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, number: 0 }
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
        Some(Ok(String::from_utf8(line)
            .unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let marked = format!("\u{feff}{text}");
        let little =
            |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
        for bytes in [text.into(), marked.clone().into(), little(&marked), big(&marked)] {
            assert_eq!(lines(&bytes), ["a = 歩", "", "last"]);
        }
        assert!(lines(&little("\u{feff}")).is_empty());
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(BufReader::new(io::repeat(b'x'))).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "line 1 is longer than the limit of 1 MiB");
    }
}
