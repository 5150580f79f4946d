//! Hands as other programs write them, played through.

use serde_json::{Value, json};

use crate::input::Lines;
use crate::poker::history::hand_texts;

/// The outcome of a hand with blinds of 50 and 100, as JSON, or its error.
fn phh(stacks: &str, extra: &str, actions: &str) -> String {
    let seats = stacks.split(',').count();
    let antes = if extra.contains("antes") {
        String::new()
    } else {
        format!("antes = {:?}", vec![0; seats])
    };
    let text = format!(
        "variant = 'NT'\n{antes}\nblinds_or_straddles = {:?}\nmin_bet = 100\nstarting_stacks = [{stacks}]\n{extra}\nactions = {:?}",
        &[50, 100, 0, 0][..seats],
        actions.split(", ").collect::<Vec<_>>()
    );
    let section = hand_texts(Lines::new(text.as_bytes())).next().unwrap().unwrap();
    section.replay().map_or_else(|error| error, |outcome| serde_json::to_string(&outcome).unwrap())
}

const THREE: &str = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh";
const DRY: &str = "d db 2c7d9c, d db 3d, d db 4h";

#[test]
fn side_pots_go_to_the_best_hand_that_paid_for_them_and_an_uncalled_bet_goes_back() {
    let actions = format!("{THREE}, p3 cbr 5000, p1 cc, p2 cc, p3 sm -, p1 sm -, p2 sm -, {DRY}");
    assert_eq!(
        phh("300, 1000, 5000", "", &actions),
        r#"{"finishing_stacks":[900,1400,4000],"nets":[600,400,-1000]}"#
    );
}

#[test]
fn an_odd_chip_goes_to_the_first_winner_left_of_the_button() {
    let actions = format!(
        "d dh p1 AsKs, d dh p2 AhKh, d dh p3 QsJh, p3 cbr 201, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -, {DRY}"
    );
    assert_eq!(
        phh("201, 201, 201", "", &actions),
        r#"{"finishing_stacks":[302,301,0],"nets":[101,100,-201]}"#
    );
}

#[test]
fn a_short_all_in_reopens_the_betting_only_when_such_all_ins_add_up() {
    let four = format!("{THREE}, d dh p4 JsJh, p3 cbr 300");
    assert_eq!(
        phh("9000, 9000, 9000, 400", "", &format!("{four}, p4 cbr 400, p1 cc, p2 f")),
        r#"{"to_act":"p3","call":100,"min_raise_to":null,"max_raise_to":null}"#
    );
    assert_eq!(
        phh("500, 9000, 9000, 400", "", &format!("{four}, p4 cbr 400, p1 cbr 500, p2 cc")),
        r#"{"to_act":"p3","call":200,"min_raise_to":700,"max_raise_to":9000}"#
    );
}

#[test]
fn heads_up_the_button_acts_first_and_the_big_blind_has_its_option() {
    assert_eq!(
        phh("1000.5, 1000", "", "d dh p1 ????, d dh p2 ????, P2 CC # limps"),
        r#"{"to_act":"p1","call":0,"min_raise_to":200,"max_raise_to":1000.5}"#
    );
}

#[test]
fn a_seat_that_pays_part_of_an_ante_wins_part_of_them_only_with_trimming() {
    let actions = format!("{THREE}, p3 f, {DRY}");
    let antes = |trimming| format!("antes = [30, 30, 30]\nante_trimming_status = {trimming}");
    assert_eq!(
        phh("10, 1000, 1000", &antes(true), &actions),
        r#"{"finishing_stacks":[30,1010,970],"nets":[20,10,-30]}"#
    );
    assert_eq!(
        phh("10, 1000, 1000", &antes(false), &actions),
        r#"{"finishing_stacks":[70,970,970],"nets":[60,-30,-30]}"#
    );
}

