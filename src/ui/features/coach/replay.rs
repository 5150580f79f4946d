//! Steps through one of a player's past hands, with the coach's word at each of their decisions.

use std::collections::BTreeMap;
use std::time::Duration;

use super::advice::PendingAdvice;
use super::grids::{GridChoice, SpotGrids};
use super::table_blocks::table_blocks;
use crate::poker::betting::Action;
use crate::poker::coach::Mistake;
use crate::poker::league::TableView;
use crate::task::{Pending, Waker};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome};
use crate::ui::features::text_page::TextPage;
use crate::ui::key::Key;
use crate::ui::narrate::advice::table_for;
use crate::ui::narrate::poker as words;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::Text;

pub struct Replay {
    whole: TableView,
    /// The hand as it stands at this step.
    table: TableView,
    /// What the player did next, if `whole` stops at a decision.
    last_played: Option<Action>,
    /// What a real hand came to, which the rake or a second board makes unlike its cards' payout.
    real_result: Option<String>,
    /// By how many actions came before the decision.
    advice: BTreeMap<usize, PendingAdvice>,
    /// The same, for the steps at which the player has no decision.
    grids: BTreeMap<usize, Pending<Option<SpotGrids>>>,
    grid: GridChoice,
}

#[derive(Clone)]
pub enum Command {
    Step(isize),
    NextDecision,
    Grid(String),
    Study,
}

impl Replay {
    /// After so many `actions`.
    pub fn new(whole: TableView, actions: usize) -> Self {
        let table = TableView { hand: whole.hand.until(actions), ..whole.clone() };
        Self {
            whole,
            table,
            last_played: None,
            real_result: None,
            advice: BTreeMap::new(),
            grids: BTreeMap::new(),
            grid: GridChoice::default(),
        }
    }

    /// At the player's first decision, or at the end if they had none.
    pub fn from_the_start(whole: TableView) -> Self {
        let mut replay = Self::new(whole, usize::MAX);
        replay.go_to(replay.decisions().first().copied().unwrap_or(usize::MAX));
        replay
    }

    pub fn actions(&self) -> usize {
        self.table.hand.log.len()
    }

    fn go_to(&mut self, actions: usize) {
        self.table.hand = self.whole.hand.until(actions);
    }

    /// How many actions came before each of the viewer's decisions.
    fn decisions(&self) -> Vec<usize> {
        let Some(own) = self.whole.hand.own_view() else { return Vec::new() };
        let log = &self.whole.hand.log;
        let taken = (0..log.len()).filter(|&place| log[place].spot.seat == own.seat);
        taken.chain(self.last_played.map(|_| log.len())).collect()
    }

    /// The present decision, or all of them at the end of the hand.
    fn decisions_on_show(&self) -> Vec<usize> {
        let mut decisions = self.decisions();
        if decisions.contains(&self.actions()) || self.actions() < self.whole.hand.log.len() {
            decisions.retain(|&decision| decision == self.actions());
        }
        decisions
    }

    pub fn update(&mut self, waker: &Waker) {
        for decision in self.decisions_on_show() {
            let hand = self.whole.hand.until(decision);
            let Some(view) = hand.own_view() else { return };
            let played = self.whole.hand.log.get(decision).map(|it| it.action).or(self.last_played);
            let start = || PendingAdvice::start(&view, played, waker);
            self.advice.entry(decision).or_insert_with(start).wait(Duration::ZERO);
        }
        if !self.advice.contains_key(&self.actions()) {
            let hand = self.table.hand.clone();
            let start =
                || Pending::start(waker, move || hand.own_view().map(|it| SpotGrids::at(&it)));
            self.grids.entry(self.table.hand.log.len()).or_insert_with(start).wait(Duration::ZERO);
        }
    }

    fn grids(&self) -> Option<&SpotGrids> {
        match self.advice.get(&self.actions()) {
            Some(advice) => advice.grids(),
            None => self.grids.get(&self.actions())?.get()?.as_ref(),
        }
    }

    pub fn commands(&self, text: Text) -> Vec<Binding<Command>> {
        let mut commands = vec![
            Binding::new(Command::Step(-1), text.key_step()).key(Key::Left).words(["prev", "前"]),
            Binding::new(Command::Step(1), text.key_step()).key(Key::Right).words(["step", "進む"]),
            Binding::new(Command::NextDecision, text.key_next_decision())
                .key('n')
                .key(Key::Enter)
                .words(["next", "次"]),
            GridChoice::binding(Command::Grid, text),
        ];
        commands.extend(
            self.advice.get(&self.actions()).and_then(|it| it.study_binding(Command::Study, text)),
        );
        commands
    }

