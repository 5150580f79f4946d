//! Old Maid in words.

use crate::driver::Game;
use crate::driver::old_maid::OldMaid;
use crate::old_maid::cpu::Persona;
use crate::old_maid::game::{Mode, Need};
use crate::old_maid::habit::{Habit, Tell};
use crate::old_maid::review::{Review, reading};
use crate::old_maid::scoring::Standing;
use crate::old_maid::table::Player;
use crate::old_maid::{Card, Draw, Event, Refusal};
use crate::ui::layout::{percent, table};
use crate::ui::text::{Text, cells};

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a OldMaid,
    pub text: Text,
}

impl Narrator<'_> {
    /// `Ann`, or `CPU 2`.
    pub fn short_name(self, seat: usize) -> String {
        let players = &self.game.setup.players;
        let number = players[..=seat].iter().filter(|player| player.human().is_none()).count();
        players[seat].human().map_or_else(|| format!("CPU {number}"), ToString::to_string)
    }

    /// `Ann`, or `CPU 2 (Veteran)`.
    pub fn name(self, seat: usize) -> String {
        match self.game.setup.players[seat] {
            Player::Human(_) => self.short_name(seat),
            Player::Cpu(persona) => {
                format!("{} ({})", self.short_name(seat), self.text.persona(persona))
            }
        }
    }

    pub fn card(self, card: Card) -> String {
        card.face().map_or_else(|| self.text.joker(), super::card)
    }

    /// The event as `viewer` may know it.
    pub fn event(self, event: &Event, viewer: Option<usize>) -> Vec<String> {
        let text = self.text;
        match event.seen_by(viewer) {
            Event::Rolled { rolls, dealer } => {
                let throws = rolls
                    .into_iter()
                    .map(|(seat, [one, other])| text.rolled(self.short_name(seat), one, other));
                throws
                    .chain([dealer.map_or_else(
                        || text.roll_again(),
                        |seat| text.first_dealer(self.name(seat)),
                    )])
                    .collect()
            }
            Event::Shuffled { dealer, technique, passes } => {
                vec![text.shuffles(self.name(dealer), text.technique(technique), passes)]
            }
            Event::Dealt { round, dealer, .. } => {
                vec![text.deals(self.name(dealer), round, self.game.setup.rounds)]
            }
            Event::Discarded { seat, pairs } => {
                vec![text.discards(self.short_name(seat), pairs.len())]
            }
            Event::Arranged { .. } => Vec::new(),
            Event::Drew(draw) => vec![self.draw(draw)],
            Event::WentOut { seat, place } => {
                vec![text.goes_out(self.short_name(seat), text.place(place))]
            }
            Event::RoundOver { round, loser, card, removed } => {
                let loses = text.loses_round(self.name(loser), self.card(card), round);
                [loses]
                    .into_iter()
                    .chain(removed.map(|card| text.removed_card(self.card(card))))
                    .collect()
            }
        }
    }

    fn draw(self, draw: Draw) -> String {
        let text = self.text;
        let deed = text.draws(
            self.short_name(draw.seat),
            draw.position + 1,
            draw.of,
            self.short_name(draw.from),
        );
        match (draw.pair, draw.card) {
            (Some(pair), _) => text.drew_pair(deed, pair.map(|card| self.card(card)).join(" ")),
            (None, Some(card)) => text.drew_seen(deed, self.card(card)),
            (None, None) => text.sentence(deed),
        }
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoSuchPosition { of } => self.text.no_such_position(of),
            Refusal::OutOfTurn | Refusal::BadDice | Refusal::WrongCards => self.text.not_now(),
        }
    }

    /// A heading, and a line for each seat. The final table adds joker turns, the bonus and medals.
    pub fn standings(self) -> Vec<String> {
        // A long game's rounds share one cell, a digit each, so that the table fits the screen.
        const MOST_COLUMNS: usize = 4;
        let (text, game) = (self.text, &self.game.table.game);
        let (over, rounds) = (game.need() == Need::Nothing, game.standings()[0].score.points.len());
        let has_bonus = over && game.rules.mode == Mode::Maid;
        let mut heading = vec![String::new(), text.player_column()];
        if rounds > MOST_COLUMNS {
            heading.push(text.round_column(format!("1-{rounds}")));
        } else {
            heading.extend((1..=rounds).map(|round| text.round_column(round)));
        }
        heading.extend(cells(&text.final_columns()).into_iter().filter(|_| has_bonus));
        heading.push(text.total_column());
        let row = |Standing { seat, score, bonus, total, place }| {
            let points: Vec<_> = score.points.iter().map(ToString::to_string).collect();
            let mut row = vec![
                text.place(place),
                if rounds > 10 { self.short_name(seat) } else { self.name(seat) },
            ];
            row.extend(if rounds > MOST_COLUMNS { vec![points.concat()] } else { points });
            if has_bonus {
                row.extend([
                    score.joker_turns.to_string(),
                    if bonus > 0 { format!("+{bonus}") } else { String::new() },
                ]);
            }
            row.push(total.to_string());
            row.extend(over.then(|| text.medal(place)));
            row
        };
        let align = format!("><{}<", ">".repeat(heading.len() - 2));
        table(
            &align,
            &[heading].into_iter().chain(game.standings().into_iter().map(row)).collect::<Vec<_>>(),
        )
    }

    fn tell(self, tell: Option<Tell>) -> String {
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
        let (text, game) = (self.text, self.game);
        let review = Review::of(&game.events, game.setup.players.len());
        let tells = review.tells.iter().enumerate().map(|(seat, tells)| {
            vec![self.name(seat), self.tell(tells.hides), self.tell(tells.draws)]
        });
        let mut lines = vec![format!("# {}", text.tells_title())];
        lines.extend(table(
            "<",
            &[cells(&text.tells_heading())].into_iter().chain(tells).collect::<Vec<_>>(),
        ));
        for (human, name) in game.humans() {
            // The next Mentalist round the table is the one that draws from this human most.
            let mut seats =
                (human..).take(review.tells.len()).map(|seat| seat % review.tells.len());
            if let Some(mentalist) =
                seats.find(|&seat| game.setup.players[seat] == Player::Cpu(Persona::Mentalist))
            {
                let read = reading(&game.events, mentalist, human);
                lines.push(text.mentalist_read(
                    self.name(mentalist),
                    name,
                    self.tell(read.hides),
                    self.tell(read.draws),
                ));
            }
        }
        lines.extend([String::new(), format!("# {}", text.trails_title())]);
        let trail = |seats: &Vec<usize>| {
            seats.iter().map(|&seat| self.short_name(seat)).collect::<Vec<_>>().join(" → ")
        };
        lines.extend(
            (1..).zip(&review.trails).map(|(round, seats)| text.joker_trail(round, trail(seats))),
        );
        lines
    }

    pub fn result(self) -> String {
        let winners: Vec<_> = self
            .game
            .table
            .game
            .standings()
            .into_iter()
            .filter(|standing| standing.place == 1)
            .collect();
        let (names, points) = (
            self.text.list(winners.iter().map(|standing| self.name(standing.seat))),
            winners[0].total,
        );
        if winners.len() > 1 {
            self.text.maid_shared_result(names, points)
        } else {
            self.text.maid_result(names, points)
        }
    }
}
