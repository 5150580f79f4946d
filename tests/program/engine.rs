//! The engine, spoken to in SEI.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use parlor::ogi::START;
use serde_json::{Value, json};

use crate::support::Home;

const HELLO: &str = r#"{"id":1,"op":"hello","versions":[1]}"#;

struct Host {
    engine: Child,
    replies: Lines<BufReader<ChildStdout>>,
    id: u64,
    _home: Home,
}

impl Host {
    fn greet() -> Self {
        let home = Home::new();
        Self::greet_engine(home.spawn("ogi engine"), home)
    }

    fn greet_engine(mut engine: Child, home: Home) -> Self {
        let mut host = Self {
            replies: BufReader::new(engine.stdout.take().unwrap()).lines(),
            engine,
            id: 0,
            _home: home,
        };
        let hello = host.ask(json!({"op": "hello", "versions": [1, 2]}));
        assert_eq!(hello["rules"]["sashite.sanki.kernel/1"]["pairings"], json!(["JJ"]));
        host
    }

    fn send(&mut self, mut request: Value) {
        self.id += 1;
        request["id"] = self.id.into();
        writeln!(self.engine.stdin.as_ref().unwrap(), "{request}").unwrap();
    }

    fn next_ending(&mut self) -> Value {
        let mut replies = self
            .replies
            .by_ref()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        replies.find(|reply| reply["ev"] != "info").unwrap()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        let reply = self.next_ending();
        assert_eq!(reply["re"], self.id);
        reply
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.engine.stdin.take();
        assert!(self.engine.wait().unwrap().success() || std::thread::panicking());
    }
}

