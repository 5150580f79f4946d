use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::poker::starting_hand::StartingHand;
use crate::random::Seed;

#[test]
fn ranges_have_the_combinations_that_pokers_gives_them() {
    for text in ["AhKh", "QQ+,AKs", "A2s+", "KTo+", "AK", "99-22", "A5s-A2s", "random", "AA,AsAh"] {
        let theirs = pokers::HandRange::from_string(text.into());
        assert_eq!(text.parse::<Range>().unwrap().0.len(), theirs.hands.len(), "{text}");
    }
    assert_eq!("t9s-76S".parse(), "T9s, 98s, 87s, 76s".parse::<Range>());
}

#[test]
fn a_narrower_part_is_an_exception_to_a_wider_one_in_either_order() {
    let total =
        |text: &str| text.parse::<Range>().unwrap().0.iter().map(|combo| combo.weight).sum::<f32>();
    for text in ["KK+,AA:0.5", "AA@50,KK+", "KK,AA:.5", "QQ+,QQ:0,ＡＡ：０．５"] {
        assert_eq!(total(text), 9.0, "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    for (text, cause) in [
        ("AsAs", "As is used twice"),
        (" , ", "empty"),
        ("0%", "empty"),
        ("QQ+,AKx", "\"akx\" is not"),
        ("AAs", "is not"),
        ("AA:0", "empty"),
        ("AA:50", "no weight"),
        ("AA@nan", "no weight"),
        ("AA:", "no weight"),
        ("AA,AA:0.5", "different weights"),
        ("QQ-KK:0.5,KK+", "different weights"),
        ("AKs-T2s", "is not"),
        ("AhTh-As5s", "is not"),
        ("AhAh+", "is not"),
        ("QQ Ah", "\"ah\" is not"),
        ("AK:150%", "no weight"),
        ("[150]AA[/150]", "no weight"),
        ("KK,AA:0,75", "decimal point"),
        ("[50]AA", "matching pair"),
        ("AA[/50]", "matching pair"),
        ("[50]AA[/25]", "matching pair"),
        ("[50]AA,[25]KK[/25][/50]", "matching pair"),
        ("[50]AA:0.5[/50]", "a weight of its own"),
        ("AA,[50]AA[/50]", "different weights"),
    ] {
        assert!(text.parse::<Range>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_range_is_the_same_however_it_is_written() {
    for (written, plain) in [
        ("KK+,[25.0]TT,KQs-KJs[/25.0],[7.50]A5o[/7.50]", "KK+,TT:0.25,KQs-KJs:0.25,A5o:0.075"),
        ("[12,5]AhKh 99[/12,5][100]22[/100.0]", "AhKh:0.125,99:0.125,22"),
        ("QQ+ AKs\tAQo\r\n76s;\n\n55、44", "QQ+,AKs,AQo,76s,55,44"),
        ("QQ + A2s - A5s AK o KQ : 0.5 JT @ 25", "QQ+,A2s-A5s,AKo,KQ:0.5,JT:0.25"),
        ("Ah Kh Qs Qd 5 % 7 2", "AhKh,QsQd,5%,72"),
        ("AK:50% AQ: 33.3 % AJ@10%", "AK:0.5,AQ:0.333,AJ:0.1"),
        ("KK+,AA:0, 75", "KK,75"),
        ("AhTh+", "AhTh,AhJh,AhQh,AhKh"),
        ("JdKs+:0.5", "KsJd:0.5,KsQd:0.5"),
        ("QhQd+", "QhQd,KdKh,AhAd"),
        ("Ac4c-Ac2c 9s8s–7s6s", "Ac2c,Ac3c,Ac4c,9s8s,8s7s,7s6s"),
        ("A♠K♠ Q♥\u{fe0f}J♦\u{fe0f} 10♧9♣ K♡J♡+", "AsKs,QhJd,Tc9c,KhJh,KhQh"),
        ("A10s+ 1010", "ATs+,TT"),
    ] {
        assert_eq!(written.parse(), Ok(plain.parse::<Range>().unwrap()), "{written}");
    }
}

#[test]
fn each_hand_keeps_its_weight_in_any_mix_of_notations() {
    let mut rng = Seed(1).stream("ranges", 0);
    let all: Vec<_> = StartingHand::all().collect();
    for _ in 0..30 {
        let mut text = String::new();
        let mut wanted = Vec::new();
        for hand in all.sample(&mut rng, 8) {
            let percent = rng.random_range(1..=100);
            let weight = percent as f32 / 100.0;
            text += &match rng.random_range(0..4) {
                0 => format!("{hand}:{weight}"),
                1 => format!("{hand}:{percent}%"),
                2 => format!("{hand}@{percent}"),
                _ => format!("[{percent}.0]{hand}[/{percent}.0]"),
            };
            text += [",", " ", ", ", "\n", "\r\n", ";"].choose(&mut rng).unwrap();
            wanted.extend(hand.combos().map(|cards| Combo { cards, weight }));
        }
        wanted.sort_by_key(|combo| combo.cards);
        assert_eq!(text.parse(), Ok(Range(wanted)), "{text}");
    }
}
