//! Parts that several screens use.

pub mod cards;
pub mod oval;
mod text_field;

pub use text_field::{TextField, Typing};

use crate::ui::command::{Binding, CommandInfo};
use crate::ui::text::Text;

/// The footer under a question.
pub fn yes_or_no(text: Text) -> Vec<CommandInfo> {
    vec![
        Binding::new((), text.key_yes()).key('y').info,
        Binding::new((), text.key_no()).key('n').info,
    ]
}
