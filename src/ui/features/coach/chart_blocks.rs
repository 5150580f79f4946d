//! A chart as the grid, with the figures of its range and of one hand beside it.

use crate::poker::BIG_BLIND;
use crate::poker::betting::Action;
use crate::poker::coach::{ChartedHand, PreflopChart};
use crate::poker::lookahead::SolvedAction;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::PublicView;
use crate::ui::features::solver::{HAND_WORD, strategy_cell};
use crate::ui::layout::percent;
use crate::ui::narrate::advice as words;
use crate::ui::page::{Block, FigureCell, FigureGrid, Shade, Table, TableRow, Tone};
use crate::ui::text::Text;

/// A hand that is worth so many pots is shaded as the best.
const HOTTEST: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct ShownChart<'a> {
    pub chart: &'a PreflopChart,
    pub table: PublicView<'a>,
    pub cursor: StartingHand,
    pub text: Text,
}

impl ShownChart<'_> {
    pub fn names(self) -> Vec<String> {
        self.chart
            .actions
            .iter()
            .map(|&(action, _)| words::brief_option(self.table, action, self.text))
            .collect()
    }

    pub fn strategy(self) -> Block<'static> {
        let shade = |(nth, &(action, _)): (usize, &(Action, f32))| match action {
            Action::Fold => Shade::Fold,
            Action::Call => Shade::Call,
            Action::RaiseTo(_) => Shade::Bet(f32::from(
                self.chart.actions[..nth].iter().any(|it| it.0 > Action::Call),
            )),
        };
        let (names, shades) =
            (self.names(), self.chart.actions.iter().enumerate().map(shade).collect::<Vec<_>>());
        let cell = |hand: &ChartedHand| {
            let frequencies: Vec<_> = hand.actions.iter().map(|it| it.frequency).collect();
            strategy_cell(&frequencies, &names, &shades, self.text)
        };
        let title = words::chart_title(self.table, self.text).unwrap_or_default();
        let key = shades
            .iter()
            .copied()
            .zip((1..).zip(&names).map(|(number, name)| format!("{number} {name}")));
        Block::FigureGrid(Box::new(FigureGrid {
            has_names: true,
            key: key.collect(),
            ..self.grid(title, cell)
        }))
    }

    pub fn worths(self) -> Block<'static> {
        let cell = |hand: &ChartedHand| {
            let blinds = f64::from(hand.ev().max(0.0)) / BIG_BLIND as f64;
            // A cell has three columns.
            let figure = match blinds {
                ..0.005 => "0".into(),
                ..0.995 => format!("{blinds:.2}")[1..].into(),
                ..9.95 => format!("{blinds:.1}"),
                _ => format!("{blinds:.0}"),
            };
            let heat = (hand.ev().max(0.0) / (HOTTEST * self.table.betting().pot as f32)).sqrt();
            FigureCell {
                figure,
                in_words: words::worth(blinds),
                shades: vec![(Shade::Heat(heat.min(1.0)), 1.0)],
            }
        };
        Block::FigureGrid(Box::new(self.grid(self.text.chart_worths(), cell)))
    }

    fn grid(self, title: String, cell: impl Fn(&ChartedHand) -> FigureCell) -> FigureGrid {
        let in_the_range = |hand| Some(self.chart.of(hand)).filter(|it| it.is_in_the_range());
        FigureGrid {
            title,
            cells: StartingHand::all().map(|hand| in_the_range(hand).map(&cell)).collect(),
            has_names: false,
            word_for_a_click: HAND_WORD,
            cursor: self.cursor,
            key: Vec::new(),
        }
    }

    /// How often the range takes each action, and then the figures of the hand under the cursor.
    pub fn panel(self) -> Vec<Block<'static>> {
        let (text, hand) = (self.text, self.chart.of(self.cursor));
        let of_the_range =
            |(number, (name, &(_, share))): (usize, (String, &(Action, f32)))| TableRow {
                typed_by_a_click: Some(number.to_string()),
                tone: Tone::Strong,
                ..vec![format!("{number} {name}"), percent(share.into())].into()
            };
        let of_the_hand = |(number, it): (usize, &SolvedAction)| {
            let [ev, margin] = [it.ev, it.margin].map(|chips| f64::from(chips) / BIG_BLIND as f64);
            let (name, frequency) =
                (words::brief_option(self.table, it.action, text), percent(it.frequency.into()));
            let in_words =
                Some(text.option_is(name, &frequency, words::worth(ev), words::blinds(margin)));
            TableRow {
                in_words,
                ..vec![number.to_string(), frequency, words::worth_within(ev, margin)].into()
            }
        };
        let range = (1..).zip(self.names().into_iter().zip(&self.chart.actions)).map(of_the_range);
        let mut blocks = vec![
            Block::Heading(text.whole_range()),
            Block::Table(Table::new("", "<>", range)),
            Block::Heading(self.cursor.to_string()),
            Block::Table(Table::new(
                &text.chart_hand_heading(),
                "<>",
                (1..).zip(&hand.actions).map(of_the_hand),
            )),
        ];
        if !hand.is_in_the_range() {
            blocks.push(Block::text(text.not_in_the_range(self.cursor), Tone::Faint));
        }
        blocks
    }
}
