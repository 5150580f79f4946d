//! The hands behind one of the tracker's figures, each of which can be replayed.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::input::shown;
use crate::name::Name;
use crate::poker::coach::Mistake;
use crate::poker::league::TableView;
use crate::poker::league::nicknames::EntrantName;
use crate::poker::tracker::Statistic;
use crate::poker::tracking::{Account, HandSubset};
use crate::study::RealHands;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::coach::replay::ReplayPage;
use crate::ui::features::field::cycled;
use crate::ui::key::Key;
use crate::ui::narrate::advice::blinds;
use crate::ui::narrate::poker::score;
use crate::ui::narrate::tracker as words;
use crate::ui::page::{Block, Page, Table, Tone};
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Costliest,
    Latest,
    Losses,
    Wins,
}

const ORDERS: [Order; 4] = [Order::Costliest, Order::Latest, Order::Losses, Order::Wins];

#[derive(Clone, Copy)]
struct ListedHand {
    place: usize,
    /// How many actions came before the mistake at which it opens, and what that cost.
    mistake: Option<(u16, f32)>,
}

pub struct HandList {
    title: String,
    hands: Arc<RealHands>,
    listed: Vec<ListedHand>,
    /// The one for which each hand says whether the chance was taken.
    statistic: Option<Statistic>,
    /// The ways in which it can be sorted, and the present one.
    orders: &'static [Order],
    order: Order,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Replay,
    Reorder,
}

impl HandList {
    /// Those of `places` that are in `subset`.
    pub fn of(hands: &Arc<RealHands>, places: &[usize], subset: HandSubset, text: Text) -> Self {
        let places = places.iter().filter(|&&place| subset.has(hands.summary(place)));
        let listed = places.map(|&place| ListedHand { place, mistake: None }).collect();
        match subset {
            HandSubset::ChancesOf(statistic) => {
                let title = text.chances_of(text.statistic(statistic));
                Self { statistic: Some(statistic), ..Self::new(title, hands, listed) }
            }
            _ => Self::new(text.hand_subset(subset), hands, listed),
        }
    }

    pub fn of_mistakes(hands: &Arc<RealHands>, mistakes: &[&Mistake], text: Text) -> Self {
        let listed = |it: &&Mistake| ListedHand {
            place: it.hand,
            mistake: Some((it.question.depth() as u16, it.loss as f32)),
        };
        Self::new(text.hands_of_the_leak(), hands, mistakes.iter().map(listed).collect())
    }

    fn new(title: String, hands: &Arc<RealHands>, listed: Vec<ListedHand>) -> Self {
        let hands = Arc::clone(hands);
        let has_costs = listed.iter().any(|it| it.mistake.is_some());
        let orders = if has_costs { &ORDERS } else { &ORDERS[1..] };
        let mut list =
            Self { title, hands, listed, statistic: None, orders, order: orders[0], selected: 0 };
        list.sort();
        list
    }

    fn sort(&mut self) {
        let scales: Vec<_> = self.hands.accounts.all.iter().map(|it| it.stake.scale()).collect();
        let won = |listed: &ListedHand| {
            let hand = self.hands.summary(listed.place);
            scales[hand.account as usize].chips(hand.net)
        };
        let cost = |listed: &ListedHand| listed.mistake.map_or(0.0, |(_, cost)| cost);
        match self.order {
            Order::Costliest => self.listed.sort_by(|one, other| cost(other).total_cmp(&cost(one))),
            Order::Latest => self.listed.sort_unstable_by_key(|it| Reverse(it.place)),
            Order::Losses => self.listed.sort_by_cached_key(won),
            Order::Wins => self.listed.sort_by_cached_key(|it| Reverse(won(it))),
        }
        self.selected = 0;
    }

    fn row(&self, index: usize, text: Text) -> Vec<String> {
        let hand = self.hands.summary(self.listed[index].place);
        let mut cells = words::hand_row(hand, &self.hands.accounts[hand.account].stake, text);
        if let Some(statistic) = self.statistic {
            let (taken, _) = hand.count_of(statistic);
            cells.push(if taken > 0 { text.was_done_mark() } else { "-".into() });
        }
        cells.extend(self.listed[index].mistake.map(|(_, cost)| blinds(cost.into())));
        cells
    }
}

/// Opens the hand at `place` after so many `actions`, or else at the player's first decision.
pub fn replay(
    hands: &RealHands,
    place: usize,
    actions: Option<usize>,
    context: &mut UiContext,
) -> Outcome {
    let text = context.text();
    let tracked = match hands.hand(place) {
        Ok(tracked) => tracked,
        Err(file_error) => return Outcome::refuse(context.describe(&file_error)),
    };
    let summary = hands.summary(place);
    let Account { venue, stake, .. } = &hands.accounts[summary.account];
    let name =
        |name: &String| Name::shortened(name).unwrap_or_else(|_| Name::of_our_own(text.opponent()));
    let names = tracked.players.iter().map(name).map(EntrantName::of_a_person).collect();
    let table = TableView { number: 0, names, players: Default::default(), hand: tracked.hand };
    let title = text.real_hand_title(shown(venue), tracked.number).trim().into();
    let blinds = score(stake.scale().chips(summary.net));
    let result = text.really_won(words::money(summary.net, &stake.currency), blinds);
    Outcome::open(ReplayPage::of_a_real_hand(title, table, result, actions))
}

impl Feature for HandList {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.listed.is_empty() {
            return Vec::new();
        }
        vec![
            Binding::new(Command::Replay, text.key_open())
                .key(Key::Enter)
                .words(["open", "開く"])
                .for_a_row(),
            Binding::new(Command::Reorder, text.key_order()).key('o').words(["order", "並び順"]),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Replay => {
                let ListedHand { place, mistake } = self.listed[self.selected];
                replay(&self.hands, place, mistake.map(|(actions, _)| actions.into()), context)
            }
            Command::Reorder => {
                self.order = cycled(self.orders, self.order, 1);
                self.sort();
                Outcome::Stay
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let order = match self.order {
            Order::Costliest => text.costliest_first(),
            Order::Latest => text.latest_first(),
            Order::Losses => text.losses_first(),
            Order::Wins => text.wins_first(),
        };
        let row = move |index| self.row(index, text);
        let mut table = Table::long(&text.real_hand_heading(), "<<<<<>><", self.listed.len(), row);
        table.heading.extend(self.statistic.map(|_| text.was_done()));
        table.heading.extend(self.orders.contains(&Order::Costliest).then(|| text.mistake_cost()));
        let count = text.list([text.hand_count(self.listed.len()), order]);
        let blocks =
            vec![Block::text(count, Tone::Strong), Block::Table(table.selecting(self.selected))];
        Page::new(self.title.clone(), blocks)
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
