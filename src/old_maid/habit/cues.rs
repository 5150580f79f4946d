//! What has just happened at the table, as far as a habit could depend on it. All of it is public.

use serde::{Deserialize, Serialize};

use crate::old_maid::{Draw, DrawHistory, Event, Seat};

/// The two choices of a position that a player makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceKind {
    Hiding,
    Drawing,
}

/// A position in a hand of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub position: usize,
    pub of: usize,
}

/// An earlier choice that a player may go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    OwnDraw,
    OwnDrawBeforeLast,
    /// The last card taken from the player.
    Taken,
    /// The last draw that anyone else made.
    LatestDraw,
    /// The position most often taken from the hand in question.
    Favourite,
    /// The position that the player has drawn most often.
    OwnCommonest,
}

/// Something that a player may count, to take positions in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CountedEvent {
    /// The player's own, in the game.
    Draws,
    DrawsInTheRound,
    Arrangements,
    /// Cards taken from the player.
    Losses,
    /// The player's own draws that made no pair.
    Misses,
    /// 1 if their last draw made a pair.
    LastPair,
    Rounds,
    HandSize,
}

/// The last two of some draws, the latest first.
#[derive(Clone, Copy, Default)]
struct LastDraws {
    choices: [Option<Pick>; 2],
    /// With those from a hand of one card, and those that a time-out made.
    draws: [Option<Pick>; 2],
}

impl LastDraws {
    fn note(&mut self, draw: &Draw) {
        let pick = Some(Pick { position: draw.position, of: draw.of });
        self.draws = [pick, self.draws[0]];
        if draw.is_a_choice() {
            self.choices = [pick, self.choices[0]];
        }
    }

    /// A draw that was no choice never replaces one that was. It stands beside it, since a player
    /// may go by either.
    fn picks(&self, ago: usize) -> Option<[Pick; 2]> {
        Some([self.choices[ago]?, self.draws[ago]?])
    }
}

/// One seat's part in the game so far.
#[derive(Clone, Default)]
struct SeatLog {
    /// All that was taken from it, as the rules count that, and the draws that it chose.
    history: DrawHistory,
    drawn: LastDraws,
    taken: LastDraws,
    by_others: LastDraws,
    draws: usize,
    draws_in_the_round: usize,
    arrangements: usize,
    losses: usize,
    misses: usize,
    made_a_pair: bool,
}

/// What anyone at the table could have noted.
#[derive(Clone, Default)]
pub struct Observations {
    /// Both are by seat.
    pasts: Vec<SeatLog>,
    pub sizes: Vec<usize>,
    rounds: usize,
}

/// What one player has to go by, when choosing among `size` positions.
pub struct Cues<'a> {
    pub size: usize,
    past: &'a SeatLog,
    favourite: usize,
    own_commonest: usize,
    rounds: usize,
}

impl Observations {
    /// False until a deal has been seen.
    pub fn has_begun(&self) -> bool {
        self.rounds > 0
    }

    /// For `chooser`'s choice of a position in the hand of `holder`, who may be the same.
    pub fn cues(&self, chooser: Seat, holder: Seat) -> Cues<'_> {
        let size = self.sizes[holder];
        let past = &self.pasts[chooser];
        Cues {
            size,
            past,
            favourite: self.pasts[holder].history.favourite(size),
            own_commonest: past.history.commonest_draw(size),
            rounds: self.rounds,
        }
    }

    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Dealt { ref sizes, .. } => {
                self.rounds += 1;
                self.sizes.clone_from(sizes);
                self.pasts.resize_with(sizes.len(), SeatLog::default);
                self.pasts.iter_mut().for_each(|past| past.draws_in_the_round = 0);
            }
            _ if !self.has_begun() => {}
            Event::Discarded { seat, ref pairs } => self.sizes[seat] -= 2 * pairs.len(),
            Event::Arranged { seat, .. } => self.pasts[seat].arrangements += 1,
            Event::Drew(ref draw) => self.note_draw(draw),
            _ => {}
        }
    }

    fn note_draw(&mut self, draw: &Draw) {
        for (seat, past) in self.pasts.iter_mut().enumerate() {
            if seat != draw.seat {
                past.by_others.note(draw);
            }
        }

        let holder = &mut self.pasts[draw.from];
        holder.history.taken[draw.position] += 1;
        holder.taken.note(draw);
        holder.losses += 1;
        self.sizes[draw.from] -= 1;

        let drawer = &mut self.pasts[draw.seat];
        drawer.history.drawn[draw.position] += u32::from(draw.is_a_choice());
        drawer.drawn.note(draw);
        drawer.draws += 1;
        drawer.draws_in_the_round += 1;
        drawer.made_a_pair = draw.pair.is_some();
        if drawer.made_a_pair {
            self.sizes[draw.seat] -= 1;
        } else {
            drawer.misses += 1;
            self.sizes[draw.seat] += 1;
        }
    }
}

impl Cues<'_> {
    /// What the player may take the cue to be; mostly the same twice. None if it has not happened yet.
    pub fn picks(&self, cue: Cue) -> Option<[Pick; 2]> {
        match cue {
            Cue::OwnDraw => self.past.drawn.picks(0),
            Cue::OwnDrawBeforeLast => self.past.drawn.picks(1),
            Cue::Taken => self.past.taken.picks(0),
            Cue::LatestDraw => self.past.by_others.picks(0),
            Cue::Favourite => Some([Pick { position: self.favourite, of: self.size }; 2]),
            Cue::OwnCommonest => Some([Pick { position: self.own_commonest, of: self.size }; 2]),
        }
    }

    pub fn time(&self, clock: CountedEvent) -> usize {
        match clock {
            CountedEvent::Draws => self.past.draws,
            CountedEvent::DrawsInTheRound => self.past.draws_in_the_round,
            CountedEvent::Arrangements => self.past.arrangements,
            CountedEvent::Losses => self.past.losses,
            CountedEvent::Misses => self.past.misses,
            CountedEvent::LastPair => usize::from(self.past.made_a_pair),
            CountedEvent::Rounds => self.rounds,
            CountedEvent::HandSize => self.size,
        }
    }
}
