//! Faces and bait.

use super::habitual_player::{ANYWHERE, Creature};
use crate::old_maid::cpu::joker_in;
use crate::old_maid::game::{ExpectedStep, Mode, Rules};
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::{
    Card, Chance, CpuStrategy, Event, Face, HandOffer, Persona, Refusal, Seat, Shuffle, Step, View,
    simulate, simulate_with_bluffs,
};

/// Each offer of `persona`'s in many duels, with where its joker was.
fn offers(persona: Persona, mode: Mode) -> Vec<(HandOffer, Option<usize>)> {
    let strategies = vec![persona.strategy(), Persona::Random.strategy()];
    let mut sitting = SeatedGame::new(Rules { seats: 2, rounds: 200, mode }, strategies);
    let mut chance = Chance::new(1);
    let mut offers = Vec::new();
    while let Some(step) = sitting.propose(&mut chance) {
        let hand = sitting.view(Seat::FIRST).hand();
        if sitting.yet_to_offer() == Some(Seat::FIRST) && hand.len() > 2 {
            let Step::Offer(offer) = sitting.propose_offer(Seat::FIRST, &mut chance) else {
                panic!()
            };
            offers.push((offer, joker_in(hand)));
        }
        sitting.apply(&step).unwrap();
    }
    offers
}

#[test]
fn each_personas_face_is_as_honest_as_it_should_be() {
    use Persona::{Beginner, Gambler, Medium, Veteran};
    for (persona, range) in
        [(Beginner, 1.0..1.1), (Medium, 0.65..0.85), (Veteran, 0.1..0.3), (Gambler, 0.25..0.42)]
    {
        let over_the_joker = |(offer, joker): (HandOffer, Option<usize>)| Some(offer.faces[joker?]);
        let faces: Vec<_> =
            offers(persona, Mode::Maid).into_iter().filter_map(over_the_joker).collect();
        let grins = faces.iter().filter(|&&face| face == Face::Pleased).count();
        assert!(
            range.contains(&(grins as f64 / faces.len() as f64)),
            "{persona:?}: {grins} of {}",
            faces.len()
        );
    }
}

#[test]
fn without_a_joker_an_honest_face_has_nothing_to_show() {
    for persona in [Persona::Beginner, Persona::Medium, Persona::None] {
        let offers = offers(persona, Mode::Man);
        let is_blank = |offer: &HandOffer| {
            offer.bait.is_none() && offer.faces.iter().all(|&it| it == Face::Calm)
        };
        assert!(offers.len() > 50 && offers.iter().all(|(offer, _)| is_blank(offer)));
    }
}

#[test]
fn a_hand_is_held_out_once_and_with_its_own_cards() {
    let strategies = vec![Persona::Random.strategy(), Persona::Random.strategy()];
    let mut sitting = SeatedGame::new(Rules { seats: 2, rounds: 1, mode: Mode::Maid }, strategies);
    let offer = |bait, faces| Step::Offer(HandOffer { bait, faces });
    assert_eq!(sitting.apply(&offer(None, vec![])), Err(Refusal::OutOfTurn));
    let mut chance = Chance::new(1);
    while !matches!(sitting.game.need(), ExpectedStep::Draw { .. }) {
        sitting.apply(&sitting.propose(&mut chance).unwrap()).unwrap();
    }
    let of = sitting.game.hand_size(sitting.yet_to_offer().unwrap());
    for wrong in [offer(Some(of), vec![]), offer(None, vec![Face::Calm; of + 1])] {
        assert_eq!(sitting.apply(&wrong), Err(Refusal::NoSuchPosition { of }));
    }
    sitting.apply(&offer(Some(0), vec![])).unwrap();
    assert_eq!(sitting.apply(&offer(None, vec![])), Err(Refusal::OutOfTurn));
}

/// It has no habit of position. It pushes up the joker or another card, and draws by the faces.
#[derive(Clone)]
struct Player {
    pushes_up_the_joker: Option<bool>,
    draws_at: Option<Face>,
    faces: Vec<Face>,
}

impl CpuStrategy for Player {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Shuffle::Uniform]
    }

    fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        let appeal = |position| f32::from(self.faces.get(position).copied() == self.draws_at);
        chance.highest(&(0..view.choices()).map(appeal).collect::<Vec<_>>())
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let joker = joker_in(view.hand())?;
        Some(if self.pushes_up_the_joker? {
            joker
        } else {
            chance.other_than(joker, view.hand().len())
        })
    }

    fn observe(&mut self, _: usize, event: &Event) {
        if let Event::Offered { faces, .. } = event {
            self.faces.clone_from(faces);
        }
    }
}

/// How often `persona` loses to such a player in duels.
fn loses(persona: Persona, pushes_up_the_joker: Option<bool>, draws_at: Option<Face>) -> f64 {
    let player = Player { pushes_up_the_joker, draws_at, faces: Vec::new() };
    let strategy =
        |seat| if seat == 0 { persona.strategy() } else { Box::new(player.clone()) as _ };
    simulate_with_bluffs(2, 10, 25, 1, strategy).unwrap().seats[0].loss_rate
}

#[test]
fn each_persona_takes_or_shuns_bait_in_its_own_way() {
    assert!(loses(Persona::Gambler, Some(true), None) > 0.95);
    assert!(loses(Persona::Gambler, Some(false), None) < 0.25);
    assert!(loses(Persona::Beginner, Some(true), None) > 0.75);
    assert!(loses(Persona::Medium, Some(false), None) > 0.75);
    for is_the_joker in [true, false] {
        assert!((0.35..0.65).contains(&loses(Persona::Veteran, Some(is_the_joker), None)));
        assert!(loses(Persona::Mentalist, Some(is_the_joker), None) < 0.3);
    }
}

#[test]
fn the_mentalist_learns_whether_a_player_trusts_faces() {
    let [trusting, doubting] = [Face::Worried, Face::Pleased].map(Some);
    assert!(loses(Persona::Beginner, None, trusting) > 0.55);
    assert!(loses(Persona::Veteran, None, trusting) < 0.45);
    assert!([trusting, doubting].iter().all(|&face| loses(Persona::Mentalist, None, face) < 0.2));
}

#[test]
fn a_strategy_that_knows_nothing_of_bluffs_plays_the_same_with_them() {
    let strategy = |_| Creature::new(|_, _, _| 0, ANYWHERE).strategy();
    assert_eq!(simulate_with_bluffs(3, 2, 20, 1, strategy), simulate(3, 2, 20, 1, strategy));
}
