//! A review's leaks and the drills that they lead to, which a career and a league both show.

use super::drill::DrillPage;
use crate::input::fold;
use crate::name::Name;
use crate::poker::coach::{DrillKind, Leak, Mistake, MistakeReview};
use crate::study::{CareerFindings, CareerReviewTask, drill_for};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::Outcome;
use crate::ui::key::Key;
use crate::ui::narrate::career as words;
use crate::ui::page::{Block, Page, Table, Tone};
use crate::ui::text::Text;

const EXAMPLES: usize = 3;

pub struct FindingsPanel {
    pub task: CareerReviewTask,
    pub name: Name,
    /// What is shown in place of the task's findings, where only some of its hands are wanted.
    narrowed: Option<CareerFindings>,
    pub selected_leak: usize,
    /// What was typed after `drill`, while the drill waits for the review.
    wanted_drill: Option<String>,
}

#[derive(Clone)]
pub enum Command {
    DrillTheLeak,
    /// The leak with this number, or else every mistake.
    Drill(String),
    StopOrGoOn,
}

fn mistake_table<'a>(mistakes: Vec<&'a Mistake>, text: Text) -> Table<'a> {
    let len = mistakes.len();
    Table::long(&text.mistake_list_heading(), "<<<<<>", len, move |index| {
        words::mistake(mistakes[index], text)
    })
}

pub fn leak_table<'a>(leaks: &[Leak], text: Text) -> Table<'a> {
    Table::new(&text.leak_list_heading(), "<<<<>", leaks.iter().map(|it| words::leak_row(it, text)))
}

impl FindingsPanel {
    pub fn new(task: CareerReviewTask, name: Name) -> Self {
        Self { task, name, narrowed: None, selected_leak: 0, wanted_drill: None }
    }

    fn findings(&self) -> Option<&CareerFindings> {
        self.narrowed.as_ref().or(self.task.findings.as_ref())
    }

    pub fn review(&self) -> Option<&MistakeReview> {
        self.findings().map(|findings| &findings.review)
    }

    /// Whether anything new has been found.
    pub fn update(&mut self, context: &mut UiContext) -> bool {
        let has_news = self.task.update();
        context.warn_of_all(&self.task.take_file_errors());
        self.keep_the_selection_in_range();
        has_news
    }

    pub fn narrow_to(&mut self, findings: CareerFindings) {
        self.narrowed = Some(findings);
        self.keep_the_selection_in_range();
    }

    /// A review that is under way may drop a leak.
    fn keep_the_selection_in_range(&mut self) {
        let leaks = self.review().map_or(0, |review| review.leaks.len());
        self.selected_leak = self.selected_leak.min(leaks.saturating_sub(1));
    }

    /// How far the review has come, while it is at work.
    pub fn progress(&self) -> Option<f64> {
        let share = self
            .task
            .findings
            .as_ref()
            .map_or(0.0, |it| it.review.graded as f64 / it.hands().max(1) as f64);
        self.task.is_working().then_some(share)
    }

    /// A person can begin with the first mistakes that are found. A script is given them all.
    fn is_ready_for_a_drill(&self, context: &UiContext) -> bool {
        let has_mistakes = self.review().is_some_and(|review| !review.mistakes.is_empty());
        !self.task.is_working() || (has_mistakes && context.is_interactive)
    }

    pub fn has_a_drill_waiting(&self) -> bool {
        self.wanted_drill.is_some()
    }

    pub fn open_any_waiting_drill(&mut self, context: &UiContext) -> Outcome {
        match self.wanted_drill.take() {
            Some(typed) => self.apply(Command::Drill(typed), context),
            None => Outcome::Stay,
        }
    }

    /// What the mistakes cost, and how far the review has come.
    pub fn summary(&self, text: Text) -> String {
        match (&self.task.findings, &self.narrowed) {
            (Some(all), Some(narrowed)) => {
                let (graded, cost) =
                    (all.review.graded, words::cost_of_all(&narrowed.review, text));
                let so_far =
                    (graded < all.hands()).then(|| text.grading_real_hands(graded, all.hands()));
                so_far.into_iter().chain([cost]).collect::<Vec<_>>().join(" ")
            }
            (Some(it), None) => {
                words::progress(&it.review, it.hands(), self.task.is_working(), text)
            }
            (None, _) => text.reading_hands(),
        }
    }

