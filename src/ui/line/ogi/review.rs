//! The review of a game in line mode, and another try at a move that it marks.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::board::show_board;
use crate::ogi::review::{GameReview, MoveReview, judge_again};
use crate::ogi::tsume::PuzzleHint;
use crate::study::OgiReviewTask;
use crate::task::on_the_pool;
use crate::ui::Subject;
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::{self, Commentary, LINE_COLUMNS};
use crate::ui::study::StudyCommand;
use crate::ui::typed::OgiCommand;

const REDRAW: Duration = Duration::from_millis(100);

pub fn make_review(subject: &Subject, console: &Console) -> Flow<GameReview> {
    let is_hosted = console.visiting.is_on_a_host();
    let mut reviewing = OgiReviewTask::of(&subject.game, is_hosted, &console.keyboard.waker());
    let bar =
        console.indicator("{msg} [{bar:26}] {pos}%", &console.look.text.review_title(), 100)?;
    loop {
        console.check_connection()?;
        if let Some(review) = reviewing.wait(REDRAW) {
            bar.finish_and_clear();
            return Ok(review);
        }
        bar.set_position((100.0 * reviewing.fraction_done()) as u64);
    }
}

pub fn show_review(subject: &Subject, review: &GameReview, console: &mut Console) -> Flow {
    Ok(console.say_all(ogi_review::lines(&subject.game, review, &subject.names, &console.look))?)
}

/// Returns once a good move is found, or the player gives up. `ply` moves came before the slip.
pub fn retry(subject: &Subject, ply: usize, original: &MoveReview, console: &mut Console) -> Flow {
    let look = console.look;
    let game = subject.game.until(ply);
    let position = game.position();
    show_board(position, subject.bottom, console)?;
    console.say(look.text.retry_task(words::move_words(
        position,
        original.played.moves[0],
        &look,
    )))?;
    let mut hint = None;
    loop {
        let line = console.ask(&look.text.retry_title(ply + 1))?;
        match (OgiCommand::read(&line), StudyCommand::read(&line), position.read_move(&line)) {
            (Some(OgiCommand::Skip), ..) | (_, Some(StudyCommand::Back), _) => return Ok(()),
            (Some(OgiCommand::Board), ..) => show_board(position, subject.bottom, console)?,
            (Some(OgiCommand::Hint), ..) => {
                let next = hint.insert(PuzzleHint::after(hint, original.best.moves[0]));
                console.say(words::hint(*next, position, &look))?;
            }
            (.., Err(error)) => console.say(words::move_error(error, look.text))?,
            (.., Ok(mv)) => {
                let tried = game.clone().followed_by(&[mv]);
                let judge = || judge_again(&tried, original, &AtomicBool::new(false));
                let Some(judgement) = &on_the_pool(judge) else { continue };
                let commentary = Commentary { number: ply + 1, position, judgement };
                console.say(commentary.headline(&look))?;
                console.say_all(commentary.punishment(LINE_COLUMNS, &look))?;
                if judgement.slip.is_none() {
                    return Ok(());
                }
            }
        }
    }
}
