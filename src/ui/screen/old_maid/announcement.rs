//! What everyone stops to look at: the joker, a pair, going out, and losing.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::areas::Areas;
use super::fan::face;
use super::head::{self, Mood};
use crate::old_maid::{Card, Event, Seat};
use crate::random::scramble;
use crate::ui::key::Key;
use crate::ui::layout::clipped;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::rivals::Moment;
use crate::ui::page::Character;
use crate::ui::screen::canvas::{Canvas, centre_of, centred, width};
use crate::ui::screen::theme::{BAD, BOLD, CHARCOAL, GOLD, NAVY, PLAIN, RED, WHITE};
use crate::ui::screen::widgets::cards;

/// A banner over the middle of the table.
pub struct Announcement {
    headline: String,
    color: Color,
    head: Option<(Character, Mood)>,
    cards: Vec<Card>,
    has_stars: bool,
}

impl Announcement {
    fn new(headline: String, color: Color, cards: &[Card]) -> Self {
        Self { headline, color, head: None, cards: cards.into(), has_stars: true }
    }

    /// None for a draw that showed nothing, or nothing worth stopping for.
    pub fn of(event: &Event, narrator: Narrator<'_>) -> Option<Self> {
        let text = narrator.text;
        let own = narrator.view.own.as_ref().map(|own| own.seat);
        match *event {
            Event::Drew(draw) => {
                let is_own = own == Some(draw.drawer());
                let head = |mood| Some((narrator.character(draw.drawer()), mood));
                if let Some(pair) = draw.pair {
                    return Some(Self {
                        head: head(Mood::Pleased),
                        ..Self::new(text.a_pair(), NAVY, &pair)
                    });
                }
                let card = draw.card?;
                let moment = match (card.is_joker(), is_own) {
                    (true, true) => Self::new(text.got_the_joker(), RED, &[card]),
                    (true, false) => Self::new(
                        text.passed_the_joker(narrator.short_name(draw.drawer())),
                        NAVY,
                        &[card],
                    ),
                    (false, true) => {
                        return Some(Self {
                            has_stars: false,
                            ..Self::new(text.no_pair(), CHARCOAL, &[card])
                        });
                    }
                    (false, false) => return None,
                };
                Some(Self { head: head(Mood::Shocked), ..moment })
            }
            Event::WentOut { seat, place } => {
                let seat = Seat::new(seat);
                let headline = text.goes_out(narrator.short_name(seat), text.out_as(place));
                Some(Self {
                    head: Some((narrator.character(seat), Mood::Joyful)),
                    ..Self::new(headline, NAVY, &[])
                })
            }
            _ => None,
        }
    }

    /// For someone at a shared keyboard, who sees only now what they drew.
    pub fn of_a_private_look(narrator: Narrator<'_>) -> Option<Self> {
        let (text, card) = (narrator.text, narrator.view.card_to_look_at()?);
        let character = narrator.character(narrator.view.own.as_ref()?.seat);
        Some(if card.is_joker() {
            let head = Some((character, Mood::Shocked));
            Self { head, ..Self::new(text.got_the_joker(), RED, &[card]) }
        } else {
            let headline = text.got_a_card(narrator.card(card));
            Self { has_stars: false, ..Self::new(headline, CHARCOAL, &[card]) }
        })
    }

    /// `share` is how far it has run, which makes the stars twinkle.
    pub fn draw(&self, share: f32, areas: &Areas, canvas: &mut Canvas<'_>) {
        let scale = areas.scale;
        let size =
            Size::new(scale.pick(36, 50).min(areas.middle.width), head::size(scale).height + 4);
        let area = Rect::new(
            centre_of(areas.middle) - size.width / 2,
            areas.middle.y,
            size.width,
            size.height,
        );
        let ground = PLAIN.fg(WHITE).bg(self.color);
        if canvas.display.color {
            canvas.fill(area, ground);
        } else {
            canvas.frame(area, "", PLAIN);
        }
        if self.has_stars {
            draw_stars(area, (share * 5.0) as u64, ground.fg(GOLD), canvas);
        }
        let headline = format!(" {} ", clipped(&self.headline, usize::from(area.width) - 2));
        canvas.put_centred(centre_of(area), area.y + 1, &headline, ground.patch(BOLD));
        let picture = Rect { y: area.y + 2 + scale.pick(0, 1), ..area };
        draw_picture(self.head, &self.cards, picture, ground, areas, canvas);
    }
}

pub fn draw_stars(area: Rect, frame: u64, style: Style, canvas: &mut Canvas<'_>) {
    for star in 0..u64::from(area.area() / 14) {
        let luck = scramble(1000 * frame + star);
        let x = area.x + (luck % u64::from(area.width)) as u16;
        let y = area.y + ((luck >> 20) % u64::from(area.height)) as u16;
        canvas.put(x, y, ["*", "+", "·"][(star % 3) as usize], style);
    }
}

/// A face and some cards, side by side at the top of `area`.
fn draw_picture(
    head: Option<(Character, Mood)>,
    shown: &[Card],
    area: Rect,
    ground: Style,
    areas: &Areas,
    canvas: &mut Canvas<'_>,
) {
    let [card, head_size] = [areas.scale.card(), head::size(areas.scale)];
    let head_columns = head.map_or(0, |_| head_size.width + 2);
    let mut x = centre_of(area) + 1 - (head_columns + shown.len() as u16 * (card.width + 1)) / 2;
    if let Some((character, mood)) = head {
        head::draw(character, mood, Position::new(x, area.y), areas.scale, ground, canvas);
        x += head_columns;
    }
    for &shown in shown {
        let at = Position::new(x, area.y + (head_size.height - card.height) / 2);
        cards::draw(face(shown), Rect::from((at, card)), canvas);
        x += card.width + 1;
    }
}

/// The loser with their card, and the scores unless the podium is to follow.
pub fn draw_end_of_round(
    event: &Event,
    narrator: Narrator<'_>,
    areas: &Areas,
    canvas: &mut Canvas<'_>,
) {
    let &Event::RoundOver { round, loser, card, removed } = event else { return };
    let text = narrator.text;
    let loser = Seat::new(loser);
    let headline = text.round_loser(narrator.name(loser));
    let mut lines: Vec<_> =
        removed.map(|card| text.removed_card(narrator.card(card))).into_iter().collect();
    if !narrator.view.is_over() {
        lines.push(narrator.quote(loser, Moment::Losing).unwrap_or_default());
        lines.extend(narrator.standings(|_| String::new()));
    }
    let widest = lines.iter().chain([&headline]).map(|line| width(line)).max().unwrap_or(0);
    let picture_rows = head::size(areas.scale).height + 2;
    let area = centred(areas.felt, widest.max(30) + 6, picture_rows + lines.len() as u16 + 2);
    let inside = canvas.frame(area, &text.round_table(round), PLAIN);
    canvas.on_click(area, Key::Enter);
    canvas.put_centred(centre_of(inside), inside.y, &headline, BAD);
    let picture = Rect { y: inside.y + 2, ..inside };
    draw_picture(
        Some((narrator.character(loser), Mood::Crying)),
        &[card],
        picture,
        PLAIN,
        areas,
        canvas,
    );
    for (y, line) in (inside.y + picture_rows..).zip(&lines) {
        canvas.put(centre_of(inside) - widest / 2, y, line, PLAIN);
    }
}
