//! Moves that name their piece, and whole games, read back as they were written.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{CASTLES, at, game_of, random_positions};
use crate::ogi::game::{Game, GameStatus};
use crate::ogi::handicap::Handicap;
use crate::ogi::notation::{
    DEEPEST_SIDE_LINE, GameRecord, LONGEST_RECORD, MarkMismatch, MoveError, Notation, RecordError,
    RecordErrorKind, RecordReader, read_record, write_record,
};
use crate::ogi::rules::{Illegal, PieceKind, Position, Side, Square};
use crate::random::Seed;

const NOTATIONS: [Notation; 3] = [Notation::Letters, Notation::Kanji, Notation::Pmn];

fn read(text: &str) -> Result<String, RecordError> {
    read_record(text, &Game::new(Position::start())).map(|game| write_record(&game))
}

fn records(text: &str) -> Vec<Result<GameRecord, RecordError>> {
    let mut records = RecordReader::default();
    let mut games: Vec<_> = text.lines().flat_map(|line| records.read_line(line)).collect();
    games.extend(records.finish());
    games
}

fn games(text: &str) -> Vec<Result<String, RecordError>> {
    records(text).into_iter().map(|record| Ok(write_record(&record?.game))).collect()
}

fn clean(moves: &str) -> Result<String, RecordError> {
    Ok(write_record(&game_of(Position::start(), moves)))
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
fn in_kanji_a_recapture_is_written_with_dou_and_reads_back() {
    let game = game_of(Position::start(), "d4 d5 d5 Nf6");
    let written = Notation::Kanji.line(game.start(), &game.moves());
    assert_eq!(written, ["▲d4歩", "△d5歩", "▲同歩", "△f6桂"]);
    assert_eq!(read(&written.join(" ")), Ok(write_record(&game)));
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
    let nifu = RecordErrorKind::Move(5, "F*a4".into(), MoveError::Illegal(Illegal::Nifu));
    assert_eq!(read("e4 e5\r\n\r\nFxe5 Nc6 F*a4 Nf6"), Err(RecordError { line: 3, flaw: nifu }));
    let mated = "k7/8/F1N5/8/8/8/8/1R5K / J/j moves a7";
    let late = RecordErrorKind::AfterTheEnd(2, "Kb8".into(), GameStatus::Checkmate);
    assert_eq!(read(&format!("{mated} Kb8")), Err(RecordError { line: 1, flaw: late }));
    assert_eq!(
        read(&format!("{mated}\n{mated}")),
        Err(RecordError { line: 2, flaw: RecordErrorKind::SecondGame })
    );
    assert!(matches!(
        read("\n8/8/8/8 / J/j"),
        Err(RecordError { line: 2, flaw: RecordErrorKind::Position(_) })
    ));
    assert!(matches!(
        read(r#"e4 ["e7","e5""#),
        Err(RecordError { flaw: RecordErrorKind::Move(2, ..), .. })
    ));

    let games = games(&["e5", mated, "", mated].join("\n"));
    assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn two_moves_are_never_taken_for_one_and_a_list_keeps_its_lines() {
    assert!(matches!(
        read("1. d4 d5 2. d4 d5"),
        Err(RecordError { flaw: RecordErrorKind::Move(3, ..), .. })
    ));
    let list = "[\n\"e2-e4\",\n\"e7-e4\",\n\"g1-f3\"\n]";
    assert!(matches!(read(list), Err(RecordError { line: 3, flaw: RecordErrorKind::Move(2, ..) })));
}

#[test]
fn what_players_write_around_the_moves_changes_no_move() {
    for text in [
        "[Site \"a ] b\"][Round \"2\"]\n%skip\n1.d4 d5 2.Fxd5 Nf6 3.Nc3 Nxd5 *",
        "1. d4 {not (1. e4) 1-0\n\n1. c4} 1... d5 2. dxd5!! $18 Nf6?! 3. Nc3 +- Nxd5± ½–½",
        "1. d4 (1. e4 e5 (1... c5 {)} 2. Nf3 0-1) 2. d4) 1. ... d5(Nf6)2. d5$1 Nf6 Nc3 Nd5",
        "1. d4 d5 ; c5 is sharper\n; e4\n2. d4:d5; forced\n♞f6 3. ♘c3 N×d5 White resigns.",
        "[Event \"x\"]\n1. d4 ; e4\n1… d5 2. Fxd5 Nf6 3. Nc3 Nxd5 0 - 1 {on time}",
        "Date: 2026/03/01\nMoves: 1) d4 d5 2) d5 Nf6\nNote: a slip\n3) Nc3 Nxd5\nResult: 0-1",
        "d4 ; d5 ; d5 ; Nf6\n# gote: thinks long\nNc3; knight d5; draw by agreement",
        "▲ｄ４歩　△ｄ５歩　▲ 同　歩　△f6桂馬 ▲c3桂不成 △d5桂上 ▲投了\nまで6手で後手の勝ち",
        "#KIF version=2.0\n開始日時：2026/03/01 10:00:00\n手合割：平手　　\n\
         手数----指手---------消費時間--\n*\n*対局前の一言\n\
         1 d4歩(d2)   ( 0:01/00:00:01)\n2 d5歩(d7) ( 0:09/00:00:09)+\n*e4が本筋 (たぶん\n*\n\
         3 同　歩(d4)\n&しおり\n4 f6桂(g8)\n5 c3桂(b1)\n6 d5桂(f6)\n7 切れ負け\n\n\
         変化：2手\n2 f6桂(g8)\n3 中断\n\n変化：1手\n1 e4歩(e2)\n2 e5歩(e7)",
    ] {
        assert_eq!(games(text), [clean("d4 d5 d5 Nf6 Nc3 Nd5")], "{text}");
    }
}

#[test]
fn several_games_are_several_games_however_they_are_divided() {
    let start = Position::start().feen();
    for between in [
        " 0-1 ",
        " *\n",
        "\n1. ",
        " 投了\n",
        " △千日手\n\n",
        " Black wins on time\n",
        "\nまで2手で中断\n",
        "\n[Round \"2\"]\n",
        " 1/2-1/2\u{feff}[Round \"2\"]\n",
        "\n先手：森\n",
        "\n-----\nGame 2\n",
        "\n第２局\n",
        "\n変化：2手\n2 a6歩\n1 ",
        &format!("\n{start} moves "),
    ] {
        let text = format!("1. c4 c5{between}Nf3 Nf6");
        assert_eq!(games(&text), [clean("c4 c5"), clean("Nf3 Nf6")], "{text}");
        assert!(
            matches!(read(&text), Err(RecordError { flaw: RecordErrorKind::SecondGame, .. })),
            "{text}"
        );
    }
}

#[test]
fn a_record_says_where_it_starts_or_else_goes_on_from_the_board() {
    let board = game_of(Position::start(), "c4 c5");
    let onto_the_board = |text| read_record(text, &board).map(|game| write_record(&game));
    assert_eq!(onto_the_board("2. Nf3"), clean("c4 c5 Nf3"));
    assert_eq!(onto_the_board("同歩"), clean("c4 c5 c5"));
    assert_eq!(onto_the_board("1. Nf3"), clean("Nf3"));
    assert_eq!(onto_the_board("[Event \"x\"] Nf3"), clean("Nf3"));

    let handicap = Ok(write_record(&game_of(Handicap::TwoPieces.position(), "c5")));
    assert_eq!(read("手合割：二枚落ち\n△c5歩"), handicap);
    assert_eq!(read("[Handicap \"Two pieces\"]\n1... c5"), handicap);
    assert_eq!(read(&format!("[FEN \"{}\"] c5", Handicap::TwoPieces.position().feen())), handicap);
}

#[test]
fn each_game_keeps_its_own_players() {
    let start = Position::start().feen();
    let text = format!(
        "[White \"O'Neil, \\\"Jo\\\" {{1-0}}\"]\n[Black \"?\"]\ne4 1-0\nd4 1-0\n\
         後手：森　①\n先手：B2\n▲e4歩\n\
         # sente: Ann\n# 後手: CPU(名人)\n{start} moves e4\n# sente: slow here\ne5\n{start}"
    );
    let players: Vec<_> = records(&text).into_iter().map(|it| it.unwrap().players).collect();
    let players: Vec<_> = players.iter().map(|it| it.each_ref().map(Option::as_deref)).collect();
    assert_eq!(
        players,
        [
            [Some("O'Neil, \"Jo\" {1-0}"), None],
            [None, None],
            [Some("B2"), Some("森　①")],
            [Some("Ann"), Some("CPU(名人)")],
            [None, None]
        ]
    );
}

#[test]
fn a_mark_that_does_not_fit_its_move_is_refused_with_the_cause() {
    let position = at("1n2k3/1F6/4t3/8/2B5/8/7F/4K3 F/ J/j");
    let square = |name| Square::parse(name).unwrap();
    for (misfit, forms) in [
        (MarkMismatch::NoCapture(square("d5")), "Bxd5 c4xd5 c4+d5 c4-d5/F c4:d5 角xd5"),
        (MarkMismatch::NoCapture(square("h3")), "hxh3 xh3 歩xh3"),
        (MarkMismatch::OtherCapture { there: PieceKind::Tokin, said: PieceKind::Rook }, "c4+e6/R"),
        (MarkMismatch::NoPromotion, "h3=T h2h3t Bxe6=T ▲e6角成 h3歩成(h2) F*a7=T a7歩成 h3=Q"),
        (MarkMismatch::MustBecomeTokin, "b8=Q b7b8q Fxb8=R b8歩不成"),
        (MarkMismatch::NoCastling, "e1~f1"),
    ] {
        for form in forms.split(' ') {
            let refusal = MoveError::Misfit(misfit);
            assert_eq!(position.read_move(form), Err(refusal.clone()), "{form}");
            let flaw = RecordErrorKind::Move(1, form.into(), refusal);
            let record = format!("{} moves {form} Kf8", position.feen());
            assert_eq!(read(&record), Err(RecordError { line: 1, flaw }));
        }
    }
    for form in ["c4e6", "c4-e6", "Be6", "c4+e6/F", "c4+e6/T", "b8", "b7+b8=T/N", "b8歩成(b7)"] {
        assert!(position.read_move(form).is_ok(), "{form}");
    }
}

#[test]
fn shogis_words_choose_the_square_and_the_piece() {
    let game = game_of(at("k7/8/2n1n3/8/8/8/3F4/7K / J/j"), "d3 Kb8 d4");
    let read = |text| game.read_move(text).map(|mv| mv.to_string());
    assert_eq!(read("同桂右").unwrap(), "c6d4");
    assert_eq!(read("△d4同桂左上").unwrap(), "e6d4");
    assert!(matches!(read("同桂"), Err(MoveError::Ambiguous(_))));
    assert!(matches!(read("同桂引"), Err(MoveError::OutOfReach(..))));
    assert!(matches!(read("同飛"), Err(MoveError::OutOfReach(..))));
    assert!(matches!(read("同e5桂"), Err(MoveError::Misfit(MarkMismatch::NotTheLastSquare(_)))));
    assert_eq!(game.until(0).read_move("同歩"), Err(MoveError::NoLastMove));
}

#[test]
fn a_record_whose_form_is_broken_says_where_and_spares_the_next_game() {
    for (text, flaw) in [
        ("e4\ne5 {oh\nNf3", RecordErrorKind::Unclosed('{')),
        ("e4\ne5 (c5 (c6)\nNf3", RecordErrorKind::Unclosed('(')),
        ("\n[White \"Ann\ne4", RecordErrorKind::Unclosed('[')),
        ("e4\ne5) Nf3", RecordErrorKind::Unopened(')')),
        ("e4\ne5} Nf3", RecordErrorKind::Unopened('}')),
        ("e4\ne5 ; Nf3", RecordErrorKind::AmbiguousSemicolon),
        ("1. e4 e5 1-0\n2. Nf3", RecordErrorKind::AfterTheResult),
        ("\n手合割：香落ち\ne5", RecordErrorKind::UnknownHandicap("香落ち".into())),
        ("e4\n-- d4", RecordErrorKind::Move(2, "--".into(), MoveError::Unreadable)),
    ] {
        let bad = Err(RecordError { line: 2, flaw });
        assert_eq!(read(text), bad, "{text}");
        assert_eq!(games(&format!("{text}\n[Round \"2\"]\nd4 {{ok}}")), [bad, clean("d4")]);
    }
}

#[test]
fn a_record_past_a_limit_ends_the_reading() {
    let nested = |depth| format!("e4 {}{} e5", "(d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(DEEPEST_SIDE_LINE)), clean("e4 e5"));
    let too_deep = nested(DEEPEST_SIDE_LINE + 1) + "\n1. d4";
    assert_eq!(games(&too_deep), [Err(RecordError { line: 1, flaw: RecordErrorKind::TooDeep })]);

    let game = |lines| format!("1. e4 e5 {{\n{}}}\n", format!("{:1023}\n", "so").repeat(lines));
    let most = LONGEST_RECORD / 1024;
    assert_eq!(games(&game(most - 1).repeat(2)), [clean("e4 e5"), clean("e4 e5")]);
    assert_eq!(
        games(&game(2 * most)),
        [Err(RecordError { line: most + 1, flaw: RecordErrorKind::TooLong })]
    );
}

/// A random game, and a record of it with random remarks.
fn annotated_game(seed: Seed) -> (Game, String) {
    const REMARKS: [&str; 9] = [
        "",
        "\n",
        "!?",
        " $14",
        " {1. e4 ) 0-1\n投了}",
        " (1. Nf3 {(} (Nc3) 1-0)",
        " ; so (it goes\n",
        "\n*なるほど\n",
        " ( 0:03/00:01:10)",
    ];
    let mut rng = seed.stream("record", 0);
    let mut game = Game::new(Position::start());
    let mut text = String::new();
    let notation = *NOTATIONS.choose(&mut rng).unwrap();
    while game.past().len() < 40 && !game.is_over() {
        let moves: Vec<_> = game.position().legal_moves().into_iter().collect();
        let mv = *moves.choose(&mut rng).unwrap();
        let mut written = notation.write(game.position(), mv);
        if notation == Notation::Kanji && game.past().last().is_some_and(|it| it.mv.to() == mv.to())
        {
            written = written.replacen(&mv.to().to_string(), "同　", 1);
        }
        let plies = game.past().len();
        let dots = if plies.is_multiple_of(2) { "." } else { "..." };
        text += &format!(" {}{dots}{written}{}", plies / 2 + 1, REMARKS.choose(&mut rng).unwrap());
        game.play(mv).unwrap();
    }
    (game, text + ["\n", " 1-0 ", " *\n", " 投了\n"].choose(&mut rng).unwrap())
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn annotated_games_in_one_file_read_back_as_they_were_played(seeds: [u64; 3]) {
        let (played, text): (Vec<_>, String) =
            seeds.into_iter().map(|seed| annotated_game(Seed(seed))).unzip();
        let played: Vec<_> = played.iter().map(|game| Ok(write_record(game))).collect();
        prop_assert_eq!(games(&text), played, "{}", text);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in r#"[a-h1-8NFKx▲△同歩成打{};:$=()\[\]",./*# \n-]{0,40}"#) {
        if let Ok(record) = read(&text) {
            prop_assert_eq!(read(&record), Ok(record));
        }
    }
}
