//! The ways in which two Pros get to a flop, and the ranges that they have there.

use std::str::FromStr;

use crate::cards::Card;
use crate::input::{fold, quoted};
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Hand;
use crate::poker::lookahead::HandReading;
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::PublicView;
use crate::poker::{BUY_IN, TABLE, in_blinds};

/// A hand that plays a line less often than this is left out.
const LEAST_WEIGHT: f32 = 0.03;

/// One player opens, a later one answers, everyone else folds, and the last raise is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreflopLine {
    pub opener: Seat,
    pub responder: Seat,
    /// 1 for a single-raised pot, 2 for a 3-bet pot and 3 for a 4-bet pot.
    pub raises: usize,
}

/// Amounts are in big blinds, and the player out of position comes first.
pub struct FlopStart {
    pub seats: [Seat; 2],
    /// One is empty if the Pro never plays the line.
    pub ranges: [Range; 2],
    pub pot: f64,
    pub stack: f64,
}

impl Default for PreflopLine {
    fn default() -> Self {
        Self { opener: Seat::BTN, responder: Seat::BB, raises: 1 }
    }
}

impl PreflopLine {
    pub const RAISES: [usize; 3] = [1, 2, 3];

    pub fn openers() -> &'static [Seat] {
        &Seat::PREFLOP_ORDER[..TABLE - 1]
    }

    pub fn responders_to(opener: Seat) -> &'static [Seat] {
        &Seat::PREFLOP_ORDER[usize::from(opener.preflop_turn()) + 1..]
    }

    /// Everyone begins with 100 big blinds.
    pub fn play(self) -> FlopStart {
        let seats = [self.opener.min(self.responder), self.opener.max(self.responder)];
        let mut hand = Hand::new([BUY_IN; TABLE], &Card::DECK[..5]);
        let mut weights = [[1.0; StartingHand::COUNT]; 2];
        let mut raises = 0;
        while let Some(seat) = hand.to_act().filter(|_| hand.betting.street == Street::Preflop) {
            let mut action = Action::Fold;
            if let Some(player) = seats.iter().position(|&it| it == seat) {
                let decision = HandReading::of(PublicView::new(&hand)).decision();
                // The menu has a fold, perhaps a call, and then the usual raise.
                let wanted = |it: Action| {
                    if raises < self.raises { it > Action::Call } else { it == Action::Call }
                };
                let menu = decision.shares();
                let nth = menu
                    .iter()
                    .position(|it| wanted(it.0))
                    .expect("a deep stack may call and raise");
                for (weight, starting) in weights[player].iter_mut().zip(StartingHand::all()) {
                    *weight *= decision.actions(starting.first_combo())[nth].frequency;
                }
                action = menu[nth].0;
                raises += 1;
            }
            hand.act(seat, action).expect("the Pro's actions are legal");
        }
        let range = |weights: [f32; StartingHand::COUNT]| {
            Range::from_weights(|cards| match weights[StartingHand::of(cards).index()] {
                ..LEAST_WEIGHT => 0.0,
                weight => (weight.min(1.0) * 100.0).round() / 100.0,
            })
        };
        FlopStart {
            seats,
            ranges: weights.map(range),
            pot: in_blinds(hand.betting.pot),
            stack: in_blinds(hand.betting.all_in(self.opener)),
        }
    }
}

/// Such as `btn-bb` or `co-btn-3bet`.
impl FromStr for PreflopLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let folded = fold(text).replace("-bet", "bet");
        let words: Vec<_> = folded.split(['-', ',', ' ']).filter(|word| !word.is_empty()).collect();
        let seat = |word: &str| Seat::ALL.into_iter().find(|seat| fold(seat.name()) == word);
        let raises = match words.get(2..) {
            Some([]) => Some(1),
            Some(["3bet"]) => Some(2),
            Some(["4bet"]) => Some(3),
            _ => None,
        };
        let read =
            || Some(Self { raises: raises?, opener: seat(words[0])?, responder: seat(words[1])? });
        match read() {
            Some(line) if Self::responders_to(line.opener).contains(&line.responder) => Ok(line),
            Some(line) => Err(format!(
                "{} does not act after {}; name the opener first",
                line.responder.name(),
                line.opener.name()
            )),
            None => Err(format!(
                "{} is not a line such as btn-bb or co-btn-3bet; the seats are UTG, MP, CO, BTN, SB and BB",
                quoted(text)
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_its_pot_and_ranges_that_narrow_with_each_raise() {
        let play = |text: &str| text.parse::<PreflopLine>().unwrap().play();
        let [single, three, four] = ["BTN-BB", "btn bb 3-bet", "btn-bb-4bet"].map(play);
        assert_eq!((single.seats, single.pot, single.stack), ([Seat::BB, Seat::BTN], 5.5, 97.5));
        assert_eq!((three.pot, three.stack), (20.5, 90.0));
        let combos = |start: &FlopStart| start.ranges[1].0.iter().map(|it| it.weight).sum::<f32>();
        assert!(combos(&single) > combos(&three) && combos(&three) > combos(&four));
        assert_eq!(play("sb-bb").seats, [Seat::SB, Seat::BB]);
        for impossible in ["bb-btn", "co-co", "btn", "btn-bb-5bet", ""] {
            assert!(impossible.parse::<PreflopLine>().is_err(), "{impossible}");
        }
    }
}
