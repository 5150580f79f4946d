//! The Pro, whose strategy was learnt by self-play.
//!
//! - [`blueprint`] has a mix of the actions in a [`abstract_actions`], for each [`situation`] of the betting,
//!   [`texture`] of the board and [`bucket`] of cards.
//! - [`range_inference`] works out from it which hands a seat may hold.
//! - [`subgame`] solves a late street afresh from those ranges.

mod abstract_actions;
pub mod blueprint;
mod bucket;
mod common_randoms;
mod draws;
mod player;
mod preflop_line;
mod range_inference;
mod situation;
mod strength_distribution;
mod subgame;
#[cfg(test)]
mod tests;
mod texture;

pub use self::abstract_actions::{
    AbstractActions, ActionMix, DEEPEST, SLOTS, Sizing, is_a_lead, pick,
};
pub use self::blueprint::Charts;
pub use self::bucket::Bucket;
pub use self::common_randoms::{CommonRandoms, RandomDraws};
pub use self::draws::RankSet;
pub use self::player::Pro;
pub use self::preflop_line::PreflopLine;
pub use self::situation::{Situation, SituationKey};
pub use self::strength_distribution::StrengthDistribution;
pub use self::subgame::{Subgame, SubgameSolution};
pub use self::texture::Texture;
