//! Moves that name their piece, and whole games, read back as they were written.

use proptest::prelude::*;

use super::{CASTLES, at, game_of, random_positions};
use crate::ogi::game::{Game, Status};
use crate::ogi::notation::{
    BadRecord, Flaw, MoveError, Notation, Records, read_record, write_record,
};
use crate::ogi::rules::{Illegal, Position, Side};

const NOTATIONS: [Notation; 3] = [Notation::Letters, Notation::Kanji, Notation::Pmn];

fn read(text: &str) -> Result<String, BadRecord> {
    read_record(text, &Game::new(Position::start())).map(|game| write_record(&game))
}

#[test]
fn a_move_names_its_piece() {
    let position = at("1n2k3/1F6/4f3/8/2B5/8/8/1N2KN1+R N/ J/j");
    for (typed, letters, kanji) in [
        ("c4e6", "Bxe6", "▲e6角"),
        ("c4b5", "Bb5+", "▲b5角"),
        ("b1d2", "Nbd2", "▲d2桂(b1)"),
        ("N*d2", "N*d2", "▲d2桂打"),
        ("b7b8", "Fxb8=T", "▲b8歩成"),
    ] {
        let mv = position.read_move(typed).unwrap();
        assert_eq!(
            [Notation::Letters, Notation::Kanji].map(|it| it.write(&position, mv)),
            [letters, kanji]
        );
    }
    assert_eq!(Notation::Letters.write(&at(CASTLES), "e1c1".parse().unwrap()), "O-O-O");
    assert_eq!(position.read_move("△e6角"), Err(MoveError::OtherSide(Side::Sente)));
}

#[test]
fn every_move_reads_back_in_every_notation() {
    for position in random_positions(9, 6) {
        for mv in position.legal_moves() {
            for written in NOTATIONS.map(|notation| notation.write(&position, mv)) {
                assert_eq!(
                    position.read_move(&written),
                    Ok(mv),
                    "{written} in {}",
                    position.feen()
                );
            }
        }
    }
}

#[test]
fn a_game_reads_the_same_however_it_was_saved() {
    let clean = write_record(&game_of(Position::start(), "e4 e5 Fxe5 Nc6 Nf3 Nxe5 Nxe5 F*e4"));
    for text in [
        format!("\u{feff}# sente: Ann\r\n\r\n{clean}\r\n\r\n"),
        clean.replace(" e", "\n\n  e").replace("moves", "MOVES"),
        "1. e4 e5 2.Fxe5 2...Nc6 3. Nf3 Nxe5?? # alas\r4 Nxe5 F@e4 1-0".into(),
        "E2 E4, E7 E5, E4 E5, b8 c6; g1f3\tc6xe5 f3 e5 fu e4".into(),
        "▲e4歩△e5歩▲ｅ５歩　△c6桂、▲f3桂 △e5桂 ▲e5桂 △e4歩打 投了".into(),
        r#"[["e2","e4",null], "e7-e5", [
            "e4", "e5", null], "b8-c6","g1-f3","c6+e5/f","f3+e5/N",[null,"e4","fu"]]"#
            .into(),
    ] {
        assert_eq!(read(&text), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn a_bad_record_names_its_line_its_move_and_the_rule() {
    let nifu = Flaw::Move(5, "F*a4".into(), MoveError::Illegal(Illegal::Nifu));
    assert_eq!(read("e4 e5\r\n\r\nFxe5 Nc6 F*a4 Nf6"), Err(BadRecord { line: 3, flaw: nifu }));
    let mated = "k7/8/F1N5/8/8/8/8/1R5K / J/j moves a7";
    let late = Flaw::AfterTheEnd(2, "Kb8".into(), Status::Checkmate);
    assert_eq!(read(&format!("{mated} Kb8")), Err(BadRecord { line: 1, flaw: late }));
    assert_eq!(
        read(&format!("{mated}\n{mated}")),
        Err(BadRecord { line: 2, flaw: Flaw::SecondGame })
    );
    assert!(matches!(read("\n8/8/8/8 / J/j"), Err(BadRecord { line: 2, flaw: Flaw::Position(_) })));
    assert!(matches!(read(r#"e4 ["e7","e5""#), Err(BadRecord { flaw: Flaw::Move(2, ..), .. })));

    let mut records = Records::default();
    let mut games: Vec<_> =
        ["e5", mated, "", mated].iter().filter_map(|line| records.read_line(line)).collect();
    games.extend(records.finish());
    assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn two_moves_are_never_taken_for_one_and_a_list_keeps_its_lines() {
    assert!(matches!(read("1. d4 d5 2. d4 d5"), Err(BadRecord { flaw: Flaw::Move(3, ..), .. })));
    let list = "[\n\"e2-e4\",\n\"e7-e4\",\n\"g1-f3\"\n]";
    assert!(matches!(read(list), Err(BadRecord { line: 3, flaw: Flaw::Move(2, ..) })));
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in r#"[a-h1-8NFK▲△歩打()\[\]",./*# \n-]{0,40}"#) {
        if let Ok(record) = read(&text) {
            prop_assert_eq!(read(&record), Ok(record));
        }
    }
}
