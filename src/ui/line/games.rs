//! The table of each game in line mode.

use super::console::Console;
use super::ogi::OgiDialogue;
use super::old_maid::OldMaidDialogue;
use super::playing::play;
use super::poker::PokerDialogue;
use super::streams::Flow;
use crate::room::AnyLink;
use crate::ui::feature::{Next, Opening};

/// Returns the page that follows the game, if it has one.
pub fn play_any(link: AnyLink, opening: Opening, console: &mut Console) -> Flow<Option<Next>> {
    match link {
        AnyLink::OldMaid(link) => play(link, OldMaidDialogue::default(), opening, console),
        AnyLink::Poker(link) => play(link, PokerDialogue, opening, console),
        AnyLink::Ogi(link) => play(link, OgiDialogue::default(), opening, console),
    }
}
