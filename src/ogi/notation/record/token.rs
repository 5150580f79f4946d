//! Cuts a record's lines into tokens. It knows PGN's and KIF's punctuation, and no rule of the game.

use unicode_normalization::UnicodeNormalization;

use super::braces::{CLOSING, OPENING, unescaped};
use super::error::RecordErrorKind;
use super::header::{Header, HeaderField};
use super::words::{
    SEPARATORS, could_begin_a_triple, leading_feen, leading_number, leading_result,
    looks_like_a_move, split_off_a_word, words_of,
};
use crate::input::normalize;

/// What `!?`, `+-` and the like are made of.
const ANNOTATION_MARKS: &str = "!?+-=/±∓∞⩲⩱";
/// Labels for the moves that follow, which say nothing themselves.
const FILLERS: [&str; 5] = ["moves", "棋譜", "指し手", "check", "王手"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Header(Header),
    /// At the start of a line.
    Feen(String),
    /// `12.`, or `12...` before the second half of a move.
    Number {
        number: usize,
        is_reply: bool,
    },
    /// A move, or half of one such as `e2 e4`.
    Word(String),
    /// `$1`, `!?` or `+-`.
    Annotation(String),
    Comment(String),
    /// A whole line that is not about the moves, such as `# sente: Ann`.
    Remark(String),
    /// `1-0`, 投了 and their kin.
    Result(String),
    /// The brackets round a side line.
    Open,
    Close,
    /// KIF's `変化：12手`. What follows is a side line, in place of the move with this number.
    Branch(usize),
    Bad(RecordErrorKind),
}

#[derive(Default)]
pub struct Tokeniser {
    /// How many lines have been read.
    pub line: usize,
    /// Each has the line on which it begins, as do the next two.
    tokens: Vec<(usize, Token)>,
    /// A comment in braces, and a move in JSON, that an earlier line left open.
    comment: Option<(usize, String)>,
    triple: Option<(usize, String)>,
    /// Whether there has been a PGN tag, after which `;` always begins a comment.
    is_pgn: bool,
}

impl Tokeniser {
    pub fn read_line(&mut self, line: &str) -> Vec<(usize, Token)> {
        self.line += 1;
        let mut line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        // Tags are taken from the line as it is, so that a name keeps its own characters.
        while let Some((header, rest)) = Header::tag(line) {
            // A comment that ran on over these would join two games.
            self.give_up_on_what_is_open();
            line = self.tag(header, rest).trim_start();
        }
        let plain = plain_outside_comments(line, self.comment.is_some());
        if self.comment.is_some() {
            let rest = self.comment_until_closed(&plain);
            self.moves(rest);
        } else if let Some(token) = whole_line(line, &plain) {
            self.push(token);
        } else if let Some((feen, rest)) = leading_feen(&plain) {
            self.give_up_on_what_is_open();
            self.push(Token::Feen(feen.into()));
            self.moves(rest);
        } else {
            let earlier = self.triple.take().map(|(_, text)| text + " ").unwrap_or_default();
            self.moves(&(earlier + &plain));
        }
        std::mem::take(&mut self.tokens)
    }

    pub fn finish(mut self) -> Vec<(usize, Token)> {
        self.give_up_on_what_is_open();
        self.tokens
    }

    fn give_up_on_what_is_open(&mut self) {
        if let Some((line, _)) = self.comment.take() {
            self.tokens.push((line, Token::Bad(RecordErrorKind::Unclosed('{'))));
        }
        if let Some((line, text)) = self.triple.take() {
            self.tokens.push((line, Token::Word(text)));
        }
    }

    fn push(&mut self, token: Token) {
        self.tokens.push((self.line, token));
    }

