//! Kept seats, rematches, and what games between people count towards.

use serde_json::json;

use super::{Host, result_of};

#[test]
fn a_kept_seat_is_only_for_whoever_was_named_and_they_are_told() {
    let host = Host::start("");
    let ben = host.login("ben").terminal("");
    ben.wait_for("Lobby");
    let ann = host.login("ann").script("ogi --with Ben --room x");
    ann.wait_for("Seats are kept for ben");
    ben.wait_for("<ann> challenges you to Ōgi").wait_for("Challenge from ann");
    let cy = host.login("cy");
    cy.run("ogi --room x", "").assert_refused("kept for friends");
    cy.run("ogi --room x --with ann", "").assert_refused("Other people have the room");
    ben.press_until("\r", "10:00");
    result_of(ann.send("resign\n"));

    // She has gone, so the rematch waits for her. He was gote, and is now sente.
    ben.press_until("r", "y yes").press_until("y", "Seats are kept for ann");
    let ann = host.login("ann").script("ogi --with ben");
    ben.wait_for("10:00").send("e2e4\r");
    ann.wait_for("ben plays e2-e4");
}

#[test]
fn someone_is_picked_in_the_lobby_and_may_decline() {
    let host = Host::start("");
    let ben = host.login("ben").script("");
    ben.wait_for("Choose");
    let ann = host.login("ann").terminal("");
    ann.wait_for("Lobby").press_until("p", "Won-drawn-lost").press_until("\r", "Challenge ben");
    ann.press_until("\r", "Seats are kept for ben");
    ben.send("decline ann\n").wait_for("You have declined");
    ann.wait_for("<ben> has declined").wait_for("That room closed");
}

#[test]
fn a_challenge_that_cannot_be_made_is_refused_with_its_cause() {
    let host = Host::start("");
    let (ann, ben, _) = (host.login("ann"), host.member("ben"), host.member("cy"));
    for (command, cause) in [
        ("ogi --with nobody", "Nobody here is called nobody"),
        ("ogi --with ann", "That is you"),
        ("ogi --with ben,cy", "1 to 2"),
        ("poker --with ben,cy --humans 2", "fewer than you"),
    ] {
        ann.run(command, "").assert_refused(cause);
    }
    let third = host.login("cy").script("poker --with ann,ben");
    third.wait_for("Seats are kept");
    assert!(ann.run("poker --with ben", "back\n").out.contains("Seated: ann\n"));
    ben.run("", "mute ann\n");
    ann.run("ogi --with ben", "").assert_refused("not taking challenges");
    for _ in 1..10 {
        assert!(ann.run("ogi --with cy", "back\n").out.contains("Seats are kept"));
    }
    ann.run("ogi --with cy", "").assert_refused("10 in ten minutes");
}

#[test]
fn every_card_games_result_offers_a_rematch_that_both_meet_in() {
    for (command, key) in [("old-maid --rounds 1 --cpus 0", "\r"), ("poker --hands 1", "c")] {
        let host = Host::start("");
        let [ann, ben] = ["ann", "ben"]
            .map(|name| host.login(name).terminal(&format!("{command} --room x --speed instant")));
        std::thread::scope(|scope| {
            scope.spawn(|| _ = ann.press_until(key, "r rematch"));
            ben.press_until(key, "r rematch");
        });
        ann.press_until("r", "Seats are kept for ben");
        ben.wait_for("<ann> challenges you").send("r");
        host.wait_for_log("in room \"ann\" begins; people: 2");
    }
}

#[test]
fn ratings_head_to_head_and_the_days_table_are_kept() {
    let mut host = Host::start("");
    for room in ["x", "y"] {
        let ann = host.login("ann").script(&format!("ogi --room {room}"));
        ann.wait_for("Waiting").send("e2e4\n");
        result_of(host.login("ben").script(&format!("ogi --room {room}")).send("resign\n"));
        result_of(&ann);
    }
    let whole_day = "1\n1\n1\n1\n1\n1\n2\ncall\ncall\ncall\ncall\ncall\n3\nanswer\n";
    for login in [host.login("ben"), host.login("ben"), host.guest("cy")] {
        assert!(login.run("today", whole_day).out.contains("of 11 right"));
    }
    let before = host.login("ben").json("standings");
    let [first, second] = &before["ratings"].as_array().unwrap()[..] else { panic!("{before}") };
    assert!(first["name"] == "ann" && first["rating"].as_i64() > second["rating"].as_i64());
    assert_eq!(first["head_to_head"], json!({"won": 0, "drawn": 0, "lost": 2}));
    assert!(before["today"][0]["name"] == "ben" && before["today"][1].is_null(), "{before}");

    host.restart();
    assert_eq!(host.login("ben").json("standings"), before);
}

#[test]
fn the_pages_for_study_open_by_command_and_leave_a_game_alone() {
    let host = Host::start("");
    let ann = host.login("ann");
    let game = ann.script("ogi --level 1");
    game.wait_for("> ");
    for (command, shown) in [
        ("help", "The commands here are"),
        ("ogi puzzles --length 3", "mate in 3"),
        ("ogi lessons --number 2", "Lesson 2 of"),
        ("ogi board --moves e2e4", "Analysis"),
        ("poker coach", "oach"),
    ] {
        let ended = ann.run(command, "");
        assert!(ended.status == Some(0) && ended.out.contains(shown), "{command}: {ended:?}");
    }
    for command in ["ogi board /etc/passwd", "poker coach hands.phhs", "today --player ben"] {
        ann.run(command, "").assert_refused("unexpected argument");
    }
    result_of(game.send("resign\n"));
}