    pub fn commands(&self, lists_the_leaks: bool, text: Text) -> Vec<Binding<Command>> {
        let mut commands = Vec::new();
        if lists_the_leaks && self.review().is_some_and(|review| !review.leaks.is_empty()) {
            let drill = Binding::new(Command::DrillTheLeak, text.key_drill_leak()).key(Key::Enter);
            commands.push(drill.words(["open", "開く"]).for_a_row());
        }
        commands.push(
            Binding::with_text(Command::Drill, text.key_drill())
                .key('d')
                .words(["drill", "ドリル"]),
        );
        if self.task.is_partial() {
            let (label, words) = if self.task.is_working() {
                (text.key_stop_review(), ["stop", "停止"])
            } else {
                (text.key_go_on(), ["continue", "続ける"])
            };
            commands.push(Binding::new(Command::StopOrGoOn, label).key('s').words(words));
        }
        commands
    }

    pub fn apply(&mut self, command: Command, context: &UiContext) -> Outcome {
        let text = context.text();
        let nothing_yet = MistakeReview::default();
        let review = self.review().unwrap_or(&nothing_yet);
        let leak = match command {
            Command::StopOrGoOn => {
                self.task.stop_or_go_on();
                return Outcome::Stay;
            }
            Command::Drill(typed) if !self.is_ready_for_a_drill(context) => {
                self.wanted_drill = Some(typed);
                return Outcome::Stay;
            }
            Command::Drill(typed) if typed.is_empty() => {
                let kind = drill_for(&self.name, &review.mistakes, &context.home);
                return Outcome::open(DrillPage::new(kind, self.name.clone()));
            }
            Command::Drill(typed) => {
                fold(&typed).parse::<usize>().ok().and_then(|it| it.checked_sub(1))
            }
            Command::DrillTheLeak => Some(self.selected_leak),
        };
        match leak.and_then(|index| review.leaks.get(index)) {
            Some(leak) => Outcome::open(DrillPage::new(
                DrillKind::of_leak(leak, review, context.is_interactive),
                self.name.clone(),
            )),
            None if review.leaks.is_empty() => Outcome::refuse(text.no_leak_yet()),
            None => Outcome::refuse(text.not_accepted(text.accepts_range(1, review.leaks.len()))),
        }
    }

    pub fn mistake_blocks(&self, selected: usize, text: Text) -> Vec<Block<'_>> {
        let list = match self.review().map_or(&[][..], |review| &review.mistakes) {
            [] => Block::text(text.no_mistakes(), Tone::Plain),
            mistakes => {
                Block::Table(mistake_table(mistakes.iter().collect(), text).selecting(selected))
            }
        };
        vec![Block::text(self.summary(text), Tone::Strong), list]
    }

    pub fn leaks_page(&self, title: String, text: Text) -> Page<'_> {
        let mut blocks = vec![Block::text(self.summary(text), Tone::Strong)];
        if let Some(findings) = self.findings() {
            let review = &findings.review;
            match review.leaks.get(self.selected_leak) {
                Some(leak) => {
                    let examples = review.mistakes_of(leak).into_iter().take(EXAMPLES).collect();
                    blocks.extend([
                        Block::Table(leak_table(&review.leaks, text).selecting(self.selected_leak)),
                        Block::text(words::habit(leak, text), Tone::Accent),
                        Block::text(words::evidence(leak, text), Tone::Plain),
                        Block::Table(mistake_table(examples, text)),
                    ]);
                }
                None => blocks.push(Block::text(text.no_leak_yet(), Tone::Plain)),
            }
            let beyond = words::beyond_the_leaks(review, &findings.totals, text);
            blocks.extend(beyond.into_iter().map(|line| Block::text(line, Tone::Plain)));
        }
        Page {
            progress: self.progress(),
            help: Some(text.coach_page()),
            ..Page::new(title, blocks)
        }
    }
}
