//! Reads a request's `clock`, and decides how much of it one move may take.

use std::time::Duration;

use super::fields::{JsonField, RequestError};
use crate::ogi::search::TimeBudget;

const SIDE_KEYS: [&str; 7] = ["deadline", "remaining", "inc", "togo", "time", "carry", "next"];

/// One player's clock.
struct SideClock {
    current: Period,
    next: Option<Period>,
}

#[derive(Clone, Copy)]
struct Period {
    time: Duration,
    increment: Duration,
    /// The moves that `time` has to last, if it is not for the rest of the game.
    moves: Option<u32>,
}

pub fn read_clock(field: JsonField<'_>) -> Result<TimeBudget<Duration>, RequestError> {
    let field = field.with_keys(&["own", "opp", "overhead"])?;
    let overhead = field.optional("overhead", millis)?.unwrap_or_default();
    let own = field.required("own")?.with_keys(&SIDE_KEYS)?;
    let deadline = millis(own.required("deadline")?)?;
    let side = SideClock::read(&own)?;
    field.optional("opp", |opp| SideClock::read(&opp.with_keys(&SIDE_KEYS[1..])?))?;
    Ok(side.allowance(deadline, overhead + margin(deadline)))
}

pub fn millis(field: JsonField<'_>) -> Result<Duration, RequestError> {
    field.integer(0..=JsonField::LARGEST).map(Duration::from_millis)
}

/// Left for stopping the threads and writing the answer, on a machine that may be busy.
fn margin(deadline: Duration) -> Duration {
    Duration::from_millis(5) + (deadline / 20).min(Duration::from_millis(200))
}

impl SideClock {
    fn read(side: &JsonField<'_>) -> Result<Self, RequestError> {
        side.optional("time", millis)?;
        let current = Period::read(side, millis(side.required("remaining")?)?, "togo")?;
        let mut later = Vec::new();
        for period in side.optional("next", |next| next.items())?.unwrap_or_default() {
            let period = period.with_keys(&["time", "inc", "moves", "carry"])?;
            let time = period.optional("time", millis)?.unwrap_or_default();
            later.push(Period::read(&period, time, "moves")?);
        }
        Ok(Self { current, next: later.first().copied() })
    }

    /// The deadline may reach past the current period. What it adds is byōyomi, which is lost
    /// unless this move uses it, or a later period's time, which has to last.
    fn allowance(&self, deadline: Duration, overhead: Duration) -> TimeBudget<Duration> {
        let spendable = deadline.saturating_sub(overhead);
        let remaining = self.current.time.saturating_sub(overhead);
        let beyond = spendable.saturating_sub(remaining);
        let each_move = self.next.map_or(Duration::ZERO, Period::for_each_move);
        let byoyomi = each_move.max(self.current.increment).min(beyond);
        let next_is_renewed = self.next.is_some_and(|next| next.moves.is_some());
        let later = if next_is_renewed { Duration::ZERO } else { beyond - byoyomi };

        let increment = self.current.increment.saturating_sub(byoyomi);
        TimeBudget::from_clock(remaining, increment, self.current.moves)
            .plus(TimeBudget::exactly(byoyomi))
            .plus(TimeBudget::from_clock(later, Duration::ZERO, None))
            .capped(spendable)
    }
}

impl Period {
    fn read(field: &JsonField<'_>, time: Duration, moves_key: &str) -> Result<Self, RequestError> {
        let increment = field.optional("inc", millis)?.unwrap_or_default();
        let moves = field.optional(moves_key, |moves| moves.integer(1..=JsonField::LARGEST))?;
        field.optional("carry", |carry| carry.boolean())?;
        let moves = moves.map(|moves| u32::try_from(moves).unwrap_or(u32::MAX));
        Ok(Self { time, increment, moves })
    }

    /// What the period gives afresh for a move.
    fn for_each_move(self) -> Duration {
        self.increment + self.moves.map_or(Duration::ZERO, |moves| self.time / moves)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// The target and the most, in milliseconds.
    fn plan(own: &Value) -> (u128, u128) {
        let time = read_clock(JsonField::root(&json!({"own": own, "overhead": 40}))).unwrap();
        (time.target.as_millis(), time.most.as_millis())
    }

    #[test]
    fn byoyomi_is_spent_however_it_arrives() {
        let period = json!({"time": 0, "inc": 2000, "moves": 1, "carry": false});
        for own in [
            json!({"deadline": 2000, "remaining": 0, "inc": 2000, "togo": 1, "time": 0}),
            json!({"deadline": 2000, "remaining": 0, "inc": 2000}),
            json!({"deadline": 2000, "remaining": 0, "next": [period]}),
            json!({"deadline": 2000, "remaining": 0, "next": [{"time": 2000, "moves": 1}]}),
            json!({"deadline": 2000, "remaining": 0, "inc": 9000, "togo": 1, "time": 0}),
            json!({"deadline": 2030, "remaining": 30, "next": [period]}),
            json!({"deadline": 2000, "remaining": 2000, "togo": 1, "time": 2000}),
        ] {
            let (target, most) = plan(&own);
            assert!(target > 1200 && (1600..1960).contains(&most), "{own}: {target}, {most}");
        }
    }

    #[test]
    fn time_that_has_to_last_is_shared_out() {
        let period = json!({"time": 0, "inc": 2000, "moves": 1});
        for (own, expected) in [
            (json!({"deadline": 72_000, "remaining": 72_000}), 1900..2100),
            (json!({"deadline": 72_000, "remaining": 72_000, "inc": 2000}), 2900..3100),
            (json!({"deadline": 74_000, "remaining": 72_000, "next": [period]}), 3900..4100),
            (json!({"deadline": 72_010, "remaining": 10, "next": [{"time": 72_000}]}), 1900..2100),
            (json!({"deadline": 72_000, "remaining": 0}), 1900..2100),
            (json!({"deadline": 6000, "remaining": 0, "next": [period, period]}), 2000..2001),
            (json!({"deadline": 500, "remaining": 72_000}), 400..460),
        ] {
            assert!(expected.contains(&plan(&own).0), "{own}: {:?}", plan(&own));
        }
    }

    #[test]
    fn no_clock_is_planned_past_its_deadline() {
        let times = [0, 1, 45, 3000, JsonField::LARGEST];
        for deadline in times {
            for remaining in times {
                for inc in times {
                    let next = [json!({"time": remaining, "inc": inc, "moves": 1})];
                    let own = json!({"deadline": deadline, "remaining": remaining, "inc": inc, "next": next});
                    let (target, most) = plan(&own);
                    assert!(target <= most && most <= deadline.saturating_sub(40).into(), "{own}");
                }
            }
        }
    }
}
