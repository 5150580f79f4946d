//! The coach's commands, its part of line mode, and the notes that it keeps.

use serde_json::{Value, json};

use crate::support::Home;

const PLAYERS: &str = "players = ['Sam', 'Bea', 'Ann', 'Max', 'Col', 'Bob']";

/// Ann is first to act, with `cards`. Amounts are in big blinds.
fn hand(cards: &str, actions: &str) -> String {
    let dealt =
        (1..=6).map(|seat| format!("d dh p{seat} {}", if seat == 3 { cards } else { "????" }));
    let actions = dealt.chain(actions.split(", ").filter(|it| !it.is_empty()).map(String::from));
    format!(
        "variant = 'NT'\nantes = [0, 0, 0, 0, 0, 0]\nblinds_or_straddles = [0.5, 1, 0, 0, 0, 0]\n\
         min_bet = 1\nstarting_stacks = [100, 100, 100, 100, 100, 100]\n{PLAYERS}\nactions = {:?}\n",
        actions.collect::<Vec<_>>()
    )
}

fn numbered(hands: &[String]) -> String {
    (1..).zip(hands).map(|(number, hand)| format!("[{number}]\n{hand}\n")).collect()
}

const A_WALK: &str = "p3 f, p4 f, p5 f, p6 f, p1 f";
const A_STEAL: &str = "p3 cbr 2.5, p4 f, p5 f, p6 f, p1 f, p2 f";
const HEADS_UP: &str = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n\
    starting_stacks = [200, 200]\nactions = ['d dh p1 ????', 'd dh p2 AsAd']\n";

fn too_deep(hand: &str) -> String {
    hand.replace("[100, 100, 100,", "[100, 600, 501,")
}

