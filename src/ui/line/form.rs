//! Asks for one of the choices before a game.

use super::console::Console;
use super::streams::Flow;
use crate::store::choices::{Choices, Field};

pub fn ask_field(field: Field, choices: &mut Choices, console: &mut Console) -> Flow {
    let text = console.look.text;
    loop {
        let question = format!("{} ({})", text.field(field), field.accepts(choices, text));
        let answer = console.ask(&console.with_default(question, field.value(choices, text)))?;
        match field.set(choices, &answer, text) {
            Ok(()) => return Ok(()),
            Err(cause) => console.say(cause)?,
        }
    }
}
