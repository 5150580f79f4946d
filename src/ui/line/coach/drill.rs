//! Sets one spot after another, and grades each answer at once.

use super::command::Command;
use super::lesson::{advice_on, show_grade, show_spot};
use crate::name::Name;
use crate::poker::betting::Action;
use crate::poker::coach::{ActionAdvice, Advice, Drill, DrillKind};
use crate::poker::league::Intent;
use crate::poker::pro::Pro;
use crate::poker::view::View;
use crate::random::Seed;
use crate::store::Home;
use crate::study::note_mastery;
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::advice as words;
use crate::ui::typed::PokerCommand;

pub fn run(course: DrillKind, name: &Name, home: &Home, console: &mut Console) -> Flow {
    let text = console.look.text;
    let mut drill = Drill::new(course, Seed::fresh());
    let [title, _] = words::drill(&drill, text);
    console.say(title)?;
    while let Some(question) = drill.next(Pro::default()) {
        show_spot(&question, console)?;
        let Some(answer) = question.with_view(|view| set(view, console))? else { return Ok(()) };
        match drill.mark(&answer) {
            Some(mastered) => console.or_warn(note_mastery(name, mastered, home)),
            None if matches!(drill.course, DrillKind::Mistakes(_)) => {
                console.say(text.comes_back())?
            }
            None => {}
        }
        let [_, score] = words::drill(&drill, text);
        console.say(text.sentence(score))?;
    }
    Ok(console.say(text.drill_done())?)
}

/// None if the player has had enough.
fn set(view: &View<'_>, console: &mut Console) -> Flow<Option<ActionAdvice>> {
    let text = console.look.text;
    // A limp is an answer too, though the Pro has none.
    let mut advice = advice_on(view, Some(Action::Call));
    let listed = |(number, choice): (usize, &ActionAdvice)| {
        format!("[{number}] {}", words::option(view, choice.action, text))
    };
    console.say(text.list((1..).zip(&advice.choices).map(listed)))?;
    let action = loop {
        let line = console.ask(&text.drill_prompt())?;
        if Command::read(&line) == Some(Command::Back) {
            return Ok(None);
        }
        match action_in(&line, view, &advice) {
            Some(action) => break action,
            None => console.say(text.not_accepted(text.accepts_range(1, advice.choices.len())))?,
        }
    };
    if advice.choice_for(action).is_none() {
        advice = advice_on(view, Some(action));
    }
    show_grade(view, &advice, action, console)?;
    Ok(advice.choice_for(action).copied())
}

/// One of the choices by its number, or any legal action as it is typed in play.
fn action_in(line: &str, view: &View<'_>, advice: &Advice) -> Option<Action> {
    if let Some(Command::Number(nth)) = Command::read(line) {
        return advice.choices.get(nth).map(|choice| choice.action);
    }
    let Ok(PokerCommand::Act(intent)) = PokerCommand::read(line) else { return None };
    let betting = view.table.betting();
    let is_free = view.spot().to_call == 0;
    let action = match intent {
        Intent::Fold if !is_free => Action::Fold,
        Intent::Check if !is_free => return None,
        _ => intent.raise(betting, view.seat).map_or(Action::Call, Action::RaiseTo),
    };
    betting.check(view.seat, action).ok().map(|()| action)
}
