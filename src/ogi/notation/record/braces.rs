//! PGN has no way to put a closing brace in a comment, so it is written as HTML would write it.

pub const OPENING: [char; 2] = ['{', '｛'];
pub const CLOSING: [char; 2] = ['}', '｝'];

pub fn escaped(comment: &str) -> String {
    comment.replace("&#", "&#38;#").replace('}', "&#125;").replace('｝', "&#65373;")
}

pub fn unescaped(comment: &str) -> String {
    comment.replace("&#125;", "}").replace("&#65373;", "｝").replace("&#38;#", "&#")
}
