//! The Pro. Against a person or a bot it plays from solves of the very spot, which are
//! [`crate::poker::lookahead`]'s. Among NPCs it plays a fast strategy that was learnt by self-play.
//!
//! That [`blueprint`] has a mix of the [`abstract_actions`] for each [`situation`] of the betting,
//! [`texture`] of the board and [`bucket`] of cards.

mod abstract_actions;
pub mod blueprint;
mod bucket;
mod common_randoms;
mod draws;
mod player;
mod preflop_line;
mod situation;
mod strength_distribution;
#[cfg(test)]
mod tests;
mod texture;

pub use self::abstract_actions::{
    AbstractActions, ActionMix, DEEPEST, SLOTS, Sizing, is_a_lead, pick,
};
pub use self::bucket::Bucket;
pub use self::common_randoms::{CommonRandoms, RandomDraws};
pub use self::draws::RankSet;
pub use self::player::Pro;
pub use self::preflop_line::PreflopLine;
pub use self::situation::{Situation, SituationKey};
pub use self::texture::Texture;
