//! Mate problems in line mode.

use super::board::{list_moves, look_for_moves, move_words, show_board};
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleAttempt;
use crate::store::puzzle_book::PuzzleBook;
use crate::store::{GameKind, Home};
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::ogi as words;
use crate::ui::typed::OgiCommand;

enum Parting {
    Solved,
    Skipped,
    /// For the problem at this place in the book.
    For(usize),
}

pub fn run(first: Option<usize>, home: &Home, console: &mut Console) -> Flow {
    let text = console.look.text;
    let (mut book, file_error) = PuzzleBook::of(console.profile.as_ref(), home);
    file_error.inspect(|file_error| console.warn(file_error));
    book.open_at(first.unwrap_or(book.index()));
    let outer_help = std::mem::replace(&mut console.help, text.rules_and_commands(GameKind::Ogi));
    console.say_all([text.puzzle_commands(), text.puzzles_solved(book.solved_count())])?;
    console.say_all(book.waiting_missed_mate().map(|_| text.missed_mate_waits()))?;
    loop {
        console.say_all([String::new(), words::puzzle_title(&book, text)])?;
        let next = match solve(&book, console)? {
            Parting::For(index) => {
                book.open_at(index);
                continue;
            }
            Parting::Skipped => book.index() + 1,
            Parting::Solved => {
                console.or_warn(book.mark_solved(home));
                // A script's answers are for the problems in their order.
                let passes_the_solved = console.attended && book.solved_count() < book.count();
                if passes_the_solved { book.next_unsolved() } else { book.index() + 1 }
            }
        };
        console.note_headway();
        console.or_warn(book.turn_to(next, home));
        if next == book.count() {
            console.help = outer_help;
            return Ok(console.say(text.puzzles_done())?);
        }
    }
}

fn solve(book: &PuzzleBook, console: &mut Console) -> Flow<Parting> {
    let text = console.look.text;
    let mut attempt = PuzzleAttempt::new(book.puzzle());
    console.say_all(book.is_at_a_missed_mate().then(|| text.missed_in_a_game()))?;
    show_board(&book.puzzle().position, Side::Sente, console)?;
    while !attempt.is_solved() {
        let line = console.ask(&text.puzzle_task(attempt.plies_left()))?;
        let position = *attempt.game().position();
        match OgiCommand::read(&line) {
            Some(OgiCommand::Skip) => return Ok(Parting::Skipped),
            Some(OgiCommand::OwnMate) => match book.waiting_missed_mate() {
                Some(index) => return Ok(Parting::For(index)),
                None => console.say(text.no_missed_mate())?,
            },
            Some(OgiCommand::Hint) => {
                let look = look_for_moves(console);
                console.say_all(attempt.hint().map(|hint| words::hint(hint, &position, &look)))?
            }
            Some(OgiCommand::Moves) => list_moves(&position, console)?,
            Some(OgiCommand::Feen) => console.say(position.feen())?,
            Some(OgiCommand::Board) => show_board(&position, Side::Sente, console)?,
            Some(_) => console.say(text.puzzle_commands())?,
            None => try_move(&line, &mut attempt, console)?,
        }
    }
    console.say(text.puzzle_solved())?;
    Ok(Parting::Solved)
}

fn try_move(line: &str, attempt: &mut PuzzleAttempt, console: &mut Console) -> Flow {
    let text = console.look.text;
    let played = attempt.game().past().len();
    let position = *attempt.game().position();
    let mv = match position.read_move(line) {
        Ok(mv) => mv,
        Err(error) => return Ok(console.say(words::move_error(error, text))?),
    };
    if let Err(setback) = attempt.play(mv) {
        return Ok(console.say(words::setback(
            setback,
            &position,
            mv,
            &look_for_moves(console),
        ))?);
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
