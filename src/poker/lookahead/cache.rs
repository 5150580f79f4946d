//! Keeps what took long to work out, for every thread, within a limit on memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock};

use crate::locked;

type Slot<T> = Arc<OnceLock<Arc<T>>>;

pub struct Cache<Key, T> {
    generations: Mutex<Generations<Key, T>>,
    most_bytes: usize,
    bytes_of: fn(&T) -> usize,
}

/// What is used goes into `young`. When that is half of the limit, it replaces `old`.
struct Generations<Key, T> {
    young: HashMap<Key, Slot<T>>,
    old: HashMap<Key, Slot<T>>,
    young_bytes: usize,
}

impl<Key: Hash + Eq, T> Cache<Key, T> {
    pub fn new(most_bytes: usize, bytes_of: fn(&T) -> usize) -> Self {
        let generations =
            Generations { young: HashMap::new(), old: HashMap::new(), young_bytes: 0 };
        Self { generations: Mutex::new(generations), most_bytes, bytes_of }
    }

    /// A thread that wants what another is working out waits for it.
    pub fn get_or_make(&self, key: Key, make: impl FnOnce() -> T) -> Arc<T> {
        let mut generations = locked(&self.generations);
        let known = generations.young.get(&key).cloned();
        let is_new = known.is_none();
        let slot = known.or_else(|| generations.old.remove(&key)).unwrap_or_default();
        generations.young.insert(key, Arc::clone(&slot));
        drop(generations);

        let made = Arc::clone(slot.get_or_init(|| Arc::new(make())));
        if is_new {
            let mut generations = locked(&self.generations);
            generations.young_bytes += (self.bytes_of)(&made);
            if 2 * generations.young_bytes > self.most_bytes {
                generations.old = std::mem::take(&mut generations.young);
                generations.young_bytes = 0;
            }
        }
        made
    }
}
