//! Ōgi's review and analysis board.

use crate::ogi::review::{Motif, Severity};
use crate::ogi::rules::{PieceKind, Side};

labels! {
    severity(Severity) {
        Severity::Inaccuracy => "an inaccuracy", "疑問手";
        Severity::Mistake => "a mistake", "悪手";
        Severity::Blunder => "a blunder", "大悪手";
    }
    severities(Severity) {
        Severity::Inaccuracy => "inaccuracies", "疑問手";
        Severity::Mistake => "mistakes", "悪手";
        Severity::Blunder => "blunders", "大悪手";
    }
    motif(Motif) {
        Motif::Fork => "a fork", "両取り";
        Motif::Skewer => "a skewer", "串刺し";
        Motif::Pin => "a pin", "釘付け";
        Motif::DiscoveredAttack => "a discovered attack", "空き当たり";
        Motif::Drop => "a drop", "駒打ち";
    }
    so_many_pieces((PieceKind, usize)) {
        (PieceKind::Fu, count) => "{count} fu", "歩{count}枚";
        (PieceKind::Knight, count) => "{count} knights", "桂{count}枚";
        (PieceKind::Bishop, count) => "{count} bishops", "角{count}枚";
        (PieceKind::Rook, count) => "{count} rooks", "飛{count}枚";
        (PieceKind::Princess, count) => "{count} princesses", "姫{count}枚";
        (PieceKind::Tokin, count) => "{count} tokin", "と金{count}枚";
        (PieceKind::King, count) => "{count} kings", "王{count}枚";
    }
    side_mates(Side) {
        Side::Sente => "sente mates", "先手勝ち";
        Side::Gote => "gote mates", "後手勝ち";
    }
}

