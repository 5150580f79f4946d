//! What is asked on one date.
//!
//! Nothing here waits on a solve or a search, whose rounding could differ between machines.

use jiff::civil::Date;
use rand::seq::SliceRandom;

use crate::input::fold;
use crate::ogi::problems::Problem;
use crate::old_maid::Chance;
use crate::old_maid::giveaway::{Clue, Giveaway, Sighting};
use crate::old_maid::joker_hunt::JokerHunt;
use crate::old_maid::rival::Rival;
use crate::old_maid::tour::TABLES;
use crate::poker::betting::Street;
use crate::poker::coach::{DecisionPoint, SpotKind, from_the_blueprint};
use crate::random::Seed;

/// How many hands are shown face up before the first is asked.
const EXAMPLES: usize = 4;
/// A longer mate would take most of the five minutes.
const LONGEST_MATE: u8 = 5;

/// Whether a spot is of the kind for each decision in turn. All face a bet, so that one answer at least is wrong.
const DECISIONS: [fn(SpotKind) -> bool; 5] = [
    |kind| matches!(kind, SpotKind::FacingAnOpen { .. }),
    |kind| kind == SpotKind::FacingAThreeBet,
    |kind| kind == SpotKind::FacingABet(Street::Flop),
    |kind| kind == SpotKind::FacingABet(Street::Turn),
    |kind| kind == SpotKind::FacingABet(Street::River),
];

#[derive(Clone, Copy)]
pub struct Challenge(pub Date);

pub struct TableToRead {
    pub rival: Rival,
    pub giveaway: Giveaway,
    /// Any clue that explains these also finds each joker of the hunt.
    pub examples: Vec<Sighting>,
    pub hunt: JokerHunt,
}

/// A date as `YYYY-MM-DD`, or with slashes. Without four digits for the year it could be day first.
pub fn read_date(typed: &str) -> Option<Date> {
    let date = Date::strptime("%Y-%m-%d", fold(typed).replace('/', "-")).ok();
    date.filter(|date| date.year() >= 1000)
}

impl Challenge {
    pub const DECISIONS: usize = DECISIONS.len();

    /// How many days it comes after the earliest date that there is.
    fn day(self) -> u64 {
        (self.0 - Date::MIN).get_days() as u64
    }

    fn seed(self) -> Seed {
        Seed(self.day())
    }

    pub fn table(self) -> TableToRead {
        let chance = &mut Chance::new(self.seed().derive("table", 0).0);
        let (rivals, clues): (Vec<_>, Vec<_>) = (Rival::all().collect(), Clue::all().collect());
        let rival = rivals[chance.below(rivals.len())];
        let clue = TABLES[chance.below(TABLES.len())].draw_a_giveaway(chance).odd;
        let giveaway = Giveaway { odd: clue, even: clue, has_decoys: true };
        let hunt = JokerHunt::new(giveaway, chance);
        loop {
            let examples: Vec<_> =
                (0..EXAMPLES).map(|nth| giveaway.hand_of(4 + nth, chance)).collect();
            let explains =
                |clue: &Clue, hands: &[Sighting]| hands.iter().all(|it| clue.explains(it));
            let mut likely = clues.iter().filter(|clue| explains(clue, &examples));
            if likely.all(|clue| explains(clue, hunt.hands())) {
                return TableToRead { rival, giveaway, examples, hunt };
            }
        }
    }

    pub fn decisions(self) -> Vec<DecisionPoint> {
        let rng = &mut self.seed().stream("decisions", 0);
        DECISIONS.into_iter().map(|is_wanted| from_the_blueprint(is_wanted, rng)).collect()
    }

    /// Every problem comes once before any comes again.
    pub fn problem(self) -> Problem {
        let is_short =
            |it: &Problem| !matches!(it, Problem::Mate(mate) if mate.plies > LONGEST_MATE);
        let mut problems: Vec<_> = Problem::built_in().filter(is_short).collect();
        problems.shuffle(&mut Seed(0).stream("problems", 0));
        problems[(self.day() % problems.len() as u64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    fn year() -> impl Iterator<Item = Challenge> {
        date(2027, 1, 1).series(1.day()).take(365).map(Challenge)
    }

    fn in_words(challenge: Challenge) -> [String; 3] {
        let decisions: Vec<_> = challenge.decisions().into_iter().map(String::from).collect();
        let table = challenge.table();
        let table =
            format!("{:?} {:?} {:?}", table.rival, table.giveaway.odd, table.hunt.hands()[0]);
        [table, decisions.join("\n"), challenge.problem().position().feen()]
    }

    /// Friends on other machines must get the same.
    #[test]
    fn a_date_always_gives_the_same_challenge() {
        insta::assert_snapshot!(in_words(Challenge(date(2027, 1, 1))).join("\n"));
    }

    #[test]
    fn no_decision_or_problem_comes_twice_in_a_year() {
        let days: Vec<_> = year().map(in_words).collect();
        for part in [1, 2] {
            assert_eq!(days.iter().map(|day| &day[part]).collect::<HashSet<_>>().len(), 365);
        }
    }

    #[test]
    fn whoever_explains_the_examples_finds_every_joker() {
        for TableToRead { examples, mut hunt, .. } in year().map(Challenge::table) {
            let explains_them = |clue: &Clue| examples.iter().all(|it| clue.explains(it));
            let clue = Clue::all().filter(explains_them).last().unwrap();
            while let Some(hand) = hunt.next_hand() {
                hunt.answer(clue.points_to(&hand.signs).unwrap());
            }
            assert_eq!(hunt.found(), JokerHunt::HANDS);
        }
    }

    #[test]
    fn a_date_is_read_as_people_type_it_unless_it_is_ambiguous() {
        for typed in ["2027-01-05", " 2027/1/5 ", "２０２７－０１－０５"] {
            assert_eq!(read_date(typed), Some(date(2027, 1, 5)), "{typed}");
        }
        for typed in ["05-01-27", "5/1/2027", "2027-02-30", "2027-01", ""] {
            assert_eq!(read_date(typed), None, "{typed}");
        }
    }

    #[test]
    fn the_first_and_the_last_date_have_a_challenge() {
        assert_ne!(in_words(Challenge(Date::MIN)), in_words(Challenge(Date::MAX)));
    }
}
