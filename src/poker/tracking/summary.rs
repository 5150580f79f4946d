//! What the tracker's figures and lists need of one hand.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::account::{Account, Stake};
use super::hand::TrackedHand;
use super::played_at::PlayedAt;
use crate::cards::{Card, joined};
use crate::poker::TABLE;
use crate::poker::all_in_ev::expected_nets;
use crate::poker::betting::Street;
use crate::poker::history::{Amount, CoachedHand, lasting_digest};
use crate::poker::seat::Seat;
use crate::poker::tracker::{HandStats, StatTracker, Statistic};
use crate::poker::view::SeenHand;

/// By the raises before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PotKind {
    Unraised,
    #[value(name = "raised")]
    SingleRaised,
    #[value(name = "3bet")]
    ThreeBet,
    /// Or more.
    #[value(name = "4bet")]
    FourBet,
}

impl PotKind {
    pub const ALL: [Self; 4] = [Self::Unraised, Self::SingleRaised, Self::ThreeBet, Self::FourBet];

    fn after(raises: usize) -> Self {
        Self::ALL[raises.min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandSummary {
    /// The same whenever the same player's hand is read again.
    pub key: u64,
    pub time: PlayedAt,
    /// Its index among those of the list that it is in.
    pub account: u32,
    /// The seat of six that is most like the player's, and how many were dealt in.
    pub position: Seat,
    pub seats: u8,
    pub pot_kind: PotKind,
    pub hole: [Card; 2],
    /// In chips: the pot at the player's last decision, with what they then put in.
    pub pot: u32,
    pub net: Amount,
    /// The net with an all-in paid by its equity, if there was one with cards to come.
    pub all_in_net: Option<Amount>,
    /// What the rake took from the player's winnings.
    pub rake: Amount,
    pub stats: HandStats,
}

impl HandSummary {
    pub fn count_of(&self, statistic: Statistic) -> (u32, u32) {
        let stats = StatTracker::from(self.stats);
        (stats.taken(statistic), stats.chances(statistic))
    }

    pub fn reached_a_showdown(&self) -> bool {
        self.count_of(Statistic::WonAtShowdown).1 > 0
    }
}

/// A hand that is ready to be kept.
pub struct HandEntry {
    pub account: Account,
    /// Its `account` has yet to be set.
    pub summary: HandSummary,
    pub hand: TrackedHand,
}

impl HandEntry {
    /// The hand of the player in `seat`, whether or not the coach can judge it.
    pub fn of(coached: &CoachedHand, seat: Seat, number: u64) -> Result<Self, String> {
        let (recorded, scale) = (&coached.recorded, coached.scale);
        let hand = coached.seen_from(seat)?;
        let net = coached.net(&hand, seat)?;
        let all_in =
            hand.shown().has(seat).then(|| expected_nets(&hand, coached.replayed.rake_rate));
        let preflop = hand.log.iter().filter(|played| played.spot.street == Street::Preflop);
        let players =
            coached.seats().into_iter().map(|seat| kept(&coached.name_of(seat))).collect();
        let account = Account {
            venue: kept(&recorded.details.venue),
            player: kept(&coached.name_of(seat)),
            stake: Stake {
                currency: recorded.details.currency.chars().take(4).collect(),
                big_blind: recorded.stakes.big_blind,
                small_blind: recorded.stakes.small_blind,
            },
        };
        let tracked = TrackedHand { number, players, hand: hand.clone() };
        let summary = HandSummary {
            key: key_of(coached, &account, &tracked),
            time: recorded.details.time.map_or_else(PlayedAt::default, PlayedAt::from),
            account: 0,
            position: hand.setup.position_of(seat),
            seats: hand.betting.seats as u8,
            pot_kind: PotKind::after(preflop.filter(|played| played.is_a_raise()).count()),
            hole: hand.face_up(seat).expect("it is seen from that seat"),
            pot: pot_at_stake(&hand, seat),
            net,
            all_in_net: all_in.flatten().map(|nets| scale.exact_amount(nets[seat])),
            rake: coached.replayed.rake_paid.get(seat.index()).copied().unwrap_or_default(),
            stats: StatTracker::of_a_seat(&hand, seat, scale.chips(net)).into(),
        };
        Ok(Self { account, summary, hand: tracked })
    }
}

/// No site allows a name nearly so long, and a stored line has a limit.
fn kept(name: &str) -> String {
    name.chars().take(40).collect()
}

fn pot_at_stake(hand: &SeenHand, seat: Seat) -> u32 {
    let last = hand.log.iter().rposition(|played| played.spot.seat == seat);
    last.map_or(0, |last| hand.until(last + 1).betting.pot as u32)
}

/// A site numbers its hands. In PHH the play must tell, with whatever labels it has, or else its
/// number: without a flop, the same play may well come again.
fn key_of(coached: &CoachedHand, account: &Account, tracked: &TrackedHand) -> u64 {
    let Account { venue, player, .. } = account;
    if let Some(id) = &coached.recorded.details.id {
        return lasting_digest(&format!("{venue}\n{id}\n{player}"));
    }
    let labels = coached.recorded.labels;
    let is_plain = labels.identifiers().next().is_none() && tracked.hand.board().is_empty();
    let labels = labels.figures().into_iter().chain(is_plain.then_some(tracked.number));
    let labels: Vec<_> = labels.map(|figure| figure.to_string()).collect();
    // The table's terms come last, and have the rake that was asked for.
    let play = tracked.play().split(' ').take(3).collect::<String>();
    lasting_digest(
        &[player, &play, &tracked.players.join("\n"), &labels.join(",")]
            .map(String::as_str)
            .join("\n"),
    )
}

/// A million are read at each start, so a summary is stored as an array, in the order of its fields.
type StoredSummary<'a> =
    (u64, PlayedAt, u32, usize, u8, usize, &'a str, u32, Amount, Option<Amount>, Amount, &'a str);

impl Serialize for HandSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { key, time, account, seats, pot, net, all_in_net, rake, .. } = *self;
        let (position, pot_kind) = (self.position.index(), self.pot_kind as usize);
        let hole = joined(&self.hole, "");
        let stats = format!("{:x}", u128::from_le_bytes(self.stats.0));
        let stored: StoredSummary<'_> = (
            key, time, account, position, seats, pot_kind, &hole, pot, net, all_in_net, rake,
            &stats,
        );
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for HandSummary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let summary = read(StoredSummary::deserialize(deserializer)?);
        summary.ok_or_else(|| de::Error::custom("this is not the summary of a hand"))
    }
}

fn read(stored: StoredSummary<'_>) -> Option<HandSummary> {
    let (key, time, account, position, seats, pot_kind, hole, pot, net, all_in_net, rake, stats) =
        stored;
    let card = |at: usize| {
        Card::from_letters(&hole.as_bytes().get(at..)?.first_chunk::<2>()?.map(char::from)).ok()
    };
    Some(HandSummary {
        key,
        time,
        account,
        position: (position < TABLE).then(|| Seat::new(position))?,
        seats,
        pot_kind: PotKind::after(pot_kind),
        hole: [card(0)?, card(2)?],
        pot,
        net,
        all_in_net,
        rake,
        stats: HandStats(u128::from_str_radix(stats, 16).ok()?.to_le_bytes()),
    })
}