#[test]
fn advice_is_in_the_files_own_amounts_and_a_bad_hand_does_not_stop_the_rest() {
    let home = Home::new();
    let hands = [
        hand("????", ""),
        hand("AsAd", ""),
        HEADS_UP.into(),
        too_deep(&hand("AsAd", "")),
        hand("AsAd", A_WALK),
    ];
    home.write("spots.phhs", numbered(&hands));
    let run = home.run("poker advise spots.phhs --json", "");
    let [unknown, aces, heads_up, deep, over] = &run.json_lines()[..] else { panic!("{run:?}") };
    assert_eq!(run.status, 1);
    for (line, cause) in [(unknown, "not known"), (deep, "501 big blinds"), (over, "is over")] {
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
    let options = aces["options"].as_array().unwrap();
    assert_eq!(options[0], json!({"action": "f", "frequency": 0.0, "ev": 0.0, "margin": 0.0}));
    let open = options.iter().find(|option| option["action"] == "cbr 2.5").unwrap();
    assert!(open["frequency"].as_f64() > Some(0.9) && open["ev"].as_f64() > Some(3.0));
    assert!(aces["equity"].as_f64() > Some(0.8) && aces["solved"] == false);
    assert!(open["margin"].as_f64() > Some(0.0) && aces["rough"].is_null());
    assert_eq!(heads_up["options"][2]["action"], "cbr 5");
}

#[test]
fn a_review_names_each_hand_that_it_cannot_judge_and_goes_on() {
    let home = Home::new();
    let folded_aces = hand("AsAd", A_WALK);
    let unfit = [
        (too_deep(&folded_aces), "the limit is 500"),
        (hand("????", A_WALK), "the cards of \"Ann\" are not known"),
        (folded_aces.replace("Ann", "Eve"), "\"ann\" is not among its players"),
        (hand("AsAd", "p3 cbr 2.5"), "not finished"),
    ];
    let mut hands = vec![hand("KsKd", A_STEAL), folded_aces];
    hands.extend(unfit.iter().map(|(hand, _)| hand.clone()));
    home.write("mine.phhs", numbered(&hands));
    let review = home.json("poker review mine.phhs --player ann");

    let skipped = review["skipped"].as_array().unwrap();
    assert_eq!(skipped.len(), unfit.len());
    for ((number, skipped), (_, cause)) in (3..).zip(skipped).zip(unfit) {
        assert!(skipped["hand"] == number && skipped["cause"].as_str().unwrap().contains(cause));
    }
    assert_eq!([&review["hands"], &review["bb_per_100"]], [&json!(2), &json!(75.0)]);
    let statistics = &review["statistics"];
    assert_eq!([&statistics["utg_open"], &statistics["btn_open"]], [&json!(0.5), &Value::Null]);
    let [mistake] = &review["mistakes"].as_array().unwrap()[..] else { panic!("{review}") };
    let facts = ["hand", "street", "played", "better"].map(|key| &mistake[key]);
    assert_eq!(json!(facts), json!([2, "preflop", "f", "cbr 2.5"]));

    let run = home.run("poker review mine.phhs --player Zed", "");
    assert!(run.status == 1 && run.err.contains("no hand could be judged"), "{run:?}");
}

#[test]
fn a_leak_is_put_in_words_in_either_language() {
    let home = Home::new();
    home.write("mine.phhs", numbered(&vec![hand("AsAd", A_WALK); 5]));
    let leak = &home.json("poker review mine.phhs")["leaks"][0];
    assert_eq!(
        leak["leak"],
        "When first in from an early seat, you fold with TT+ and AK that should raise."
    );
    assert!(
        home.run("poker review mine.phhs --lang ja", "").out.contains("レイズすべきTT以上とAKで")
    );

    let coached = home.run("poker coach mine.phhs", "leaks\ndrill 1\ncall\nraise 2.5\n");
    for wanted in ["Hands: 5", "1  UTG/MP first in", "0 of 1 right", "1 of 2 right, 4 to go"] {
        assert!(coached.out.contains(wanted), "{wanted}: {coached:?}");
    }
}

#[test]
fn a_history_is_of_the_player_who_is_face_up_in_every_hand() {
    let home = Home::new();
    let shown_by = |seat: u8| {
        let called = format!(
            "p3 cbr 100, p4 f, p5 f, p6 f, p1 {}, p2 {}",
            if seat == 1 { "cc" } else { "f" },
            if seat == 2 { "cc" } else { "f" }
        );
        hand("AsAd", &format!("{called}, d db 2c7d9h, d db Jc, d db 3s"))
            .replace(&format!("p{seat} ????"), &format!("p{seat} KsKd"))
    };
    home.write("both.phhs", numbered(&[shown_by(1), shown_by(2)]));
    let review = home.json("poker review both.phhs");
    assert!(review["player"] == "Ann" && review["hands"] == 2, "{review}");

    home.write("one.phhs", numbered(&[shown_by(1)]));
    let run = home.run("poker review one.phhs", "");
    assert!(run.status == 1 && run.err.contains("choose one of \"Sam\", \"Ann\""), "{run:?}");
}

#[test]
fn an_all_in_is_expected_to_pay_its_equity_less_the_rake_and_a_cash_out_is_not_one() {
    let home = Home::new();
    // Ann's aces win 42 times in 44, so are worth 191.39 of the pot of 200.5.
    let betting = "p3 cbr 2.5, p4 f, p5 f, p6 f, p1 f, p2 cc, d db 2c7d9h, p2 cc, p3 cc, \
        d db 3c, p2 cbr 97.5, p3 cc, p2 sm KsKd, p3 sm AsAd";
    for (river, winnings, won, expected) in [
        ("4s", "0, 200.5", 10_050, 9_139),
        ("4s", "0, 196.1", 9_610, 8_719),
        ("Kh", "196.1, 0", -10_000, 8_719),
        ("4s", "0, 185", 8_500, 9_139),
        ("Kh", "200.5, 189.5", 8_950, 9_139),
    ] {
        let played = hand("AsAd", &format!("{betting}, d db {river}"));
        home.write("mine.phh", format!("{played}winnings = [0, {winnings}, 0, 0, 0]"));
        let review = home.json("poker review mine.phh");
        let figures =
            ["bb_per_100", "expected_bb_per_100"].map(|key| review[key].as_f64().unwrap());
        assert_eq!(figures, [won, expected].map(f64::from), "{winnings}");
        let coached = home.run("poker coach mine.phh", "").out;
        assert!(figures.iter().all(|it| coached.contains(&format!("{it:+.1} ±"))), "{coached}");
    }
}

#[test]
fn a_hand_that_is_given_twice_counts_once_and_hands_that_differ_do_not() {
    let home = Home::new();
    let folded = hand("7s2d", A_WALK);
    let with = |labels: &str| format!("{folded}{labels}\n");
    let ninth = with("event = 'Friday'\nhand = 9");
    let flopped = hand("AsAd", "p3 cbr 2.5, p4 f, p5 f, p6 f, p1 f, p2 cc, d db 2c7d9h, p2 f");
    let other = hand("8s3d", A_WALK);
    for (one, two, hands) in [
        (vec![ninth.clone(), ninth.clone()], vec![other.clone(), ninth.clone()], 2),
        (vec![ninth.clone()], vec![other.clone(), with("hand = '9'").replace("7s2d", "2d7s")], 2),
        (vec![ninth.clone()], vec![ninth.replace("p1 ????", "p1 9c4h")], 1),
        (vec![with("time = 20:15:00"), with("time = 20:15:00")], vec![with("time = 20:16:00")], 2),
        (vec![folded.clone(), folded.clone()], vec![folded.clone(), folded.clone()], 2),
        (vec![flopped.clone()], vec![other.clone(), flopped.clone()], 2),
        (vec![ninth.clone()], vec![ninth.replace("Friday", "Sunday")], 2),
        (vec![ninth.clone(), ninth.replace("= 9", "= 10")], vec![ninth.replace("7s2d", "7s3d")], 3),
        (vec![folded.clone()], vec![other.clone(), folded.clone()], 3),
    ] {
        home.write("one.phhs", numbered(&one));
        home.write("two.phhs", numbered(&two));
        let run = home.run("poker review one.phhs two.phhs --player Ann --json", "");
        let review = &run.json_lines()[0];
        let duplicates = one.len() + two.len() - hands;
        assert!(review["hands"] == hands && review["duplicates"] == duplicates, "{two:?} {run:?}");
        assert_eq!(run.err.contains("given again"), duplicates > 0);
    }
    home.write("joined.phhs", numbered(&[folded, other]).repeat(2));
    assert!(home.run("poker coach joined.phhs joined.phhs", "").out.contains("Hands: 2\n"));
}

#[test]
fn a_hand_with_too_many_raises_is_refused_but_can_be_replayed() {
    let home = Home::new();
    let raises: Vec<_> =
        (0..3_000).map(|nth| format!("p{} cbr {}", 2 + nth % 2, 3 + nth)).collect();
    let war = hand("AsAd", &format!("p3 cbr 2, p4 f, p5 f, p6 f, p1 f, {}", raises.join(", ")));
    home.write("war.phh", war.replace("100, 100, 100, 100, 100, 100", "9, 9e3, 9e3, 9, 9, 9"));
    for command in ["review", "advise", "coach"] {
        let run = home.run(&format!("poker {command} war.phh"), "");
        assert!(
            run.status == 1 && run.err.contains("3001 bets and raises, and the limit is 24"),
            "{run:?}"
        );
    }
    assert_eq!(home.json("poker replay war.phh")["to_act"], "p2");
}

#[test]
fn an_error_is_printed_once_and_many_are_summed_up_by_cause() {
    let home = Home::new();
    let short_raise = |nth| hand("AsAd", &format!("p3 cbr {}, p4 cbr 1", 2 + nth % 50));
    let variant = |nth| hand("AsAd", "").replace("'NT'", &format!("'X\"{nth}'"));
    home.write("one.phh", short_raise(0));
    let many: Vec<_> = (0..300).map(short_raise).chain((0..700).map(variant)).collect();
    home.write("many.phhs", numbered(&many));
    for command in ["review", "advise", "coach", "replay"] {
        for (file, cause) in [("one.phh", "the least that p4"), ("absent.phh", "absent.phh")] {
            let run = home.run(&format!("poker {command} {file} {file}"), "");
            let times = run.out.matches(cause).count() + run.err.matches(cause).count();
            assert!(run.status == 1 && times == 1, "{command}: {run:?}");
        }
        let run = home.run(&format!("poker {command} many.phhs"), "");
        let lines: Vec<_> = run.err.lines().collect();
        assert!(run.status == 1 && run.out.is_empty() && lines.len() <= 4, "{command}: {run:?}");
        assert_eq!(lines[0], "parlor: 1000 hands were skipped:");
        assert!(lines[1].starts_with("  700 like many.phhs [301]") && lines[1].contains("variant"));
        assert!(lines[2].starts_with("  300 like many.phhs [1]") && lines[2].contains("the least"));
    }
    let listed = &home.run("poker review many.phhs --json", "").json_lines()[0]["skipped"];
    assert_eq!(listed.as_array().unwrap().len(), 1000);
}

/// Three hands in which aces or not, everything is shoved before the flop.
fn after_a_wild_league() -> Home {
    let home = Home::new();
    let run = home.run("poker --level 2 --hands 3 --seed 1", "allin\n".repeat(9));
    assert!(run.last_line().starts_with("Result:"), "{run:?}");
    home
}

fn notes_in(home: &Home) -> std::path::PathBuf {
    home.path().join("reviews").read_dir().unwrap().next().unwrap().unwrap().path()
}

#[test]
fn the_librarys_review_is_that_of_its_export_and_is_kept() {
    let home = after_a_wild_league();
    let id = home.json("games")["games"][0]["id"].as_str().unwrap().to_owned();
    home.write("mine.phhs", home.run(&format!("games export {id}"), "").out);
    let figures = |review: Value| {
        ["hands", "bb_per_100", "loss_per_100", "statistics"].map(|key| review[key].clone())
    };
    let review = home.json("poker review");
    assert!(review["hands"] == 3 && review["loss_per_100"].as_f64() > Some(0.0), "{review}");
    assert_eq!(figures(review), figures(home.json("poker review mine.phhs")));

    let path = notes_in(&home);
    let mut notes: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    notes["mistakes"][0]["loss"] = json!(777.0);
    std::fs::write(&path, notes.to_string()).unwrap();
    assert_eq!(home.json("poker review")["mistakes"][0]["loss"], 777.0, "it was graded again");

    home.run(&format!("games delete {id} --yes"), "");
    assert!(!path.exists());
}

#[test]
fn notes_that_were_counted_another_way_are_counted_again_and_keep_their_grades() {
    let home = after_a_wild_league();
    let mut review = home.json("poker review");
    let path = notes_in(&home);
    let mut notes: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let career = notes["career"].clone();
    notes.as_object_mut().unwrap().remove("counting").unwrap();
    notes["career"]["takings"][0][1] = json!(123_456);
    notes["career"]["by_seat"][1][0] = json!([0, 50]);
    notes["mistakes"][0]["loss"] = json!(777.0);
    std::fs::write(&path, notes.to_string()).unwrap();

    let mut again = home.json("poker review");
    for key in ["expected_bb_per_100", "statistics"] {
        assert_eq!(again[key].take(), review[key].take());
    }
    assert_eq!(again["mistakes"][0]["loss"], 777.0);
    let kept: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!(kept["career"], career);
}

#[test]
fn an_older_coachs_grades_are_made_again_and_the_career_is_kept() {
    let home = after_a_wild_league();
    let review = home.json("poker review");
    let path = notes_in(&home);
    let mut notes: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    notes.as_object_mut().unwrap().remove("coach").unwrap();
    notes["mistakes"][0]["loss"] = json!(777.0);
    notes["career"]["takings"][0][1] = json!(123_456);
    std::fs::write(&path, notes.to_string()).unwrap();

    assert_eq!(home.json("poker review")["mistakes"], review["mistakes"]);
    let kept: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!((&kept["career"], &kept["coach"]), (&notes["career"], &json!(1)));
}

#[test]
fn damaged_notes_are_named_and_left_and_the_review_is_made_afresh() {
    let home = after_a_wild_league();
    let review = home.json("poker review");
    let path = notes_in(&home);
    let whole = std::fs::read_to_string(&path).unwrap();
    for damaged in [whole[..40].to_owned(), whole.replace("\"graded\":3", "\"graded\":0")] {
        std::fs::write(&path, &damaged).unwrap();
        let run = home.run("poker review --json", "");
        assert!(run.json_lines() == [review.clone()] && run.err.contains("reviews"), "{run:?}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn a_mistake_that_a_drill_has_put_right_is_not_set_again() {
    let home = after_a_wild_league();
    let wrong = home.run("poker coach", "drill\nallin\nback\nback\n");
    assert!(
        wrong.out.contains("a mistake of") && wrong.out.contains("will come back"),
        "{wrong:?}"
    );
    let right =
        home.run("poker coach", format!("drill\n{}", "fold\nraise 2.5\n1\n2\n3\n".repeat(6)));
    assert!(right.out.contains("no mistake left"), "{right:?}");
    let again = home.run("poker coach", "drill\nback\n");
    assert!(again.out.contains("no mistake left") && !again.out.contains("What"), "{again:?}");
}

#[test]
fn line_mode_replays_a_hand_with_grades_and_ranges() {
    let home = after_a_wild_league();
    let run = home.run("poker coach", "stats\nrange 5 2\nback\nreview\n1\nnext\nback\nback\n");
    for wanted in ["Hands: 3.", "VPIP", "The top 5% at a table of 2", "You chose to", "Equity"] {
        assert!(run.out.contains(wanted), "{wanted}: {run:?}");
    }
    assert!(run.status == 0 && run.err.is_empty(), "{run:?}");
}
