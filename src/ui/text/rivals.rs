//! Old Maid's rivals: their names, who they are, and what they say.

use crate::old_maid::rival::Rival;

labels! {
    rival(Rival) {
        Rival::Momo => "Momo", "もも";
        Rival::Kenta => "Kenta", "けんた";
        Rival::Ume => "Ume", "うめ";
        Rival::Aoi => "Aoi", "あおい";
        Rival::Gen => "Gen", "げん";
        Rival::Jiro => "Jiro", "じろう";
        Rival::Reiko => "Reiko", "れいこ";
        Rival::Tetsu => "Tetsu", "てつ";
        Rival::Kon => "Kon", "こん";
        Rival::Joe => "Joe", "ジョー";
        Rival::Ruby => "Ruby", "ルビー";
        Rival::Kinta => "Kinta", "きんた";
        Rival::Tama => "Tama", "たま";
        Rival::Pico => "Pico", "ピコ";
        Rival::Fuu => "Fuu", "ふう";
        Rival::Sebas => "Sebas", "セバス";
        Rival::Jizo => "Jizo", "じぞう";
        Rival::Kagami => "Kagami", "かがみ";
        Rival::Luna => "Luna", "ルナ";
        Rival::Mikoto => "Mikoto", "みこと";
    }
    who_is(Rival) {
        Rival::Momo => "aged five", "5さいの女の子";
        Rival::Kenta => "a keen shortstop", "野球少年";
        Rival::Ume => "everyone's granny", "みんなのおばあちゃん";
        Rival::Aoi => "the class president", "学級委員長";
        Rival::Gen => "a fishmonger", "魚屋の大将";
        Rival::Jiro => "an office worker", "会社員";
        Rival::Reiko => "an innkeeper", "旅館の女将";
        Rival::Tetsu => "an old detective", "ベテラン刑事";
        Rival::Kon => "a fox", "化けぎつね";
        Rival::Joe => "a high roller", "さすらいの勝負師";
        Rival::Ruby => "a pirate", "海賊";
        Rival::Kinta => "a tanuki", "たぬき";
        Rival::Tama => "a cat", "ねこ";
        Rival::Pico => "a robot", "ロボット";
        Rival::Fuu => "a daydreamer", "夢見る少女";
        Rival::Sebas => "a butler", "執事";
        Rival::Jizo => "a stone statue", "お地蔵さま";
        Rival::Kagami => "a mind reader", "読心術師";
        Rival::Luna => "a fortune teller", "占い師";
        Rival::Mikoto => "a shrine maiden", "巫女";
    }
    // Two remarks with a grin, two with a wince, two when calm, one on going out and one on losing.
    voice(Rival) {
        Rival::Momo => "That one! Take that one!|Hee hee hee!|Nooo, that's mine!|Not that one, meanie!|Pick one, pick one!|Is it snack time yet?|I did it all by myself!|Waaah! Again, again!", "それ！それとって！|えへへへ〜|だめー！それ、ももの！|やだやだ！|はやくひいて〜|おやつ、まだ？|ひとりでできたもん！|うえーん！もういっかい！";
        Rival::Kenta => "Right down the middle!|Go on, swing at it!|Whoa, time out!|That's a ball. Leave it!|Batter up!|Eyes on the ball.|Home run!|Struck out again…", "絶好球だぜ！|振ってこいよ！|ちょ、タイムタイム！|それはボール球だって！|さあ、こい！|よく見ていけよ|ホームラーン！|また三振かよ…";
        Rival::Ume => "Have that one, dear.|It's a lovely card.|Oh my, not that one.|Dearie me…|Take your time, dear.|More tea?|Well, fancy that!|Oh, it's you again, joker.", "それ、おあがりなさい|いい札だよ、それは|おやおや、それはねえ|あらまあ…|ゆっくりでいいよ|お茶はどうだい？|長生きはするもんだねえ|おや、また残っちゃった";
        Rival::Aoi => "That is the right answer.|Full marks for that one.|Please check your work.|That was not in my notes!|One card only, please.|No talking in class.|I did study for this.|I shall revise tonight.", "それが正解です|その札なら満点です|見直しをおすすめします|そ、それは予習の範囲外…|1枚だけですよ|私語はつつしんでください|予習の成果です|今夜は復習します…";
        Rival::Gen => "Fresh in this morning!|You have a good eye!|That one's not for sale!|Hey, hands off!|Step right up!|What'll it be?|Sold out!|One left on the slab…", "今朝あがったばかりだよ！|お目が高いねえ！|そいつは売り物じゃねえ！|おっと、さわんなよ！|へい、らっしゃい！|どれにしやす？|本日完売でい！|売れ残っちまった…";
        Rival::Jiro => "Our best offer, that.|Shall I draw up the deal?|I'd have to ask my boss.|That one is, er, pending.|At your convenience.|Just browsing?|Home on time for once!|Overtime again…", "そちら、おすすめです|ご契約でよろしいですか？|そちらは上司に確認を…|あいにく調整中でして…|ご検討ください|お世話になっております|定時で失礼します！|今日も残業か…";
        Rival::Reiko => "An excellent choice.|I saved it just for you.|Oh, you wouldn't.|How cruel of you.|Do make yourself at home.|Whichever pleases you.|Do come again.|You have the better of me.", "お目が高うございます|あなた様のための1枚です|あら、いけませんわ|まあ、いじわるなお方|ごゆっくりどうぞ|お好きなものをどうぞ|またのお越しを|一本とられましたわ";
        Rival::Tetsu => "There's your suspect.|Go on. Make the arrest.|You've got no proof.|That one has an alibi.|Just routine questions.|I've got all night.|Case closed.|The trail's gone cold.", "そいつがホシだ|さあ、しょっぴきな|証拠はあるのかい|そいつにはアリバイがある|形式的な質問だよ|夜は長いぜ|一件落着だ|迷宮入りか…";
        Rival::Kon => "It's only a leaf. Honest.|Would a fox lie to you?|Is my tail showing?|Yip! Not that!|Card, or leaf?|Look closely now.|Outfoxed you!|Caught by the tail…", "ただの葉っぱじゃよ|きつねがうそをつくかの？|しっぽが出ておるか？|こーん！それはならぬ|札かの？葉っぱかの？|よーく見るのじゃ|化かしてやったわい！|しっぽをつかまれた…";
        Rival::Joe => "Feeling lucky?|I'd bet my hat on it.|Long odds, friend.|Whoa. Big bet.|Place your bets.|Let it ride.|Jackpot!|There goes my hat.", "ツキを試してみな|帽子を賭けてもいいぜ|分が悪いぜ、相棒|おっと、大きく出たな|さあ、張った張った|運は天まかせさ|大当たりだ！|すっからかんだぜ…";
        Rival::Ruby => "X marks the spot!|Pure gold, that one.|Hands off my treasure!|You'll walk the plank!|Name your plunder.|Steady as she goes.|Anchors aweigh!|Sunk, by thunder!", "お宝はそこだよ！|そいつは純金さ|あたしの宝にさわるな！|サメのえさにするよ！|好きなのを奪いな|ヨーソロー|いかりを上げな！|あたしの船が沈んだ…";
        Rival::Kinta => "Pom poko! A prize!|That one's a gold coin.|Oof, my belly!|I'll turn into a kettle!|Pom. Pom.|Lucky dip!|Pom poko pom!|I'm playing dead.", "ぽんぽこ！大当たり！|それ、小判だぽん|うぐっ、おなかが…|茶がまに化けちゃうぽん！|ぽん、ぽん|福引きだぽん|ぽんぽこぽーん！|たぬき寝入りするぽん…";
        Rival::Tama => "Purr…|Mew!|Hiss!|Mrrow?!|Meow.|(washes a paw)|Nap time. Purr.|(knocks it off the table)", "ごろごろ…|にゃ〜ん|シャーッ！|ふにゃっ！？|にゃ|(顔を洗っている)|おひるねするにゃ|(机から落とした)";
        Rival::Pico => "RECOMMENDED. BEEP.|SMILE MODULE ON.|WARNING. WARNING.|DOES NOT COMPUTE.|AWAITING INPUT.|BEEP.|TASK COMPLETE!|REBOOTING…", "オススメデス。ピコ|エガオ、キドウ|ケイコク、ケイコク|ケイサン、フノウ|ニュウリョク、マチ|ピコッ|ニンム、カンリョウ！|サイキドウ、シマス…";
        Rival::Fuu => "That one smells of spring.|It's shaped like a cloud.|That one looks lonely.|Oh… it's going to rain.|Oh, are we playing?|La la la…|Oh, did I win?|We're friends now.", "春のにおいがする札〜|雲みたいな形だね〜|その子、さみしがるよ|あ…雨がふりそう|あれ、いま何してたっけ|らんらら〜ん|あれ、あがっちゃった？|この子と友だちになった〜";
        Rival::Sebas => "Very good.|A splendid selection.|Ahem.|If you insist.|Your cards are served.|As you wish.|Will that be all?|I shall clear this away.", "けっこうでございます|お見事なご選択で|こほん|どうしてもと仰るなら|お手札でございます|仰せのままに|お先に失礼いたします|こちらはお下げします";
        Rival::Jizo => "(seems to smile)|(a warm light)|(a bead of dew)|(a small crack)|…|(a sparrow lands)|(a distant bell)|(moss grows)", "(ほほえんで見える)|(後光がさしている)|(朝つゆがつたう)|(ひびが入った)|……|(すずめがとまった)|(遠くで鐘が鳴った)|(こけが生えた)";
        Rival::Kagami => "I thought you'd stop there.|Do you trust this smile?|I had not foreseen that.|Do I look worried?|I am watching your hand.|Choose as you always do.|Just as I foresaw.|I shall remember this.", "そこに来ると思っていました|この笑顔、信じますか？|それは予想外ですね…|困った顔に見えますか？|指先、見ていますよ|いつもどおりに、どうぞ|すべて読みどおりです|覚えておきましょう";
        Rival::Luna => "The stars favour that one.|You want that one.|I see a dark cloud.|The moon says no.|The crystal is clearing.|It is already written.|As it was foretold.|The stars were wrong.", "星がその札を示しています|それが気になるでしょう？|暗い雲が見えます…|月が止めています|水晶が澄んできました|運命はもう決まっています|予言のとおりです|星を読みちがえました…";
        Rival::Mikoto => "Great good fortune.|You drew there before.|An ill omen.|I would think again.|Draw your fortune.|Still your mind.|My prayer is answered.|I must be purified.", "大吉でございます|前もそこを引きましたね|凶の気配が…|考え直されては？|おみくじを、どうぞ|心を静めて|祈りが届きました|おはらいが必要ですね…";
    }
}
