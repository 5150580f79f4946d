//! Another game between the same players, which the page after a game offers.

use crate::room::{AnyLink, Game, Link};
use crate::store::NoSpace;
use crate::ui::feature::{Next, Opening, Outcome};
use crate::ui::narrate::no_space;
use crate::ui::text::Text;

pub struct Rematch(Box<dyn Fn() -> Result<AnyLink, NoSpace>>);

impl Rematch {
    pub const WORDS: [&str; 2] = ["rematch", "再戦"];

    /// None unless all the players are at `link`.
    pub fn of<G: Game>(link: &Link<G>, any_link: fn(Link<G>) -> AnyLink) -> Option<Self> {
        let start = link.rematch()?;
        Some(Self(Box::new(move || start().map(any_link))))
    }

    pub fn start(&self, text: Text) -> Outcome {
        match self.0() {
            Ok(link) => Outcome::Replace(Next::Game(link, Opening::New)),
            Err(cause) => Outcome::refuse(no_space(cause, text)),
        }
    }
}
