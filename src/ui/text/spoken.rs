//! What a screen reader is given in place of symbols, tables and boards.

use crate::cards::Suit;
use crate::ogi::rules::PieceKind;

labels! {
    suit(Suit) {
        Suit::Spades => "spades", "スペード";
        Suit::Hearts => "hearts", "ハート";
        Suit::Clubs => "clubs", "クラブ";
        Suit::Diamonds => "diamonds", "ダイヤ";
    }
    rank_name(&str) {
        "A" => "ace", "エース";
        "K" => "king", "キング";
        "Q" => "queen", "クイーン";
        "J" => "jack", "ジャック";
        number => "{number}", "{number}";
    }
    cards_counted(usize) {
        1 => "1 card", "1枚";
        count => "{count} cards", "{count}枚";
    }
    times(u32) {
        1 => "once", "1回";
        count => "{count} times", "{count}回";
    }
    duration((u64, u64)) {
        (0, 1) => "1 second", "1秒";
        (0, seconds) => "{seconds} seconds", "{seconds}秒";
        (1, 0) => "1 minute", "1分";
        (minutes, 0) => "{minutes} minutes", "{minutes}分";
        (1, 1) => "1 minute 1 second", "1分1秒";
        (1, seconds) => "1 minute {seconds} seconds", "1分{seconds}秒";
        (minutes, 1) => "{minutes} minutes 1 second", "{minutes}分1秒";
        (minutes, seconds) => "{minutes} minutes {seconds} seconds", "{minutes}分{seconds}秒";
    }
    piece_ending((PieceKind, u32)) {
        (_, 1) | (PieceKind::Fu | PieceKind::Tokin, _) => "", "";
        (PieceKind::Princess, _) => "es", "";
        _ => "s", "";
    }
}

messages! {
    comma() => ", ", "、";
    semicolon() => "; ", "。";
    and_then() => ", then ", "、次に";
    times_sign() => " by ", "かける";
    by_default(value) => "default {value}", "既定は{value}";
    card_name(rank, suit) => "{rank} of {suit}", "{suit}の{rank}";
    labelled(label, facts) => "{label}: {facts}.", "{label}: {facts}。";

    place_is(place) => "place {place}", "{place}";

    shuffles_spoken(name, technique, times) => "{name} shuffles: {technique}, {times}.", "{name}が{technique}を{times}行います。",
        if name => "You shuffle: {technique}, {times}.";
    holds_cards(name, cards) => "{name} has {cards}", "{name}は{cards}",
        if name => "You have {cards}";
    hand_of_spoken(name) => "{name}'s hand", "{name}の手札",
        if name => "Your hand";
    card_at(position, card) => "position {position}, {card}", "{position}枚目は{card}";
    ask_draw_spoken(from, of) => "Draw from {from}, position 1 to {of}", "{from}から引く位置(1から{of}まで)";
    ask_joker_spoken(of) => "Where does the joker go, position 1 to {of}", "ババを置く位置(1から{of}まで)";
    round_points(round, points) => "round {round}: {points}", "{round}回戦{points}点";
    joker_turns_are(turns) => "joker turns {turns}", "ババ所持{turns}回";
    bonus_is(points) => "bonus {points}", "ボーナス{points}点";
    total_is(points) => "total {points}", "合計{points}点";
    medal_is(medal) => "{medal} medal", "{medal}メダル";

    hand_number_spoken(number, of) => "Hand {number} of {of}", "{of}ハンド中{number}ハンド目";
    seat_is(name, seat, stack) => "{name} in the {seat}, stack {stack}", "{name}は{seat}、スタック{stack}";
    amounts_between(least, most) => "{least} to {most}", "{least}から{most}まで";
    rates_are(vpip, pfr, rate) => "VPIP {vpip}, PFR {pfr}, {rate} bb per 100 hands", "VPIP {vpip}、PFR {pfr}、100ハンドあたり{rate} bb";
    figures_are(hands, own, field) => "hands {hands}, {own}; your opponents had {field}", "{hands}ハンド、{own}。対戦相手は{field}";
    no_hands_there() => "no hands", "ハンドなし";

    ogi_players_spoken(sente, gote) => "{sente} is sente, and {gote} is gote. Type board for the position.", "先手は{sente}、後手は{gote}です。board と入力すると局面を読み上げます。",
        if sente => "You are sente, and {gote} is gote. Type board for the position.",
        if gote => "{sente} is sente, and you are gote. Type board for the position.";
    move_is(pmn, words) => "{pmn}, {words}", "{pmn}、{words}";
    piece_moves(piece, from, to) => "{piece} from {from} to {to}", "{piece}を{from}から{to}へ";
    piece_drops(piece, to) => "{piece} dropped on {to}", "{piece}を{to}に打つ";
    king_castles(to) => "king castles to {to}", "王を{to}へキャスリング";
    takes_piece(piece) => "takes {piece}", "{piece}を取る";
    piece_promotes() => "becomes a tokin", "と金に成る";
    pieces_of(side) => "On the board for {side}", "{side}の盤上の駒";
    piece_on(piece, squares) => "{piece} on {squares}", "{piece}は{squares}";
    pieces_held(count, piece, ending) => "{count} {piece}{ending}", "{piece}{ending}{count}枚";
    side_to_move(side) => "It is {side}'s move.", "{side}の番です。";
    side_in_check(side) => "It is {side}'s move, in check.", "{side}の番で、王手がかかっています。";
    both_clocks(own, other) => "you have {own}, your opponent {other}", "残り{own}、相手は{other}";
    graph_runs_between(low, high) => "The graph runs between {low} and {high}.", "グラフの範囲は{low}から{high}までです。";
}
