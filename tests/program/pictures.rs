//! Makes the README's pictures from the real program: `cargo test --test program -- --ignored pictures`.

use std::fmt::Write;
use std::time::Duration;

use vt100::Color;

use crate::support::Home;
use crate::support::terminal::Terminal;

const CELL: (u16, u16) = (10, 20);
const BACKGROUND: &str = "#16161c";

fn rgb(color: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|unit| level((cube - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Block elements are drawn as rectangles, in half cells, so that they meet whatever the font.
fn block(symbol: &str) -> Option<[u16; 4]> {
    let shapes = [("▀", [0, 0, 2, 1]), ("▄", [0, 1, 2, 1])];
    shapes.into_iter().find(|&(known, _)| known == symbol).map(|(_, shape)| shape)
}

fn svg(screen: &vt100::Screen) -> Result<String, std::fmt::Error> {
    let (mut shapes, mut letters, (width, height)) = (String::new(), String::new(), CELL);
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let x = column * width;
        let y = row * height;
        let whole = screen.cell(row, column - u16::from(cell.is_wide_continuation())).unwrap();
        let ink = rgb(cell.fgcolor(), "#dcdcdc");
        let paper = rgb(whole.bgcolor(), BACKGROUND);
        let mut fill = |[left, top, across, down]: [u16; 4], color: &str| {
            let x = x + left * width / 2;
            let y = y + top * height / 2;
            let across = across * width / 2;
            let down = down * height / 2;
            write!(shapes, r#"<path d="M{x} {y}h{across}v{down}H{x}" fill="{color}"/>"#)
        };
        if paper != BACKGROUND {
            fill([0, 0, 2, 2], &paper)?;
        }
        if let Some(shape) = block(cell.contents()) {
            fill(shape, &ink)?;
        } else if !cell.contents().trim().is_empty() {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let symbol = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            write!(
                letters,
                r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{symbol}</text>"#,
                y + 15
            )?;
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 816 496" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6">
<rect x="-8" y="-8" width="816" height="496" rx="8" fill="{BACKGROUND}"/>
<g shape-rendering="crispEdges">{shapes}</g>
{letters}
</svg>
"#
    ))
}

fn take(name: &str, arguments: &str, play: impl FnOnce(&mut Terminal) -> &mut Terminal) {
    take_in(&Home::new(), name, arguments, play);
}

fn take_in(
    home: &Home,
    name: &str,
    arguments: &str,
    play: impl FnOnce(&mut Terminal) -> &mut Terminal,
) {
    let mut terminal = Terminal::open(home, &format!("{arguments} --speed instant"));
    let picture =
        svg(play(&mut terminal).rest(Duration::from_millis(400)).emulator.screen()).unwrap();
    assert!(picture.contains("<text"));
    std::fs::write(format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR")), picture)
        .unwrap();
}

#[test]
#[ignore = "rewrites docs/pictures"]
fn manual_remake() {
    take("old-maid", "old-maid --level 3 --seed 1 --players Ann", |terminal| {
        terminal.press_until("\r", "Turn 8").send("3")
    });
    take("poker", "poker --level 2 --seed 10 --hands 50 --players Ann", |terminal| {
        terminal.press_until("c", "Turn:")
    });
    let home = Home::new();
    let seats = "regular,regular,regular,regular,regular,fish";
    home.run(&format!("poker sim --seats {seats} --hands 400 --seed 1 --history hands.phhs"), "");
    home.json("poker import hands.phhs --player fish6");
    home.json("poker review --imported");
    take_in(&home, "leaks", "poker tracker", |it| {
        it.wait_for("Hands:").send("3").wait_for("That costs")
    });
    take("solver", "poker solve --preflop btn-bb --board Ks7d2c9h --bets 33,75 --line cc", |it| {
        it.wait_for("Solved").send("jjll").wait_for("QQ ─").rest(Duration::from_millis(300))
    });
    take("ogi", "ogi --level 2 --seed 1 --clock 5+3 --players Ann", |terminal| {
        for mv in ["e4", "Nf3", "Bc4", "Nc3", "Bf7"] {
            terminal.rest(Duration::from_millis(300)).send(mv).send("\r");
        }
        terminal.rest(Duration::from_millis(300)).send("kl\r")
    });
}
