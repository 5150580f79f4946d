//! The league: a pool of entrants, and tables formed from it six at a time.
//!
//! [`League`] is the rules alone. The [`Floor`] decides who is dealt and who acts, and when.
//! A front end has neither: it gets a [`LeagueView`] and [`Event`]s, and answers with an [`Intent`].

mod account;
mod agenda;
mod attendance;
mod condense;
mod deliberation;
mod entrants;
mod floor;
mod habits;
mod intent;
mod jobs;
mod news;
mod occasion;
mod outcome;
mod piece;
mod record;
mod report;
mod roll;
mod rules;
mod seating;
mod standings;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use self::agenda::{Next, Pace};
pub use self::entrants::{ENTRANTS, FEWEST_NPCS, Length, Seating, Setup, Stacks};
pub use self::floor::Floor;
pub use self::habits::Habits;
pub use self::intent::{Intent, Refusal};
pub use self::news::{Event, News};
pub use self::occasion::Occasion;
#[cfg(test)]
pub use self::record::Record;
pub use self::report::Report;
pub use self::rules::League;
pub use self::standings::{PlayerStanding, Standing};
pub use self::step::Step;
pub use self::table::{Options, SeenTable};
pub use self::view::LeagueView;
