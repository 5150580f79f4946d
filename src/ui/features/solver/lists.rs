//! A range at a node as a list: of its combinations, its kinds of hand, or the cards that can come.

use std::iter::once;

use super::grid::ShownRange;
use crate::poker::hand_kind::HandKind;
use crate::poker::solver::{CardReport, HandGroup, HandReport, TreeConfig};
use crate::ui::layout::percent;
use crate::ui::narrate::solver::{actions, combos, share, worth};
use crate::ui::narrate::{card, cards};
use crate::ui::page::{Table, TableRow, Tone};
use crate::ui::text::Text;

/// With more actions than this, a column is headed by the action's number.
const MOST_NAMED: usize = 3;

fn with_actions(heading: String, actions: Vec<String>) -> String {
    let is_crowded = actions.len() > MOST_NAMED;
    let label =
        |(number, name): (usize, String)| if is_crowded { format!("({number})") } else { name };
    once(heading).chain((1..).zip(actions).map(label)).collect::<Vec<_>>().join("|")
}

impl<'a> ShownRange<'a> {
    /// Those that get here, from the most equity down.
    pub fn combos(self) -> Vec<&'a HandReport> {
        let least = self.range.least_weight();
        let mut hands: Vec<_> =
            self.range.hands.iter().rev().filter(|hand| hand.weight >= least).collect();
        let equity =
            |hand: &HandReport| hand.outlook.as_ref().map_or(0.0, |it| (it.equity * 1e4).round());
        hands.sort_by(|one, other| equity(other).total_cmp(&equity(one)));
        hands
    }

    /// Those that the range has.
    pub fn kinds(self) -> Vec<(HandKind, HandGroup<'a>)> {
        let least = self.range.least_weight();
        let group = |kind: HandKind| {
            (kind, self.range.those(|cards| kind.includes(cards, &self.line.board)))
        };
        HandKind::ALL.into_iter().map(group).filter(|(_, group)| group.combos() >= least).collect()
    }

    fn row(self, mut cells: Vec<String>, group: &HandGroup<'_>) -> TableRow {
        cells.extend([share(group.equity()), worth(group.ev(), self.pot())]);
        cells.extend(group.strategy().unwrap_or_default().into_iter().map(|it| percent(it.into())));
        let is_locked = group.0.iter().all(|hand| hand.is_locked);
        if is_locked {
            cells[0] = self.text.is_locked(&cells[0]);
        }
        TableRow { tone: if is_locked { Tone::Accent } else { Tone::Plain }, ..cells.into() }
    }

    pub fn combo_table(self) -> Table<'static> {
        let row = |hand: &HandReport| {
            self.row(vec![cards(&hand.cards), combos(hand.weight)], &HandGroup(vec![hand]))
        };
        let heading = with_actions(self.text.combos_heading(self.player), self.actions());
        Table::new(&heading, "<>", self.combos().into_iter().map(row))
    }

    pub fn kind_table(self) -> Table<'static> {
        let row = |(kind, group): (HandKind, HandGroup<'_>)| {
            self.row(
                vec![
                    self.text.hand_kind(kind),
                    combos(group.combos()),
                    share(Some(group.chance())),
                ],
                &group,
            )
        };
        let heading = with_actions(self.text.kinds_heading(self.player), self.actions());
        Table::new(&heading, "<>", self.kinds().into_iter().map(row))
    }
}

pub fn card_table(
    reports: &[CardReport],
    player: &str,
    tree: &TreeConfig,
    text: Text,
) -> Table<'static> {
    let row = |report: &CardReport| {
        let mut cells = vec![
            card(report.card),
            share(report.equity),
            worth(report.ev, tree.pot_at(&report.line.state)),
        ];
        cells.extend(report.frequencies.iter().copied().map(percent));
        cells
    };
    let acting = reports.iter().find(|report| !report.frequencies.is_empty());
    let names = acting.map_or(Vec::new(), |report| actions(&report.line, tree, text));
    Table::new(&with_actions(text.cards_heading(player), names), "<>", reports.iter().map(row))
}
