//! Finds one player's part in each hand of a history.

use crate::input::quoted;
use crate::poker::all_in_ev::NetResult;
use crate::poker::history::{ChipScale, CoachedHand, Duplicates, Extent, Found, FoundHand};
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;
use crate::poker::view::SeenHand;

/// How many hands are read to learn whose history it is.
const HANDS_THAT_TELL: usize = 100;

/// A hand that can be judged.
pub struct HeroHand {
    pub hand: SeenHand,
    pub seat: Seat,
    pub result: NetResult,
    pub origin: HandLocation,
}

/// Where a hand is to be found.
pub struct HandLocation {
    /// A file, or a league's short ID.
    pub source: String,
    pub number: u64,
    pub scale: ChipScale,
}

/// Whose hands are wanted. Without a name, it is whoever the first hands are dealt to.
pub struct HeroFinder<'a> {
    asked_for: Option<&'a str>,
    rake: Option<TableRake>,
    /// Hands that are shown down may be dealt face up too, so one hand cannot always tell.
    always_face_up: Option<String>,
    /// As the first hand that could be judged has it.
    pub name: Option<String>,
    pub duplicates: Duplicates,
}

impl<'a> HeroFinder<'a> {
    /// It reads the first of `hands`, and gives them all back.
    pub fn among(
        asked_for: Option<&'a str>,
        rake: Option<TableRake>,
        mut hands: impl Iterator<Item = Found>,
    ) -> (Self, impl Iterator<Item = Found>) {
        let first: Vec<_> = hands.by_ref().take(HANDS_THAT_TELL).collect();
        let always_face_up = always_face_up(first.iter().flatten());
        (
            Self { asked_for, rake, always_face_up, name: None, duplicates: Duplicates::default() },
            first.into_iter().chain(hands),
        )
    }

    /// None for a hand that has been given before.
    pub fn case(&mut self, found: &FoundHand) -> Result<Option<HeroHand>, String> {
        let coached = CoachedHand::new(found.text.read(Extent::Whole)?, self.rake)?;
        let seat = match self.asked_for {
            Some(name) => coached.seat_named(name)?,
            None => coached.hero(self.always_face_up.as_deref())?,
        };
        let (hand, result) = coached.finished(seat)?;
        let name = coached.name_of(seat);
        let first = self.name.get_or_insert_with(|| name.clone());
        if self.asked_for.is_none() && coached.has_names() && *first != name {
            let [name, first] = [&name, &*first].map(|name| quoted(name));
            return Err(format!("it is dealt to {name} and not {first}; choose with --player"));
        }
        if self.duplicates.is_repeat(found, &coached, &hand) {
            return Ok(None);
        }
        let origin =
            HandLocation { source: found.file.clone(), number: found.number, scale: coached.scale };
        Ok(Some(HeroHand { hand, seat, result, origin }))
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

/// The one player whose cards are face up in every hand, if there is just one.
fn always_face_up<'a>(hands: impl Iterator<Item = &'a FoundHand>) -> Option<String> {
    let names_face_up = |hand: CoachedHand| -> Vec<String> {
        hand.face_up().into_iter().map(|seat| hand.name_of(seat)).collect()
    };
    let hands =
        hands.filter_map(|found| CoachedHand::new(found.text.read(Extent::Whole).ok()?, None).ok());
    let mut lists = hands.filter(CoachedHand::has_names).map(names_face_up);
    let mut common = lists.next()?;
    for names in lists {
        common.retain(|name| names.contains(name));
    }
    if common.len() == 1 { common.pop() } else { None }
}
