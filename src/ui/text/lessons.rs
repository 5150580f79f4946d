//! Ōgi's lessons.

use crate::ogi::lessons::LessonTopic;

labels! {
    topic(LessonTopic) {
        LessonTopic::FuSteps => "The fu", "歩";
        LessonTopic::FuCaptures => "Capturing", "駒を取る";
        LessonTopic::DoubleStep => "The first step", "歩の最初の一歩";
        LessonTopic::Rook => "The rook", "飛";
        LessonTopic::Bishop => "The bishop", "角";
        LessonTopic::Knight => "The knight", "桂";
        LessonTopic::Princess => "The princess", "姫";
        LessonTopic::King => "The king", "王";
        LessonTopic::Promotion => "Promotion", "歩が成る";
        LessonTopic::Tokin => "The tokin", "と金";
        LessonTopic::Check => "Check", "王手";
        LessonTopic::Escape => "Answering check", "王手を受ける";
        LessonTopic::Castling => "Castling", "キャスリング";
        LessonTopic::Drop => "Drops", "持ち駒を打つ";
        LessonTopic::Fork => "A fork", "両取り";
        LessonTopic::Nifu => "Nifu", "二歩";
        LessonTopic::Worth => "What pieces are worth", "駒の価値";
        LessonTopic::Guarded => "Guarded pieces", "ひものついた駒";
        LessonTopic::BackRankMate => "Checkmate", "詰み";
        LessonTopic::TokinMate => "A tokin on its head", "頭金";
        LessonTopic::SmotheredMate => "The smothered mate", "つるし桂";
        LessonTopic::ContactMate => "Come close", "近づけて打つ";
        LessonTopic::PrincessMate => "The princess alone", "姫の一枚詰み";
        LessonTopic::Uchifuzume => "Uchifuzume", "打ち歩詰め";
    }
    teaching(LessonTopic) {
        LessonTopic::FuSteps => "You are the side at the bottom. A fu steps one square straight ahead. Move yours from e3 to e4.", "下側があなたの駒です。歩はまっすぐ前に1マス進みます。e3の歩をe4へ進めましょう。";
        LessonTopic::FuCaptures => "You capture by moving onto an enemy piece. A fu captures only straight ahead. Take the enemy fu.", "相手の駒がいるマスへ動くと、その駒を取れます。歩が取れるのは真正面だけです。相手の歩を取りましょう。";
        LessonTopic::DoubleStep => "From its starting square, a fu may go two squares at once. Move yours from d2 to d4.", "最初の位置にいる歩は、一度に2マス進むこともできます。d2の歩をd4へ進めましょう。";
        LessonTopic::Rook => "A rook slides any distance up, down or sideways, until something is in its way. Take the knight.", "飛は縦と横に、ほかの駒にぶつかるまで何マスでも動けます。桂を取りましょう。";
        LessonTopic::Bishop => "A bishop slides any distance diagonally. Take the rook.", "角は斜めに何マスでも動けます。飛を取りましょう。";
        LessonTopic::Knight => "A knight jumps two squares one way and one across, over anything. Take the bishop.", "桂は縦か横に2マス、そこから横へ1マスの所へ跳びます。駒を飛び越せます。角を取りましょう。";
        LessonTopic::Princess => "The princess is the strongest piece: she moves as a bishop or as a knight. Take the rook.", "姫はいちばん強い駒で、角の動きも桂の動きもできます。飛を取りましょう。";
        LessonTopic::King => "The king steps one square in any direction. If it is trapped, you lose. Take the knight with it.", "王はどの方向にも1マス動けます。王がつかまると負けです。王で桂を取りましょう。";
        LessonTopic::Promotion => "A fu that reaches the far side becomes a tokin. Move yours to e8.", "歩はいちばん奥まで進むと、と金になります。歩をe8へ進めましょう。";
        LessonTopic::Tokin => "A tokin steps one square any way but diagonally backward. Only one of these is in reach: take it.", "と金は斜め後ろ以外に1マス動けます。取れる駒は1枚だけです。取ってみましょう。";
        LessonTopic::Check => "To attack the enemy king is to give check. Move your rook to where it attacks the king.", "次に相手の王を取れる形にすることを、王手といいます。飛で王手をかけましょう。";
        LessonTopic::Escape => "You are in check, and must answer: move the king, block the attack, or take the attacker. Step aside.", "王手をかけられたら、逃げる、間に駒を置く、王手した駒を取る、のどれかで受けます。王を逃がしましょう。";
        LessonTopic::Castling => "If neither has moved, the king may go two squares towards a rook, which hops over it. Move the king to g1.", "王も飛もまだ動いていなければ、王を飛の方へ2マス動かせます。飛は王の反対側へ移ります。王をg1へ動かしましょう。";
        LessonTopic::Drop => "What you capture goes to your hand, beside your name. Instead of moving, you may drop it on any empty square. Drop your knight.", "取った駒は持ち駒になり、名前の横に並びます。駒を動かす代わりに、空いたマスへ打てます。桂を打ってみましょう。";
        LessonTopic::Fork => "A drop can attack two pieces at once, and only one can get away. Drop the knight where it attacks both king and rook.", "2枚の駒を同時にねらえば、片方は取れます。王と飛を同時にねらえるマスへ桂を打ちましょう。";
        LessonTopic::Nifu => "You may not drop a fu in a column that has a fu of yours (nifu), nor on the far row. Find where yours can go.", "自分の歩がある筋に歩を打つのは、二歩という反則です。いちばん奥の段にも打てません。打てるマスを探しましょう。";
        LessonTopic::Worth => "Count a fu as 1, a tokin, knight or bishop as 3, a rook as 4, and the princess as 7. Make the best capture.", "歩を1点とすると、と金・桂・角は3点、飛は4点、姫は7点くらいです。いちばん得な駒を取りましょう。";
        LessonTopic::Guarded => "Before you capture, see whether they can capture back. Your rook is worth more than the knight. Take what is free.", "取る前に、取り返されないか確かめましょう。飛は桂より大事な駒です。ただで取れる駒を取りましょう。";
        LessonTopic::BackRankMate => "A check that cannot be answered is checkmate, and wins. This king is shut in by its own fu. Mate it with the rook.", "受けようのない王手を詰みといい、詰ませた方が勝ちです。この王は味方の歩で逃げられません。飛で詰ませましょう。";
        LessonTopic::TokinMate => "A tokin right in front of the king covers every way out. If it is guarded, that is mate. Play it.", "王の真正面のと金は、逃げ道をすべてふさぎます。味方の駒で守られていれば詰みです。詰ませましょう。";
        LessonTopic::SmotheredMate => "This king cannot move at all, and a knight's check cannot be blocked. Mate with a drop.", "この王は身動きがとれません。桂の王手は、間に駒を置いても防げません。桂を打って詰ませましょう。";
        LessonTopic::ContactMate => "They hold a piece, so they can block a check from afar. Drop the rook beside the king, where your bishop guards it.", "相手に持ち駒があると、遠くからの王手は合駒で防がれます。角の利きを頼りに、王の隣へ飛を打ちましょう。";
        LessonTopic::PrincessMate => "A princess can mate by herself: she checks as a knight, and covers the way out as a bishop. Drop her.", "姫は1枚で詰ませられます。桂の動きで王手をかけ、角の動きで逃げ道をふさぐのです。姫を打ちましょう。";
        LessonTopic::Uchifuzume => "You may not give mate by dropping a fu (uchifuzume). Try the fu on a7 to see. Then mate with the rook in your hand.", "歩を打って詰ませるのは、打ち歩詰めという反則です。a7に歩を打って確かめてから、持ち駒の飛で詰ませましょう。";
    }
}

