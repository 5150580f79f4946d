//! How many connections there may be, within the system's limit on open files.

/// For the log, the listener, the league, and files that are open for a moment.
const FILES_OF_THE_HOST: usize = 32;
/// A socket, the save of a game against CPUs, and that of a room.
const FILES_OF_A_PLAYER: usize = 3;
const MOST_LOGGING_IN: usize = 100;
/// So that an address which is full can still be told so.
const MORE_LOGGING_IN_PER_ADDRESS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub players: usize,
    /// With those who are let in beyond that, because they are returning to a game.
    pub players_and_returning: usize,
    pub per_address: usize,
    pub logging_in: usize,
    pub logging_in_per_address: usize,
}

impl Capacity {
    /// As near to what is wanted as `open_files` allows. None if that is nobody.
    pub fn within(open_files: usize, players: usize, per_address: usize) -> Option<Self> {
        let spare = open_files.checked_sub(FILES_OF_THE_HOST)?;
        let logging_in = (spare / 7).min(MOST_LOGGING_IN);
        let connections = (spare - logging_in) / FILES_OF_A_PLAYER;
        let players = players.min(connections - connections.div_ceil(8));
        (players > 0 && logging_in > 0).then_some(Self {
            players,
            players_and_returning: connections.min(2 * players + 2),
            per_address,
            logging_in,
            logging_in_per_address: per_address + MORE_LOGGING_IN_PER_ADDRESS,
        })
    }
}

/// Returns the limit. The usual allowance of 1,024 is less than a full host's sockets and saves.
pub fn allow_more_open_files() -> usize {
    const ENOUGH: u64 = 10_240;
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let raised = maximum.unwrap_or(ENOUGH).min(ENOUGH);
        let current = current.map(|now| now.max(raised));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
        getrlimit(Resource::Nofile).current.unwrap_or(ENOUGH).min(ENOUGH) as usize
    }
    #[cfg(not(unix))]
    return ENOUGH as usize;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_host_stays_within_any_limit_on_open_files() {
        for limit in 0..=10_240 {
            let Some(most) = Capacity::within(limit, 2_000, 20) else {
                assert!(limit < 40);
                continue;
            };
            let files = most.logging_in + FILES_OF_A_PLAYER * most.players_and_returning;
            assert!(files + FILES_OF_THE_HOST <= limit, "{limit}");
            assert!(most.logging_in > 0 && most.players_and_returning > most.players, "{limit}");
        }
        let players = |limit| Capacity::within(limit, 2_000, 20).unwrap().players;
        assert_eq!([256, 1_024, 10_240].map(players), [56, 259, 2_000]);
    }
}
