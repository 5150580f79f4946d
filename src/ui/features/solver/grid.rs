//! A range at a node as the grid, with its figures and those of one starting hand beside it.

use super::cursor::HAND_WORD;
use crate::name::Name;
use crate::poker::solver::{HandGroup, Line, RangeReport, TreeAction, TreeConfig};
use crate::poker::starting_hand::StartingHand;
use crate::ui::layout::percent;
use crate::ui::narrate::solver::{actions, combos, share, worth};
use crate::ui::page::{Block, FigureCell, FigureGrid, Shade, Table, TableRow, Tone};
use crate::ui::text::Text;

/// Without colour, a cell names a second action that is taken this often.
const WORTH_NAMING: f32 = 0.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridView {
    /// For a player who is not to act, how much of each hand they hold.
    Strategy,
    Equity,
    Worth,
}

/// One player's range at the end of a line.
#[derive(Clone, Copy)]
pub struct ShownRange<'a> {
    pub range: &'a RangeReport,
    /// The range's worth here before anything was locked.
    pub ev_without_locks: Option<f64>,
    pub player: &'a Name,
    pub is_to_act: bool,
    pub line: &'a Line,
    pub tree: &'a TreeConfig,
    pub text: Text,
}

impl<'a> ShownRange<'a> {
    pub fn pot(self) -> f64 {
        self.tree.pot_at(&self.line.state)
    }

    /// None unless the player is to act.
    pub fn actions(self) -> Vec<String> {
        if self.is_to_act { actions(self.line, self.tree, self.text) } else { Vec::new() }
    }

    fn shades(self) -> Vec<Shade> {
        let actions = self.line.actions(self.tree);
        let shade = |&action: &TreeAction| match action {
            TreeAction::Fold => Shade::Fold,
            TreeAction::Call => Shade::Call,
            raise => Shade::Bet(raise.rank_among(&actions)),
        };
        actions.iter().map(shade).collect()
    }

