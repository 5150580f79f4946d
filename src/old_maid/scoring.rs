//! Points, the joker bonus and places.

use super::Seat;
use super::mode::Mode;
use crate::statistics::place;

/// What a game has recorded for one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatScore {
    /// For each finished round: from the number of seats for the first out, to 1 for the loser.
    pub points: Vec<usize>,
    /// Its own turns that it ended holding the joker.
    pub joker_turns: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub score: SeatScore,
    pub bonus: usize,
    pub total: usize,
    pub place: usize,
}

/// Best first. Joker turns, which show who holds it, and their bonus come only once it is `over`.
pub fn standings(scores: &[SeatScore], mode: Mode, over: bool) -> Vec<Standing> {
    let fewest =
        scores.iter().map(|score| score.joker_turns).min().filter(|_| over && mode == Mode::Maid);
    let bonus = |score: &SeatScore| usize::from(Some(score.joker_turns) == fewest);
    let total = |score: &SeatScore| score.points.iter().sum::<usize>() + bonus(score);
    let standing = |(seat, score): (usize, &SeatScore)| Standing {
        seat: Seat::new(seat),
        score: if over { score.clone() } else { SeatScore { joker_turns: 0, ..score.clone() } },
        bonus: bonus(score),
        total: total(score),
        place: place(&total(score), scores.iter().map(total)),
    };
    let mut standings: Vec<_> = scores.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_joker_turns_earn_a_point_and_equal_totals_share_a_place() {
        let scores = [(vec![3, 2], 4), (vec![1, 3], 0), (vec![2, 1], 0)]
            .map(|(points, joker_turns)| SeatScore { points, joker_turns });
        let table = |mode, over| {
            standings(&scores, mode, over)
                .iter()
                .map(|row| (row.total, row.place))
                .collect::<Vec<_>>()
        };
        assert_eq!(table(Mode::Maid, true), [(5, 1), (5, 1), (4, 3)]);
        assert_eq!(table(Mode::Maid, false), [(5, 1), (4, 2), (3, 3)]);
        assert_eq!(table(Mode::Man, true), table(Mode::Maid, false));
    }
}
