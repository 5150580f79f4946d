//! The coach's screens. Their figures are the Pro's and change with it, so they have no snapshots.

use ratatui::layout::Size;

use super::harness::{Harness, options};
use crate::poker::tracker::Statistic;
use crate::store::GameKind;
use crate::ui::key::Key;
use crate::ui::screen::canvas::SMALLEST;
use crate::ui::text::Text;

const LARGE: Size = Size::new(160, 48);

/// The left of the screen, which has the seats, the cards and the bets.
fn felt(harness: &mut Harness) -> Vec<String> {
    let [columns, rows] = if harness.size == SMALLEST { [40, 18] } else { [80, 28] };
    let screen = harness.screen();
    screen.lines().take(rows).map(|line| format!("{line:columns$.columns$}")).collect()
}

#[test]
fn a_hint_hides_nothing_on_the_table() {
    for (text, size) in [(Text::English, SMALLEST), (Text::Japanese, LARGE)] {
        let mut harness = Harness::playing(options(GameKind::Poker, "Ann"), text);
        harness.size = size;
        for _ in 0..4 {
            let before = felt(harness.press_until("\n", &text.key_hint()));
            assert_eq!(felt(harness.type_in("t").await_text(&text.equity_of("")[..6])), before);
            assert_eq!(felt(harness.type_in("g")), before);
            harness.type_in("c");
        }
    }
}

#[test]
fn every_page_of_a_review_and_a_career_fits() {
    for (text, size) in
        [(Text::Japanese, SMALLEST), (Text::English, SMALLEST), (Text::English, LARGE)]
    {
        let mut harness = Harness::playing(options(GameKind::Poker, "Ann"), text);
        harness.size = size;
        harness.type_in("v").await_text(&text.no_last_hand()).type_in("qs");
        harness.press_until("c\n", &text.key_rematch()).type_in("3").await_text(&text.by_cost());
        harness.await_text("▸").type_in("gggnnnnjllllhjo4d").await_text(&text.drill_question());
        harness.type_in("c").await_text(&text.key_next_spot()).type_in("gg\nq");

        harness.open_the_coach().await_text(&text.biggest_leaks());
        harness.press(Key::Tab).await_text(&text.statistic(Statistic::DonkBet));
        harness.press(Key::Tab).press(Key::Tab).type_in("\n").await_text("▸").type_in("gghhhhnq");
        harness
            .type_in("n")
            .await_text(&text.drill_question())
            .type_in("1")
            .await_text(&text.key_next_spot());
        harness.type_in("qg35\nk").await_text(&text.top_hands(35, 6)).type_in("j");
        harness.await_text(&text.top_hands(35, 5));
    }
}