#[test]
fn a_bad_hand_names_the_place_and_the_cause() {
    for (extra, actions, cause) in [
        ("", "p3 cbr 150", "action 4: the least that p3 may raise to is 200"),
        ("", "p1 f", "action 4: p1 acts, but it is p3's turn"),
        ("", "p3 cc, p1 cc, p2 cc, d db As2c3c", "action 7: As is dealt twice"),
        ("", "p9 f", "action 4, \"p9 f\": \"p9\" is not one of the players"),
        ("", "p3 cbr 1e99", "not a finite amount"),
        (
            "finishing_stacks = [1000, 1000, 1000]",
            "p3 f, p1 f",
            "mismatch: the actions leave p1 with 950",
        ),
        ("", "p3 cbr 2,50", "write it like 1250.5"),
        ("", "p3 cbr 0,250", "write it like 1250.5"),
        ("", "p3 cbr inf", "not a finite amount"),
        ("", "d dh p1 2c", "p1 has already been dealt"),
        ("", "p3 f, p1 f, p2 sm 2c", "p2 shows 2c, but was not dealt it"),
        ("antes = [inf, 0, 0]", "p3 f", "antes: \"inf\" is not a finite amount"),
        ("antes = [0]", "p3 f", "antes has 1 entries for 3 seats"),
        ("oops", "p3 f", "line 6 is not valid TOML"),
    ] {
        let error = phh("1000, 1000, 1000", extra, &format!("{THREE}, {actions}"));
        assert!(error.contains(cause), "{error}");
    }
}

fn parsed(stacks: &str, extra: &str, actions: &str) -> Value {
    let outcome = phh(stacks, extra, actions);
    serde_json::from_str(&outcome).unwrap_or(outcome.into())
}

const UNSEEN: &str = "d dh p1 ????, d dh p2 ????, d dh p3 ????";
const ALL_IN: &str = "p3 cbr 900, p1 cc, p2 cc";

#[test]
fn only_cards_that_are_shown_win() {
    for (deal, showdown, stacks) in [
        (UNSEEN, "p1 sm ????, p2 sm KsKh, p3 sm ????", json!([0, 2100, 0])),
        (THREE, "p1 sm ????, p2 sm ????, p3 sm -", json!([0, 0, 2100])),
        (UNSEEN, "p1 sm AsAh, p2 sm ????, p3 sm Qs8h", json!([900, 0, 1200])),
        (UNSEEN, "p1 sm AsAh, p2 sm ????, p3 sm ????", json!([900, 600, 600])),
        (UNSEEN, "p1 sm, p2 sm ????, p3 sm", json!([0, 2100, 0])),
        (THREE, "p1 sm As??, p2 sm Kh, p3 sm QsQh", json!([0, 0, 2100])),
        (UNSEEN, "p1 sm ????, p2 sm 9h, p3 sm AsKs", json!([0, 2100, 0])),
        (THREE, "p2 sm -", json!([900, 1200, 0])),
        (UNSEEN, "p2 sm KsKh", Value::Null),
        (UNSEEN, "p1 sm -, p2 sm KsKh, p3 sm", Value::Null),
    ] {
        let outcome = parsed("300, 900, 900", "", &format!("{deal}, {ALL_IN}, {DRY}, {showdown}"));
        assert!(outcome.is_object(), "{outcome}");
        assert_eq!(outcome["finishing_stacks"], stacks, "{showdown}");
    }
}

#[test]
fn cards_hidden_at_an_all_in_may_be_shown_later_and_those_shown_stay_so() {
    let early = "p1 sm ????, p2 sm KsKh, p3 sm ????";
    let late = "p1 sm AsAh, p2 sm ????, p3 sm QsQh";
    let outcome =
        parsed("300, 900, 900", "", &format!("{UNSEEN}, {ALL_IN}, {early}, {DRY}, {late}"));
    assert_eq!(outcome["finishing_stacks"], json!([900, 1200, 0]));
}

#[test]
fn a_missing_muck_is_taken_for_one_only_if_the_stated_result_agrees() {
    let actions = format!("{UNSEEN}, {ALL_IN}, {DRY}, p2 sm KsKh");
    let with = |stated| parsed("300, 900, 900", &format!("finishing_stacks = {stated}"), &actions);
    assert_eq!(with("[0, 2100, 0]")["nets"], json!([-300, 1200, -900]));
    assert_eq!(with("[0, 0, 2100]").get("to_act"), Some(&Value::Null));
}