messages! {
    lessons() => "Ōgi lessons", "王棋入門";
    lessons_pitch() => "Learn to play in ten minutes", "10分で覚える駒の動きとルール";
    lesson_title(number, of, topic) => "Lesson {number} of {of}: {topic}", "第{number}課(全{of}課): {topic}";
    how_to_move() => "Click a piece and then its square, or use the arrows and Enter. Tab picks up a piece in your hand.", "駒をクリックしてから行き先をクリックします。矢印キーとEnterでも指せます。持ち駒はTabで選びます。";
    reading_the_board() => "Your pieces are capitals: F fu, R rook, B bishop, N knight, I princess, T tokin, K king.", "盤の下側があなたの駒です。相手の駒は小文字か、v の印つきで表示されます。";
    pupil_side() => "You", "あなた";
    teacher_side() => "The other side", "相手";
    lesson_move() => "Your move", "あなたの番";
    lesson_done() => "Well done!", "正解！";
    not_there(piece, square) => "No {piece} of yours has reached {square}.", "{piece}が{square}に来ていません。";
    not_taken(piece) => "That leaves their {piece} on the board.", "それでは相手の{piece}を取れていません。";
    still_in_hand(piece) => "Your {piece} is still in your hand.", "{piece}が持ち駒に残ったままです。";
    no_fork() => "That does not attack their king and their rook at once.", "それでは王と飛の両方に当たっていません。";
    no_check() => "That is not check: nothing attacks their king.", "相手の王に何も利いていないので、王手ではありません。";
    check_but_not_mate() => "That is check, but not mate.", "王手ですが、詰みではありません。";
    only_stalemate() => "They have no move, but are not in check: that is only a draw.", "相手は動けませんが、王手ではないので引き分けです。";
    they_take(reply, piece) => "They answer {reply}, and take your {piece}.", "相手は{reply}で、あなたの{piece}を取ります。";
    course_done() => "That is the whole course. Now play rung 1, or try the mate problems.", "これで入門は終わりです。強さ1のCPUと指すか、詰め王棋を解いてみましょう。";
    key_play_a_game() => "play a game", "対局する";
    key_previous_lesson() => "previous", "前の課";
    key_next_lesson() => "next", "次の課";
}
