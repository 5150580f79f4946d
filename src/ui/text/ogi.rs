//! Ōgi.

use crate::ogi::game::GameStatus;
use crate::ogi::match_play::EndReason;
use crate::ogi::rules::{PieceKind, Side};

labels! {
    side(Side) {
        Side::Sente => "sente", "先手";
        Side::Gote => "gote", "後手";
    }
    piece(PieceKind) {
        PieceKind::Fu => "fu", "歩";
        PieceKind::Knight => "knight", "桂";
        PieceKind::Bishop => "bishop", "角";
        PieceKind::Rook => "rook", "飛";
        PieceKind::Princess => "princess", "姫";
        PieceKind::Tokin => "tokin", "と金";
        PieceKind::King => "king", "王";
    }
    motion(PieceKind) {
        PieceKind::Fu => "A fu steps, and captures, straight ahead.", "歩はまっすぐ前に1マス進み、取るときも同じです。";
        PieceKind::Knight => "A knight jumps two squares one way and one across.", "桂はチェスのナイトと同じく八方に跳びます。";
        PieceKind::Bishop => "A bishop slides diagonally.", "角は斜めに何マスでも動きます。";
        PieceKind::Rook => "A rook slides along its rank or file.", "飛は縦横に何マスでも動きます。";
        PieceKind::Princess => "A princess moves as a bishop or as a knight.", "姫は角と桂の両方の動きができます。";
        PieceKind::Tokin => "A tokin steps any way but diagonally backward.", "と金は斜め後ろ以外に1マス動きます。";
        PieceKind::King => "A king steps one square in any direction.", "王はどの方向にも1マス動きます。";
    }
    ending(EndReason) {
        EndReason::ByRule(GameStatus::Checkmate) => "checkmate", "詰み";
        EndReason::ByRule(GameStatus::Stalemate) => "stalemate", "ステイルメイト";
        EndReason::ByRule(GameStatus::NoMove | GameStatus::Ongoing) => "having no move", "指し手なし";
        EndReason::ByRule(GameStatus::Repetition) => "repetition", "千日手";
        EndReason::ByRule(GameStatus::MoveLimit) => "100 plies without progress", "100手ルール";
        EndReason::ByRule(GameStatus::MoveCap) => "the cap of 600 plies", "600手の上限";
        EndReason::Resignation => "resignation", "投了";
        EndReason::Time => "time", "時間切れ";
        EndReason::Agreement => "agreement", "合意";
    }
}

