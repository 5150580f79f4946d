//! Habits in Old Maid, and the page of statistics about a player.

use crate::old_maid::habit::{Cue, Cycle, HandRegion};
use crate::old_maid::history::HandThird;

labels! {
    place_in_hand(HandRegion) {
        HandRegion::FromLeft(0) => "leftmost", "左端";
        HandRegion::FromRight(0) => "rightmost", "右端";
        HandRegion::FromLeft(1) => "2nd from the left", "左から2枚目";
        HandRegion::FromRight(1) => "2nd from the right", "右から2枚目";
        HandRegion::FromLeft(2) => "3rd from the left", "左から3枚目";
        HandRegion::FromRight(2) => "3rd from the right", "右から3枚目";
        HandRegion::FromLeft(_) => "4th from the left", "左から4枚目";
        HandRegion::FromRight(_) => "4th from the right", "右から4枚目";
        HandRegion::MiddleLeft | HandRegion::MiddleRight => "in the middle", "真ん中";
        HandRegion::NearMiddle => "near the middle", "真ん中あたり";
        HandRegion::EitherEnd => "at either end", "どちらかの端";
        HandRegion::NeitherEnd => "away from the ends", "端以外";
        HandRegion::LeftHalf => "in the left half", "左半分";
        HandRegion::RightHalf => "in the right half", "右半分";
    }
    cue(Cue) {
        Cue::OwnDraw => "their last draw", "前回引いた場所";
        Cue::OwnDrawBeforeLast => "their draw before last", "前々回引いた場所";
        Cue::Taken => "the spot last taken", "引かれた場所";
        Cue::LatestDraw => "another's last draw", "ほかの人が引いた場所";
        Cue::Favourite => "the most-taken spot", "よく引かれる場所";
        Cue::OwnCommonest => "their usual draw", "よく引く場所";
    }
    cycle(Cycle) {
        Cycle::EachEnd => "at each end in turn", "両端を交互に";
        Cycle::EachEndTwice => "at each end twice", "両端を2回ずつ";
        Cycle::LeftAndMiddle => "left and middle in turn", "左端と真ん中を交互に";
        Cycle::RightAndMiddle => "right and middle in turn", "右端と真ん中を交互に";
        Cycle::Rightwards => "left, middle, right", "左、真ん中、右の順";
        Cycle::Leftwards => "right, middle, left", "右、真ん中、左の順";
        Cycle::CardsRightwards => "further right each time", "毎回1枚ずつ右へ";
        Cycle::CardsLeftwards => "further left each time", "毎回1枚ずつ左へ";
    }
    favourite_side(Option<HandThird>) {
        Some(HandThird::Left) => "draws left", "左を引きがち";
        Some(HandThird::Middle) => "draws middle", "中を引きがち";
        Some(HandThird::Right) => "draws right", "右を引きがち";
        None => "no bias seen", "かたより不明";
    }
    trust_in_faces(bool) {
        true => "trusts faces", "顔色を信じる";
        false => "doubts faces", "顔色の裏を読む";
    }
    taste_for_bait(bool) {
        true => "takes bait", "誘いに乗る";
        false => "shuns bait", "誘いに乗らない";
    }
}

messages! {
    at_the(cue) => "at {cue}", "{cue}";
    right_of(cue) => "right of {cue}", "{cue}の右";
    left_of(cue) => "left of {cue}", "{cue}の左";
    next_to(cue) => "next to {cue}", "{cue}の隣";
    opposite(cue) => "opposite {cue}", "{cue}の反対側";
    end_near(cue) => "at the end near {cue}", "{cue}に近い端";
    away_from(cue) => "not at {cue}", "{cue}以外";
    stays_after_a_pair() => "again where it paired", "そろったら同じ場所";
    leaves_it() => "where it comes in", "来たまま動かさない";
    no_habit() => "no habit", "癖なし";
    habit_unseen() => "(too little seen)", "(まだ不明)";
    tells_title() => "Tells, and how sure each reading is", "みんなの癖(%は確からしさ)";
    hides_column() => "Hides the joker", "ババの置き場所";
    draws_column() => "Draws", "引く場所";
    hides_the_joker(habit) => "hides the joker: {habit}", "ババの置き場所は{habit}";
    draws_by(habit) => "draws: {habit}", "引く場所は{habit}";
    mentalist_read(mentalist, name, facts) => "What {mentalist} believes of {name}: {facts}.", "{mentalist}が読んだ{name}の癖: {facts}。",
        if name => "What {mentalist} believes of you: {facts}.";

    statistics_pages() => "Results|Tells|Everyone|Rating|Skill", "成績|癖|全員|レート|実力";
    games_and_wins(played, won) => "Played {played}, won {won}", "{played}戦{won}勝";
    streaks(present, best) => "winning streak {present}, best {best}", "現在{present}連勝、最高{best}連勝";
    best_streak(best) => "best winning streak {best}", "最高{best}連勝";
    wins_at(level, won, played) => "{level}: won {won} of {played}", "{level}は{played}戦{won}勝";
    not_played() => "Not played yet", "まだ遊んでいません";
    places_graph() => "Each bar is a game, the latest last. Taller is better.", "棒1本が1ゲームで、右が最新。高いほど好成績です。";
    tells_over_time() => "Tells in Old Maid, the latest game first", "ババ抜きでの癖(新しい順)";
    no_tells_yet() => "Finish a game of Old Maid to see your tells here.", "ババ抜きを最後まで遊ぶと、ここに癖が表示されます。";
    memory_title() => "What the Mentalist remembers", "メンタリストの記憶";
    memory_is(games, facts) => "Games seen: {games}; {facts}.", "{games}戦分の記憶。{facts}。";
    no_memory() => "The Mentalist remembers nothing.", "メンタリストは何も覚えていません。";
    how_to_forget(command) => "To erase that: {command}", "記憶を消すには: {command}";
    confirm_forgetting(name) => "Erase what the Mentalist remembers of {name}?", "{name}についてのメンタリストの記憶を消しますか？",
        if name => "Erase what the Mentalist remembers of you?";
    forgotten(name) => "The Mentalist has forgotten {name}.", "メンタリストは{name}のことを忘れました。",
        if name => "The Mentalist has forgotten you.";
    never_met(name) => "The Mentalist remembers nobody called {name}.", "メンタリストは「{name}」という人を覚えていません。";
    key_forget() => "erase memory", "記憶を消す";
    tells_heading() => "Date|Hides the joker|Draws|Side", "日付|ババの置き場所|引く場所|かたより";
}
