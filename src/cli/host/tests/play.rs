//! People play each other.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::relay::Relay;
use super::ssh::Login;
use super::{Host, latest_game_of, result_of};

#[test]
fn two_friends_go_from_the_lobby_to_ogi_in_a_few_keys_while_a_third_watches() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("");
    ann.wait_for("starts in").send("n3\r\r").wait_for("ogi --room ann");
    let ben = Login { language: "ja_JP.UTF-8", ..host.login("ben") }.terminal("");
    ben.wait_for("接続中: 2人").wait_for("1/2").send("\r").wait_for("ben (後手)");
    let cy = host.guest("cy").script("watch ANN");
    cy.wait_for("ann is sente");
    ann.wait_for("10:00").send("hint\r").wait_for("no hints").send("e2e4\r");
    cy.wait_for("ann plays e2-e4");
    ben.wait_for("▲e4歩").send("resign\r").wait_for("投了").send("y");
    assert_eq!(result_of(&cy), "Result: ann wins as sente, by resignation.");
    ann.wait_for("by resignation").send("q").wait_for("Here: 2").send("q");
    assert_eq!(ann.finish().status, Some(0));

    let ben = host.login("ben");
    let stranger = host.login("di");
    let id = latest_game_of(&ben);
    assert_eq!(ben.json("games")["games"][0]["finishes"][0]["place"], 2);
    assert!(ben.run(&format!("games export {id}"), "").out.ends_with(" moves e2-e4\n"));
    stranger.run(&format!("games export {id}"), "").assert_refused("no game with the ID");
    assert_eq!(ben.run(&format!("games delete {id} --yes"), "").status, Some(0));
    assert!(
        host.login("ann").run(&format!("games show {id}"), "").last_line().contains("ann wins")
    );
}

#[test]
fn ending_the_input_at_the_question_deletes_no_game() {
    let host = Host::start("");
    let ann = host.login("ann");
    ann.run("ogi --level 1", "e2e4\nresign\n");
    let id = latest_game_of(&ann);
    let unanswered = ann.run(&format!("games delete {id}"), "");
    assert!(unanswered.status == Some(1) && unanswered.err.contains("--yes"), "{unanswered:?}");
    assert_eq!(latest_game_of(&ann), id);
    assert!(ann.run(&format!("games delete {id}"), "yes\n").out.contains("is deleted"));
}

#[test]
fn the_first_to_name_a_room_sets_it_up_and_may_start_without_the_rest() {
    let host = Host::start("");
    let ann = host.login("ann").script("ogi --room 'a b' --side gote --clock 3+2");
    ann.send("resign\n").wait_for("ogi '--room=\"a b\"'");
    let ben = host.login("ben").script("ogi --room=\"A B\" --side gote");
    ben.wait_for("ben (sente) to move (3:00 - 3:00)").send("e2e4\n");
    assert_eq!(result_of(&ann), result_of(&ben));

    let ann =
        host.login("ann").script("old-maid --room x --humans 4 --cpus 1 --rounds 1 --level 4");
    ann.wait_for("Waiting for 3 people");
    let ben = host.login("ben").script("old-maid --room x");
    ben.send("start\n").flood("\n");
    ann.wait_for("Waiting for 2 people").send("start\n").flood("\n");
    assert_eq!(result_of(&ann), result_of(&ben));
    let table =
        ann.text().lines().find(|line| line.contains("At the table: ann, ben, ")).map(String::from);
    assert_eq!(table.unwrap().matches('(').count(), 3);
}

fn entry<'a>(standings: &'a Value, name: &str) -> &'a Value {
    standings["league"].as_array().unwrap().iter().find(|line| line["name"] == name).unwrap()
}

