//! How many are connected, in all and from each address.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use crate::lobby::{Charter, Refusal};
use crate::locked;

/// Telling someone why they are refused takes a connection too. Past these, they are not told.
const MOST_REFUSED: usize = 64;
const MOST_REFUSED_PER_ADDRESS: usize = 16;

#[derive(Default)]
pub struct Headcount {
    admitted: Vec<IpAddr>,
    refused: Vec<IpAddr>,
}

/// A connection's place in the count, until it is dropped.
pub struct Pass {
    headcount: Arc<Mutex<Headcount>>,
    pub address: IpAddr,
    pub refusal: Option<Refusal>,
}

/// With IPv6, one customer has every address that begins with the same 64 bits.
fn one_address(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

impl Headcount {
    pub fn is_zero(&self) -> bool {
        self.admitted.is_empty() && self.refused.is_empty()
    }

    fn list_for(&mut self, refusal: &Option<Refusal>) -> &mut Vec<IpAddr> {
        if refusal.is_some() { &mut self.refused } else { &mut self.admitted }
    }
}

impl Pass {
    pub fn issue(
        headcount: &Arc<Mutex<Headcount>>,
        address: IpAddr,
        charter: &Charter,
    ) -> Result<Self, Refusal> {
        let address = one_address(address);
        let from_there = |list: &[IpAddr]| list.iter().filter(|&&other| other == address).count();
        let mut count = locked(headcount);
        let refusal = if count.admitted.len() >= charter.most_players {
            Some(Refusal::HostIsFull(charter.most_players))
        } else if from_there(&count.admitted) >= charter.most_per_address {
            Some(Refusal::AddressIsFull(charter.most_per_address))
        } else {
            None
        };
        let can_be_told = count.refused.len() < MOST_REFUSED
            && from_there(&count.refused) < MOST_REFUSED_PER_ADDRESS;
        if let Some(refusal) = refusal.clone().filter(|_| !can_be_told) {
            return Err(refusal);
        }
        count.list_for(&refusal).push(address);
        Ok(Self { headcount: Arc::clone(headcount), address, refusal })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut count = locked(&self.headcount);
        let list = count.list_for(&self.refusal);
        if let Some(place) = list.iter().position(|&address| address == self.address) {
            list.swap_remove(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_one_however_it_is_written() {
        let one = |text: &str| one_address(text.parse().unwrap());
        assert_eq!(one("::ffff:192.0.2.7"), one("192.0.2.7"));
        assert_eq!(one("2001:db8:0:1::5"), one("2001:db8:0:1:aaaa::6"));
        assert_ne!(one("2001:db8:0:1::5"), one("2001:db8:0:2::5"));
        assert_ne!(one("192.0.2.7"), one("192.0.2.8"));
    }
}
