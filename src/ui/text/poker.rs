//! Fast Fold.

use crate::poker::betting::Street;
use crate::poker::npc::Kind;
use crate::poker::strength::HandCategory;

labels! {
    npc(Option<Kind>) {
        None => "human", "人間";
        Some(Kind::Regular) => "regular", "レギュラー";
        Some(Kind::Fish) => "fish", "フィッシュ";
        Some(Kind::Shark) => "shark", "シャーク";
        Some(Kind::Pro) => "pro", "プロ";
        Some(Kind::Station) => "station", "ステーション";
        Some(Kind::Maniac) => "maniac", "マニアック";
    }
    hands(u32) {
        1 => "1 hand", "1ハンド";
        count => "{count} hands", "{count}ハンド";
    }
    street(Street) {
        Street::Preflop => "Preflop", "プリフロップ";
        Street::Flop => "Flop", "フロップ";
        Street::Turn => "Turn", "ターン";
        Street::River => "River", "リバー";
    }
    category(HandCategory) {
        HandCategory::HighCard => "high card", "ハイカード";
        HandCategory::Pair => "a pair", "ワンペア";
        HandCategory::TwoPair => "two pair", "ツーペア";
        HandCategory::Trips => "three of a kind", "スリーカード";
        HandCategory::Straight => "a straight", "ストレート";
        HandCategory::Flush => "a flush", "フラッシュ";
        HandCategory::FullHouse => "a full house", "フルハウス";
        HandCategory::Quads => "four of a kind", "フォーカード";
        HandCategory::StraightFlush => "a straight flush", "ストレートフラッシュ";
    }
}

