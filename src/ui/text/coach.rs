//! The poker coach.

use crate::poker::coach::{HandGroup, Play, PositionGroup, SpotFamily};
use crate::poker::tracker::Statistic;

labels! {
    play(Play) {
        Play::Fold => "fold", "フォールド";
        Play::Check => "check", "チェック";
        Play::Limp => "limp", "リンプ";
        Play::Call => "call", "コール";
        Play::Bet => "bet", "ベット";
        Play::Raise => "raise", "レイズ";
        Play::Small => "bet small", "小さくベット";
        Play::Large => "bet large", "大きくベット";
    }
    hand_group(HandGroup) {
        HandGroup::Premiums => "TT+ and AK", "TT以上とAK";
        HandGroup::SmallPairs => "22 to 99", "99以下のペア";
        HandGroup::SuitedBroadways => "suited broadways", "スーテッドのブロードウェイ";
        HandGroup::OffsuitBroadways => "offsuit broadways", "オフスートのブロードウェイ";
        HandGroup::SuitedAces => "A2s to A9s", "A2s〜A9s";
        HandGroup::OffsuitAces => "A2o to A9o", "A2o〜A9o";
        HandGroup::OtherSuited => "low suited hands", "低いスーテッド";
        HandGroup::OtherOffsuit => "low offsuit hands", "低いオフスート";
        HandGroup::StrongHands => "two pair or better", "ツーペア以上";
        HandGroup::TopPairs => "top pairs", "トップペア";
        HandGroup::WeakPairs => "weak pairs", "弱いペア";
        HandGroup::Draws => "draws", "ドロー";
        HandGroup::HighCards => "unpaired hands", "ノーペア";
    }
    spot_family(SpotFamily) {
        SpotFamily::Unraised => "before anyone has raised", "誰もレイズしていないとき";
        SpotFamily::FacingAnOpen => "against an open", "オープンに対して";
        SpotFamily::FacingAReraise => "against a 3-bet or 4-bet", "3ベットや4ベットに対して";
        SpotFamily::Unbet => "after the flop, with no bet to call", "フロップ以降でベットがないとき";
        SpotFamily::FacingABet => "against a bet or a raise after the flop", "フロップ以降のベットやレイズに対して";
    }
    brief_family(SpotFamily) {
        SpotFamily::Unraised => "Unraised pot", "レイズ前";
        SpotFamily::FacingAnOpen => "v an open", "対オープン";
        SpotFamily::FacingAReraise => "v a 3-bet or 4-bet", "対3・4ベット";
        SpotFamily::Unbet => "Postflop, no bet", "フロップ以降、ベットなし";
        SpotFamily::FacingABet => "Postflop v a bet", "フロップ以降、対ベット";
    }
    brief_position(PositionGroup) {
        PositionGroup::Early => "UTG/MP", "UTG/MP";
        PositionGroup::Late => "CO/BTN", "CO/BTN";
        PositionGroup::SmallBlind => "SB", "SB";
        PositionGroup::BigBlind => "BB", "BB";
    }
    played_from(PositionGroup) {
        PositionGroup::Early => "from an early seat", "アーリーポジションで";
        PositionGroup::Late => "from a late seat", "レイトポジションで";
        PositionGroup::SmallBlind => "from the small blind", "SB で";
        PositionGroup::BigBlind => "from the big blind", "BB で";
    }
    statistic(Statistic) {
        Statistic::Vpip => "VPIP", "VPIP";
        Statistic::Pfr => "PFR", "PFR";
        Statistic::Open => "Open", "オープン";
        Statistic::OpenLimp => "Open limp", "オープンリンプ";
        Statistic::ThreeBet => "3-bet", "3ベット";
        Statistic::FoldToThreeBet => "Fold to 3-bet", "対3ベットフォールド";
        Statistic::FourBet => "4-bet", "4ベット";
        Statistic::CBet => "C-bet", "Cベット";
        Statistic::FoldToCBet => "Fold to c-bet", "対Cベットフォールド";
        Statistic::RaiseCBet => "Raise c-bet", "対Cベットレイズ";
        Statistic::DonkBet => "Donk bet", "ドンクベット";
        Statistic::WentToShowdown => "To showdown", "ショーダウン";
        Statistic::WonAtShowdown => "Won at showdown", "ショーダウン勝ち";
        Statistic::Aggression => "Aggression", "アグレッション";
        Statistic::Overbet => "Overbet", "オーバーベット";
        Statistic::HandWithAnAllIn => "With an all-in", "オールインあり";
    }
}

