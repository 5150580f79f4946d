//! A player's rating at Ōgi, in words.

use crate::ogi::match_play::{Assistance, RatingStatus};
use crate::ogi::rating::Rating;
use crate::room::ogi::View;
use crate::store::profile::Profile;
use crate::store::{GameId, Home};
use crate::ui::text::Text;

pub fn figure(rating: Rating) -> String {
    format!("{}{}", rating.rounded(), if rating.is_provisional() { "?" } else { "" })
}

/// With the rung that is suggested. None if they have no rating.
pub fn standing(profile: &Profile, text: Text) -> Option<String> {
    let rating = profile.rating()?;
    Some(text.rating_is(text.name(&profile.name), figure(rating), rating.suggested_rung()))
}

/// What to ask before `help` is given, if it would change what the game does to a rating.
pub fn question_before(help: Assistance, view: &View, text: Text) -> Option<String> {
    match (view.stakes, view.is_under_way, help) {
        (RatingStatus::Rated, true, _) => Some(text.help_forfeits(help)),
        (RatingStatus::Rated, false, Assistance::Hint) => Some(text.hint_unrates()),
        _ => None,
    }
}

/// The player's rating before a finished game and after it, if it was rated.
pub fn around(view: &View, id: Option<&GameId>, home: &Home) -> Option<[Rating; 2]> {
    let name = view.setup.humans.iter().flatten().next()?;
    let is_rated = view.stakes != RatingStatus::Unrated;
    is_rated.then(|| home.profiles().read(name).ok()?.ratings_around(id?))?
}

/// `+12`.
pub fn change([before, after]: [Rating; 2]) -> String {
    format!("{:+}", after.rounded() - before.rounded())
}

/// The rating before the first game that is kept, and after each.
pub fn history(profile: &Profile) -> Vec<f64> {
    let ratings = profile.rated_games.iter().map(|game| game.rating);
    [Rating::default()].into_iter().chain(ratings).map(|rating| rating.value).collect()
}
