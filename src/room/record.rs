//! What its players may take away of a game, finished or not.

use super::game::{Game, Moment};
use super::ogi::Ogi;
use super::old_maid::OldMaid;
use super::poker::Poker;
use super::replay::{Rebuilt, rebuild};
use super::{ogi, old_maid};
use crate::player::{PlayerId, Viewer};
use crate::store::library::Listing;
use crate::store::{GameKind, Problem, Trouble};

/// It has no card that was hidden from its reader.
pub enum Record {
    /// Its log has every event.
    OldMaid(Box<old_maid::View>),
    /// The humans' finished hands, in PHH.
    Poker(String),
    Ogi(Box<ogi::View>),
}

/// Among several players, an unfinished game must not show one's cards to another.
fn reader(game: &impl Game) -> Viewer {
    match game.players().len() {
        1 => Viewer::Player(PlayerId::FIRST),
        _ => Viewer::Beside(PlayerId::FIRST),
    }
}

fn view_of<G: Game>(Rebuilt { game, time, .. }: &Rebuilt<G>) -> G::View {
    game.view(reader(game), Moment { now: *time, attended: false, one_link: true, ready_at: &[] })
}

impl Record {
    pub fn of(listing: &Listing) -> Result<Self, Trouble> {
        Self::read(listing).map_err(|problem| problem.with(&listing.path))
    }

    fn read(listing: &Listing) -> Result<Self, Problem> {
        let steps = listing.steps()?;
        Ok(match listing.game {
            GameKind::OldMaid => {
                let rebuilt = rebuild::<OldMaid>(steps)?;
                let log = rebuilt.game.log(reader(&rebuilt.game), usize::MAX);
                Self::OldMaid(Box::new(old_maid::View { log, ..view_of(&rebuilt) }))
            }
            GameKind::Poker => Self::Poker(rebuild::<Poker>(steps)?.game.phh(&listing.id)),
            GameKind::Ogi => Self::Ogi(Box::new(view_of(&rebuild::<Ogi>(steps)?))),
        })
    }
}
