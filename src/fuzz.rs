//! Entry points for `cargo fuzz`, one for each parser of ours. Each panics on a fault, and the tests
//! run them on damaged copies of real input.

use std::time::{Duration, Instant};

use crate::input::{Lines, decoded};
use crate::level::Level;
use crate::ogi::notation::{GameRecord, RecordReader, read_record, write_record};
use crate::ogi::rules::Position;
use crate::ogi::sei::{EngineOptions, serve};
use crate::poker::history::{Amount, CoachedHand, Extent, ReplayOutcome, hand_texts};
use crate::poker::range::Range;
use crate::poker::tracking::{HandEntry, TrackedHand};
use crate::random::Seed;
use crate::room::ogi::Ogi;
use crate::room::old_maid::OldMaid;
use crate::room::play_on;
use crate::room::poker::Poker;
use crate::store::settings::Settings;
use crate::ui::screen::{Delivery, Inbox, Input};
use crate::ui::typed::PokerCommand;

const BUSY_POSITION: &str = "+r3k^2+r/+fF4+f+f/2n5/3b4/4I3/8/+F5f+F/+R3K^2+R 2FN/2fn J/j";

/// What is read can be written and read again, and its moves can be made.
pub fn feen(bytes: &[u8]) {
    if let Ok(position) = String::from_utf8_lossy(bytes).parse::<Position>() {
        assert_eq!(position.feen().parse(), Ok(position));
        for mv in position.legal_moves() {
            assert_eq!(position.try_move(mv), Ok(position.after(mv)));
        }
    }
}

/// Whatever is accepted is a legal move, or a game that can be written and read again.
pub fn moves(bytes: &[u8]) {
    let mut records = RecordReader::default();
    let mut games: Vec<_> =
        String::from_utf8_lossy(bytes).lines().flat_map(|line| records.read_line(line)).collect();
    games.extend(records.finish());
    for GameRecord { game, tree, .. } in games.into_iter().flatten() {
        let pgn = crate::ogi::notation::write_pgn("", &Default::default(), &tree);
        assert_eq!(GameRecord::read(&pgn, &game).map(|record| record.tree), Ok(tree));
        let written = write_record(&game);
        assert_eq!(read_record(&written, &game).map(|game| write_record(&game)), Ok(written));
    }
    let mut position: Position = BUSY_POSITION.parse().expect("the position is playable");
    for line in String::from_utf8_lossy(bytes).lines() {
        let _ = (
            crate::ogi::notation::is_well_formed_pmn(line),
            line.parse::<crate::ogi::rules::Move>(),
        );
        if let Ok(mv) = position.read_move(line) {
            assert!(position.is_legal(mv));
            position = position.after(mv);
        }
    }
}

/// A finished hand neither makes nor loses chips, but for the rake and what the house adds. One that is
/// imported can be read back.
pub fn history(bytes: &[u8]) {
    for text in hand_texts(Lines::new(decoded(bytes))).flatten() {
        let Ok(hand) = text.read(Extent::SoFar) else { continue };
        if let Ok(ReplayOutcome::Finished { nets, rake, cash_outs: None, .. }) = text.replay() {
            let made = nets.into_iter().sum::<Amount>() + rake.unwrap_or_default();
            let slack = hand.details.id.as_ref().map_or(0, |_| Amount::CENT.0);
            assert!((0..=slack).contains(&(made - hand.stakes.dead_money).0));
        }
        if let Ok(coached) = CoachedHand::new(hand, None) {
            let _ = coached.awaiting_an_action();
            let Ok(entry) = coached.hero(None).and_then(|seat| HandEntry::of(&coached, seat, 1))
            else {
                continue;
            };
            let stored = serde_json::to_string(&entry.hand).unwrap();
            assert_eq!(
                serde_json::from_str::<TrackedHand>(&stored).unwrap().hand.log,
                entry.hand.hand.log
            );
        }
    }
}

