//! Fast Fold in words.

use super::cards;
use crate::driver::poker::Poker;
use crate::poker::betting::{self, Action};
use crate::poker::entrant::Entrant;
use crate::poker::figures::Figures;
use crate::poker::hand::{Played, Spot};
use crate::poker::hint::Hint;
use crate::poker::league::{Event, League, Length, Refusal, Report, Table};
use crate::poker::seat::Seat;
use crate::poker::view::{Onlooker, View, made_hand};
use crate::poker::{Chips, in_bb};
use crate::ui::layout::{percent, table};
use crate::ui::text::{Text, cells};
use crate::ui::typed::Misread;

/// In big blinds, to one decimal, with its sign.
pub fn score(chips: Chips) -> String {
    format!("{:+.1}", chips as f64 / crate::poker::BIG_BLIND as f64)
}

/// `folds`, `calls 2.5`, `raises to 8`.
pub fn deed(spot: &Spot, action: Action, all_in: bool, text: Text) -> String {
    match action {
        Action::Fold => text.did_fold(),
        Action::Call if spot.to_call == 0 => text.did_check(),
        Action::Call if all_in => text.did_all_in(in_bb(spot.own_bet + spot.to_call)),
        Action::Call => text.did_call(in_bb(spot.to_call)),
        Action::RaiseTo(to) if all_in => text.did_all_in(in_bb(to)),
        Action::RaiseTo(to) if spot.bet == 0 => text.did_bet(in_bb(to)),
        Action::RaiseTo(to) => text.did_raise(in_bb(to)),
    }
}

/// How long an event takes to follow, in milliseconds at normal speed. Nothing delays a human who
/// has left the table.
pub fn pause(event: &Event, league: &League) -> u64 {
    let npc_is_next = league.watched_actor().is_some_and(|entrant| !league.is_human(entrant));
    match *event {
        Event::Finished { record, watched: true }
            if league.records[record].hand.shown().is_empty() =>
        {
            1000
        }
        Event::Finished { watched: true, .. } => 3500,
        Event::Revealed { .. } if league.watched().is_none() => 900,
        Event::Acted { played, .. } if npc_is_next && played.action == Action::Fold => 300,
        Event::Dealt | Event::Acted { .. } | Event::Revealed { .. } if npc_is_next => 500,
        _ => 0,
    }
}

pub fn misread(misread: Misread, text: Text) -> String {
    match misread {
        Misread::Unknown => text.unknown_action(),
        Misread::NoAmount => text.no_amount(),
        Misread::BadAmount => text.bad_amount(),
        Misread::Fraction => text.fraction_of_a_chip(),
        Misread::CannotCheck => text.cannot_check(),
    }
}

/// The made hand, and the price of a call.
pub fn situation(view: &View<'_>, text: Text) -> Vec<String> {
    let made = text.you_have(text.category(made_hand(view.hole, view.table.board())));
    let price =
        view.pot_odds().map(|odds| text.call_costs(in_bb(view.spot().to_call), percent(odds)));
    [made].into_iter().chain(price).collect()
}

/// Equity beside the pot odds, and then the Regular's choice.
pub fn hint(view: &View<'_>, text: Text) -> [String; 2] {
    let hint = Hint::new(view);
    let equity = text.hint_equity(percent(hint.equity));
    let equity = hint
        .pot_odds
        .map_or_else(|| text.sentence(&equity), |odds| text.hint_odds(&equity, percent(odds)));
    [equity, text.hint_regular(deed(&view.spot(), hint.regular, false, text))]
}

/// A heading, a line for each seat and one for all, beside the Regular's figures.
pub fn figures(report: &Report, text: Text) -> Vec<String> {
    let rates = |figures: Figures| {
        let rates = figures.rates();
        [percent(rates.vpip), percent(rates.pfr), format!("{:+.0}", rates.bb_per_100)]
    };
    let row = |label: String, own: Figures, regular: Figures| {
        let own_rates = if own.hands() > 0 { rates(own) } else { ["-"; 3].map(String::from) };
        [label, own.hands().to_string()]
            .into_iter()
            .chain(own_rates)
            .chain(rates(regular))
            .collect()
    };
    let mut rows = vec![cells(&text.figures_heading())];
    rows.extend(
        Seat::PREFLOP_ORDER
            .map(|seat| row(seat.name().into(), report.by_seat[seat], Report::yardstick()[seat])),
    );
    rows.push(row(
        text.all_seats(),
        Figures::total(&report.by_seat),
        Figures::total(Report::yardstick()),
    ));
    table("<>", &rows)
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a Poker,
    pub text: Text,
}

