//! The page that follows a game of each kind.

use super::coach::LeagueResults;
use super::ogi::review_after_the_game;
use super::rematch::Rematch;
use crate::room::ogi::Ogi;
use crate::room::old_maid::OldMaid;
use crate::room::poker::Poker;
use crate::room::{AnyLink, Game, Link};
use crate::ui::context::UiContext;
use crate::ui::feature::Next;

pub trait HasResults: Game {
    fn any_link(link: Link<Self>) -> AnyLink;

    /// None if the game's ending is shown at its table.
    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next>;
}

impl HasResults for OldMaid {
    fn any_link(link: Link<Self>) -> AnyLink {
        AnyLink::OldMaid(link)
    }

    fn results(_: &Link<Self>, _: &Self::View, _: &UiContext) -> Option<Next> {
        None
    }
}

impl HasResults for Poker {
    fn any_link(link: Link<Self>) -> AnyLink {
        AnyLink::Poker(link)
    }

    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next> {
        LeagueResults::after_the_league(
            view,
            link.game_id().as_ref(),
            Rematch::of(link, Self::any_link),
            context.text(),
        )
    }
}

impl HasResults for Ogi {
    fn any_link(link: Link<Self>) -> AnyLink {
        AnyLink::Ogi(link)
    }

    fn results(link: &Link<Self>, view: &Self::View, context: &UiContext) -> Option<Next> {
        Some(review_after_the_game(
            view,
            link.game_id().as_ref(),
            Rematch::of(link, Self::any_link),
            context,
        ))
    }
}
