//! The solver's pages.

use crate::poker::hand_kind::HandKind;
use crate::poker::range::RangeError;
use crate::poker::solver::{MOST_NODES, MOST_POTS_BEHIND, SizeError, SolveError, SolverSeat};

labels! {
    hand_kind(HandKind) {
        HandKind::StraightFlush => "Straight flush", "ストレートフラッシュ";
        HandKind::Quads => "Quads", "フォーカード";
        HandKind::FullHouse => "Full house", "フルハウス";
        HandKind::Flush => "Flush", "フラッシュ";
        HandKind::Straight => "Straight", "ストレート";
        HandKind::Set => "Set", "セット";
        HandKind::Trips => "Trips", "トリップス";
        HandKind::TwoPair => "Two pair", "ツーペア";
        HandKind::Overpair => "Overpair", "オーバーペア";
        HandKind::TopPair => "Top pair", "トップペア";
        HandKind::SecondPair => "Second pair", "セカンドペア";
        HandKind::WeakPair => "Weak pair", "弱いペア";
        HandKind::AceHigh => "Ace high", "エースハイ";
        HandKind::Nothing => "No made hand", "役なし";
        HandKind::FlushDraw => "Flush draw", "フラッシュドロー";
        HandKind::OpenEnder => "Open-ender", "オープンエンド";
        HandKind::Gutshot => "Gutshot", "ガットショット";
    }
    kind_of_pot(usize) {
        1 => "Single-raised", "シングルレイズ";
        2 => "3-bet", "3ベット";
        _ => "4-bet", "4ベット";
    }
    street_bets(usize) {
        0 => "Flop bets", "フロップのベット";
        1 => "Turn bets", "ターンのベット";
        _ => "River bets", "リバーのベット";
    }
    street_raises(usize) {
        0 => "Flop raises", "フロップのレイズ";
        1 => "Turn raises", "ターンのレイズ";
        _ => "River raises", "リバーのレイズ";
    }
    range_of(SolverSeat) {
        SolverSeat::Oop => "OOP range", "OOP のレンジ";
        SolverSeat::Ip => "IP range", "IP のレンジ";
    }
    unsolvable(&SolveError) {
        SolveError::Board(cards) => "A board has 3, 4 or 5 cards, not {cards}.", "ボードは3〜5枚です({cards}枚あります)。";
        SolveError::Twice(card) => "{card} is on the board twice.", "ボードに {card} が2枚あります。";
        SolveError::EmptyRange(SolverSeat::Oop) => "The OOP range has no hands.", "OOP のレンジが空です。";
        SolveError::EmptyRange(SolverSeat::Ip) => "The IP range has no hands.", "IP のレンジが空です。";
        SolveError::Blocked(SolverSeat::Oop) => "Every hand of the OOP range needs a card of the board.", "OOP のハンドはどれもボードのカードと重なります。";
        SolveError::Blocked(SolverSeat::Ip) => "Every hand of the IP range needs a card of the board.", "IP のハンドはどれもボードのカードと重なります。";
        SolveError::Clash => "The two ranges need the same cards, so they can never be dealt together.", "2つのレンジは同じカードを使うので、同時には配れません。";
        SolveError::TooDeep => "The stack is at most {MOST_POTS_BEHIND} pots.", "スタックはポットの {MOST_POTS_BEHIND} 倍までです。";
        SolveError::StrayLock | SolveError::Line(_) => "That line is not in this tree.", "そのラインはこのツリーにありません。";
        SolveError::TooManyNodes => "The tree has more than {MOST_NODES} betting nodes.", "ツリーのノードが上限の {MOST_NODES} 個を超えます。";
        SolveError::TooLarge { .. } | SolveError::NotGranted(_) => "The tree needs too much memory.", "ツリーに必要なメモリが足りません。";
    }
    bad_size(&SizeError) {
        SizeError::NotABet(typed) => "{typed} is neither allin nor a percentage from 1 to 100000.", "{typed} は allin でも 1〜100000 の割合でもありません。";
        SizeError::NotARaise(typed) => "{typed} is not allin, a percentage, or a multiple from 2x to 1000x.", "{typed} は allin、割合、2x〜1000x の倍率のどれでもありません。";
        SizeError::Players => "Write at most one /, between OOP's sizes and IP's.", "/ は OOP と IP の間に1つだけ書けます。";
    }
    bad_range(&RangeError) {
        RangeError::Empty => "The range is empty.", "レンジが空です。";
        RangeError::Twice(card) => "{card} is used twice.", "{card} が2回使われています。";
        RangeError::Unreadable(part) => "{part} is not a hand or a range. Write AhKh, AKs, QQ+, A2s-A5s or 15%.", "{part} はハンドでもレンジでもありません。例: AhKh、AKs、QQ+、A2s-A5s、15%";
        RangeError::Weight(part) => "{part} has no weight that can be read. Write AA:0.5 or AA:50%.", "{part} の重みを読めません。例: AA:0.5、AA:50%";
        RangeError::DecimalComma(part) => "The comma in {part} may be a decimal point. Write a point, or a space after the comma.", "{part} のカンマは小数点かもしれません。ピリオドにするか、カンマの後に空白を入れてください。";
        RangeError::Unpaired(part) => "{part} is not part of a matching pair. Write [50]JJ,AQs[/50].", "{part} の対がありません。例: [50]JJ,AQs[/50]";
        RangeError::WeightInAGroup(part) => "{part} has a weight, and is in a group that has one.", "{part} には、グループの重みと自分の重みの両方があります。";
        RangeError::TwoWeights(one, other, hand) => "{one} and {other} give {hand} different weights.", "{one} と {other} で {hand} の重みが食い違います。";
    }
}