#[test]
fn only_winners_pay_a_rake() {
    let actions = format!("{THREE}, {ALL_IN}, {DRY}");
    let with = |stated| parsed("300, 900, 950", &format!("finishing_stacks = {stated}"), &actions);
    assert_eq!(
        with("[880, 1170.5, 50]"),
        json!({"finishing_stacks": [880, 1170.5, 50], "nets": [580, 270.5, -900], "rake": 49.5})
    );
    assert_eq!(with("[899.25, 1200, 50]")["rake"], 0.75);
    assert_eq!(with("[900, 1200, 50]").get("rake"), None);
    assert_eq!(with("[899.5, 1200.25, 50]")["finishing_stacks"], json!([900, 1200, 50]));
    for wrong in ["[880, 1200, 40]", "[880, 1210, 50]", "[880, 1220, 50]", "[-5, 1200, 50]"] {
        assert!(with(wrong).as_str().is_some_and(|error| error.contains("mismatch")), "{wrong}");
    }
}

#[test]
fn winnings_are_the_pots_that_were_collected_after_the_rake() {
    // The pot is 800, and a bet of 500 goes back.
    let actions = format!("{THREE}, p3 cbr 350, p1 cc, p2 f, d db 2c7d9c, p1 cbr 500, p3 f");
    let with = |stated: &str| parsed("2000, 2000, 2000", stated, &actions);
    let raked =
        json!({"finishing_stacks": [2410, 1900, 1650], "nets": [410, -100, -350], "rake": 40});
    for stated in [
        "winnings = [760, 0, 0]",
        "winnings = [1260, 0, 0]",
        "winnings = [760, 0, 0]\nfinishing_stacks = [2410, 1900, 1650]",
        "winnings = [760, 0, 0]\nfinishing_stacks = [inf, 1900, 1650]",
        "winnings = [0, 0, 0]\nfinishing_stacks = [2410, 1900, 1650]",
    ] {
        assert_eq!(with(stated), raked, "{stated}");
    }
    for unraked in ["[800, 0, 0]", "[1300, 0, 0]", "[0, 0, 0]"] {
        assert_eq!(with(&format!("winnings = {unraked}")), with(""), "{unraked}");
    }
    assert_eq!(parsed("inf, inf, inf", "winnings = [760, 0, 0]", &actions)["nets"], raked["nets"]);
    for (stated, cause) in [
        ("winnings = [0, 0, 760]", "winnings mismatch: p1 collects 800"),
        ("winnings = [450, 0, 0]", "winnings mismatch"),
        ("winnings = [1400, 0, 0]", "winnings mismatch"),
        ("winnings = [760, 0]", "2 entries"),
        ("winnings = [760, 0, 0]\nfinishing_stacks = [2450, 1900, 1650]", "show a rake of 40"),
    ] {
        assert!(with(stated).as_str().is_some_and(|error| error.contains(cause)), "{stated}");
    }
    let unshown = format!("{UNSEEN}, {ALL_IN}, {DRY}, p2 sm KsKh");
    assert_eq!(parsed("300, 900, 900", "winnings = [0, 2050, 0]", &unshown)["rake"], 50);
}

#[test]
fn a_cash_out_is_no_rake_whoever_wins() {
    // On the turn the kings have two outs in 44, so they are worth 200 of the pot of 4,400.
    let actions = format!(
        "{THREE}, p3 f, p1 cc, p2 cc, d db 2c7d9c, p1 cc, p2 cc, d db 3d, p1 cbr 2100, p2 cc"
    );
    let with = |river: &str, stated: &str| {
        let outcome = parsed("2200, 2200, 2200", stated, &format!("{actions}, d db {river}"));
        json!([outcome.get("nets").unwrap_or(&outcome), outcome["rake"], outcome["cash_outs"]])
    };
    for (river, stated, wanted) in [
        ("4h", "winnings = [4400, 198, 0]", json!([[2200, -2002, 0], null, [null, 198, null]])),
        ("4h", "winnings = [4200, 190, 0]", json!([[2000, -2010, 0], 200, [null, 190, null]])),
        ("4h", "winnings = [4000, 0, 0]", json!([[1800, -2200, 0], null, [4000, null, null]])),
        ("4h", "winnings = [4180, 0, 0]", json!([[1980, -2200, 0], 220, null])),
        ("Kd", "winnings = [0, 198, 0]", json!([[-2200, -2002, 0], null, [null, 198, null]])),
        ("Kd", "winnings = [0, 4000, 0]", json!([[-2200, 1800, 0], 400, null])),
        (
            "Kd",
            "finishing_stacks = [4158, 198, 2200]",
            json!([[1958, -2002, 0], null, [4158, 198, null]]),
        ),
    ] {
        assert_eq!(with(river, stated), wanted, "{river} {stated}");
    }
    for wrong in ["[4400, 900, 0]", "[4400, 5, 0]", "[4400, 0, 198]", "[0, 4400, 0]", "[440, 0, 0]"]
    {
        let error = with("4h", &format!("winnings = {wrong}"));
        assert!(error[0].as_str().is_some_and(|it| it.contains("mismatch")), "{wrong}");
    }
}

