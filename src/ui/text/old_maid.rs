//! Old Maid.

use crate::old_maid::cpu::Persona;
use crate::old_maid::game::Mode;
use crate::old_maid::shuffle::Technique;

labels! {
    mode(Mode) {
        Mode::Maid => "With a joker", "ババ抜き";
        Mode::Man => "One card missing", "ジジ抜き";
    }
    persona(Persona) {
        Persona::Beginner => "Beginner", "初心者";
        Persona::Medium => "Medium", "中級者";
        Persona::Veteran => "Veteran", "ベテラン";
        Persona::Gambler => "Gambler", "ギャンブラー";
        Persona::Random => "Random", "気まぐれ";
        Persona::None => "None", "無個性";
        Persona::Mentalist => "Mentalist", "メンタリスト";
    }
    technique(Technique) {
        Technique::Hindu => "Hindu shuffle", "ヒンズーシャッフル";
        Technique::Riffle => "riffle shuffle", "リフルシャッフル";
        Technique::Deal => "deal shuffle", "ディールシャッフル";
        Technique::DoubleCut => "double cut", "ダブルカット";
        Technique::Uniform => "perfect shuffle", "完全シャッフル";
    }
    medal(usize) {
        1 => "Gold", "金";
        2 => "Silver", "銀";
        3 => "Bronze", "銅";
        _ => "", "";
    }
}

messages! {
    joker() => "JOKER", "ジョーカー";
    at_the_table(players) => "At the table: {players}.", "参加者: {players}。";
    rolling() => "The highest throw deals first.", "出目が最も大きい人が起家(最初の親)です。";
    rolled(name, one, other) => "{name} throws {one} + {other}.", "{name} の出目は {one} + {other}。";
    first_dealer(name) => "{name} deals first.", "起家は {name} です。";
    roll_again() => "A tie: they throw again.", "同点なので振り直します。";
    shuffles(name, technique, passes) => "{name}: {technique} ×{passes}", "{name}: {technique} ×{passes}";
    deals(name, round, rounds) => "Round {round} of {rounds}: {name} deals.", "第{round}ラウンド(全{rounds}): {name} が配ります。";
    discards(name, pairs) => "{name} discards pairs: {pairs}.", "{name} は{pairs}組を捨てました。";
    draws(name, position, of, from) => "{name} draws card {position} of {of} from {from}", "{name} が {from} の{position}/{of}枚目を引く";
    drew_seen(draw, card) => "{draw}: {card}.", "{draw}: {card}。";
    drew_pair(draw, pair) => "{draw}: a pair, {pair}.", "{draw}: {pair} でペア。";
    goes_out(name, place) => "{name} is out, {place}.", "{name} が{place}で上がりました。";
    loses_round(name, card, round) => "{name} is left with the {card} and loses round {round}.", "{name} に {card} が残り、第{round}ラウンドの負けです。";
    removed_card(card) => "The missing card was the {card}.", "抜いてあったカードは {card} でした。";
    hand_of(name) => "{name}'s hand", "{name} の手札";
    cards_held(counts) => "Cards: {counts}", "枚数: {counts}";
    has_drawn_at(name, counts) => "{name} draws from you. Draws so far, from the left: {counts}", "あなたから引くのは {name} です。これまでに引いた位置(左から): {counts}";
    ask_draw(from, of) => "Draw from {from} (1-{of})", "{from} から引く位置 (1-{of})";
    ask_joker(of) => "Where does the joker go (1-{of})", "ジョーカーを置く位置 (1-{of})";
    ask_to_go_on() => "Press Enter to go on", "Enter で進みます";
    ask_look() => "Press Enter to hide your hand", "Enter で手札を隠します";
    no_such_position(of) => "Choose a position from 1 to {of}.", "1から{of}までの位置を選んでください。";
    not_now() => "That cannot be done now.", "今はできません。";
    player_column() => "Player", "プレイヤー";
    round_column(round) => "R{round}", "{round}回";
    final_columns() => "Joker turns|Bonus", "ババ手番|ボーナス";
    total_column() => "Total", "合計";
    joker_trail(round, trail) => "Round {round}: {trail}", "第{round}ラウンド: {trail}";
    trails_title() => "Where the losing card travelled", "負け札の通り道";
    tells_title() => "Tells, and how sure each reading is", "それぞれの癖(%は読みの確かさ)";
    tells_heading() => "Player|Hides the joker|Draws", "プレイヤー|ジョーカーの置き場所|引く位置";
    mentalist_read(mentalist, name, hides, draws) => "What {mentalist} worked out about {name}: hides the joker {hides}; draws {draws}.", "{mentalist} が読んだ {name} の癖: ジョーカーは{hides}、引くのは{draws}。";
    habit_leftmost() => "leftmost", "左端";
    habit_rightmost() => "rightmost", "右端";
    habit_from_left(position) => "{position} from the left", "左から{position}枚目";
    habit_from_right(position) => "{position} from the right", "右から{position}枚目";
    habit_either_end() => "at either end", "どちらかの端";
    habit_middle() => "in the middle", "真ん中";
    habit_near_middle() => "near the middle", "真ん中あたり";
    habit_favourite() => "at the most-taken spot", "よく引かれる位置";
    habit_none() => "anywhere", "決まっていない";
    habit_unseen() => "(too little seen)", "(判断材料不足)";
    maid_result(names, points) => "Result: {names} wins with {points} points.", "結果: {names} が{points}点で優勝です。";
    maid_shared_result(names, points) => "Result: a shared win for {names}, with {points} points.", "結果: {names} が{points}点で同点優勝です。";

    round_and_turn(round, rounds, turn) => "Round {round}/{rounds} · Turn {turn}", "第{round}/{rounds}ラウンド · {turn}手目";
    whose_turn(name) => "{name} to play", "{name} の番";
    seats_heading() => "Cards|Draws at|Pts", "手札|引く位置|点";
    out_as(place) => "out {place}", "{place}上がり";
    discard_pile(pairs) => "Discarded pairs: {pairs}", "捨て札: {pairs}組";
    pick_a_card(from) => "Pick a card from {from}.", "{from} から1枚引いてください。";
    place_the_joker(name) => "Place the joker. {name} draws from you next.", "ジョーカーの位置を決めてください。次に引くのは {name} です。";
    look_and_go_on() => "Everyone is asked, so that the joker stays secret. Press Enter.", "ジョーカーの場所を隠すため、全員が確認します。Enter で進みます。";
    hand_is_ready() => "Your hand is ready. The short wait hides who has the joker.", "準備できました。ジョーカーの持ち主を隠すため、少し待ちます。";
    look_at_your_hand() => "Everyone looks, so that the joker stays secret. Enter hides your hand.", "誰がジョーカーを持つか分からないよう全員が確認します。Enter で隠します。";
    last_taken(card, position, of) => "Last taken from you: {card}, card {position} of {of}", "直前に引かれたカード: {card} ({of}枚中{position}枚目)";
    their_draws() => "The bars under your cards show where they have drawn so far.", "手札の下の棒は、相手がこれまでに引いた位置を表します。";
    final_table() => "Final table", "最終成績";
    round_table(round) => "After round {round}", "第{round}ラウンド終了";
    review_title() => "Review", "振り返り";
    key_draw() => "draw", "引く";
    key_place() => "place", "置く";
    key_position() => "position", "位置";
}
