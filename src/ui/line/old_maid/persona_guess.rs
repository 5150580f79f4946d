//! Asks what each hidden CPU was.

use crate::input::fold;
use crate::old_maid::Persona;
use crate::ui::line::console::Console;
use crate::ui::line::streams::Flow;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::text::Text;

/// The solutions are given even to someone who stops answering.
pub fn run(narrator: Narrator<'_>, console: &mut Console) -> Flow {
    let riddles = narrator.riddles();
    if riddles.is_empty() {
        return Ok(());
    }
    console.say(narrator.text.guess_title())?;
    let mut guesses = vec![None; riddles.len()];
    let asking = guesses.iter_mut().zip(riddles).try_for_each(|(guess, (seat, _))| {
        ask(&narrator.short_name(seat), console).map(|persona| *guess = persona)
    });
    console.say_all(narrator.solutions(&guesses))?;
    asking
}

fn ask(name: &str, console: &mut Console) -> Flow<Option<Persona>> {
    let text = console.context.text();
    let choices = text
        .list((1..).zip(Persona::ALL).map(|(number, it)| format!("{number} {}", text.persona(it))));
    loop {
        let answer = fold(&console.ask(&text.ask_guess(name, &choices))?);
        let is_meant = |&(number, persona): &(usize, Persona)| {
            number.to_string() == answer
                || Text::ALL.iter().any(|text| fold(&text.persona(persona)) == answer)
        };
        let guess = (1..).zip(Persona::ALL).find(is_meant).map(|(_, persona)| persona);
        if guess.is_some() || answer.is_empty() {
            return Ok(guess);
        }
        console.say(text.not_accepted(&choices))?;
    }
}