/// Every reply is a JSON object, and none is an internal error.
pub fn sei(bytes: &[u8]) {
    // A request may ask for gigabytes of table, which is its right but not what is being tested.
    if String::from_utf8_lossy(bytes).contains("hash") {
        return;
    }
    let requests = [br#"{"id":0,"op":"hello","versions":[1]}"#, &b"\n"[..], bytes].concat();
    let mut replies = Vec::new();
    let _ = serve(
        &requests[..],
        &mut replies,
        EngineOptions {
            level: Level::Beginner,
            rung: None,
            threads: 1,
            megabytes: 1,
            seed: Seed(0),
        },
    );
    for line in replies.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
        let reply: serde_json::Value = serde_json::from_slice(line).expect("a reply is JSON");
        assert!(reply["ev"].is_string() && reply["code"] != "internal");
    }
}

/// A save that opens can be played on.
pub fn save(bytes: &[u8]) {
    play_on::<OldMaid>(bytes);
    play_on::<Poker>(bytes);
    play_on::<Ogi>(bytes);
}

/// Typed bets, and the other short things that people type.
pub fn typed(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = (PokerCommand::read(&text), text.parse::<Range>(), Settings::parse(&text));
    if let Ok(clock) = text.parse::<crate::ogi::time_control::TimeControl>() {
        assert_eq!(clock.to_string().parse(), Ok(clock));
    }
    for name in crate::name::Name::list(&text).unwrap_or_default() {
        assert_eq!(name.as_str().parse(), Ok(name.clone()));
    }
}

/// Whatever a terminal has sent, Ctrl-C is still heard.
pub fn keys(bytes: &[u8]) {
    let mut inbox = Inbox::new();
    let now = Instant::now();
    let bytes = [bytes, b"\x03"].concat();
    inbox.sender().send(Delivery::Bytes(bytes, now)).expect("the inbox is open");
    let last = std::iter::from_fn(|| inbox.wait(Some(Duration::ZERO))).last();
    assert!(matches!(last, Some(Input::Quit)));
}

/// What a visitor puts after `ssh`.
#[cfg(feature = "host")]
pub fn remote(bytes: &[u8]) {
    crate::cli::host::check_command(bytes);
}

/// A visitor's keys in line mode give whole, bounded lines, and their echo holds no escape code.
#[cfg(feature = "host")]
pub fn cooked(bytes: &[u8]) {
    use std::io::Read;

    let mut inbox = Inbox::new();
    let now = Instant::now();
    // The first byte says where the network split the rest.
    let Some((&split, bytes)) = bytes.split_first() else { return };
    let (first, second) = bytes.split_at(bytes.len().min(split.into()));
    for part in [first, second] {
        inbox.sender().send(Delivery::Bytes(part.to_vec(), now)).expect("the inbox is open");
    }
    let mut echo = Vec::new();
    let mut typed = String::new();
    let mut lines = crate::host::LineEditor::new(|| inbox.wait(Some(Duration::ZERO)), &mut echo);
    lines.read_to_string(&mut typed).expect("the lines are UTF-8");
    assert!(typed.is_empty() || typed.ends_with('\n'));
    assert!(typed.lines().all(|line| line.len() <= crate::ui::screen::LONGEST_INPUT));
    let echo = String::from_utf8(echo).expect("the echo is UTF-8");
    assert!(!echo.contains(|c: char| c.is_control() && !"\n\x08".contains(c)));
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use rand::RngExt;

    use super::*;

    /// The seeds in `fuzz/seeds` include every input that has ever found a fault.
    #[test]
    fn the_seeds_and_damaged_copies_of_them_break_no_parser() {
        type Target = fn(&[u8]);
        let targets: &[(&str, Target)] = &[
            ("feen", feen),
            ("moves", moves),
            ("history", history),
            ("sei", sei),
            ("save", save),
            ("typed", typed),
            ("keys", keys),
            #[cfg(feature = "host")]
            ("remote", remote),
            #[cfg(feature = "host")]
            ("cooked", cooked),
        ];
        for &(name, target) in targets {
            let mut seeds: Vec<_> = Path::new("fuzz/seeds")
                .join(name)
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path())
                .collect();
            seeds.sort();
            assert!(!seeds.is_empty());
            for (index, path) in (0..).zip(seeds) {
                let whole = std::fs::read(path).unwrap();
                let mut rng = Seed(1).stream(name, index);
                target(&whole);
                for _ in 0..60 {
                    let mut damaged = whole.clone();
                    damaged[rng.random_range(0..whole.len())] =
                        whole[rng.random_range(0..whole.len())];
                    damaged.remove(rng.random_range(0..whole.len()));
                    target(&damaged);
                }
            }
        }
    }
}
