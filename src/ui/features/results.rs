//! The page that follows a game of each kind.

use super::coach::LeagueResults;
use super::ogi::review_after_the_game;
use super::old_maid::Results;
use super::rematch::Rematch;
use crate::room::ogi::Ogi;
use crate::room::old_maid::OldMaid;
use crate::room::poker::Poker;
use crate::room::{AnyLink, Game, Link};
use crate::ui::context::UiContext;
use crate::ui::feature::Next;

pub trait HasResults: Game {
    /// None if there is no more to show than the table has.
    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next>;
}

impl HasResults for OldMaid {
    /// A script has been told all of it.
    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next> {
        if !context.is_interactive {
            return None;
        }
        Results::after_the_game(view, Rematch::of(link, AnyLink::OldMaid), context).map(Next::page)
    }
}

impl HasResults for Poker {
    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next> {
        LeagueResults::after_the_league(
            view,
            link.game_id().as_ref(),
            Rematch::of(link, AnyLink::Poker),
            context.text(),
        )
    }
}

impl HasResults for Ogi {
    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next> {
        Some(review_after_the_game(
            view,
            link.game_id().as_ref(),
            Rematch::of(link, AnyLink::Ogi),
            context,
        ))
    }
}
