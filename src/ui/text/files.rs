//! What is said of a file, after its name.

use crate::store::Problem;

labels! {
    problem(&Problem) {
        Problem::Unreadable(cause) => "cannot be read: {cause}. It is left as it is.", "を読み込めません: {cause}。ファイルはそのまま残します。";
        Problem::Unwritable(cause) => "cannot be written: {cause}.", "に書き込めません: {cause}。";
        Problem::Damaged { line, cause } => "has a mistake in line {line}: {cause}. It is left as it is.", "の{line}行目に誤りがあります: {cause}。ファイルはそのまま残します。";
        Problem::Newer(version) => "is from a newer Parlor (format {version}). It is left as it is.", "は新しい版の Parlor のものです(形式 {version})。ファイルはそのまま残します。";
        Problem::InUse => "is being played in another window.", "は別のウィンドウで対戦中です。";
        Problem::OtherHost => "is in use by another `parlor host`.", "は別の `parlor host` が使用中です。";
        Problem::ReadOnly => "is read-only, so the game cannot go on in it.", "は読み取り専用のため、対戦を続けられません。";
        Problem::NotPutAway => "stays as a save. Once the files can be written, resuming the game completes them.", "はセーブとして残してあります。書き込めるようになってからゲームを再開すると、記録を完成させます。";
        Problem::Stopped => "was not loaded to the end. It is left as it is.", "の読み込みを中止しました。ファイルはそのまま残します。";
    }
}
