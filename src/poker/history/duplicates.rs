//! Finds the hands that are given more than once, as when two exports overlap.
//!
//! Play alone does not tell: at a table of the same six, one player folds the same cards in the
//! same seat now and then. Nor do labels alone, since many events have a hand 1.

use std::collections::HashMap;

use super::coached_hand::CoachedHand;
use super::fingerprint::{HandFingerprint, digest};
use super::found::FoundHand;
use crate::cards::CardSet;
use crate::poker::view::SeenHand;

/// One time that a hand was given.
#[derive(Clone, Copy)]
struct Occurrence {
    labels: HandFingerprint,
    file: u64,
}

/// What a hand has to share with another, besides its play, to be the same one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum MatchEvidence {
    NumberOrTime(u64),
    Heading(u64),
    /// With a flop, the cards are too many to come again by chance. Within one file, a hand that is
    /// repeated under new headings is taken to be meant.
    FlopInAnotherFile,
}

#[derive(Default)]
pub struct Duplicates {
    /// By the digest of the play.
    seen: HashMap<(u64, MatchEvidence), Vec<Occurrence>>,
    pub count: usize,
}

impl Duplicates {
    /// Notes a hand, which `hand` shows from its player's seat, and says whether it has come before.
    pub fn is_repeat(&mut self, found: &FoundHand, coached: &CoachedHand, hand: &SeenHand) -> bool {
        let new = Occurrence { labels: coached.recorded.labels, file: digest(&found.file) };
        let mut evidence: Vec<_> =
            new.labels.identifiers().map(MatchEvidence::NumberOrTime).collect();
        evidence.push(MatchEvidence::Heading(digest(found.text.name())));
        if !hand.board().is_empty() {
            evidence.push(MatchEvidence::FlopInAnotherFile);
        }
        let play = play_of(coached, hand);
        let has_come_before = evidence.iter().any(|&evidence| {
            self.seen.get(&(play, evidence)).into_iter().flatten().any(|earlier| {
                !earlier.labels.contradicts(&new.labels)
                    && (evidence != MatchEvidence::FlopInAnotherFile || earlier.file != new.file)
            })
        });
        if has_come_before {
            self.count += 1;
            return true;
        }
        for evidence in evidence {
            let sightings =
                self.seen.entry((play, evidence)).or_insert_with(|| Vec::with_capacity(1));
            // One is enough, and a file that repeats a hand without end must not slow the search.
            if evidence != MatchEvidence::FlopInAnotherFile || sightings.is_empty() {
                sightings.push(new);
            }
        }
        false
    }
}

/// The others' cards are left out, since one copy may have them and another not.
fn play_of(coached: &CoachedHand, hand: &SeenHand) -> u64 {
    let own = hand.own_view().map(|view| (view.seat.index(), CardSet::of(&view.hole)));
    let actions: Vec<_> = hand.log.iter().map(|played| played.action).collect();
    let names = hand.setup.seats().iter().map(|seat| coached.name_of(seat)).collect::<Vec<_>>();
    let stakes = (coached.scale.big_blind.0, &hand.setup);
    digest((own, CardSet::of(hand.board()), actions, names, stakes))
}
