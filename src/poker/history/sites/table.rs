//! What a site's lines have said of one hand. Who was dealt in, and where, is known only at the end.

use super::heading::Heading;
use super::ledger::{Ledger, Payment};
use crate::cards::{Card, CardSet};
use crate::input::quoted;
use crate::poker::betting::{MOST_SEATS, Street};
use crate::poker::history::amount::Amount;
use crate::poker::history::record::{
    Payments, RecordedAction, RecordedCards, RecordedHand, Stakes, StatedResult,
};
use crate::poker::seat::Seat;

const BOARD: usize = Street::River.board_cards();

pub enum Deed {
    /// With no cards, unless the history is this player's own.
    IsDealt(Vec<Card>),
    Pays(Payment, Amount),
    Folds,
    Shows(Vec<Card>),
    Mucks,
}

#[derive(Default)]
struct Player<'a> {
    seat: usize,
    name: &'a str,
    stack: Amount,
    is_dealt_in: bool,
    dealt: Vec<Card>,
    shown: Vec<Card>,
    /// The lines that gave those.
    dealt_at: usize,
    shown_at: usize,
    has_mucked: bool,
}

/// A player goes by their place among those who were seated.
enum Event {
    Payment(usize, Payment, Amount),
    Fold(usize),
    Board(RecordedCards),
}

#[derive(Default)]
pub struct SiteTable<'a> {
    pub button: Option<usize>,
    pub dead_money: Amount,
    pub pot: Amount,
    pub fees: Amount,
    players: Vec<Player<'a>>,
    /// Each with its line.
    events: Vec<(usize, Event)>,
    board: Vec<Card>,
    other_boards: Vec<Vec<Card>>,
}

impl<'a> SiteTable<'a> {
    /// Returns the player's place.
    pub fn seat(&mut self, seat: usize, name: &'a str, stack: Amount) -> Result<usize, String> {
        if self.players.iter().any(|other| other.name == name || other.seat == seat) {
            return Err(format!("{} or their seat is listed twice", quoted(name)));
        } else if self.players.len() == MOST_SEATS {
            return Err(format!("it has more than {MOST_SEATS} seats"));
        }
        self.players.push(Player { seat, name, stack, ..Player::default() });
        Ok(self.players.len() - 1)
    }

