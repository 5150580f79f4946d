//! Finds one player's part in each hand of a history.

use super::histories::Found;
use crate::input::quoted;
use crate::poker::Chips;
use crate::poker::history::{Scale, SixMax};
use crate::poker::seat::Seat;
use crate::poker::view::SeenHand;

/// A hand that can be judged.
pub struct Case {
    pub hand: SeenHand,
    pub seat: Seat,
    pub won: Chips,
    pub origin: Origin,
}

/// Where a hand is to be found.
pub struct Origin {
    /// A file, or a league's short ID.
    pub source: String,
    pub number: u64,
    pub scale: Scale,
}

/// Whose hands are wanted. Without a name, it is whoever the first hand is dealt to.
pub struct Hero<'a> {
    asked_for: Option<&'a str>,
    /// As the first hand that could be judged has it.
    pub name: Option<String>,
}

impl<'a> Hero<'a> {
    pub fn new(asked_for: Option<&'a str>) -> Self {
        Self { asked_for, name: None }
    }

    pub fn case(&mut self, found: &Found) -> Result<Case, String> {
        let six_max = SixMax::read(&found.section)?;
        let seat = match self.asked_for {
            Some(name) => six_max.seat_named(name)?,
            None => six_max.hero()?,
        };
        let (hand, won) = six_max.finished(seat)?;
        let name = six_max.name_of(seat);
        let first = self.name.get_or_insert_with(|| name.clone());
        if self.asked_for.is_none() && six_max.has_names() && *first != name {
            let [name, first] = [&name, &*first].map(|name| quoted(name));
            return Err(format!("it is dealt to {name} and not {first}; choose with --player"));
        }
        let origin =
            Origin { source: found.file.clone(), number: found.number, scale: six_max.scale };
        Ok(Case { hand, seat, won, origin })
    }
}
