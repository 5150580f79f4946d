//! The points that people earn from leagues over a calendar month.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use serde::Serialize;

use super::people::Person;
use crate::name::Name;
use crate::store::GameId;
use crate::store::host_folder::{LeagueRow, MemberId, SeasonAward};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeasonLine {
    pub name: Name,
    pub leagues: usize,
    pub points: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Season {
    /// Such as `2026-12`, in UTC.
    pub month: String,
    /// Best first.
    pub table: Vec<SeasonLine>,
}

pub fn month_of(time: Timestamp) -> String {
    time.strftime("%Y-%m").to_string()
}

/// A point for each person that they finished above, and one for playing. Guests count for nothing.
pub fn awards(league: &GameId, table: &[LeagueRow], people: &[Person]) -> Vec<SeasonAward> {
    let member_of = |line: &LeagueRow| {
        let person = people.iter().find(|person| person.name == line.name)?;
        person.identity.member().cloned()
    };
    let played = table.iter().filter(|line| line.human && line.hands >= Season::FEWEST_HANDS);
    let ranked: Vec<_> = played.filter_map(|line| Some((member_of(line)?, line))).collect();
    let award = |(member, line): &(MemberId, &LeagueRow)| SeasonAward {
        league: league.to_string(),
        member: member.clone(),
        name: line.name.clone(),
        points: 1 + ranked.iter().filter(|(_, other)| other.net < line.net).count(),
    };
    ranked.iter().map(award).collect()
}

impl Season {
    /// A league counts for someone only once they have played so many.
    pub const FEWEST_HANDS: u64 = 20;

    /// Someone who has played under several names is listed under the latest.
    pub fn of(month: String, awards: Vec<SeasonAward>) -> Self {
        let mut counted = HashSet::new();
        let mut lines = BTreeMap::new();
        for SeasonAward { league, member, name, points } in awards {
            if counted.insert((league, member.clone())) {
                let blank = SeasonLine { name: name.clone(), leagues: 0, points: 0 };
                let line = lines.entry(member).or_insert(blank);
                line.name = name;
                line.leagues += 1;
                line.points = line.points.saturating_add(points);
            }
        }
        let mut table: Vec<_> = lines.into_values().collect();
        table.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.name.cmp(&b.name)));
        Self { month, table }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobby::people::PersonId;
    use crate::store::host_folder::KeyId;

    #[test]
    fn people_score_only_against_people_and_a_league_counts_once() {
        let rows = [
            ("Otter", 900),
            ("brief", 60),
            ("ann", 50),
            ("cy (guest)", 20),
            ("ben", -10),
            ("di", -10),
        ];
        let line = |(name, net): (&str, i64)| LeagueRow {
            name: Name::of_our_own(name),
            human: name != "Otter",
            hands: Season::FEWEST_HANDS - u64::from(name == "brief"),
            net,
        };
        let table = rows.map(line);
        let person = |line: &LeagueRow| Person {
            identity: match line.name.as_str() {
                "cy (guest)" => PersonId::Guest(1),
                name => PersonId::Member(MemberId(KeyId::of(name.as_bytes()))),
            },
            name: line.name.clone(),
        };
        let people: Vec<_> = table[1..].iter().map(person).collect();
        let leagues = ["first", "second", "second"].map(|id| GameId::of(id.as_ref()));
        let given = leagues.iter().flat_map(|league| awards(league, &table, &people));
        let season = Season::of("2026-12".into(), given.collect());
        let figures: Vec<_> = season
            .table
            .iter()
            .map(|line| (line.name.as_str(), line.leagues, line.points))
            .collect();
        assert_eq!(figures, [("ann", 2, 6), ("ben", 2, 2), ("di", 2, 2)]);
    }
}
