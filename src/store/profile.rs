//! What is remembered of one player.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::GameId;
use super::files::hex;
use crate::daily::DailyLog;
use crate::keep_the_latest;
use crate::name::Name;
use crate::ogi::ladder::Rung;
use crate::ogi::problems::{Problem, SlipDeck};
use crate::ogi::rating::{RatedResult, Rating};
use crate::ogi::tsume::{LENGTHS, Puzzle};
use crate::old_maid::cpu::MentalistMemory;
use crate::old_maid::habit::Tells;
use crate::old_maid::history::DrawBias;
use crate::old_maid::skill::Skill;
use crate::old_maid::tour::Tour;

/// Beyond this the oldest are forgotten, so that a profile stays small.
const MOST_MASTERED: usize = 20_000;
const MOST_TELLS_RECORDS: usize = 100;
const MOST_RATED_GAMES: usize = 1_000;
const MOST_MISSED_MATES: usize = 200;

/// A rated game of Ōgi, and the rating that it led to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedGame {
    pub id: String,
    pub rung: Rung,
    pub outcome: RatedResult,
    pub rating: Rating,
}

/// What a player gave away in one game of Old Maid, and how they did beside chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TellsRecord {
    /// The game's ID.
    pub id: String,
    pub tells: Tells,
    pub leaning: DrawBias,
    #[serde(default)]
    pub skill: Skill,
}

/// Every field but the name has a default, so that files from before it was added still open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// As it was first typed.
    pub name: Name,
    #[serde(default = "jiff::Timestamp::now")]
    pub since: jiff::Timestamp,
    /// The mate problem to set next, from 0.
    #[serde(default)]
    pub puzzle: Option<usize>,
    /// The poker mistakes that have been put right in a drill, each by a digest, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mastered: Vec<String>,
    /// What Old Maid's Mentalists remember of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<MentalistMemory>,
    /// The latest last.
    #[serde(rename = "showings", default, skip_serializing_if = "Vec::is_empty")]
    pub tells_records: Vec<TellsRecord>,
    /// None until they first open Old Maid's tour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tour: Option<Tour>,
    /// These two have the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rated_games: Vec<RatedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_mates: Vec<Puzzle>,
    /// The problems that they have solved, each by a digest.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<String>,
    /// Those that they got wrong, or took a hint in, at the first try.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    failed: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_rating: Option<Rating>,
    /// The most problems that they have solved in a timed run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_run: Option<u16>,
    #[serde(default, skip_serializing_if = "SlipDeck::is_empty")]
    pub slips: SlipDeck,
    #[serde(default, skip_serializing_if = "DailyLog::is_empty")]
    pub days: DailyLog,
    /// The lesson to give next, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lesson: Option<usize>,
}

impl Profile {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            since: jiff::Timestamp::now(),
            puzzle: None,
            mastered: Vec::new(),
            memory: None,
            tells_records: Vec::new(),
            tour: None,
            rated_games: Vec::new(),
            missed_mates: Vec::new(),
            solved: BTreeSet::new(),
            failed: BTreeSet::new(),
            puzzle_rating: None,
            best_run: None,
            slips: SlipDeck::default(),
            days: DailyLog::default(),
            lesson: None,
        }
    }

    /// Names any figure that no game could have led to.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        if self.memory.as_ref().is_some_and(|memory| !memory.is_sound()) {
            return Err("its memory has a figure that is out of range");
        }
        if !self.tells_records.iter().all(|record| record.skill.is_sound()) {
            return Err("it has a skill score that is out of range");
        }
        if self.tour.as_ref().is_some_and(|tour| !tour.is_sound()) {
            return Err("its tour has a hand that is out of range");
        }
        let ratings = self.rated_games.iter().map(|game| game.rating);
        if !ratings.chain(self.puzzle_rating).all(Rating::is_sound) {
            return Err("it has a rating that is out of range");
        }
        if !self.missed_mates.iter().all(|puzzle| LENGTHS.contains(&puzzle.plies)) {
            return Err("it has a mate problem whose length is out of range");
        }
        if !self.slips.is_sound() {
            return Err("it has a slip whose moves cannot be played");
        }
        Ok(())
    }

    /// None until they have played a rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.rated_games.last().map(|game| game.rating)
    }

    /// Their rating before a game and after it, if it was rated.
    pub fn ratings_around(&self, id: &GameId) -> Option<[Rating; 2]> {
        let index = self.rated_games.iter().position(|game| game.id == id.as_str())?;
        let before = self.rated_games[..index].last().map(|game| game.rating);
        Some([before.unwrap_or_default(), self.rated_games[index].rating])
    }

    pub fn rate(&mut self, id: &GameId, rung: Rung, outcome: RatedResult) {
        if self.ratings_around(id).is_none() {
            let rating = self.rating().unwrap_or_default().after(rung.rating(), outcome);
            self.rated_games.push(RatedGame { id: id.to_string(), rung, outcome, rating });
            keep_the_latest(MOST_RATED_GAMES, &mut self.rated_games);
        }
    }

    pub fn note_missed_mates(&mut self, mut puzzles: Vec<Puzzle>) {
        puzzles.retain(|puzzle| !self.missed_mates.contains(puzzle));
        self.missed_mates.extend(puzzles);
        keep_the_latest(MOST_MISSED_MATES, &mut self.missed_mates);
    }

    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.solved.contains(&digest_of(&problem.position().feen()))
    }

    pub fn has_tried(&self, problem: &Problem) -> bool {
        self.has_solved(problem) || self.failed.contains(&digest_of(&problem.position().feen()))
    }

    /// Only the first try at a problem changes the puzzle rating, and only if it is built in.
    pub fn note_try(&mut self, problem: &Problem, is_solved: bool) {
        let is_their_own = matches!(problem, Problem::Mate(it) if self.missed_mates.contains(it));
        if !self.has_tried(problem) && !is_their_own {
            let outcome = if is_solved { RatedResult::Won } else { RatedResult::Lost };
            let before = self.puzzle_rating.unwrap_or_default();
            self.puzzle_rating = Some(before.after(problem.rating(), outcome));
        }
        let tried = if is_solved { &mut self.solved } else { &mut self.failed };
        tried.insert(digest_of(&problem.position().feen()));
    }

    /// False if that game has been noted already.
    pub fn add_tells(&mut self, record: TellsRecord) -> bool {
        if self.tells_records.iter().any(|noted| noted.id == record.id) {
            return false;
        }
        self.tells_records.push(record);
        keep_the_latest(MOST_TELLS_RECORDS, &mut self.tells_records);
        true
    }

    /// In each of the latest games of Old Maid that put it to the test, the latest last.
    pub fn skills(&self) -> Vec<Skill> {
        self.tells_records.iter().map(|record| record.skill).filter(|it| !it.is_empty()).collect()
    }

    /// Says of a spot, as it is stored, whether it has been mastered.
    pub fn mastery(&self) -> impl Fn(&str) -> bool {
        let mastered: HashSet<_> = self.mastered.iter().collect();
        move |spot| mastered.contains(&digest_of(spot))
    }

    pub fn master(&mut self, spot: &str) {
        self.mastered.push(digest_of(spot));
        keep_the_latest(MOST_MASTERED, &mut self.mastered);
    }
}

fn digest_of(spot: &str) -> String {
    hex(&Sha256::digest(spot)[..6])
}
