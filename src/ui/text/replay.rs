//! Old Maid's replay, and skill beside luck.

use crate::old_maid::game::Mode;
use crate::old_maid::skill::SkillVerdict;

labels! {
    skill_verdict(SkillVerdict) {
        SkillVerdict::Better => "That is more than luck.", "運だけでは出ない好成績です。";
        SkillVerdict::WithinLuck => "Luck alone could do that.", "まだ運の範囲内です。";
        SkillVerdict::Worse => "That is worse than bad luck. Someone may be reading you.", "不運だけでは説明できません。読まれているのかも。";
    }
    key_next_moment(Mode) {
        Mode::Maid => "follow the joker", "次のババの場面";
        Mode::Man => "follow the losing card", "次のジジの場面";
    }
    trail_of(Mode) {
        Mode::Maid => "Where the joker travelled", "ババの通り道";
        Mode::Man => "Where the losing card travelled", "ジジの通り道";
    }
    latest_games(usize) {
        1 => "in the last game", "直近の1戦";
        games => "in the last {games} games", "直近{games}戦";
    }
}

messages! {
    replay() => "Replay", "リプレイ";
    key_replay() => "replay", "リプレイ";
    key_round() => "round", "回戦";
    replay_place(round, rounds, turn, turns) => "Round {round}/{rounds} · Turn {turn}/{turns}", "{round}回戦(全{rounds}回) · {turn}/{turns}ターン";
    nothing_to_replay() => "No card was drawn in this game.", "このゲームでは1枚も引かれませんでした。";
    replay_is_over() => "That was the last of them.", "これが最後の場面です。";
    is_out() => "out", "あがり";
    grin_was_honest(name) => "{name}'s grin was honest: it was over the joker.", "{name}の笑顔は本物。ババの上で笑っていた。";
    grin_was_a_bluff(name, position) => "{name}'s grin over card {position} was a bluff.", "{name}が{position}枚目で見せた笑顔は、はったり。";
    grin_was_empty(name) => "{name} grinned with no joker in hand.", "{name}はババがないのに笑ってみせた。";
    bait_was_the_joker(name) => "{name} pushed up the joker.", "{name}が上に出したのはババ。",
        if name => "You pushed up the joker.";
    bait_was_safe(name) => "{name} pushed up a safe card.", "{name}が上に出したのは安全な札。",
        if name => "You pushed up a safe card.";
    fell_for_it(name) => "{name} fell for it!", "{name}はひっかかった！";
    left_it_alone(name) => "{name} left it alone.", "{name}は乗らなかった。";
    took_it_safely(name) => "{name} took it, and was safe.", "{name}はそれを引いて、セーフ。",
        if name => "You took it, and were safe.";
    shied_into_the_joker(name) => "{name} shied away, straight into the joker!", "{name}はそれをよけて、ババを引いた！";

    skill_title() => "Skill beside luck", "運と実力";
    skill_heading() => "Player|Drew the joker|By chance|Passed it on|By chance|Skill", "名前|ババを引いた|偶然なら|引かせた|偶然なら|実力点";
    so_many_of(count, of) => "{count} of {of}", "{of}回中{count}回";
    skill_note() => "Skill counts the jokers avoided or passed on, beyond chance. Luck alone stays within the ± about 19 times in 20.", "実力点は、偶然より多くよけた・引かせたババの数です。運だけなら、およそ20回に19回は±の範囲に収まります。";
    skill_is(name, score) => "{name}'s skill: {score} jokers beyond chance.", "{name}の実力点は{score}。",
        if name => "Your skill: {score} jokers beyond chance.";
    skill_over_time(name, games, score) => "{name}, {games}: {score}.", "{name}の{games}の実力点は{score}。";
    skill_graph() => "Skill, added up game by game", "実力点の累計";
    skills_are(scores) => "Skill: {scores}", "実力点: {scores}";
    no_skill_yet() => "Finish a game of Old Maid with a joker to see your skill here.", "ババ抜きを最後まで遊ぶと、ここに実力点が表示されます。";
    lures_title() => "Grins and bait", "にやにや顔と、上に出した札";
    lures_heading() => "Player|Grins|Over the joker|Bait|Was the joker|Taken", "名前|にやにや|ババだった|上に出した|ババだった|引かれた";
}
