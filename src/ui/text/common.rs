//! The menu, files, statistics and settings.

use crate::level::{Level, LevelChoice};
use crate::name::NameError;
use crate::poker::league::StackRule;
use crate::store::GameKind;
use crate::store::game_options::SideChoice;
use crate::store::settings::Seating;
use crate::store::settings::{ColorUse, Language, Pieces, Speed};

labels! {
    game(GameKind) {
        GameKind::OldMaid => "Old Maid", "ババ抜き";
        GameKind::Poker => "Fast Fold", "ファストフォールド";
        GameKind::Ogi => "Ōgi", "王棋";
    }
    pitch(GameKind) {
        GameKind::OldMaid => "Read their tells and pass the joker on", "顔色と癖を読んでババを回す";
        GameKind::Poker => "A timed league of no-limit hold'em", "時間制のホールデム・リーグ";
        GameKind::Ogi => "Shogi's drops on a chess board", "「オーギ」。8×8の盤で指す将棋";
    }
    level(Level) {
        Level::Beginner => "Beginner", "初級";
        Level::Medium => "Medium", "中級";
        Level::Veteran => "Veteran", "上級";
        Level::Master => "Master", "達人";
    }
    random(()) {
        () => "Random", "おまかせ";
    }
    opposition((GameKind, LevelChoice)) {
        (_, LevelChoice::Random) => "One of the first three, drawn at random", "初級・中級・上級のどれかになります";
        (GameKind::OldMaid, LevelChoice::Beginner) => "Most have faces that give the joker away", "ババを端に置き、すぐ顔に出る相手が中心";
        (GameKind::OldMaid, LevelChoice::Medium) => "Some have habits to find, and some have none", "癖のある相手と、ない相手がいます";
        (GameKind::OldMaid, LevelChoice::Veteran) => "Half put the joker where you draw, and bluff", "半数は、よく引く場所にババを置いて顔でだまします";
        (GameKind::OldMaid, LevelChoice::Master) => "You draw from a Mentalist, who remembers you", "引く相手はメンタリスト。癖を見抜いて覚えています";
        (GameKind::Poker, LevelChoice::Beginner) => "Mostly fish, who call too much", "何でもコールしてくるフィッシュが中心";
        (GameKind::Poker, LevelChoice::Medium) => "Regulars, who are tight and aggressive", "決まった方針で堅く攻めるレギュラー";
        (GameKind::Poker, LevelChoice::Veteran) => "Regulars, and a shark in every third seat", "レギュラーに混じって、3人に1人はシャーク";
        (GameKind::Poker, LevelChoice::Master) => "Pros, who solve each spot as it comes", "どの局面もその場で解くプロ";
        (GameKind::Ogi, LevelChoice::Beginner) => "For the day you learn the moves", "駒の動きを覚えたばかりの人向け";
        (GameKind::Ogi, LevelChoice::Medium) => "Sees one-move threats and simple tactics", "一手先の狙いと簡単な手筋が見えます";
        (GameKind::Ogi, LevelChoice::Veteran) => "Plays like a club player", "道場に通う人くらいの強さ";
        (GameKind::Ogi, LevelChoice::Master) => "Full strength, on every core", "すべてのコアを使う全力の相手";
    }
    stacks(StackRule) {
        StackRule::Reset => "100 bb in every hand", "毎ハンド100 bb";
        StackRule::Carry => "Carried from hand to hand", "次のハンドに持ち越す";
    }
    side_choice(SideChoice) {
        SideChoice::Sente => "Sente (first)", "先手";
        SideChoice::Gote => "Gote (second)", "後手";
        SideChoice::Random => "Random", "振り駒";
    }
    bad_name(&NameError) {
        NameError::Empty => "A name is empty.", "名前が空です。";
        NameError::TooLong => "A name is too long.", "名前が長すぎます。";
        NameError::Twice(name) => "Two players are called {name}.", "「{name}」という名前が重複しています。";
    }
    language(Language) {
        Language::Auto => "As the system has it", "システムに合わせる";
        Language::En => "English", "English";
        Language::Ja => "Japanese", "日本語";
    }
    speed(Speed) {
        Speed::Slow => "Slow", "ゆっくり";
        Speed::Normal => "Normal", "ふつう";
        Speed::Fast => "Fast", "はやい";
        Speed::Instant => "Instant", "待ちなし";
    }
    color_use(ColorUse) {
        ColorUse::Auto => "Automatic", "自動";
        ColorUse::Always => "Always", "使う";
        ColorUse::Never => "Never", "使わない";
    }
    pieces(Pieces) {
        Pieces::Auto => "By language", "言語に合わせる";
        Pieces::Letters => "Letters", "英字";
        Pieces::Kanji => "Kanji", "漢字";
    }
    seating(Seating) {
        Seating::Together => "At one table", "同じテーブル";
        Seating::Apart => "Apart, a hand each in turn", "別々のテーブルで1ハンドずつ";
    }
    switch(bool) {
        true => "On", "オン";
        false => "Off", "オフ";
    }
}

