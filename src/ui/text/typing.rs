//! What is said about typing on the full screen.

messages! {
    still_skipping() => "(that key was skipping: stop a moment)", "(少し待ってから押してください)";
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
