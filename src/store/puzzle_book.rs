//! One player's mate problems: the built-in ones, then the mates that they missed.

use super::game_options::GameOptions;
use super::{FileError, Home, default_player};
use crate::name::Name;
use crate::ogi::tsume::Puzzle;

struct BookEntry {
    puzzle: Puzzle,
    is_solved: bool,
}

pub struct PuzzleBook {
    owner: Name,
    pages: Vec<BookEntry>,
    /// The page that is open.
    index: usize,
}

impl PuzzleBook {
    /// That of `name`, or else of the menu's first player, open where they left it. Without a
    /// profile that can be read, it has the built-in problems alone.
    pub fn of(name: Option<&Name>, home: &Home) -> (Self, Option<FileError>) {
        let owner = default_player::name(home, name);
        let pages = Puzzle::built_in()
            .iter()
            .map(|&puzzle| BookEntry { puzzle, is_solved: false })
            .collect();
        let mut book = Self { owner, pages, index: 0 };
        let file_error = book.recall(name.is_none(), home).err();
        (book, file_error)
    }

    fn recall(&mut self, is_the_menus_player: bool, home: &Home) -> Result<(), FileError> {
        let in_format_1 =
            if is_the_menus_player { GameOptions::remembered(home)?.puzzle } else { 0 };
        let profile = home.profiles().read(&self.owner)?;
        let all = Puzzle::built_in().iter().chain(&profile.missed_mates);
        self.pages = all
            .map(|&puzzle| BookEntry { puzzle, is_solved: profile.has_solved(&puzzle) })
            .collect();
        self.open_at(profile.puzzle.unwrap_or(in_format_1));
        Ok(())
    }

    /// Past the last page comes the first.
    pub fn open_at(&mut self, index: usize) {
        self.index = index % self.pages.len();
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.pages[self.index].puzzle
    }

    pub fn is_solved(&self) -> bool {
        self.pages[self.index].is_solved
    }

    pub fn solved_count(&self) -> usize {
        self.pages.iter().filter(|page| page.is_solved).count()
    }

    pub fn is_at_a_missed_mate(&self) -> bool {
        self.index >= Puzzle::built_in().len()
    }

    /// The first of the player's own missed mates that is still to be solved.
    pub fn waiting_missed_mate(&self) -> Option<usize> {
        (Puzzle::built_in().len()..self.count()).find(|&index| !self.pages[index].is_solved)
    }

    /// The next page that is still to be solved, going round; or the very next, if all are.
    pub fn next_unsolved(&self) -> usize {
        let mut later = (1..self.count()).map(|by| (self.index + by) % self.count());
        later.find(|&index| !self.pages[index].is_solved).unwrap_or((self.index + 1) % self.count())
    }

    /// Opens it at `index`, now and the next time.
    pub fn turn_to(&mut self, index: usize, home: &Home) -> Result<(), FileError> {
        self.open_at(index);
        home.profiles().change(&self.owner, |profile| profile.puzzle = Some(self.index))
    }

    pub fn mark_solved(&mut self, home: &Home) -> Result<(), FileError> {
        self.pages[self.index].is_solved = true;
        home.profiles().change(&self.owner, |profile| {
            profile.note_solved(self.puzzle());
            profile.puzzle = Some(self.next_unsolved());
        })
    }
}
