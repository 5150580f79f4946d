//! The choices before a game, as fields that either front end can show, step through and set.

use std::ops::RangeInclusive;

use super::personas;
use super::text::Text;
use crate::input::fold;
use crate::level::{Level, LevelChoice};
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::time_control::TimeControl;
use crate::old_maid::Persona;
use crate::old_maid::game::{Mode, ROUNDS};
use crate::poker::league::LeagueLength;
use crate::store::GameKind;
use crate::store::choices::{Choices, Field, SideChoice};

const MODES: [Mode; 2] = [Mode::Maid, Mode::Man];
const SIDES: [SideChoice; 3] = [SideChoice::Sente, SideChoice::Gote, SideChoice::Random];
const CLOCKS: [&str; 10] =
    ["none", "1+1", "3+2", "5+3", "10+5", "15+10", "0b10", "0b30", "10b30", "15b60"];
const MINUTES: [usize; 8] = [1, 3, 5, 10, 15, 30, 60, 120];
const FIELD_SIZES: [usize; 9] = [6, 12, 18, 30, 60, 120, 300, 1000, 10_000];

/// The option `by` places from `current`, going round.
pub fn cycled<T: Copy + PartialEq>(options: &[T], current: T, by: isize) -> T {
    let place = options.iter().position(|&option| option == current).unwrap_or(0);
    options[(place as isize + by).rem_euclid(options.len() as isize) as usize]
}

fn next_preset(presets: &[usize], current: usize, by: isize) -> usize {
    let next = if by > 0 {
        presets.iter().find(|&&preset| preset > current)
    } else {
        presets.iter().rfind(|&&preset| preset < current)
    };
    next.copied().unwrap_or(current)
}

/// The option that `answer` names in either language, or numbers from 1.
fn pick<T: Copy + clap::ValueEnum>(
    options: &[T],
    answer: &str,
    label: impl Fn(Text, T) -> String,
) -> Option<T> {
    let named = |&option: &T| {
        [Text::English, Text::Japanese].into_iter().any(|text| fold(&label(text, option)) == answer)
    };
    let numbered = || options.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied();
    T::from_str(answer, true).ok().or_else(|| options.iter().copied().find(named)).or_else(numbered)
}

/// `r7`, `rung 7`, or how either language shows it.
fn rung_in(answer: &str) -> Option<Rung> {
    let number = answer.strip_prefix("rung").or(answer.strip_prefix('r')).map(str::trim);
    let shown = |rung: &Rung| Text::ALL.iter().any(|text| fold(&text.rung(rung)) == answer);
    number.and_then(|number| Rung::new(number.parse().ok()?)).or_else(|| Rung::all().find(shown))
}

fn hides_the_kinds(answer: &str, text: Text) -> Option<bool> {
    match answer {
        "1" => Some(false),
        "2" => Some(true),
        _ => [false, true]
            .into_iter()
            .find(|&is_hidden| fold(&text.kinds_hidden(is_hidden)) == answer),
    }
}

/// A side, a handicap, or both with a comma between.
fn set_side(choices: &mut Choices, answer: &str) -> Option<()> {
    let mut side = choices.side;
    let mut handicap = choices.handicap;
    for part in answer.split([',', '、']).map(str::trim) {
        match pick(&SIDES, part, Text::side_choice) {
            Some(chosen) => side = chosen,
            None if part.parse::<usize>().is_ok() => return None,
            None => handicap = pick(&Handicap::ALL, part, Text::handicap)?,
        }
    }
    choices.side = side;
    choices.handicap = handicap;
    Some(())
}

