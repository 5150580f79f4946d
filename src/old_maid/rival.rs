//! The characters who sit in the CPUs' seats. A rival is a name, a face and a voice. How it plays
//! is up to its persona.

use serde::{Deserialize, Serialize};

use super::{Chance, Persona};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Momo,
    Kenta,
    Ume,
    Aoi,
    Gen,
    Jiro,
    Reiko,
    Tetsu,
    Kon,
    Joe,
    Ruby,
    Kinta,
    Tama,
    Pico,
    Fuu,
    Sebas,
    Jizo,
    Kagami,
    Luna,
    Mikoto,
}

impl Rival {
    pub const fn all_of(persona: Persona) -> &'static [Self] {
        match persona {
            Persona::Beginner => &[Self::Momo, Self::Kenta, Self::Ume],
            Persona::Medium => &[Self::Aoi, Self::Gen, Self::Jiro],
            Persona::Veteran => &[Self::Reiko, Self::Tetsu, Self::Kon],
            Persona::Gambler => &[Self::Joe, Self::Ruby, Self::Kinta],
            Persona::Random => &[Self::Tama, Self::Pico, Self::Fuu],
            Persona::None => &[Self::Sebas, Self::Jizo],
            Persona::Mentalist => &[Self::Kagami, Self::Luna, Self::Mikoto],
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Persona::ALL.into_iter().flat_map(Self::all_of).copied()
    }

    /// The one that it usually plays.
    pub fn persona(self) -> Persona {
        let own = Persona::ALL.into_iter().find(|&it| Self::all_of(it).contains(&self));
        own.expect("every rival is listed under a persona")
    }

    /// A different rival for each of `personas`. Once a persona's own are seated, others stand in.
    pub fn cast(personas: &[Persona], chance: &mut Chance) -> Vec<Self> {
        let mut free: Vec<_> = Self::all().collect();
        chance.shuffle(&mut free);
        let mut take_own = |&persona| {
            let place = free.iter().position(|rival| rival.persona() == persona)?;
            Some(free.remove(place))
        };
        let own: Vec<_> = personas.iter().map(&mut take_own).collect();
        own.into_iter().filter_map(|rival| rival.or_else(|| free.pop())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rival_has_two_seats_and_none_stands_in_while_it_is_wanted_as_itself() {
        let personas = [[Persona::Mentalist; 5].as_slice(), &[Persona::None; 2]].concat();
        for seed in 0..50 {
            let cast = Rival::cast(&personas, &mut Chance::new(seed));
            assert_eq!(Rival::all().filter(|rival| cast.contains(rival)).count(), 7);
            assert!([0, 1, 2, 5, 6].iter().all(|&seat| cast[seat].persona() == personas[seat]));
        }
    }
}
