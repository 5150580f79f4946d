//! Old Maid.

use crate::old_maid::Face;
use crate::old_maid::cpu::Persona;
use crate::old_maid::game::Mode;
use crate::old_maid::shuffle::Technique;

labels! {
    mode(Mode) {
        Mode::Maid => "With a joker", "ババ抜き";
        Mode::Man => "One card missing", "ジジ抜き";
    }
    title_of(Mode) {
        Mode::Maid => "Old Maid", "ババ抜き";
        Mode::Man => "Old Maid, one card missing", "ジジ抜き";
    }
    persona(Persona) {
        Persona::Beginner => "Beginner", "初級";
        Persona::Medium => "Medium", "中級";
        Persona::Veteran => "Veteran", "上級";
        Persona::Gambler => "Gambler", "ギャンブラー";
        Persona::Random => "Random", "気まぐれ";
        Persona::None => "None", "無表情";
        Persona::Mentalist => "Mentalist", "メンタリスト";
    }
    persona_description((Persona, Mode)) {
        (Persona::Beginner, Mode::Maid) => "Shuffles badly, keeps the joker leftmost, and cannot hide a grin.", "シャッフルが下手で、ババは左端。すぐ顔に出ます。";
        (Persona::Medium, Mode::Maid) => "Keeps the joker rightmost, draws near the middle, and shuns bait.", "ババは右端、引くのは真ん中あたり。誘いには乗りません。";
        (Persona::Veteran, Mode::Maid) => "Shuffles well, puts the joker where you draw, and bluffs.", "シャッフルが丁寧。よく引かれる場所にババを置き、顔でもだまします。";
        (Persona::None, Mode::Maid) => "Keeps the joker near the middle, and a straight face.", "ババは真ん中あたり。表情を変えません。";
        (Persona::Mentalist, Mode::Maid) => "Learns your habits, and whether you trust faces. It remembers you.", "あなたの癖も、顔を信じるかどうかも見抜き、次回まで覚えています。";
        (Persona::Beginner, Mode::Man) => "Shuffles badly, draws from either end, and takes bait.", "シャッフルが下手で、端から引きます。誘いに弱い相手です。";
        (Persona::Medium, Mode::Man) => "Draws near the middle, and shuns bait.", "引くのは真ん中あたり。誘いには乗りません。";
        (Persona::Veteran, Mode::Man) => "Shuffles well, draws anywhere, and bluffs.", "シャッフルが丁寧で、顔でだまします。";
        (Persona::None, Mode::Man) => "Draws anywhere, and keeps a straight face.", "表情を変えず、どこからでも引きます。";
        (Persona::Mentalist, Mode::Man) => "Learns where you draw. It remembers you.", "あなたの引き方を観察し、次回まで覚えています。";
        (Persona::Gambler, _) => "Its faces mean nothing, and it takes any dare.", "表情はでたらめ。誘われたら必ず乗ります。";
        (Persona::Random, _) => "Does everything by chance.", "何もかも運まかせです。";
    }
    technique(Technique) {
        Technique::Hindu => "Hindu shuffle", "ヒンズーシャッフル";
        Technique::Riffle => "riffle shuffle", "リフルシャッフル";
        Technique::Deal => "deal shuffle", "ディールシャッフル";
        Technique::DoubleCut => "double cut", "ダブルカット";
        Technique::Uniform => "perfect shuffle", "完全シャッフル";
    }
    medal(usize) {
        1 => "Gold", "金";
        2 => "Silver", "銀";
        3 => "Bronze", "銅";
        _ => "", "";
    }
    card_of((usize, usize)) {
        (_, 1) => "the last card", "最後の1枚";
        (1, of) => "card 1 of {of}", "左端";
        (position, of) => "card {position} of {of}", "{position}枚目";
    }
    pairs(usize) {
        1 => "a pair", "ペアを1組";
        pairs => "{pairs} pairs", "ペアを{pairs}組";
    }
    out_as(usize) {
        1 => "first out", "一抜け";
        2 => "second out", "二抜け";
        3 => "third out", "三抜け";
        4 => "4th out", "四抜け";
        5 => "5th out", "五抜け";
        6 => "6th out", "六抜け";
        _ => "7th out", "七抜け";
    }
    expression(Face) {
        Face::Calm => "calm", "すまし顔";
        Face::Pleased => "a grin", "にやにや";
        Face::Worried => "a wince", "そわそわ";
    }
    remark((Face, usize)) {
        (Face::Calm, 0) => "Take your pick.", "どれでもどうぞ";
        (Face::Calm, 1) => "Hm.", "ふーん";
        (Face::Calm, _) => "Your move.", "さあ、どれにする？";
        (Face::Pleased, 0) => "Oh, that one? Go on!", "それ？どうぞどうぞ！";
        (Face::Pleased, 1) => "A fine choice.", "それ、いいと思うよ";
        (Face::Pleased, _) => "Hee hee.", "ふふっ";
        (Face::Worried, 0) => "Not that one…", "あ、それは…";
        (Face::Worried, 1) => "Are you sure?", "ほんとにそれ？";
        (Face::Worried, _) => "Er…", "えーっと…";
    }
    points(usize) {
        1 => "1 pt", "1点";
        points => "{points} pts", "{points}点";
    }
}

