//! One pass of each technique.

use crate::old_maid::Chance;

pub fn hindu<T: Copy>(deck: &mut [T], least: usize, most: usize, chance: &mut Chance) {
    let held = deck.to_vec();
    let mut left = held.len();
    while left > 0 {
        let [one, other] = [least, most].map(|bound| chance.wobble(bound, left).clamp(1, left));
        let size = one.min(other) + chance.below(one.abs_diff(other) + 1);
        deck[left - size..left].copy_from_slice(&held[held.len() - left..][..size]);
        left -= size;
    }
}

pub fn riffle<T: Copy>(deck: &mut [T], most: usize, chance: &mut Chance) {
    let held = deck.to_vec();
    let (mut upper, mut lower) = held.split_at(chance.centre(held.len()));
    while let left @ 1.. = upper.len() + lower.len() {
        let half = if chance.below(left) < upper.len() { &mut upper } else { &mut lower };
        let (kept, dropped) = half.split_at(half.len().saturating_sub(1 + chance.below(most)));
        deck[left - dropped.len()..left].copy_from_slice(dropped);
        *half = kept;
    }
}

pub fn deal<T: Copy>(deck: &mut [T], piles: usize, chance: &mut Chance) {
    let piles = piles.max(1);
    let mut order: Vec<_> = (0..piles).collect();
    chance.shuffle(&mut order);
    // Dealing face down reverses each pile.
    let stacked: Vec<T> = order
        .into_iter()
        .flat_map(|pile| deck.iter().skip(pile).step_by(piles).rev().copied())
        .collect();
    deck.copy_from_slice(&stacked);
}

pub fn double_cut<T>(deck: &mut [T], chance: &mut Chance) {
    let size = deck.len();
    let [one, other] = [size / 3, 2 * size / 3].map(|cut| chance.wobble(cut, size).min(size));
    deck.rotate_left(one.min(other));
    deck.rotate_left(one.abs_diff(other));
}
