//! Where one hand of a file ends and the next begins.

use crate::input::Lines;
use crate::poker::history::hand_text::HandText;
use crate::poker::history::sections::PhhSections;

const HAND: &str = "variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [70, 90]
actions = [
  'd dh p1 ????', # it's [hidden
  'd dh p2 ????', 'p2 f # folds ]',
]
";

/// Each hand's name, with its error if it has one.
fn hands(text: &str) -> Vec<String> {
    let sections = PhhSections::new(Lines::new(text.as_bytes())).map(Result::unwrap);
    let described = sections.map(|section| {
        let name = section.name().unwrap_or_default();
        HandText::Phh(section)
            .replay()
            .map_or_else(|error| format!("{name}: {error}"), |_| name.clone())
    });
    described.collect()
}

#[test]
fn any_heading_that_toml_allows_begins_a_hand() {
    for (heading, name) in [
        ("['no. 2, [final]']", "no. 2, [final]"),
        (r#"[ "a\"]#" ] # [note]"#, "a\"]#"),
        ("[day.2]", "day.2"),
        ("[[hand]]", "hand"),
        ("\u{feff}  [1]", "1"),
    ] {
        let text = format!("# mine\n\n[1]\n{HAND}{heading}\n{HAND}[3]\n{HAND}");
        assert_eq!(hands(&text), ["1", name, "3"]);
    }
}

#[test]
fn what_only_looks_like_a_heading_does_not() {
    for extra in [
        "_grid = [\n[\n[7]\n],\n['x']\n]",
        "_note = '''\n[7]\n# the end'''",
        "_note = \"\"\"a \\\"\"\"\n[7]\n\"\"\"\"",
        "_notes = ['''C:\\''', \"\"\"\n[7]\nvariant = 'FT'\n\"\"\"]",
        "'_a=b' = { text = '''\n[7]\n''' }",
        "_quotes = \"'''\" # \"\"\"",
        "[1._source]\nvariant = 'FT'\n[[1._chat]]\n[[1._chat]]",
    ] {
        assert!(format!("[1]\n{HAND}{extra}").parse::<toml::Table>().is_ok(), "{extra}");
        assert_eq!(hands(&format!("[1]\n{HAND}{extra}\n[2]\n{HAND}[1._late]\nx = 1")), ["1", "2"]);
        let alone = HAND.replace("variant", "\"variant\"");
        assert_eq!(hands(&format!("{alone}{extra}\n[_site]\nx = 1")), [""]);
    }
}

#[test]
fn what_is_never_closed_spoils_only_its_own_hand() {
    for damage in ["_x = '''a", "_x = \"\"\"a", "_x = [1,", "_x = ['a]", "_x = {a = [", "_x = 'a"] {
        for good in [1, 250] {
            let rest = format!("[2]\n{HAND}").repeat(good);
            let found = hands(&format!("[1]\n{HAND}{damage}\n\n{rest}").repeat(2));
            assert_eq!(found.len(), 2 + 2 * good, "{damage}");
            assert_eq!(found.iter().filter(|hand| *hand == "2").count(), 2 * good, "{damage}");
            assert!(found[0].starts_with("1: line 11 is not valid TOML"), "{}", found[0]);
            let again = format!("1: line {} is not", 23 + 10 * good);
            assert!(found[good + 1].starts_with(&again), "{}", found[good + 1]);
        }
    }
}

#[test]
fn a_damaged_heading_spoils_only_its_own_hand() {
    for heading in ["[2", "[hand 2]", "[]"] {
        let found = hands(&format!("[1]\n{HAND}{heading}\n{HAND}[3]\n{HAND}"));
        assert!(found[0] == "1" && found[1].contains("line 11") && found[2] == "3", "{found:?}");
    }
}

#[test]
fn a_file_of_another_kind_is_named_as_one() {
    let error = |text: &str| PhhSections::new(Lines::new(text.as_bytes())).find_map(Result::err);
    let mailed = "Your last hands\n\nPokerStars Hand #1: Hold'em No Limit";
    assert!(error(mailed).unwrap().to_string().contains("PokerStars text"));
    assert!(error("[\u{0}1\0]\0").unwrap().to_string().contains("byte-order mark"));
    assert!(hands("Full Tilt Poker Game #1: Table")[0].contains("it is not PHH"));
}
