//! The poker coach in line mode.

mod command;
mod drill;
mod lesson;
mod replayer;
mod review;

use self::command::Command;
use super::console::{Console, Flow};
use crate::name::Name;
use crate::poker::TABLE;
use crate::poker::coach::{DrillKind, HandWinnings, RangeGrid};
use crate::store::Home;
use crate::study::{CareerFindings, CareerReviewTask, CoachedPlayer, course_for};
use crate::ui::layout::{bars, thinned};
use crate::ui::narrate::poker::score;
use crate::ui::narrate::{advice, career as words};
use crate::ui::spoken::listing_line;

pub use self::lesson::show_hint;
pub use self::replayer::show_last_hand;
pub use self::review::review_league;

const GRAPH_COLUMNS: usize = 60;
const LEAKS_IN_A_CAREER: usize = 3;
const USUAL_VPIP: f64 = 20.0;

struct Session<'a> {
    home: &'a Home,
    /// The one who is being coached is the first.
    pupils: Vec<CoachedPlayer>,
    coaching: CareerReviewTask,
}

/// For `given`, or else for those in the library.
pub fn run(given: Option<CoachedPlayer>, home: &Home, console: &mut Console) -> Flow {
    let text = console.look.text;
    let (pupils, file_errors) =
        CoachedPlayer::to_choose_from(given, home, console.profile.as_ref());
    file_errors.iter().for_each(|file_error| console.warn(file_error));
    let outer_help = std::mem::replace(&mut console.help, text.coach_commands());
    console.say(text.coach())?;
    let coaching = CareerReviewTask::start(pupils[0].sources(), home, &console.keyboard.waker());
    let mut session = Session { home, pupils, coaching };
    session.show_career(console)?;
    loop {
        match Command::read(&console.ask(&console.with_default(text.coach_prompt(), "back"))?) {
            Some(Command::Nothing | Command::Back) => break,
            Some(command) => session.obey(command, console)?,
            None => console.say(text.coach_mistake())?,
        }
    }
    console.help = outer_help;
    Ok(())
}

