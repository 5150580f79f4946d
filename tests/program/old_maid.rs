//! Old Maid's faces, bait, chosen opponents and memory, as a script meets them.

use crate::support::{Home, Run};

fn questions(run: &Run) -> Vec<&str> {
    run.out.lines().filter_map(|line| Some(line.split_once('>')?.0)).collect()
}

fn ones() -> String {
    "1\n".repeat(400)
}

#[test]
fn faces_are_had_on_request_and_change_nothing() {
    let game = "old-maid --opponents beginner --seed 3 --rounds 4";
    let plain = Home::new().run(game, ones());
    let asking = Home::new().run(game, "faces\nＦＡＣＥＳ\n1\n".repeat(400));
    assert_eq!(plain.last_line(), asking.last_line());
    let mut asked = questions(&asking);
    asked.dedup();
    let mut unasked = questions(&plain);
    unasked.dedup();
    assert_eq!(asked, unasked);

    let lines: Vec<_> = asking.out.lines().collect();
    let mut grins_at_the_first = 0;
    for window in
        lines.windows(5).filter(|it| it[0].contains("'s face") && it[2].contains("'s face"))
    {
        assert_eq!(window[0], window[2]);
        if window[3].ends_with("> 1") {
            assert_eq!(window[0].contains(": 1 a grin"), window[4].contains("JOKER"), "{window:?}");
            grins_at_the_first += usize::from(window[0].contains(": 1 a grin"));
        }
    }
    assert!(grins_at_the_first > 0);
}

#[test]
fn a_gambler_takes_the_card_that_is_pushed_up_and_gestures_alone_lead_nowhere() {
    let run = Home::new().run("old-maid --opponents gambler --seed 3", "up 1\n1\n".repeat(200));
    let lines: Vec<_> = run.out.lines().collect();
    let baits: Vec<_> = lines.windows(2).filter(|it| it[0].starts_with("You push up")).collect();
    assert!(baits.len() > 2, "{run:?}");
    for bait in baits {
        let position = bait[0].trim_start_matches("You push up ").trim_end_matches('.');
        assert!(bait[1].contains(&format!("{position} of")), "{bait:?}");
    }
    let run = Home::new().run("old-maid --opponents gambler --seed 3", "up 1\n".repeat(20_000));
    assert!(run.out.contains("have led nowhere"), "{}", run.last_line());
}

#[test]
fn hidden_kinds_are_guessed_at_the_end() {
    let home = Home::new();
    let run = home.run(
        "",
        format!("1\no\ncpus 2\ncpu 1 none\ncpu 2 none\n8 on\nrounds 1\n{}", "\n".repeat(200)),
    );
    let (play, end) = run.out.split_once("Who was who?").unwrap();
    assert!(play.contains("CPU 2 (?)") && !play.contains("(None)"), "{play}");
    assert!(end.contains("You named 0 of 2.") && end.contains("was: Jizo (None)."), "{end}");
    assert!(run.last_line().starts_with("Result:"));

    let run = home.run("old-maid --opponents beginner --guess --rounds 1 --seed 1", ones());
    assert!(run.out.contains("Right! CPU 1 was: "), "{run:?}");
    let too_many = home.run(&format!("old-maid --opponents {}", ["none"; 8].join(",")), "");
    assert!(too_many.status == 2 && too_many.err.contains("1 to 7"), "{too_many:?}");
}

#[test]
fn the_mentalist_remembers_a_person_until_they_erase_that() {
    let home = Home::new();
    let game = "old-maid --opponents mentalist --players Ann";
    let is_remembered =
        |flags: &str| home.run(&format!("{game} {flags}"), "").out.contains("remembers Ann");
    assert!(!is_remembered(""));
    home.run(game, ones());
    assert!(is_remembered("") && !is_remembered("--seed 1"));
    let shown = home.run("stats", "").out;
    assert!(shown.contains("Games seen: 1") && shown.contains("draws: leftmost"), "{shown}");

    assert_eq!(home.run("stats --forget ann", "").status, 0);
    assert!(!is_remembered(""));
    assert_eq!(home.run("stats --forget Ann", "").status, 1);
    home.run(game, ones());
    assert_eq!(home.json("stats")["players"][0]["games_remembered"], 1);
    assert!(home.run("", "forget Ann\n").out.contains("has forgotten Ann"));
}

#[test]
fn always_taking_the_first_card_is_reviewed_as_leftmost() {
    let run = Home::new().run("old-maid --level veteran --seed 2", ones());
    let tells =
        run.out.lines().find(|line| line.starts_with("You ") && line.contains('%')).unwrap();
    assert_eq!(tells.matches("leftmost (9").count(), 2, "{tells}");
}

#[test]
fn without_a_joker_nothing_speaks_of_one() {
    let game = "old-maid --level master --mode man --players Ann,Ben --seed 1";
    let japanese = Home::new().run(&format!("{game} --lang ja"), ones()).out;
    assert!(
        japanese.starts_with("ジジ抜き")
            && !japanese.contains("ババ")
            && !japanese.contains("ジョーカー")
    );
    assert!(!Home::new().run(game, ones()).out.to_lowercase().contains("joker"));
}

#[test]
fn a_lone_default_player_is_called_you_and_stores_the_same_name() {
    let home = Home::new();
    for (game, answers) in
        [("old-maid", ones()), ("poker --hands 2", "c\n".repeat(30)), ("ogi", "投了\n".into())]
    {
        let run = home.run(&format!("{game} --level 1 --lang ja"), answers);
        assert!(run.out.contains("あなた") && !run.out.contains("Player"), "{}", run.out);
        assert!(!run.out.contains("あなた は") && !run.out.contains("fold"), "{}", run.out);
    }
    for (game, answers, said) in [
        ("old-maid", ones(), "You draw card 1"),
        ("poker --hands 6", "c\n".repeat(60), ") call "),
        ("ogi", "e4\nresign\n".into(), "You play e2-e4"),
    ] {
        let out = home.run(&format!("{game} --level 1"), answers).out;
        assert!(out.contains(said), "{out}");
        for wrong in ["You is", "You has", "You's", "You draws", "You wins", "from You", "to You"] {
            assert!(!out.replace("→ You", "").contains(wrong), "{wrong}: {out}");
        }
    }
    assert_eq!(home.json("stats --lang ja")["records"][0]["player"], "Player");
    let shared = home.run("old-maid --players Player,Player_2 --level 1 --lang ja", "").out;
    assert!(shared.contains("プレイヤー1、プレイヤー2") && !shared.contains("あなた"), "{shared}");
}

#[test]
fn the_command_that_erases_a_memory_is_quoted_for_a_shell() {
    let home = Home::new();
    home.run("old-maid --opponents mentalist --rounds 1 --players Ann_Lee", ones());
    assert!(home.run("stats", "").out.contains("parlor stats --forget 'Ann Lee'"));
}

#[test]
fn a_game_stays_to_be_resumed_while_its_players_profile_cannot_be_changed() {
    let home = Home::new();
    let game = "old-maid --opponents mentalist --rounds 1 --players Ann";
    home.run(game, ones());
    let mut files = home.path().join("profiles").read_dir().unwrap().map(|it| it.unwrap().path());
    let profile = files.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    let whole = std::fs::read(&profile).unwrap();
    std::fs::write(&profile, "{").unwrap();
    home.run(game, ones());
    std::fs::write(&profile, whole).unwrap();
    assert!(home.run("", "つづきから\nback\nr\n1\n").last_line().starts_with("Result:"));
    assert_eq!(home.json("stats")["players"][0]["games_remembered"], 2);
    assert!(home.saves().is_empty());
}
