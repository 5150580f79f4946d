//! The Pro's two ways of deciding: by a solve, and by its blueprint.

use std::sync::LazyLock;

use rand::RngExt;

use super::abstract_actions::{AbstractActions, ActionMix, Sizing, pick};
use super::blueprint::{Blueprint, Chart};
use super::bucket::Bucket;
use super::situation::Situation;
use super::texture::Texture;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Hand;
use crate::poker::lookahead::HandReading;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::poker::{BUY_IN, TABLE};
use crate::random::SeededRng;

/// What the command in `docs/poker-pro.md` made.
pub(super) static EMBEDDED: &[u8] = include_bytes!("blueprint.bin");

/// By seat: its situation when everyone before it has folded.
static UNOPENED: LazyLock<[Situation; TABLE]> = LazyLock::new(|| {
    Seat::ALL.map(|seat| {
        let mut hand = Hand::new([BUY_IN; TABLE], [].as_slice());
        for earlier in Seat::PREFLOP_ORDER.into_iter().take_while(|&earlier| earlier != seat) {
            let _ = hand.act(earlier, Action::Fold);
        }
        Situation::new(PublicView::new(&hand), seat, Sizing::Usual)
    })
});

#[derive(Clone, Copy)]
pub struct Pro {
    blueprint: Blueprint<'static>,
}

impl Default for Pro {
    fn default() -> Self {
        Self::following(Blueprint::new(EMBEDDED))
    }
}

impl Pro {
    pub fn following(blueprint: Blueprint<'static>) -> Self {
        Self { blueprint }
    }

    /// By a solve of the spot as it is, which may take some tenths of a second.
    pub fn deliberate(view: &View<'_>, rng: &mut SeededRng) -> Action {
        let actions = HandReading::of(view.table).decision().actions(view.hole);
        let frequencies: Vec<_> = actions.iter().map(|it| it.frequency).collect();
        actions[pick(&frequencies, rng.random())].action
    }

    /// How it plays each bucket in `seat`, whose turn it is.
    pub fn chart(self, table: PublicView<'_>, seat: Seat) -> Chart<'static> {
        self.blueprint.chart(Situation::new(table, seat, Sizing::Usual), Texture::of(table.board()))
    }

    pub fn blueprint(self) -> Blueprint<'static> {
        self.blueprint
    }

    /// Its actions, and how often it takes each with these cards.
    pub fn options(self, view: &View<'_>) -> (AbstractActions, ActionMix) {
        let bucket = Bucket::of(view.hole, view.table.board());
        (
            AbstractActions::new(view.table, view.seat, Sizing::Usual),
            self.chart(view.table, view.seat).mix(bucket),
        )
    }

    /// By the blueprint alone.
    pub fn decide(self, view: &View<'_>, rng: &mut SeededRng) -> Action {
        let (menu, mix) = self.options(view);
        menu.pick(mix, rng.random())
    }

    /// Whether it would fold these cards even if everyone before it did.
    pub fn folds_at_once(self, view: &View<'_>) -> bool {
        if view.seat == Seat::BB || view.table.betting().street > Street::Preflop {
            return false;
        }
        let chart = self.blueprint.chart(UNOPENED[view.seat], Texture::default());
        let [folds, ..] = chart.mix(Bucket::of(view.hole, &[]));
        folds == 1.0
    }
}
