//! A player's statistics beside the Pro's.

use super::career::CareerTotals;
use crate::poker::seat::Seat;
use crate::poker::tracker::Statistic;

/// A smaller difference is not worth a player's thought, however sure it is.
const LEAST_GAP: f64 = 0.04;
/// Many figures are compared at once, so two standard errors would often be chance.
const STANDARD_ERRORS: f64 = 3.0;

/// How often a player takes one kind of chance, and how often the Pro does in the same seats.
#[derive(Clone, Copy, Debug)]
pub struct StatComparison {
    pub statistic: Statistic,
    pub chances: u32,
    pub own: f64,
    pub pro: f64,
    /// Whether they differ by more than chance.
    pub stands_out: bool,
}

impl StatComparison {
    /// None if the player had no chance in `seats`.
    pub fn of(totals: &CareerTotals, statistic: Statistic, seats: &[Seat]) -> Option<Self> {
        let the_pro = CareerTotals::of_the_pro();
        let overall = the_pro.in_all_seats().share(statistic).unwrap_or(0.0);
        let (mut taken, mut chances, mut pros_taken, mut pros_chances) = (0, 0, 0.0, 0);
        for &seat in seats {
            let (own, pro) = (totals.by_seat[seat], the_pro.by_seat[seat]);
            taken += own.taken(statistic);
            chances += own.chances(statistic);
            pros_taken +=
                f64::from(own.chances(statistic)) * pro.share(statistic).unwrap_or(overall);
            pros_chances += pro.chances(statistic);
        }
        if chances == 0 {
            return None;
        }
        let [own, pro] = [f64::from(taken), pros_taken].map(|it| it / f64::from(chances));
        let between = f64::midpoint(own, pro);
        let samples = 1.0 / f64::from(chances) + 1.0 / f64::from(pros_chances);
        let error = (between * (1.0 - between) * samples).sqrt();
        let stands_out = statistic != Statistic::HandWithAnAllIn
            && (own - pro).abs() > LEAST_GAP.max(STANDARD_ERRORS * error);
        Some(Self { statistic, chances, own, pro, stands_out })
    }

    /// Those that stand out, the furthest first. Errors in how often to do something add up, though
    /// each may be too small to be charged.
    pub fn standing_out(totals: &CareerTotals) -> Vec<Self> {
        let all = Statistic::ALL.into_iter().filter_map(|it| Self::of(totals, it, &Seat::ALL));
        let mut odd: Vec<_> = all.filter(|it| it.stands_out).collect();
        let gap = |it: &Self| (it.own - it.pro).abs();
        odd.sort_by(|one, other| gap(other).total_cmp(&gap(one)));
        odd
    }
}
