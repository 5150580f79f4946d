//! What is said of a file, after its name, and of a game that cannot be kept.

use crate::store::FileProblem;

labels! {
    problem(&FileProblem) {
        FileProblem::Unreadable(cause) => "cannot be read: {cause}. It is left as it is.", "を読み込めません: {cause}。ファイルはそのまま残します。";
        FileProblem::Unwritable(cause) => "cannot be written: {cause}.", "に書き込めません: {cause}。";
        FileProblem::Damaged { line, cause } => "has a mistake in line {line}: {cause}. It is left as it is.", "の{line}行目に誤りがあります: {cause}。ファイルはそのまま残します。";
        FileProblem::Newer(version) => "is from a newer Parlor (format {version}). It is left as it is.", "は新しい版の Parlor のものです(形式 {version})。ファイルはそのまま残します。";
        FileProblem::InUse => "is being played in another window.", "は別のウィンドウで対戦中です。";
        FileProblem::OtherImport => "is being imported into by another copy of Parlor. Try again when it has finished.", "には別の Parlor が取り込み中です。終わってからやり直してください。";
        FileProblem::OtherHost => "is in use by another `parlor host`.", "は別の `parlor host` が使用中です。";
        FileProblem::ReadOnly => "is read-only, so the game cannot go on in it.", "は読み取り専用のため、対戦を続けられません。";
        FileProblem::NotPutAway => "stays as a save. Once the files can be written, resuming the game completes them.", "はセーブとして残してあります。書き込めるようになってからゲームを再開すると、記録を完成させます。";
        FileProblem::Stopped => "was not loaded to the end. It is left as it is.", "の読み込みを中止しました。ファイルはそのまま残します。";
        FileProblem::NotPrivate(cause) => "cannot be made private: {cause}. If it is another user's, as after a restore, use `chown -R` to give the folder `host` to the user who runs the host.", "を非公開にできません: {cause}。復元後などで所有者が違う場合は、`chown -R` でフォルダー `host` をホストの実行ユーザーのものにしてください。";
        FileProblem::ResultWithheld(cause) => "The game has ended, but its last steps cannot be saved: {cause}. Parlor keeps trying, and shows the result as soon as it is safe on the disk.", "ゲームは終わりましたが、最後の手を保存できません: {cause}。再試行を続け、保存できしだい結果を表示します。";
        FileProblem::RecordsDelayed(cause) => "The result is saved and stands, but the game's records cannot be written yet: {cause}. Parlor keeps trying until they are kept.", "結果は保存済みで確定していますが、ゲームの記録をまだ書き込めません: {cause}。書き込めるまで再試行します。";
        FileProblem::ResultUnsaved(cause) => "The game is over, but could not be saved: {cause}. Parlor keeps trying while it runs, and the game is lost if it stops first.", "ゲームは終わりましたが、保存できませんでした: {cause}。Parlor の実行中は再試行を続けますが、その前に終了するとこのゲームは失われます。";
    }
}
