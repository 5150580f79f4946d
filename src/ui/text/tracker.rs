//! The tracker of real hands.

use crate::poker::history::HandErrorKind;
use crate::poker::tracking::{Figure, HandSubset, PotKind};

labels! {
    tracker_figure(Figure) {
        Figure::Won => "Won", "収支";
        Figure::Expected => "All-in expected", "オールイン期待値";
        Figure::AtShowdown => "Won at showdown", "ショーダウン収支";
        Figure::InOtherPots => "Won in other pots", "それ以外の収支";
        Figure::Rake => "Rake paid", "払ったレーキ";
    }
    hand_subset(HandSubset) {
        HandSubset::All => "All hands", "全ハンド";
        HandSubset::AllIns => "All-ins with cards to come", "カードが残るオールイン";
        HandSubset::Showdowns => "Showdowns", "ショーダウン";
        HandSubset::OtherPots => "Hands with no showdown", "ショーダウンのないハンド";
        HandSubset::Raked => "Hands that paid rake", "レーキを払ったハンド";
        HandSubset::ChancesOf(_) => "Hands with the chance", "機会のあったハンド";
    }
    pot_kind(PotKind) {
        PotKind::Unraised => "unraised", "レイズなし";
        PotKind::SingleRaised => "raised", "レイズ";
        PotKind::ThreeBet => "3-bet", "3ベット";
        PotKind::FourBet => "4-bet", "4ベット";
    }
    skip_kind(HandErrorKind) {
        HandErrorKind::Tournament => "Tournament hands", "トーナメント";
        HandErrorKind::OtherGame => "Other games", "ほかの種目";
        HandErrorKind::OtherLanguage => "Not in English", "英語以外の履歴";
        HandErrorKind::Torn => "Cut short", "途中で切れている";
        HandErrorKind::Cancelled => "Cancelled", "中止されたハンド";
        HandErrorKind::NotOwn => "Without your cards", "自分の手札がない";
        HandErrorKind::Invalid => "Do not add up", "計算が合わない";
        HandErrorKind::NotAHistory => "Not histories", "履歴ではない";
        HandErrorKind::Unreadable => "Unreadable files", "読めないファイル";
    }
}

messages! {
    tracker() => "Real hands", "実戦のハンド";
    tracker_pages() => "Results|Statistics|Leaks|Mistakes", "収支|統計|リーク|ミス";
    reading_hands() => "Reading your hands…", "ハンドを読み込んでいます…";
    no_real_hands() => "No hand has been imported yet.", "取り込んだハンドはまだありません。";
    no_matching_hands() => "No hand passes the filter.", "条件に合うハンドはありません。";
    hand_count(hands) => "Hands: {hands}", "{hands}ハンド";
    hands_between(hands, first, last) => "{hands}, from {first} to {last}", "{hands}、{first}〜{last}";
    results_table_heading() => "|Money|bb|bb/100|Hands to list", "|金額|bb|bb/100|該当ハンド";
    work_on_first(leak) => "Work on this first. {leak}", "最初に直すなら: {leak}";
    grading_real_hands(graded, hands) => "Graded {graded}/{hands}, large pots first.", "大きいポットから {graded}/{hands} を採点。";
    real_hand_heading() => "Played|Stake|Seat|Cards|Pot|Won|bb", "日時|ステークス|席|手札|ポット|収支|bb";
    was_done() => "Done", "実行";
    was_done_mark() => "yes", "あり";
    hands_of_the_leak() => "The leak's hands", "リークのハンド";
    mistake_cost() => "Cost", "損失";
    costliest_first() => "costliest mistake first", "損失の大きい順";
    latest_first() => "latest first", "新しい順";
    losses_first() => "largest losses first", "負けの大きい順";
    wins_first() => "largest wins first", "勝ちの大きい順";
    real_hand_title(venue, number) => "{venue} #{number}", "{venue} #{number}";
    really_won(money, blinds) => "Your result, as the site paid it: {money} ({blinds} bb).", "サイトが精算した収支: {money}({blinds} bb)。";

    only_these(terms) => "Only {terms}", "絞り込み: {terms}";
    chances_of(statistic) => "{statistic}: hands with the chance", "{statistic}: 機会のあったハンド";
    filter_title() => "Which hands", "ハンドの絞り込み";
    filter_any() => "any", "すべて";
    filter_stake() => "Stake", "ステークス";
    filter_from() => "From", "開始日";
    filter_to() => "To", "終了日";
    filter_seat() => "Seat", "席";
    filter_seats() => "Table size", "人数";
    filter_pot() => "Kind of pot", "ポットの種類";
    filter_player() => "Player", "プレイヤー";
    accepts_a_date() => "a date such as 2026-03-01, or any", "2026-03-01 のような日付か、すべて";
    since_date(date) => "from {date}", "{date}から";
    until_date(date) => "to {date}", "{date}まで";

    imports() => "Import hands", "ハンドの取り込み";
    imports_pitch() => "Parlor reads the cash-game histories of PokerStars and GGPoker, from a file, a folder or GGPoker's zip. It never changes them. Sites forbid help during play, so import when you have finished.", "PokerStars と GGPoker のキャッシュゲームの履歴を、ファイル、フォルダー、GGPoker の zip から読みます。元のファイルは変更しません。プレイ中の支援はサイトが禁じているので、終えてから取り込んでください。";
    which_histories() => "File, folder or zip", "ファイル、フォルダー、zip";
    imports_so_far() => "Your imports", "これまでの取り込み";
    imports_heading() => "From|Hands|", "取り込み元|ハンド|";
    import_unfinished() => "unfinished", "途中";
    importing() => "Importing…", "取り込んでいます…";
    imported(imported, duplicates, skipped) => "New hands: {imported}. Already there: {duplicates}. Skipped: {skipped}.", "新規 {imported}、取り込み済み {duplicates}、除外 {skipped}。";
    import_stopped() => "The import was stopped. Import the same files again to continue.", "取り込みを中止しました。同じファイルをもう一度取り込むと続きから進みます。";
    skips_heading() => "Skipped||The first", "除外||最初の場所";
    file_and_line(file, line) => "{file}, line {line}", "{file} {line}行目";
    remove_import() => "Remove this import's hands and their grades? Its own files stay.", "この取り込みのハンドと採点を削除しますか？元のファイルは残ります。";
    import_removed() => "The import has been removed.", "取り込みを削除しました。";

    key_real_hands() => "real hands", "実戦";
    key_import() => "import", "取り込み";
    key_import_again() => "read again", "読み直す";
    key_tracker() => "results and leaks", "収支とリーク";
    key_filter() => "filter", "絞り込み";
    key_clear_filter() => "clear", "解除";
    key_list_hands() => "list the hands", "ハンド一覧";
}