messages! {
    analysing(share) => "Analysing: {share}", "解析中 {share}";
    mistake_is(number, mv, grade, why) => "Move {number}, {mv}, is {grade}. {why}", "{number}手目の{mv}は{grade}。{why}";
    allows_mate(plies) => "It allows mate in {plies}.", "{plies}手で詰まされます。";
    misses_mate(plies) => "It misses mate in {plies}.", "{plies}手で詰みがありました。";
    allows_repetition() => "It lets the game be drawn by repetition.", "千日手に持ち込まれます。";
    allows(tactic) => "It allows {tactic}.", "{tactic}を許します。";
    misses(tactic) => "It misses {tactic}.", "{tactic}を逃しています。";
    one_piece(piece) => "a {piece}", "{piece}";
    and_also(first, last) => "{first} and {last}", "{first}と{last}";
    in_exchange(won, given) => "{won} for {given}", "{given}と引き換えに{won}";
    which_wins(mv, gain) => "{mv}, which wins {gain}", "{gain}を取る{mv}";
    a_line_that_wins(mv, gain) => "a line that wins {gain}, with {mv}", "のちに{mv}で{gain}を取る手順";
    a_motif_that_wins(motif, mv, gain) => "{motif}, {mv}, that wins {gain}", "{mv}の{motif}で{gain}を取る手順";
    which_threatens_mate(mv) => "{mv}, which threatens mate", "詰めろの{mv}";
    a_run_of_checks(mv) => "a run of checks that begins with {mv}", "{mv}からの連続王手";
    which_promotes(mv) => "{mv}, which makes a tokin", "と金を作る{mv}";
    a_drop_near_the_king(mv) => "a drop close to the king, {mv}", "玉に迫る{mv}";
    which_attacks(mv, piece) => "{mv}, which attacks the {piece}", "{piece}取りの{mv}";
    loses_ground(before, after) => "Chances fall from {before} to {after}.", "勝率が{before}から{after}に下がります。";
    loses_more_ground() => "It makes things worse.", "形勢を損ねます。";
    gives_back_ground() => "It lets some of the lead go.", "リードを縮められます。";
    punished_by(line) => "Then: {line}", "以下 {line}";
    better_was(line) => "Better: {line}", "正着は {line}";
    neither_erred() => "Neither side made a mistake.", "どちらにも悪手はありませんでした。";
    game_of_a_file(number, plies) => "Game {number}: {plies} moves", "第{number}局({plies}手)";
    players_of_a_game(sente, gote) => "Sente: {sente}. Gote: {gote}.", "先手: {sente}、後手: {gote}";
    retry_title(number) => "Move {number} again", "{number}手目をもう一度";
    retry_task(mv) => "Here {mv} was played. Find a better move.", "実戦は{mv}でした。もっと良い手を探しましょう。";
    retry_best(mv) => "{mv} is the best move!", "{mv}は最善手です！";
    retry_good(mv, best) => "{mv} is good. The engine plays {best}.", "{mv}も良い手です。最善は{best}。";
    retry_bad(mv, grade, why) => "{mv} is {grade}. {why}", "{mv}は{grade}。{why}";
    there_is_better(mv) => "{mv} misses something much better.", "{mv}よりずっと良い手があります。";
    weighing_the_move() => "Weighing it…", "調べています…";
    thought_enough() => "The engine has looked as deep as it will.", "これ以上は深く読みません。";
    no_mistake_there() => "The review marks no mistake at that move.", "その手は悪手ではありません。";

    analysis_board() => "Analysis board", "検討盤";
    analysis_pitch() => "Try out Ōgi moves with the engine", "エンジンと一緒に王棋を検討";
    main_line() => "main line", "本譜";
    side_line(number) => "side line from move {number}", "{number}手目からの変化";
    engine_title(depth) => "Engine, depth {depth}", "候補手(深さ{depth})";
    mate_for(side, plies) => "{side} in {plies}", "{side}({plies}手)";
    also_tried(moves) => "Also tried here: {moves}", "ほかの変化: {moves}";
    analysis_task() => "Move for either side. You can also type or paste moves, a game or a FEEN.", "先手も後手も動かせます。指し手、棋譜、FEENの入力や貼り付けもできます。";
    analysis_prompt(number, side) => "Move {number}, {side}", "{number}手目、{side}";
    ended_by(ending) => "The game ends here, by {ending}.", "{ending}で終局です。";
    in_line(number, cause) => "Line {number}: {cause}", "{number}行目: {cause}";
    bad_move_in_record(number, mv, cause) => "move {number}, {mv}. {cause}", "{number}手目の{mv}。{cause}";
    already_ended(ending) => "The game has already ended, by {ending}.", "すでに{ending}で終局しています。";
    second_game() => "a second game begins here. Give one at a time.", "2局目が始まっています。1局ずつ読み込んでください。";
    unknown_handicap(name) => "Ōgi has no handicap called {name}. Give the position as a FEEN.", "{name}という手合割はありません。局面を FEEN で書いてください。";
    moves_after_the_result() => "the moves go on after the game's result. A new game begins at move 1.", "終局のあとに指し手が続いています。次の対局は1手目から書きます。";
    never_closed(bracket) => "a {bracket} here is never closed.", "{bracket} が閉じられていません。";
    never_opened(bracket) => "a {bracket} here closes nothing.", "{bracket} に対応する開き括弧がありません。";
    ambiguous_semicolon() => "what follows the ; may be moves or a comment. Remove the ; or put the comment in braces.", "; のあとが指し手かコメントかわかりません。; を消すか、コメントを波括弧で囲んでください。";
    record_too_long(mebibytes) => "a game's text is longer than the limit of {mebibytes} MiB.", "1局の棋譜が上限の{mebibytes} MiBを超えています。";
    side_lines_too_deep(most) => "side lines are nested deeper than the limit of {most}.", "変化の入れ子が上限の{most}重を超えています。";
    paste_too_long(bytes) => "A paste may have {bytes} bytes at most. Open a longer text from a file.", "貼り付けは{bytes}バイトまでです。長いものはファイルから開いてください。";

    editor() => "Edit the position", "局面の編集";
    editor_keys() => "A letter puts a piece here: K I R B N F T for sente, small for gote.", "K I R B N F T で先手の駒、小文字で後手の駒を置きます。";
    editor_hand_keys() => "A letter adds a piece to a hand: I R B N F for sente, small for gote.", "I R B N F で先手、小文字で後手の持ち駒を増やします。";
    editor_palette() => "Pieces", "駒";
    editor_commands() => "Ne4 puts sente's knight there, and ne4 gote's; -e4 empties a square. +N and -N change a hand. Also: turn, clear, start, a FEEN, done, cancel.", "Ne4 で先手の桂、ne4 で後手の桂を置き、-e4 で取り除きます。+N と -N で持ち駒を増減します。ほかに「手番」「全消去」「初期配置」、FEEN、「完了」「取消」が使えます。";
    not_an_edit(word) => "{word} is no edit. ? lists them.", "{word}は読めません。? で一覧を表示します。";
    wrong_kings(side, count) => "Each side needs one king, and {side} has {count}.", "王はそれぞれ1枚必要です。{side}の王が{count}枚あります。";
    too_many_pieces(piece, count, most) => "There are {count} of the {piece}, but the set has {most}.", "{piece}が{count}枚あります。全部で{most}枚までです。";
    not_holdable(piece) => "A {piece} cannot be held in hand.", "{piece}は持ち駒にできません。";
    waiter_in_check(side) => "It is not {side}'s move, but {side} is in check.", "手番でない{side}に王手がかかっています。";

    key_next_mistake() => "next mistake", "次の悪手";
    key_own_mistake() => "my mistakes", "自分の悪手";
    key_retry() => "retry", "再挑戦";
    key_analyse() => "analyse", "検討";
    key_best() => "best move", "最善手";
    key_other_line() => "other line", "別の変化";
    key_main_line() => "main line", "本譜へ";
    key_edit() => "edit", "編集";
    key_play_on() => "play on", "ここから対局";
    key_review_game() => "review", "振り返り";
    key_done() => "done", "完了";
    key_remove() => "remove", "消す";
    key_hands() => "hands", "持ち駒";
    key_board() => "board", "盤";
    key_turn() => "turn", "手番";
    key_clear() => "clear", "全消去";
    key_usual_start() => "start", "初期配置";
    key_think_more() => "think longer", "もっと読む";
    key_legal_moves() => "list the legal moves", "合法手を表示";
    key_moves_so_far() => "list the moves played", "棋譜を表示";
    key_ten_moves() => "ten moves back or on", "10手戻る・進む";
    key_ten_problems() => "ten problems back or on", "10問戻る・進む";
    key_first_position() => "first position", "最初の局面";
    key_last_position() => "last position", "最後の局面";
    key_go_to_a_move() => "go to a move", "手数を指定して移動";
    which_move() => "Move's number", "手数";
    not_a_move_number() => "Give the number of a move, as in go 12.", "「移動 12」のように、手数を指定してください。";
}
