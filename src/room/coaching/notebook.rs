//! The notes on one league, with the hands that they are about and the file that keeps them.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::entries::{Entry, Pupil};
use crate::player::PlayerId;
use crate::poker::all_in_ev::NetResult;
use crate::poker::coach::{Career, Mistake, mistakes_in};
use crate::poker::league::PlayerReport;
use crate::poker::pro::Pro;
use crate::poker::view::SeenHand;
use crate::store::steps::Loading;
use crate::store::{GameId, Home, Problem, Trouble};

/// Raise it when a change to the statistics or to all-in expectation makes the careers in existing
/// notes wrong. They are then counted again, and keep their grades.
const COUNTING: u32 = 1;

/// A league to review.
#[derive(Clone)]
pub enum Subject {
    Kept(Entry),
    /// One that is on the screen, and is finished.
    AtHand(Option<GameId>, Arc<PlayerReport>),
    /// Hands from a player's own files, on which no notes are kept.
    Brought(Arc<[(SeenHand, NetResult)]>),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Notes {
    /// When the league was last played, if it was not finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    as_of: Option<jiff::Timestamp>,
    /// The [`COUNTING`] with which the career was made.
    #[serde(default)]
    counting: u32,
    pub career: Career,
    /// How many of the first hands have been graded.
    pub graded: usize,
    pub mistakes: Vec<Mistake>,
}

/// A player's hands, each made only when it is wanted, and with what it won.
struct Hands {
    count: usize,
    nth: Box<dyn Fn(usize) -> (SeenHand, NetResult) + Send + Sync>,
}

fn with_net(hand: SeenHand) -> (SeenHand, NetResult) {
    let net = hand.own_view().map_or(0, |view| hand.nets()[view.seat]);
    (hand, NetResult::unraked(net))
}

impl Pupil {
    pub fn subjects(&self) -> Vec<Subject> {
        let brought =
            (!self.brought.is_empty()).then(|| Subject::Brought(Arc::clone(&self.brought)));
        self.entries.iter().cloned().map(Subject::Kept).chain(brought).collect()
    }
}

impl Subject {
    pub fn id(&self) -> Option<&GameId> {
        match self {
            Self::Kept(entry) => Some(&entry.listing.id),
            Self::AtHand(id, _) => id.as_ref(),
            Self::Brought(_) => None,
        }
    }

    fn player(&self) -> PlayerId {
        match self {
            Self::Kept(entry) => entry.player,
            Self::AtHand(_, report) => report.player,
            Self::Brought(_) => PlayerId::FIRST,
        }
    }

    fn as_of(&self) -> Option<jiff::Timestamp> {
        match self {
            Self::Kept(Entry { listing, .. }) if !listing.is_finished() => Some(listing.time),
            _ => None,
        }
    }

    fn hands(&self, loading: &Loading) -> Result<Hands, Trouble> {
        let entry = match self.clone() {
            Self::Kept(entry) => entry,
            Self::AtHand(_, report) => {
                let count = report.hands.len();
                return Ok(Hands {
                    count,
                    nth: Box::new(move |nth| with_net(report.hands[nth].hand.clone())),
                });
            }
            Self::Brought(hands) => {
                return Ok(Hands {
                    count: hands.len(),
                    nth: Box::new(move |nth| hands[nth].clone()),
                });
            }
        };
        let game = entry.game(loading)?;
        let settled = game.league().settled_hands(entry.player);
        let records: Vec<_> = settled.map(|(record, seat)| (record.clone(), seat)).collect();
        let count = records.len();
        let nth =
            move |nth: usize| with_net(SeenHand::of(&records[nth].0.hand(), Some(records[nth].1)));
        Ok(Hands { count, nth: Box::new(nth) })
    }
}

impl Notes {
    fn adds_up(&self) -> bool {
        let is_sound = |mistake: &Mistake| mistake.hand < self.graded && mistake.is_possible();
        self.graded <= self.career.hands() && self.mistakes.iter().all(is_sound)
    }
}

pub struct Notebook {
    pub subject: Subject,
    pub notes: Notes,
    /// Only while it is being graded.
    hands: Option<Hands>,
    /// A file that cannot be read is left as it is.
    may_be_written: bool,
    pub troubles: Vec<Trouble>,
}

impl Notebook {
    /// The league itself is read only if its notes are missing or out of date.
    pub fn open(subject: Subject, home: &Home, loading: &Loading) -> Result<Self, Trouble> {
        let mut notebook = Self {
            subject,
            notes: Notes::default(),
            hands: None,
            may_be_written: true,
            troubles: Vec::new(),
        };
        match notebook.read(home) {
            Ok(Some(notes)) => {
                let is_current =
                    notes.as_of == notebook.subject.as_of() && notes.counting == COUNTING;
                notebook.notes = notes;
                if is_current && notebook.fits_its_report() {
                    return Ok(notebook);
                }
            }
            Ok(None) => {}
            Err(trouble) => {
                notebook.may_be_written = false;
                notebook.troubles.push(trouble);
            }
        }
        notebook.count(&notebook.subject.hands(loading)?);
        notebook.write(home);
        Ok(notebook)
    }

    fn fits_its_report(&self) -> bool {
        match &self.subject {
            Subject::AtHand(_, report) => report.hands.len() == self.notes.career.hands(),
            Subject::Kept(_) | Subject::Brought(_) => true,
        }
    }

    fn read(&self, home: &Home) -> Result<Option<Notes>, Trouble> {
        let Some(id) = self.subject.id() else { return Ok(None) };
        let notes: Option<Notes> = home.notes(id, self.subject.player())?;
        if notes.as_ref().is_some_and(|notes| !notes.adds_up()) {
            let path = home.notes_path(id, self.subject.player());
            return Err(Problem::damaged(1, "its mistakes do not fit its hands").with(&path));
        }
        Ok(notes)
    }

    /// A league only gains hands, so the grades so far still hold.
    fn count(&mut self, hands: &Hands) {
        self.notes.as_of = self.subject.as_of();
        self.notes.counting = COUNTING;
        self.notes.career = Career::of((0..hands.count).map(&hands.nth));
        self.notes.graded = self.notes.graded.min(hands.count);
        self.notes.mistakes.retain(|mistake| mistake.hand < hands.count);
    }

    pub fn write(&mut self, home: &Home) {
        if let Some(id) = self.subject.id().filter(|_| self.may_be_written) {
            self.troubles.extend(home.write_notes(id, self.subject.player(), &self.notes).err());
        }
    }

    pub fn is_graded(&self) -> bool {
        self.notes.graded == self.notes.career.hands()
    }

    /// Grades at most `count` more hands.
    pub fn grade(&mut self, pro: Pro, count: usize, loading: &Loading) -> Result<(), Trouble> {
        let hands = self.hands.take().map_or_else(|| self.subject.hands(loading), Ok)?;
        if hands.count < self.notes.career.hands() {
            self.count(&hands);
        }
        let next = self.notes.graded..self.notes.career.hands().min(self.notes.graded + count);
        self.notes.graded = next.end;
        let graded =
            next.into_par_iter().flat_map_iter(|nth| mistakes_in(pro, &(hands.nth)(nth).0, nth));
        self.notes.mistakes.par_extend(graded);
        self.hands = Some(hands).filter(|_| !self.is_graded());
        Ok(())
    }
}
