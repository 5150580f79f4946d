//! The library of games.

messages! {
    library() => "Library", "記録";
    library_pitch(count) => "All games: {count}", "すべてのゲーム: {count}件";
    no_games() => "No game has been played yet.", "まだ記録がありません。";
    library_heading() => "Date|Game|Level|Players|Result", "日時|ゲーム|レベル|プレイヤー|結果";
    at_round(round, of) => "round {round} of {of}", "{round}回戦の途中(全{of}回)";
    at_move(number) => "at move {number}", "{number}手目";
    at_hand(number) => "at hand {number}", "{number}ハンド目";
    at_hand_of(number, of) => "hand {number} of {of}", "{number}/{of}ハンド";
    minutes_to_go(minutes) => "{minutes} min left", "残り{minutes}分";
    unfinished() => "unfinished", "中断";
    in_play_elsewhere() => "in another window", "別の画面で対戦中";
    won() => "won", "勝ち";
    lost() => "lost", "負け";
    drawn() => "drawn", "引き分け";
    placed(place, of) => "{place} of {of}", "{of}人中{place}";
    outcome_for(name, outcome) => "{name} {outcome}", "{name} {outcome}";
    game_id(id) => "ID {id}", "ID {id}";
    delete_unfinished() => "Delete this unfinished game for good?", "この中断したゲームを完全に削除しますか？";
    delete_finished() => "Delete this game for good? It still counts in the statistics.", "この記録を完全に削除しますか？成績には残ります。";
    delete_unusable() => "This file cannot be read. Delete it for good?", "このファイルは読み込めません。完全に削除しますか？";
    deleted() => "The game is deleted.", "削除しました。";
    not_deleted() => "The game is kept.", "削除しませんでした。";
    delete_unanswered() => "There was no answer, so the game is kept. --yes skips the question.", "答えがなかったため、削除しませんでした。--yes で確認を省けます。";
    exported_to(path) => "The game is written to\n{path}", "次のファイルに書き出しました。\n{path}";
    loading() => "Loading the game…", "ゲームを読み込んでいます…";
    resume_it(program, id) => "`{program}resume {id}` continues it.", "`{program}resume {id}` で再開できます。";
    already_over(program, id) => "That game is over. `{program}games show {id}` opens it.", "そのゲームは終わっています。`{program}games show {id}` で見られます。";
    no_such_game(program, typed) => "There is no game with the ID {typed}. `{program}games` lists them.", "ID が {typed} のゲームはありません。`{program}games` で一覧を表示します。";
    ambiguous_game(typed, ids) => "The ID {typed} fits more than one game: {ids}.", "ID {typed} に当てはまるゲームが複数あります: {ids}。";
    side_comment(side, name) => "{side}: {name}", "{side}: {name}";
    key_open() => "open", "開く";
    key_export() => "export", "書き出す";
}