messages! {
    cpu(level) => "CPU ({level})", "CPU({level})";
    computer(level) => "Computer ({level})", "コンピューター({level})";
    ogi_players(sente, gote) => "{sente} is sente, in upper case. {gote} is gote, in lower case.", "先手(大文字)は{sente}、後手(小文字)は{gote}です。",
        if sente => "You are sente, in upper case. {gote} is gote, in lower case.",
        if gote => "{sente} is sente, in upper case. You are gote, in lower case.";
    plays(name, mv) => "{name} plays {mv}", "{name}の一手は{mv}",
        if name => "You play {mv}";
    plays_check(name, mv) => "{name} plays {mv} (check)", "{name}、{mv}で王手！",
        if name => "You play {mv} (check)";
    took_back(plies) => "Moves taken back: {plies}.", "{plies}手戻しました。";
    in_hand(side, pieces) => "In {side}'s hand: {pieces}", "{side}の持ち駒: {pieces}";
    empty_hand() => "nothing", "なし";
    ask_move(name, side) => "{name} ({side}) to move", "{name}({side})の番",
        if name => "Your move ({side})";
    unreadable_move() => "That is not a move. Moves look like e2e4, Nf3 or F*e5.", "指し手として読めません。e2e4、Nf3、歩*e5 のように書きます。";
    neither_move_nor_command() => "That is not a move. Type e2e4, Nf3 or F*e5; or undo, hint, moves or resign.", "指し手として読めません。e2e4、Nf3、歩*e5、または「待った」「ヒント」「合法手」「投了」を入力してください。";
    ambiguous_move(candidates) => "That is ambiguous. It could be {candidates}.", "候補が複数あります: {candidates}。";
    out_of_reach(piece, square) => "No {piece} of yours can move to {square}.", "{square}に動ける{piece}はありません。";
    empty_square(square) => "There is no piece on {square}.", "{square}に駒はありません。";
    opponents_piece(square) => "The piece on {square} is not yours.", "{square}は相手の駒です。";
    own_piece_there(square) => "Your own piece is on {square}.", "{square}には自分の駒があります。";
    not_its_move(motion) => "It does not move that way. {motion}", "そこへは動けません。{motion}";
    path_blocked() => "The path is blocked by another piece.", "途中に駒があるので進めません。";
    no_double_step() => "Only a fu that has not moved since the start has the double step.", "2マス進めるのは、初期配置から動いていない歩だけです。";
    no_castling_right() => "No castling: the king or that rook has moved.", "王かその飛が動いたことがあるので、キャスリングできません。";
    castling_through_check() => "No castling out of, through or into check.", "王手中や、通るマスか行き先に敵の利きがあるとキャスリングできません。";
    not_in_hand(piece) => "That piece is not in hand: you hold no {piece}.", "持ち駒に{piece}がありません。";
    drop_on_piece(square) => "A drop needs an empty square, and {square} is taken.", "{square}には駒があるので打てません。";
    last_rank() => "A fu cannot be dropped on the last rank, where it could never move.", "行き所のない駒です。いちばん奥の段に歩は打てません。";
    nifu() => "That is nifu: you already have a fu on that file.", "二歩です。その筋にはすでに自分の歩があります。";
    uchifuzume() => "That is uchifuzume: a dropped fu may not give mate.", "打ち歩詰めです。歩を打って詰ませることはできません。";
    king_in_check() => "That would leave your king in check.", "王が取られるため指せません。";
    nothing_to_undo() => "There is no move of yours to undo.", "戻せる手がありません。";
    nothing_to_redo() => "There is no move to redo.", "進められる手がありません。";
    cpu_plays_on() => "The CPU plays on; only humans agree a draw.", "合意の引き分けは人どうしの対局だけです。";
    game_is_over() => "The game is over.", "対局は終わっています。";
    hint_move(mv) => "Hint: {mv}", "ヒント: {mv}";
    hint_piece(piece, square) => "Hint: move the {piece} on {square}.", "ヒント: {square}の{piece}を動かします。";
    hint_drop(piece) => "Hint: drop the {piece}.", "ヒント: 持ち駒の{piece}を打ちます。";
    marked_for_the_other(side) => "That move is marked for the other side: {side} is to move.", "先後の印が違います。{side}の番です。";
    nothing_to_capture(square) => "It is marked as a capture, but {square} is empty.", "駒を取る印がありますが、{square}に駒はありません。";
    captures_another(there, said) => "It is marked as capturing a {said}, but it captures a {there}.", "{said}を取ると書かれていますが、取る駒は{there}です。";
    does_not_promote() => "It is marked as a promotion, but only a fu that moves to the last rank promotes.", "成る印がありますが、成れるのはいちばん奥の段に進んだ歩だけです。";
    must_become_tokin() => "A fu that reaches the last rank must promote, and only to a tokin.", "いちばん奥の段に進んだ歩は、必ずと金に成ります。";
    does_not_castle() => "It is marked as castling, with ~, but it does not castle.", "~ はキャスリングの印ですが、この手はキャスリングではありません。";
    no_last_move() => "There is no last move to go by here. Name the square.", "ここでは「同」は使えません。マスを書いてください。";
    not_the_last_square(square) => "It is marked as a recapture, but the last move went to {square}.", "「同」とありますが、直前の手は{square}です。";
    looking_back(ply, of) => "Looking back: after move {ply} of {of}. The game has not changed.", "{ply}手目を見返しています(全{of}手)。対局は戻っていません。";
    no_moves_yet() => "No move has been played.", "まだ一手も指していません。";
    in_byoyomi() => "byō", "秒読み";
    check_sign() => "+", "王手";
    offer_draw(name) => "{name}, do you agree to a draw?", "{name}、引き分けに同意しますか？";
    offer_undo(name) => "May {name} take back their last move?", "{name}の待ったを認めますか？";
    offers_draw(name) => "{name} offers a draw.", "{name}が引き分けを提案しました。";
    asks_to_undo(name) => "{name} asks to take a move back.", "{name}が待ったを求めています。";
    undo_declined() => "The move stands.", "待ったは認められませんでした。";
    draw_agreed() => "A draw is agreed.", "引き分けが成立しました。";
    resigns(name) => "{name} resigns.", "{name}が投了しました。",
        if name => "You resign.";
    runs_out_of_time(name) => "{name} has run out of time.", "{name}の持ち時間が切れました。",
        if name => "You have run out of time.";
    already_offered() => "One offer a move is enough.", "提案は一手につき一度までです。";
    no_offer() => "There is no offer to answer.", "答える提案がありません。";
    draw_declined() => "No draw: play on.", "引き分けは成立しませんでした。";
    confirm_resign(name) => "{name}, do you resign?", "{name}、投了しますか？",
        if name => "Do you resign?";
    ogi_win(name, side, ending) => "Result: {name} wins as {side}, by {ending}.", "結果: {ending}により、{side}の{name}の勝ちです。",
        if name => "Result: you win as {side}, by {ending}.";
    ogi_draw(ending) => "Result: a draw, by {ending}.", "結果: {ending}により引き分けです。";

    puzzle_title(number, of, plies) => "Problem {number} of {of}: mate in {plies}", "第{number}問(全{of}問): {plies}手詰";
    puzzles_solved(count) => "Solved: {count}", "正解済み {count}問";
    missed_in_a_game() => "You missed this mate in a game.", "対局で見逃した詰みです。";
    missed_mate_waits() => "A mate that you missed in a game is waiting. Type mine for it.", "対局で見逃した詰みがあります。「自分」と入力すると出題します。";
    puzzle_task(plies) => "Give check on every move, and mate in {plies} (both sides' moves count).", "王手の連続で詰ませてください。残り{plies}手。";
    puzzle_not_check() => "Every move of a mate problem must give check.", "詰め王棋では、毎手王手をかけます。";
    puzzle_refuted(reply) => "Not that: after {reply} there is no mate in time.", "その手は{reply}と応じられ、手数内には詰みません。";
    puzzle_solved() => "Mate. Solved!", "詰みました。正解です！";
    attacker() => "Attacker", "攻め方";
    defender() => "Defender", "玉方";

    thinking(name) => "{name} is thinking…", "{name}が考えています…";
    seeking_hint() => "Looking for a good move…", "良い手を探しています…";
    your_move(name) => "{name}: pick a piece, or type a move such as e2e4.", "{name}の番です。駒を選ぶか、e2e4 のように入力してください。",
        if name => "Your move: pick a piece, or type a move such as e2e4.";
    you_are_in_check(name) => "Check! {name} must answer it.", "王手！{name}は受けてください。";
    no_legal_squares() => "It has no legal move now.", "今は動かせません。";
    cannot_answer_check() => "That piece cannot answer the check.", "その駒では王手を受けられません。";
    no_file_for_a_fu() => "A fu needs a file with no fu of yours on it (nifu), and there is none.", "打てる筋がありません。自分の歩がある筋に打つと二歩です。";
    drop_where(piece) => "Drop the {piece} on a marked square.", "印のあるマスに{piece}を打てます。";
    move_entry() => "Move", "指し手";
    moves_title() => "Moves", "棋譜";
    chances_title() => "Sente's chances", "先手の形勢";
    key_pick() => "pick", "選ぶ";
    key_play() => "play", "指す";
    key_drop() => "drop", "持ち駒";
    key_undo() => "undo", "待った";
    key_redo() => "redo", "一手進む";
    key_flip() => "flip", "反転";
    key_resign() => "resign", "投了";
    key_offer_draw() => "draw", "引分";
    key_feen() => "position", "局面";
    key_to_the_present() => "return", "現局面へ";
    key_own_mates() => "your games", "自分の対局から";
    key_previous() => "previous", "前の問題";
    key_next() => "next", "次の問題";
    key_restart() => "restart", "最初から";
    with_this_one(solved) => "{solved}, with this one", "{solved}(この問題も正解済み)";
}
