//! Tells of a finished hand, with the coach's word at each of the player's decisions.

use super::command::Command;
use super::lesson::{advice_on, show_grade, show_ranges};
use crate::poker::league::TableView;
use crate::poker::view::View;
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::cards;
use crate::ui::narrate::poker as words;

/// It asks nothing, since it comes in the middle of a decision.
pub fn show_last_hand(table: Option<&TableView>, console: &mut Console) -> Flow {
    let Some(table) = table else { return Ok(console.say(console.look.text.no_last_hand())?) };
    console.say(console.look.text.last_hand())?;
    tell(table, console, |_, _| Ok(true))
}

/// Stops after each decision.
pub fn replay(table: &TableView, console: &mut Console) -> Flow {
    tell(table, console, linger)
}

/// Whether to go on.
pub fn linger(view: &View<'_>, console: &mut Console) -> Flow<bool> {
    let text = console.look.text;
    loop {
        match Command::read(&console.ask(&console.with_default(text.replay_prompt(), "next"))?) {
            Some(Command::Nothing | Command::Next) => return Ok(true),
            Some(Command::Back) => return Ok(false),
            Some(Command::Range(seat)) => show_ranges(view, seat, console)?,
            _ => console.say(text.not_accepted(text.replay_prompt()))?,
        }
    }
}

fn tell(
    table: &TableView,
    console: &mut Console,
    goes_on: fn(&View<'_>, &mut Console) -> Flow<bool>,
) -> Flow {
    let text = console.look.text;
    let Some(own) = table.hand.own_view() else { return Ok(()) };
    console.say(text.dealt_in(
        text.name(&table.names[own.seat]),
        own.seat.name(),
        cards(&own.hole),
    ))?;
    for (taken, played) in table.hand.log.iter().enumerate() {
        let before = table.hand.until(taken);
        console.say(words::action(&table.names[played.spot.seat], played, text))?;
        if let Some(view) = before.own_view().filter(|view| view.seat == played.spot.seat) {
            show_grade(&view, &advice_on(&view, Some(played.action)), played.action, console)?;
            if !goes_on(&view, console)? {
                return Ok(());
            }
        }
        let after = table.hand.until(taken + 1);
        if after.betting.street != played.spot.street {
            console.say(words::street(after.betting.street, after.board(), text))?;
        }
    }
    Ok(console.say_all(words::ending(table, text))?)
}
