//! Sizes, lines and spots as people write them.

use proptest::prelude::{prop_assert_eq, proptest};

use super::*;

fn actions(config: &SolveConfig, written: &str) -> String {
    let actions = line(config, written).actions(&config.tree);
    actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

#[test]
fn each_player_has_their_own_sizes_on_each_street() {
    let mut config = config("Ks9h7d4c AA QQ", "none/33, 75%", 1000.0);
    config.tree.set_bets(RIVER, SizeLists::of_bets("１００ all-in").unwrap());
    config.tree.set_raises(1, SizeLists::of_raises("2.5x/60,allin").unwrap());
    assert_eq!(actions(&config, ""), "cc");
    assert_eq!(actions(&config, "check"), "cc,cbr 33,cbr 75");
    assert_eq!(actions(&config, "x, bet 75"), "f,cc,cbr 187.5");
    assert_eq!(actions(&config, "cc,cbr 75,raise to 187.5"), "f,cc,cbr 472.5,cbr 1000");
    assert_eq!(actions(&config, "cc,b33,call,q♦"), "cc,cbr 166,cbr 967");
}

#[test]
fn a_line_is_the_same_however_it_is_written() {
    let config = config("Ks9h7d AA QQ", "18.15", 1000.0);
    let wanted = line(&config, "cc,cbr 18.15,cc,2d,cbr 24.74");
    for written in
        ["check bet 18.15% call 2♦ b18.15%", "x, b18, c, 2D, bet 25", "r:0:c:b18:c:2d:b43"]
    {
        assert_eq!(line(&config, written), wanted, "{written}");
    }
}

#[test]
fn a_real_bet_takes_the_place_of_the_nearest_size() {
    let mut config = config("Ks9h7d4c2s AA,33 QQ", "50,100", 400.0);
    config.tree.taken = vec![TreeAction::Call, TreeAction::RaiseTo(7.0)];
    assert_eq!(actions(&config, ""), "cc,cbr 50,cbr 100");
    assert_eq!(actions(&config, "cc"), "cc,cbr 7,cbr 100");
}

#[test]
fn an_impossible_line_names_its_step() {
    let config = config("Ks9h7d4c AA QQ", "50", 400.0);
    for (written, cause) in [
        ("cbr 60", "\"cbr 60\" cannot be played there; the actions are cc, cbr 50"),
        ("f", "\"f\" cannot be played there"),
        ("cc,Qc", "\"Qc\" cannot be played there"),
        ("cc,cc,cc", "a card must be dealt before \"cc\""),
        ("cc,cc,Ks", "Ks is on the board already"),
        ("cbr 50,f,Qc", "the hand is over before \"Qc\""),
        ("cbr nan", "cannot be played there"),
        ("limp", "\"limp\" is neither a card nor an action"),
    ] {
        let error =
            Line::empty(&config.board).then_written(written, &config.tree).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_spot_that_cannot_be_solved_names_the_cause() {
    let cause =
        |spot, bets: &str| SolverInput::new(config(spot, bets, 5000.0)).err().unwrap().to_string();
    assert!(cause("Ks9h AA QQ", "none").contains("not 2"));
    assert!(cause("Ks9hKs AA QQ", "none").contains("Ks is on the board twice"));
    assert!(cause("Ks9h2d AA KsQs", "none").contains("the in-position range"));
    assert!(cause("AsAh2d AA AA", "none").contains("same cards"));
}

#[test]
fn a_tree_that_is_too_large_has_a_smaller_one_that_fits() {
    let every_size = (1..100).map(|percent| percent.to_string()).collect::<Vec<_>>().join(",");
    let endless = config("Ks9h2d AA QQ", &every_size, 5000.0);
    assert_eq!(SolverInput::new(endless.clone()).err(), Some(SolveError::TooManyNodes));
    let wide = config("Ks9h2d random random", "30,60,100", 5000.0);
    let error = SolverInput::new(wide.clone()).unwrap().check_memory(2, 1e9).unwrap_err();
    assert!(error.to_string().ends_with("GB of memory, and the limit is 1.0 GB"), "{error}");
    for config in [&endless, &wide] {
        assert_eq!(smaller_tree(config, 2, 1e9).unwrap().check_memory(2, 1e9), Ok(()));
    }
    assert!(smaller_tree(&wide, 2, 1e6).is_none());
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn sizes_that_can_be_read_are_written_as_they_are_read(text in "([1-9][0-9]{0,2}(\\.5)?[x%]?|allin|none|[,/ ]){1,6}") {
        if let Ok(sizes) = SizeLists::of_raises(&text) {
            let written = sizes.to_string();
            prop_assert_eq!(SizeLists::of_raises(&written).map(|it| it.to_string()), Ok(written));
        }
    }

    #[test]
    fn a_range_is_written_as_it_is_read(weights in proptest::collection::vec(0..4u8, 200)) {
        let weight = |cards: [Card; 2]| match weights[cards[0].rank().index() * 13 + cards[1].rank().index()] {
            3 => f32::from(weights[cards[0].index() + cards[1].index()]) / 3.0,
            whole => f32::from(whole) / 2.0,
        };
        let range = Range::from_weights(weight);
        prop_assert_eq!(range.to_string().parse(), Ok(range));
    }
}