impl Field {
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::OldMaid => {
                &[Self::Level, Self::Players, Self::Cpus, Self::Rounds, Self::Mode]
            }
            GameKind::Poker => &[Self::Level, Self::Players, Self::Minutes, Self::Entrants],
            GameKind::Ogi => &[Self::Level, Self::Players, Self::Side, Self::Clock],
        }
    }

    /// For a room on a host.
    pub fn of_a_room(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::OldMaid => &[Self::People, Self::Cpus, Self::Level, Self::Rounds, Self::Mode],
            GameKind::Poker => &[Self::People, Self::Level, Self::Minutes],
            GameKind::Ogi => &[Self::Side, Self::Clock],
        }
    }

    pub fn value(self, choices: &Choices, text: Text) -> String {
        match self {
            Self::Level => match choices.rung.filter(|_| choices.game == GameKind::Ogi) {
                Some(rung) => text.rung(rung),
                None => text.level_choice(choices.level()),
            },
            Self::Rung => match choices.fixed_rung() {
                Some(rung) => text.rung_of(rung, Rung::TOP, rung.rating()),
                None => text.random(()),
            },
            Self::Handicap => text.handicap(choices.handicap),
            Self::Players => {
                let shown = |name| text.name_among(name, choices.players.len());
                choices.players.iter().map(shown).collect::<Vec<_>>().join(", ")
            }
            Self::People => choices.players.len().to_string(),
            Self::Cpus => personas::wishes_in_words(choices.cpus, &choices.opponents, text),
            Self::Opponent(cpu) => match choices.opponents.for_cpu(cpu) {
                Some(persona) => text.persona(persona),
                None => text.by_the_level(),
            },
            Self::Kinds => text.kinds_hidden(choices.opponents.are_hidden),
            Self::Rounds => choices.rounds.to_string(),
            Self::Mode => text.mode(choices.mode),
            Self::Minutes => choices.minutes.to_string(),
            Self::Entrants => choices.entrants.to_string(),
            Self::Side => text.side_choice(choices.side),
            Self::Clock => choices.clock.map_or_else(|| text.no_clock(), |clock| clock.to_string()),
        }
    }

    /// What could be typed to get the same again.
    pub fn as_typed(self, choices: &Choices, text: Text) -> String {
        match self {
            Self::Players => self.value(choices, Text::English),
            Self::Rung => choices.fixed_rung().map(|rung| rung.to_string()).unwrap_or_default(),
            _ => self.value(choices, text),
        }
    }

    fn range(self, choices: &Choices) -> RangeInclusive<usize> {
        match self {
            Self::Cpus => choices.cpu_range(),
            Self::Rounds => ROUNDS,
            Self::Rung => 1..=u8::from(Rung::TOP).into(),
            Self::Minutes => LeagueLength::MINUTES,
            Self::Entrants => choices.entrant_range(),
            _ => 1..=choices.most_humans(),
        }
    }

    /// What may be typed.
    pub fn accepts(self, choices: &Choices, text: Text) -> String {
        let listed = |labels: &[String]| {
            (1..)
                .zip(labels)
                .map(|(key, label)| format!("{key} {label}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let range = self.range(choices);
        match self {
            Self::Level => {
                let numbered =
                    |level: LevelChoice| format!("{} {}", level.key(), text.level_choice(level));
                let mut options = LevelChoice::ALL.map(numbered).to_vec();
                if choices.game == GameKind::Ogi {
                    options.push(text.accepts_rungs(Rung::TOP));
                }
                options.join(", ")
            }
            Self::Handicap => listed(&Handicap::ALL.map(|handicap| text.handicap(handicap))),
            Self::Players => text.accepts_players(range.end()),
            Self::Mode => listed(&MODES.map(|mode| text.mode(mode))),
            Self::Opponent(_) => format!("0 {}, {}", text.by_the_level(), personas::numbered(text)),
            Self::Kinds => listed(&[false, true].map(|is_hidden| text.kinds_hidden(is_hidden))),
            Self::Side => {
                let sides = listed(&SIDES.map(|side| text.side_choice(side)));
                format!("{sides}; {}", text.accepts_a_handicap())
            }
            Self::Clock if choices.is_shared => text.accepts_a_running_clock(),
            Self::Clock => text.accepts_clock(),
            Self::Cpus => text.accepts_cpus(text.accepts_range(range.start(), range.end())),
            Self::People | Self::Rounds | Self::Minutes | Self::Entrants | Self::Rung => {
                text.accepts_range(range.start(), range.end())
            }
        }
    }

    /// Moves to the next or the previous of the usual values.
    pub fn step(self, choices: &mut Choices, by: isize) {
        match self {
            Self::Level => choices.set_level(cycled(&LevelChoice::ALL, choices.level(), by)),
            Self::Rung => {
                let rung = choices.fixed_rung().unwrap_or(Rung::of(Level::Beginner));
                choices.set_rung(rung.moved(by as i8))
            }
            Self::Handicap => choices.handicap = cycled(&Handicap::ALL, choices.handicap, by),
            Self::Players | Self::People => {
                choices.set_player_count(choices.players.len().saturating_add_signed(by).max(1))
            }
            Self::Cpus => choices.cpus = choices.cpus.saturating_add_signed(by),
            Self::Opponent(cpu) => {
                let options: Vec<_> = [None].into_iter().chain(Persona::ALL.map(Some)).collect();
                choices.opponents.set(cpu, cycled(&options, choices.opponents.for_cpu(cpu), by));
            }
            Self::Kinds => choices.opponents.are_hidden = !choices.opponents.are_hidden,
            Self::Rounds => choices.rounds = choices.rounds.saturating_add_signed(by),
            Self::Mode => choices.mode = cycled(&MODES, choices.mode, by),
            Self::Minutes => choices.minutes = next_preset(&MINUTES, choices.minutes, by),
            Self::Entrants => choices.entrants = next_preset(&FIELD_SIZES, choices.entrants, by),
            Self::Side => choices.side = cycled(&SIDES, choices.side, by),
            Self::Clock => {
                let clocks = CLOCKS.map(|clock| clock.parse::<TimeControl>().ok());
                let offered = if choices.is_shared { &clocks[1..] } else { &clocks };
                choices.clock = cycled(offered, choices.clock, by)
            }
        }
        choices.fit();
    }

    /// An empty answer keeps the value. The error says what is wrong.
    pub fn set(self, choices: &mut Choices, typed: &str, text: Text) -> Result<(), String> {
        let answer = fold(typed);
        if answer.is_empty() {
            return Ok(());
        }
        let wrong = text.not_accepted(self.accepts(choices, text));
        let number = answer.parse().ok().filter(|number| self.range(choices).contains(number));
        match self {
            Self::Level => match rung_in(&answer).filter(|_| choices.game == GameKind::Ogi) {
                Some(rung) => choices.set_rung(rung),
                None => choices
                    .set_level(pick(&LevelChoice::ALL, &answer, Text::level_choice).ok_or(wrong)?),
            },
            Self::Rung => {
                let numbered = answer.parse().ok().and_then(Rung::new);
                choices.set_rung(numbered.or_else(|| rung_in(&answer)).ok_or(wrong)?)
            }
            Self::Handicap => {
                choices.handicap = pick(&Handicap::ALL, &answer, Text::handicap).ok_or(wrong)?
            }
            Self::Players if answer.parse::<usize>().is_ok() => {
                choices.set_player_count(number.ok_or(wrong)?)
            }
            Self::People => choices.set_player_count(number.ok_or(wrong)?),
            Self::Players => {
                let names = Name::list(typed).map_err(|error| text.bad_name(&error))?;
                choices.players = Some(names)
                    .filter(|names| names.len() <= choices.most_humans())
                    .ok_or(wrong)?;
            }
            Self::Cpus => {
                let lineup =
                    personas::lineup(&answer).filter(|it| choices.cpu_range().contains(&it.0));
                let (cpus, wishes) = lineup.ok_or(wrong)?;
                choices.cpus = cpus;
                choices.opponents = wishes;
            }
            Self::Opponent(cpu) if answer == "0" || answer == fold(&text.by_the_level()) => {
                choices.opponents.set(cpu, None)
            }
            Self::Opponent(cpu) => {
                choices.opponents.set(cpu, Some(personas::chosen_by(&answer).ok_or(wrong)?))
            }
            Self::Kinds => {
                choices.opponents.are_hidden = hides_the_kinds(&answer, text).ok_or(wrong)?
            }
            Self::Rounds => choices.rounds = number.ok_or(wrong)?,
            Self::Mode => choices.mode = pick(&MODES, &answer, Text::mode).ok_or(wrong)?,
            Self::Minutes => choices.minutes = number.ok_or(wrong)?,
            Self::Entrants => choices.entrants = number.ok_or(wrong)?,
            Self::Side => set_side(choices, &answer).ok_or(wrong)?,
            Self::Clock
                if !choices.is_shared && ["0", "none", "なし"].contains(&answer.as_str()) =>
            {
                choices.clock = None
            }
            Self::Clock => choices.clock = Some(answer.parse().map_err(|_| wrong)?),
        }
        choices.fit();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numbered_player_never_has_a_name_that_is_taken() {
        let mut choices =
            Choices { players: Name::list("player 2").unwrap(), ..Choices::default() };
        Field::Players.step(&mut choices, 1);
        assert_eq!(choices.players[1].as_str(), "Player 3");
    }

    #[test]
    fn the_level_takes_a_rung_and_the_side_a_handicap() {
        let mut choices = Choices { game: GameKind::Ogi, ..Choices::default() };
        let mut set = |field: Field, typed| {
            field.set(&mut choices, typed, Text::English).map(|()| choices.clone())
        };
        for typed in ["r7", "Ｒｕｎｇ ７", "第7段階"] {
            assert_eq!(set(Field::Level, typed).unwrap().fixed_rung(), Rung::new(7));
        }
        assert_eq!(set(Field::Level, "1").unwrap().fixed_rung(), Some(Rung::of(Level::Beginner)));
        assert!(set(Field::Level, "r16").is_err() && set(Field::Side, "4").is_err());
        let both = set(Field::Side, "gote, two pieces").unwrap();
        assert_eq!((both.side, both.handicap), (SideChoice::Gote, Handicap::TwoPieces));
        assert!(set(Field::Side, "sente, queen").is_err());
        assert_eq!(set(Field::Side, "平手").unwrap().side, SideChoice::Gote);
    }
}