impl Session<'_> {
    fn obey(&mut self, command: Command, console: &mut Console) -> Flow {
        let text = console.look.text;
        let CoachedPlayer { name, entries, imported } = &self.pupils[0];
        match command {
            Command::Career => self.show_career(console),
            Command::Statistics => self.show_statistics(console),
            Command::Preflop(seat) => {
                drill::run(DrillKind::Preflop(seat), name, self.home, console)
            }
            Command::Range(None) => show_top(USUAL_VPIP, TABLE, console),
            Command::Top { percent, players } => show_top(percent, players, console),
            Command::Player(name) => self.choose(&name, console),
            Command::Nothing | Command::Back | Command::Next | Command::More => {
                Ok(console.say(text.coach_mistake())?)
            }
            Command::Number(_) | Command::Range(_) => Ok(console.say(text.coach_mistake())?),
            _ if entries.is_empty() && imported.is_empty() => Ok(console.say(text.no_career())?),
            Command::Leaks => {
                let review = review::finish(&mut self.coaching, console)?;
                review::show_leaks(&review, usize::MAX, console)?;
                let beyond =
                    words::beyond_the_leaks(&review, &self.findings(console)?.totals, text);
                Ok(console.say_wrapped(&beyond.join("\n"))?)
            }
            Command::Mistakes => review::browse_mistakes(
                &review::finish(&mut self.coaching, console)?.mistakes,
                console,
            ),
            Command::Drill(leak) => {
                let review = review::finish(&mut self.coaching, console)?;
                let course = match leak.map(|nth| review.leaks.get(nth)) {
                    None => course_for(name, &review.mistakes, self.home),
                    Some(Some(leak)) => DrillKind::of_leak(leak, &review),
                    Some(None) => return review::show_leaks(&review, usize::MAX, console),
                };
                drill::run(course, name, self.home, console)
            }
            Command::Leagues | Command::Review(_) if entries.is_empty() => {
                Ok(console.say(text.nothing_to_list())?)
            }
            Command::Leagues => self.list_leagues(console),
            Command::Review(nth) => self.review(nth, console),
        }
    }

    fn findings(&mut self, console: &mut Console) -> Flow<CareerFindings> {
        review::wait_until(|coaching| coaching.findings.is_some(), &mut self.coaching, console)
    }

    fn show_career(&mut self, console: &mut Console) -> Flow {
        let text = console.look.text;
        let findings = self.findings(console)?;
        if self.pupils.len() > 1 {
            let names = self.pupils.iter().map(|pupil| pupil.name.to_string());
            console.say_wrapped(&text.players_are(text.list(names)))?;
        }
        if findings.hands() == 0 {
            return Ok(console.say(text.no_career())?);
        }
        console.say(words::whose(&self.pupils[0], findings.hands(), text))?;
        let lines: [fn(&HandWinnings) -> _; 2] = [|sums| sums.won, |sums| sums.expected];
        let points = thinned(&findings.running, GRAPH_COLUMNS);
        let both = || points.iter().flat_map(|point| [point.won, point.expected]);
        let low = both().min().unwrap_or(0);
        let high = both().max().unwrap_or(0);
        for (rate, line) in words::rates(&findings.totals, text).into_iter().zip(lines) {
            console.say(rate)?;
            if !console.look.is_spoken() {
                let height = |point| (line(point) - low) as f64 / (high - low).max(1) as f64;
                let last = points.last().map_or(0, line);
                console.say(format!("{} {} bb", bars(points.iter().map(height)), score(last)))?;
            }
        }
        console.say(text.interval_note())?;
        let is_working = self.coaching.is_working();
        console.say(words::progress(&findings.review, findings.hands(), is_working, text))?;
        if findings.review.hands > 0 {
            review::show_leaks(&findings.review, LEAKS_IN_A_CAREER, console)?;
        }
        Ok(())
    }

    fn show_statistics(&mut self, console: &mut Console) -> Flow {
        let text = console.look.text;
        let totals = self.findings(console)?.totals;
        if console.look.is_spoken() {
            return Ok(console.say_all(words::spoken_statistics(&totals, text))?);
        }
        console.say_all(words::statistics(&totals, text))?;
        Ok(console.say(text.statistics_key())?)
    }

    fn list_leagues(&self, console: &mut Console) -> Flow {
        for (number, entry) in (1..).zip(&self.pupils[0].entries) {
            let line = listing_line(&entry.listing, &console.zone, &console.look);
            console.say(console.look.text.labelled(number, line))?;
        }
        Ok(())
    }

    /// The whole career's review waits meanwhile, and then goes on from the notes that this one left.
    fn review(&mut self, nth: usize, console: &mut Console) -> Flow {
        let text = console.look.text;
        let entries = &self.pupils[0].entries;
        let Some(entry) = entries.get(nth) else {
            return Ok(console.say(text.not_accepted(text.accepts_range(1, entries.len())))?);
        };
        self.coaching.stop();
        review::wait_until(|_| false, &mut self.coaching, console)?;
        review_league(entry, self.home, console)?;
        self.coaching.go_on();
        Ok(())
    }

    fn choose(&mut self, name: &Name, console: &mut Console) -> Flow {
        let text = console.look.text;
        let Some(place) = self.pupils.iter().position(|pupil| pupil.name.key() == name.key())
        else {
            let names = self.pupils.iter().map(|pupil| pupil.name.to_string());
            return Ok(console.say_wrapped(&text.not_accepted(text.list(names)))?);
        };
        self.pupils.swap(0, place);
        self.coaching =
            CareerReviewTask::start(self.pupils[0].sources(), self.home, &console.keyboard.waker());
        self.show_career(console)
    }
}

fn show_top(percent: f64, players: usize, console: &mut Console) -> Flow {
    let text = console.look.text;
    let grid = RangeGrid::of_the_top(percent, players);
    console.say(text.top_hands(percent, players))?;
    lesson::show_grid(&grid, console)?;
    Ok(console.say(advice::range_size(&grid, text))?)
}
