//! Narration for a screen reader: words for symbols, and labelled rows for tables.

pub mod ogi;
pub mod old_maid;
pub mod poker;
mod symbols;

pub use self::symbols::in_words;
use super::DisplayOptions;
use super::text::Text;
use crate::Millis;

/// Rounded up, as clocks are shown.
pub fn duration(time: Millis, text: Text) -> String {
    let seconds = time.div_ceil(1000);
    text.duration((seconds / 60, seconds % 60))
}

/// What a prompt says of its timer, spoken only if `display` asks for that.
pub fn time_to_answer(left: Millis, display: &DisplayOptions) -> String {
    if display.is_spoken() {
        display.text.time_left(duration(left, display.text))
    } else {
        display.text.seconds_to_act(left.div_ceil(1000))
    }
}

/// A list of items that have commas of their own.
fn series(items: impl IntoIterator<Item = String>, text: Text) -> String {
    items.into_iter().collect::<Vec<_>>().join(&text.semicolon())
}
