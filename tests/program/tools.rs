//! The tool commands: their JSON, their errors and their exit statuses.

use serde_json::{Value, json};

use crate::support::Home;

fn keys(value: &Value) -> String {
    value.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
}

/// These keys are a promise to scripts: more may come, but none may go.
#[test]
fn simulations_keep_their_json_keys_and_ignore_the_thread_count() {
    for (command, pointer, expected) in [
        ("old-maid sim --seats mentalist,none --games 200", "", "mean_draws rounds seats"),
        (
            "old-maid sim --seats veteran,beginner --games 200 --mode man",
            "/seats/0",
            "ci95 loss_rate mean_points persona",
        ),
        ("old-maid shuffle --trials 99", "/0", "neighbours_kept persona rising_sequences"),
        (
            "poker sim --seats shark,regular,fish,station,maniac,pro --hands 700",
            "/seats/0",
            "bb_per_100 ci95 npc pfr vpip",
        ),
        ("poker league --level veteran --minutes 1", "/standings/0", "hands name net npc"),
        ("poker equity AhKh QQ+,AKs random --samples 50000", "", "exact players"),
        ("poker rank --deals 99", "/0", "equity hand"),
        ("ogi duel --games 2 --nodes 99", "", "ci95 draws losses score wins"),
    ] {
        let [one, three] = [1, 3]
            .map(|threads| Home::new().json(&format!("{command} --seed 7 --threads {threads}")));
        assert_eq!(keys(one.pointer(pointer).unwrap()), expected);
        assert_eq!(one, three, "{command}");
    }
}

#[test]
fn one_sample_gives_no_interval() {
    let home = Home::new();
    for (command, pointer) in [
        ("old-maid sim --seats veteran,beginner --games", "/seats/0/ci95"),
        ("poker sim --seats fish,fish,fish,fish,fish,fish --hands", "/seats/0/ci95"),
        ("ogi duel --nodes 99 --games", "/ci95"),
    ] {
        let json = |samples| home.json(&format!("{command} {samples} --seed 1"));
        assert_eq!(json(1).pointer(pointer), Some(&Value::Null), "{command}");
        assert!(json(2).pointer(pointer).unwrap().is_number(), "{command}");
        assert!(home.run(&format!("{command} 1"), "").out.contains("± -"), "{command}");
    }
}

