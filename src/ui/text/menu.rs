//! The menus, and the rows of a new game's form.

messages! {
    section_games() => "Games", "ゲーム";
    section_more() => "More", "その他";
    section_play() => "Play", "遊ぶ";
    section_learn() => "Learn", "覚える";
    section_study() => "Study", "研究する";
    start_the_game() => "Start the game", "ゲームを始める";
    options_item() => "Options", "設定を変える";
    rules_item() => "Rules", "ルール";
    rules_pitch() => "How to play", "遊び方";
    tells_item() => "Your tells", "あなたの癖";
    tells_pitch() => "Your habits, and what the Mentalist remembers", "これまでの癖と、メンタリストの記憶";
    range_viewer_pitch() => "Which hands are worth playing", "参加する価値のあるハンドの一覧";
    drill_item() => "Preflop drill", "プリフロップ練習";
    drill_pitch() => "Answer spots, and see what the Pro does", "局面に答えて、プロの選択と比べる";
    rung_chosen() => "The rung that you chose last", "前回選んだ強さ";
    rung_suggested() => "An even game, by your rating", "レートから見て互角の相手";
    whose_progress() => "Whose turn is it? Type a name", "だれが遊ぶ？名前を入力";
    key_rung() => "any rung", "強さを指定";

    option_level() => "Level", "レベル";
    option_players() => "Players", "プレイヤー";
    option_people() => "People", "人数";
    option_cpus() => "CPUs", "CPUの人数";
    option_persona(number) => "CPU {number}", "CPU {number}";
    any_persona_of_the_level() => "Any of this level", "このレベルの誰か";
    option_guessing() => "Guess who is who", "正体当てクイズ";
    about_guessing() => "The CPUs' personas are hidden, and you guess them at the end.", "CPUの正体をかくして遊び、最後に当てます。";
    option_rounds() => "Rounds", "勝負の回数";
    option_deck() => "Deck", "ルール";
    option_minutes() => "Minutes", "時間(分)";
    option_hands() => "Hands", "ハンド数";
    option_entrants() => "Entrants", "参加人数";
    option_stacks() => "Stacks", "スタック";
    option_seating() => "Seating", "席";
    option_rung() => "Rung", "強さ";
    option_side() => "Your side", "手番";
    option_clock() => "Clock", "持ち時間";
    option_handicap() => "Handicap", "手合割";
}
