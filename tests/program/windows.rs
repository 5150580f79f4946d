//! What only Windows can get wrong.

use crate::support::Home;

#[test]
fn each_game_is_saved_on_leaving_and_then_played_to_its_end() {
    for (game, answer) in [
        ("old-maid --level 2 --rounds 1", "1\r\n"),
        ("poker --level 2 --hands 5", "call\r\n"),
        ("ogi --level 1", "resign\r\n"),
    ] {
        let home = Home::new();
        let left = home.run(&format!("{game} --seed 1"), "quit\r\n");
        assert!(left.status == 0 && left.err.is_empty() && left.out.contains("resume"), "{left:?}");
        let ended = home.run("resume", answer.repeat(300));
        assert!(ended.err.is_empty() && ended.last_line().starts_with("Result:"), "{ended:?}");
        assert!(home.run("games --json", "").out.contains(r#""finished":true"#));
    }
}

#[test]
fn a_bots_path_keeps_its_backslashes() {
    let home = Home::new();
    let bot = home.path().join("folds.bat");
    std::fs::write(
        &bot,
        "@echo off\r\n:next\r\nset /p line= >nul\r\nif errorlevel 1 exit\r\necho f\r\ngoto next\r\n",
    )
    .unwrap();
    let mut command = home.command("poker sim --seats bot,fish,fish,fish,fish,fish --hands 3");
    let output = command.args(["--threads", "1", "--bot"]).arg(&bot).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Wine's own console garbles the full screen, and a visitor's terminal does not.
#[cfg(feature = "host")]
#[test]
fn a_host_draws_the_three_games_and_obeys_its_owner() {
    let home = Home::new();
    let host = crate::support::host::Host::start(&home, "");
    for (game, shown) in [("old-maid", "Round 1/3"), ("poker", "Hand 1"), ("ogi", "pick a piece")] {
        let ann = host.login("ann").terminal(&format!("{game} --level 1 --speed instant"));
        assert!(ann.wait_for(shown).press_until("q", "resume").finish().status == Some(0));
    }
    assert_eq!(home.run("host ban ann", "").status, 0);
    host.login("ann").run("", "").assert_refused("banned");
}