#[test]
fn lookups_give_known_answers() {
    let home = Home::new();
    assert_eq!(home.json("poker range --vpip 0.5 --table 2"), json!({"hands": ["AA", "KK"]}));
    assert_eq!(
        home.json("poker equity AsAh ｋｓｋｈ --board 2c7d9cKd")["players"][0]["equity"],
        json!(2.0 / 44.0)
    );
    assert_eq!(
        home.json(
            "ogi perft 3 -rnbik^bn-r/+f+f+f+f+f+f+f+f/8/8/8/8/+F+F+F+F+F+F+F+F/-RNBIK^BN-R_/_J/j"
        ),
        json!({"nodes": 11_936})
    );
    let captured = home.json(r#"ogi moves k^7/8/8/3f4/8/8/8/3R3K^_/_J/j --moves ["d1","d5",null]"#);
    assert_eq!(captured["feen"], "k^7/8/8/3R4/8/8/8/7K^ F/ j/J");
    assert_eq!(
        captured["moves"][0],
        json!({"pmn": "a8-a7", "json": ["a8", "a7", null], "feen": "8/k^7/8/3R4/8/8/8/7K^ F/ J/j"})
    );
    assert_eq!(
        home.json("ogi mate k^7/8/F1N5/8/8/8/8/1R5K^_/_J/j"),
        json!({"plies": 1, "pv": ["a6-a7"]})
    );
    assert_eq!(home.json("ogi mate k^7/8/8/8/8/8/8/7K^_/_J/j"), json!({"plies": null, "pv": []}));
    let best = home.json("ogi best k^7/8/F1N5/8/8/8/8/1R5K^_/_J/j");
    assert_eq!(
        (keys(&best).as_str(), &best["score"]),
        ("best depth nodes pv score", &json!({"mate": 1}))
    );
}

#[test]
fn bad_usage_exits_2_and_bad_data_exits_1_each_with_its_cause() {
    for (command, status, cause) in [
        ("old-maid --level expert", 2, "beginner, medium, veteran, master, random"),
        ("old-maid --players A,B --cpus 7", 2, "0 to 6"),
        ("old-maid sim --seats veteran", 2, "2 to 8"),
        ("poker --entrants 5", 2, "6 to 10000"),
        ("poker --history hands.csv", 2, ".phhs"),
        ("poker range --vpip NaN", 2, "0 to 100"),
        ("ogi --players A,B,C", 2, "1 to 2"),
        ("ogi --clock soon", 2, "5+3"),
        ("ogi moves --jsno", 2, "no such flag"),
        ("--seed 1 poker league", 2, "do not go before"),
        ("ogi --level 4 --position k7/F7/2N5/8/8/8/8/1R5K_/_j/J", 1, "already over"),
        ("ogi --level 1 --position 8/8_/_J/j", 1, "2 ranks"),
        ("ogi best k7/8/8/8/8/8/8/R6K_/_J/j", 1, "in check"),
        (
            "ogi moves k^7/8/2N5/8/8/8/8/1R5K^_F/_J/j --moves F*a7",
            1,
            "move 1, \"F*a7\": That is uchifuzume",
        ),
        ("poker equity AhKh AhQh", 1, "Ah is used twice"),
        ("poker replay nowhere.phh", 1, "nowhere.phh"),
    ] {
        let run = Home::new().run(command, "");
        assert!(run.status == status && run.err.contains(cause), "{command}: {run:?}");
    }
}

#[test]
fn a_bad_line_or_hand_does_not_stop_the_rest() {
    let home = Home::new();
    let run = home.run(
        "ogi moves - --json",
        "# two problems\r\nnonsense\r\n\r\nk7/8/F1N5/8/8/8/8/1R5K / J/j moves a7 # mate\r\n",
    );
    let answers = run.json_lines();
    assert!(
        run.status == 1
            && answers.len() == 2
            && answers[0]["error"].as_str().unwrap().contains("line 2"),
        "{run:?}"
    );
    assert_eq!((&answers[1]["status"], &answers[1]["moves"]), (&json!("checkmate"), &json!([])));

    home.json("poker sim --seats fish,fish,fish,fish,fish,fish --hands 3 --history h.phhs");
    home.write("h.phhs", home.read("h.phhs").replacen("\"NT\"", "\"PO\"", 1));
    let run = home.run("poker replay h.phhs --json", "");
    assert_eq!(
        run.json_lines().iter().map(keys).collect::<Vec<_>>(),
        ["error", "finishing_stacks nets", "finishing_stacks nets"]
    );
    assert!(
        run.status == 1 && run.err.contains("h.phhs [1]") && run.err.contains("\"PO\""),
        "{run:?}"
    );
}

#[test]
fn a_history_in_utf_16_is_saved_as_utf_8_and_added_to() {
    let home = Home::new();
    let play = "poker --level 2 --hands 4 --seed 1 --history h.phhs";
    home.run(play, "fold\n".repeat(99));
    let first = home.read("h.phhs");
    assert!(first.contains("????") && first.matches("finishing_stacks").count() == 4, "{first}");
    let from_windows = format!("\u{feff}{}", first.trim_end().replace('\n', "\r\n"));
    let before: Vec<u8> = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.write("h.phhs", &before);
    home.run(play, "call\n".repeat(99));
    assert!(home.read("h.phhs").starts_with(from_windows.trim_start_matches('\u{feff}')));
    let run = home.run("poker replay h.phhs", "");
    assert!(
        run.status == 0 && run.last_line().starts_with("h.phhs [8]: finishing stacks"),
        "{run:?}"
    );

    home.write("notes.phhs", "my = 'notes'");
    assert_eq!(home.run("poker --level 2 --history notes.phhs", "").status, 1);
    assert_eq!(home.read("notes.phhs"), "my = 'notes'");
}

#[test]
fn a_name_cannot_forge_a_line_of_a_pokerstars_history() {
    let home = Home::new();
    home.run(
        "poker --level 2 --hands 2 --seed 1 --history h.txt --players X:_folds_[As]\x1b",
        "allin\n".repeat(9),
    );
    let history = home.read("h.txt");
    assert_eq!(history.matches("PokerStars Zoom Hand #").count(), 2);
    assert!(
        history.contains("Dealt to X： folds ［As］ [") && !history.contains('\x1b'),
        "{history}"
    );
}

#[test]
fn a_pokerstars_history_has_one_hero_and_numbers_of_its_own_and_is_not_replayed() {
    let home = Home::new();
    let sim = "poker sim --seats shark,fish,fish,fish,fish,fish --hands 7 --seed 1 --history";
    home.json(&format!("{sim} one.txt"));
    home.json(&format!("{sim} two.txt"));
    home.run(
        "poker --level 2 --hands 7 --players Ann,Ben --history both.txt",
        "call\n".repeat(199),
    );
    let mut numbers = std::collections::HashSet::new();
    for (file, hero) in [("one.txt", "shark1"), ("two.txt", "shark1"), ("both.txt", "Ann")] {
        for hand in home.read(file).split("PokerStars Zoom Hand #").skip(1) {
            assert_eq!(hand.matches("Dealt to").count(), 1, "{hand}");
            assert!(hand.contains(&format!("Dealt to {hero} [")), "{hand}");
            numbers.insert(hand.split(':').next().unwrap().to_owned());
        }
    }
    assert_eq!(numbers.len(), 21);
    let run = home.run("poker replay one.txt", "");
    assert!(run.status == 0 && run.out.contains("finishing stacks"), "{run:?}");
}
