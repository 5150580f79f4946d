//! Waits for a review, and lists what it found.

use std::ops::Range;
use std::time::Duration;

use super::command::Command;
use super::lesson::{advice_on, show_grade, show_spot};
use super::replayer::{linger, replay};
use crate::poker::coach::{Mistake, MistakeReview};
use crate::store::Home;
use crate::study::{CareerFindings, CareerReviewTask, HandSource, LeagueEntry};
use crate::ui::layout::table;
use crate::ui::line::console::{Console, Flow};
use crate::ui::line::loading::wait_for;
use crate::ui::narrate::career as words;
use crate::ui::text::cells;

/// How many rows of a list are shown at a time.
const PAGE: usize = 10;
const REDRAW: Duration = Duration::from_millis(100);

/// Takes in the review's news, and waits until `is_enough`. A person's Enter stops the review.
pub fn wait_until(
    is_enough: fn(&CareerReviewTask) -> bool,
    coaching: &mut CareerReviewTask,
    console: &mut Console,
) -> Flow<CareerFindings> {
    let label = console.look.text.enter_stops();
    let mut bar = None;
    loop {
        coaching.update();
        if is_enough(coaching) || !coaching.is_working() {
            break;
        }
        if let Some(findings) = coaching.findings.as_ref().filter(|_| coaching.is_partial()) {
            let template = "{msg} [{bar:26}] {pos}/{len}";
            let new = || console.indicator(template, &label, findings.hands() as u64);
            bar = Some(bar.map_or_else(new, Ok)?);
            bar.as_ref().inspect(|bar| bar.set_position(findings.review.hands as u64));
        }
        console.check_connection()?;
        if bar.is_none() || !console.attended {
            console.keyboard.rest(Some(REDRAW));
        } else if !console.wait(REDRAW) {
            coaching.stop();
            console.keyboard.rest(Some(REDRAW));
        }
    }
    bar.inspect(|bar| bar.finish_and_clear());
    coaching.take_file_errors().iter().for_each(|file_error| console.warn(file_error));
    Ok(coaching.findings.clone().unwrap_or_default())
}

/// Reviews every hand that is left, and says what the mistakes cost.
pub fn finish(coaching: &mut CareerReviewTask, console: &mut Console) -> Flow<MistakeReview> {
    coaching.update();
    coaching.go_on();
    let findings = wait_until(|_| false, coaching, console)?;
    console.say(words::progress(&findings.review, findings.hands(), false, console.look.text))?;
    Ok(findings.review)
}

pub fn show_leaks(review: &MistakeReview, most: usize, console: &mut Console) -> Flow {
    let lines = words::leaks(review, console.look.text);
    Ok(console.say_wrapped(&lines[..lines.len().min(most)].join("\n"))?)
}

/// A screen reader gets each cell with its heading.
fn show_rows(heading: &str, align: &str, rows: Vec<Vec<String>>, console: &mut Console) -> Flow {
    let text = console.look.text;
    let heading = cells(heading);
    if !console.look.is_spoken() {
        return Ok(console.say_all(table(align, &[vec![heading], rows].concat()))?);
    }
    for row in rows {
        let filled = heading.iter().zip(&row).skip(1).filter(|(_, cell)| !cell.is_empty());
        let facts = filled.map(|(name, cell)| format!("{name} {cell}"));
        console.say(text.labelled(&row[0], text.list(facts)))?;
    }
    Ok(())
}

/// Lists `count` things a page at a time, until the player goes back. `open` gets a number that they
/// typed, from 0.
fn browse(
    count: usize,
    prompt: &str,
    list: impl Fn(Range<usize>, &mut Console) -> Flow,
    open: impl Fn(usize, &mut Console) -> Flow,
    console: &mut Console,
) -> Flow {
    let text = console.look.text;
    let mut listed = count.min(PAGE);
    list(0..listed, console)?;
    loop {
        match Command::read(&console.ask(&console.with_default(prompt, "back"))?) {
            Some(Command::Nothing | Command::Back) => return Ok(()),
            Some(Command::Number(nth)) if nth < count => open(nth, console)?,
            Some(Command::More | Command::Next) => {
                let first = listed % count;
                listed = count.min(first + PAGE);
                list(first..listed, console)?;
            }
            _ => console.say(text.not_accepted(text.accepts_range(1, count)))?,
        }
    }
}

pub fn browse_mistakes(mistakes: &[Mistake], console: &mut Console) -> Flow {
    let text = console.look.text;
    if mistakes.is_empty() {
        return Ok(console.say(text.no_mistakes())?);
    }
    let row =
        |nth: usize| [vec![(nth + 1).to_string()], words::mistake(&mistakes[nth], text)].concat();
    let list = |places: Range<usize>, console: &mut Console| {
        show_rows(&text.mistake_list_heading(), "><<<<<>", places.map(row).collect(), console)
    };
    let open = |nth: usize, console: &mut Console| {
        let Mistake { question, played, .. } = &mistakes[nth];
        show_spot(question, console)?;
        question.with_view(|view| {
            show_grade(view, &advice_on(view, Some(*played)), *played, console)?;
            linger(view, console).map(drop)
        })
    };
    browse(mistakes.len(), &text.mistakes_prompt(), list, open, console)
}

/// One league's leaks and hands, the costliest first.
pub fn review_league(entry: &LeagueEntry, home: &Home, console: &mut Console) -> Flow {
    let text = console.look.text;
    let waker = console.keyboard.waker();
    let report = match wait_for(&entry.load_report(&waker), console)? {
        Ok(report) if report.hands.is_empty() => return Ok(console.say(text.no_hands())?),
        Ok(report) => report,
        Err(file_error) => {
            console.warn_again(&file_error);
            return Ok(());
        }
    };
    console.say(text.hands_of(text.name(&report.name), report.hands.len()))?;
    let review = finish(
        &mut CareerReviewTask::start(vec![HandSource::Library(entry.clone())], home, &waker),
        console,
    )?;
    show_leaks(&review, usize::MAX, console)?;
    let hands = review.hands_by_cost(report.hands.len());
    let list = |places: Range<usize>, console: &mut Console| {
        let rows =
            hands[places].iter().map(|&(nth, loss)| words::hand(nth, &report.hands[nth], loss));
        show_rows(&text.hand_list_heading(), "><>", rows.collect(), console)
    };
    let open = |nth: usize, console: &mut Console| replay(&report.hands[nth], console);
    browse(hands.len(), &text.review_prompt(), list, open, console)
}
