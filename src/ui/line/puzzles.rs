//! Mate problems in line mode.

use super::console::{Console, Flow};
use super::ogi::{list_moves, show_board};
use crate::ogi::rules::Side;
use crate::ogi::tsume::{Attempt, Puzzle};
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
                console.say_all(attempt.hint().map(|mv| text.hint_move(position.pmn(mv))))?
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
    let (text, played) = (console.look.text, attempt.game().past().len());
    let mv =
        attempt.game().position().read_move(line).map_err(|error| words::move_error(error, text));
    if let Err(cause) =
        mv.and_then(|mv| attempt.play(mv).map_err(|setback| words::setback(setback, text)))
    {
        return Ok(console.say(cause)?);
    }
    let moves = attempt.game().past()[played..].iter().map(|ply| ply.before.pmn(ply.mv));
    console.say_all(
        [text.attacker(), text.defender()]
            .into_iter()
            .zip(moves)
            .map(|(name, mv)| text.plays(name, mv)),
    )?;
    show_board(attempt.game().position(), Side::Sente, console)
}
