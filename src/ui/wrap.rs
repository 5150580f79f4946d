//! Breaking text into lines.
//!
//! Unicode's rules keep punctuation from the start of a line, but allow a break between almost any
//! two Japanese characters. Of those breaks we take the ones between phrases, and within a phrase
//! that is too long for a line, the ones between the words of ICU's dictionary.

use icu_segmenter::options::{LineBreakOptions, LineBreakStrictness};
use icu_segmenter::{LineSegmenter, WordSegmenter};
use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    text.lines().flat_map(|paragraph| wrap_paragraph(paragraph, columns.max(2))).collect()
}

fn wrap_paragraph(paragraph: &str, columns: usize) -> Vec<String> {
    let paragraph = paragraph.trim_end_matches(' ');
    if paragraph.width() <= columns {
        return vec![paragraph.to_owned()];
    }
    let indent = hanging_indent(paragraph).min(columns / 2);
    let room = columns - indent;
    let mut pieces = split_at(paragraph, phrase_breaks(paragraph));
    for finer_breaks in [word_breaks, unicode_breaks] {
        pieces = pieces.into_iter().flat_map(|it| split_to_fit(it, room, finer_breaks)).collect();
    }
    let pieces = break_words(pieces, room);
    let lines = wrap_first_fit(&pieces, &[columns as f64, room as f64]);
    let join = |(number, pieces): (usize, &[Word<'_>])| {
        let text: String = pieces.iter().flat_map(|piece| [piece.word, piece.whitespace]).collect();
        " ".repeat(if number == 0 { 0 } else { indent }) + text.trim_end_matches(' ')
    };
    lines.into_iter().enumerate().map(join).collect()
}

/// A paragraph that begins with a dash, or with a term and a wide gap, hangs under its text.
fn hanging_indent(paragraph: &str) -> usize {
    if paragraph.starts_with("- ") {
        return 2;
    }
    match paragraph.trim_start().split_once("  ") {
        Some((_, text)) => paragraph.width() - text.trim_start().width(),
        None => 0,
    }
}

fn split_at(text: &str, breaks: Vec<usize>) -> Vec<Word<'_>> {
    let starts = [0].into_iter().chain(breaks.iter().copied());
    let ends = breaks.iter().copied().chain([text.len()]);
    starts.zip(ends).map(|(start, end)| Word::from(&text[start..end])).collect()
}

fn split_to_fit(piece: Word<'_>, room: usize, breaks: fn(&str) -> Vec<usize>) -> Vec<Word<'_>> {
    if piece.word.width() <= room {
        return vec![piece];
    }
    let mut parts = split_at(piece.word, breaks(piece.word));
    if let Some(last) = parts.last_mut() {
        last.whitespace = piece.whitespace;
    }
    parts
}

/// The places inside `text` where Unicode lets a line break.
fn unicode_breaks(text: &str) -> Vec<usize> {
    let mut options = LineBreakOptions::default();
    options.strictness = Some(LineBreakStrictness::Strict);
    let breaks = LineSegmenter::new_for_non_complex_scripts(options).segment_str(text);
    breaks.filter(|at| (1..text.len()).contains(at)).collect()
}

fn word_breaks(text: &str) -> Vec<usize> {
    let words: Vec<usize> =
        WordSegmenter::new_dictionary(Default::default()).segment_str(text).collect();
    let is_between_words = |&at: &usize| {
        let (before, after) = text.split_at(at);
        // The dictionary takes と金, a piece's name, for a particle and a noun.
        let is_in_a_name = (before.ends_with('と') && after.starts_with('金'))
            || (before.ends_with("CPU ") && after.starts_with(char::is_numeric));
        words.binary_search(&at).is_ok() && !is_in_a_name
    };
    unicode_breaks(text).into_iter().filter(is_between_words).collect()
}

fn phrase_breaks(text: &str) -> Vec<usize> {
    let is_between_phrases = |&at: &usize| {
        let before = text[..at].chars().next_back();
        before.zip(text[at..].chars().next()).is_some_and(ends_a_phrase)
    };
    word_breaks(text).into_iter().filter(is_between_phrases).collect()
}

/// A Japanese phrase is a word in kanji or katakana, with its ending and its particles in hiragana.
fn ends_a_phrase((before, after): (char, char)) -> bool {
    /// A verb's stem ends in these, and so does the first half of a compound such as 打ち歩詰め.
    const STEMS_AND_PREFIXES: &str = "おごきぎしちびみりえけげせねべめれ";
    let is_hiragana = |c: char| ('ぁ'..='ゖ').contains(&c);
    match before {
        ' ' | 'を' | '、' | '。' | '！' | '？' | '・' => true,
        _ if is_hiragana(after) => false,
        '」' | '）' | '…' => true,
        _ if is_hiragana(before) => !STEMS_AND_PREFIXES.contains(before),
        _ => matches!(after, '「' | '（'),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ogi::lessons::COURSE;
    use crate::store::GameKind;
    use crate::ui::text::Text;

    const NEVER_FIRST: [char; 9] = ['、', '。', '！', '？', '」', '）', 'ー', 'ょ', 'っ'];

    fn phrases(text: &str) -> String {
        let phrases = split_at(text, phrase_breaks(text));
        phrases.iter().map(|phrase| phrase.word).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn japanese_breaks_between_phrases_and_english_at_spaces() {
        assert_eq!(
            phrases("打ち歩詰めです。持ち駒のと金を「おかあさん」がファストフォールド…"),
            "打ち歩詰めです。/持ち駒のと金を/「おかあさん」が/ファストフォールド…"
        );
        assert_eq!(phrases("a well-known  move"), "a/well-known/move");
        assert_eq!(phrases("1回戦はCPU 2の負け"), "1回戦は/CPU 2の/負け");
        assert_eq!(phrases("見た目とお題"), "見た目とお題");
    }

    #[test]
    fn a_phrase_that_is_wider_than_the_line_keeps_its_punctuation_and_its_words() {
        assert_eq!(
            wrapped("飛もまだ動いていなければ、王を", 24),
            ["飛もまだ", "動いていなければ、王を"]
        );
        assert_eq!(wrapped("シャッフル。", 10), ["シャッフ", "ル。"]);
    }

    #[test]
    fn the_lessons_and_the_rules_break_only_between_words_at_any_width() {
        let text = Text::Japanese;
        let lessons = COURSE.iter().map(|lesson| text.teaching(lesson.topic));
        let pages: Vec<_> =
            lessons.chain(GameKind::ALL.map(|it| text.rules_and_keys(it))).collect();
        for paragraph in pages.iter().flat_map(|page| page.lines()) {
            for columns in (22..80).step_by(3).filter(|_| hanging_indent(paragraph) == 0) {
                let mut rest = paragraph;
                for line in wrapped(paragraph, columns) {
                    assert!(!line.starts_with(NEVER_FIRST), "{columns}: {line}");
                    let at = paragraph.len() - rest.len();
                    assert!(at == 0 || word_breaks(paragraph).contains(&at), "{columns}: {line}");
                    rest = rest.strip_prefix(&line).unwrap().trim_start_matches(' ');
                }
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn nothing_is_lost_and_every_line_fits(text in "[a-c 王をのア、。「」-]{0,60}", columns in 4..30usize) {
            let lines = wrapped(&text, columns);
            prop_assert!(lines.iter().all(|line| line.width() <= columns), "{lines:?}");
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
