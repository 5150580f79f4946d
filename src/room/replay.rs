//! Rebuilds a game from its step log, by the same path as play.

use super::game::Game;
use crate::store::FileProblem;
use crate::store::library::Listing;
use crate::store::step_log::{LoadProgress, Rebuilt, StepReader};

pub fn rebuild<G: Game>(steps: StepReader<'_>) -> Result<Rebuilt<G>, FileProblem> {
    steps.rebuild(G::new, G::apply)
}

/// A game as the library has it, without taking it over.
pub fn read<G: Game>(
    listing: &Listing,
    load_progress: &LoadProgress,
) -> Result<Rebuilt<G>, FileProblem> {
    let rebuilt: Rebuilt<G> = rebuild(listing.steps()?.watched(load_progress))?;
    let game = &rebuilt.game;
    listing.check_result(&game.info().players, game.is_over().then(|| game.finishes()))?;
    Ok(rebuilt)
}

/// Panics unless a save that opens can be shown and played on.
#[cfg(any(test, fuzzing))]
pub fn play_on<G: Game>(save: &[u8]) {
    use super::game::Next;
    use super::play_context::PlayContext;
    use crate::player::{PlayerId, Viewer};

    let Ok(Rebuilt { mut game, time: now, .. }) = rebuild::<G>(StepReader::new(save)) else {
        return;
    };
    let ready_at = vec![0; game.info().players.len()];
    for attended in [false, true].repeat(10) {
        let context = PlayContext { now, attended, ready_at: &ready_at, ..PlayContext::AT_REST };
        for player in PlayerId::all(ready_at.len()).take(2) {
            game.view(Viewer::Player(player), context);
        }
        let (at, step) = match game.next(context) {
            Next::Step(at, step) => (at, step),
            Next::Think(_, thought) => (now, (thought.work)(&true.into())),
            Next::Wait { .. } => continue,
            Next::Over => return assert_eq!(game.finishes().len(), ready_at.len()),
        };
        game.apply(at, &step).expect("the game's own step is legal");
    }
}
