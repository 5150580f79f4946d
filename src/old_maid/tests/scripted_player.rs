//! A person who plays by a script, against CPUs that make faces at them as they do in a room.

use crate::old_maid::cpu::place_joker;
use crate::old_maid::game::ExpectedStep;
use crate::old_maid::replay::Replay;
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::setup::Setup;
use crate::old_maid::{Chance, Face, HandOffer, Persona, Seat, Step};

/// They sit first, and know each CPU's persona as anyone at the table does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptedPlayer {
    Random,
    /// Draws the first card, and keeps the joker there too.
    FirstCard,
    /// Goes by what the rules page says of each persona.
    Reader,
}

impl ScriptedPlayer {
    fn draw(self, holder: Persona, offer: &HandOffer, chance: &mut Chance) -> usize {
        let size = offer.faces.len();
        let grin = offer.faces.iter().position(|&face| face == Face::Pleased);
        match (self, holder, grin) {
            (Self::FirstCard, ..) => 0,
            (Self::Reader, Persona::Beginner, _) => chance.other_than(0, size),
            (Self::Reader, Persona::Medium, _) => chance.other_than(size - 1, size),
            (Self::Reader, Persona::Veteran, Some(grin)) => grin,
            _ => chance.below(size),
        }
    }

    fn hide(self, drawer: Persona, size: usize, chance: &mut Chance) -> usize {
        match (self, drawer) {
            (Self::FirstCard, _) | (Self::Reader, Persona::Beginner) => 0,
            (Self::Reader, Persona::Medium) => size / 2,
            _ => chance.below(size),
        }
    }

    pub fn play(self, setup: &Setup, chance: &mut Chance) -> Replay {
        let mut table = SeatedGame::new(setup.rules(), setup.strategies());
        let persona = |seat| setup.persona(seat).unwrap_or(Persona::Random);
        let mut events = Vec::new();
        while let Some(mut step) = table.propose(chance) {
            let (game, own) = (&table.game, Seat::FIRST);
            match (game.need(), &mut step, &game.offer) {
                (ExpectedStep::Arrange { seat }, Step::Arrange(hand), _) if seat == own => {
                    let position = self.hide(persona(game.next_holder(own)), hand.len(), chance);
                    place_joker(hand, position);
                }
                (ExpectedStep::Draw { seat }, _, None) if seat == own => {
                    step = table.propose_offer(game.previous_holder(own), chance);
                }
                (ExpectedStep::Draw { .. }, _, Some(offer)) => {
                    step = Step::Draw(self.draw(persona(game.previous_holder(own)), offer, chance));
                }
                _ => {}
            }
            events.extend(table.apply(&step).unwrap());
        }
        Replay::of(&events)
    }
}
