//! What the NPCs are called. Files have the English nickname, and screens may show the Japanese.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::name::Name;

const NICKNAMES: &str = "\
    Acorn/どんぐり Alder/はんのき Amber/こはく Anchovy/いわし Apricot/あんず \
    Aspen/ポプラ Badger/あなぐま Bamboo/たけのこ Basil/バジル Beacon/のろし \
    Birch/しらかば Biscuit/せんべい Bramble/いばら Breeze/そよかぜ Button/ぼたん \
    Cactus/サボテン Cedar/すぎのこ Cinder/おきび Clover/よつば Cobalt/るりいろ \
    Comet/すいせい Copper/あかがね Cricket/こおろぎ Daikon/だいこん Domino/ドミノ \
    Drizzle/こさめ Echo/こだま Ember/ひのこ Fable/おとぎ Fennel/みょうが \
    Finch/ひわ Flint/ひうち Gadget/からくり Ginger/しょうが Ginkgo/ぎんなん \
    Harbor/みなと Hazel/はしばみ Heron/しらさぎ Indigo/あいぞめ Ivy/つた \
    Jasper/めのう Juniper/いぶき Kestrel/はやぶさ Kiwi/キウイ Lantern/あんどん \
    Lark/ひばり Lotus/れんこん Magpie/かささぎ Mango/マンゴー Maple/もみじ \
    Marble/ビー玉 Matcha/まっちゃ Meadow/のはら Miso/みそ Mochi/おもち \
    Moss/こけだま Nettle/いらくさ Noodle/うどん Nutmeg/ナツメグ Olive/オリーブ \
    Onyx/すずり Otter/かわうそ Paprika/パプリカ Pebble/こいし Pepper/こしょう \
    Pickle/たくあん Pixel/ドット Plum/うめぼし Poppy/ひなげし Quartz/水晶 \
    Quill/はねペン Radish/こかぶ Raven/からす Ripple/さざなみ Robin/こまどり \
    Rusty/さびねこ Saffron/サフラン Sesame/くろごま Soba/ざるそば Sparrow/すずめ \
    Sprout/もやし Tango/タンゴ Tanuki/たぬき Thistle/あざみ Tofu/とうふ \
    Truffle/まつたけ Tulip/すみれ Umber/こげちゃ Velvet/ビロード Waffle/たいやき \
    Walnut/くるみ Wasabi/わさび Willow/やなぎ Wren/めじろ Yuzu/ゆず \
    Zephyr/はるかぜ";

/// A name at a table. Only an NPC's is ever translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntrantName {
    pub name: Name,
    pub is_an_npc: bool,
}

impl EntrantName {
    pub fn of_a_person(name: Name) -> Self {
        Self { name, is_an_npc: false }
    }
}

/// In English and in Japanese.
fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    NICKNAMES.split_whitespace().filter_map(|pair| pair.split_once('/'))
}

pub(super) fn words() -> Vec<&'static str> {
    pairs().map(|(english, _)| english).collect()
}

/// Each of `words`, then each with a 2 after it, and so on, but for those that `is_taken` in either language.
pub(super) fn free(words: &[&str], is_taken: impl Fn(&Name) -> bool) -> impl Iterator<Item = Name> {
    let numbered = move |round| {
        let number = if round == 1 { String::new() } else { format!("{round}") };
        words.iter().map(move |word| Name::of_our_own(format!("{word}{number}")))
    };
    (1..).flat_map(numbered).filter(move |name| !clashes(name, &is_taken))
}

pub(super) fn clashes(nickname: &Name, is_taken: impl Fn(&Name) -> bool) -> bool {
    is_taken(nickname) || is_taken(&in_japanese(nickname))
}

/// Any other name stays as it is.
pub fn in_japanese(nickname: &Name) -> Name {
    static JAPANESE: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| pairs().collect());
    let word = nickname.as_str().trim_end_matches(|c: char| c.is_ascii_digit());
    match JAPANESE.get(word) {
        Some(japanese) => Name::of_our_own(nickname.as_str().replacen(word, japanese, 1)),
        None => nickname.clone(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_nickname_has_a_japanese_one_of_its_own() {
        let words = words();
        let japanese = free(&words, |_| false).take(300).map(|name| in_japanese(&name).key());
        let japanese: HashSet<_> = japanese.filter(|name| !name.is_ascii()).collect();
        assert!(japanese.len() == 300 && japanese.contains("どんぐり2"));
    }
}
