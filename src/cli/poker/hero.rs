//! Finds one player's part in each hand of a history.

use crate::input::quoted;
use crate::poker::all_in_ev::NetResult;
use crate::poker::history::{
    ChipScale, CoachedHand, Duplicates, Extent, Found, FoundHand, HistoryOwner,
};
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;
use crate::poker::view::SeenHand;

/// A hand that can be judged.
pub struct HeroHand {
    pub hand: SeenHand,
    pub seat: Seat,
    pub result: NetResult,
    pub origin: HandLocation,
    pub coached: CoachedHand,
}

/// Where a hand is to be found.
pub struct HandLocation {
    /// A file, or a league's short ID.
    pub source: String,
    pub number: u64,
    pub scale: ChipScale,
}

pub struct HeroFinder {
    owner: HistoryOwner,
    rake: Option<TableRake>,
    /// As the first hand that could be judged has it.
    pub name: Option<String>,
    pub duplicates: Duplicates,
}

impl HeroFinder {
    /// It reads the first of `hands`, and gives them all back.
    pub fn among(
        asked_for: Option<&str>,
        rake: Option<TableRake>,
        hands: impl Iterator<Item = Found>,
    ) -> (Self, impl Iterator<Item = Found>) {
        let (owner, hands) = HistoryOwner::of(asked_for.map(String::from), hands);
        (Self { owner, rake, name: None, duplicates: Duplicates::default() }, hands)
    }

    /// None for a hand that has been given before.
    pub fn case(&mut self, found: &FoundHand) -> Result<Option<HeroHand>, String> {
        let coached = CoachedHand::new(found.text.read(Extent::Whole)?, self.rake)?;
        let seat = self.owner.seat_in(&coached)?;
        let (hand, result) = coached.finished(seat)?;
        let name = coached.name_of(seat);
        let first = self.name.get_or_insert_with(|| name.clone());
        if self.owner.asked_for.is_none() && coached.has_names() && *first != name {
            let [name, first] = [&name, &*first].map(|name| quoted(name));
            return Err(format!("it is dealt to {name} and not {first}; choose with --player"));
        }
        if self.duplicates.is_repeat(found, &coached, &hand) {
            return Ok(None);
        }
        let origin =
            HandLocation { source: found.file.clone(), number: found.number, scale: coached.scale };
        Ok(Some(HeroHand { hand, seat, result, origin, coached }))
    }

    /// What to say on stderr, if any hand was given again.
    pub fn duplicates_note(&self) -> Option<String> {
        match self.duplicates.count {
            0 => None,
            1 => Some("1 hand was given again, and counts once".into()),
            count => Some(format!("{count} hands were given again; each counts once")),
        }
    }
}
