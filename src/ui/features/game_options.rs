//! The rows of each game's form. A new option needs a field in [`GameOptions`] and a row here.

use super::field::{Field, cycled};
use crate::input::fold;
use crate::level::{Level, LevelChoice};
use crate::name::Name;
use crate::ogi::game::Game;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::rules::Position;
use crate::ogi::time_control::TimeControl;
use crate::old_maid::Persona;
use crate::old_maid::game::{Mode, ROUNDS};
use crate::poker::TABLE;
use crate::poker::league::LeagueLength;
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::ui::narrate;
use crate::ui::text::Text;

type Row = Field<GameOptions>;

const CLOCKS: [&str; 13] = [
    "none", "1+1", "3+2", "5+3", "10+5", "15+10", "0b10", "0b30", "10b30", "15b60", "1d", "3d",
    "7d",
];
const MINUTES: &[usize] = &[1, 3, 5, 10, 15, 30, 60, 120];
const ENTRANTS: &[usize] = &[6, 12, 18, 30, 60, 120, 300, 1000, 10_000];

pub fn fields(options: &GameOptions, text: Text) -> Vec<Row> {
    let mut rows = match (options.is_shared, options.game) {
        (true, GameKind::Ogi) => return vec![side(options, text), clock(options, text)],
        (true, _) => vec![level(options, text), people(options, text)],
        (false, _) => vec![level(options, text), names(options, text)],
    };
    rows.extend(match options.game {
        GameKind::OldMaid => old_maid(options, text),
        GameKind::Poker => poker(options, text),
        GameKind::Ogi => ogi(options, text),
    });
    rows
}

/// What the CPUs of `level` are like.
pub fn level_description(options: &GameOptions, level: LevelChoice, text: Text) -> String {
    match (options.game, options.mode) {
        (GameKind::OldMaid, Mode::Man) => text.level_without_a_joker(),
        _ => text.opposition((options.game, level)),
    }
}

/// `7`, `r7`, `rung 7`, or how either language shows it.
pub fn read_rung(typed: &str) -> Option<Rung> {
    let answer = fold(typed);
    let number = answer.trim_start_matches("rung").trim_start_matches('r').trim();
    let is_shown_so = |rung: &Rung| Text::ALL.iter().any(|text| fold(&text.rung(rung)) == answer);
    number.parse().ok().and_then(Rung::new).or_else(|| Rung::all().find(is_shown_so))
}

fn level(options: &GameOptions, text: Text) -> Row {
    let put = GameOptions::set_level;
    Row::of_enum(text.option_level(), options.level(), Text::level_choice, put, text).noting(
        match (options.game, options.level().fixed()) {
            (GameKind::OldMaid, Some(level)) => personas_of(level, text),
            _ => level_description(options, options.level(), text),
        },
    )
}

/// Which personas a level of Old Maid may seat, and how often.
fn personas_of(level: Level, text: Text) -> String {
    let slots = Persona::slots(level);
    let share = |same: &[Persona]| text.slot_share(text.persona(same[0]), same.len());
    let shares = text.list(slots.chunk_by(Persona::eq).map(share));
    if level == Level::Master { text.master_seats(shares) } else { text.each_cpu_is(shares) }
}

fn people(options: &GameOptions, text: Text) -> Row {
    let range = 1..=options.most_humans();
    let put = GameOptions::set_player_count;
    Row::number(text.option_people(), options.players.len(), range, &[], put, text)
}

fn names(options: &GameOptions, text: Text) -> Row {
    let (count, most) = (options.players.len(), options.most_humans());
    let accepts = text.accepts_players(most);
    let mistake = text.not_accepted(&accepts);
    let step =
        move |it: &mut GameOptions, by| it.set_player_count(count.saturating_add_signed(by).max(1));
    let set = move |it: &mut GameOptions, typed: &str| {
        match fold(typed).parse() {
            Ok(count) if (1..=most).contains(&count) => it.set_player_count(count),
            Ok(_) => return Err(mistake.clone()),
            Err(_) => match Name::list(typed).map_err(|error| text.bad_name(&error))? {
                names if names.len() <= most => it.players = names,
                _ => return Err(mistake.clone()),
            },
        }
        Ok(())
    };
    let shown = text.list(options.players.iter().map(|name| text.name_among(name, count)));
    let typed = Text::English.list(options.players.iter().map(Name::to_string));
    Row::new(text.option_players(), shown, accepts, step, set).typed_as(typed)
}

