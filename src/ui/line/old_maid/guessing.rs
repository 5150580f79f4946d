//! Asks what each hidden CPU was.

use crate::input::fold;
use crate::old_maid::Persona;
use crate::ui::line::console::Console;
use crate::ui::line::streams::{Flow, Stop};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::personas;

/// The game is over, so someone who stops answering is still told the result.
pub fn run(narrator: Narrator<'_>, console: &mut Console) -> Flow {
    let riddles = narrator.riddles();
    if riddles.is_empty() {
        return Ok(());
    }
    console.say(narrator.text.guess_title())?;
    let mut guesses = vec![None; riddles.len()];
    for (guess, (seat, _)) in guesses.iter_mut().zip(riddles) {
        match ask(&narrator.short_name(seat), console) {
            Ok(persona) => *guess = persona,
            Err(Stop::Ended | Stop::Quit) => break,
            Err(other) => return Err(other),
        }
    }
    Ok(console.say_all(narrator.solutions(&guesses))?)
}

fn ask(name: &str, console: &mut Console) -> Flow<Option<Persona>> {
    let text = console.look.text;
    loop {
        let answer = fold(&console.ask(&text.ask_guess(name, personas::numbered(text)))?);
        let guess = personas::chosen_by(&answer);
        if guess.is_some() || answer.is_empty() {
            return Ok(guess);
        }
        console.say(text.not_accepted(personas::numbered(text)))?;
    }
}
