//! A game's history, while other programs and crashes do their worst to the file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::input;
use crate::poker::hand::Hand;
use crate::poker::history::game_tag::GameTag;
use crate::poker::history::*;
use crate::poker::seat::{Seat, Seats};
use crate::poker::tests::wild_hand;
use crate::random::Seed;
use crate::testing::with_byte_order_marks;

static HANDS: LazyLock<Vec<Hand>> = LazyLock::new(|| {
    let mut rng = Seed(1).stream("hands", 0);
    (0..20).map(|_| wild_hand(&mut rng)).collect()
});

fn entry(index: usize) -> NamedHand<'static> {
    let names = ["Pat", "PokerStars", "花子", "[1]", "Seat 6: x", "finishing_stacks"];
    NamedHand {
        hand: std::borrow::Cow::Borrowed(&HANDS[index]),
        names,
        known: Seats::first(1),
        hero: Some(Seat::SB),
    }
}

fn in_each_format(test: impl Fn(PathBuf)) {
    for name in ["hands.phhs", "hands.txt"] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("poker")).unwrap();
        test(folder.path().join("poker").join(name));
    }
}

/// As a copy of the program that has just resumed the game would.
fn resume(path: &Path, id: &str, count: usize) {
    GameHistory::new(path, id).bring_up_to_date(count, entry).unwrap();
}

/// The lines that are not blank, without the times at which they were written.
fn lines(path: &Path) -> Vec<String> {
    let lines = input::open(path).unwrap().map(Result::unwrap).filter(|line| !line.is_empty());
    lines.map(|line| line.split(") - ").next().unwrap().to_owned()).collect()
}

fn hands_in(path: &Path) -> usize {
    let is_hands_end =
        |line: &&String| line.starts_with("finishing_stacks = ") || line.starts_with("*** SUMMARY");
    lines(path).iter().filter(is_hands_end).count()
}

#[test]
fn every_hand_is_there_once_whatever_happens_to_the_file() {
    let mishaps: [fn(&Path); 6] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::remove_dir_all(path.parent().unwrap()).unwrap(),
        |path| fs::rename(path, path.with_extension("old")).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| fs::write(path, &fs::read(path).unwrap()[..2000]).unwrap(),
        |path| {
            fs::copy(path, path.with_extension("new")).unwrap();
            fs::rename(path.with_extension("new"), path).unwrap();
        },
    ];
    in_each_format(|path| {
        resume(&path, "game", 20);
        let undisturbed = lines(&path);
        for mishap in mishaps {
            fs::remove_file(&path).unwrap();
            let mut history = GameHistory::new(&path, "game");
            for count in 1..=20 {
                history.bring_up_to_date(count, entry).unwrap();
                if count % 10 == 0 {
                    mishap(&path);
                }
            }
            history.bring_up_to_date(20, entry).unwrap();
            assert_eq!(lines(&path), undisturbed);
        }
    });
}

#[test]
#[ignore = "slow"]
fn a_file_cut_at_any_byte_is_mended() {
    in_each_format(|path| {
        resume(&path, "game", 2);
        let whole = lines(&path);
        let bytes = fs::read(&path).unwrap();
        for length in 0..=bytes.len() {
            fs::write(&path, &bytes[..length]).unwrap();
            resume(&path, "game", 2);
            assert_eq!(lines(&path), whole, "{path:?} cut at {length}");
            assert_eq!(fs::read(&path).unwrap()[..2], bytes[..2]);
        }
    });
}

#[test]
fn a_cut_file_from_windows_is_mended_and_saved_as_utf_8() {
    in_each_format(|path| {
        resume(&path, "game", 2);
        let whole = lines(&path);
        let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
        for (length, _) in text.char_indices().step_by(13) {
            for bytes in with_byte_order_marks(&text[..length]) {
                fs::write(&path, bytes).unwrap();
                resume(&path, "game", 2);
                assert_eq!(lines(&path), whole, "{path:?} cut at {length}");
                assert!(fs::read_to_string(&path).unwrap().starts_with(&text[..2]));
            }
        }
    });
}

#[test]
fn a_file_that_is_not_text_in_a_known_encoding_is_refused_and_left_as_it_is() {
    in_each_format(|path| {
        resume(&path, "other", 1);
        let text = fs::read_to_string(&path).unwrap();
        let [_, wide, _] = with_byte_order_marks(&text);
        let (before, after) = text.split_once("花子").unwrap();
        let shift_jis = [before.as_bytes(), b"\x89\xd4\x8e\x71", after.as_bytes()].concat();
        for (bytes, cause) in [
            (&wide[..wide.len() - 1], "has a damaged character"),
            (&wide[2..], "line 1 is not UTF-8 text"),
            (&shift_jis, "is not UTF-8 text"),
        ] {
            fs::write(&path, bytes).unwrap();
            let of_a_game = GameHistory::new(&path, "game").bring_up_to_date(1, entry).err();
            for error in [of_a_game, HistoryFile::open(&path).err()].map(Option::unwrap) {
                assert!(error.to_string().contains(cause), "{error}");
            }
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    });
}

#[test]
fn a_file_that_is_no_history_keeps_its_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.phhs");
    for bytes in with_byte_order_marks("my = 'notes'") {
        fs::write(&path, &bytes).unwrap();
        assert!(HistoryFile::open(&path).is_err());
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn another_games_hand_that_was_torn_within_a_character_holds_nobody_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.txt");
    let hand = |index| NamedHand { names: ["a", "b", "c", "d", "e", "花子"], ..entry(index) };
    GameHistory::new(&path, "other").bring_up_to_date(1, hand).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text.as_bytes()[..=text.rfind("花子").unwrap()]).unwrap();
    resume(&path, "game", 2);
    assert_eq!(hands_in(&path), 2);
}