#[test]
fn a_league_starts_by_the_schedule_and_takes_a_latecomer_and_a_reconnection() {
    let wait = Duration::from_secs(600);
    let soon = (Timestamp::now() + wait).strftime("%H:%M:%S");
    let host = Host::start(&format!("--league-at {soon} --minutes 5 --entrants 12"));
    let ann = host.login("ann").script("league");
    let hand =
        |text: &str| text.lines().rfind(|line| line.starts_with("ann is in")).unwrap().to_owned();
    ann.wait_for("starts in");
    crate::lobby::advance_schedule(host.server.as_ref().unwrap().lobby(), wait);
    let held = hand(&ann.wait_for(" s)> ").text());

    // The latecomer has the name of one of the NPCs.
    let before = host.login("ann").json("standings");
    let npc = before["league"].as_array().unwrap().iter().find(|line| line["human"] == false);
    let name = npc.unwrap()["name"].as_str().unwrap().to_lowercase();
    let latecomer = host.login(&name).script("league");
    latecomer.flood("call\n").wait_for("Hand 1 ").wait_for("on +0.0 bb");

    drop(ann);
    host.wait_for_log("\"ann\" is cut off");
    let second = host.login("ann").script("resume");
    assert_eq!(hand(&second.wait_for(" s)> ").text()), held);
    let third = host.login("ann").script("league");
    second.finish().assert_refused("replaced");
    third.flood("fold\n").wait_for("Hand 21 ");
    host.leap(300);
    assert!(result_of(&third).contains("ann is") && result_of(&latecomer).contains(&name));

    let standings = host.guest("cy").json("standings");
    let league = standings["league"].as_array().unwrap();
    let nets: Vec<_> = league.iter().map(|line| line["net"].as_i64().unwrap()).collect();
    assert!(nets.len() == 13 && nets.iter().sum::<i64>() == 0 && nets.is_sorted_by(|a, b| a >= b));
    let named = |line: &&Value| line["name"].as_str().unwrap().eq_ignore_ascii_case(&name);
    assert_eq!(league.iter().filter(named).count(), 1);
    let [own, other] = ["ann", &name].map(|name| entry(&standings, name)["net"].as_i64());
    let is_beaten = own > other && entry(&standings, &name)["hands"].as_u64() >= Some(20);
    let line = json!({"name": "ann", "leagues": 1, "points": 1 + u8::from(is_beaten)});
    assert!(standings["season"].as_array().unwrap().contains(&line), "{standings}");
    assert_eq!(host.login("ann").json("games")["games"][0]["finishes"][0]["score"].as_i64(), own);
}

#[test]
fn after_two_time_outs_a_person_sits_out_until_they_press_a_key() {
    let host = Host::start("--league-at now --entrants 12");
    let ann = host.login("ann").terminal("league --speed instant");
    // A countdown changes only digits, so any other change shows that the game has moved on.
    let words = |screen: &str| screen.replace(|c: char| !c.is_alphabetic(), "");
    ann.wait_until(|ann| {
        let screen = ann.text();
        if screen.contains("c call") || screen.contains("c check") {
            host.leap(31);
            ann.wait_until(|ann| words(&ann.text()) != words(&screen));
        }
        screen.contains("You are sitting out")
    });
    ann.send("z")
        .wait_until(|ann| !ann.text().contains("sitting out") && ann.text().contains("This hand"));
}

#[test]
fn a_game_against_a_cpu_is_kept_for_its_owner_and_for_no_guest() {
    let host = Host::start("");
    let first = host.login("ann").terminal("");
    first.wait_for("Lobby").send("3\r").wait_for("resign").send("e2e4\r").wait_for("Fe4");
    let second = host.login("ann").run("resume", "feen\n");
    assert!(second.out.contains("/4F3/") && first.finish().out.contains("replaced"), "{second:?}");

    assert!(host.guest("cy").run("ogi --level 1", "e2e4\n").out.contains("guest cannot return"));
    assert_eq!(host.guest("cy").run("resume", "").out, "There is no unfinished game.\n");
    assert_eq!(host.folder.path().join("host/guests").read_dir().unwrap().count(), 0);
}

#[test]
fn the_language_is_the_flags_or_else_the_profiles_or_else_the_clients() {
    let host = Host::start("");
    let ann = Login { language: "ja_JP.UTF-8", ..host.login("ann") };
    assert!(ann.run("", "o\n1\n2\n").out.contains("ようこそ"));
    let lobby = ann.run("", "o\n").out;
    assert!(lobby.contains("Welcome") && !lobby.contains(host.folder.path().to_str().unwrap()));
    assert!(ann.run("--lang ja", "").out.contains("ようこそ"));
}

#[test]
fn line_mode_at_a_terminal_echoes_and_rubs_out() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("ogi --level 1 --plain --speed instant");
    ann.wait_for("to move")
        .send("junk\x15e2e歩\x7f4\r")
        .wait_for("> e2e4")
        .wait_for("ann plays Fe4");
    assert!(ann.send("\x04").finish().out.contains("The game is saved. `resume` continues it."));
}

#[test]
fn a_key_that_crosses_with_an_offer_on_a_slow_network_does_not_answer_it() {
    let host = Host::start("");
    let relay = Relay::to(host.port, Duration::from_secs(1));
    let ann = host.login("ann").script("ogi --room x");
    ann.wait_for("Waiting");
    let ben = Login::new(relay.port, "ben").terminal("ogi --room x");
    ben.wait_for("ann is thinking");
    ann.send("draw\n").wait_for("offers");
    // He cannot have seen it yet, though the key takes longer to arrive than a local guard would wait.
    ben.send("y").wait_for("y yes").wait_for("too soon");
    assert!(!ann.is_closed(), "{}", ann.text());
    ben.send("y");
    ann.send("draw\n");
    assert!(result_of(&ann).contains("draw"));
}
