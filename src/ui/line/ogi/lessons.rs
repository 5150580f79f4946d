//! The lessons in line mode.

use super::board::{list_moves, show_board};
use crate::ogi::lessons::{COURSE, Lesson};
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleHint;
use crate::store::default_player;
use crate::store::{GameKind, Home};
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::ogi as words;
use crate::ui::typed::OgiCommand;

pub fn run(first: Option<usize>, home: &Home, console: &mut Console) -> Flow {
    let text = console.look.text;
    let remembered = console.or_warn(default_player::next_lesson(home, console.profile.as_ref()));
    let outer_help = std::mem::replace(&mut console.help, text.rules_and_commands(GameKind::Ogi));
    console.say_wrapped(&text.lesson_commands())?;
    if !console.look.is_spoken() {
        console.say_wrapped(&text.reading_the_board())?;
    }
    for (index, lesson) in COURSE.iter().enumerate().skip(first.unwrap_or(remembered)) {
        let title = text.lesson_title(index + 1, COURSE.len(), text.topic(lesson.topic));
        console.say_all([String::new(), title])?;
        teach(lesson, console)?;
        console.or_warn(default_player::note_lesson_done(home, console.profile.as_ref(), index));
    }
    console.help = outer_help;
    Ok(console.say_wrapped(&text.course_done())?)
}

/// Returns once the lesson is done or skipped.
fn teach(lesson: &Lesson, console: &mut Console) -> Flow {
    let look = console.look;
    let position = lesson.position();
    show_board(&position, Side::Sente, console)?;
    console.say_wrapped(&look.text.teaching(lesson.topic))?;
    let mut hint = None;
    loop {
        let line = console.ask(&look.text.lesson_move())?;
        match (OgiCommand::read(&line), position.read_move(&line)) {
            (Some(OgiCommand::Skip), _) => return Ok(()),
            (Some(OgiCommand::Hint), _) => {
                let next = hint.insert(PuzzleHint::after(hint, lesson.solutions()[0]));
                console.say(words::hint(*next, &position, &look))?;
            }
            (Some(OgiCommand::Board), _) => show_board(&position, Side::Sente, console)?,
            (Some(OgiCommand::Moves), _) => list_moves(&position, console)?,
            (Some(_), _) => console.say_wrapped(&look.text.lesson_commands())?,
            (None, Err(error)) => console.say(words::move_error(error, look.text))?,
            (None, Ok(mv)) => match lesson.judge(mv) {
                Ok(()) => return Ok(console.say(look.text.lesson_done())?),
                Err(miss) => console.say(words::miss(miss, &position, mv, &look))?,
            },
        }
    }
}
