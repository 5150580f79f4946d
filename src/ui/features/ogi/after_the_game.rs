//! The review that follows a game, with its result and the next game to play.

use super::analysis::review_of;
use super::named_game::NamedGame;
use super::review::AfterTheGame;
use crate::ogi::ladder::Rung;
use crate::ogi::rating::Rating;
use crate::ogi::rules::Side;
use crate::room::ogi::View;
use crate::store::game_options::{GameOptions, SideChoice};
use crate::store::{GameId, GameKind};
use crate::ui::context::UiContext;
use crate::ui::feature::Next;
use crate::ui::features::rematch::Rematch;
use crate::ui::narrate::{ogi as words, rating};

pub fn review_after_the_game(
    view: &View,
    id: Option<&GameId>,
    rematch: Option<Rematch>,
    context: &UiContext,
) -> Next {
    let text = context.text();
    let ratings = rating::around(view, id, &context.home);
    let next_game = rematch.as_ref().and(next_game(view, ratings.map(|[_, after]| after), context));
    let change = ratings.map(|it| text.rating_changed(rating::figure(it[1]), rating::change(it)));
    let advice = next_game.as_ref().map(|(rung, _)| text.try_rung(rung));
    let mut summary =
        vec![text.sentences(change.into_iter().chain(advice)), words::result(view, text)];
    summary.retain(|line| !line.is_empty());
    let mut review = review_of(NamedGame::of(view, id, context), context);
    review.after_the_game = AfterTheGame { summary, rematch, next_game };
    Next::page(review)
}

/// The same kind of game, against the rung that suits the player now. None between people, and
/// after a game with a handicap or from a position that was set up.
fn next_game(
    view: &View,
    rating: Option<Rating>,
    context: &UiContext,
) -> Option<(Rung, GameOptions)> {
    let setup = Some(&view.setup).filter(|setup| setup.has_cpu() && !setup.is_practice())?;
    let side = Side::BOTH.into_iter().find(|&side| setup.is_human(side))?;
    let step = view.verdict?.winner.map_or(0, |winner| if winner == side { 1 } else { -1 });
    let rung = rating.map_or(setup.rung().moved(step), Rating::suggested_rung);
    let mut options = GameOptions {
        side: SideChoice::from(side),
        clock: setup.clock,
        ..context.default_options(GameKind::Ogi).for_one(setup.humans[side.index()].as_ref())
    };
    options.set_rung(rung);
    Some((rung, options))
}
