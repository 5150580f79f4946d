//! How long a rung below the master takes over a move in a timed game. It searches for far less.

use super::game::Game;
use super::time_control::TimeControl;
use crate::Millis;
use crate::random::Seed;

/// It is never spent, so that no search is cut short and no move changes.
const RESERVE: Millis = 20_000;
const MOVES_TO_COME: Millis = 35;
/// However much time there is, nobody wants to wait much longer for a machine.
const LARGEST_SHARE: Millis = 10_000;
const OPENING_PLIES: usize = 8;

/// For the mover in `game`, who has `main_time` left.
pub fn thinking_time(game: &Game, control: TimeControl, main_time: Millis, seed: Seed) -> Millis {
    let spare = main_time.saturating_sub(RESERVE);
    let share = (spare / MOVES_TO_COME + control.increment).min(spare / 4) + control.byoyomi / 4;
    let position = game.position();
    let can_recapture = game.past().last().is_some_and(|last| {
        last.before.captured_kind(last.mv).is_some()
            && position.is_attacked(last.mv.to(), position.mover())
    });
    let is_obvious =
        game.past().len() < OPENING_PLIES || can_recapture || position.count_moves() <= 2;
    let chance = seed.derive("thinking time", position.key()).0;
    let percent = if is_obvious { 10 + chance % 25 } else { 40 + chance % 120 };
    share.min(LARGEST_SHARE) * percent / 100
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::rules::Position;

    #[test]
    fn a_clock_is_used_unevenly_and_its_reserve_is_never_touched() {
        let control: TimeControl = "3+0".parse().unwrap();
        let opening = ["g1f3", "g8f6", "f3g1", "f6g8", "b1c3", "b8c6", "c3b1", "c6b8"];
        let start = Game::new(Position::start());
        let middle = start.clone().followed_by(&opening.map(|mv| mv.parse().unwrap()));
        assert!(thinking_time(&start, control, control.base, Seed(1)) < 2_000);

        let mut left = vec![control.base];
        for seed in 0..300 {
            let main_time = left[left.len() - 1];
            left.push(main_time - thinking_time(&middle, control, main_time, Seed(seed)));
        }
        assert!((100_000..150_000).contains(&left[16]) && left[300] >= RESERVE, "{left:?}");
        assert!(left.windows(3).any(|it| it[1] - it[2] > 2 * (it[0] - it[1])));
    }
}