impl Narrator<'_> {
    pub fn length(self) -> String {
        match self.game.league().setup.length {
            Length::Minutes(minutes) => self.text.minutes(minutes),
            Length::Hands(hands) => self.text.hands(hands),
        }
    }

    pub fn hand_number(self) -> String {
        let league = self.game.league();
        match league.setup.length {
            Length::Minutes(_) => self.text.hand_number(league.accounts[0].hands),
            Length::Hands(hands) => self.text.hand_number_of(league.accounts[0].hands, hands),
        }
    }

    pub fn standing(self, entrant: Entrant) -> String {
        let league = self.game.league();
        let place = self.text.place(league.rank_of(entrant));
        self.text.standing(
            self.game.name(entrant),
            place,
            league.accounts.len(),
            score(league.score_of(entrant)),
        )
    }

    pub fn played(self, entrant: Entrant, played: &Played) -> String {
        format!(
            "{} ({}) {}",
            self.game.name(entrant),
            played.spot.seat.name(),
            deed(&played.spot, played.action, played.all_in, self.text)
        )
    }

    /// Everything here is public.
    pub fn event(self, event: &Event) -> Vec<String> {
        match *event {
            Event::Acted { entrant, ref played } => vec![self.played(entrant, played)],
            Event::FoldedOutOfTurn { entrant } => {
                vec![self.text.folds_early(self.game.name(entrant))]
            }
            Event::Revealed { street, ref board } => {
                vec![format!("{}: {}", self.text.street(street), cards(board))]
            }
            Event::Finished { record, watched: true } => {
                let table = &self.game.league().records[record];
                [self.showdown(table), self.payout(table)].concat()
            }
            Event::Closed => vec![self.text.last_hands()],
            Event::Dealt | Event::Finished { watched: false, .. } => Vec::new(),
        }
    }

    /// The name of a hand that was shown down.
    pub fn shown_hand(self, table: &Table, seat: Seat) -> Option<String> {
        Onlooker::new(&table.hand)
            .shown(seat)
            .map(|hole| self.text.category(made_hand(hole, table.hand.board())))
    }

    fn showdown(self, table: &Table) -> Vec<String> {
        let shows = |seat| {
            let hole = Onlooker::new(&table.hand).shown(seat)?;
            Some(self.text.shows(
                self.game.name(table.lineup[seat]),
                cards(&hole),
                self.shown_hand(table, seat)?,
            ))
        };
        table.hand.showdown_order().filter_map(shows).collect()
    }

    /// Who won what, and then any bet that went back.
    pub fn payout(self, table: &Table) -> Vec<String> {
        let (text, name) = (self.text, |seat: Seat| self.game.name(table.lineup[seat]));
        let wins =
            Seat::ALL.into_iter().zip(table.hand.winnings()).filter(|&(_, won)| won > 0).map(
                |(seat, won)| {
                    let plain = || text.wins_pot(name(seat), in_bb(won));
                    self.shown_hand(table, seat)
                        .map_or_else(plain, |hand| text.wins_pot_with(name(seat), in_bb(won), hand))
                },
            );
        wins.chain(table.hand.uncalled.map(|(seat, chips)| text.uncalled(in_bb(chips), name(seat))))
            .collect()
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        let text = self.text;
        let is_first_bet =
            self.game.league().watched().is_some_and(|table| table.hand.betting.bet == 0);
        match refusal {
            Refusal::Betting(betting::Refusal::Covered) => text.covered(),
            Refusal::Betting(betting::Refusal::NotReopened) => text.not_reopened(),
            Refusal::Betting(betting::Refusal::NobodyToAnswer) => text.nobody_to_answer(),
            Refusal::Betting(betting::Refusal::TooSmall { least }) if is_first_bet => {
                text.least_bet(in_bb(least))
            }
            Refusal::Betting(betting::Refusal::TooSmall { least }) => {
                text.least_raise(in_bb(least))
            }
            Refusal::Betting(betting::Refusal::TooLarge { most }) => text.most_raise(in_bb(most)),
            Refusal::NothingToFoldTo => text.nothing_to_fold_to(),
            Refusal::Betting(betting::Refusal::NotYourTurn)
            | Refusal::NotSeated
            | Refusal::NotWaiting
            | Refusal::Closed => text.not_your_turn(),
        }
    }

    /// A heading and a line for each of `entrants`, who are in order. Kinds stay secret until the end.
    pub fn ranking(self, entrants: &[Entrant]) -> Vec<String> {
        let league = self.game.league();
        let row = |&entrant: &Entrant| {
            let account = &league.accounts[entrant];
            let kind = if league.is_over() {
                self.text.npc(league.setup.entrants[entrant].npc)
            } else {
                "?".into()
            };
            vec![
                self.text.place(league.rank_of(entrant)),
                self.game.name(entrant).into(),
                kind,
                account.hands.to_string(),
                score(account.net),
            ]
        };
        table(
            "><<>",
            &[cells(&self.text.ranking_heading())]
                .into_iter()
                .chain(entrants.iter().map(row))
                .collect::<Vec<_>>(),
        )
    }

    pub fn result(self) -> String {
        let (league, text) = (self.game.league(), self.text);
        let winner = league.leaders(1)[0];
        let standings =
            text.list(league.players().map(|player| self.standing(league.entrant_of(player))));
        text.poker_result(self.game.name(winner), score(league.accounts[winner].net), standings)
    }
}
