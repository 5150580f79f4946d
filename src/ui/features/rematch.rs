//! Another game between the same players, which the page after a game offers.

use super::waiting::go_to;
use crate::lobby::Destination;
use crate::room::{AnyLink, Game, Link};
use crate::store::NoSpace;
use crate::ui::context::UiContext;
use crate::ui::feature::{Next, Opening, Outcome};
use crate::ui::narrate::no_space;

pub enum Rematch {
    AtThisKeyboard(Box<dyn Fn() -> Result<AnyLink, NoSpace>>),
    /// A challenge to the same people, or else the next league.
    OnTheHost(Destination),
}

impl Rematch {
    pub const WORDS: [&str; 2] = ["rematch", "再戦"];

    /// None for an onlooker, and for one player's part of a game in the library.
    pub fn of<G: Game>(link: &Link<G>, any_link: fn(Link<G>) -> AnyLink) -> Option<Self> {
        if link.is_a_hosts_league() {
            return Some(Self::OnTheHost(Destination::League));
        }
        if let Some((options, others)) = link.shared_rematch() {
            return Some(Self::OnTheHost(Destination::challenge(options, others)));
        }
        let start = link.rematch()?;
        Some(Self::AtThisKeyboard(Box::new(move || start().map(any_link))))
    }

    pub fn start(&self, context: &UiContext) -> Outcome {
        let started = match (self, &context.visiting.0) {
            (Self::AtThisKeyboard(start), _) => start()
                .map(|link| Next::Game(link, Opening::New))
                .map_err(|cause| no_space(cause, context.text())),
            (Self::OnTheHost(destination), Some(visit)) => {
                go_to(destination.clone(), visit, context)
            }
            (Self::OnTheHost(_), None) => return Outcome::Stay,
        };
        started.map_or_else(Outcome::refuse, Outcome::Replace)
    }
}
