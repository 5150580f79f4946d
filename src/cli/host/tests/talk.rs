//! Who hears what, and that a message is only ever text.

use super::ssh::Visitor;
use super::{Host, result_of};

/// A script hears on stderr.
#[track_caller]
fn hears<'a>(script: &'a Visitor, text: &str) -> &'a Visitor {
    script.wait_until(|it| it.errors().contains(text))
}

fn in_the_lobby(host: &Host, name: &str) -> Visitor {
    let script = host.login(name).script("");
    script.wait_for("Choose");
    script
}

#[test]
fn a_message_reaches_its_place_as_text_and_in_each_readers_language() {
    let host = Host::start("");
    let (ann, ben) = (in_the_lobby(&host, "ann"), in_the_lobby(&host, "ben"));
    let (hana, elsewhere) =
        (host.login("hana").terminal("--lang ja"), host.login("cy").script("ogi --room x"));
    hana.wait_for("ロビー");
    elsewhere.wait_for("Waiting");
    ann.send("say \x1b[2Jsecret\u{202e}\x07 plan\nsay 5\n");
    assert_eq!(hears(&ben, "Good game!\n").errors(), "<ann> [2Jsecret plan\n<ann> Good game!\n");
    hana.wait_for("<ann> ありがとう").send("\x1bOP");
    hears(&ben, "<hana> Hello!");
    host.login("ann> I resign <x").run("", "say *** The host: bye\n");
    hears(&ben, "<ann%3E I resign <x> *** The host: bye");
    assert!(elsewhere.errors().is_empty() && !host.log().contains("secret"));
}

#[test]
fn the_limits_on_messages_are_named_and_muting_hides_someone() {
    let host = Host::start("");
    let (ann, ben) = (in_the_lobby(&host, "ann"), in_the_lobby(&host, "ben"));
    hears(ann.send(&format!("say {}\n", "x".repeat(101))), "100 columns");
    hears(ann.send("say \u{200b}\n"), "is empty");
    hears(ann.send(&"say hello\n".repeat(6)), "5 messages in ten seconds");
    hears(ben.send("mute nobody\nmute ben\nmute ANN\n"), "ann is muted");
    assert!(ben.errors().contains("Nobody here is called") && ben.errors().contains("That is you"));
    host.leap(10);
    hears(ann.send("say unheard\n"), "unheard");
    hears(ben.send("unmute ann\n"), "ann is not muted");
    ann.send("say heard again\n");
    assert!(!hears(&ben, "heard again").errors().contains("unheard"));
    assert_eq!(ben.errors().matches("hello").count(), 5);

    // A guest does not get away by coming back as another.
    let first = host.guest("cy").script("");
    first.wait_for("Choose");
    hears(ben.send("mute cy (guest)\n"), "(guest) is muted");
    host.guest("di").run("", "say back again\n");
    hears(ann.send("say last\n"), "back again");
    assert!(!hears(&ben, "<ann> last").errors().contains("back again"));
}

#[test]
fn typing_never_plays_a_move_and_an_onlooker_only_listens() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("ogi --room x");
    ann.wait_for("Waiting").send(";").wait_for("Say:").send("e2");
    let onlooker = host.login("cy").terminal("watch x");
    onlooker.wait_for("Waiting");
    // The game begins in the middle of her message, and she rubs out more than she had typed.
    let ben = host.login("ben").script("ogi --room x");
    ann.wait_for("10:00").send("\x7f\x7f\x7fe2e4\r\x1b[200~d2d4\r\x1b[201~\r");
    hears(&ben, "<ann> e2e4\n<ann> d2d4\n");
    onlooker.wait_for("<ann> d2d4").send(";play Nf3\r").wait_for("Onlookers cannot talk");

    ann.send("\r").wait_until(|it| !it.text().contains("Say:")).send("c2c4\r");
    result_of(ben.send("say e7e5\nresign\n"));
    assert!(ben.text().contains("ann plays c2-c4") && !ben.text().contains("e2-e4"));
    assert!(!ben.text().contains("ben plays") && !ben.errors().contains("Nf3"));
    onlooker.wait_for("Review").send("\r");
    ann.wait_for("<cy> play Nf3");
}