    /// The player whose name begins `line`, and the rest of it. One name may begin another.
    pub fn player_in<'b>(&self, line: &'b str) -> Option<(usize, &'b str)> {
        let rests = self.players.iter().map(|player| line.strip_prefix(player.name)).enumerate();
        rests
            .filter_map(|(player, rest)| Some((player, rest?)))
            .filter(|(_, rest)| rest.is_empty() || rest.starts_with([':', ' ']))
            .min_by_key(|(_, rest)| rest.len())
    }

    pub fn note(&mut self, index: usize, line: usize, deed: Deed) -> Result<(), String> {
        let player = &mut self.players[index];
        player.is_dealt_in = true;
        match deed {
            Deed::IsDealt(cards) if cards.is_empty() => {}
            Deed::IsDealt(cards) => (player.dealt, player.dealt_at) = (cards, line),
            Deed::Pays(payment, amount) => {
                self.events.push((line, Event::Payment(index, payment, amount)));
            }
            Deed::Folds => self.events.push((line, Event::Fold(index))),
            Deed::Shows(mut cards) => {
                cards.retain(|card| !player.shown.contains(card));
                player.shown.extend(cards);
                player.shown_at = line;
            }
            Deed::Mucks => (player.has_mucked, player.shown_at) = (true, line),
        }
        if player.dealt.len().max(player.shown.len()) > 2 {
            return Err(format!("{} has more than 2 hole cards", quoted(player.name)));
        }
        Ok(())
    }

    /// `board` has the earlier cards too.
    pub fn deal(&mut self, line: usize, board: Vec<Card>) -> Result<(), String> {
        let new = board.strip_prefix(&self.board[..]).filter(|_| board.len() <= BOARD);
        let new = new.ok_or("the board does not follow from the one before")?;
        self.events.push((line, Event::Board(known(new))));
        self.board = board;
        Ok(())
    }

    /// `nth` counts the boards after the first.
    pub fn deal_again(&mut self, nth: usize, board: Vec<Card>) {
        self.other_boards.resize(self.other_boards.len().max(nth + 1), Vec::new());
        self.other_boards[nth] = board;
    }

    /// Those who were dealt in, from the button's left. Heads-up the button may be on an empty seat.
    fn in_order(&self) -> Result<Vec<usize>, String> {
        let button = self.button.ok_or("it does not say where the button is")?;
        let mut order: Vec<_> =
            (0..self.players.len()).filter(|&it| self.players[it].is_dealt_in).collect();
        order.sort_by_key(|&it| (self.players[it].seat <= button, self.players[it].seat));
        let posts_the_big_blind = |player| {
            self.events.iter().any(|(_, event)| {
                matches!(*event, Event::Payment(by, Payment::BigBlind, _) if by == player)
            })
        };
        match order[..] {
            [] | [_] => return Err("fewer than 2 players were dealt in".into()),
            [first, _] if !posts_the_big_blind(first) => order.reverse(),
            _ => {}
        }
        Ok(order)
    }

    /// If not, none of them is believed, and the hand goes by its payments alone.
    fn are_shown_cards_possible(&self) -> bool {
        let shown = self.players.iter().flat_map(|player| &player.shown);
        CardSet::distinct(shown.chain(&self.board).copied()).is_ok()
    }

    pub fn into_hand(self, heading: &Heading<'_>) -> Result<RecordedHand, String> {
        let order = self.in_order()?;
        let players = || (0..).map(Seat::new).zip(order.iter().map(|&it| &self.players[it]));
        let seat_of = |player| Seat::new(order.iter().take_while(|&&it| it != player).count());
        let mut ledger = Ledger::new(order.len(), heading);
        let mut actions = Vec::new();
        for (seat, player) in players() {
            let unknown = [None; 2].into_iter().collect();
            let cards = if player.dealt.is_empty() { unknown } else { known(&player.dealt) };
            actions.push((player.dealt_at, RecordedAction::DealHole(seat, cards)));
        }
        for (line, event) in &self.events {
            match *event {
                Event::Payment(player, payment, amount) => {
                    let action = ledger.enter(seat_of(player), payment, amount);
                    actions.extend(action.map(|action| (*line, action)));
                }
                Event::Fold(player) => actions.push((*line, RecordedAction::Fold(seat_of(player)))),
                Event::Board(ref cards) => {
                    actions.push((*line, RecordedAction::DealBoard(cards.clone())))
                }
            }
        }
        let are_cards_possible = self.are_shown_cards_possible();
        // Sites let cards be shown at any time, and the rules only once the betting is over.
        for (seat, player) in players() {
            if !player.shown.is_empty() && are_cards_possible {
                actions.push((player.shown_at, RecordedAction::Show(seat, known(&player.shown))));
            }
            if player.has_mucked || (!are_cards_possible && ledger.payments.collected[seat].0 == 0)
            {
                actions.push((player.shown_at, RecordedAction::Muck(seat)));
            }
        }
        let (action_lines, actions) = actions.into_iter().unzip();
        let trim_antes = ledger.are_antes_trimmed();
        let payments = Payments { pot: self.pot, fees: self.fees, ..ledger.payments };
        Ok(RecordedHand {
            stacks: players().map(|(_, player)| Some(player.stack)).collect(),
            players: players().map(|(_, player)| player.name.to_owned()).collect(),
            stakes: Stakes { dead_money: self.dead_money, trim_antes, ..ledger.stakes },
            actions,
            action_lines,
            result: StatedResult::Itemised(payments),
            other_boards: self.other_boards,
            ..RecordedHand::default()
        })
    }
}

fn known(cards: &[Card]) -> RecordedCards {
    cards.iter().copied().map(Some).collect()
}