    /// After the last decision comes the end of the hand, and then the first again.
    pub fn apply(&mut self, command: Command, context: &UiContext) -> Outcome {
        let end = self.whole.hand.log.len();
        match command {
            Command::Step(by) => self.go_to(self.actions().saturating_add_signed(by).min(end)),
            Command::NextDecision => {
                let from = (self.actions() + 1) % (end + 1);
                self.go_to(self.decisions().into_iter().find(|&at| at >= from).unwrap_or(end));
            }
            Command::Grid(typed) => {
                let mut grid = self.grid;
                if let Some(view) = self.table.hand.own_view()
                    && let Err(cause) = grid.choose(&typed, &view, self.grids(), context.text())
                {
                    return Outcome::refuse(cause);
                }
                self.grid = grid;
            }
            Command::Study if let Some(advice) = self.advice.get(&self.actions()) => {
                return advice.study(context).map_or_else(Outcome::refuse, Outcome::Open);
            }
            Command::Study => {}
        }
        Outcome::Stay
    }

    /// It has room for one more block at the side.
    pub fn page(&self, title: String, text: Text) -> Page<'_> {
        let mut page = Page::new(title, table_blocks(&self.table, text));
        if !self.table.hand.setup.is_of_a_league() {
            page.subtitle = words::table_terms(&self.table.hand.setup, text);
        }
        let Some(view) = self.table.hand.own_view() else { return page };
        let on_show: Vec<_> =
            self.decisions_on_show().iter().map(|at| self.advice.get(at)).collect();
        let is_waiting =
            on_show.iter().any(|pending| pending.is_none_or(PendingAdvice::is_waiting))
                || self.grids.get(&self.actions()).is_some_and(|grids| grids.get().is_none());
        page.progress = is_waiting.then_some(0.0);
        page.help = Some(text.coach_page());
        if let Some(advice) = self.advice.get(&self.actions()) {
            page.side = self.grid.blocks(&view, Some(advice.options(text)), advice.grids(), text);
            page.status = advice.remarks(text);
            return page;
        }
        page.side.extend(
            on_show
                .into_iter()
                .filter_map(|pending| pending?.verdict_with_its_street(text))
                .map(Block::Text),
        );
        page.side.extend(self.grid.blocks(&view, None, self.grids(), text));
        let last = words::actions(&self.table, text).pop();
        let payout = self.table.hand.is_over().then(|| match &self.real_result {
            Some(result) => vec![result.clone()],
            None => words::payout(&self.table, text),
        });
        page.status.extend(
            last.into_iter().chain(payout.unwrap_or_default()).map(|it| Note::new(it, Tone::Plain)),
        );
        page
    }
}

/// One hand on a page of its own.
pub struct ReplayPage {
    title: String,
    replay: Replay,
}

impl ReplayPage {
    pub fn of_the_last_hand(table: Option<&TableView>, text: Text) -> Next {
        let title = text.last_hand();
        match table {
            Some(table) => {
                Next::page(Self { title, replay: Replay::new(table.clone(), usize::MAX) })
            }
            None => Next::page(TextPage { title, text: text.no_last_hand() }),
        }
    }

    /// It opens after so many `actions`, or else at the player's first decision.
    pub fn of_a_real_hand(
        title: String,
        whole: TableView,
        result: String,
        actions: Option<usize>,
    ) -> Self {
        let replay = match actions {
            Some(actions) => Replay::new(whole, actions),
            None => Replay::from_the_start(whole),
        };
        Self { title, replay: Replay { real_result: Some(result), ..replay } }
    }

    /// The hand is known only as far as the mistake, at which it opens.
    pub fn of_a_mistake(Mistake { question, played, .. }: &Mistake, text: Text) -> Self {
        let replay = Replay {
            last_played: Some(*played),
            ..Replay::new(table_for(question, text), usize::MAX)
        };
        Self { title: text.coach(), replay }
    }
}

impl Feature for ReplayPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        self.replay.commands(context.text())
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        self.replay.apply(command, context)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let mut page = self.replay.page(self.title.clone(), context.text());
        page.side.push(Block::HandLog(&self.replay.table));
        page
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        self.replay.update(&context.waker);
        Outcome::Stay
    }
}
