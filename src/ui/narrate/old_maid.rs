//! Old Maid in words.

use super::cpu_names;
use crate::old_maid::game::Mode;
use crate::old_maid::habit::{Habit, Tell};
use crate::old_maid::review::{Reading, Review};
use crate::old_maid::scoring::Standing;
use crate::old_maid::setup::Occupant;
use crate::old_maid::{Card, Draw, Event, Refusal, Seat};
use crate::room::old_maid::View;
use crate::ui::layout::{percent, table};
use crate::ui::text::{Text, cells};

/// A long game's rounds share one cell, a digit each, so that the table fits the screen.
const MOST_ROUND_COLUMNS: usize = 4;

pub fn refusal(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::NoSuchPosition { of } => text.no_such_position(of),
        Refusal::OutOfTurn | Refusal::BadDice | Refusal::WrongCards => text.not_now(),
    }
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a View,
    pub text: Text,
}

impl Narrator<'_> {
    /// `Ann`, or `CPU 2`.
    pub fn short_name(self, seat: Seat) -> String {
        let players = &self.view.setup.players;
        let cpus = players[..seat.index()].iter().filter(|player| player.human().is_none());
        match &players[seat] {
            Occupant::Human(name) => name.to_string(),
            Occupant::Cpu(_) => {
                cpu_names::numbered(cpus.count(), players.iter().filter_map(Occupant::human))
            }
        }
    }

    /// `Ann`, or `CPU 2 (Veteran)`.
    pub fn name(self, seat: Seat) -> String {
        match self.view.setup.players[seat] {
            Occupant::Human(_) => self.short_name(seat),
            Occupant::Cpu(persona) => {
                format!("{} ({})", self.short_name(seat), self.text.persona(persona))
            }
        }
    }

    pub fn at_the_table(self) -> String {
        self.text.at_the_table(self.text.list(self.view.seats().map(|seat| self.name(seat))))
    }

    pub fn card(self, card: Card) -> String {
        card.face().map_or_else(|| self.text.joker(), super::card)
    }

    pub fn event(self, event: &Event) -> Vec<String> {
        let text = self.text;
        let name = |seat| self.name(Seat::new(seat));
        let short_name = |seat| self.short_name(Seat::new(seat));
        let mut lines = Vec::new();
        match *event {
            Event::Rolled { ref rolls, dealer } => {
                for &(seat, [one, other]) in rolls {
                    lines.push(text.rolled(short_name(seat), one, other));
                }
                lines.push(match dealer {
                    Some(seat) => text.first_dealer(name(seat)),
                    None => text.roll_again(),
                });
            }
            Event::Shuffled { dealer, technique, passes } => {
                lines.push(text.shuffles(name(dealer), text.technique(technique), passes));
            }
            Event::Dealt { round, dealer, .. } => {
                lines.push(text.deals(name(dealer), round, self.view.setup.rounds));
            }
            Event::Discarded { seat, ref pairs } => {
                lines.push(text.discards(short_name(seat), pairs.len()));
            }
            Event::Arranged { .. } => {}
            Event::Drew(draw) => lines.push(self.draw(draw)),
            Event::WentOut { seat, place } => {
                lines.push(text.goes_out(short_name(seat), text.place(place)));
            }
            Event::RoundOver { round, loser, card, removed } => {
                lines.push(text.loses_round(name(loser), self.card(card), round));
                if let Some(card) = removed {
                    lines.push(text.removed_card(self.card(card)));
                }
            }
        }
        lines
    }

    fn draw(self, draw: Draw) -> String {
        let text = self.text;
        let (drawer, holder) = (self.short_name(draw.drawer()), self.short_name(draw.holder()));
        self.with_card_drawn(text.draws(drawer, draw.position + 1, draw.of, holder), draw)
    }

    /// `deed`, and what the viewer knows of the card.
    pub fn with_card_drawn(self, deed: String, draw: Draw) -> String {
        let text = self.text;
        match (draw.pair, draw.card) {
            (Some(pair), _) => text.drew_pair(deed, pair.map(|card| self.card(card)).join(" ")),
            (None, Some(card)) => text.drew_seen(deed, self.card(card)),
            (None, None) => text.sentence(deed),
        }
    }

    pub fn has_bonus(self) -> bool {
        self.view.is_over() && self.view.setup.mode == Mode::Maid
    }

    /// A heading, and a line for each seat. The final table adds joker turns, the bonus and medals.
    pub fn standings(self) -> Vec<String> {
        let (text, standings) = (self.text, &self.view.standings);
        let rounds = standings[0].score.points.len();
        let mut heading = vec![String::new(), text.player_column()];
        if rounds > MOST_ROUND_COLUMNS {
            heading.push(text.round_column(format!("1-{rounds}")));
        } else {
            heading.extend((1..=rounds).map(|round| text.round_column(round)));
        }
        if self.has_bonus() {
            heading.extend(cells(&text.final_columns()));
        }
        heading.push(text.total_column());
        let align = format!("><{}<", ">".repeat(heading.len() - 2));
        let mut rows = vec![heading];
        rows.extend(standings.iter().map(|standing| self.standing(standing)));
        table(&align, &rows)
    }

    fn standing(
        self,
        &Standing { seat, ref score, bonus, total, place }: &Standing,
    ) -> Vec<String> {
        let points: Vec<_> = score.points.iter().map(ToString::to_string).collect();
        let name = if points.len() > 10 { self.short_name(seat) } else { self.name(seat) };
        let mut row = vec![self.text.place(place), name];
        if points.len() > MOST_ROUND_COLUMNS {
            row.push(points.concat());
        } else {
            row.extend(points);
        }
        if self.has_bonus() {
            row.push(score.joker_turns.to_string());
            row.push(if bonus > 0 { format!("+{bonus}") } else { String::new() });
        }
        row.push(total.to_string());
        if self.view.is_over() {
            row.push(self.text.medal(place));
        }
        row
    }

    pub fn tell(self, tell: Option<Tell>) -> String {
        let text = self.text;
        let Some(Tell { habit, confidence }) = tell.filter(|tell| tell.confidence >= 0.4) else {
            return text.habit_unseen();
        };
        let nth = |cards: usize| {
            if text == Text::English { text.place(cards + 1) } else { (cards + 1).to_string() }
        };
        let place = match habit {
            Habit::FromLeft(0) => text.habit_leftmost(),
            Habit::FromRight(0) => text.habit_rightmost(),
            Habit::FromLeft(cards) => text.habit_from_left(nth(cards)),
            Habit::FromRight(cards) => text.habit_from_right(nth(cards)),
            Habit::EitherEnd => text.habit_either_end(),
            Habit::Middle => text.habit_middle(),
            Habit::NearMiddle => text.habit_near_middle(),
            Habit::Favourite => text.habit_favourite(),
            Habit::None => text.habit_none(),
        };
        format!("{place} ({})", percent(confidence.min(0.99)))
    }

    /// Everyone's tells, what a Mentalist made of the humans, and the joker's travels. Headings start with `#`.
    pub fn review(self) -> Vec<String> {
        let text = self.text;
        let Some(review) = &self.view.review else { return Vec::new() };
        let mut rows = vec![cells(&text.tells_heading())];
        for (seat, tells) in self.view.seats().zip(&review.tells) {
            rows.push(vec![self.name(seat), self.tell(tells.hides), self.tell(tells.draws)]);
        }
        let mut lines = vec![format!("# {}", text.tells_title())];
        lines.extend(table("<", &rows));
        lines.extend(self.readings_and_trails(review));
        lines
    }

    pub fn readings_and_trails(self, review: &Review) -> Vec<String> {
        let text = self.text;
        let mut lines = Vec::new();
        for &Reading { mentalist, human, tells } in &review.readings {
            let (hides, draws) = (self.tell(tells.hides), self.tell(tells.draws));
            lines.push(text.mentalist_read(self.name(mentalist), self.name(human), hides, draws));
        }
        lines.extend([String::new(), format!("# {}", text.trails_title())]);
        for (round, trail) in (1..).zip(&review.trails) {
            let names: Vec<_> = trail.iter().map(|&seat| self.short_name(seat)).collect();
            lines.push(text.joker_trail(round, names.join(" → ")));
        }
        lines
    }

    pub fn result(self) -> String {
        let standings = &self.view.standings;
        let winners: Vec<_> = standings.iter().filter(|standing| standing.place == 1).collect();
        let names = self.text.list(winners.iter().map(|standing| self.name(standing.seat)));
        if winners.len() > 1 {
            self.text.maid_shared_result(names, winners[0].total)
        } else {
            self.text.maid_result(names, winners[0].total)
        }
    }

    /// The review, the final table and the result, as lines that follow the last round.
    pub fn ending(self) -> Vec<String> {
        let mut lines = vec![String::new()];
        lines.extend(self.review());
        lines.push(String::new());
        lines.extend(self.standings());
        lines.push(self.result());
        lines
    }
}
