//! Ratings and head-to-head records, which follow from the games that members played each other.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::ops::AddAssign;

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::registry::Registry;
use crate::name::Name;
use crate::store::GameKind;
use crate::store::host_folder::{ClubGame, MemberId};
use crate::store::results::Finish;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Default)]
struct Record {
    rating: Glicko2Rating,
    games: usize,
    against: BTreeMap<MemberId, Score>,
}

#[derive(Default)]
pub struct Ratings {
    counted: HashSet<String>,
    records: BTreeMap<(GameKind, MemberId), Record>,
}

#[derive(Serialize)]
pub struct RatingLine {
    pub game: GameKind,
    pub name: Name,
    pub rating: i32,
    pub deviation: i32,
    pub games: usize,
    /// The reader's own against them, if they have met.
    pub head_to_head: Option<Score>,
}

/// None unless two members took part.
pub fn rated_game(
    id: &str,
    game: GameKind,
    finishes: &[Finish],
    member_called: impl Fn(&Name) -> Option<MemberId>,
) -> Option<ClubGame> {
    let place = |finish: &Finish| Some((member_called(&finish.player)?, finish.place));
    let places: Vec<_> = finishes.iter().filter_map(place).collect();
    (places.len() > 1).then(|| ClubGame { id: id.into(), game, places })
}

impl Ratings {
    pub fn has_counted(&self, game: &ClubGame) -> bool {
        self.counted.contains(&game.id)
    }

    /// A game of several counts as one against each of the others.
    pub fn count(&mut self, ClubGame { id, game, places }: ClubGame) {
        if !self.counted.insert(id) {
            return;
        }
        let rating_of = |member: &MemberId| {
            self.records.get(&(game, member.clone())).map(|it| it.rating).unwrap_or_default()
        };
        let before: Vec<_> = places.iter().map(|(member, _)| rating_of(member)).collect();
        for (member, place) in &places {
            let record = self.records.entry((game, member.clone())).or_default();
            let mut results = Vec::new();
            for ((other, their_place), &rating) in places.iter().zip(&before) {
                if other != member {
                    let score = record.against.entry(other.clone()).or_default();
                    results.push((rating, score.note(place.cmp(their_place))));
                }
            }
            record.rating = glicko2_rating_period(&record.rating, &results, &Glicko2Config::new());
            record.games += 1;
        }
    }

    /// By game, and then best first.
    pub fn table(&self, reader: Option<&MemberId>, registry: &Registry) -> Vec<RatingLine> {
        let line = |((game, member), record): (&(GameKind, MemberId), &Record)| {
            let own = reader.and_then(|reader| self.records.get(&(*game, reader.clone())));
            Some(RatingLine {
                game: *game,
                name: registry.name_of(member)?.clone(),
                rating: record.rating.rating.round() as i32,
                deviation: record.rating.deviation.round() as i32,
                games: record.games,
                head_to_head: own.and_then(|own| own.against.get(member)).copied(),
            })
        };
        let mut table: Vec<_> = self.records.iter().filter_map(line).collect();
        table.sort_by_key(|line| (line.game, -line.rating));
        table
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.won += other.won;
        self.drawn += other.drawn;
        self.lost += other.lost;
    }
}

impl Score {
    /// The lower place is the better.
    fn note(&mut self, own_place_is: Ordering) -> Outcomes {
        let (count, outcome) = match own_place_is {
            Ordering::Less => (&mut self.won, Outcomes::WIN),
            Ordering::Equal => (&mut self.drawn, Outcomes::DRAW),
            Ordering::Greater => (&mut self.lost, Outcomes::LOSS),
        };
        *count += 1;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::host_folder::KeyId;

    #[test]
    fn a_game_of_three_counts_once_and_against_each_of_the_others() {
        let [ann, ben, cy] = [1, 2, 3].map(|number| MemberId(KeyId::of(&[number])));
        let places = vec![(ann.clone(), 2), (ben.clone(), 2), (cy.clone(), 4)];
        let game = ClubGame { id: "one".into(), game: GameKind::OldMaid, places };
        let mut ratings = Ratings::default();
        [game.clone(), game].into_iter().for_each(|game| ratings.count(game));
        let of = |member: &MemberId| &ratings.records[&(GameKind::OldMaid, member.clone())];
        assert_eq!(of(&ann).against[&ben], Score { won: 0, drawn: 1, lost: 0 });
        assert_eq!(of(&cy).against[&ann], Score { won: 0, drawn: 0, lost: 1 });
        let [anns, bens, cys] = [&ann, &ben, &cy].map(|member| of(member).rating.rating);
        assert!(anns == bens && anns > 1500.0 && cys < 1500.0 && of(&cy).games == 1);
    }
}