impl super::Text {
    pub fn level_choice(self, choice: LevelChoice) -> String {
        choice.fixed().map_or_else(|| self.random(()), |level| self.level(level))
    }
}

messages! {
    sentence(words) => "{words}.", "{words}。";
    tagline() => "Three games for the terminal", "ターミナルで遊ぶ三つのゲーム";
    puzzles() => "Mate problems", "詰め王棋";
    puzzles_pitch(count) => "{count} Ōgi puzzles: find the checkmate", "1手詰から7手詰まで{count}問";
    resume() => "Resume", "つづきから";
    resume_pitch(count) => "Unfinished games: {count}", "中断したゲーム: {count}件";
    statistics() => "Statistics", "成績";
    settings() => "Settings", "設定";
    choose() => "Choose", "選択";
    new_game() => "New game", "新しいゲーム";
    no_clock() => "none", "なし";
    accepts_players(most) => "names with commas between, or a number up to {most}", "名前をカンマ区切りで、または人数({most}人まで)";
    accepts_clock() => "minutes+seconds such as 5+3; 5b30 for byōyomi; or none", "5+3 のように 分+秒、5b30 で秒読み、または なし";
    accepts_a_running_clock() => "minutes+seconds such as 5+3, 5b30 for byōyomi, or 3d for days a move", "5+3 で 分+秒、5b30 で秒読み、3d で1手3日";
    accepts_range(least, most) => "{least} to {most}", "{least}から{most}まで";
    not_accepted(accepted) => "That is not one of the choices: {accepted}.", "その入力は使えません。使えるのは: {accepted}。";
    menu_help() => "Type a choice and press Enter. Enter alone takes the value in [brackets], and quit leaves.", "入力して Enter を押してください。Enter だけなら [ ] 内の値になります。quit で終了します。";
    type_help() => "Type help for the rules and commands, or quit to stop.", "help でルールとコマンドを表示、quit で中断します。";
    saved(program) => "The game is saved. `{program}resume` continues it.", "ゲームを保存しました。`{program}resume` で再開できます。";
    not_saved() => "The game has stopped, and could not be saved.", "ゲームを中断しました。保存はできませんでした。";
    going_nowhere() => "Thousands of turns have led nowhere, so play stops here. Other choices can take it on.", "何千手も進展がないため、ここで中断します。別の手を選べば先へ進めます。";
    answers_lead_nowhere() => "Thousands of answers in a row have led nowhere, so no more are read.", "何千回入力しても先へ進まないため、入力の読み取りをやめます。";
    resumed(game) => "Resuming {game}.", "{game}を再開します。";
    nothing_to_resume() => "There is no unfinished game.", "中断したゲームはありません。";
    hand_over(name) => "Pass the keyboard to {name}.", "次は「{name}」の番です";
    hand_over_ready(name) => "{name}, press Enter when nobody else can see.", "ほかの人は見ないで！{name}は準備ができたらEnter";
    enter_was_a_skip() => "That Enter counted as a skip. Wait a second to press it, or type an answer.", "今の Enter はスキップ扱いです。少し待って押し直すか、答えを入力してください。";
    key_too_soon() => "That key came too soon to be an answer. Look, and press it again.", "早すぎる入力は無効です。画面を確かめて、もう一度押してください。";
    key_out_of_turn() => "That key did nothing, since it is not your turn yet.", "まだあなたの番ではないため、そのキーは無効です。";
    paused() => "Paused. Press Enter to go on.", "一時停止中です。Enter で再開します。";
    no_hints_between_people() => "There are no hints in a game between people.", "対人戦ではヒントは使えません。";
    between_humans() => "Humans", "対人";
    no_results() => "No game has been finished yet.", "まだ終わったゲームがありません。";
    statistics_heading() => "Player|Game|Level|Played|Won|Drawn|Place|Trend", "名前|ゲーム|レベル|回数|勝ち|分け|順位|推移";
    statistics_note() => "Place is the average. The trend is the last ten games: taller is better.", "順位は平均です。推移は直近10ゲームで、高いほど好成績です。";
    too_small(columns, rows) => "Please make the window at least {columns}×{rows}.", "ウィンドウを {columns}×{rows} 以上にしてください。";
    setting_language() => "Language", "言語";
    setting_speed() => "Speed", "速さ";
    setting_color() => "Colour", "色";
    setting_ascii() => "ASCII only", "ASCII のみ";
    setting_four_color() => "Four-colour suits", "4色スート";
    setting_pieces() => "Ōgi pieces", "王棋の駒";
    setting_pmn() => "Ōgi moves in PMN", "王棋の棋譜をPMNで";
    setting_screen_reader() => "Screen reader", "スクリーンリーダー";
    settings_file(path) => "Kept in {path}", "保存先: {path}";
    quit_unsaved() => "This game could not be saved. Leave it anyway?", "このゲームは保存できていません。それでも終了しますか？";
    rules_title(game) => "How to play {game}", "{game}の遊び方";
    notice() => "Notice", "お知らせ";

    key_move() => "move", "移動";
    key_choose() => "choose", "決定";
    key_change() => "change", "変更";
    key_type() => "type", "入力";
    key_start() => "start", "開始";
    key_back() => "back", "戻る";
    key_cancel() => "cancel", "取消";
    key_delete() => "delete", "削除";
    key_scroll() => "scroll", "スクロール";
    key_rules() => "rules", "ルール";
    key_close() => "leave", "閉じる";
    key_quit() => "quit", "終了";
    key_leave() => "save and leave", "中断";
    key_pause() => "pause", "一時停止";
    key_skip() => "skip", "スキップ";
    key_continue() => "continue", "次へ";
    key_rematch() => "rematch", "再戦";
    key_hint() => "hint", "ヒント";
    key_page() => "page", "ページ";
    key_step() => "step", "一手ずつ";
    key_yes() => "yes", "はい";
    key_no() => "no", "いいえ";
    commands_title() => "Commands", "コマンド";
    how_to_type_a_command() => "Press a key, or press : and type a word.", "キーを押すか、: に続けて単語を入力します。";
    commands_heading() => "Key|Word|Meaning", "キー|単語|意味";
    command_entry() => "Command", "コマンド";
    unknown_command() => "That is not one of the choices here. ? lists them.", "その入力はここでは使えません。? で一覧を表示します。";
    you_can_type(commands) => "You can type: {commands}.", "入力できるコマンド: {commands}。";
    nothing_is_changed() => "Nothing is changed.", "何も変更しませんでした。";
    more_rows(count) => "Type more for the other {count}.", "ほかに{count}件あります。more で表示します。";
    working() => "Working", "計算中";
    screen_reader_needs_line_mode() => "It plays line by line, in words. A full screen stays until the next start.", "1行ずつ言葉で進めます。全画面は次回の起動から切り替わります。";
}