fn old_maid(options: &GameOptions, text: Text) -> Vec<Row> {
    let GameOptions { cpus, rounds, mode, .. } = *options;
    let mut rows = vec![
        Row::number(
            text.option_cpus(),
            cpus,
            options.cpu_range(),
            &[],
            |it, to| it.cpus = to,
            text,
        ),
        Row::number(text.option_rounds(), rounds, ROUNDS, &[], |it, to| it.rounds = to, text),
        Row::of_enum(text.option_deck(), mode, Text::mode, |it, to| it.mode = to, text),
    ];
    rows.extend((0..cpus).map(|cpu| persona(cpu, options, text)));
    if cpus > 0 {
        let put = |it: &mut GameOptions, to| it.opponents.are_hidden = to;
        let is_on = options.opponents.are_hidden;
        let guessing =
            Row::choice(text.option_guessing(), is_on, &[true, false], Text::switch, put, text);
        rows.push(guessing.noting(text.about_guessing()));
    }
    rows
}

fn persona(cpu: usize, options: &GameOptions, text: Text) -> Row {
    let current = options.opponents.for_cpu(cpu);
    let values: Vec<_> = Persona::ALL.map(Some).into_iter().chain([None]).collect();
    let name = |text: Text, persona: Option<Persona>| match persona {
        Some(persona) => text.persona(persona),
        None => text.any_persona_of_the_level(),
    };
    let put = move |it: &mut GameOptions, to| it.opponents.set(cpu, to);
    let row = Row::choice(text.option_persona(cpu + 1), current, &values, name, put, text);
    match current {
        Some(persona) => row.noting(text.persona_description((persona, options.mode))),
        None => row,
    }
}

fn poker(options: &GameOptions, text: Text) -> Vec<Row> {
    let GameOptions { minutes, entrants, stacks, seating, .. } = *options;
    let length = match options.hands {
        Some(hands) => Row::number(
            text.option_hands(),
            hands,
            LeagueLength::HANDS,
            &[],
            |it, to| it.hands = Some(to),
            text,
        ),
        None => Row::number(
            text.option_minutes(),
            minutes,
            LeagueLength::MINUTES,
            MINUTES,
            |it, to| it.minutes = to,
            text,
        ),
    };
    let range = options.entrant_range();
    let mut rows = vec![
        length,
        Row::number(
            text.option_entrants(),
            entrants,
            range,
            ENTRANTS,
            |it, to| it.entrants = to,
            text,
        ),
        Row::of_enum(text.option_stacks(), stacks, Text::stacks, |it, to| it.stacks = to, text),
    ];
    if !options.is_shared && (2..=TABLE).contains(&options.players.len()) {
        let label = text.option_seating();
        rows.push(Row::of_enum(
            label,
            seating.unwrap_or_default(),
            Text::seating,
            |it, to| it.seating = Some(to),
            text,
        ));
    }
    rows
}

fn ogi(options: &GameOptions, text: Text) -> Vec<Row> {
    vec![
        rung(options, text),
        side(options, text),
        clock(options, text),
        handicap(options, text),
        position(options, text),
    ]
}

fn rung(options: &GameOptions, text: Text) -> Row {
    let current = options.fixed_rung();
    let value =
        current.map_or_else(|| text.random(()), |it| text.rung_of(it, Rung::TOP, it.rating()));
    let accepts = text.accepts_range(1, Rung::TOP);
    let mistake = text.not_accepted(&accepts);
    let from = current.unwrap_or(Rung::of(Level::Beginner));
    let step = move |it: &mut GameOptions, by| it.set_rung(from.moved(by as i8));
    let set = move |it: &mut GameOptions, typed: &str| {
        it.set_rung(read_rung(typed).ok_or_else(|| mistake.clone())?);
        Ok(())
    };
    let typed = current.map(|rung| rung.to_string()).unwrap_or_default();
    Row::new(text.option_rung(), value, accepts, step, set)
        .typed_as(typed)
        .noting(text.about_rungs())
}

fn side(options: &GameOptions, text: Text) -> Row {
    Row::of_enum(text.option_side(), options.side, Text::side_choice, |it, to| it.side = to, text)
}

