//! Who is in a hosted league: latecomers, the NPCs who retire for them, and those who sit out.

use super::account::Account;
use super::attendance::Attendance;
use super::intent::Refusal;
use super::rules::League;
use super::setup::{EntrantInfo, FEWEST_NPCS, Seating};
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::entrant::Entrant;

/// A finished league is summed up in one line, which has room for so many.
const MOST_PEOPLE: usize = 2_000;

impl League {
    /// An NPC is always there.
    pub(super) fn attendance_of(&self, entrant: Entrant) -> Attendance {
        let player = self.player_of(entrant);
        player.map(|player| self.humans[player.index()].attendance).unwrap_or_default()
    }

    pub fn is_sitting_out(&self, player: PlayerId) -> bool {
        self.attendance_of(self.entrant_of(player)).is_sitting_out()
    }

    pub(super) fn set_attendance(
        &mut self,
        entrant: Entrant,
        attendance: Attendance,
    ) -> Result<(), Refusal> {
        let player = self.player_of(entrant).filter(|_| self.setup.is_shared);
        self.humans[player.ok_or(Refusal::NotSeated)?.index()].attendance = attendance;
        Ok(())
    }

    /// A latecomer starts on 0, as a new entrant.
    pub(super) fn join(&mut self, name: Name) -> Result<(), Refusal> {
        let takes_latecomers = self.setup.is_shared && self.setup.seating == Seating::Free;
        if !takes_latecomers || self.humans.len() >= MOST_PEOPLE {
            return Err(Refusal::Closed);
        }
        self.setup.entrants.push(EntrantInfo { name, npc: None });
        self.accounts.push(Account::default());
        self.enrol_human();
        Ok(())
    }

    /// NPCs fill the places that people do not. One retires for each latecomer, as soon as it is
    /// between hands, and one is called back for each person who sits out. Their scores stand.
    pub(super) fn balance_npcs(&mut self) {
        if !self.setup.is_shared {
            return;
        }
        let playing = self.humans.iter().filter(|human| !human.attendance.is_sitting_out()).count();
        let wanted = self.places.saturating_sub(playing).max(FEWEST_NPCS);
        while self.npcs_in_play() > wanted
            && let Some(npc) = self.pool.pop_back()
        {
            self.retired.insert(npc);
        }
        while self.npcs_in_play() < wanted
            && let Some(npc) = self.retired.pop_first()
        {
            self.pool.push_back(npc);
        }
    }

    pub(super) fn npcs_in_play(&self) -> usize {
        self.accounts.len() - self.humans.len() - self.retired.len()
    }

    pub(super) fn rename(&mut self, npc: Entrant, name: &Name) -> Result<(), Refusal> {
        let identity = self.setup.entrants.get_mut(npc.index()).filter(|it| it.npc.is_some());
        identity.ok_or(Refusal::Unsound)?.name = name.clone();
        self.renamed.insert(npc);
        Ok(())
    }
}
