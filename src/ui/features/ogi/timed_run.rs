//! Problems against the clock.

use std::time::Duration;

use super::position::{InfoRequest, move_binding};
use super::problem_board::ProblemBoard;
use crate::Millis;
use crate::ogi::problems::TimedRun;
use crate::random::Seed;
use crate::store::profile::Profile;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::layout::{clock, until_clock_changes};
use crate::ui::narrate::ogi as words;
use crate::ui::page::{Note, Page, Tone};

pub struct TimedRunPage {
    profile: Profile,
    /// None before a run, and after one.
    running: Option<(TimedRun, ProblemBoard)>,
    /// How the last problem went, or the last run.
    news: Option<Note>,
    time_left: Millis,
}

#[derive(Clone)]
pub enum Command {
    Start,
    Play(String),
    GiveUp,
    InfoRequest(InfoRequest),
}

impl TimedRunPage {
    pub fn new(profile: Profile) -> Self {
        Self { profile, running: None, news: None, time_left: 0 }
    }

    /// The error is why the move cannot be played, which is no miss.
    fn play(&mut self, typed: &str, context: &UiContext) -> Result<(), String> {
        let Some((_, board)) = &mut self.running else { return Ok(()) };
        let mv = board.attempt.game().read_move(typed);
        match board.attempt.play(mv.map_err(|error| words::move_error(error, context.text()))?) {
            Ok(()) if board.attempt.is_solved() => self.go_on(true, context),
            Ok(()) => self.news = board.reply(context).map(|reply| Note::new(reply, Tone::Plain)),
            Err(_) => self.go_on(false, context),
        }
        Ok(())
    }

    fn go_on(&mut self, is_solved: bool, context: &UiContext) {
        let (text, Some((run, board))) = (context.text(), &mut self.running) else { return };
        self.news = Some(match board.attempt.answer() {
            Some(mv) => {
                let position = board.attempt.game().position();
                let answer = words::move_words(position, mv, &context.display_for_moves());
                Note::new(text.run_missed(answer), Tone::Bad)
            }
            None => Note::new(text.run_goes_on(), Tone::Good),
        });
        run.go_on(is_solved);
        *board = ProblemBoard::new(run.problem);
    }

    fn end_the_run(&mut self, context: &mut UiContext) {
        let (text, Some((run, _))) = (context.text(), self.running.take()) else { return };
        let is_the_best = run.solved > self.profile.best_run.unwrap_or(0);
        let verdict = [text.run_is_over(run.solved)]
            .into_iter()
            .chain(is_the_best.then(|| text.new_best_run()));
        self.news = Some(Note::new(text.sentences(verdict), Tone::Accent));
        if is_the_best {
            let keep =
                |profile: &mut Profile| profile.best_run = profile.best_run.max(Some(run.solved));
            keep(&mut self.profile);
            context.or_warn(context.home.profiles().change(&self.profile.name, keep));
        }
    }
}

impl Feature for TimedRunPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.running.is_none() {
            let start = Binding::new(Command::Start, text.key_start_the_run());
            return vec![start.key(Key::Enter).words(["start", "開始"])];
        }
        let mut commands = vec![
            move_binding(Command::Play, text.lesson_move(), text),
            Binding::new(Command::GiveUp, text.key_skip()).key('>').words(["skip", "次"]),
        ];
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        // Line mode may have waited at its prompt until after the end.
        self.update(context);
        match (command, &self.running) {
            (Command::Start, _) => {
                let run = TimedRun::new(Seed::fresh(), context.clock.now());
                let board = ProblemBoard::new(run.problem);
                (self.running, self.news) = (Some((run, board)), None);
            }
            (_, None) => {}
            (Command::Play(typed), _) => {
                return self.play(&typed, context).map_or_else(Outcome::refuse, |()| Outcome::Stay);
            }
            (Command::GiveUp, _) => self.go_on(false, context),
            (Command::InfoRequest(query), Some((_, board))) => {
                return Outcome::say(query.answer(board.attempt.game(), &context.display));
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let Some((run, board)) = &self.running else {
            let rules = text.timed_run_rules(TimedRun::MINUTES, TimedRun::MOST_MISSES);
            let best =
                self.profile.best_run.map(|best| Note::new(text.best_run(best), Tone::Plain));
            let status = self.news.clone().into_iter().chain(best).collect();
            return Page { status, ..Page::saying(text.timed_run(), rules) };
        };
        let number = run.solved + u16::from(run.misses) + 1;
        Page {
            subtitle: text.run_standing(run.solved, run.misses, clock(self.time_left)),
            status: self
                .news
                .clone()
                .into_iter()
                .chain([Note::new(board.task(context), Tone::Plain)])
                .collect(),
            ..board.page(format!("{} · {number}", text.timed_run()), context)
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let now = context.clock.now();
        match &self.running {
            Some((run, _)) if run.is_over(now) => self.end_the_run(context),
            Some((run, _)) => self.time_left = run.time_left(now),
            None => {}
        }
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.running.as_ref().map(|_| until_clock_changes(self.time_left))
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed {
            self.end_the_run(context);
        }
    }
}
