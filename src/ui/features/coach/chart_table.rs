//! The form that sets the table for the charts.

use std::cell::RefCell;
use std::rc::Rc;

use crate::poker::coach::DEEPEST;
use crate::poker::league::Intent;
use crate::poker::seat::Seat;
use crate::poker::table_setup::{SEAT_COUNTS, TableRake, TableSetup};
use crate::poker::{BIG_BLIND, BUY_IN, Chips, TABLE, in_bb};
use crate::ui::amount::read_amount;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::field::{Field, FormCommand, form};
use crate::ui::key::Key;
use crate::ui::page::Page;
use crate::ui::text::Text;

/// What the arrows step through, in hundredths. The first and the last are the limits.
const STACKS: [Chips; 15] = [
    300,
    500,
    800,
    1_000,
    1_500,
    2_000,
    3_000,
    4_000,
    5_000,
    7_500,
    BUY_IN,
    15_000,
    20_000,
    30_000,
    DEEPEST * BIG_BLIND,
];
const ANTES: [Chips; 6] = [0, 10, 20, 25, 50, 100];
const RAKES: [Chips; 5] = [0, 250, 500, 1_000, 2_000];
const CAPS: [Chips; 7] = [0, 100, 200, 300, 500, 1_000, 10_000];

/// A table at which everyone has the same stack. Amounts are in chips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ChartTable {
    seats: usize,
    stack: Chips,
    /// From everyone, and further from the big blind alone.
    ante: Chips,
    big_blind_ante: Chips,
    has_a_straddle: bool,
    rake: TableRake,
}

impl Default for ChartTable {
    fn default() -> Self {
        Self::like(&[BUY_IN; TABLE].into(), Seat::BB)
    }
}

impl ChartTable {
    /// The nearest to `setup`, with the stack of `seat`.
    pub fn like(setup: &TableSetup, seat: Seat) -> Self {
        let ante = setup.seats().iter().map(|seat| setup.forced.antes[seat]).min().unwrap_or(0);
        Self {
            seats: setup.stacks.len(),
            stack: setup.stack(seat).clamp(STACKS[0], DEEPEST * BIG_BLIND),
            ante: ante.min(BIG_BLIND),
            big_blind_ante: (setup.forced.antes[setup.big_blind()] - ante).min(BIG_BLIND),
            has_a_straddle: setup.straddle().is_some(),
            rake: setup.rake,
        }
    }

    pub fn setup(self) -> TableSetup {
        let mut setup = TableSetup {
            rake: self.rake,
            ..TableSetup::with_blinds(&vec![self.stack; self.seats])
        };
        let big_blind = setup.big_blind();
        setup.forced.antes[..self.seats].fill(self.ante);
        setup.forced.antes[big_blind] += self.big_blind_ante;
        if self.has_a_straddle && self.seats > 2 {
            setup.forced.blinds[Seat::UTG] = 2 * BIG_BLIND;
        }
        setup
    }

    fn fields(self, text: Text) -> Vec<Field<Self>> {
        let straddle = |table: &mut Self, is_on| table.has_a_straddle = is_on;
        let rake = |table: &mut Self, share| table.rake.basis_points = share as u16;
        let cap = |table: &mut Self, cap| table.rake.cap = (cap > 0).then_some(cap);
        vec![
            Field::number(
                text.seats_label(),
                self.seats,
                SEAT_COUNTS,
                &[],
                |it, seats| it.seats = seats,
                text,
            ),
            decimal(text.stacks_label(), self.stack, &STACKS, |it, stack| it.stack = stack, text),
            decimal(text.ante_label(), self.ante, &ANTES, |it, ante| it.ante = ante, text),
            decimal(
                text.big_blind_ante_label(),
                self.big_blind_ante,
                &ANTES,
                |it, ante| it.big_blind_ante = ante,
                text,
            ),
            Field::choice(
                text.straddle_label(),
                self.has_a_straddle,
                &[false, true],
                Text::switch,
                straddle,
                text,
            ),
            decimal(text.rake_share_label(), self.rake.basis_points.into(), &RAKES, rake, text),
            decimal(text.rake_cap_in_bb_label(), self.rake.cap.unwrap_or(0), &CAPS, cap, text),
        ]
    }
}

/// A row for a number with two decimals, which is kept in hundredths.
fn decimal(
    label: String,
    current: Chips,
    steps: &'static [Chips],
    put: fn(&mut ChartTable, Chips),
    text: Text,
) -> Field<ChartTable> {
    let range = steps[0]..=steps[steps.len() - 1];
    let accepts = text.accepts_range(in_bb(*range.start()), in_bb(*range.end()));
    let mistake = text.not_accepted(&accepts);
    let step = move |table: &mut ChartTable, by: isize| {
        let mut steps = steps.iter().copied();
        let next =
            if by > 0 { steps.find(|&it| it > current) } else { steps.rfind(|&it| it < current) };
        put(table, next.unwrap_or(current));
    };
    let set = move |table: &mut ChartTable, typed: &str| match read_amount(
        typed.trim_end_matches(['%', '％']),
    ) {
        Ok(Intent::RaiseTo(hundredths)) if range.contains(&hundredths) => {
            put(table, hundredths);
            Ok(())
        }
        _ => Err(mistake.clone()),
    };
    Field::new(label, in_bb(current), accepts, step, set)
}

pub struct ChartTableForm {
    table: Rc<RefCell<ChartTable>>,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Done,
    Change(FormCommand),
}

impl ChartTableForm {
    pub fn of(table: &Rc<RefCell<ChartTable>>) -> Self {
        Self { table: Rc::clone(table), selected: 0 }
    }
}

impl Feature for ChartTableForm {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = vec![
            Binding::new(Command::Done, text.key_charts()).key(Key::Enter).words(["done", "完了"]),
        ];
        let of_the_row = self.table.borrow().fields(text)[self.selected].commands(text);
        commands.extend(of_the_row.into_iter().map(|binding| binding.map(Command::Change)));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let Command::Change(change) = command else { return Outcome::Back };
        let table = &mut self.table.borrow_mut();
        let changed = table.fields(context.text())[self.selected].apply(&change, table);
        changed.map_or_else(Outcome::refuse, |()| Outcome::Stay)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        Page::new(
            text.chart_table_title(),
            vec![form(&self.table.borrow().fields(text), self.selected)],
        )
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