    /// Like this one, the methods below take some text and return what is left of it.
    fn take<'a>(&mut self, token: Token, rest: &'a str) -> &'a str {
        self.push(token);
        rest
    }

    fn moves(&mut self, line: &str) {
        let mut rest = line;
        let mut semicolons_separate = false;
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            rest = match first {
                '{' => {
                    self.comment = Some((self.line, String::new()));
                    self.comment_until_closed(after)
                }
                '}' => self.take(Token::Bad(RecordErrorKind::Unopened('}')), after),
                '(' => self.take(Token::Open, after),
                ')' => self.take(Token::Close, after),
                '[' => self.square_bracket(rest),
                '#' => self.take(Token::Comment(after.trim().into()), ""),
                ';' if semicolons_separate => after,
                ';' => match self.semicolon(&line[..line.len() - rest.len()], after) {
                    Some(token) => self.take(token, ""),
                    None => {
                        semicolons_separate = true;
                        after
                    }
                },
                _ if first.is_whitespace() || SEPARATORS.contains(first) => after,
                _ => self.word(rest),
            };
        }
    }

    fn comment_until_closed<'a>(&mut self, text: &'a str) -> &'a str {
        let (line, earlier) = self.comment.take().unwrap_or_default();
        let Some((end, rest)) = text.split_once('}') else {
            self.comment = Some((line, earlier + text + "\n"));
            return "";
        };
        self.tokens.push((line, Token::Comment(unescaped((earlier + end).trim()))));
        rest
    }

    fn tag<'a>(&mut self, header: Header, rest: Option<&'a str>) -> &'a str {
        self.is_pgn = true;
        self.push(Token::Header(header));
        rest.unwrap_or_else(|| self.take(Token::Bad(RecordErrorKind::Unclosed('[')), ""))
    }

    /// A move in JSON is a list with no list inside it. Other lists only hold moves.
    fn square_bracket<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some((header, rest)) = Header::tag(text) {
            return self.tag(header, rest);
        }
        match text[1..].find(['[', ']']).map(|end| end + 1) {
            None if could_begin_a_triple(text) => {
                self.triple = Some((self.line, text.trim_end().into()));
                ""
            }
            Some(end) if text[end..].starts_with(']') && text[..end].contains("null") => {
                self.take(Token::Word(text[..=end].into()), &text[end + 1..])
            }
            _ => &text[1..],
        }
    }

    /// PGN begins a comment with it, and people put it between moves. None for the latter.
    fn semicolon(&self, before: &str, after: &str) -> Option<Token> {
        let comment = Some(Token::Comment(after.trim().into()));
        let begins_with_a_move = |part| words_of(part).next().is_some_and(looks_like_a_move);
        if self.is_pgn || before.is_empty() || !after.split(';').any(begins_with_a_move) {
            comment
        } else if !before.ends_with(char::is_whitespace) {
            None
        } else if words_of(after).all(looks_like_a_move) {
            (!after.contains(';')).then_some(Token::Bad(RecordErrorKind::AmbiguousSemicolon))
        } else {
            comment
        }
    }

    fn word<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some((result, rest)) = leading_result(text) {
            return self.take(Token::Result(result.into()), rest);
        }
        if let Some((number, dots, rest)) = leading_number(text) {
            return self.take(Token::Number { number, is_reply: dots > 1 }, rest);
        }
        let (word, rest) = split_off_a_word(text);
        let word: String = word.trim_matches('.').split_whitespace().collect();
        let mv = word.trim_end_matches(|c| ANNOTATION_MARKS.contains(c));
        // PGN's `--` passes the turn, which must be refused and not passed over.
        let mv = if word == "--" { &word } else { mv };
        if word.strip_prefix('$').is_some_and(|code| code.parse::<u8>().is_ok()) {
            self.push(Token::Annotation(word));
        } else if !FILLERS.contains(&mv.trim_end_matches(':').to_lowercase().as_str()) {
            if !mv.is_empty() {
                self.push(Token::Word(mv.into()));
            }
            if mv.len() < word.len() {
                self.push(Token::Annotation(word[mv.len()..].into()));
            }
        }
        rest
    }
}

/// With full-width characters and dashes made plain, except in braces, where the text is the writer's own.
fn plain_outside_comments(line: &str, mut is_in_a_comment: bool) -> String {
    let (mut plain, mut rest) = (String::new(), Some(line));
    while let Some(text) = rest {
        let braces = if is_in_a_comment { CLOSING } else { OPENING };
        let (part, after) = text.split_once(braces).unzip();
        let part = part.unwrap_or(text);
        if is_in_a_comment {
            plain += part;
        } else {
            plain += &String::from_iter(part.nfkc())
                .replace(['‐', '–', '—', '−'], "-")
                .replace('⁄', "/");
        }
        plain.extend(after.map(|_| braces[0]));
        (rest, is_in_a_comment) = (after, !is_in_a_comment);
    }
    plain
}

/// The token of a line that has no moves. `plain` is the same line, normalised.
fn whole_line(line: &str, plain: &str) -> Option<Token> {
    let number_between = |start, end| -> Option<usize> {
        plain.to_lowercase().strip_prefix(start)?.trim_end_matches(end).trim().parse().ok()
    };
    if let Some(number) = number_between("変化:", '手') {
        return Some(Token::Branch(number));
    }
    if let Some(number) = number_between("game", ':').or_else(|| number_between("第", '局')) {
        return Some(Token::Header(Header::new("game", &number.to_string())));
    }
    // A star may also be PGN's result, or drop a fu.
    let is_starred = plain.starts_with('*') && !words_of(plain).all(is_a_star_or_a_move);
    if is_starred || plain.starts_with(['#', '%', '&']) || plain.starts_with("手数--") {
        let mut chars = line.chars();
        chars.next();
        let token = if is_starred { Token::Comment } else { Token::Remark };
        return Some(token(chars.as_str().trim().into()));
    }
    let header = Header::line(line)?;
    if header.field().is_some_and(|field| field != HeaderField::Title) {
        return Some(Token::Header(header));
    }
    let value = normalize(&header.value);
    let has_moves = FILLERS.contains(&header.key.as_str())
        || (words_of(&value).next().is_some() && words_of(&value).all(looks_like_a_move));
    (!has_moves).then(|| Token::Remark(line.into()))
}

fn is_a_star_or_a_move(word: &str) -> bool {
    word == "*" || (word.is_ascii() && looks_like_a_move(word))
}
