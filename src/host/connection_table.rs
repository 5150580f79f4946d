//! How many are connected, in all and from each address.
//!
//! A connection takes a player's place only once it has logged in and given its command. Until
//! then it is counted apart, and so is one that is only being told why it is refused.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::sleep;

use super::capacity::Capacity;
use crate::lobby::LobbyRefusal;
use crate::locked;

const BETWEEN_LOOKS: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoginStage {
    LoggingIn,
    Admitted,
    /// It is being closed, to make room for a newer one that is logging in.
    CrowdedOut,
}

pub struct ConnectionTable {
    capacity: Capacity,
    /// Oldest first.
    connections: Mutex<BTreeMap<u64, Connection>>,
    is_closing: watch::Sender<bool>,
}

struct Connection {
    address: IpAddr,
    made_at: Instant,
    stage: watch::Sender<LoginStage>,
}

/// A connection's place in the count, until it is dropped.
pub struct ConnectionSlot {
    connection_table: Arc<ConnectionTable>,
    number: u64,
    pub address: IpAddr,
    stage: watch::Sender<LoginStage>,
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

impl Connection {
    fn is_admitted(&self) -> bool {
        *self.stage.borrow() == LoginStage::Admitted
    }
}

impl ConnectionTable {
    pub fn new(capacity: Capacity) -> Arc<Self> {
        Arc::new(Self { capacity, connections: Mutex::default(), is_closing: Default::default() })
    }

    pub fn is_empty(&self) -> bool {
        locked(&self.connections).is_empty()
    }

    pub fn close(&self) {
        self.is_closing.send_replace(true);
    }

    /// Waits until there is room for one more to log in.
    pub async fn issue(self: &Arc<Self>, address: IpAddr, grace: Duration) -> ConnectionSlot {
        let address = one_address(address);
        while !self.make_room(address, grace) {
            sleep(BETWEEN_LOOKS).await;
        }
        let mut connections = locked(&self.connections);
        let number = connections.last_key_value().map_or(0, |(last, _)| last + 1);
        let stage = watch::Sender::new(LoginStage::LoggingIn);
        connections
            .insert(number, Connection { address, made_at: Instant::now(), stage: stage.clone() });
        ConnectionSlot { connection_table: Arc::clone(self), number, address, stage }
    }

    /// Says whether there is room now. Refusing the newest would let silent sockets shut everyone
    /// out, so the oldest from the busiest address goes instead. It is given `grace` to finish,
    /// unless its own address is at the limit, for which no other should have to wait.
    fn make_room(&self, address: IpAddr, grace: Duration) -> bool {
        let connections = locked(&self.connections);
        let waiting: Vec<_> = connections.values().filter(|it| !it.is_admitted()).collect();
        let from = |address| waiting.iter().filter(move |it| it.address == address);
        let to_go = if from(address).count() >= self.capacity.logging_in_per_address {
            from(address).next()
        } else if waiting.len() >= self.capacity.logging_in {
            let oldest = waiting.iter().rev().max_by_key(|it| from(it.address).count());
            oldest.filter(|it| it.made_at.elapsed() >= grace)
        } else {
            return true;
        };
        if let Some(connection) = to_go {
            connection.stage.send_replace(LoginStage::CrowdedOut);
        }
        false
    }
}

impl ConnectionSlot {
    /// Takes a player's place. Someone who is returning to a game has one even on a full host.
    pub fn admit(&self, is_returning: bool) -> Result<(), LobbyRefusal> {
        let most = self.connection_table.capacity;
        let connections = locked(&self.connection_table.connections);
        let players = || connections.values().filter(|it| it.is_admitted());
        let places = if is_returning { most.players_and_returning } else { most.players };
        if players().count() >= places || *self.stage.borrow() == LoginStage::CrowdedOut {
            return Err(LobbyRefusal::HostIsFull(most.players));
        }
        let from_there = players().filter(|it| it.address == self.address).count();
        if from_there >= most.per_address && !is_returning {
            return Err(LobbyRefusal::AddressIsFull(most.per_address));
        }
        self.stage.send_replace(LoginStage::Admitted);
        Ok(())
    }

    pub async fn end_of_login(&self) -> LoginStage {
        let _ = self.stage.subscribe().wait_for(|&stage| stage != LoginStage::LoggingIn).await;
        *self.stage.borrow()
    }

    pub async fn host_closes(&self) {
        let _ =
            self.connection_table.is_closing.subscribe().wait_for(|&is_closing| is_closing).await;
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        locked(&self.connection_table.connections).remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn when_too_many_are_logging_in_the_busiest_address_loses_its_oldest() {
        let capacity = Capacity { logging_in: 4, ..Capacity::within(1_024, 10, 10).unwrap() };
        let connection_table = ConnectionTable::new(capacity);
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let address = |last| IpAddr::from([192, 0, 2, last]);
        let issue = |last| runtime.block_on(connection_table.issue(address(last), Duration::MAX));
        let player = issue(2);
        player.admit(false).unwrap();
        let passes = [1, 2, 2, 3].map(issue);
        let are_crowded_out =
            || passes.each_ref().map(|it| *it.stage.borrow() == LoginStage::CrowdedOut);
        assert!(!connection_table.make_room(address(4), Duration::MAX));
        assert_eq!(are_crowded_out(), [false; 4]);
        assert!(!connection_table.make_room(address(4), Duration::ZERO));
        assert_eq!(are_crowded_out(), [false, true, false, false]);
        assert_eq!(*player.stage.borrow(), LoginStage::Admitted);
    }

    #[test]
    fn an_address_is_one_however_it_is_written() {
        let one = |text: &str| one_address(text.parse().unwrap());
        assert_eq!(one("::ffff:192.0.2.7"), one("192.0.2.7"));
        assert_eq!(one("2001:db8:0:1::5"), one("2001:db8:0:1:aaaa::6"));
        assert_ne!(one("2001:db8:0:1::5"), one("2001:db8:0:2::5"));
        assert_ne!(one("192.0.2.7"), one("192.0.2.8"));
    }
}
