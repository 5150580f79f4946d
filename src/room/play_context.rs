//! The present, as a game needs to know it.

use crate::Millis;
use crate::player::PlayerId;
use crate::store::settings::Speed;
use crate::task::Waker;

#[derive(Clone, Copy)]
pub struct PlayContext<'a> {
    /// How long the game has been played, without its pauses.
    pub now: Millis,
    /// Whether people are at terminals, and not a script at a pipe.
    pub attended: bool,
    /// How long CPUs are to take.
    pub speed: Speed,
    /// Whether one link holds every human, so that nobody can be wronged by an undo or a pause.
    pub one_link: bool,
    /// Whether the machine is a host's, and must be left free for other games.
    pub is_hosted: bool,
    /// Whether the players are each on their own connection, so that nobody may hold it up.
    pub is_shared: bool,
    /// Whether it is a host's league, which anyone may yet come to.
    pub is_open_to_all: bool,
    /// When the latest step was taken.
    pub stepped_at: Millis,
    /// By player: when they will have been shown everything so far.
    pub ready_at: &'a [Millis],
    /// By player: since when they have had no link.
    pub away_since: &'a [Option<Millis>],
    /// To be called when background work ends. None where no such work may be started.
    pub waker: Option<&'a Waker>,
}

impl PlayContext<'_> {
    /// For looking at a game that nobody is playing.
    pub const AT_REST: Self = Self {
        now: 0,
        attended: false,
        speed: Speed::Instant,
        one_link: true,
        is_hosted: false,
        is_shared: false,
        is_open_to_all: false,
        stepped_at: 0,
        ready_at: &[],
        away_since: &[],
        waker: None,
    };

    /// The time that a step gets in the log. A game that no clock decides leaves real time out.
    pub fn log_time(self, is_timed: bool) -> Millis {
        if is_timed { self.now } else { 0 }
    }

    /// Since when no player has had a link, in a game to which nobody else can come.
    pub fn deserted_since(self) -> Option<Millis> {
        if !self.is_shared || self.is_open_to_all {
            return None;
        }
        self.away_since.iter().try_fold(0, |latest, &since| Some(since?.max(latest)))
    }

    /// When a player who is to decide will first have seen the question.
    pub fn asked_at(self, player: PlayerId) -> Millis {
        self.stepped_at.max(self.ready_at[player.index()])
    }

    /// When everyone will have been shown everything so far, unless they have been.
    pub fn still_showing_until(self) -> Option<Millis> {
        self.ready_at.iter().copied().max().filter(|&ready| ready > self.now)
    }
}
