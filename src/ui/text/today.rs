//! The day's challenge.

use crate::daily::Part;

labels! {
    part_pitch(Part) {
        Part::OldMaid => "Spot a rival's new tell, and find five jokers", "今日だけの癖を見破って、ババを5回当てる";
        Part::Poker => "Five decisions, from before the flop to the river", "プリフロップからリバーまで、5つの判断";
        Part::Ogi => "One problem", "問題を1つ";
    }
    problem_mark(bool) {
        true => "solved", "正解";
        false => "missed", "不正解";
    }
    streak_of(usize) {
        1 => "Streak: 1 day", "連続1日";
        days => "Streak: {days} days", "連続{days}日";
    }
}

messages! {
    today() => "Today", "今日の挑戦";
    today_pitch() => "A five-minute challenge, new each day", "毎日替わる、5分の腕だめし";
    today_is_begun() => "Begun, and waiting for you", "続きがあります";
    best_of_streaks(days) => "best {days}", "最高{days}日";
    challenge_of(date) => "The challenge of {date}", "{date}の挑戦";
    first_try_counts() => "It is the same for everyone today. Your first try counts.", "今日はみんな同じ問題です。記録されるのは最初の答えだけ。";
    past_day() => "A past day is for practice, and does not count.", "過去の日は練習用です。記録には残りません。";
    day_is_done(score) => "{score}! Copy the result for a friend, and come back tomorrow.", "今日は{score}！結果をコピーして友だちに送れます。また明日！";
    practice() => "practice", "練習";
    day_is_to_come(date) => "The challenge of {date} is not out yet.", "{date}の挑戦はまだ公開されていません。";
    not_a_date() => "Give a date as YYYY-MM-DD, such as 2027-01-31.", "日付は 2027-01-31 のように入力してください。";
    which_date() => "Which date? (YYYY-MM-DD)", "いつの挑戦？(YYYY-MM-DD)";
    key_day() => "day", "日付";
    key_date() => "any date", "日付を指定";
    key_month() => "month", "月";
    key_copy_result() => "copy result", "結果をコピー";
    key_show_answer() => "give up", "答えを見る";
    result_is_copied() => "The result is ready to paste. It gives no answer away.", "結果をコピーしました。答えは含まれていません。";
    todays_decisions() => "Today's poker", "今日のポーカー";
    todays_problem() => "Today's problem", "今日の問題";
    tell_was(tell) => "Today's tell: {tell}", "今日の癖: {tell}";
    day_points(right) => "{right}pt", "{right}点";
    answer_is_shown() => "That is the answer. The problem counts as missed.", "これが正解手順です。この問題は不正解になります。";
    weekdays() => "Mon|Tue|Wed|Thu|Fri|Sat|Sun", "月|火|水|木|金|土|日";
    month_of(year, month) => "{year}-{month:0>2}", "{year}年{month}月";
    today_page() => "# Today\nThe challenge follows from the date, so it is the same for everyone. Each first answer is kept at once, and you may stop and go on later. A day joins your streak once all three parts are answered, rightly or not. In poker, whatever the Pro sometimes does is right. In Ōgi, a hint or a wrong move ends the try, and you may give up.", "# 今日の挑戦\n問題は日付だけで決まるので、だれでも同じです。最初の答えはすぐに記録され、途中でやめても続きから再開できます。3つすべてに答えると、正解かどうかにかかわらず連続記録に数えられます。ポーカーは、プロがときどきでも選ぶ行動なら正解です。王棋は、ヒントを見るか間違えると不正解になります。答えを見ることもできます。";
}