/// Between people on a host there is always a clock, so that nobody can hold a game up.
fn clock(options: &GameOptions, text: Text) -> Row {
    let (current, is_optional) = (options.clock, !options.is_shared);
    let accepts = if is_optional { text.accepts_clock() } else { text.accepts_a_running_clock() };
    let mistake = text.not_accepted(&accepts);
    let fits = move |clock: &Option<TimeControl>| match clock {
        Some(clock) => !(clock.is_slow() && is_optional),
        None => is_optional,
    };
    let step = move |it: &mut GameOptions, by| {
        let clocks: Vec<_> = CLOCKS.iter().map(|clock| clock.parse().ok()).filter(fits).collect();
        it.clock = cycled(&clocks, current, by);
    };
    let set = move |it: &mut GameOptions, typed: &str| {
        let clock = match fold(typed).as_str() {
            "0" | "none" | "なし" => None,
            answer => Some(answer.parse().map_err(|_| mistake.clone())?),
        };
        it.clock = Some(clock).filter(fits).ok_or_else(|| mistake.clone())?;
        Ok(())
    };
    let value = current.map_or_else(|| text.no_clock(), |clock| clock.to_string());
    Row::new(text.option_clock(), value, accepts, step, set)
}

/// A game begins from a handicap or from a position, whichever was chosen last.
fn handicap(options: &GameOptions, text: Text) -> Row {
    let put = |it: &mut GameOptions, to| {
        it.handicap = to;
        it.position = None;
    };
    let note = match options.handicap {
        Handicap::None => text.even_game(),
        handicap => text.handicap_means(text.what_is_given(handicap)),
    };
    Row::of_enum(text.option_handicap(), options.handicap, Text::handicap, put, text).noting(note)
}

fn position(options: &GameOptions, text: Text) -> Row {
    let feen = options.position.filter(|&it| it != Position::start()).map(|it| it.feen());
    let set = move |it: &mut GameOptions, typed: &str| {
        let position = typed.parse().map_err(|cause| narrate::ogi::bad_position(&cause, text))?;
        if Game::new(position).is_over() {
            return Err(text.position_is_over());
        }
        it.position = Some(position);
        it.handicap = Handicap::None;
        Ok(())
    };
    let value = feen.clone().unwrap_or_else(|| text.usual_start());
    Row::new(text.start_position(), value, text.accepts_position(), |it, _| it.position = None, set)
        .typed_as(feen.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::game_options::SideChoice;
    use crate::ui::features::field::FormCommand;

    fn apply(label: &str, command: FormCommand, options: &mut GameOptions) -> Result<(), String> {
        let rows = fields(options, Text::English);
        rows.iter().find(|row| row.label == label).unwrap().apply(&command, options)
    }

    #[test]
    fn a_numbered_player_never_has_a_name_that_is_taken() {
        let players = Name::list("player 2").unwrap();
        let mut options = GameOptions { players, ..GameOptions::default() };
        apply("Players", FormCommand::Step(1), &mut options).unwrap();
        assert_eq!(options.players[1].as_str(), "Player 3");
    }

    #[test]
    fn a_rung_a_side_and_a_handicap_are_read_in_either_language() {
        let mut options = GameOptions { game: GameKind::Ogi, ..GameOptions::default() };
        let mut set = |label, typed: &str| {
            apply(label, FormCommand::Set(typed.into()), &mut options).map(|()| options.clone())
        };
        for typed in ["7", "r7", "Ｒｕｎｇ ７", "強さ7"] {
            assert_eq!(set("Rung", typed).unwrap().fixed_rung(), Rung::new(7));
        }
        assert_eq!(set("Level", "1").unwrap().fixed_rung(), Some(Rung::of(Level::Beginner)));
        assert!(set("Rung", "r16").is_err() && set("Your side", "4").is_err());
        assert_eq!(set("Your side", "後手").unwrap().side, SideChoice::Gote);
        assert_eq!(set("Handicap", "two pieces").unwrap().handicap, Handicap::TwoPieces);
        assert!(set("Handicap", "queen").is_err());
        assert_eq!(set("Handicap", "平手").unwrap().handicap, Handicap::None);
    }

    #[test]
    fn what_a_row_suggests_sets_the_same_value() {
        for (game, text) in
            GameKind::ALL.into_iter().flat_map(|game| Text::ALL.map(|it| (game, it)))
        {
            let options = GameOptions { game, ..GameOptions::default() };
            for (index, row) in fields(&options, text).iter().enumerate() {
                let mut stepped = options.clone();
                row.apply(&FormCommand::Step(1), &mut stepped).unwrap();
                let wanted = &fields(&stepped, text)[index];
                let mut typed = options.clone();
                row.apply(&FormCommand::Set(wanted.typed.clone()), &mut typed).unwrap();
                assert_eq!(typed, stepped, "{}", row.label);
            }
        }
    }
}