messages! {
    league_of(entrants, length) => "A league of {entrants}, for {length}. Amounts are in big blinds (bb).", "{entrants}人のリーグ戦({length})。金額の単位はビッグブラインド(bb)です。";
    minutes(count) => "{count} min", "{count}分";
    hand_number(number) => "Hand {number}", "ハンド {number}";
    hand_number_of(number, of) => "Hand {number} of {of}", "ハンド {number}/{of}";
    time_left(time) => "{time} left", "残り {time}";
    standing(name, place, of, score) => "{name} is {place} of {of}, on {score} bb", "{name}は{of}人中{place}({score}bb)",
        if name => "You are {place} of {of}, on {score} bb";
    dealt_in(name, seat, cards) => "{name} is in the {seat} with {cards}.", "{name}は{seat}。手札は{cards}",
        if name => "You are in the {seat} with {cards}.";
    acted(name, seat, deed) => "{name} ({seat}) {deed}", "{name}({seat})が{deed}";
    may_fold_or_call() => "fold, call", "フォールド(f)、コール(c)";
    may_check() => "check", "チェック(c)";
    may_bet(amounts) => "bet {amounts}", "ベット(b) {amounts}";
    may_raise(amounts) => "raise {amounts}", "レイズ(r) {amounts}";
    may_go_all_in() => "allin", "オールイン(a)";
    did_fold() => "folds", "フォールド";
    did_check() => "checks", "チェック";
    did_call(amount) => "calls {amount}", "コール {amount}";
    did_bet(amount) => "bets {amount}", "ベット {amount}";
    did_raise(amount) => "raises to {amount}", "レイズ {amount}";
    did_all_in(amount) => "all in {amount}", "オールイン {amount}";
    folds_early(name) => "{name} folds out of turn.", "{name}はファストフォールド",
        if name => "You fold out of turn.";
    shows(name, cards, hand) => "{name} shows {cards}: {hand}.", "{name}は{cards}で{hand}",
        if name => "You show {cards}: {hand}.";
    wins_pot(name, amount) => "{name} wins {amount} bb.", "{name}が{amount}bbを獲得",
        if name => "You win {amount} bb.";
    wins_pot_with(name, amount, hand) => "{name} wins {amount} bb with {hand}.", "{name}が{hand}で{amount}bbを獲得",
        if name => "You win {amount} bb with {hand}.";
    uncalled(amount, name) => "{amount} bb goes back to {name}.", "{amount}bbは{name}に返却",
        if name => "{amount} bb goes back to you.";
    time_ran_out() => "Your time ran out.", "時間切れです。";
    sitting_out() => "You are sitting out. Press any key to be dealt in.", "離席中です。何かキーを押すと復帰します。";
    ask_to_come_back() => "You are sitting out. Press Enter to be dealt in", "離席中です。Enter で復帰します";
    waiting_for_a_table() => "Waiting for the next hand…", "次のハンドを待っています…";
    last_hands() => "The league is closing: open hands are played out.", "リーグ終了です。進行中のハンドを最後まで行います。";
    pot(amount) => "Pot {amount}", "ポット {amount}";
    side_pots(amounts) => "side {amounts}", "サイド {amounts}";
    stack(amount) => "stack {amount}", "スタック {amount}";
    you_have(hand) => "You have {hand}", "現在の役: {hand}";
    you_have_over(board, hand) => "Board: {board}; you have {hand}", "ボードは{board}、役は{hand}";
    you_better(board) => "Board: {board}; you improve on it", "ボードは{board}、手札でさらに上位";
    you_add_kickers(board) => "Board: {board}; you add only a kicker", "ボードは{board}、手札はキッカーのみ";
    you_add_nothing(board) => "Board: {board}; you add nothing", "ボードは{board}、手札は使わない";
    call_costs(amount, odds) => "{amount} to call, pot odds {odds}", "コール額 {amount}、ポットオッズ {odds}";
    seconds_to_act(seconds) => "{seconds} s", "残り{seconds}秒";
    unknown_action() => "Type fold, check, call, bet 2.5, raise 8, pot or allin; or hint, study, last, stats, leaders or pause.", "フォールド(f)、チェック(x)、コール(c)、ベット 2.5(b)、レイズ 8(r)、ポット、オールイン(a)、またはヒント、研究、前のハンド、統計、順位、一時停止を入力してください。";
    no_amount() => "Say how much, in big blinds: raise 8.", "「レイズ 8」のように、額をbbで指定してください。";
    bad_amount() => "An amount is in big blinds, as 2.5, or a share of the pot, as 50% or 1/2.", "額は 2.5 のような bb 数か、50% や 1/2 のようなポット比で入力してください。";
    fraction_of_a_chip() => "The smallest chip is 0.01 bb.", "最小のチップは 0.01 bb です。";
    cannot_check() => "There is a bet to answer, so you cannot check.", "ベットがあるのでチェックはできません。";
    not_your_turn() => "It is not your turn.", "あなたの番ではありません。";
    covered() => "You cannot raise: calling takes your whole stack.", "コールでオールインになるため、レイズはできません。";
    not_reopened() => "You cannot raise: a short all-in does not reopen the betting.", "額の足りないオールインの後は、再レイズできません。";
    nobody_to_answer() => "You cannot raise: everyone else is all in.", "ほかの全員がオールインなので、レイズはできません。";
    least_raise(amount) => "Too small: the least raise is to {amount} bb.", "額が足りません。最小レイズは {amount} bb です。";
    least_bet(amount) => "Too small: the least bet is {amount} bb.", "額が足りません。最小ベットは {amount} bb です。";
    most_raise(amount) => "Too large: all in is {amount} bb.", "額が大きすぎます。オールインで {amount} bb です。";
    nothing_to_fold_to() => "There is no bet to fold to, and checking is free.", "チェックできるので、フォールドする必要はありません。";
    typed_too_early() => "That was typed before your turn, so it does not count.", "手番の前の入力なので無効です。";
    ranking_heading() => "|Entrant|Kind|Hands|Score", "|参加者|タイプ|ハンド|収支";
    figures_heading() => "Seat|Hands|VPIP|PFR|bb/100|Opponents: VPIP|PFR|bb/100", "席|ハンド|VPIP|PFR|bb/100|相手: VPIP|PFR|bb/100";
    all_seats() => "All", "全体";
    score_graph(name) => "{name}'s score, hand by hand", "{name}の収支の推移",
        if name => "Your score, hand by hand";
    poker_result(winner, score, standings) => "Result: {winner} wins the league with {score} bb. {standings}.", "結果: {winner}が{score}bbで優勝！{standings}。",
        if winner => "Result: you win the league with {score} bb. {standings}.";

    rank_of(place, of) => "{place} of {of}", "{place}/{of}人";
    leaders() => "Leaders", "上位";
    no_hands() => "No hand was dealt.", "プレイしたハンドはありません。";
    raise_entry(least, most) => "Amount in bb ({least} to {most})", "額 (bb、{least}から{most})";
    to_act() => "to act", "手番";
    this_hand() => "This hand", "このハンド";
    look_first() => "This call is a large part of your stack. Look, then press c again.", "スタックの多くを賭けるコールです。確認してから、もう一度 c を押してください。";
    key_hide_hint() => "hide hint", "ヒントを閉じる";
    key_fold() => "fold", "フォールド";
    key_fast_fold() => "fast fold", "ファストフォールド";
    key_check() => "check", "チェック";
    key_call(amount) => "call {amount}", "コール {amount}";
    key_call_all_in(amount) => "call all in {amount}", "オールインコール {amount}";
    key_bet() => "bet", "ベット";
    key_raise() => "raise", "レイズ";
    key_bet_amount(amount) => "bet {amount}", "ベット {amount}";
    key_raise_to(amount) => "raise to {amount}", "レイズ {amount}";
    key_pot() => "pot", "ポット";
    key_all_in() => "all in", "オールイン";
    key_size() => "size", "額";
    turn_of(name) => "It is {name}'s turn", "{name}の番です";
    key_my_cards() => "my cards", "手札を見る";
    look_for_that() => "Your cards are face down. Type look to see them first.", "手札は伏せてあります。先に「見る」と入力してください。";
    may_look() => "look", "見る";
    rates_note() => "VPIP: how often chips went in by choice before the flop. PFR: how often by a raise. bb/100: big blinds won in 100 hands.", "VPIP: フロップ前に自分からチップを出した割合。PFR: そこでレイズした割合。bb/100: 100ハンドあたりの勝ち額(ビッグブラインド何枚分か)。";
    key_player() => "player", "プレイヤー";
    secret_kind() => "?", "?";
    key_type_an_amount() => "amount", "額を入力";
}