#[test]
fn what_others_wrote_is_never_cut() {
    in_each_format(|path| {
        resume(&path, "other", 1);
        let other = fs::read_to_string(&path).unwrap();
        let foreign = match HistoryFormat::of(&path).unwrap() {
            HistoryFormat::Phh => "[7]\nvariant = \"NT\"\nantes = [0, 0]",
            HistoryFormat::Stars => "PokerStars Zoom Hand #123456789012:  Hold'em\nTable 'Halley'",
        };
        let annotated = format!("{}\n\n# my notes", &other[..other.find("Pat").unwrap()]);
        for before in [foreign, other.trim_end(), &annotated] {
            fs::write(&path, before).unwrap();
            let hands = hands_in(&path);
            resume(&path, "game", 2);
            resume(&path, "game", 3);
            assert!(fs::read_to_string(&path).unwrap().starts_with(before), "{before}");
            assert_eq!(hands_in(&path), hands + 3);
        }
    });
}

#[test]
fn two_games_and_a_simulation_share_a_file() {
    share_a_file(b"");
}

#[test]
fn two_games_and_a_simulation_share_a_file_that_began_in_utf_16() {
    let [_, blank_lines, _] = with_byte_order_marks(&"\r\n".repeat(5000));
    share_a_file(&blank_lines);
}

fn share_a_file(at_first: &[u8]) {
    in_each_format(|path| {
        fs::write(&path, at_first).unwrap();
        let play = |id| {
            let mut history = GameHistory::new(&path, id);
            for count in 1..=20 {
                history.bring_up_to_date(count, entry).unwrap();
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| play("one"));
            scope.spawn(|| play("two"));
            for _ in 0..2 {
                HistoryFile::open(&path).unwrap().append((0..10).map(entry)).unwrap();
            }
        });
        let mut headings = lines(&path);
        headings.retain(|line| line.starts_with('[') || line.starts_with(stars::HEADING));
        headings.sort();
        headings.dedup();
        assert_eq!(headings.len(), 60);
        assert_eq!(hands_in(&path), 60);
    });
}

#[test]
fn hands_that_could_not_be_written_follow_later() {
    in_each_format(|path| {
        let mut history = GameHistory::new(&path, "game");
        fs::create_dir(&path).unwrap();
        assert!(history.bring_up_to_date(2, entry).is_err());
        fs::remove_dir(&path).unwrap();
        history.bring_up_to_date(3, entry).unwrap();
        assert_eq!(hands_in(&path), 3);
    });
}

#[test]
fn unmarked_hands_of_release_1_are_neither_doubled_nor_missed() {
    in_each_format(|path| {
        HistoryFile::open(&path).unwrap().append([0, 2].map(entry)).unwrap();
        for (played, count) in [(4, 6), (6, 8)] {
            let mut history = GameHistory::new(&path, "game");
            history.already_written(played);
            history.bring_up_to_date(count, entry).unwrap();
            assert_eq!(hands_in(&path), count);
        }
    });
}

#[test]
fn a_hand_in_which_release_1_dealt_to_several_players_is_still_recognised() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.txt");
    HistoryFile::open(&path).unwrap().append([entry(0)]).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace("Dealt to", "Dealt to 花子 [2c 2d]\nDealt to")).unwrap();
    let mut history = GameHistory::new(&path, "game");
    history.already_written(1);
    history.bring_up_to_date(2, entry).unwrap();
    assert_eq!(hands_in(&path), 2);
}

#[test]
fn a_pokerstars_header_ends_in_eastern_time() {
    for (time, expected) in [
        ("2027-01-01T03:04:05Z", "2027/01/01 03:04:05 UTC [2026/12/31 22:04:05 ET]"),
        ("2027-03-14T06:59:59Z", "[2027/03/14 01:59:59 ET]"),
        ("2027-03-14T07:00:00Z", "[2027/03/14 03:00:00 ET]"),
        ("2027-11-07T05:30:00Z", "[2027/11/07 01:30:00 ET]"),
        ("2027-11-07T06:30:00Z", "[2027/11/07 01:30:00 ET]"),
    ] {
        let mut text = String::new();
        stars::write(&mut text, 1, time.parse().unwrap(), &entry(0)).unwrap();
        assert!(text.lines().next().unwrap().ends_with(expected), "{text}");
    }
}

#[test]
fn an_export_is_the_history_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hands.phhs");
    resume(&path, "game", 20);
    let text = phh_text("game", (0..20).map(entry));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert!(text.starts_with("[1]\nevent = \"Parlor game\"\nhand = 1\n"));
    for section in hand_texts(input::open(&path).unwrap()) {
        assert!(matches!(section.unwrap().replay(), Ok(ReplayOutcome::Finished { .. })));
    }
}

/// A game resumed in a later release must still know its hands.
#[test]
fn a_games_hand_numbers_never_change() {
    assert_eq!(
        GameTag::of_game("poker-20261225-100746-9f64bae1").number_of(0),
        708_189_678_840_000_001
    );
}
