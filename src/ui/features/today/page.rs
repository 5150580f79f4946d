//! One day's three parts, over a calendar of the days that were played.

use jiff::civil::Date;
use jiff::{Span, ToSpan, ZonedDateTime};

use super::attempt::Attempt;
use super::problem::DailyProblem;
use crate::daily::{Challenge, DailyLog, Part, TableToRead, read_date};
use crate::name::Name;
use crate::old_maid::giveaway::Giveaway;
use crate::old_maid::joker_hunt::JokerHunt;
use crate::store::default_player;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::coach::DrillPage;
use crate::ui::features::old_maid::hunt::{HuntOwner, HuntPage};
use crate::ui::features::other_player;
use crate::ui::key::Key;
use crate::ui::narrate::{rivals, today as words};
use crate::ui::page::{Block, Calendar, GO_TO_A_DATE, Note, Page, Tone};
use crate::ui::text::Text;

pub struct TodayPage {
    log: DailyLog,
    now: ZonedDateTime,
    attempt: Attempt,
}

#[derive(Clone)]
pub enum Command {
    Open(Part),
    Copy,
    GoTo(Date),
    GoToTyped(String),
    Player(String),
}

struct DailyHunt(Attempt, Giveaway);

impl HuntOwner for DailyHunt {
    fn note(&self, hunt: &JokerHunt, position: usize, context: &mut UiContext) {
        let is_right = hunt.next_hand().is_some_and(|hand| hand.joker == position);
        self.0.note(Part::OldMaid, hunt.marks().len(), is_right, context);
    }

    fn verdict(&self, _: &JokerHunt, text: Text) -> Note {
        Note::new(text.tell_was(rivals::giveaway(self.1, text)), Tone::Plain)
    }
}

/// What the first screen says of the challenge. A profile that cannot be read is named on its page.
pub fn pitch(context: &UiContext) -> String {
    let (text, now) = (context.text(), context.now());
    let player = default_player::name(&context.home, context.profile.as_ref());
    let log = context.home.profiles().read(&player).map(|it| it.days).unwrap_or_default();
    let state = match log.score_on(now.date()) {
        Some(score) if score.is_finished() => words::total(score, text),
        Some(_) => text.today_is_begun(),
        None => text.today_pitch(),
    };
    match log.streak(&now) {
        0 => state,
        days => format!("{state} · {}", text.streak_of(days)),
    }
}

fn log_of(player: &Name, context: &mut UiContext) -> DailyLog {
    context.or_warn(context.home.profiles().read(player).map(|profile| profile.days))
}

impl TodayPage {
    /// Without a `date` it is today's. The error is why that day cannot be played.
    pub fn new(date: Option<Date>, context: &mut UiContext) -> Result<Self, String> {
        let player = default_player::name(&context.home, context.profile.as_ref());
        Self::of(player, date.unwrap_or(context.now().date()), context)
    }

    fn of(player: Name, date: Date, context: &mut UiContext) -> Result<Self, String> {
        let now = context.now();
        if date > now.date() {
            return Err(context.text().day_is_to_come(date));
        }
        let log = log_of(&player, context);
        Ok(Self { attempt: Attempt::new(player, date, &log, &now), log, now })
    }

    fn open(&self, part: Part) -> Outcome {
        let (attempt, challenge) = (self.attempt.clone(), Challenge(self.attempt.date));
        let marks = attempt.marks_so_far(part);
        match part {
            Part::OldMaid => {
                let TableToRead { rival, giveaway, examples, hunt } = challenge.table();
                let seen = [&examples, &hunt.hands()[..marks.len()]].concat();
                let owner = DailyHunt(attempt, giveaway);
                Outcome::open(HuntPage::new(owner, rival, hunt.after(&marks), seen))
            }
            Part::Poker => {
                let player = attempt.player.clone();
                let keep = move |question, is_right, context: &mut UiContext| {
                    attempt.note(part, question, is_right, context);
                };
                Outcome::open(DrillPage::once(
                    &challenge.decisions(),
                    &marks,
                    player,
                    Box::new(keep),
                ))
            }
            Part::Ogi => Outcome::open(DailyProblem::new(attempt)),
        }
    }

    fn to_paste(&self, context: &UiContext) -> String {
        let (text, date, score) = (context.text(), self.attempt.date, self.attempt.score());
        let standing = match self.log.score_on(date) {
            Some(kept) if *kept == score => text.streak_of(self.log.streak(&self.now)),
            _ => format!("({})", text.practice()),
        };
        words::to_paste(date, &score, standing, &context.display)
    }

