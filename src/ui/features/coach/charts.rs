//! Browses the Pro's play before the flop: for any table, seat, line and size.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::chart_blocks::ShownChart;
use super::chart_table::{ChartTable, ChartTableForm};
use super::seat_names::read_seat;
use crate::cards::Card;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::{BeyondTheCoach, MOST_RAISES, PreflopChart};
use crate::poker::hand::Hand;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::{PublicView, View};
use crate::task::Pending;
use crate::ui::amount::{read_action, read_amount};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::solver::{CursorMove, GridCursor};
use crate::ui::key::Key;
use crate::ui::narrate::advice as words;
use crate::ui::narrate::poker::{actions_on, legal_action, table_terms};
use crate::ui::page::{Note, Page, Tone};
use crate::ui::text::Text;

/// The betting alone. Somebody is always to act in it, before the flop.
type Line = Hand<&'static [Card]>;

pub struct Charts {
    line: Line,
    /// What the form shows, and what it showed when it was opened.
    table: Rc<RefCell<ChartTable>>,
    table_before: ChartTable,
    /// None once the line has changed.
    chart: Option<Pending<Option<PreflopChart>>>,
    cursor: GridCursor,
    shows_worths: bool,
}

#[derive(Clone)]
pub enum Command {
    Take(Action),
    Amount(String),
    TypedAction(String),
    /// Everyone folds up to the seat that is named, or else up to the next.
    Seat(String),
    Undo,
    SwitchView,
    Table,
    Cursor(CursorMove),
}

impl Default for Charts {
    fn default() -> Self {
        let table = ChartTable::default();
        Self::new(Hand::new(table.setup(), &[]), table, GridCursor::default())
    }
}

impl Charts {
    fn new(line: Line, table: ChartTable, cursor: GridCursor) -> Self {
        let shared = Rc::new(RefCell::new(table));
        Self { line, table: shared, table_before: table, chart: None, cursor, shows_worths: false }
    }

    /// At the viewer's decision before the flop.
    pub fn at(view: &View<'_>) -> Self {
        let table = ChartTable::like(view.table.setup(), view.seat);
        Self::new(view.table.supposing(&[]), table, GridCursor(StartingHand::of(view.hole)))
    }

    fn go_to(&mut self, line: Line) {
        (self.line, self.chart) = (line, None);
    }

    fn take(&mut self, action: Action, text: Text) -> Result<(), String> {
        let line = after(&self.line, action).ok_or_else(|| text.chart_line_ends())?;
        let raises = line.log.iter().filter(|played| played.is_a_raise()).count();
        if raises > MOST_RAISES {
            return Err(words::beyond_the_coach(BeyondTheCoach::Raises(raises), text));
        }
        self.go_to(line);
        Ok(())
    }

    /// A seat that has no turn to come in this line has one when everyone before it folds.
    fn fold_to(&mut self, typed: &str, text: Text) -> Result<(), String> {
        let folds_from =
            |line: Line| std::iter::successors(Some(line), |line| after(line, Action::Fold));
        let mut lines = folds_from(self.line.clone()).skip(1).chain(folds_from(self.line.until(0)));
        let seat =
            (!typed.is_empty()).then(|| read_seat(typed, &self.line.setup, text)).transpose()?;
        if seat != self.line.to_act() {
            let line = lines.find(|line| seat.is_none() || line.to_act() == seat);
            self.go_to(line.ok_or_else(|| text.chart_needs_an_entry())?);
        }
        Ok(())
    }

    fn shown(&self, text: Text) -> Option<ShownChart<'_>> {
        let chart = self.chart.as_ref()?.get()?.as_ref()?;
        Some(ShownChart { chart, table: PublicView::new(&self.line), cursor: self.cursor.0, text })
    }
}

