//! On a host: talk, challenges, slow games, ratings, and a member's keys.

use crate::lobby::{KeyState, Phrase};

labels! {
    phrase(Phrase) {
        Phrase::Hello => "Hello!", "こんにちは";
        Phrase::GoodLuck => "Good luck!", "よろしく";
        Phrase::NiceMove => "Nice one!", "お見事！";
        Phrase::Oops => "Oops!", "しまった";
        Phrase::GoodGame => "Good game!", "ありがとう";
        Phrase::OneMore => "One more?", "もう1回？";
    }
    key_state(KeyState) {
        KeyState::InUse => "this connection", "この接続";
        KeyState::Proved => "another machine", "ほかの端末";
        KeyState::Unproved => "not used yet", "未使用";
    }
}

messages! {
    talk() => "Talk", "チャット";
    key_talk() => "talk", "チャット";
    key_close_the_box() => "close", "閉じる";
    new_machine() => "A new machine", "端末の追加";
    key_send() => "send", "送信";
    key_mute() => "mute", "ミュート";
    key_unmute() => "unmute", "ミュート解除";
    message_entry() => "Say", "発言";
    talk_tip() => "A number sends that phrase. /mute NAME hides someone.", "番号だけなら定型文を送ります。/mute 名前 で非表示にできます。";
    how_to_talk() => "To talk, type say TEXT, or say alone for the phrases. mute NAME hides someone.", "「発言 メッセージ」で話せます。「発言」だけなら定型文の一覧、「ミュート 名前」で非表示です。";
    is_muted(name) => "{name} is muted until you unmute them, or the host restarts.", "{name}をミュートしました。解除するか、ホストが再起動するまで続きます。";
    is_unmuted(name) => "{name} is not muted.", "{name}のミュートを解除しました。";
    owner_says(text) => "*** The host: {text}", "*** ホストより: {text}";
    challenges_you(name, game) => "*** {name} challenges you to {game}.", "*** {name} から{game}の挑戦です。";
    has_declined(name) => "*** {name} has declined.", "*** {name} は挑戦を断りました。";

    people_title() => "People", "メンバー";
    key_people() => "people", "メンバー";
    key_challenge() => "challenge", "挑戦";
    key_by_name() => "challenge by name", "名前で挑戦";
    key_decline() => "decline", "断る";
    key_withdraw() => "withdraw", "取り下げる";
    challenge_whom() => "Whom do you challenge?", "だれに挑戦しますか？";
    people_heading() => "Name|Now|Won-drawn-lost|", "名前|いま|勝-分-敗|";
    nobody_else() => "Nobody else is here. You can still challenge someone by name.", "ほかにだれもいません。名前を指定して挑戦することはできます。";
    is_away() => "away", "不在";
    muted() => "muted", "ミュート中";
    challenge_to(names) => "Challenge {names}", "{names}に挑戦";
    challenge_from(name) => "Challenge from {name}", "{name}からの挑戦";
    too_many_for_the_game(most) => "This game is for {most} people at most.", "このゲームは{most}人までです。";
    you_declined() => "You have declined.", "挑戦を断りました。";
    seats_are_kept_for(names) => "Seats are kept for {names}.", "{names}の席を取ってあります。";
    slow_room_waits(clock) => "This is a slow game, at {clock} a move. You may leave: the room waits for a week, or until the host restarts.", "1手{clock}の通信対局です。離れてもかまいません。部屋は1週間(ホストが再起動するまで)残ります。";
    your_turn_against(name) => "Your turn: {name}", "あなたの番: {name}";
    their_turn(name) => "Waiting for {name}", "相手の番: {name}";
    slow_game_in(room, time) => "Slow Ōgi in room {room} · {time} left for this move", "通信対局 部屋「{room}」 · この手の残り {time}";

    standings_pages() => "League|Ratings|Today", "リーグ|レート|今日の挑戦";
    ratings_of(game) => "Ratings: {game}", "レート: {game}";
    ratings_heading() => "Place|Name|Rating|Games|You against them", "順位|名前|レート|対戦数|あなたの勝-分-敗";
    no_ratings_yet() => "Games in rooms between people who have keys are rated. There has been none yet.", "鍵のある人どうしの部屋での対戦にレートが付きます。まだ対戦がありません。";
    day_heading() => "Place|Name|Right", "順位|名前|正解数";
    nobody_today() => "Nobody has finished today's challenge here yet. The day changes at 00:00 UTC.", "今日の挑戦を終えた人はまだいません。日付は 00:00 UTC に変わります。";

    account() => "Your keys and name", "鍵と名前";
    key_account() => "your keys", "鍵と名前";
    key_new_machine() => "new machine", "端末を追加";
    key_remove_key() => "remove key", "鍵を削除";
    key_rename() => "change name", "名前を変更";
    keys_heading() => "Key|Used by", "鍵|状態";
    new_name() => "Your new name", "新しい名前";
    remove_this_key() => "Remove this key? Its machine is disconnected, and can no longer log in as you.", "この鍵を削除しますか？その端末は切断され、あなたとしてログインできなくなります。";
    how_to_link(code) => "On the new machine, put this after your usual ssh command. It works once, within 10 minutes.\n  link {code}", "新しい端末で、いつもの ssh コマンドの後ろに次を付けます。10分以内に1回だけ使えます。\n  link {code}";
    key_is_added(key, name) => "The key {key} is added. It is yours once it has logged in as {name}.", "鍵 {key} を追加しました。{name} としてログインすると、あなたの鍵になります。";
    key_is_linked(name) => "This machine can now log in as {name}.", "この端末から {name} としてログインできるようになりました。";
    key_is_removed(key) => "The key {key} is removed.", "鍵 {key} を削除しました。";
    no_such_key() => "You have no such key. Give its number or its fingerprint, as `keys` lists them.", "その鍵はありません。`keys` で表示される番号かフィンガープリントを指定してください。";
    not_a_key(cause) => "No key was added: {cause}", "鍵を追加できませんでした: {cause}";
    paste_a_key() => "Paste a public key, and press Enter.", "公開鍵を貼り付けて Enter を押してください。";
}