fn search(fields: Value) -> Value {
    let mut request = json!({"op": "search", "rules": "sashite.sanki.kernel/1", "position": START, "limits": {"depth": 4}});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

#[test]
fn a_search_respects_its_roots_its_history_and_its_clock() {
    let mut host = Host::greet();
    let done = host.ask(search(json!({"roots": ["a2-a3"], "fresh": true})));
    assert_eq!(
        (&done["best"], &done["depth"], &done["variations"][0]["pv"][0]),
        (&json!("a2-a3"), &json!(4), &json!("a2-a3"))
    );
    assert_eq!(
        host.ask(search(json!({"moves": (["g1-f3", "g8-f6", "f3-g1", "f6-g8"].repeat(2))})))["best"],
        Value::Null
    );
    assert_eq!(host.ask(search(json!({"counters": {"halfmove": 100}})))["best"], Value::Null);
    assert!(
        host.ask(search(json!({"limits": {}, "clock": {"own": {"deadline": 0, "remaining": 0}}})))
            ["best"]
            .is_string()
    );
    let mate = host
        .ask(search(json!({"position": "k^7/8/F1N5/8/8/8/8/1R5K^ / J/j", "limits": {"mate": 1}})));
    assert_eq!(mate["variations"][0]["score"], json!({"mate": 1}));
}

#[test]
fn a_ping_leaves_an_endless_search_running_and_any_other_request_ends_it_first() {
    let mut host = Host::greet();
    host.send(search(json!({"limits": {}})));
    assert_eq!(host.ask(json!({"op": "ping"})), json!({"ev": "done", "re": 3}));
    host.send(json!({"op": "cancel"}));
    let searched = host.next_ending();
    let cancelled = host.next_ending();
    assert!(searched["re"] == 2 && searched["best"].is_string());
    assert_eq!(cancelled, json!({"ev": "done", "re": 4}));
}

#[test]
fn a_bad_request_gets_the_error_of_highest_priority_and_the_engine_carries_on() {
    let mut host = Host::greet();
    for (request, code, path) in [
        (json!({"op": "dance"}), "invalid", json!("/op")),
        (json!({"op": "hello", "versions": [1]}), "invalid", Value::Null),
        (
            json!({"op": "configure", "options": {"threads": 0}}),
            "invalid",
            json!("/options/threads"),
        ),
        (search(json!({"counters": {"ply": -1}})), "invalid", json!("/counters/ply")),
        (search(json!({"limits": {"depth": 0}})), "invalid", json!("/limits/depth")),
        (
            search(
                json!({"clock": {"own": {"deadline": 9, "remaining": 9, "next": [{"time": "1"}]}}}),
            ),
            "invalid",
            json!("/clock/own/next/0/time"),
        ),
        (search(json!({"rules": "chess", "colour": 1})), "invalid", json!("/colour")),
        (search(json!({"position": "k7/8/8/8/8/8/8/7K / J/j"})), "invalid", json!("/position")),
        (search(json!({"moves": ["e2-e5", "e7e5"]})), "invalid", json!("/moves/1")),
        (search(json!({"rules": "chess", "moves": ["e2-e5"]})), "unsupported", json!("/rules")),
        (
            search(json!({"position": "k^7/8/8/8/8/8/8/7K^ / W/w"})),
            "unsupported",
            json!("/position"),
        ),
        (search(json!({"moves": ["e2-e5"]})), "illegal", json!("/moves/0")),
        (search(json!({"roots": ["e2+e4"]})), "illegal", json!("/roots/0")),
    ] {
        let reply = host.ask(request);
        assert_eq!(
            (&reply["ev"], &reply["code"], &reply["path"]),
            (&json!("error"), &json!(code), &path),
            "{reply}"
        );
    }
    assert_eq!(
        host.ask(json!({"op": "configure", "options": {"level": "beginner"}}))["ev"],
        "done"
    );
    assert_eq!(host.ask(search(json!({})))["depth"], 1);
}

#[test]
fn plies_count_from_one() {
    let mut host = Host::greet();
    let mut best = |fields| host.ask(search(fields))["best"].clone();
    assert!(best(json!({"counters": {"ply": 0}})).is_string());
    assert!(best(json!({"counters": {"ply": 600}})).is_string());
    assert!(best(json!({"counters": {"ply": 599}, "moves": ["e2-e4"]})).is_string());
    assert!(best(json!({"counters": {"ply": 600}, "moves": ["e2-e4"]})).is_null());
    assert!(best(json!({"counters": {"ply": 601}})).is_null());
}

#[test]
fn no_time_at_all_still_gives_the_best_move_at_depth_one() {
    let mut host = Host::greet();
    let many_moves = "k^7/8/8/7i/8/8/8/1K^5R 2B2F2N/ J/j";
    let [hurried, shallow] = [json!({"movetime": 0}), json!({"depth": 1})].map(|limits| {
        host.ask(search(json!({"position": many_moves, "limits": limits, "fresh": true})))
    });
    assert!(hurried["depth"] == 1 && hurried["best"] == shallow["best"], "{hurried}");
}

#[test]
fn byoyomi_leaves_time_to_think() {
    let own = json!({"deadline": 600_000, "remaining": 0, "inc": 600_000, "togo": 1, "time": 0});
    assert_eq!(Host::greet().ask(search(json!({"clock": {"own": own}})))["depth"], 4);
}

#[test]
fn a_bare_configure_restores_the_defaults() {
    let mut host = Host::greet();
    host.ask(json!({"op": "configure", "options": {"level": "beginner"}}));
    assert_eq!(host.ask(json!({"op": "configure"})), json!({"ev": "done", "re": 3}));
    assert_eq!(host.ask(search(json!({})))["depth"], 4);
}

#[test]
fn a_host_of_a_later_version_learns_ours_and_may_greet_again() {
    let later = json!({"id": 0, "op": "hello", "versions": [3, 2], "locale": "ja"});
    let replies = Home::new().run("ogi engine", format!("{later}\n{HELLO}")).json_lines();
    assert!(replies[0]["ev"] == "done" && replies[0].get("version").is_none(), "{replies:?}");
    assert_eq!(replies[0]["versions"], json!([1]));
    assert_eq!(replies[1]["version"], 1);
    let ungreeted =
        Home::new().run("ogi engine", format!("{later}\n{}", json!({"id": 1, "op": "cancel"})));
    assert_eq!(ungreeted.status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_cannot_be_had_is_an_error_and_the_engine_carries_on() {
    use std::process::{Command, Stdio};

    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        r#"ulimit -v 1000000; exec "$0" ogi engine"#,
        env!("CARGO_BIN_EXE_parlor"),
    ]);
    let engine = limited.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut host = Host::greet_engine(engine, Home::new());
    let refusal = host.ask(json!({"op": "configure", "options": {"hash": 3000}}));
    assert_eq!(refusal["code"], "internal");
    assert_eq!(host.ask(search(json!({})))["depth"], 4);
}

#[test]
fn a_breach_of_the_protocol_is_fatal() {
    for input in [
        "[1]".into(),
        r#"{"id":1,"op":"cancel"}"#.into(),
        format!("{HELLO}\n\n{HELLO}"),
        "x".repeat(2 << 20),
    ] {
        let run = Home::new().run("ogi engine", input);
        let last = run.json_lines().pop().unwrap();
        assert!(run.status == 1 && last["ev"] == "error" && last["re"].is_null(), "{run:?}");
    }
}