messages! {
    solver() => "Solver", "ソルバー";
    solver_pitch() => "Solve a heads-up spot, and study it", "ヘッズアップの局面を解いて研究する";

    row_opener() => "Opener", "オープンする席";
    row_responder() => "Against", "相手の席";
    row_kind_of_pot() => "Kind of pot", "ポットの種類";
    row_board() => "Board", "ボード";
    row_pot() => "Pot", "ポット";
    row_stack() => "Stack", "スタック";
    row_rake() => "Rake", "レーキ";
    row_accuracy() => "Accuracy", "精度";
    opens_and_is_called(opener, caller) => "{opener} opens, and {caller} calls.", "{opener} がオープンし、{caller} がコール。";
    opens_and_calls(opener, raiser) => "{opener} opens, {raiser} 3-bets, and {opener} calls.", "{opener} がオープン、{raiser} が3ベット、{opener} がコール。";
    opens_and_four_bets(opener, raiser) => "{opener} opens, {raiser} 3-bets, {opener} 4-bets, and {raiser} calls.", "{opener} がオープン、{raiser} が3ベット、{opener} が4ベット、{raiser} がコール。";
    fills_in_the_pros() => "The ranges are the Pro's.", "レンジはプロのものです。";
    keeps_your_own() => "What you have given stays.", "入力した値は変わりません。";
    to_be_written_as(what) => "That cannot be used. This takes: {what}.", "その値は使えません。入力できるもの: {what}。";
    key_pros_ranges() => "Pro's ranges", "プロのレンジ";
    key_edit_spot() => "edit", "局面を編集";
    pro_never_plays(seat) => "The Pro never plays this line from {seat}. Choose another, or give a range.", "プロは {seat} でこのラインを取りません。別のラインを選ぶか、レンジを入力してください。";
    accepts_board() => "3 to 5 cards, such as Ks7d2c; the arrows deal another", "3〜5枚。例: Ks7d2c。矢印で配り直し";
    accepts_a_range() => "such as QQ+,AKs,AQo:0.5, or PioSOLVER's text", "例: QQ+,AKs,AQo:0.5。PioSOLVER の書式も可";
    accepts_chips() => "a number of chips or big blinds", "チップまたは bb の数";
    accepts_bets() => "% of the pot, allin or none; 50/33,75 gives OOP and IP their own", "ポットの%、allin、none。50/33,75 で OOP と IP を別々に";
    accepts_raises() => "% of the pot after calling, a multiple such as 2.5x, allin or none", "コール後のポットの%、2.5x などの倍率、allin、none";
    accepts_rake() => "a percentage, and then any cap, such as 5 3", "割合と上限。例: 5 3";
    accepts_accuracy(least) => "the exploitability to reach, from {least} to 100% of the pot", "目標の被搾取度。ポットの {least}〜100%";
    no_rake() => "none", "なし";
    rake_with_a_cap(percent, cap) => "{percent}%, at most {cap}", "{percent}%、上限 {cap}";
    combos_of(player, combos) => "{player}, {combos} combos", "{player}、{combos} コンボ";
    tree_needs(bytes, limit) => "The tree needs {bytes} of memory, of {limit} that it may take.", "ツリーに必要なメモリは {bytes} です(上限 {limit})。";
    tree_too_large(bytes, limit) => "The tree needs {bytes}, and the limit is {limit}.", "ツリーに {bytes} 必要ですが、上限は {limit} です。";
    memory_not_granted(bytes) => "The tree needs {bytes}, which the system would not give.", "ツリーに必要な {bytes} のメモリを確保できませんでした。";
    smaller_tree(bets, raises, bytes) => "With bets of {bets} and raises of {raises} it needs {bytes}.", "ベット {bets}、レイズ {raises} なら {bytes} です。";
    narrow_the_ranges() => "Use narrower ranges, or begin on a later street.", "レンジを狭めるか、後のストリートから始めてください。";
    no_flops_on_a_host() => "A host solves turns and rivers only. Give the board four or five cards.", "ホストで解けるのはターンとリバーだけです。ボードを4〜5枚にしてください。";
    solver_is_busy(most) => "{most} visitors are using the solver, which is the limit. Try again later.", "ソルバーは上限の{most}人が使用中です。あとでもう一度試してください。";
    key_solve() => "solve", "解く";
    key_fit_the_tree() => "quick tree", "手頃なツリー";
    key_saved_solves() => "saved solves", "保存した解";

    range_editor(name) => "Range of {name}", "{name} のレンジ";
    range_size(combos, share) => "{combos} combos, {share} of all hands", "{combos} コンボ、全体の {share}";
    weight_of(hand, weight) => "{hand}: {weight}", "{hand}: {weight}";
    key_hand() => "hand", "ハンド";
    key_toggle() => "in or out", "入れる・外す";
    key_weight() => "weight", "重み";
    key_add_hands() => "add hands", "ハンドを追加";
    key_from_a_file() => "file", "ファイル";
    key_copy_range() => "copy range", "レンジをコピー";
    which_range() => "Range", "レンジ";
    which_hand() => "Hand (such as AKs)", "ハンド (例: AKs)";
    which_file() => "File", "ファイル";
    not_a_starting_hand(typed) => "{typed} is not a starting hand such as AKs, T9o or 77.", "{typed} は AKs、T9o、77 のようなハンドではありません。";
    sent_to_the_clipboard() => "Sent to the clipboard, if your terminal allows that.", "端末が対応していれば、クリップボードに入りました。";
    range_written(path) => "The range is also in {path}", "レンジのファイル: {path}";

    tab_grid() => "Grid", "表";
    tab_combos() => "Combos", "コンボ";
    tab_kinds() => "Kinds", "役";
    tab_cards() => "Cards", "カード";
    strategy_of(player) => "{player}: strategy", "{player}: 戦略";
    weights_of(player) => "{player}: range, %", "{player}: レンジ(%)";
    equities_of(player) => "{player}: equity, %", "{player}: 勝率(%)";
    worth_of(player) => "{player}: worth, % of the pot", "{player}: 価値(ポットの%)";
    combos_heading(player) => "{player}|Weight|Equity|Worth", "{player}|重み|勝率|価値";
    kinds_heading(player) => "{player}|Combos|Share|Equity|Worth", "{player}|コンボ|割合|勝率|価値";
    cards_heading(player) => "{player}|Equity|Worth", "{player}|勝率|価値";
    hand_actions_heading() => "|Often|Worth", "|頻度|価値";
    combos_label() => "Combos", "コンボ";
    equity_label() => "Equity", "勝率";
    worth_label() => "Worth", "価値";
    all_hands() => "All", "すべて";
    is_locked(hand) => "{hand} (locked)", "{hand} (固定)";
    not_in_the_range(hand) => "{hand} does not get here.", "{hand} はここに来ません。";
    call_action() => "call", "コール";
    raise_action(amount) => "raise {amount}", "レイズ {amount}";
    pot_and_stack(pot, stack) => "Pot {pot}, stack {stack}", "ポット {pot}、スタック {stack}";
    seat_to_act(player) => "{player} to act", "{player} の番";
    seat_folded(player) => "{player} has folded", "{player} がフォールド";
    card_to_come() => "a card is to come", "次のカードへ";
    at_the_showdown() => "showdown", "ショーダウン";
    seldom_reached(player) => "{player} almost never plays this line, so its figures are rough.", "{player} はこのラインをほぼ取らないので、数値は目安です。";
    no_card_yet() => "Play to the end of a street, and this shows each card that can come.", "ストリートの終わりまで進めると、次のカードごとの戦略が出ます。";
    solve_is_starting() => "Starting to solve.", "計算を始めています。";
    solving(done, exploitability, iterations) => "Solving, {done}: exploitable by {exploitability} of the pot. Iterations: {iterations}.", "計算中 {done}: 被搾取度はポットの {exploitability}。反復 {iterations} 回。";
    solved(exploitability, iterations) => "Solved: exploitable by {exploitability} of the pot. Iterations: {iterations}.", "計算完了: 被搾取度はポットの {exploitability}。反復 {iterations} 回。";
    solve_stopped(exploitability, iterations) => "Stopped: exploitable by {exploitability} of the pot. Iterations: {iterations}.", "停止中: 被搾取度はポットの {exploitability}。反復 {iterations} 回。";
    with_locks(count, values) => "Locks: {count}. From the start, {values}.", "固定 {count} か所。開始時の価値は {values}。";
    without_locks() => "Without locks", "固定なし";
    not_a_step(typed) => "{typed} is not an action, a card or a starting hand.", "{typed} はアクションでもカードでもハンドでもありません。";
    not_offered(step, actions) => "{step} cannot be played there. The actions are {actions}.", "そこで {step} はできません。選べるのは {actions} です。";
    card_is_due(step) => "A card must be dealt before {step}.", "{step} の前にカードを配ります。";
    on_the_board_already(card) => "{card} is on the board already.", "{card} はもうボードにあります。";
    hand_is_over_before(step) => "The hand is over before {step}.", "{step} の前にハンドが終わっています。";
    nothing_solved_yet() => "Nothing has been solved yet. Try again in a moment.", "まだ解がありません。少し待ってください。";
    which_step() => "Action, card or hand", "アクション・カード・ハンド";
    which_card() => "Card (such as Qc)", "カード (例: Qc)";
    which_name() => "Name", "名前";
    key_action() => "act", "アクション";
    key_deal() => "deal", "配る";
    key_step_back() => "undo", "戻す";
    key_to_the_start() => "to the start", "最初へ";
    key_type_a_line() => "type actions, cards or a hand", "アクション・カード・ハンドを入力";
    key_view() => "view", "表示";
    key_other_player() => "player", "相手側";
    key_lock() => "lock", "固定";
    key_unlock() => "unlock", "固定解除";
    key_practise() => "play", "対戦";
    key_save() => "save", "保存";
    key_solve_on() => "solve on", "続ける";
    solve_name_is_taken(name) => "The library has a solve called {name} already.", "「{name}」という名前の解がすでにあります。";
    bad_solve_name(widest) => "A name has 1 to {widest} columns.", "名前は半角で1〜{widest}文字です。";
    solve_saved(name) => "Saved in the library as {name}.", "「{name}」として保存しました。";
    solve_is_kept(name) => "The solve is in the library as {name}.", "解は「{name}」として保存されています。";
    solve_is_kept_unnamed() => "The solve is kept until the next one. parlor poker solve --open reopens it.", "解は次に解くまで残ります。parlor poker solve --open で開けます。";

    lock_title(player) => "Lock what {player} does", "{player} の行動を固定";
    row_hands() => "Hands", "ハンド";
    accepts_hands() => "a kind of hand, all, or a range such as AKs,77,AhQh", "役の種類、すべて、または AKs,77,AhQh などのレンジ";
    accepts_percent() => "0 to 100%; the other actions share the rest", "0〜100%。残りはほかのアクションに配分";
    no_such_hands() => "The range has none of those hands here.", "そのハンドはここのレンジにありません。";
    lock_explained(combos) => "These {combos} combos will play so. Everything else is solved again.", "この {combos} コンボを固定し、ほかを解き直します。";
    key_lock_and_solve() => "lock and solve again", "固定して解き直す";

    practice_title() => "Play the solution", "解と対戦";
    practice_score(sound, all, loss) => "Sound: {sound} of {all} · given up: {loss}", "正解 {sound}/{all} · 損失 {loss}";
    you_as(player) => "You ({player})", "あなた ({player})";
    sound_action(action) => "Your {action} is sound.", "{action} は正解です。";
    inaccurate_action(action, loss, best) => "Your {action} gives up {loss}. The best is {best}.", "{action} は {loss} の損です。最善は {best}。";
    mistaken_action(action, loss, best) => "Your {action} is a mistake that costs {loss}. The best is {best}.", "{action} は {loss} を失うミスです。最善は {best}。";
    left_the_solution() => "The solution never gets here with your cards, so the rest is not graded.", "解はこのハンドでここに来ないので、この先は採点しません。";
    practice_won() => "You win the pot.", "あなたの勝ちです。";
    practice_lost() => "You lose the pot.", "あなたの負けです。";
    practice_split() => "The pot is split.", "引き分けです。";
    nothing_to_deal() => "No two hands get to this node, so none can be dealt.", "このノードに来るハンドがないので、配れません。";
    key_next_hand() => "next hand", "次のハンド";
    key_other_seat() => "other seat", "反対の席";

    saved_solves() => "Saved solves", "保存した解";
    saved_solves_heading() => "Name|Spot|Exploitable|Saved", "名前|局面|被搾取度|保存日時";
    no_saved_solves() => "There are no saved solves yet. The solver is on poker's page.", "保存した解はまだありません。ソルバーはポーカーのページにあります。";
    latest_unnamed() => "(latest, unnamed)", "(直近・名前なし)";
    delete_solve(name) => "Delete the solve {name}?", "解「{name}」を削除しますか？";
}
