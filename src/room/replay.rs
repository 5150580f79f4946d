//! Rebuilds a game from its step log, by the same path as play.

use super::game::Game;
use crate::Millis;
use crate::random::GameSeed;
use crate::store::library::{Completion, Listing};
use crate::store::results::Finish;
use crate::store::step_log::{LoadProgress, SaveHeader, StepReader};
use crate::store::{FileProblem, HostedPlayer};

pub struct Rebuilt<G> {
    pub game: G,
    pub seed: GameSeed,
    /// How long it had been played.
    pub time: Millis,
}

pub fn rebuild<G: Game>(mut steps: StepReader<'_>) -> Result<Rebuilt<G>, FileProblem> {
    let SaveHeader { seed, setup, .. } = steps.header()?;
    let mut game =
        G::new(setup, seed).ok_or(FileProblem::damaged(1, "no such game can be played"))?;
    let format = steps.begun_in();
    let mut time = 0;
    steps.replay(|at, step: Option<G::Step>| {
        time = at.max(time);
        let Some(step) = step else { return Ok(()) };
        match game.apply(at, &step) {
            Ok(_) => Ok(()),
            Err(refusal) => Err(format!("the rules refuse this step: {refusal:?}")),
        }
    })?;
    game.was_begun_in(format);
    Ok(Rebuilt { game, seed, time })
}

/// A game as the library has it, without taking it over.
pub fn read<G: Game>(
    listing: &Listing,
    load_progress: &LoadProgress,
) -> Result<Rebuilt<G>, FileProblem> {
    let rebuilt: Rebuilt<G> = rebuild(listing.steps()?.watched(load_progress))?;
    if let Completion::Finished { finishes } = &listing.state
        && !(rebuilt.game.is_over() && *finishes == finishes_of(&rebuilt.game, listing.share))
    {
        return Err(FileProblem::damaged(1, "the steps do not lead to the result that it gives"));
    }
    Ok(rebuilt)
}

/// Everyone's, or only that of the player whose share it is.
fn finishes_of(game: &impl Game, share: Option<HostedPlayer>) -> Vec<Finish> {
    let mut finishes = game.finishes();
    if let Some(share) = share {
        let players = game.players();
        finishes.retain(|finish| players.get(share.player.index()) == Some(&finish.player));
    }
    finishes
}

/// Panics unless a save that opens can be shown and played on.
#[cfg(any(test, fuzzing))]
pub fn play_on<G: Game>(save: &[u8]) {
    use super::game::{Next, PlayContext};
    use crate::player::{PlayerId, Viewer};

    let Ok(Rebuilt { mut game, time: now, .. }) = rebuild::<G>(StepReader::new(save)) else {
        return;
    };
    let ready_at = vec![0; game.players().len()];
    for attended in [false, true].repeat(10) {
        let context = PlayContext { now, attended, ready_at: &ready_at, ..PlayContext::AT_REST };
        for player in PlayerId::all(ready_at.len()).take(2) {
            game.view(Viewer::Player(player), context);
        }
        let (at, step) = match game.next(context) {
            Next::Step(at, step) => (at, step),
            Next::Think(thought) => (now, thought(&true.into())),
            Next::Wait { .. } => continue,
            Next::Over => return assert_eq!(game.finishes().len(), ready_at.len()),
        };
        game.apply(at, &step).expect("the game's own step is legal");
    }
}
