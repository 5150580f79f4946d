//! A game with a strategy in each seat. A human's strategy only makes suggestions.

use super::cpu::CpuStrategy;
use super::game::{ExpectedStep, Game, Mode, Rules};
use super::{AutoChoice, Card, Chance, Event, HandOffer, Refusal, Seat, Step, View};

pub struct SeatedGame {
    pub game: Game,
    strategies: Vec<Box<dyn CpuStrategy>>,
}

impl SeatedGame {
    pub fn new(rules: Rules, strategies: Vec<Box<dyn CpuStrategy>>) -> Self {
        Self { game: Game::new(rules), strategies }
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.game, seat)
    }

    /// The step that chance, or the strategy whose turn it is, would take.
    pub fn propose(&self, chance: &mut Chance) -> Option<Step> {
        Some(match self.game.need() {
            ExpectedStep::Roll { seats } => Step::Roll(
                (0..seats).map(|_| [(); 2].map(|()| 1 + chance.below(6) as u8)).collect(),
            ),
            ExpectedStep::Deal { dealer } => {
                let mut deck = Card::fresh_deck();
                if self.game.rules.mode == Mode::Man {
                    deck.pop();
                    deck.remove(chance.below(deck.len()));
                }
                let routine = self.strategies[dealer].deck_shuffle();
                for shuffle in &routine {
                    shuffle.apply(&mut deck, chance);
                }
                Step::Deal {
                    shuffles: routine.iter().map(|shuffle| shuffle.summary()).collect(),
                    deck,
                }
            }
            ExpectedStep::Arrange { seat } => {
                let mut hand = self.game.hand(seat).to_vec();
                self.strategies[seat].organize_hand(&mut hand, &self.view(seat), chance);
                Step::Arrange(hand)
            }
            ExpectedStep::Draw { seat } => {
                let strategy = &self.strategies[seat];
                Step::Draw(match self.game.offer.as_ref().and_then(|offer| offer.bait) {
                    Some(bait) => strategy.answer_bait(bait, &self.view(seat), chance),
                    None => strategy.choose_card(&self.view(seat), chance),
                })
            }
            ExpectedStep::Nothing => return None,
        })
    }

    /// The seat that is about to be drawn from, if it has yet to hold out its hand.
    pub fn yet_to_offer(&self) -> Option<Seat> {
        let ExpectedStep::Draw { seat } = self.game.need() else { return None };
        self.game.offer.is_none().then(|| self.game.previous_holder(seat))
    }

    /// How the strategy in `seat` would hold out its hand. A last card is no bait.
    pub fn propose_offer(&self, seat: Seat, chance: &mut Chance) -> Step {
        let strategy = &self.strategies[seat];
        let view = self.view(seat);
        let bait = strategy.offer_bait(&view, chance).filter(|_| view.hand().len() > 1);
        Step::Offer(HandOffer { bait, faces: strategy.make_faces(&view, chance) })
    }

    /// [`Self::apply_as`], for a step that was chosen.
    pub fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        self.apply_as(step, None)
    }

    /// Applies a step, and shows each strategy its part of what happened.
    pub fn apply_as(
        &mut self,
        step: &Step,
        unchosen: Option<AutoChoice>,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply_as(step, unchosen)?;
        for (seat, strategy) in self.strategies.iter_mut().enumerate() {
            for event in &events {
                strategy.observe(seat, &event.seen_by(Some(Seat::new(seat))));
            }
        }
        Ok(events)
    }
}
