//! Who played a hand, where, and for what. Many hands share these, so a summary has only an index.

use std::collections::HashMap;
use std::fmt;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::input::{fold, shown};
use crate::poker::history::{Amount, ChipScale};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Stake {
    /// Its sign. Play chips have none.
    pub currency: String,
    pub big_blind: Amount,
    pub small_blind: Amount,
}

impl Stake {
    pub fn scale(&self) -> ChipScale {
        let cent = (!self.currency.is_empty()).then_some(Amount::CENT);
        let chip = Amount::chip_for([self.small_blind, self.big_blind].into_iter().chain(cent));
        ChipScale { big_blind: self.big_blind.max(Amount(1)), chip }
    }

    /// `typed` is such as `$0.02/$0.05`, with or without the signs.
    pub fn is_called(&self, typed: &str) -> bool {
        let plain = fold(typed).replace(&fold(&self.currency), "");
        let blinds = plain.split('/').map(|blind| blind.trim().parse().ok());
        blinds.eq([self.small_blind, self.big_blind].map(Some))
    }
}

impl fmt::Display for Stake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, decimals) = (shown(&self.currency), self.small_blind.0 % Amount::ONE.0 != 0);
        let [small, big] = [self.small_blind, self.big_blind].map(|blind| match decimals {
            true if blind.0 % Amount::CENT.0 == 0 => format!("{blind:.2}"),
            _ => blind.to_string(),
        });
        write!(f, "{sign}{small}/{sign}{big}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Account {
    pub venue: String,
    pub player: String,
    pub stake: Stake,
}

#[derive(Default)]
pub struct Accounts {
    pub all: Vec<Account>,
    indexes: HashMap<Account, u32>,
}

impl Accounts {
    /// It is added if it is new.
    pub fn index_of(&mut self, account: Account) -> u32 {
        *self.indexes.entry(account).or_insert_with_key(|account| {
            self.all.push(account.clone());
            self.all.len() as u32 - 1
        })
    }

    /// Each once, in order.
    pub fn distinct<T: Ord + Clone>(&self, part: fn(&Account) -> &T) -> Vec<T> {
        let mut parts: Vec<_> = self.all.iter().map(part).cloned().collect();
        parts.sort();
        parts.dedup();
        parts
    }
}

impl Index<u32> for Accounts {
    type Output = Account;

    fn index(&self, index: u32) -> &Account {
        &self.all[index as usize]
    }
}