#[test]
fn odd_chips_go_where_the_file_says() {
    let deal = "d dh p1 2h3h, d dh p2 2d3d, d dh p3 2c3c, d dh p4 4h5d";
    // Three play the board, and share the small blind's 50 chips.
    let actions = format!("{deal}, p3 cbr 1000, p4 cc, p1 f, p2 cc, d db AsKsQs, d db Js, d db Ts");
    let with = |stated: &str| parsed("1000, 1000, 1000, 1000", stated, &actions);
    assert_eq!(with("")["finishing_stacks"], json!([950, 1017, 1017, 1016]));
    for stacks in [[950, 1018, 1016, 1016], [950, 1016, 1016, 1018], [950, 1050, 1000, 1000]] {
        let outcome = with(&format!("finishing_stacks = {stacks:?}"));
        assert_eq!((&outcome["finishing_stacks"], outcome.get("rake")), (&json!(stacks), None));
    }
    assert_eq!(with("winnings = [0, 1018, 1016, 1016]")["nets"], json!([-50, 18, 16, 16]));
    assert_eq!(with("winnings = [0, 1018, 1015, 1015]")["rake"], 2);
    for wrong in [[950, 1022, 1014, 1014], [951, 1017, 1016, 1016], [950, 1018, 1017, 1016]] {
        let error = with(&format!("finishing_stacks = {wrong:?}"));
        assert!(error.as_str().is_some_and(|error| error.contains("mismatch")), "{wrong:?}");
    }
}

#[test]
fn an_unknown_stack_covers_any_bet_and_stays_unknown() {
    let shove = format!("{THREE}, p3 cbr 100000000000");
    assert_eq!(
        parsed("inf, 700, +inf", "", &shove),
        json!({"to_act": "p1", "call": 99_999_999_950u64, "min_raise_to": 199_999_999_900u64, "max_raise_to": null})
    );
    let called = format!("{THREE}, {ALL_IN}, d db 2c7d9c, p1 cbr 100, p3 f, d db 3d, d db 4h");
    assert_eq!(
        parsed("inf, 700.5, inf", "finishing_stacks = [inf, 0, inf]", &called),
        json!({"finishing_stacks": [null, 0, null], "nets": [1600.5, -700.5, -900]})
    );
}

#[test]
fn cards_may_come_one_at_a_time_and_amounts_may_be_grouped() {
    let deal = "d dh p1 As, d dh p2 ??, d dh p1 ??, d dh p2 10h";
    let flop = "d db 2c, d db 7d,9c";
    let actions = format!("{deal}, p2 cbr 1,250.5, p1 cbr 12_000, p2 cc, {flop}, p1 cbr 100, p2 f");
    assert_eq!(parsed("20_000, 0x4e20", "", &actions)["nets"], json!([12_000, -12_000]));
    assert!(phh("900, 900", "", "d dh p1 As, d dh p1 KsKh").contains("more than 2 hole cards"));
    assert!(phh("900, 900", "", "d dh p1 As, d dh p1 As").contains("As is dealt twice"));
    assert!(phh("900, 900", "", "d dh p1 As, d dh p2 ????, p2 f").contains("not every player"));
}
