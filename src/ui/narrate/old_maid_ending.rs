//! Old Maid's scores, and what is said once a game is over.

use super::old_maid::Narrator;
use super::tells;
use crate::old_maid::game::Mode;
use crate::old_maid::review::{HabitReview, MentalistRead};
use crate::old_maid::scoring::Standing;
use crate::old_maid::{Persona, Seat};
use crate::room::old_maid::OccupantView;
use crate::ui::layout::table;
use crate::ui::text::cells;

/// A long game's rounds share one cell, a digit each, so that the table fits the screen.
const MOST_ROUND_COLUMNS: usize = 3;

impl Narrator<'_> {
    pub fn has_bonus(self) -> bool {
        self.view.is_over() && self.view.mode == Mode::Maid
    }

    /// A heading, and a line for each seat. The final table adds joker turns, the bonus, and what
    /// `medal` gives for each place.
    pub fn standings(self, medal: impl Fn(usize) -> String) -> Vec<String> {
        let text = self.text;
        let rounds = self.view.standings[0].score.points.len();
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
        for standing in &self.view.standings {
            let mut row = self.standing(standing);
            if self.view.is_over() {
                row.push(medal(standing.place));
            }
            rows.push(row);
        }
        table(&align, &rows)
    }

    fn standing(self, standing: &Standing) -> Vec<String> {
        let &Standing { seat, ref score, bonus, total, place } = standing;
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
        row
    }

    /// Everyone's tells, what a Mentalist made of the humans, and the losing card's travels. Headings
    /// start with `#`.
    pub fn review(self) -> Vec<String> {
        let text = self.text;
        let Some(review) = &self.view.review else { return Vec::new() };
        let mut rows = vec![vec![text.player_column(), text.hides_column(), text.draws_column()]];
        for (seat, found) in self.view.seats().zip(&review.tells) {
            let [mut hides, draws] = [found.hides, found.draws].map(|tell| tells::tell(tell, text));
            if self.view.tour_table.is_some() && self.view.occupants[seat].human().is_none() {
                hides = text.for_you_to_find();
            }
            rows.push(vec![self.name(seat), hides, draws]);
        }
        if self.view.mode == Mode::Man {
            rows.iter_mut().for_each(|row| _ = row.remove(1));
        }
        let mut lines = vec![format!("# {}", text.tells_title())];
        lines.extend(table("<", &rows));
        lines.extend(self.readings_and_trails(review));
        lines
    }

    pub fn readings_and_trails(self, review: &HabitReview) -> Vec<String> {
        let text = self.text;
        let mut lines = Vec::new();
        for MentalistRead { mentalist, human, memory } in &review.readings {
            let facts = tells::memory(memory, self.view.mode, text);
            lines.push(text.mentalist_read(self.name(*mentalist), self.name(*human), facts));
        }
        lines.extend([String::new(), format!("# {}", text.trail_of(self.view.mode))]);
        for (round, played) in (1..).zip(&review.replay.rounds) {
            let names: Vec<_> = played.trail().iter().map(|&seat| self.short_name(seat)).collect();
            lines.push(text.joker_trail(round, names.join(" → ")));
        }
        lines
    }

    pub fn winners(self) -> Vec<Seat> {
        let first = self.view.standings.iter().filter(|standing| standing.place == 1);
        first.map(|standing| standing.seat).collect()
    }

    pub fn result(self) -> String {
        let winners = self.winners();
        let names = self.text.list(winners.iter().map(|&seat| self.revealing().name(seat)));
        let points = self.view.standings[0].total;
        if winners.len() > 1 {
            self.text.maid_shared_result(names, points)
        } else {
            self.text.maid_result(names, points)
        }
    }

    /// The review, the final table and the result, as lines that follow the last round.
    pub fn ending(self, medal: impl Fn(usize) -> String) -> Vec<String> {
        let mut lines = vec![String::new()];
        lines.extend(self.revealing().review());
        lines.push(String::new());
        lines.extend(self.view.review.iter().flat_map(|review| self.skills(&review.replay)));
        lines.extend(self.revealing().standings(medal));
        lines.push(self.result());
        lines
    }

    /// The CPUs whose kinds are to be guessed, once those are in the view.
    pub fn riddles(self) -> Vec<(Seat, Persona)> {
        let riddle = |seat| match self.view.occupants[seat] {
            OccupantView::Cpu(Some(persona)) if self.view.are_kinds_hidden => Some((seat, persona)),
            _ => None,
        };
        self.view.seats().filter_map(riddle).collect()
    }

    fn unmasked(self, seat: Seat, persona: Persona) -> String {
        match self.revealing().rival(seat) {
            Some(_) => self.revealing().name(seat),
            None => self.text.persona(persona),
        }
    }

    /// A line for each of the [`Self::riddles`], and then the score.
    pub fn solutions(self, guesses: &[Option<Persona>]) -> Vec<String> {
        let text = self.text;
        let mut lines = Vec::new();
        let mut right = 0;
        for ((seat, persona), &guess) in self.riddles().into_iter().zip(guesses) {
            let [name, kind] = [self.short_name(seat), self.unmasked(seat, persona)];
            if guess == Some(persona) {
                right += 1;
                lines.push(text.guessed_right(name, kind));
            } else {
                lines.push(text.guessed_wrong(name, kind));
            }
        }
        lines.push(text.guess_score(right, guesses.len()));
        lines
    }
}
