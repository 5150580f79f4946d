//! Setting up a position in line mode.

use super::board::{draw, show_board};
use crate::input::{fold, normalize, quoted};
use crate::ogi::notation::RecordErrorKind;
use crate::ogi::rules::{Position, PositionSetup, Side};
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::ogi as words;
use crate::ui::study::read_edit;
use crate::ui::text::Text;

/// None if the player thinks better of it.
pub fn edit(position: &Position, bottom: Side, console: &mut Console) -> Flow<Option<Position>> {
    let text = console.look.text;
    let mut setup = PositionSetup::of(position);
    console.say_wrapped(&text.editor_commands())?;
    loop {
        let line = console.ask(&text.editor_prompt(text.side(setup.mover)))?;
        match (fold(&line).as_str(), setup.clone().into_position()) {
            ("cancel" | "back" | "取消" | "戻る", _) => return Ok(None),
            ("done" | "完了", Ok(position)) => return Ok(Some(position)),
            ("done" | "完了", Err(error)) => console.say(words::bad_setup(&error, text))?,
            _ => match edited(&setup, &normalize(&line), text) {
                Ok(changed) => {
                    setup = changed;
                    show(&setup, bottom, console)?;
                }
                Err(cause) => console.say_wrapped(&cause)?,
            },
        }
    }
}

/// A line with one bad word changes nothing.
fn edited(setup: &PositionSetup, line: &str, text: Text) -> Result<PositionSetup, String> {
    if line.contains('/') {
        let position =
            line.parse().map_err(|cause| words::flaw(RecordErrorKind::Position(cause), text))?;
        return Ok(PositionSetup::of(&position));
    }
    let mut setup = setup.clone();
    for word in line.split_whitespace() {
        setup.edit(
            read_edit(word)
                .ok_or_else(|| text.not_an_edit(quoted(word), text.editor_commands()))?,
        );
    }
    Ok(setup)
}

fn show(setup: &PositionSetup, bottom: Side, console: &mut Console) -> Flow {
    match setup.clone().into_position() {
        Ok(position) => show_board(&position, bottom, console),
        Err(error) if console.look.is_spoken() => {
            Ok(console.say(words::bad_setup(&error, console.look.text))?)
        }
        Err(_) => draw(setup, bottom, console),
    }
}
