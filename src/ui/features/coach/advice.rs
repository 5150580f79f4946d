//! The coach's advice on one decision, and the grids that go with it.

use std::time::Duration;

use crate::input::fold;
use crate::poker::betting::Action;
use crate::poker::coach::{Advice, DecisionPoint, Grade, RangeGrid};
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::View;
use crate::task::{Task, Waker};
use crate::ui::command::Binding;
use crate::ui::narrate::advice as words;
use crate::ui::page::{Block, Note, Table, TableRow, Tone};
use crate::ui::text::Text;

/// Advice that is worked out while keys are still answered.
pub struct PendingAdvice {
    question: DecisionPoint,
    /// The action to be graded.
    pub played: Option<Action>,
    pub advice: Option<Advice>,
    task: Task<Advice>,
}

impl PendingAdvice {
    pub fn start(view: &View<'_>, played: Option<Action>, waker: &Waker) -> Self {
        let question = DecisionPoint::of(view);
        let asked = question.clone();
        let task = Task::spawn(waker, move |_| asked.advice(Pro::default(), played));
        Self { question, played, advice: None, task }
    }

    /// Takes in the advice, if it comes within that time.
    pub fn wait(&mut self, within: Duration) {
        if self.advice.is_none() {
            self.advice = self.task.wait(within);
        }
    }

    /// Each action, how often the Pro takes it, and its worth.
    pub fn options<'a>(&self, text: Text) -> Block<'a> {
        let Some(advice) = &self.advice else { return Block::text(text.weighing(), Tone::Faint) };
        let played = self.played.and_then(|played| advice.choice_for(played));
        let cells = self.question.with_view(|view| words::options(view, advice, text));
        let rows = advice.choices.iter().zip(cells).map(|(choice, mut cells)| {
            let tone = match played {
                Some(played) if played == choice => Tone::Accent,
                _ if choice.frequency > 0.0 => Tone::Strong,
                _ => Tone::Plain,
            };
            let in_words = Some(text.option_is(&cells[0], &cells[1], &cells[2]));
            if played == Some(choice) {
                cells[0].insert(0, '▸');
            }
            TableRow { tone, in_words, ..cells.into() }
        });
        Block::Table(Table::new(&text.options_heading(), "<>", rows))
    }

    /// None unless something was played, and the advice has come.
    pub fn verdict(&self, text: Text) -> Option<Note> {
        let (advice, played) = self.advice.as_ref().zip(self.played)?;
        let tone = match advice.grade_of(played) {
            Grade::Sound => Tone::Good,
            Grade::Close => Tone::Strong,
            Grade::Mistake(_) => Tone::Bad,
        };
        Some(Note::new(
            self.question.with_view(|view| words::verdict(view, advice, played, text)),
            tone,
        ))
    }

    /// Any verdict, the equity beside the price, and where the figures come from.
    pub fn remarks(&self, text: Text) -> Vec<Note> {
        let Some(advice) = &self.advice else { return Vec::new() };
        let equity = self.question.with_view(|view| words::equity(view, advice, text));
        let mut notes = Vec::from_iter(self.verdict(text));
        notes.extend([
            Note::new(equity, Tone::Plain),
            Note::new(words::source(advice, text), Tone::Faint),
        ]);
        notes
    }
}

/// What a grid shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridKind {
    /// What the Pro does here with each hand.
    Chart,
    LikelyRange(Seat),
}

/// Which grid the player has asked for. Until they ask, the first is shown if there is room.
#[derive(Clone, Copy, Default)]
pub struct GridChoice(Option<GridKind>);

/// There is a chart only at the viewer's own decision before the flop.
fn grids_at(view: &View<'_>, is_own_decision: bool) -> Vec<GridKind> {
    let chart = (is_own_decision && view.table.board().is_empty()).then_some(GridKind::Chart);
    chart
        .into_iter()
        .chain(RangeGrid::seats_to_show(view).into_iter().map(GridKind::LikelyRange))
        .collect()
}

impl GridChoice {
    pub fn binding<Command: Clone + 'static>(
        command: fn(String) -> Command,
        text: Text,
    ) -> Binding<Command> {
        Binding::with_text(command, text.key_ranges()).key('g').words(["range", "レンジ"])
    }

    pub fn next(&mut self, view: &View<'_>, is_own_decision: bool) {
        // The first may be on show already, so it comes last.
        let mut grids = grids_at(view, is_own_decision);
        let first = usize::from(!grids.is_empty());
        grids.rotate_left(first);
        let next = grids.iter().position(|&grid| Some(grid) == self.0).map_or(0, |at| at + 1);
        self.0 = grids.get(next).copied();
    }

    /// Goes to the range of the seat that is `typed`, or else to the next grid.
    pub fn choose(
        &mut self,
        typed: &str,
        view: &View<'_>,
        is_own_decision: bool,
        text: Text,
    ) -> Result<(), String> {
        if typed.is_empty() {
            self.next(view, is_own_decision);
            return Ok(());
        }
        let seat = read_seat(typed, text)?;
        if !view.table.betting().live.has(seat) {
            return Err(text.seat_has_folded(seat.name()));
        }
        self.0 = Some(GridKind::LikelyRange(seat));
        Ok(())
    }

    /// The options, if there is advice, and the grid. One that was asked for goes before all else.
    pub fn blocks<'a>(
        self,
        view: &View<'_>,
        advice: Option<&PendingAdvice>,
        text: Text,
    ) -> Vec<Block<'a>> {
        let options = Vec::from_iter(advice.map(|advice| advice.options(text)));
        let grids = grids_at(view, advice.is_some());
        let is_possible = |grid: &GridKind| match *grid {
            GridKind::Chart => grids.contains(grid),
            GridKind::LikelyRange(seat) => view.table.betting().live.has(seat),
        };
        match (self.0.filter(is_possible), grids.first()) {
            (Some(chosen), _) => vec![Block::IfRoom(options), grid(chosen, view, text)],
            (None, Some(&first)) => {
                options.into_iter().chain([Block::IfRoom(vec![grid(first, view, text)])]).collect()
            }
            (None, None) => options,
        }
    }
}

pub fn read_seat(typed: &str, text: Text) -> Result<Seat, String> {
    let seat = Seat::ALL.into_iter().find(|seat| fold(seat.name()) == fold(typed));
    seat.ok_or_else(|| {
        text.not_accepted(text.list(Seat::PREFLOP_ORDER.map(|seat| seat.name().into())))
    })
}

pub fn chart<'a>(view: &View<'_>, text: Text) -> Block<'a> {
    grid(GridKind::Chart, view, text)
}

fn grid<'a>(kind: GridKind, view: &View<'_>, text: Text) -> Block<'a> {
    let own = Some(StartingHand::of(view.hole));
    match kind {
        GridKind::Chart => {
            let title = text.chart_for(words::chart_title(view, text).unwrap_or_default());
            Block::HandGrid {
                title,
                grid: Box::new(RangeGrid::of_chart(Pro::default(), view)),
                own,
            }
        }
        GridKind::LikelyRange(seat) => {
            let grid = Box::new(RangeGrid::of_range(Pro::default(), view.table, seat));
            let title = words::range_title(view, seat, &grid, text);
            Block::HandGrid { title, grid, own: own.filter(|_| seat == view.seat) }
        }
    }
}