    pub fn grid(self, view: GridView, cursor: StartingHand) -> Block<'static> {
        let (text, least) = (self.text, self.range.least_weight());
        let (names, shades) = (self.actions(), self.shades());
        let cell = |group: &HandGroup<'_>| {
            group.0.iter().find(|hand| hand.weight >= least)?;
            match view {
                GridView::Strategy if self.is_to_act => {
                    Some(strategy_cell(&group.strategy()?, &names, &shades, text))
                }
                GridView::Strategy => {
                    let held = (group.combos() / group.0.len() as f64).min(1.0);
                    Some(percent_cell(
                        held,
                        vec![(Shade::Held, held as f32), (Shade::Blank, 1.0 - held as f32)],
                    ))
                }
                GridView::Equity => {
                    group.equity().map(|it| percent_cell(it, vec![(Shade::Heat(it as f32), 1.0)]))
                }
                GridView::Worth => {
                    let pots = group.ev()? / self.pot();
                    Some(percent_cell(pots, vec![(Shade::Heat(pots as f32), 1.0)]))
                }
            }
        };
        let (title, key) = match view {
            GridView::Strategy if self.is_to_act => {
                let label = |(number, name)| {
                    if names.len() > 3 { format!("{number}") } else { format!("{number} {name}") }
                };
                (
                    text.strategy_of(self.player),
                    shades.iter().copied().zip((1..).zip(&names).map(label)).collect(),
                )
            }
            GridView::Strategy => (text.weights_of(self.player), Vec::new()),
            GridView::Equity => (text.equities_of(self.player), Vec::new()),
            GridView::Worth => (text.worth_of(self.player), Vec::new()),
        };
        let cells = self.range.by_starting_hand().iter().map(cell).collect();
        let has_names = view == GridView::Strategy;
        Block::FigureGrid(Box::new(FigureGrid {
            title,
            cells,
            has_names,
            word_for_a_click: HAND_WORD,
            cursor,
            key,
        }))
    }

    /// The whole range's figures, and then those of the hand under the cursor.
    pub fn panel(self, cursor: StartingHand) -> Vec<Block<'static>> {
        let text = self.text;
        let (all, hand) =
            (self.range.all(), self.range.those(|cards| StartingHand::of(cards) == cursor));
        let of_the_range = |(nth, name): (usize, String)| TableRow {
            typed_by_a_click: Some((nth + 1).to_string()),
            tone: Tone::Strong,
            ..vec![format!("{} {name}", nth + 1), share(all.frequency(nth))].into()
        };
        let rows = self
            .actions()
            .into_iter()
            .enumerate()
            .map(of_the_range)
            .chain(self.summary(&all, self.range.ev));
        let without_locks = |ev| vec![text.without_locks(), worth(Some(ev), self.pot())].into();
        let rows = rows.chain(self.ev_without_locks.map(without_locks));
        let mut blocks =
            vec![Block::Heading(self.player.to_string()), Block::Table(Table::new("", "<>", rows))];
        let is_locked = hand.0.iter().any(|hand| hand.is_locked);
        blocks.push(Block::Heading(if is_locked {
            text.is_locked(cursor)
        } else {
            cursor.to_string()
        }));
        blocks.push(if self.gets_here(&hand) {
            Block::Table(Table::new("", "<>", self.summary(&hand, hand.ev())))
        } else {
            Block::text(text.not_in_the_range(cursor), Tone::Faint)
        });
        // A player may get here with a hand that the solution does not, and its worths still hold.
        let has_worths = self.is_to_act && hand.ev().is_some();
        blocks.extend(has_worths.then(|| self.action_table(&hand, None)));
        blocks
    }

    fn gets_here(self, hands: &HandGroup<'_>) -> bool {
        let least = self.range.least_weight();
        hands.0.iter().any(|hand| hand.weight >= least)
    }

    fn summary(self, group: &HandGroup<'_>, ev: Option<f64>) -> [TableRow; 3] {
        [
            vec![self.text.combos_label(), combos(group.combos())].into(),
            vec![self.text.equity_label(), share(group.equity())].into(),
            vec![self.text.worth_label(), worth(ev, self.pot())].into(),
        ]
    }

    /// How often `hands` take each action, and what it is worth to them.
    pub fn action_table(self, hands: &HandGroup<'_>, taken: Option<usize>) -> Block<'static> {
        let row = |(nth, name): (usize, String)| {
            let (name, tone) = if taken == Some(nth) {
                (format!("▸{name}"), Tone::Accent)
            } else {
                (name, Tone::Plain)
            };
            let cells = vec![
                name,
                hands.frequency(nth).filter(|_| self.gets_here(hands)).map_or("-".into(), percent),
                worth(hands.action_ev(nth), self.pot()),
            ];
            TableRow { tone, ..cells.into() }
        };
        Block::Table(Table::new(
            &self.text.hand_actions_heading(),
            "<>",
            self.actions().into_iter().enumerate().map(row),
        ))
    }
}

fn percent_cell(share: f64, shades: Vec<(Shade, f32)>) -> FigureCell {
    let figure = format!("{:.0}", (100.0 * share).round().clamp(-99.0, 999.0) + 0.0);
    FigureCell { figure, in_words: percent(share), shades }
}

pub fn strategy_cell(shares: &[f32], names: &[String], shades: &[Shade], text: Text) -> FigureCell {
    let mut commonest: Vec<_> = (0..shares.len()).collect();
    commonest.sort_by(|&one, &other| shares[other].total_cmp(&shares[one]));
    let figure = match commonest[..] {
        [first @ ..9, second @ ..9, ..] if shares[second] >= WORTH_NAMING => {
            format!("{}/{}", first + 1, second + 1)
        }
        _ => (commonest[0] + 1).to_string(),
    };
    let taken = commonest.iter().filter(|&&nth| shares[nth] >= 0.005);
    let in_words =
        text.list(taken.map(|&nth| format!("{} {}", names[nth], percent(shares[nth].into()))));
    FigureCell {
        figure,
        in_words,
        shades: shades.iter().copied().zip(shares.iter().copied()).collect(),
    }
}
