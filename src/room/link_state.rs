//! A room's side of one link: whom it speaks for, whose cards it may see, and its unread updates.

use std::collections::VecDeque;
use std::time::Duration;

use super::game::{Game, KeyboardNeed};
use super::message::{Status, TimedEvent, Turn, Update};
use super::pacing::Pacing;
use super::play_context::PlayContext;
use crate::player::{PlayerId, Viewer};
use crate::store::settings::Speed;
use crate::task::Waker;

/// A link that is further behind than this gets a fresh view, and not a backlog.
const MOST_UNREAD: usize = 48;

pub struct LinkState<G: Game> {
    /// None for an onlooker, and several in hot-seat.
    players: Vec<PlayerId>,
    /// The player who last took a shared keyboard.
    followed: PlayerId,
    /// Whether that player is still alone with it.
    is_private: bool,
    /// Whether anything has happened to another of its players, at a table out of view.
    has_missed_news: bool,
    unread: VecDeque<Update<G>>,
    has_fallen_behind: bool,
    /// None for a script at a pipe, which waits for nothing.
    speed: Option<Speed>,
    waker: Waker,
}

impl<G: Game> LinkState<G> {
    pub fn new(players: Vec<PlayerId>, speed: Option<Speed>, waker: Waker) -> Self {
        Self {
            followed: players.first().copied().unwrap_or(PlayerId::FIRST),
            players,
            is_private: false,
            has_missed_news: false,
            unread: VecDeque::new(),
            has_fallen_behind: false,
            speed,
            waker,
        }
    }

    pub fn players(&self) -> &[PlayerId] {
        &self.players
    }

    /// Whether it is a script, or has asked to be treated like one.
    pub fn waits_for_nothing(&self) -> bool {
        matches!(self.speed, None | Some(Speed::Instant))
    }

    /// Its part of `news`.
    pub fn events(&self, game: &G, news: &[G::News], viewer: Viewer) -> Vec<TimedEvent<G::Event>> {
        let timed = |(event, pacing): (G::Event, Pacing)| TimedEvent {
            event,
            pacing,
            length: self.speed.map_or(Duration::ZERO, |speed| pacing.length(speed)),
        };
        news.iter().filter_map(|news| game.seen_by(news, viewer)).map(timed).collect()
    }

    /// Whether its players must hide their cards from each other.
    pub fn is_hot_seat(&self) -> bool {
        G::HIDES_CARDS && self.players.len() > 1
    }

    fn needing_the_keyboard(&self, game: &G, context: PlayContext<'_>) -> Option<PlayerId> {
        self.players
            .iter()
            .copied()
            .find(|&player| game.status_of(player, context).keyboard == KeyboardNeed::Alone)
    }

    fn asked_in_the_open(&self, game: &G, context: PlayContext<'_>) -> Option<PlayerId> {
        if !self.is_hot_seat() {
            return None;
        }
        let mut players = self.players.iter().copied();
        players.find(|&player| game.status_of(player, context).keyboard == KeyboardNeed::InTheOpen)
    }

    /// Whose answer the link would be giving now.
    fn speaker(&self, game: &G, context: PlayContext<'_>) -> Option<PlayerId> {
        self.viewer(game, context).player().or_else(|| self.asked_in_the_open(game, context))
    }

    /// Whose cards it may see of what a step of `author`'s did. They are still there to see it.
    pub fn viewer_after(
        &self,
        author: Option<PlayerId>,
        game: &G,
        context: PlayContext<'_>,
    ) -> Viewer {
        let is_alone = !self.is_hot_seat() || self.is_private;
        match author.filter(|author| is_alone && self.players.contains(author)) {
            Some(author) => Viewer::Player(author),
            None => self.viewer(game, context),
        }
    }

    /// Whose cards the link may see now.
    pub fn viewer(&self, game: &G, context: PlayContext<'_>) -> Viewer {
        if self.players.is_empty() {
            Viewer::Beside(self.followed)
        } else if let [player] = self.players[..] {
            Viewer::Player(player)
        } else if !self.is_hot_seat() {
            Viewer::Player(self.needing_the_keyboard(game, context).unwrap_or(self.followed))
        } else if self.is_private
            && game.status_of(self.followed, context).keyboard == KeyboardNeed::Alone
        {
            Viewer::Player(self.followed)
        } else {
            Viewer::Beside(self.followed)
        }
    }

    /// The player to whom the keyboard must pass before the game goes on.
    pub fn awaited(&self, game: &G, context: PlayContext<'_>) -> Option<PlayerId> {
        if self.is_hot_seat() && self.viewer(game, context).player().is_none() {
            self.needing_the_keyboard(game, context)
        } else {
            None
        }
    }

    pub fn note_if_missed(&mut self, game: &G, news: &[G::News]) {
        let concerns = |&player: &PlayerId| {
            news.iter().any(|news| game.seen_by(news, Viewer::Beside(player)).is_some())
        };
        self.has_missed_news |= self.is_hot_seat() && self.players.iter().any(concerns);
    }

    pub fn seat(&mut self, player: PlayerId, game: &G, context: PlayContext<'_>) {
        self.followed = player;
        self.is_private = true;
        if std::mem::take(&mut self.has_missed_news) {
            let fresh = self.update(game, context, Vec::new());
            self.unread.push_back(Update { follows_a_gap: true, ..fresh });
        }
    }

    /// Everyone has come to look, so anyone may be at the keyboard afterwards.
    pub fn gather(&mut self) {
        self.is_private = false;
    }

    fn update(
        &self,
        game: &G,
        context: PlayContext<'_>,
        events: Vec<TimedEvent<G::Event>>,
    ) -> Update<G> {
        Update {
            events,
            view: game.view(self.viewer(game, context), context),
            status: Status::Playing,
            turn: self
                .speaker(game, context)
                .map(|by| Turn { by, id: game.status_of(by, context).turn }),
            follows_a_gap: false,
        }
    }

    pub fn tell(&mut self, game: &G, context: PlayContext<'_>, events: Vec<TimedEvent<G::Event>>) {
        // Once their cards are face down again, the others come back to the screen.
        self.is_private &= self.viewer(game, context).player().is_some();
        if self.unread.len() >= MOST_UNREAD {
            self.unread.clear();
            self.has_fallen_behind = true;
            self.wake();
        }
        if !self.has_fallen_behind {
            self.unread.push_back(self.update(game, context, events));
            self.wake();
        }
    }

    pub fn wake(&self) {
        (self.waker)();
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    /// The oldest unread update, or else how things stand. `halt` is why the room has stopped.
    pub fn read(&mut self, game: &G, context: PlayContext<'_>, halt: Option<Status>) -> Update<G> {
        if let Some(update) = self.unread.pop_front() {
            return update;
        }
        let status = if let Some(halt) = halt {
            halt
        } else if let Some(player) = self.awaited(game, context) {
            Status::HandOver(player)
        } else if self
            .speaker(game, context)
            .is_some_and(|player| game.status_of(player, context).is_asked)
        {
            Status::Asked
        } else {
            Status::Playing
        };
        let follows_a_gap = std::mem::take(&mut self.has_fallen_behind);
        Update { status, follows_a_gap, ..self.update(game, context, Vec::new()) }
    }
}
