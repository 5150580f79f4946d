//! Mate problems in line mode.

use super::console::{Console, Flow};
use super::ogi::{list_moves, move_words, show_board};
use crate::ogi::rules::{Move, Position, Side};
use crate::ogi::tsume::{Attempt, Puzzle, Setback};
use crate::store::{GameKind, Home};
use crate::ui::narrate::ogi as words;
use crate::ui::typed::OgiCommand;

pub fn run(first: Option<usize>, home: &Home, console: &mut Console) -> Flow {
    let (text, puzzles) = (console.look.text, Puzzle::built_in());
    let remembered = console.or_warn(home.next_puzzle(console.profile.as_ref()));
    let outer_help = std::mem::replace(&mut console.help, text.rules_and_commands(GameKind::Ogi));
    console.say(text.puzzle_commands())?;
    for (index, puzzle) in
        puzzles.iter().enumerate().skip(first.unwrap_or(remembered) % puzzles.len())
    {
        console
            .say_all([String::new(), text.puzzle_title(index + 1, puzzles.len(), puzzle.plies)])?;
        solve(puzzle, console)?;
        console.note_headway();
        console.or_warn(home.remember_puzzle(console.profile.as_ref(), index + 1));
    }
    console.help = outer_help;
    Ok(console.say(text.puzzles_done())?)
}

/// Returns once the problem is solved or skipped.
fn solve(puzzle: &Puzzle, console: &mut Console) -> Flow {
    let (text, mut attempt) = (console.look.text, Attempt::new(puzzle));
    show_board(&puzzle.position, Side::Sente, console)?;
    while !attempt.is_solved() {
        let (line, position) =
            (console.ask(&text.puzzle_task(attempt.plies_left()))?, *attempt.game().position());
        match OgiCommand::read(&line) {
            Some(OgiCommand::Skip) => return Ok(()),
            Some(OgiCommand::Hint) => {
                let hint = attempt.hint().map(|mv| move_words(&position, mv, console));
                console.say_all(hint.map(|hint| text.hint_move(hint)))?
            }
            Some(OgiCommand::Moves) => list_moves(&position, console)?,
            Some(OgiCommand::Feen) => console.say(position.feen())?,
            Some(OgiCommand::Board) => show_board(&position, Side::Sente, console)?,
            Some(_) => console.say(text.puzzle_commands())?,
            None => try_move(&line, &mut attempt, console)?,
        }
    }
    Ok(console.say(text.puzzle_solved())?)
}

fn try_move(line: &str, attempt: &mut Attempt, console: &mut Console) -> Flow {
    let text = console.look.text;
    let played = attempt.game().past().len();
    let position = *attempt.game().position();
    let mv = match position.read_move(line) {
        Ok(mv) => mv,
        Err(error) => return Ok(console.say(words::move_error(error, text))?),
    };
    if let Err(setback) = attempt.play(mv) {
        return Ok(console.say(setback_words(setback, &position, mv, console))?);
    }
    let names = [text.attacker(), text.defender()];
    for (name, ply) in names.into_iter().zip(&attempt.game().past()[played..]) {
        console.say(text.plays(name, move_words(&ply.before, ply.mv, console)))?;
    }
    if console.look.is_spoken() {
        return Ok(());
    }
    show_board(attempt.game().position(), Side::Sente, console)
}

fn setback_words(mut setback: Setback, position: &Position, mv: Move, console: &Console) -> String {
    if let Setback::Refuted(pmn) = &mut setback {
        let checked = position.after(mv);
        if let Some(reply) = checked.move_from_pmn(pmn) {
            *pmn = move_words(&checked, reply, console);
        }
    }
    words::setback(setback, console.look.text)
}
