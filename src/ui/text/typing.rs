//! What is said about typing on the full screen.

use super::Text;
use crate::ogi::notation::FeenError;

messages! {
    still_skipping() => "(that key was skipping: stop a moment)", "(いったん手をはなしてから押してください)";
    line_was_cut() => "That line is longer than a terminal takes (4 KiB), so none of it was used. Put it in a file, or paste it on the full screen.", "端末で入力できる長さ(4 KiB)を超えたので、この行は使いません。ファイルに入れるか、全画面で貼り付けてください。";
    confirm_rematch() => "Leave the review and start a rematch?", "振り返りを終えて再戦しますか？";
    no_queen() => "Ōgi has no queen. The princess is I, as in Ih5.", "王棋にクイーンはありません。姫は I です(例: Ih5)。";
    start_position() => "Position", "開始局面";
    usual_start() => "The usual start", "平手";
    accepts_position() => "Paste or type a FEEN, or nothing for the usual start.", "FEEN を貼り付けるか入力してください。空欄なら平手です。";
    bad_position(cause) => "That position cannot be played: {cause}", "その局面は使えません: {cause}";
    position_is_over() => "In that position the game is already over.", "その局面ではすでに対局が終わっています。";
    that_is_a_position() => "That is a position. To play from it, paste it into a new game's Position.", "これは局面です。この局面から指すには、新しいゲームの「開始局面」に貼り付けてください。";
    key_no_bet() => "(not a bet)", "(ベットできない額)";
}

impl Text {
    /// The English is the error's own, which the tools print too.
    pub fn feen_flaw(self, error: &FeenError) -> String {
        match *error {
            _ if self == Self::English => error.to_string(),
            FeenError::Fields(count) => {
                format!("FEEN は盤面・持ち駒・手番の3項目ですが、{count}項目あります")
            }
            FeenError::Ranks(count) => format!("盤面が8段ではなく{count}段です"),
            FeenError::RankLength { rank, squares } => {
                format!("{rank}段目が8マスではなく{squares}マスです")
            }
            FeenError::UnknownPiece { letter, rank } => {
                format!("{rank}段目の {letter:?} という駒はありません")
            }
            FeenError::StrayMarker(rank) => format!("{rank}段目に、駒のない記号があります"),
            FeenError::Hands => "持ち駒は 2FN/f のように 先手/後手 と書きます".into(),
            FeenError::UnknownHeldPiece(letter) => {
                format!("持ち駒の {letter:?} という駒はありません")
            }
            FeenError::WrongHand { letter, side } => {
                format!("{}の持ち駒 {letter:?} は、大文字と小文字が逆です", self.side(side))
            }
            FeenError::OtherGame(letter) => {
                format!("{letter:?} は別のゲームの記号です。王棋は J です")
            }
            FeenError::Turn => "手番は J/j(先手番)か j/J(後手番)と書きます".into(),
            FeenError::Setup(ref error) => error.to_string(),
        }
    }
}