messages! {
    coach() => "Coach", "コーチ";
    coach_pitch() => "Leaks and drills, from your real hands too", "リークとドリル。実戦の履歴も";
    setting_hud() => "Poker opponents' stats", "ポーカーの相手の統計";
    you() => "You", "あなた";
    opponent() => "Opponent", "相手";

    first_in(place) => "when first in {place}", "{place}最初に参加するとき";
    after_limpers() => "after a limp", "リンプの後で";
    against_an_early_open(place) => "{place} against an early open", "{place}早い席のオープンに対して";
    against_a_late_open(place) => "{place} against a late open", "{place}遅い席のオープンに対して";
    against_a_three_bet() => "against a 3-bet", "3ベットに対して";
    against_a_four_bet() => "against a 4-bet", "4ベットに対して";
    as_the_aggressor(street) => "on the {street} as the last raiser", "{street}でアグレッサーのとき";
    without_the_lead(street) => "on the {street} when you did not raise last", "{street}でアグレッサーでないとき";
    against_a_bet(street) => "against a bet on the {street}", "{street}のベットに対して";
    against_a_raise(street) => "against a raise on the {street}", "{street}のレイズに対して";
    leak(spot, played, hands, better) => "{spot}, you {played} with {hands} that should {better}.", "{spot}、{better}すべき{hands}で{played}しています。";
    brief_first_in(seat) => "{seat} first in", "{seat}、最初の参加";
    brief_after_a_limp() => "After a limp", "リンプの後";
    brief_early_open(seat) => "{seat} v early open", "{seat}、対早い席";
    brief_late_open(seat) => "{seat} v late open", "{seat}、対遅い席";
    brief_three_bet() => "v a 3-bet", "対3ベット";
    brief_four_bet() => "v a 4-bet", "対4ベット";
    brief_as_raiser(street) => "{street} as raiser", "{street}、レイザー";
    brief_as_caller(street) => "{street} as caller", "{street}、コーラー";
    brief_against_a_bet(street) => "{street} v a bet", "{street}、対ベット";
    brief_against_a_raise(street) => "{street} v a raise", "{street}、対レイズ";
    and_such(first, last) => "{first} and {last}", "{first}や{last}";
    and_more_hands(group) => "{group}…", "{group}など";
    leak_evidence(cost, mistakes) => "That costs {cost} bb/100, from {mistakes} mistakes.", "損失は {cost} bb/100、ミスは{mistakes}回です。";
    leak_is_rough() => "Most rests on guessed ranges.", "多くは推測のレンジによります。";
    scattered_mistakes(count, cost) => "Other mistakes, too scattered to be a leak: {count}, costing {cost} bb/100.", "リークに分類されないその他のミスは{count}回、損失 {cost} bb/100。";
    unlike_the_pro(statistics) => "Unlike the Pro (yours/its): {statistics}.", "プロと違う頻度(あなた/プロ): {statistics}。";
    no_leak_yet() => "No leak shows yet. One is named once the same mistake has been made at least four times.", "リークはまだ見つかりません。同じミスが4回以上あると表示されます。";

    opening_chart(seat) => "{seat}, opening", "{seat}のオープン";
    limped_chart(seat) => "{seat} after a limp", "リンプ後の{seat}";
    defending_chart(seat, opener) => "{seat} against {opener}'s raise", "{seat}: {opener}のレイズに対して";
    three_bet_chart(seat) => "{seat} against a 3-bet", "3ベットへの{seat}";
    four_bet_chart(seat) => "{seat} against a 4-bet+", "4ベット以上への{seat}";
    chart_for(spot) => "Chart: {spot}.", "チャート: {spot}。";
    likely_range(seat, share) => "{seat}'s likely range, {share}", "{seat}の推定レンジ {share}";
    own_range(share) => "Your range, {share}", "あなたのレンジ {share}";
    range_key() => "likely|less so|seldom", "高い|中|低い";
    range_marks() => "A hand with ? is held less than half of the time.", "? のハンドは頻度が半分未満です。";
    sometimes(hands) => "sometimes {hands}", "ときどき {hands}";

    equity_of(equity) => "Equity {equity} against likely ranges", "推定レンジに対する勝率 {equity}";
    equity_and_price(equity, odds) => "{equity}; a call needs {odds} if no more is bet.", "{equity}。以後ベットがなければ必要勝率は {odds}。";
    equity_is_not_enough(equity, odds) => "{equity}; {odds} would do, but bets are still to come.", "{equity}。オッズは {odds} ですが、後のベットの分が足りません。";
    options_are_solved() => "The Pro: how often, and worth ± margin in bb. Solved to the showdown.", "プロの頻度と、価値±誤差(bb)。ショーダウンまで解いた値。";
    options_are_estimated() => "The Pro: how often, and worth ± margin in bb. Later streets are estimated.", "プロの頻度と、価値±誤差(bb)。後のストリートは推定。";
    rough_for_unusual_play(seat) => "Rough: the Pro hardly ever plays as the {seat} did, so that range is a guess.", "概算: {seat}のプレイはプロがまず選ばないため、レンジは推測です。";
    rough_for_a_crowd() => "Rough: with three or more in the pot, the margins are wide.", "概算: 3人以上のポットでは誤差が大きくなります。";
    too_many_seats(seats, most) => "No advice: the table has {seats} seats, and the limit is {most}.", "助言できません: {seats}人卓です(上限は{most}人)。";
    too_deep_to_judge(blinds, most) => "No advice: the effective stack is {blinds} bb, and the limit is {most}.", "助言できません: 有効スタックが {blinds} bb です(上限は {most} bb)。";
    too_many_raises(raises, most) => "No advice: the hand has {raises} bets and raises, and the limit is {most}.", "助言できません: ベットとレイズが{raises}回あります(上限は{most}回)。";
    solver_takes_two() => "The solver takes two players after the flop.", "ソルバーで解けるのは、フロップ以降の2人の局面です。";
    options_heading() => "The Pro|often|worth", "プロ|頻度|価値";
    option_is(action, frequency, worth, margin) => "{action}: {frequency} of the time, worth {worth}, give or take {margin}", "{action}: 頻度 {frequency}、価値 {worth}、誤差 {margin}";
    brief_call() => "call", "コール";
    brief_bet(amount) => "bet {amount}", "ベット{amount}";
    brief_raise(amount) => "raise {amount}", "レイズ{amount}";
    weighing() => "Weighing the options…", "選択肢を計算しています…";
    graded_sound(action) => "You chose to {action}, as the Pro may.", "{action}: プロも選ぶアクションです。";
    graded_best(action) => "You chose to {action}, as the Pro would.", "{action}: プロと同じです。";
    graded_close(action, better) => "You chose to {action}. The Pro would {better}, but no loss is sure.", "{action}: プロなら{better}ですが、損とは言い切れません。";
    graded_mistake(action, loss, better) => "You chose to {action}, a mistake of {loss} bb. The Pro would {better}.", "{action}: {loss} bb のミスです。プロなら{better}。";
    go_all_in() => "go all in", "オールイン";

    report_pages() => "Ranking|Figures|Review|Leaks", "順位|成績|レビュー|リーク";
    career_pages() => "Career|Statistics|Leaks|Mistakes|Leagues", "通算|統計|リーク|ミス|リーグ";
    no_career() => "You have played no poker here yet. Play a league, or practise first.", "ここで遊んだハンドはまだありません。リーグで遊ぶか、先に練習できます。";
    career_of(name, hands, leagues) => "{name}. Hands: {hands}. Leagues: {leagues}.", "{name}: {leagues}リーグ、{hands}ハンド。",
        if name => "Your career. Hands: {hands}. Leagues: {leagues}.";
    hands_of(name, hands) => "{name}. Hands: {hands}.", "{name}: {hands}ハンド。",
        if name => "Your hands: {hands}.";
    win_rate(rate) => "Won {rate} bb/100", "収支 {rate} bb/100";
    expected_rate(rate) => "All-in expected {rate} bb/100", "オールイン期待値 {rate} bb/100";
    interval_note() => "± is the 95% interval.", "± は95%信頼区間です。";
    reviewing(graded, hands) => "Reviewing: {graded} of {hands} hands.", "レビュー中: {graded}/{hands}ハンド。";
    review_stopped(graded, hands) => "Reviewed {graded} of {hands} hands.", "{graded}/{hands}ハンドをレビュー済み。";
    mistakes_cost(mistakes, cost) => "Mistakes: {mistakes}, costing {cost} bb/100.", "ミスは{mistakes}回、損失 {cost} bb/100。";
    no_mistakes() => "No mistake has been found.", "ミスは見つかっていません。";
    biggest_leaks() => "Biggest leaks", "大きなリーク";
    comparison_heading() => "|You|Pro|Chances||By seat, you/Pro", "|あなた|プロ|機会||席別(あなた/プロ)";
    statistics_key() => "High and low mark what differs from the Pro by more than chance.", "「高い」「低い」は、プロとの差が偶然では説明できないものです。";
    no_yardstick() => "The Pro's figures are for all pots at a table of six, so they are left out.", "プロの数値は6人卓の全ポットのものなので、表示しません。";
    too_high() => "high", "高い";
    too_low() => "low", "低い";
    hand_list_heading() => "#|Cards|Cost|Net", "#|手札|損失|収支";
    mistake_list_heading() => "Seat|Cards|Board|You|The Pro|Cost", "席|手札|ボード|あなた|プロ|損失";
    by_cost() => "Costliest first", "損失の大きい順";
    in_order() => "As played", "プレイ順";
    reviewed_so_far(graded, hands) => "Reviewed {graded}/{hands}", "レビュー {graded}/{hands}";
    last_hand() => "Last hand", "前のハンド";
    no_last_hand() => "No hand of yours is over yet; folded ones play on.", "終了したハンドはまだありません(降りた後も続きます)。";
    habits_key() => "Seats: VPIP/PFR, hands", "席: VPIP/PFR、ハンド数";
    habits_are(name, vpip, pfr, hands) => "{name}: VPIP {vpip}, PFR {pfr}, hands {hands}", "{name}: VPIP {vpip}、PFR {pfr}、{hands}ハンド";
    not_met(name) => "{name}: not met before", "{name}: 初対戦";

    drill_of_mistakes() => "Drill: your mistakes", "ドリル: 自分のミス";
    drill_before_the_flop(seat) => "Drill: before the flop, {seat}", "ドリル: プリフロップ、{seat}";
    any_seat() => "any seat", "全ての席";
    drill_score(right, asked) => "{right} of {asked} right", "{asked}問中{right}問正解";
    drill_left(count) => "{count} to go", "残り{count}問";
    drill_question() => "What do you do?", "どうしますか？";
    drill_done() => "There is no mistake left to put right.", "やり直すミスは残っていません。";
    comes_back() => "This spot will come back.", "この局面はまた出題されます。";
    dealing() => "Dealing…", "配っています…";
    drills() => "Drills with fresh cards", "新しいカードのドリル";
    drill_of(kind) => "Drill: {kind}", "ドリル: {kind}";
    role_of_raiser() => "as the last raiser", "アグレッサーのとき";
    role_of_caller() => "when you did not raise last", "アグレッサーでないとき";
    role_against_a_bet() => "against a bet", "ベットに対して";
    role_against_a_raise() => "against a raise", "レイズに対して";
    any_spot_after_the_flop() => "Any spot after the flop", "フロップ以降の全ての局面";

    charts() => "Preflop charts", "プリフロップのチャート";
    charts_pitch() => "Any seat, line, size and depth", "席、ライン、サイズ、深さは自由";
    chart_worths() => "Worth in bb, as the Pro plays each hand", "プロのプレイでの各ハンドの価値(bb)";
    whole_range() => "The whole range", "レンジ全体";
    chart_hand_heading() => "key|often|worth", "キー|頻度|価値";
    chart_line_ends() => "That ends the betting before the flop.", "それでプリフロップのベットは終わります。";
    chart_needs_an_entry() => "That seat has a turn only once someone has come in.", "その席の番は、誰かが参加してからです。";
    chart_table_title() => "The charts' table", "チャートの卓";
    seats_label() => "Seats", "人数";
    stacks_label() => "Stacks (bb)", "スタック(bb)";
    ante_label() => "Everyone's ante (bb)", "全員のアンティ(bb)";
    big_blind_ante_label() => "Big blind's ante (bb)", "BBアンティ(bb)";
    straddle_label() => "Straddle of 2 bb", "2 bb のストラドル";
    rake_share_label() => "Rake (%)", "レーキ(%)";
    rake_cap_in_bb_label() => "Rake cap (bb; 0: none)", "上限(bb、0はなし)";
    seat_count(seats) => "{seats} seats", "{seats}人卓";
    antes_of(amount) => "antes {amount}", "アンティ計 {amount}";
    straddle_of(amount) => "straddle {amount}", "ストラドル {amount}";
    rake_of(percent) => "rake {percent}%", "レーキ {percent}%";
    seat_list_heading() => "Seat|Stack|Action", "席|スタック|アクション";

    range_viewer() => "Starting hands", "スターティングハンド";
    top_hands(percent, players) => "The top {percent}% at a table of {players}", "{players}人卓の上位{percent}%";
    hands_and_combinations(hands, combinations) => "{hands} hands, {combinations} of 1326 combinations", "{hands}種類、1326通り中{combinations}通り";
    ranked_by_equity() => "Hands are ranked by equity against random ones.", "ランダムな相手への勝率による順位です。";

    seat_has_folded(seat) => "The {seat} has folded.", "{seat}はフォールドしています。";

    key_last_hand() => "last hand", "前のハンド";
    key_stats() => "stats", "統計";
    key_ranges() => "ranges", "レンジ";
    key_next_decision() => "next decision", "次の判断";
    key_order() => "order", "並び順";
    key_stop_review() => "stop", "中止";
    key_go_on() => "go on", "再開";
    key_drill() => "drill", "ドリル";
    key_drill_leak() => "drill this leak", "このリークを練習";
    key_preflop_drill() => "preflop drill", "プリフロップ練習";
    key_starting_hands() => "starting hands", "ハンド表";
    key_fresh_drills() => "fresh drills", "新しい問題";
    key_charts() => "charts", "チャート";
    key_to_the_solver() => "solver", "ソルバー";
    key_take_action() => "play", "進める";
    key_chart_table() => "table", "卓";
    key_seat() => "seat", "席";
    key_next_spot() => "next", "次へ";
    key_table_size() => "table", "人数";
    key_help() => "help", "ヘルプ";
    key_answer() => "answer", "回答";
    winnings() => "Won", "収支";
    expected_winnings() => "All-in expected", "オールイン期待値";
    leak_list_heading() => "Spot|With|You|Better|bb/100", "局面|ハンド|あなた|推奨|bb/100";
    chart_key() => "fold|call|raise", "フォールド|コール|レイズ";
    which_amount() => "Amount (in bb as 2.5, or of the pot as 50%)", "額 (2.5 のような bb 数か、50% のようなポット比)";
    accepts_top_hands() => "Top hands (a percentage, and then 2 to 6 players)", "上位のハンド (割合と、2から6までの人数)";
    key_review_league() => "review a league", "リーグを振り返る";
    key_other_size() => "other size", "ほかの額";
    key_share_of_hands() => "tighter, looser", "狭く・広く";
    call_or_check() => "call or check", "コールかチェック";
}
