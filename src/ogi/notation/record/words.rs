//! The shapes of a record's words. A function that finds one also returns the text after it.

use crate::ogi::notation::named::{SIDE_MARKS, kind_named};
use crate::ogi::rules::Square;

/// In bytes, a move in JSON with all the spaces that it may fairly have.
const LONGEST_TRIPLE: usize = 64;
pub const SEPARATORS: &str = ",、。\"]\u{feff}";
/// A longer one comes before any that it begins with.
const SCORES: &str = "1-0|0-1|1/2-1/2|0.5-0.5|1:0|0:1|1 - 0|0 - 1|1/2 - 1/2|1/2";
const ENDINGS: &str = "* resign resigns resigned resignation wins won loses lost draw drawn mate \
    checkmate stalemate repetition sennichite jishogi time-up timeout 投了 中断 千日手 持将棋 詰み 詰 \
    不詰 切れ負け 時間切れ 反則勝ち 反則負け 入玉勝ち 不戦勝 不戦敗 引き分け 引分 勝ち 負け";
const PLAYERS: [&str; 8] = ["white", "black", "sente", "gote", "先手", "後手", "下手", "上手"];

/// No move has three slashes, even when glued to more.
pub fn leading_feen(line: &str) -> Option<(&str, &str)> {
    let first = line.split_whitespace().next()?;
    if first.matches('/').count() < 3 || first.contains([',', '{', ';']) {
        return None;
    }
    let mut rest = line;
    for field in line.split_whitespace().take(3) {
        if field.eq_ignore_ascii_case("moves") || field.starts_with('#') {
            break;
        }
        rest = &rest.trim_start()[field.len()..];
    }
    Some(line.split_at(line.len() - rest.len()))
}

/// A score, `△投了`, `まで6手で後手の勝ち`, or `Black wins on time`.
pub fn leading_result(text: &str) -> Option<(&str, &str)> {
    let is_whole = |rest: &&str| rest.chars().next().is_none_or(|c| ends_a_word(c) || c == '.');
    let after_a_score = |score| text.strip_prefix(score).filter(is_whole);
    let mut rest = SCORES.split('|').find_map(after_a_score).or_else(|| after_an_ending(text))?;
    loop {
        let (word, after) = split_off_a_word(rest.trim_start());
        let is_prose = word.chars().all(|c| c.is_ascii_alphabetic() || c == '.');
        if word.is_empty() || !is_prose || looks_like_a_move(word) {
            return Some(text.split_at(text.len() - rest.len()));
        }
        rest = after;
    }
}

fn after_an_ending(text: &str) -> Option<&str> {
    let (word, rest) = split_off_a_word(text);
    let word = word.trim_start_matches(SIDE_MARKS).trim_start().to_lowercase();
    if word.starts_with("まで") {
        return Some("");
    }
    let (word, rest) = match PLAYERS.iter().find_map(|player| word.strip_prefix(player)) {
        Some("") => split_off_a_word(rest.trim_start()),
        Some(verb) => (verb.trim_start_matches('の'), rest),
        None => (word.as_str(), rest),
    };
    let word = word.trim_end_matches(['.', '!']);
    ENDINGS.split(' ').any(|ending| ending.eq_ignore_ascii_case(word)).then_some(rest)
}

/// `12`, `12.`, `12...`, `12. ...` or `12手目`, and how many dots it has. `0-0` is castling.
pub fn leading_number(text: &str) -> Option<(usize, usize, &str)> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after.len()].parse().ok()?;
    let after = after.strip_prefix("手目").unwrap_or(after);
    if after.starts_with(|c| c != '.' && !ends_a_word(c)) {
        return None;
    }
    let rest = after.trim_start_matches(['.', ' ']);
    let dots = after[..after.len() - rest.len()].matches('.').count();
    Some((number, dots, rest))
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c) || "[{}();$".contains(c) || SIDE_MARKS.contains(&c)
}

/// A space after `▲` or 同 does not end a word, and `(c4)` after a kanji is where the piece stood.
pub fn split_off_a_word(text: &str) -> (&str, &str) {
    let mut is_unfinished = false;
    for (at, c) in text.char_indices() {
        let is_a_prefix = at == 0 && (c == '$' || SIDE_MARKS.contains(&c));
        let is_an_origin = c == '('
            && text[..at].ends_with(|last: char| !last.is_ascii())
            && text.get(at + 1..at + 3).is_some_and(is_a_square)
            && text[at + 3..].starts_with(')');
        if is_an_origin {
            return text.split_at(at + 4);
        }
        if is_unfinished && c.is_whitespace() {
            continue;
        }
        if ends_a_word(c) && !is_a_prefix {
            return text.split_at(at);
        }
        is_unfinished = c == '同' || SIDE_MARKS.contains(&c);
    }
    (text, "")
}

/// Without the moves' numbers.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    words.filter(|word| !word.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

/// Enough to tell a move, or a mistyped one, from prose.
pub fn looks_like_a_move(word: &str) -> bool {
    let word = word.to_lowercase();
    let bytes = word.as_bytes();
    let has_a_square = (1..bytes.len()).any(|at| {
        matches!(bytes[at - 1..=at], [b'a'..=b'h', b'0'..=b'9'])
            && !bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    });
    let is_a_piece = kind_named(&word).is_some();
    has_a_square || is_a_piece || ["o-o", "0-0", "同"].iter().any(|mark| word.contains(mark))
}

pub fn could_begin_a_triple(list: &str) -> bool {
    let items: Vec<_> = list[1..].split(',').map(|item| item.trim_matches([' ', '"'])).collect();
    let begins_well = items[0].is_empty() || items[0] == "null" || is_a_square(items[0]);
    begins_well && items.len() <= 3 && list.len() <= LONGEST_TRIPLE
}

pub fn is_a_square(word: &str) -> bool {
    Square::parse(&word.to_lowercase()).is_some()
}
