//! Ōgi's studies.

messages! {
    studies() => "Studies", "研究ノート";
    studies_pitch() => "Your saved analysis", "保存した検討";
    studies_heading() => "Changed|Study|Moves", "更新|研究|手数";
    no_studies() => "There is no study yet. Whatever you do on the analysis board is saved here.", "まだ研究がありません。検討盤で動かした内容は、ここに保存されます。";
    one_against_another(sente, gote) => "{sente} - {gote}", "{sente} 対 {gote}";
    has_a_study() => "with a study", "研究あり";
    study_is_saved() => "saved", "保存済み";
    study_is_not_saved() => "not saved", "未保存";
    saved_as_a_copy() => "This study's file is damaged, or was changed in another window. Your work is saved as a new study.", "この研究のファイルは壊れているか、別の画面で変更されています。新しい研究として保存しました。";
    study_is_full(moves, kilobytes) => "A study holds at most {moves} moves and {kilobytes} kB of comments.", "1つの研究に入るのは、{moves}手とコメント{kilobytes} kBまでです。";
    something_left_out(cause) => "A variation or a comment was left out. {cause}", "読み込めなかった変化かコメントがあります。{cause}";
    study_exported_to(path) => "The study is written to\n{path}", "次のファイルに書き出しました。\n{path}";
    delete_the_study() => "Delete this study for good?", "この研究を完全に削除しますか？";
    study_deleted() => "The study is deleted.", "研究を削除しました。";
    delete_with_its_study() => "Delete this game and its study for good? It still counts in the statistics.", "この記録と研究を完全に削除しますか？成績には残ります。";
    delete_from(mv) => "Delete {mv} and all that follows it?", "{mv}とその先の変化をすべて削除しますか？";
    ask_for_a_comment() => "Comment", "コメント";
    ask_for_a_mark() => "Mark (!, ?, !!, ??, !?, ?! or none)", "記号 (!、?、!!、??、!?、?!、なし)";
    not_a_mark() => "The marks are !, ?, !!, ??, !?, ?! and none.", "記号は !、?、!!、??、!?、?!、なし のどれかです。";
    ask_for_a_title() => "Title", "題名";
    title_too_long(most) => "A title may have {most} characters at most.", "題名は{most}文字までです。";
    ask_for_a_line() => "Line's number", "変化の番号";
    no_such_line() => "No line has that number. tree lists them, and the main line is 0.", "その番号の変化はありません。「変化一覧」で確認できます。本譜は0です。";
    ask_for_a_record() => "File", "ファイル";
    line_numbered(number) => "Line {number}", "変化{number}";
    key_comment() => "comment", "コメント";
    key_uncomment() => "remove the comment", "コメントを消す";
    key_mark() => "mark the move", "記号を付ける";
    key_promote() => "promote", "昇格";
    key_title() => "name the study", "題名を付ける";
    key_tree() => "list every line", "変化を一覧する";
    key_go_to_a_line() => "go to a line", "変化を番号で選ぶ";
    key_studies() => "studies", "研究";
    key_read_a_record() => "import", "読み込む";
}