    fn calendar(&self, text: Text) -> Calendar {
        let selected = self.attempt.date;
        let note = |date| {
            let score = self.log.score_on(date)?;
            let tone = if score.is_finished() { Tone::Good } else { Tone::Plain };
            let words =
                if score.is_finished() { text.day_points(score.right()) } else { "…".into() };
            Some((date, Note::new(words, tone)))
        };
        let month =
            selected.first_of_month().series(1.day()).take(selected.days_in_month() as usize);
        Calendar { selected, today: self.now.date(), notes: month.filter_map(note).collect() }
    }
}

impl Feature for TodayPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let (text, score) = (context.text(), self.attempt.score());
        let next = Part::ALL.into_iter().find(|&part| !score.has_finished(part));
        let open = |(key, part): (char, Part)| {
            let state = match score.marks(part) {
                [] => text.part_pitch(part),
                _ => words::marks(&score, part, &context.display),
            };
            Binding::new(Command::Open(part), words::name_of(part, text))
                .key(key)
                .words([words::game_of(part).name()])
                .in_menu(&text.challenge_of(self.attempt.date), state)
                .default_if(next == Some(part))
        };
        let mut commands: Vec<_> = ('1'..).zip(Part::ALL).map(open).collect();
        if score.is_finished() {
            let copy = Binding::new(Command::Copy, text.key_copy_result()).key('c');
            commands.push(copy.words(["copy", "コピー"]));
        }
        let go_by = |span: Span, label| {
            let date = self.attempt.date.saturating_add(span).min(self.now.date());
            Binding::new(Command::GoTo(date), label)
        };
        let typed = Binding::with_text(Command::GoToTyped, text.key_date()).key('d');
        commands.extend([
            go_by(-1.day(), text.key_day()).key(Key::Left).words(["prev", "前"]),
            go_by(1.day(), text.key_day()).key(Key::Right).words(["next", "次"]),
            go_by(-1.month(), text.key_month())
                .key(Key::PageUp)
                .words(["earlier", "前の月"])
                .help_only(),
            go_by(1.month(), text.key_month())
                .key(Key::PageDown)
                .words(["later", "次の月"])
                .help_only(),
            typed.words([GO_TO_A_DATE, "日付"]).asking(text.which_date(), String::new()),
        ]);
        commands.extend(other_player::binding(Command::Player, context));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let (text, player) = (context.text(), self.attempt.player.clone());
        let page = match command {
            Command::Open(part) => return self.open(part),
            Command::Copy => {
                context.copied = Some(self.to_paste(context));
                return Outcome::say(text.result_is_copied());
            }
            Command::GoTo(date) => Self::of(player, date, context),
            Command::GoToTyped(typed) => read_date(&typed)
                .ok_or_else(|| text.not_a_date())
                .and_then(|date| Self::of(player, date, context)),
            Command::Player(typed) => other_player::read(&typed, context)
                .and_then(|player| Self::of(player, self.attempt.date, context)),
        };
        match page {
            Ok(page) => *self = page,
            Err(cause) => return Outcome::refuse(cause),
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let (text, date, score) = (context.text(), self.attempt.date, self.attempt.score());
        let status = match (self.attempt.counts(), score.is_finished()) {
            (true, true) => Note::new(text.day_is_done(words::total(&score, text)), Tone::Good),
            (true, false) => Note::new(text.first_try_counts(), Tone::Plain),
            (false, _) => Note::new(text.past_day(), Tone::Plain),
        };
        let streak = text.streak_of(self.log.streak(&self.now));
        let heading = [
            text.month_of(date.year(), date.month()),
            streak,
            text.best_of_streaks(self.log.best_streak()),
        ];
        let blocks = vec![
            Block::Menu,
            Block::Heading(heading.join(" · ")),
            Block::Calendar(self.calendar(text)),
        ];
        Page {
            subtitle: text.name(&self.attempt.player),
            status: vec![status],
            help: Some(text.today_page()),
            ..Page::new(text.today(), blocks)
        }
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        match visibility {
            Visibility::ShownAgain => self.log = log_of(&self.attempt.player, context),
            // Not every terminal has a clipboard, and any can show this.
            Visibility::Closed if self.attempt.score().is_finished() => {
                context.farewell = Some(self.to_paste(context));
            }
            Visibility::Closed | Visibility::Hidden => {}
        }
    }
}
