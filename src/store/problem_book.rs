//! One player's problems, and their place in a series of them.

use super::game_options::GameOptions;
use super::profile::Profile;
use super::{FileError, Home, default_player};
use crate::name::Name;
use crate::ogi::problems::{BestMoveProblem, Problem};
use crate::ogi::rating::Rating;
use crate::ogi::tsume::Puzzle;

/// Which problems come, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// The built-in ones, and then the mates that the player missed in games.
    Mates,
    /// The same, of one length in plies.
    MatesIn(u8),
    BestMoves,
    /// Both kinds, each time the one that is nearest to the player's puzzle rating.
    Rated,
}

#[derive(Clone, Copy)]
pub struct BookEntry {
    pub problem: Problem,
    /// Among those of its kind, from 1.
    pub number: usize,
    pub of: usize,
}

impl Series {
    fn entries(self, profile: &Profile) -> Vec<BookEntry> {
        let numbered = |problems: Vec<Problem>| {
            let of = problems.len();
            (1..).zip(problems).map(move |(number, problem)| BookEntry { problem, number, of })
        };
        let mates = Puzzle::built_in().iter().chain(&profile.missed_mates);
        let mates = numbered(mates.copied().map(Problem::Mate).collect());
        let best_moves =
            numbered(BestMoveProblem::built_in().iter().map(Problem::BestMove).collect());
        match self {
            Self::Mates => mates.collect(),
            Self::MatesIn(plies) => mates
                .filter(|it| matches!(it.problem, Problem::Mate(it) if it.plies == plies))
                .collect(),
            Self::BestMoves => best_moves.collect(),
            Self::Rated => {
                let mut all: Vec<_> =
                    mates.take(Puzzle::built_in().len()).chain(best_moves).collect();
                all.sort_by_cached_key(|entry| entry.problem.rating());
                all
            }
        }
    }

    /// How many of its problems are solved, and how many it has.
    pub fn progress(self, profile: &Profile) -> (usize, usize) {
        let entries = self.entries(profile);
        (entries.iter().filter(|it| profile.has_solved(&it.problem)).count(), entries.len())
    }
}

pub struct ProblemBook {
    profile: Profile,
    series: Series,
    entries: Vec<BookEntry>,
    /// The place of the one that is open.
    index: usize,
    solved_count: usize,
}

impl ProblemBook {
    /// That of `name`, or else of the menu's first player, open where they should go on. Without a
    /// profile that can be read, it has the built-in problems alone.
    pub fn of(name: Option<&Name>, series: Series, home: &Home) -> (Self, Option<FileError>) {
        let owner = default_player::name(home, name);
        let (profile, file_error) = match recall(&owner, name.is_none(), home) {
            Ok(profile) => (profile, None),
            Err(file_error) => (Profile::new(owner), Some(file_error)),
        };
        let mut book = Self { profile, series, entries: Vec::new(), index: 0, solved_count: 0 };
        book.turn_to_series(series);
        (book, file_error)
    }

    pub fn turn_to_series(&mut self, series: Series) {
        (self.series, self.entries) = (series, series.entries(&self.profile));
        self.solved_count = (0..self.count()).filter(|&index| self.has_solved(index)).count();
        // What comes after the last is the first.
        self.index = self.entries.len() - 1;
        match series {
            Series::Mates => self.open_at(self.profile.puzzle.unwrap_or(0)),
            _ => self.open_at(self.next_to_try()),
        }
    }

    /// Past the last comes the first.
    pub fn open_at(&mut self, index: usize) {
        self.index = index % self.entries.len();
    }

    /// Opens the problem with this number, among all of the present kind. Returns whether there is one.
    pub fn open_number(&mut self, number: usize) -> bool {
        let BookEntry { problem, of, .. } = self.entry();
        let exists = (1..=of).contains(&number);
        if exists {
            let is_a_mate = matches!(problem, Problem::Mate(_));
            self.turn_to_series(if is_a_mate { Series::Mates } else { Series::BestMoves });
            self.open_at(number - 1);
        }
        exists
    }

    pub fn series(&self) -> Series {
        self.series
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn entry(&self) -> BookEntry {
        self.entries[self.index]
    }

    pub fn rating(&self) -> Option<Rating> {
        self.profile.puzzle_rating
    }

    pub fn is_solved(&self) -> bool {
        self.has_solved(self.index)
    }

    fn has_solved(&self, index: usize) -> bool {
        self.profile.has_solved(&self.entries[index].problem)
    }

    pub fn solved_count(&self) -> usize {
        self.solved_count
    }

    pub fn is_a_missed_mate(&self, index: usize) -> bool {
        let BookEntry { problem, number, .. } = self.entries[index];
        matches!(problem, Problem::Mate(_)) && number > Puzzle::built_in().len()
    }

    /// The first of the player's own missed mates that is still to be solved.
    pub fn waiting_missed_mate(&self) -> Option<usize> {
        (0..self.count()).find(|&index| self.is_a_missed_mate(index) && !self.has_solved(index))
    }

    /// The next that is still to be solved, going round; or the very next, if all are.
    pub fn next_to_try(&self) -> usize {
        let later = (1..=self.count()).map(|by| (self.index + by) % self.count());
        let mut unsolved = later.filter(|&index| !self.has_solved(index));
        let next = if self.series == Series::Rated {
            let own = self.rating().unwrap_or_default().rounded();
            unsolved.min_by_key(|&index| {
                let problem = &self.entries[index].problem;
                (self.profile.has_tried(problem), own.abs_diff(problem.rating().into()))
            })
        } else {
            unsolved.next()
        };
        next.unwrap_or((self.index + 1) % self.count())
    }

    /// The mate problems open here the next time.
    pub fn keep_the_place(&mut self, home: &Home) -> Result<(), FileError> {
        let place = self.index;
        match self.series {
            Series::Mates => self.change(home, |profile| profile.puzzle = Some(place)),
            _ => Ok(()),
        }
    }

    pub fn note_try(&mut self, is_solved: bool, home: &Home) -> Result<(), FileError> {
        self.solved_count += usize::from(is_solved && !self.is_solved());
        let problem = self.entry().problem;
        let next = (is_solved && self.series == Series::Mates).then(|| self.next_to_try());
        self.change(home, |profile| {
            profile.note_try(&problem, is_solved);
            profile.puzzle = next.or(profile.puzzle);
        })
    }

    /// The change holds here even if it cannot be written.
    fn change(&mut self, home: &Home, change: impl Fn(&mut Profile)) -> Result<(), FileError> {
        change(&mut self.profile);
        home.profiles().change(&self.profile.name, change)
    }
}

fn recall(owner: &Name, is_the_menus_player: bool, home: &Home) -> Result<Profile, FileError> {
    let in_format_1 = if is_the_menus_player { GameOptions::remembered(home)?.puzzle } else { 0 };
    let mut profile = home.profiles().read(owner)?;
    profile.puzzle.get_or_insert(in_format_1);
    Ok(profile)
}