/// None if `action` ends the betting before the flop.
fn after(line: &Line, action: Action) -> Option<Line> {
    let mut next = line.clone();
    let action = if action == Action::Fold && next.betting.to_call(next.to_act()?) == 0 {
        Action::Call
    } else {
        action
    };
    next.act(next.to_act()?, action).ok()?;
    (next.betting.street == Street::Preflop && next.to_act().is_some()).then_some(next)
}

impl Feature for Charts {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = Vec::new();
        if let Some(shown) = self.shown(text) {
            for (digit, &(action, _)) in ('1'..).zip(&shown.chart.actions) {
                commands.push(
                    Binding::new(Command::Take(action), text.key_take_action())
                        .key(digit)
                        .words([digit]),
                );
            }
        }
        let amount = Binding::with_text(Command::Amount, text.key_other_size()).key('b');
        let typed = Binding::with_text(Command::TypedAction, text.key_take_action())
            .words(["play", "進める"]);
        commands.extend([
            amount.words(["size", "額"]).asking(text.which_amount(), String::new()),
            Binding::new(Command::Take(Action::Call), text.call_or_check())
                .key('c')
                .words(["limp", "リンプ"])
                .help_only(),
            Binding::with_text(Command::Seat, text.key_seat()).key(Key::Tab).words(["seat", "席"]),
            Binding::new(Command::Undo, text.key_undo())
                .key('u')
                .key(Key::Backspace)
                .words(["undo", "待った"]),
            Binding::new(Command::Table, text.key_chart_table()).key('t').words(["table", "卓"]),
            Binding::new(Command::SwitchView, text.key_view()).key('v').words(["view", "表示切替"]),
            typed.asking(text.drill_question(), String::new()).catch_all().help_only(),
        ]);
        commands.extend(
            GridCursor::commands(text).into_iter().map(|it| it.map(Command::Cursor).help_only()),
        );
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        let typed = |intent| legal_action(intent, &self.line.betting, text);
        let applied = match command {
            Command::Take(action) => self.take(action, text),
            Command::Amount(amount) => {
                typed(read_amount(&amount)).and_then(|it| self.take(it, text))
            }
            Command::TypedAction(action) => {
                typed(read_action(&action)).and_then(|it| self.take(it, text))
            }
            Command::Seat(seat) => self.fold_to(&seat, text),
            Command::Undo => {
                self.go_to(self.line.until(self.line.log.len().saturating_sub(1)));
                Ok(())
            }
            Command::SwitchView => {
                self.shows_worths = !self.shows_worths;
                Ok(())
            }
            Command::Table => return Outcome::open(ChartTableForm::of(&self.table)),
            Command::Cursor(command) => self.cursor.apply(&command, text),
        };
        applied.map_or_else(Outcome::refuse, |()| Outcome::Stay)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let page = match self.shown(text) {
            Some(shown) => {
                let grid = if self.shows_worths { shown.worths() } else { shown.strategy() };
                Page { side: shown.panel(), ..Page::new(text.charts(), vec![grid]) }
            }
            None => Page { progress: Some(0.0), ..Page::saying(text.charts(), text.weighing()) },
        };
        let mut story = actions_on(Street::Preflop, &self.line, text);
        story
            .extend(self.line.to_act().map(|seat| text.seat_to_act(self.line.setup.name_of(seat))));
        Page {
            subtitle: table_terms(&self.line.setup, text),
            status: vec![Note::new(story.join(" · "), Tone::Strong)],
            help: Some(text.coach_page()),
            ..page
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let chart = self.chart.get_or_insert_with(|| {
            let line = self.line.clone();
            Pending::start(&context.waker, move || PreflopChart::at(PublicView::new(&line)))
        });
        chart.wait(Duration::ZERO);
        Outcome::Stay
    }

    fn visibility_changed(&mut self, visibility: Visibility, _: &mut UiContext) {
        let table = *self.table.borrow();
        if visibility == Visibility::ShownAgain && table != self.table_before {
            self.table_before = table;
            self.go_to(Hand::new(table.setup(), &[]));
        }
    }
}
