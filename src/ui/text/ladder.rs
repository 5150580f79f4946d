//! Ōgi's ladder, ratings and handicaps.

use crate::ogi::handicap::Handicap;
use crate::ogi::match_play::{Assistance, RatingStatus};
use crate::ogi::rating::RatedResult;

labels! {
    handicap(Handicap) {
        Handicap::None => "none", "平手";
        Handicap::Knight => "knight", "桂落ち";
        Handicap::Rook => "rook", "飛車落ち";
        Handicap::Princess => "princess", "姫落ち";
        Handicap::TwoPieces => "two pieces", "二枚落ち";
        Handicap::ThreePieces => "three pieces", "三枚落ち";
        Handicap::FivePieces => "five pieces", "五枚落ち";
        Handicap::SevenPieces => "seven pieces", "七枚落ち";
    }
    what_is_given(Handicap) {
        Handicap::None => "nothing", "なし";
        Handicap::Knight => "a knight", "桂1枚";
        Handicap::Rook => "a rook", "飛1枚";
        Handicap::Princess => "the princess", "姫";
        Handicap::TwoPieces => "the princess and a rook", "姫と飛1枚";
        Handicap::ThreePieces => "the princess and both rooks", "姫と飛2枚";
        Handicap::FivePieces => "the princess, the rooks and the knights", "姫・飛・桂";
        Handicap::SevenPieces => "all but the king and the fu", "王と歩以外のすべて";
    }
    rated_outcome(RatedResult) {
        RatedResult::Won => "won", "勝ち";
        RatedResult::Drawn => "drawn", "引き分け";
        RatedResult::Lost => "lost", "負け";
    }
    stakes(RatingStatus) {
        RatingStatus::Rated => "rated", "レート戦";
        RatingStatus::Unrated => "unrated", "練習対局";
        RatingStatus::Forfeited => "rated as a loss", "レート上は負け";
    }
    help_forfeits(Assistance) {
        Assistance::Hint => "With a hint, this game counts as a loss for your rating, however it ends. Take it?", "ヒントを使うと、この対局は結果にかかわらずレート上は負けになります。使いますか？";
        Assistance::Undo => "With an undo, this game counts as a loss for your rating, however it ends. Undo?", "待ったをすると、この対局は結果にかかわらずレート上は負けになります。戻しますか？";
    }
}

messages! {
    rung(number) => "Rung {number}", "強さ{number}";
    rung_of(number, top, rating) => "{number} of {top}, rated {rating}", "{number}/{top}(レート{rating})";
    about_rungs() => "Each rung beats the one below about seven games in ten.", "強さが1つ上がると、10局に7局ほど勝つ強さになります。";
    handicap_means(pieces) => "Gote gives up {pieces}, and moves first. The game is unrated.", "後手(上手)が{pieces}を落とし、先に指します。レートは動きません。";
    even_game() => "Both sides have all their pieces. The arrows choose a handicap.", "駒を落とさずに指します。左右キーで駒落ちを選べます。";
    rating_is(name, rating, rung) => "{name}'s rating is {rating}. Rung {rung} should be an even game.", "{name}のレートは{rating}。おすすめは強さ{rung}です。",
        if name => "Your rating is {rating}. Rung {rung} should be an even game.";
    rating_changed(rating, change) => "Your rating is {rating} ({change}).", "レートは{rating}({change})。";
    try_rung(rung) => "Next, try rung {rung}.", "次のおすすめは強さ{rung}です。";
    key_play_rung(rung) => "play rung {rung}", "強さ{rung}と対局";
    hint_unrates() => "With a hint before your first move, this game is not rated. Take it?", "初手の前にヒントを使うと、この対局でレートは動きません。使いますか？";
    no_longer_rated() => "This game goes on as practice, with free hints and undo.", "ここからは練習対局です。ヒントも待ったも自由に使えます。";
    now_rated_as_a_loss() => "This game now counts as a loss for your rating. It goes on as practice.", "この対局はレート上は負けになりました。ここからは練習対局です。";
    rating_title() => "Ōgi rating", "王棋のレート";
    no_rating_yet() => "Finish a game of Ōgi against the CPU to get a rating.", "CPUと王棋を1局指し終えると、レートがつきます。";
    rating_note() => "A ? marks a rating that is still settling.", "?は対局数が少なく、まだ定まっていないレートです。";
    rated_game(rung, outcome) => "rung {rung} {outcome}", "強さ{rung}に{outcome}";
    latest_rated_games() => "Latest", "最近の対局";
}
