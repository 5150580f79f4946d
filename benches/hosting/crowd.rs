//! Visitors on the full screen, who read it through a terminal emulator and time their keys.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use russh::client::Msg;
use russh::{Channel, ChannelMsg};
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};

use crate::support::host::Host;
use crate::support::ssh::{RUNTIME, emulator};

/// The game turns away a key that comes sooner than this after its question.
const GLANCE: Duration = Duration::from_millis(450);
const LOST_AFTER: Duration = Duration::from_secs(5);
const STUCK_AFTER: Duration = Duration::from_secs(45);

#[derive(Default)]
pub struct Tally {
    /// From each key to the frame that shows what it did.
    pub times: Vec<Duration>,
    pub actions: usize,
    pub messages: usize,
    /// Keys that crossed with a new question, and so were turned away as typed ahead.
    pub turned_away: usize,
    pub unanswered: usize,
    pub disconnected: usize,
}

pub struct Crowd(Vec<JoinHandle<Tally>>);

impl Crowd {
    fn of<Visit>(
        host: &Host,
        count: usize,
        command: &str,
        visit: impl Fn(Screen, u64) -> Visit,
    ) -> Self
    where
        Visit: Future<Output = Tally> + Send + 'static,
    {
        let arrive = |number| {
            let (ssh, channel) =
                RUNTIME.block_on(host.login(&format!("p{number}")).open(command, Some((80, 24))));
            let visit = visit(Screen::new(channel), number);
            RUNTIME.spawn(async move {
                let _connection = ssh;
                visit.await
            })
        };
        Self((0..count as u64).map(arrive).collect())
    }

    pub fn idle(host: &Host, count: usize) -> Self {
        Self::of(host, count, "", |mut screen, _| async move {
            while screen.watch(Instant::now() + LOST_AFTER).await.is_some() {}
            Tally::default()
        })
    }

    /// The first `talkers` of them also talk.
    pub fn playing_poker(host: &Host, count: usize, talkers: u64) -> Self {
        Self::of(host, count, "league", |mut screen, seed| async move {
            let mut tally = Tally::default();
            if play(&mut screen, seed, seed < talkers, &mut tally).await.is_none() {
                tally.disconnected += 1;
            }
            tally
        })
    }

    /// Waits for everyone to see the league's end.
    pub fn finish(self) -> Tally {
        let mut total = Tally::default();
        for tally in self.0.into_iter().map(|visit| RUNTIME.block_on(visit).unwrap()) {
            total.times.extend(tally.times);
            total.actions += tally.actions;
            total.messages += tally.messages;
            total.turned_away += tally.turned_away;
            total.unanswered += tally.unanswered;
            total.disconnected += tally.disconnected;
        }
        total
    }
}

struct Screen {
    channel: Channel<Msg>,
    terminal: vt100::Parser,
    /// The player's cards, and the bottom rows, which have the question. No clock is in them and no
    /// message lies over them, so neither is taken for the answer to a key.
    cards: String,
    question: String,
    changed_at: Instant,
}

impl Screen {
    fn new(channel: Channel<Msg>) -> Self {
        let changed_at = Instant::now();
        Self {
            channel,
            terminal: emulator(),
            cards: String::new(),
            question: String::new(),
            changed_at,
        }
    }

    /// Takes in one frame, and says whether it came in time. None if the connection has gone.
    async fn watch(&mut self, until: Instant) -> Option<bool> {
        let Ok(message) = timeout_at(until, self.channel.wait()).await else { return Some(false) };
        if let ChannelMsg::Data { data } = message? {
            self.terminal.process(&data);
            let screen = self.terminal.screen();
            let cards: String = screen.rows(20, 12).skip(12).take(3).collect();
            let question = screen.contents_between(19, 0, 23, 80);
            if cards != self.cards || question != self.question {
                self.cards = cards;
                self.question = question;
                self.changed_at = Instant::now();
            }
        }
        Some(true)
    }

    async fn press(
        &mut self,
        key: &str,
        has_answered: impl Fn(&Self) -> bool,
        tally: &mut Tally,
    ) -> Option<()> {
        let pressed_at = Instant::now();
        self.channel.data(key.as_bytes()).await.ok()?;
        while self.watch(pressed_at + LOST_AFTER).await? {
            if has_answered(self) {
                tally.times.push(pressed_at.elapsed());
                return Some(());
            }
        }
        if self.changed_at > pressed_at {
            tally.turned_away += 1;
        } else {
            tally.unanswered += 1;
        }
        Some(())
    }

    fn is_asked(&self) -> bool {
        self.question.contains("c call") || self.question.contains("c check")
    }

    fn has(&self, text: &str) -> bool {
        self.terminal.screen().contents().contains(text)
    }

    /// A message may lie over the header, so these go by the footer.
    fn shows_the_rules(&self) -> bool {
        self.has("↑↓ scroll")
    }

    fn is_at_a_table(&self) -> bool {
        self.has("? rules") && !self.is_out_of_time()
    }

    fn is_out_of_time(&self) -> bool {
        self.terminal.screen().contents_between(2, 0, 2, 80).contains(" 0:00 left")
    }

    fn may_fold(&self) -> bool {
        self.question.contains("f fold") || self.question.contains("f fast fold")
    }
}

/// Acts about every two seconds. With nothing to act on, it opens the rules and closes them again.
/// One who `talks` sends a message in place of every fifth action.
async fn play(screen: &mut Screen, seed: u64, talks: bool, tally: &mut Tally) -> Option<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut due = Instant::now();
    loop {
        due = Instant::now().max(due + Duration::from_millis(rng.random_range(1000..3000)));
        while screen.watch(due.max(screen.changed_at + GLANCE)).await? {}
        let shown = screen.terminal.screen();
        assert!(screen.changed_at.elapsed() < STUCK_AFTER, "stuck at:\n{}", shown.contents());
        let cards = screen.cards.clone();
        let question = screen.question.clone();
        if screen.question.contains("Tab page") {
            return Some(());
        } else if screen.has("Say:") {
            // The last message came too fast, and so took both of its Enters to send.
            screen.press("\r", |screen| !screen.has("Say:"), tally).await?;
        } else if talks && screen.is_at_a_table() && rng.random_bool(0.2) {
            let message = format!("hello from {seed}, number {}", rng.random::<u16>());
            screen.press(";", |screen| screen.has("Say:"), tally).await?;
            screen
                .press(&format!("{message}\r"), |it| it.has(&format!("> {message}")), tally)
                .await?;
            screen.press("\r", |screen| !screen.has("Say:"), tally).await?;
            tally.messages += 1;
        } else if screen.may_fold() && rng.random_bool(0.7) {
            let has_left = |screen: &Screen| screen.question != question || screen.cards != cards;
            screen.press("f", has_left, tally).await?;
            tally.actions += 1;
        } else if screen.is_asked() {
            screen.press("c", |screen| screen.question != question, tally).await?;
            tally.actions += 1;
        } else if screen.is_at_a_table() {
            screen.press("?", Screen::shows_the_rules, tally).await?;
        }
        if screen.shows_the_rules() {
            screen.press("q", |screen| !screen.shows_the_rules(), tally).await?;
        }
    }
}
