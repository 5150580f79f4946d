//! Old Maid's tour, its notebook, and "Find the joker".

use crate::old_maid::giveaway::Landmark;
use crate::old_maid::tour::Disguise;

labels! {
    landmark(Landmark) {
        Landmark::LeftEnd => "the leftmost card", "左端の札";
        Landmark::RightEnd => "the rightmost card", "右端の札";
        Landmark::Middle => "the middle card (of two, the right one)", "真ん中の札(2枚なら右のほう)";
        Landmark::LastDrawn => "the place last drawn from", "前回引かれた場所";
        Landmark::Grin => "the card that gets a grin", "にやにやする札";
        Landmark::Wince => "the card that gets a wince", "そわそわする札";
        Landmark::Bait => "the card that is pushed up", "上に出した札";
    }
    what_to_watch(Landmark) {
        Landmark::LeftEnd | Landmark::RightEnd | Landmark::Middle => "the joker's place in the hand", "ババの置き場所";
        Landmark::LastDrawn => "the place last drawn from", "前回引かれた場所";
        Landmark::Grin => "the grin", "にやにや顔";
        Landmark::Wince => "the wince", "そわそわ顔";
        Landmark::Bait => "the card that is pushed up", "上に出した札";
    }
    disguise(Disguise) {
        Disguise::None => "One thing gives the joker away, every time.", "ババの場所は、いつも同じ癖で分かります。";
        Disguise::Decoys => "One thing gives the joker away. The rest is an act.", "本物の癖はひとつだけ。ほかのしぐさは演技です。";
        Disguise::TwoClues => "One tell for an odd number of cards, and another for an even number.", "手札が奇数枚のときと偶数枚のときで、癖が変わります。";
    }
}

messages! {
    tour() => "Tour", "ババ抜きの旅";
    tour_pitch(tables) => "{tables} rivals, each with a tell to find out", "{tables}人のライバルの癖を見破ろう";
    tour_progress(proved, tables) => "{proved} of {tables} tells proved", "{tables}人中{proved}人の癖を見破った";
    tour_table(number, rival) => "Tour {number}: {rival}", "旅の{number}人目 {rival}";
    tour_is_over() => "You have read them all. The tour is yours!", "全員の癖を見破りました。旅の制覇、おめでとう！";
    table_is_closed(rival) => "Prove {rival}'s tell first.", "先に{rival}の癖を見破りましょう。";
    table_is_next() => "Play a game, and watch closely", "まずは対戦して、よく観察しよう";
    table_was_failed() => "Not yet: study the notebook, and play again", "あと一歩。ノートを見て、もう一度対戦しよう";
    for_you_to_find() => "for you to find out", "見破ってみよう";
    hunt_awaits() => "Ready: find the joker", "ババ当てに挑戦できます";
    how_to_go_on(rival, proof, hands) => "Win or lose, each game earns a try at finding {rival}'s joker. {proof} of {hands} opens the next table.", "勝っても負けても、対戦のあとは{rival}のババ当てに挑戦。{hands}問中{proof}問正解で次へ進めます。";
    rival_is(name, who) => "{name}, {who}", "{name}  {who}";
    key_play_table() => "play", "対戦";
    key_notebook() => "notebook", "ノート";
    key_hunt() => "find the joker", "ババ当て";
    key_rival() => "rival", "ライバル";
    notebook() => "Notebook", "癖ノート";
    proved(tell) => "Proved! {tell}", "見破った！{tell}";
    joker_is(place) => "The joker is {place}.", "{place}がババ。";
    joker_is_by_count(odd, even) => "With an odd number of cards, the joker is {odd}. With an even number, it is {even}.", "奇数枚ならババは{odd}。偶数枚なら{even}。";
    just_left_of(landmark) => "just left of {landmark}", "{landmark}の左隣";
    just_right_of(landmark) => "just right of {landmark}", "{landmark}の右隣";
    mirror_of(landmark) => "the mirror image of {landmark}", "{landmark}と左右対称の位置";
    tour_hint(what) => "Hint: watch {what}.", "ヒント: {what}に注目。";
    sightings_title() => "Hands that you have seen face up", "これまでに見た手札";
    no_sightings() => "Nothing is noted yet. After each game, the hands that held the joker are noted here.", "まだ記録がありません。対戦のあと、ババのあった手札がここに記録されます。";
    sightings_key() => "★ joker   ^v^ grin   >_< wince   ↑ pushed up   ◆ last taken", "★ ババ   ^v^ にやにや   >_< そわそわ   ↑ 上に出した   ◆ 前回引かれた";
    sign_at(sign, position) => "{sign} at {position}", "{position}枚目が{sign}";
    pushed_up() => "pushed up", "上に出した札";
    last_drawn() => "last drawn", "前回引かれた場所";

    hunt() => "Find the joker", "ババ当て";
    hunt_hand(number, of) => "hand {number} of {of}", "{number}問目(全{of}問)";
    which_is_the_joker(of) => "Which card is the joker? (1-{of})", "ババは何枚目？(1-{of})";
    point_to_the_joker() => "Work out the tell, and type the joker's number. The ends of a hand join up.", "癖を推理して、ババの番号を押してください。手札の両端はつながっています。";
    key_point() => "that one", "これだ";
    key_card() => "answer with that card", "その札を答える";
    hunt_right(position) => "Right! Card {position} was the joker.", "正解！ババは{position}枚目。";
    hunt_wrong(position) => "No: card {position} was the joker.", "残念、ババは{position}枚目。";
    hunt_score(found, of) => "You found {found} of {of}.", "{of}問中{found}問正解。";
    hunt_failed(proof) => "It takes {proof}. Play again for another try.", "合格は{proof}問から。もう一度対戦すると再挑戦できます。";
    after_a_tour_game(rival) => "Have you spotted {rival}'s tell? Watch the replay, and then find the joker.", "{rival}の癖は分かったかな？リプレイを見てから、ババ当てに挑戦！";
    hunt_page() => "# Find the joker\nThe rival has a tell that gives the joker away. The joker may keep one place in the hand. Or it may be at, beside or opposite a grin, a wince, a card that is pushed up, or the place last drawn from. Past one end of a hand comes the other. Work the tell out from the hands that you have seen face up.", "# ババ当て\nライバルには、ババの場所が分かってしまう癖があります。いつも同じ場所に置く相手もいれば、にやにやする札・そわそわする札・上に出した札・前回引かれた場所や、その隣、左右対称の位置に置く相手もいます。端の札の隣は、反対側の端です。これまでに見た手札から、癖を推理しましょう。";
    tour_page() => "# The tour\nPlay a game, and study the replay and the notebook. Then the rival holds out five hands. Find the joker in four, and the next table opens. It does not matter who won the game. The tells are drawn afresh for each player.", "# ババ抜きの旅\n対戦したら、リプレイとノートで研究しましょう。そのあとのババ当てで5問中4問正解すると、次のライバルに進めます。対戦の勝ち負けは関係ありません。癖は遊ぶ人ごとに違います。";
}
