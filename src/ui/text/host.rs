//! Hosting: the lobby, its rooms, and its refusals.

use crate::lobby::{Activity, DisconnectReason, LobbyRefusal, RoomAccess};
use crate::name::NameError;
use crate::store::{GameKind, NoSpace};

labels! {
    turned_away(&LobbyRefusal) {
        LobbyRefusal::HostIsFull(most) => "The host is full: it takes {most} connections. Please try later.", "ホストは満員です(接続は{most}件まで)。あとでお試しください。";
        LobbyRefusal::AddressIsFull(most) => "There are too many connections from your address: the limit is {most}.", "同じアドレスからの接続が多すぎます({most}件まで)。";
        LobbyRefusal::HostIsClosing => "The host is shutting down.", "ホストは終了するところです。";
        LobbyRefusal::BadName(NameError::TooLong) => "That login name is too long: the limit is 24 columns.", "ログイン名が長すぎます(半角24文字まで)。";
        LobbyRefusal::BadName(_) => "That login name is empty. Log in as NAME@host.", "ログイン名が空です。名前@ホスト の形でログインしてください。";
        LobbyRefusal::NameIsMarked => "A login name cannot contain \"(guest)\".", "ログイン名に \"(guest)\" は使えません。";
        LobbyRefusal::NameIsTaken(name) => "The name {name} is taken by a key that your ssh did not offer. Log in under another name, or give ssh that key with -i. If the name is yours, press y in the lobby on your other machine.", "「{name}」という名前は別の鍵が使っています。別の名前でログインするか、ssh の -i で鍵を指定してください。自分の名前なら、いつもの端末のロビーで y を押すと端末を追加できます。";
        LobbyRefusal::OnlyACertificate => "Your ssh offered only a certificate, and Parlor knows people by plain keys. Give ssh a key with -i, or add -o PubkeyAuthentication=no to be a guest where guests are allowed.", "ssh が提示したのは証明書だけですが、Parlor は通常の鍵で本人を識別します。ssh の -i で鍵を指定してください。ゲストを受け入れるホストなら、-o PubkeyAuthentication=no でゲストとして入れます。";
        LobbyRefusal::NoGuests => "This host admits no guests. Make a key with ssh-keygen, and connect again.", "このホストはゲストを受け入れていません。ssh-keygen で鍵を作ってから接続してください。";
        LobbyRefusal::NoSuchGuest => "No guest has that code. A code lasts as long as its seat, or 15 minutes without one, and ends when the host stops.", "そのコードのゲストはいません。コードが使えるのは席がある間(席がなければ15分間)で、ホストが終了すると無効になります。";
        LobbyRefusal::TooManyNames(most) => "There have been too many new names from your address: the limit is {most} an hour.", "同じアドレスからの新しい名前が多すぎます(1時間に{most}件まで)。";
        LobbyRefusal::NameIsLike(name) => "That name could be taken for {name}, which is someone else's. Choose another.", "その名前は、ほかの人の「{name}」と紛らわしいので使えません。";
        LobbyRefusal::Banned => "You are banned from this host.", "このホストの利用を禁止されています。";
        LobbyRefusal::DiskFailed => "The host cannot write to its disk, or read from it. Tell whoever runs it.", "ホストがディスクを読み書きできません。ホストの管理者に知らせてください。";
        LobbyRefusal::NoLeague => "No league is open, and none is scheduled.", "参加できるリーグはなく、予定もありません。";
        LobbyRefusal::NoSuchRoom(name) => "There is no room called {name}.", "「{name}」という部屋はありません。";
        LobbyRefusal::OtherGame(name, GameKind::OldMaid) => "The room {name} is for another game: Old Maid.", "部屋「{name}」はババ抜きの部屋です。";
        LobbyRefusal::OtherGame(name, GameKind::Poker) => "The room {name} is for another game: poker.", "部屋「{name}」はポーカーの部屋です。";
        LobbyRefusal::OtherGame(name, GameKind::Ogi) => "The room {name} is for another game: Ōgi.", "部屋「{name}」は王棋の部屋です。";
        LobbyRefusal::HasBegun(name) => "The room {name} is full, and its game has begun.", "部屋「{name}」は満席で、ゲームは始まっています。";
        LobbyRefusal::NoSeatLeft(name) => "The room {name} is full.", "部屋「{name}」は満席です。";
        LobbyRefusal::SeatsAreKept(name) => "The other seats in the room {name} are kept for friends.", "部屋「{name}」の残りの席は予約されています。";
        LobbyRefusal::RoomIsAnothers(name) => "Other people have the room {name}. Choose another name, or leave out --room.", "部屋「{name}」はほかの人が使っています。別の名前にするか、--room を省いてください。";
        LobbyRefusal::NoSuchPerson(name) => "Nobody here is called {name}.", "「{name}」という人はいません。";
        LobbyRefusal::ThatIsYou => "That is you.", "それはあなた自身です。";
        LobbyRefusal::NamedTwice(name) => "{name} is named twice.", "{name}が2回指定されています。";
        LobbyRefusal::TakesNoChallenge(name) => "{name} is not taking challenges from you.", "{name}はあなたからの挑戦を受け付けていません。";
        LobbyRefusal::NoSuchChallenge(name) => "No seat is kept for you in a room called {name}.", "部屋「{name}」にあなたへの挑戦はありません。";
        LobbyRefusal::TooManyChallenges(most) => "You have sent too many challenges: the limit is {most} in ten minutes.", "挑戦が多すぎます(10分間に{most}回まで)。";
        LobbyRefusal::SlowGameNeedsKeys => "A slow game is only for people who have SSH keys, and not for guests.", "通信対局ができるのは SSH の鍵がある人だけです。ゲストは参加できません。";
        LobbyRefusal::TooManySlowGames(most) => "You have {most} slow games, which is the limit.", "通信対局が上限({most}局)に達しています。";
        LobbyRefusal::NoSlowGameLeft(most) => "The host has {most} slow games, which is its limit.", "ホストの通信対局が上限({most}局)に達しています。";
        LobbyRefusal::MessageIsEmpty => "The message is empty.", "メッセージが空です。";
        LobbyRefusal::MessageIsTooLong(most) => "That is too long: a message may have {most} columns.", "長すぎます(半角{most}文字まで)。";
        LobbyRefusal::TooManyMessages(most) => "Wait a moment: the limit is {most} messages in ten seconds.", "少しお待ちください(発言は10秒間に{most}回まで)。";
        LobbyRefusal::NobodyToTalkTo => "Nobody can hear you here.", "ここには聞いている人がいません。";
        LobbyRefusal::OnlookersAreSilent => "Onlookers cannot talk until the game is over.", "観戦者はゲームが終わるまで発言できません。";
        LobbyRefusal::TooManyMuted(most) => "You have muted {most} people, which is the limit.", "ミュートできるのは{most}人までです。";
        LobbyRefusal::NotForGuests => "A guest has no keys, and owns no name. Make a key with ssh-keygen, and connect again.", "ゲストには鍵も自分の名前もありません。ssh-keygen で鍵を作ってから接続してください。";
        LobbyRefusal::KeyIsAnothers => "That key belongs to someone else on this host.", "その鍵は、このホストのほかの人のものです。";
        LobbyRefusal::KeyIsTheLast => "That is your last key. Log in with another one first.", "最後の鍵は削除できません。先に別の鍵でログインしてください。";
        LobbyRefusal::LoginIsStale => "Your key or your name has been changed since you logged in. Connect again.", "ログイン後に鍵か名前が変更されました。もう一度接続してください。";
        LobbyRefusal::NotForOnlookers(name) => "In the room {name}, people play at separate tables. Watching one would give their early folds away.", "部屋「{name}」は別々のテーブルでの対戦です。先のフォールドが分かってしまうため、観戦できません。";
        LobbyRefusal::TooManyOpenings(most) => "Too many slow games have been opened from your address: the limit is {most} a minute.", "同じアドレスから開いた通信対局が多すぎます(1分間に{most}回まで)。";
        LobbyRefusal::TooManyKeys(most) => "There are {most} keys already, which is the limit. Remove one first.", "鍵が上限({most}個)に達しています。先にどれかを削除してください。";
        LobbyRefusal::TooManyKeyChanges(most) => "You have asked for too many changes to your keys and name: the limit is {most} an hour.", "鍵や名前の変更が多すぎます(1時間に{most}回まで)。";
        LobbyRefusal::NoKeyToLink => "Your ssh gave no key to link. Make one with ssh-keygen. If you have one, try again as new@host.", "登録する鍵がありません。ssh-keygen で作ってください。鍵がある場合は、new@ホスト でもう一度お試しください。";
        LobbyRefusal::NoSuchCode => "That code is wrong, has been used, or is more than 10 minutes old.", "コードが違うか、使用済みか、10分の期限が切れています。";
        LobbyRefusal::TooManyTries(most) => "There have been too many codes from your address: the limit is {most} an hour.", "同じアドレスからのコードの入力が多すぎます(1時間に{most}回まで)。";
        LobbyRefusal::HasUnfinishedGames => "Your unfinished games know you by this name. Finish or delete them first.", "この名前で中断中のゲームがあります。先に終えるか、削除してください。";
        LobbyRefusal::TooManyRooms(most) => "You have seats in {most} open rooms, which is the limit. Finish one first, or leave one that has not begun.", "すでに{most}つの部屋に席があり、これが上限です。どれかを終えるか、開始前の部屋から退出してください。";
        LobbyRefusal::NoRoomLeft(most) => "The host has {most} open rooms, which is its limit.", "ホストの部屋数が上限({most})に達しています。";
        LobbyRefusal::NoSpace(NoSpace::DiskIsNearlyFull) => "The host's disk is nearly full, so no new game can begin. You can still resume or delete your games. Ask whoever runs the host to free some space.", "ホストのディスクの空きが少ないため、新しいゲームは始められません。ゲームの再開と削除はできます。ホストの管理者に空きを増やすよう頼んでください。";
        LobbyRefusal::NoSpace(NoSpace::OverQuota(most)) => "Your games fill your quota of {most} MB on this host, so no new one can begin. Delete some, with g in the lobby or with `games delete ID`.", "このホストで使える容量({most} MB)に達したため、新しいゲームは始められません。ロビーの g か `games delete ID` でゲームを削除してください。";
        LobbyRefusal::NoSpace(NoSpace::TooManySaves(most)) => "You have {most} unfinished games, which is your quota on this host. Finish one with `resume`, or delete some, with g in the lobby or with `games delete ID`.", "中断中のゲームが上限({most}件)に達しています。`resume` でどれかを終えるか、ロビーの g か `games delete ID` で削除してください。";
    }
    disconnect_reason(DisconnectReason) {
        DisconnectReason::Replaced => "You have connected again, so this connection is replaced.", "新しい接続に置き換わったため、この接続を終了します。";
        DisconnectReason::Idle => "You were idle outside a game for 15 minutes.", "ゲーム外で15分間操作がなかったため、切断します。";
        DisconnectReason::HostIsClosing => "The host is shutting down. Games go on when it is back.", "ホストを終了します。ゲームはホストの再開後に続けられます。";
        DisconnectReason::TooFarAhead => "The input ran more than the limit of 256 KiB ahead, and the rest was not read.", "入力が上限の 256 KiB を超えて先行したため、残りは読み込みませんでした。";
        DisconnectReason::NoLongerAllowed => "Your key is no longer on this host's allow list.", "あなたの鍵はこのホストの許可リストから外されました。";
        DisconnectReason::KeyIsRemoved => "This machine's key has been removed on another connection.", "この端末の鍵は、別の接続で削除されました。";
        DisconnectReason::Renamed => "Your name has been changed. Connect again to use it.", "名前を変更しました。もう一度接続してください。";
        DisconnectReason::Kicked => "Whoever runs this host has disconnected you.", "ホストの管理者により切断されました。";
        DisconnectReason::Banned => "You are banned from this host.", "このホストの利用を禁止されています。";
        DisconnectReason::CutOff => "The connection was lost.", "接続が切れました。";
    }
    activity(Activity) {
        Activity::InTheLobby => "lobby", "ロビー";
        Activity::WaitingForPeople | Activity::WaitingForTheLeague => "waiting", "待機中";
        Activity::Playing(GameKind::OldMaid) => "Old Maid", "ババ抜き";
        Activity::Playing(GameKind::Poker) => "poker", "ポーカー";
        Activity::Playing(GameKind::Ogi) => "Ōgi", "王棋";
        Activity::Watching(_) => "watching", "観戦中";
    }
    short_game(GameKind) {
        GameKind::OldMaid => "Old Maid", "ババ抜き";
        GameKind::Poker => "Poker", "ポーカー";
        GameKind::Ogi => "Ōgi", "王棋";
    }
    way(RoomAccess) {
        RoomAccess::Return => "return", "戻る";
        RoomAccess::Join => "join", "参加";
        RoomAccess::Watch => "watch", "観戦";
        RoomAccess::Closed => "in play", "対戦中";
        RoomAccess::Accept => "accept", "受ける";
    }
    days_hours_and_minutes((u64, u64, u64)) {
        (0, 0, minutes) => "{minutes} min", "{minutes}分";
        (0, hours, minutes) => "{hours} h {minutes:02} min", "{hours}時間{minutes:02}分";
        (days, hours, _) => "{days} d {hours} h", "{days}日{hours}時間";
    }
    people(usize) {
        1 => "1 person", "1人";
        count => "{count} people", "{count}人";
    }
}

