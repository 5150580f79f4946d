//! Habits that a model wrote without seeing the Mentalist, which was not tuned on them.

use super::habitual_player::Creature;
pub const UNSEEN: [(&str, Creature); 24] = [
    // Both a hiding habit and a drawing habit.
    (
        "hides second from the left, draws second from the right",
        Creature::new(|_, _, _| 1, |_, size, _| size.saturating_sub(2)),
    ),
    (
        "hides in the middle, draws at the right end four times in five",
        Creature::new(
            |_, size, _| size / 2,
            |_, size, chance| if chance.below(5) < 4 { size - 1 } else { chance.below(size) },
        ),
    ),
    (
        "hides where a card was just taken, draws from that place too",
        Creature::new(|r, _, _| r.last_taken, |r, _, _| r.last_taken),
    ),
    (
        "hides at alternate ends, draws left, middle, right in turn",
        Creature::new(
            |r, size, _| if r.hides % 2 == 0 { size - 1 } else { 0 },
            |r, size, _| match r.draws % 3 {
                0 => 0,
                1 => size / 2,
                _ => size - 1,
            },
        ),
    ),
    (
        "hides at the end far from the last card taken, draws in the same place after a pair and else moves right",
        Creature::new(
            |r, size, _| if r.last_taken * 2 < size { size - 1 } else { 0 },
            |r, size, _| if r.made_a_pair { r.last_draw } else { (r.last_draw + 1) % size },
        ),
    ),
    (
        "walks the joker leftwards, usually copies the latest draw",
        Creature::new(
            |r, size, _| {
                if r.last_hide == 0 || r.last_hide >= size { size - 1 } else { r.last_hide - 1 }
            },
            |r, size, chance| if chance.below(4) < 3 { r.latest_draw } else { chance.below(size) },
        ),
    ),
    (
        "hides where it last drew, draws just left of the middle",
        Creature::new(|r, _, _| r.last_draw, |_, size, _| (size - 1) / 2),
    ),
    (
        "hides at either end, never draws an end card if it can help it",
        Creature::new(
            |_, size, chance| if chance.below(2) == 0 { 0 } else { size - 1 },
            |_, size, chance| {
                if size > 2 { 1 + chance.below(size - 2) } else { chance.below(size) }
            },
        ),
    ),
    (
        "usually hides at the left end, draws on the other side from last time",
        Creature::new(
            |_, size, chance| if chance.below(10) < 7 { 0 } else { chance.below(size) },
            |r, size, chance| {
                let inward = chance.below((size / 2).max(1));
                if r.last_draw * 2 + 1 < r.last_draw_of { size - 1 - inward } else { inward }
            },
        ),
    ),
    (
        "hides left after a pair and else right, draws the middle after a pair and else the left end",
        Creature::new(
            |r, size, _| if r.made_a_pair { 0 } else { size - 1 },
            |r, size, _| if r.made_a_pair { size / 2 } else { 0 },
        ),
    ),
    (
        "hides just right of the last card taken, sweeps its draws from right to left",
        Creature::new(
            |r, size, _| (r.last_taken + 1) % size,
            |r, size, _| if r.last_draw == 0 { size - 1 } else { r.last_draw - 1 },
        ),
    ),
    (
        "picks a side each round, hiding on it and drawing on the other",
        Creature::new(
            |r, size, _| if r.round % 2 == 1 { 0 } else { size - 1 },
            |r, size, _| if r.round % 2 == 1 { size - 1 } else { 0 },
        ),
    ),
    (
        "hides inside a big hand and at the right of a small one, draws the third card or else the first",
        Creature::new(
            |_, size, _| if size > 4 { size / 2 } else { size - 1 },
            |_, size, _| if size > 2 { 2 } else { 0 },
        ),
    ),
    (
        "leaves the joker in place until that place is drawn, repeats a draw only if it made a pair",
        Creature::new(
            |r, size, chance| {
                if r.last_taken == r.last_hide { chance.below(size) } else { r.last_hide }
            },
            |r, size, chance| {
                if r.made_a_pair {
                    r.last_draw
                } else if size > 1 && r.last_draw < size {
                    (r.last_draw + 1 + chance.below(size - 1)) % size
                } else {
                    chance.below(size)
                }
            },
        ),
    ),
    (
        "usually hides where the latest draw was, draws twice at the left then twice at the right",
        Creature::new(
            |r, size, chance| if chance.below(5) < 4 { r.latest_draw } else { chance.below(size) },
            |r, size, _| if r.draws % 4 < 2 { 0 } else { size - 1 },
        ),
    ),
    (
        "hides first, second, third in turn, draws the mirror image of the latest draw",
        Creature::new(|r, _, _| r.hides % 3, |r, size, _| (size - 1).saturating_sub(r.latest_draw)),
    ),
    // Only a hiding habit.
    (
        "hides second from the right three times in four, draws at random",
        Creature::new(
            |_, size, chance| {
                if chance.below(4) < 3 { size.saturating_sub(2) } else { chance.below(size) }
            },
            |_, size, chance| chance.below(size),
        ),
    ),
    (
        "hides at the mirror image of its last hiding place, draws at random",
        Creature::new(
            |r, size, _| (size - 1).saturating_sub(r.last_hide),
            |_, size, chance| chance.below(size),
        ),
    ),
    (
        "hides at the right end but every third time in the middle, draws at random",
        Creature::new(
            |r, size, _| if r.hides % 3 == 2 { size / 2 } else { size - 1 },
            |_, size, chance| chance.below(size),
        ),
    ),
    (
        "hides on one side or the other of the last card taken, draws at random",
        Creature::new(
            |r, size, chance| {
                let gap = r.last_taken.min(size - 1);
                if gap == 0 || (gap + 1 < size && chance.below(2) == 0) { gap + 1 } else { gap - 1 }
            },
            |_, size, chance| chance.below(size),
        ),
    ),
    // Only a drawing habit.
    (
        "hides at random, stays at one end while it makes pairs and else changes ends",
        Creature::new(
            |_, size, chance| chance.below(size),
            |r, size, _| if (r.last_draw == 0) == r.made_a_pair { 0 } else { size - 1 },
        ),
    ),
    (
        "hides at random, draws the second card two times in three",
        Creature::new(
            |_, size, chance| chance.below(size),
            |_, size, chance| if chance.below(3) < 2 { 1 } else { chance.below(size) },
        ),
    ),
    (
        "hides at random, usually draws as far from the right end as last time",
        Creature::new(
            |_, size, chance| chance.below(size),
            |r, size, chance| {
                if chance.below(5) < 4 {
                    size.saturating_sub(r.last_draw_of.saturating_sub(r.last_draw).max(1))
                } else {
                    chance.below(size)
                }
            },
        ),
    ),
    (
        "hides at random, draws one to the right of the latest draw",
        Creature::new(
            |_, size, chance| chance.below(size),
            |r, size, _| (r.latest_draw + 1) % size,
        ),
    ),
];
