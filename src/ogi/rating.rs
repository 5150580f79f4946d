//! A player's Glicko-2 rating, on the scale that the rungs' ratings fix.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ladder::Rung;
use crate::level::Level;

/// About how well a rung's own rating is known.
const RUNG_DEVIATION: f64 = 50.0;
const NEWCOMERS_DEVIATION: f64 = 700.0;
/// One game against a far rung says little, however much doubt there is.
const LARGEST_CHANGE: f64 = 400.0;
const LOWEST: f64 = 100.0;
/// With more doubt than this, a rating is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RatedResult {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    volatility: f64,
}

/// A newcomer may be anywhere on the ladder, and is most likely near its foot.
impl Default for Rating {
    fn default() -> Self {
        let value = Rung::of(Level::Beginner).rating().into();
        Self { value, deviation: NEWCOMERS_DEVIATION, volatility: Glicko2Rating::new().volatility }
    }
}

impl Rating {
    /// `opponent` is the rating of a rung, or of a problem.
    pub fn after(self, opponent: u16, outcome: RatedResult) -> Self {
        let Self { value, deviation, volatility } = self;
        let own = Glicko2Rating { rating: value, deviation, volatility };
        let other = Glicko2Rating { rating: opponent.into(), deviation: RUNG_DEVIATION, ..own };
        // Wins alone put no ceiling on a player, and a strong one has a long way to climb.
        let is_unbeaten = deviation >= NEWCOMERS_DEVIATION && outcome == RatedResult::Won;
        let outcome = match outcome {
            RatedResult::Won => Outcomes::WIN,
            RatedResult::Drawn => Outcomes::DRAW,
            RatedResult::Lost => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        let deviation = if is_unbeaten { deviation } else { new.deviation };
        let value = new.rating.clamp(value - LARGEST_CHANGE, value + LARGEST_CHANGE).max(LOWEST);
        Self { value, deviation, volatility: new.volatility }
    }

    pub fn rounded(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The rung that gives the most even game.
    pub fn suggested_rung(self) -> Rung {
        let gap = |rung: &Rung| (i32::from(rung.rating()) - self.rounded()).abs();
        Rung::all().min_by_key(gap).unwrap_or(Rung::TOP)
    }

    /// Whether its three numbers are in range. This is checked on loading.
    pub fn is_sound(self) -> bool {
        (-1e4..1e4).contains(&self.value)
            && (1.0..1e4).contains(&self.deviation)
            && (1e-3..1.0).contains(&self.volatility)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::Seed;

    #[test]
    fn one_game_moves_it_only_so_far_and_losses_stop_at_the_floor() {
        let newcomer = Rating::default();
        assert_eq!(
            newcomer.after(Rung::TOP.rating(), RatedResult::Won).value,
            newcomer.value + LARGEST_CHANGE
        );
        let beaten = (0..50)
            .fold(newcomer, |rating, _| rating.after(Rung::BOTTOM.rating(), RatedResult::Lost));
        assert_eq!(beaten.value, LOWEST);
    }

    #[test]
    fn following_the_suggestions_finds_a_players_own_rung() {
        for own in Rung::all() {
            let mut luck = Seed(1).stream("games", u8::from(own).into());
            let mut rating = Rating::default();
            for _ in 0..80 {
                let rung = rating.suggested_rung();
                let gap = f64::from(rung.rating()) - f64::from(own.rating());
                let wins = luck.random_bool(1.0 / (1.0 + 10f64.powf(gap / 400.0)));
                rating = rating
                    .after(rung.rating(), if wins { RatedResult::Won } else { RatedResult::Lost });
            }
            assert!(rating.is_sound() && !rating.is_provisional(), "{rating:?}");
            let found = rating.suggested_rung();
            assert!(u8::from(found).abs_diff(own.into()) <= 2, "rung {own} is taken for {found}");
        }
    }
}