messages! {
    hosting() => "Play with friends", "友だちと遊ぶ";
    hosting_pitch() => "How to host games over SSH", "SSH でホストを開く方法";
    lobby() => "Lobby", "ロビー";
    welcome(name) => "Welcome, {name}", "ようこそ、{name}さん";
    guests_keep_nothing() => "You are a guest: nothing is kept. With an SSH key (ssh-keygen) it would be.", "ゲストの記録は残りません。SSH の鍵(ssh-keygen)があれば残ります。";
    guests_way_back(code) => "You are a guest. If you are cut off, add to your ssh -t: resume {code}", "ゲストは切断されたら ssh -t に resume {code} を付けて戻れます。";
    the_league() => "Fast Fold league", "ファストフォールド・リーグ";
    seconds(count) => "{count} s", "{count}秒";
    league_starts_in(wait, day, time) => "starts in {wait}, {day} {time}", "開始まで{wait}({day}曜 {time})";
    league_is_on(left) => "on now, with {left} left", "開催中(残り{left})";
    league_is_due() => "starts in a moment", "まもなく開始";
    league_is_unscheduled() => "none is scheduled", "予定なし";
    people_waiting(people) => "{people} waiting", "{people}が待機中";
    people_entered(people) => "{people} in it", "{people}が参加中";
    places(count) => "{count} places", "{count}枠";
    npcs_fill_the_rest() => "NPCs fill the places that people do not. You are dealt in as soon as it starts.", "空いた枠は NPC が埋めます。開始と同時にカードが配られます。";
    new_room() => "New room", "部屋を作る";
    new_room_pitch() => "to play with friends", "友だちと対戦";
    room_called(name) => "Room {name}", "部屋「{name}」";
    room_game() => "Game", "ゲーム";
    room_has_gone() => "That room closed before its game began: its people left, or declined.", "相手が退出したか断ったため、ゲームは始まりませんでした。";
    waiting_for(people) => "Waiting for {people}.", "あと{people}を待っています。";
    seated(names) => "Seated: {names}", "着席: {names}";
    cut_off(name) => "{name} (cut off)", "{name}(切断中)";
    how_friends_join(command) => "Friends pick this room in the lobby, or connect with ssh -t and add:\n  {command}", "友だちはロビーでこの部屋を選ぶか、ssh -t のコマンドの後ろに次を付けます。\n  {command}";
    here(count) => "Here: {count}", "接続中: {count}人";
    and_more(count) => "and {count} more", "ほか{count}人";
    season(month) => "Season {month}", "シーズン {month}";
    no_season_yet() => "No points yet.", "まだポイントはありません。";
    season_heading() => "Place|Name|Leagues|Points", "順位|名前|参加|ポイント";
    season_rule(hands) => "Play {hands} hands of a league for a point, and one more for each person beaten.", "リーグで{hands}ハンド以上プレイすると1ポイント、順位が下の人1人につき1ポイントです。";
    league_tables() => "Standings", "順位表";
    latest_league() => "The latest league", "直近のリーグ";
    running_league() => "The league, so far", "開催中のリーグ";
    no_league_yet() => "No league has been held yet.", "リーグはまだ開催されていません。";
    npc_in_general() => "NPC", "NPC";
    seat_is_kept() => "Your seat is kept, and the timers run. `resume` returns to it.", "席は残りますが、時間は進みます。`resume` で戻れます。";
    guests_seat_is_kept(code) => "Your seat is kept, and the timers run. `resume {code}` returns to it.", "席は残りますが、時間は進みます。`resume {code}` で戻れます。";
    guests_game_is_left() => "You have left the game. A guest cannot return to it after quitting.", "ゲームを離れました。ゲストは終了すると戻れません。";
    room_is_broken() => "This room has met a fault, and has stopped. Its game is saved.", "この部屋は不具合のため停止しました。ゲームは保存されています。";
    visit_has_failed() => "Parlor has met a fault, and this connection has to end.", "不具合のため、この接続を終了します。";
    still_in_play(id) => "That game is still being played. `resume {id}` returns to it.", "そのゲームは対戦中です。`resume {id}` で戻れます。";
    export_by_command(id) => "To copy this game to your own machine, put this after your ssh command:\n\n  games export {id} > FILE", "このゲームを手元に保存するには、ssh コマンドの後ろに次を付けます。\n\n  games export {id} > ファイル名";

    key_start_now() => "start now, with CPUs", "今すぐ開始(残りは CPU)";
    key_open_room() => "open the room", "部屋を開く";
    key_watch() => "watch", "観戦";
    key_standings() => "standings", "順位表";
    key_step_away() => "leave", "離れる";
    key_come_back() => "deal me in", "復帰";
    section_together() => "With others", "みんなと";
    which_room() => "Room's name", "部屋の名前";
    key_join() => "join", "参加";
}
