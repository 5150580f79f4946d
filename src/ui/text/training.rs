//! Ōgi's problems, slips and timed run.

messages! {
    training() => "Training", "特訓";
    training_pitch() => "Rated problems, your slips, a timed run", "レート問題、自分の悪手、タイムアタック";
    slips_await(count) => "Slips of yours to put right: {count}", "復習する悪手が{count}問あります";
    section_problems() => "Problems", "問題";
    section_challenges() => "For you", "おすすめ";
    rated_problems() => "Rated problems", "レート問題";
    rated_problems_pitch() => "Each as hard as your puzzle rating", "問題レートに合った難しさ";
    mates_in(plies) => "Mate in {plies}", "{plies}手詰";
    best_moves() => "Find the best move", "次の一手";
    solved_of(solved, count) => "Solved: {solved} of {count}", "正解済み {solved}/{count}問";
    puzzle_rating(rating) => "Puzzle rating {rating}", "問題レート {rating}";
    puzzle_rating_changed(rating, change) => "Your puzzle rating is {rating} ({change}).", "問題レートは{rating}({change})です。";
    no_puzzle_rating() => "Your first try at each problem gives you a puzzle rating.", "どの問題も、最初の解答で問題レートが動きます。";
    best_move_title(number, of) => "Problem {number} of {of}", "第{number}問(全{of}問)";
    best_move_task(side) => "Find the one move that wins for {side}.", "{side}の勝ちにつながる、ただ一つの手を探してください。";
    best_move_solved(tactic) => "Solved! You found {tactic}.", "正解です！{tactic}がありました。";
    not_the_best(mv) => "{mv} is not it.", "{mv}は正解ではありません。";
    they_answer(reply) => "They answer {reply}.", "相手は{reply}と応じます。";
    the_line(line) => "The line: {line}", "手順: {line}";
    which_problem() => "Problem's number", "問題の番号";
    which_length() => "Mate in how many (1, 3, 5 or 7)", "何手詰 (1、3、5、7)";
    not_a_length() => "The lengths are 1, 3, 5 and 7.", "手数は1、3、5、7のどれかです。";

    your_slips() => "Your slips", "自分の悪手";
    slips_due(count) => "To put right now: {count}", "いま復習できるのは{count}問";
    slips_later(count, time) => "Waiting: {count}. The next comes at {time}.", "待機中 {count}問。次は {time} です。";
    no_slips() => "The mistakes in your reviewed games come back here.", "振り返りで見つかった悪手が、ここに出題されます。";
    slip_title(number, of) => "{number} of {of}", "{number}/{of}問";
    slip_comes_back(time) => "It comes back at {time}.", "次は {time} に出題します。";
    slip_is_learnt() => "That is three times in a row, so it will not come back.", "3回続けて正解したので、卒業です。";

    timed_run() => "Timed run", "タイムアタック";
    timed_run_pitch(minutes, misses) => "{minutes} minutes, or {misses} misses", "{minutes}分間、ミスは{misses}回まで";
    timed_run_rules(minutes, misses) => "Solve as many problems as you can in {minutes} minutes. They grow harder. A wrong move ends a problem, and {misses} misses end the run. Your puzzle rating does not change.", "{minutes}分間で、できるだけ多くの問題を解きます。問題はだんだん難しくなります。間違えると次の問題に進み、{misses}回間違えると終了です。問題レートは動きません。";
    run_standing(solved, misses, time) => "Solved {solved} · Missed {misses} · {time}", "正解 {solved} · ミス {misses} · {time}";
    run_is_over(solved) => "The run is over. You solved {solved}.", "終了です。{solved}問正解しました。";
    best_run(solved) => "Your best is {solved}.", "自己最高は{solved}問です。";
    new_best_run() => "That is your best so far!", "自己最高記録です！";
    run_goes_on() => "Solved. Here is the next.", "正解です。次の問題です。";
    run_missed(answer) => "Missed: the move was {answer}. Here is the next.", "正解は{answer}でした。次の問題です。";

    key_problem_number() => "number", "番号";
    key_problem_length() => "length", "手数";
    key_start_the_run() => "start", "開始";
    key_try_again() => "try again", "もう一度";
}
