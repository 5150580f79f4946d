//! What a rival says, and its giveaway in words.

use crate::old_maid::Face;
use crate::old_maid::giveaway::{Clue, Giveaway, Landmark, Offset, Sighting, Signs};
use crate::old_maid::rival::Rival;
use crate::ui::text::{Text, cells};

/// What makes a rival speak.
#[derive(Clone, Copy)]
pub enum Moment {
    /// The number picks one of the ways to say it.
    Face(Face, usize),
    GoingOut,
    Losing,
}

pub fn remark(rival: Rival, moment: Moment, text: Text) -> String {
    let place = match moment {
        Moment::Face(Face::Pleased, variety) => variety % 2,
        Moment::Face(Face::Worried, variety) => 2 + variety % 2,
        Moment::Face(Face::Calm, variety) => 4 + variety % 2,
        Moment::GoingOut => 6,
        Moment::Losing => 7,
    };
    cells(&text.voice(rival)).swap_remove(place)
}

/// The same, after its name.
pub fn quoted(rival: Rival, moment: Moment, text: Text) -> String {
    text.says(text.rival(rival), remark(rival, moment, text))
}

/// Such as `Momo (Beginner)`.
pub fn labelled(rival: Rival, text: Text) -> String {
    text.with_kind(text.rival(rival), text.persona(rival.persona()))
}

fn place(Clue(landmark, offset): Clue, text: Text) -> String {
    let landmark = text.landmark(landmark);
    match offset {
        Offset::Same => landmark,
        Offset::Left => text.just_left_of(landmark),
        Offset::Right => text.just_right_of(landmark),
        Offset::Mirror => text.mirror_of(landmark),
    }
}

pub fn giveaway(Giveaway { odd, even, .. }: Giveaway, text: Text) -> String {
    if odd == even {
        text.joker_is(place(odd, text))
    } else {
        text.joker_is_by_count(place(odd, text), place(even, text))
    }
}

/// What to watch, without where the joker is from there.
pub fn hint(Giveaway { odd, even, .. }: Giveaway, text: Text) -> String {
    let mut landmarks: Vec<Landmark> = vec![odd.0, even.0];
    landmarks.dedup();
    text.tour_hint(text.list(landmarks.into_iter().map(|it| text.what_to_watch(it))))
}

pub fn emoticon(face: Face) -> &'static str {
    match face {
        Face::Calm => "o_o",
        Face::Pleased => "^v^",
        Face::Worried => ">_<",
    }
}

/// Each card as six columns, in the signs of [`Text::sightings_key`].
pub fn sighting_cells(&Sighting { signs, joker }: &Sighting) -> Vec<String> {
    let cell = |(position, face): (usize, Face)| {
        let mark = |sign, at: Option<usize>| if at == Some(position) { sign } else { ' ' };
        let face = if face == Face::Calm { "" } else { emoticon(face) };
        let [bait, last_drawn] = [mark('↑', signs.bait), mark('◆', signs.last_drawn)];
        format!("{bait}{face:3}{}{last_drawn}", mark('★', Some(joker)))
    };
    signs.faces().into_iter().enumerate().map(cell).collect()
}

/// Such as `5 cards, a grin at 2, JOKER at 3`.
pub fn signs(signs: &Signs, joker: Option<usize>, text: Text) -> String {
    let shown = [
        (text.expression(Face::Pleased), signs.grin),
        (text.expression(Face::Worried), signs.wince),
        (text.pushed_up(), signs.bait),
        (text.last_drawn(), signs.last_drawn),
        (text.joker(), joker),
    ];
    let told = shown.into_iter().filter_map(|(sign, at)| Some(text.sign_at(sign, at? + 1)));
    text.list([text.cards_counted(signs.size)].into_iter().chain(told))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::ui::layout::width;

    #[test]
    fn every_rival_has_a_name_that_fits_its_plate_and_eight_remarks_of_its_own() {
        for text in Text::ALL {
            let mut said = HashSet::new();
            for rival in Rival::all() {
                let remarks = cells(&text.voice(rival));
                assert_eq!(remarks.len(), 8, "{rival:?}");
                assert!(
                    remarks.into_iter().all(|it| width(&it) <= 28 && said.insert(it)),
                    "{rival:?}"
                );
                assert!(width(&text.rival(rival)) <= 6 && said.insert(text.rival(rival)));
            }
        }
    }
}
