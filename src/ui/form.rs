//! The choices before a game, as fields that either front end can show, step through and set.

use std::ops::RangeInclusive;

use super::personas;
use super::text::Text;
use crate::input::fold;
use crate::level::LevelChoice;
use crate::name::Name;
use crate::ogi::time_control::TimeControl;
use crate::old_maid::Persona;
use crate::old_maid::game::{Mode, ROUNDS};
use crate::poker::league::Length;
use crate::store::GameKind;
use crate::store::choices::{Choices, Field, SideChoice};

const MODES: [Mode; 2] = [Mode::Maid, Mode::Man];
const SIDES: [SideChoice; 3] = [SideChoice::Sente, SideChoice::Gote, SideChoice::Random];
const CLOCKS: [&str; 6] = ["none", "1+1", "3+2", "5+3", "10+5", "15+10"];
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
            Self::Level => text.level_choice(choices.level()),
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
        self.value(choices, if self == Self::Players { Text::English } else { text })
    }

    fn range(self, choices: &Choices) -> RangeInclusive<usize> {
        match self {
            Self::Cpus => choices.cpu_range(),
            Self::Rounds => ROUNDS,
            Self::Minutes => Length::MINUTES,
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
            Self::Level => LevelChoice::ALL
                .map(|level| format!("{} {}", level.key(), text.level_choice(level)))
                .join(", "),
            Self::Players => text.accepts_players(range.end()),
            Self::Mode => listed(&MODES.map(|mode| text.mode(mode))),
            Self::Opponent(_) => format!("0 {}, {}", text.by_the_level(), personas::numbered(text)),
            Self::Kinds => listed(&[false, true].map(|is_hidden| text.kinds_hidden(is_hidden))),
            Self::Side => listed(&SIDES.map(|side| text.side_choice(side))),
            Self::Clock if choices.is_on_a_host => text.accepts_a_running_clock(),
            Self::Clock => text.accepts_clock(),
            Self::Cpus => text.accepts_cpus(text.accepts_range(range.start(), range.end())),
            Self::People | Self::Rounds | Self::Minutes | Self::Entrants => {
                text.accepts_range(range.start(), range.end())
            }
        }
    }

    /// Moves to the next or the previous of the usual values.
    pub fn step(self, choices: &mut Choices, by: isize) {
        match self {
            Self::Level => choices.set_level(cycled(&LevelChoice::ALL, choices.level(), by)),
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
                let offered = if choices.is_on_a_host { &clocks[1..] } else { &clocks };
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
            Self::Level => choices
                .set_level(pick(&LevelChoice::ALL, &answer, Text::level_choice).ok_or(wrong)?),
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
                let names =
                    |is_hidden, key| answer == key || answer == fold(&text.kinds_hidden(is_hidden));
                let is_hidden = names(true, "2");
                choices.opponents.are_hidden =
                    (is_hidden || names(false, "1")).then_some(is_hidden).ok_or(wrong)?;
            }
            Self::Rounds => choices.rounds = number.ok_or(wrong)?,
            Self::Mode => choices.mode = pick(&MODES, &answer, Text::mode).ok_or(wrong)?,
            Self::Minutes => choices.minutes = number.ok_or(wrong)?,
            Self::Entrants => choices.entrants = number.ok_or(wrong)?,
            Self::Side => choices.side = pick(&SIDES, &answer, Text::side_choice).ok_or(wrong)?,
            Self::Clock
                if !choices.is_on_a_host && ["0", "none", "なし"].contains(&answer.as_str()) =>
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
}