messages! {
    joker() => "JOKER", "ババ";
    with_kind(name, kind) => "{name} ({kind})", "{name}({kind})";
    at_the_table(players) => "At the table: {players}.", "メンバー: {players}";
    remembers(name, games) => "The Mentalist remembers {name}. Games so far: {games}.", "メンタリストは{name}のことを覚えています(これまでに{games}戦)。",
        if name => "The Mentalist remembers you. Games so far: {games}.";
    rolling() => "The highest throw deals first.", "サイコロで親を決めます";
    rolled(name, one, other) => "{name} throws {one} + {other}.", "{name}のサイコロ: {one}と{other}",
        if name => "You throw {one} + {other}.";
    first_dealer(name) => "{name} deals first.", "最初の親は{name}！",
        if name => "You deal first.";
    roll_again() => "A tie: they throw again.", "同点！もう一度";
    shuffles(name, technique, passes) => "{name}: {technique} ×{passes}", "{name}の{technique} ×{passes}";
    deals(name, round, rounds) => "Round {round} of {rounds}: {name} deals.", "{round}回戦(全{rounds}回)。{name}が配ります",
        if name => "Round {round} of {rounds}: you deal.";
    discards(name, pairs) => "{name} throws away {pairs}.", "{name}は{pairs}捨てた",
        if name => "You throw away {pairs}.";
    has_no_pair(name) => "{name} has no pair.", "{name}はペアなし",
        if name => "You have no pair.";
    pushes_up(name, position) => "{name} pushes up card {position}.", "{name}が{position}枚目を少し上に出した",
        if name => "You push up card {position}.";
    draws(name, card, from) => "{name} draws {card} from {from}.", "{name}は{from}の{card}を引いた",
        if name => "You draw {card} from {from}.",
        if from => "{name} draws {card} from you.";
    draws_a_pair(name, card, from, pair) => "{name} draws {card} from {from}: a pair, {pair}!", "{name}が、{from}の{card}を引いて、{pair}がそろった！",
        if name => "You draw {card} from {from}: a pair, {pair}!",
        if from => "{name} draws {card} from you: a pair, {pair}!";
    draws_and_sees(name, card, from, face) => "{name} draws {card} from {from}: {face}", "{name}が、{from}の{card}を引くと…{face}",
        if name => "You draw {card} from {from}: {face}",
        if from => "{name} draws {card} from you: {face}";
    you_draw(card, from, face) => "You draw {card} from {from}: {face}", "{from}の{card}は…{face}";
    takes_yours(name, card, face) => "{name} takes {card} from you: {face}", "{name}に引かれた{card}は…{face}";
    the_joker_itself() => "the JOKER!", "ババ！";
    an_ordinary_card(card) => "{card}.", "{card}";
    goes_out(name, place) => "{name} is {place}!", "{name}、{place}！",
        if name => "You are {place}!";
    loses_round(name, card, round) => "{name} is left with the {card} and loses round {round}.", "最後に{card}が残って、{round}回戦は{name}の負け…",
        if name => "You are left with the {card} and lose round {round}.";
    removed_card(card) => "The missing card was the {card}.", "最初に抜いた札は{card}でした";
    hand_of(name) => "{name}'s hand", "{name}の手札",
        if name => "Your hand";
    cards_held(counts) => "Cards: {counts}", "残り: {counts}";
    cards_of(name, count) => "{name} {count}", "{name} {count}枚";
    has_drawn_at(name, sides) => "{name} draws from you. So far: {sides}.", "次に引くのは{name}。これまでは{sides}";
    has_not_drawn(name) => "{name} draws from you, and has shown no leaning yet.", "次に引くのは{name}。かたよりはまだ分かりません";
    side_tally(side, count, chance) => "{side} {count} (by chance {chance})", "{side}{count}回(偶然なら{chance})";
    sides() => "left|middle|right", "左|真ん中|右";
    ask_draw(from, of) => "Draw from {from} (1-{of})", "{from}の何枚目を引く？(1-{of})";
    ask_to_draw(name, question) => "{name}: {question}", "{name}の番。{question}";
    ask_joker(of) => "Where does the joker go (1-{of})", "ババを何枚目に置く？(1-{of})";
    ask_to_go_on() => "Press Enter to go on", "Enterで進みます";
    ask_look() => "Press Enter to hide your hand", "Enterで手札を伏せます";
    no_such_position(of) => "Choose a position from 1 to {of}.", "1から{of}までの数字で選んでください。";
    not_now() => "That cannot be done now.", "今はできません。";
    faces_tip() => "Type faces to watch a CPU as your hand moves, and up 2 to push up a card.", "引く番には「表情」で相手の顔色をうかがい、「出す 2」で自分の2枚目を上に出せます。";
    faces_of(name, faces) => "{name}'s face: {faces}", "{name}の顔色: {faces}";
    face_at(position, face) => "{position} {face}", "{position}枚目は{face}";
    see_for_yourself(name) => "{name} has a face of their own to look at.", "{name}の顔色は、直接見てみましょう。";
    hovers_at(name, card) => "{name}'s hand hovers over {card}.", "{name}の手が{card}の上で止まった";
    will_stick_out(card) => "The {card} will stick out when you are next drawn from.", "次に引かれるとき、{card}を少し上に出しておきます。";
    nothing_sticks_out() => "No card of yours sticks out.", "手札をそろえて持ちます。";
    will_look() => "You will see your hand after this draw.", "引いたあとで手札を確認します。";
    look_to_push_up() => "Your hand is face down. Type look to see it after this draw.", "手札は伏せてあります。「見る」と入力すると、引いたあとで確認できます。";
    player_column() => "Player", "名前";
    round_column(round) => "R{round}", "{round}回戦";
    final_columns() => "Joker turns|Bonus", "ババ所持|ボーナス";
    total_column() => "Total", "合計";
    joker_trail(round, trail) => "Round {round}: {trail}", "{round}回戦: {trail}";
    maid_result(names, points) => "Result: {names} wins with {points} points.", "結果: {names}が{points}点で優勝！",
        if names => "Result: you win with {points} points.";
    maid_shared_result(names, points) => "Result: a shared win for {names}, with {points} points.", "結果: {names}が{points}点で同点優勝！";

    slot_share(persona, slots) => "{persona} {slots}/6", "{persona} {slots}/6";
    each_cpu_is(shares) => "Each CPU is one of these: {shares}.", "各CPUは次のどれかです: {shares}。";
    master_seats(shares) => "The CPU that you draw from is a Mentalist. Each other is one of these: {shares}.", "あなたが引く相手はメンタリスト。ほかの各CPUは次のどれかです: {shares}。";
    level_without_a_joker() => "With no joker, the levels differ only in manner", "負け札は誰にも分からず、しぐさだけが変わります";
    guess_title() => "Who was who?", "正体当てクイズ";
    guess_clues() => "Think back to their shuffles, their faces and where they drew.", "シャッフルの仕方、顔色、引いた場所を思い出してみましょう。";
    ask_guess(name, kinds) => "What was {name}? ({kinds}; Enter to pass)", "{name}の正体は？({kinds}。Enterでパス)";
    no_guess() => "no guess", "パス";
    guessed_right(name, kind) => "Right! {name} was: {kind}.", "正解！{name}は{kind}でした";
    guessed_wrong(name, kind) => "{name} was: {kind}.", "{name}の正体は{kind}でした";
    guess_score(right, of) => "You named {right} of {of}.", "正解は{of}人中{right}人";

    round_and_turn(round, rounds, turn) => "Round {round}/{rounds} · Turn {turn}", "{round}回戦(全{rounds}回) · {turn}ターン目";
    discard_pile(pairs) => "Pairs: {pairs}", "捨て札 {pairs}組";
    says(name, words) => "{name}: \"{words}\"", "{name}「{words}」";
    pick_a_card(from) => "Move along {from}'s cards, and pick one.", "{from}の手札から1枚選んでください";
    pick_and_watch(from) => "Move along {from}'s cards, and watch the face.", "{from}の顔色を見ながら、1枚選んでください";
    is_to_draw(name, from) => "{name}, pick one of {from}'s cards.", "{name}の番です。{from}の手札から1枚どうぞ";
    is_choosing(name, from) => "{name} is choosing among {from}'s cards…", "{name}が{from}の手札からどれを引くか考え中…",
        if from => "{name} is choosing among your cards…";
    place_the_joker(name) => "Place the joker. The bars show where {name} likes to draw.", "ババをどこに置く？グラフが高いほど、{name}がよく引く場所です";
    look_and_go_on() => "Everyone is asked, so that the joker stays secret. Press Enter.", "誰がババを持っているか分からないよう、全員が確認します";
    hand_is_ready() => "Your hand is ready. The short wait hides who has the joker.", "準備OK。ババの持ち主が分からないよう、少し待ちます";
    look_at_your_hand() => "Tap the arrows, so that nobody hears who has the joker. Then Enter.", "ババがなくても←→で動かすふりをして、Enterで伏せましょう";
    look_without_a_joker() => "This is your hand. Enter turns it face down again.", "見終わったら、Enterで手札を伏せてください";
    turn_to_look(name) => "{name} looks at their hand.", "{name}が手札を見ます",
        if name => "You look at your hand.";
    look_away() => "Everyone else, look away! Then press Enter.", "ほかの人は目をつぶって！準備ができたらEnter";
    last_taken(card) => "Last taken: {card}", "引かれた札: {card}";
    got_a_card(card) => "You drew the {card}.", "引いたのは{card}";
    lost_the_joker() => "Your JOKER was taken!", "やった！ババが引かれた！";
    got_the_joker() => "You drew the JOKER!", "ババを引いちゃった！";
    passed_the_joker(name) => "{name} took the JOKER!", "やった！ババは{name}へ";
    a_pair() => "A pair!", "そろった！";
    no_pair() => "No pair.", "そろわず";
    round_loser(name) => "{name} loses…", "{name}の負け…",
        if name => "You lose…";
    left_with_it() => "lost", "負け";
    champion(names) => "{names} wins!", "{names}の優勝！",
        if names => "You win!";
    champions(names) => "{names} share the win!", "{names}が同点優勝！";
    you_win() => "You win!", "優勝おめでとう！";
    ending_pages() => "Podium|Skill|Tells", "表彰式|実力|癖";
    final_table() => "Final table", "最終成績";
    round_table(round) => "After round {round}", "{round}回戦の結果";
    review_title() => "Review", "振り返り";
    key_draw() => "draw", "引く";
    key_place() => "place", "置く";
    key_push_up() => "push up", "上に出す札を選ぶ";
    key_lower() => "lower", "戻す";
    key_look() => "look afterwards", "あとで手札を見る";
    key_no_look() => "don't look", "見るのをやめる";
    key_reveal() => "reveal", "答え合わせ";
}
