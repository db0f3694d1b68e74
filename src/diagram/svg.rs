//! Draws a diagram as SVG.

use std::collections::BTreeMap;
use std::fmt::Write;

use quick_xml::escape::escape;

use super::{Colours, Diagram};
use crate::record::{ColumnName, PointName};
use crate::rules::{Player, Point};

/// The squares of a small board grow until it is this wide.
const LEAST_BOARD: f32 = 440.0;
const LEAST_SQUARE: f32 = 40.0;
/// Around the squares, with room for their numbers and letters.
const MARGIN: f32 = 36.0;
const CAPTION_LINE: f32 = 24.0;
/// About how wide a letter is, as a share of its size.
const LETTER_WIDTH: f32 = 0.6;

#[derive(Clone, Copy)]
struct Palette {
    ground: &'static str,
    grid: &'static str,
    ink: &'static str,
    x: &'static str,
    o: &'static str,
}

const PRINT: Palette = Palette { ground: "#fff", grid: "#000", ink: "#000", x: "#000", o: "#000" };
/// These two are the window's light theme.
const WOOD: Palette = Palette { ground: "#e8c98e", grid: "#8d6f3c", ink: "#22252d", ..PRINT };
const PAPER: Palette =
    Palette { ground: "#fffefa", grid: "#d9d3c2", ink: "#22252d", x: "#1f5fc0", o: "#cf4a20" };

struct Canvas {
    svg: String,
    square: f32,
    palette: Palette,
}

pub(super) fn write(diagram: &Diagram) -> String {
    let (game, size) = (&diagram.game, diagram.game.variant().size());
    let square = LEAST_SQUARE.max((LEAST_BOARD / f32::from(size.longer_side())).round());
    let [width, board] =
        [size.cols(), size.rows()].map(|side| f32::from(side) * square + 2.0 * MARGIN);
    let height = board + CAPTION_LINE * diagram.caption.len() as f32;
    let palette = match diagram.colours {
        Colours::BlackAndWhite => PRINT,
        Colours::Full if diagram.has_stones => WOOD,
        Colours::Full => PAPER,
    };
    let (ground, ink) = (palette.ground, palette.ink);
    let mut canvas = Canvas { svg: String::new(), square, palette };
    canvas.add(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
    ));
    canvas.add(format_args!(r#"<rect width="{width}" height="{height}" fill="{ground}"/>"#));
    canvas.grid(diagram);
    let numbers: BTreeMap<Point, usize> = game
        .played()
        .iter()
        .zip(1..)
        .filter_map(|(made, number)| Some((made.point()?, number)))
        .collect();
    for point in size.points() {
        let text = diagram.labels.get(&point).map(ToString::to_string);
        canvas.point(diagram, point, text.or(numbers.get(&point).map(ToString::to_string)));
    }
    for (line, row) in diagram.caption.iter().zip(0_u8..) {
        let place = (width / 2.0, board + CAPTION_LINE * f32::from(row) + 4.0);
        canvas.text(place, (15.0, width - 16.0), ink, line);
    }
    canvas.svg + "</svg>\n"
}

impl Canvas {
    fn add(&mut self, element: std::fmt::Arguments) {
        let _ = writeln!(self.svg, "{element}");
    }

    fn centre(&self, point: Point) -> (f32, f32) {
        let along = |count: u8| MARGIN + self.square * (f32::from(count) + 0.5);
        (along(point.col), along(point.row))
    }

    /// Centred on a place, and small enough to fit in `room`.
    fn text(&mut self, (x, y): (f32, f32), (size, room): (f32, f32), fill: &str, text: &str) {
        let size = size.min(room / LETTER_WIDTH / text.chars().count() as f32);
        // XML has no way to write these two.
        let (y, text) = (y + 0.36 * size, escape(text.replace(['\u{fffe}', '\u{ffff}'], "")));
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}">{text}</text>"#
        ));
    }

    fn grid(&mut self, diagram: &Diagram) {
        let (size, Palette { grid, ink, .. }) = (diagram.game.variant().size(), self.palette);
        let (inset, extra) = if diagram.has_stones { (self.square / 2.0, 0) } else { (0.0, 1) };
        let line = |count: u8| MARGIN + inset + self.square * f32::from(count);
        let (rows, cols, near) = (size.rows() + extra, size.cols() + extra, line(0));
        let across = (0..rows).map(|row| format!("M{near} {}H{}", line(row), line(cols - 1)));
        let down = (0..cols).map(|col| format!("M{} {near}V{}", line(col), line(rows - 1)));
        let path: String = across.chain(down).collect();
        self.add(format_args!(r#"<path d="{path}" stroke="{grid}" stroke-linecap="square"/>"#));
        let (bottom, style) = (1.5 * MARGIN + self.square * f32::from(size.rows()), (14.0, MARGIN));
        for point in size.points() {
            let (x, y) = self.centre(point);
            if point.col == 0 {
                self.text(
                    (MARGIN / 2.0, y),
                    style,
                    ink,
                    &PointName::of(point, size).rank.to_string(),
                );
            }
            if point.row == 0 {
                self.text((x, bottom), style, ink, &ColumnName::of(point.col).to_string());
            }
            let is_star = |place: u8, side: u8| side >= 11 && (place == 3 || place == side - 4);
            let is_corner_star = is_star(point.row, size.rows()) && is_star(point.col, size.cols());
            if diagram.has_stones
                && (is_corner_star || point == size.centre() && size.area() % 2 == 1)
            {
                self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{grid}"/>"#));
            }
        }
    }

    /// The mark on a point, and its number or label.
    fn point(&mut self, diagram: &Diagram, point: Point, text: Option<String>) {
        let ((x, y), side, game) = (self.centre(point), self.square, &diagram.game);
        let (Palette { ground, ink, .. }, pen) = (self.palette, side / 13.0);
        let (place, size, fill) = match game.board()[point] {
            Some(player) if diagram.has_stones => {
                let (body, fill) =
                    if player == game.black() { ("#000", "#fff") } else { ("#fff", "#000") };
                let radius = 0.47 * side;
                self.add(format_args!(
                    r##"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{body}" stroke="#000"/>"##
                ));
                ((x, y), 0.46 * side, fill)
            }
            Some(player) => {
                let (x, y, reach) = (x + 0.06 * side, y + 0.08 * side, 0.22 * side);
                let (shape, colour) = match player {
                    Player::X => {
                        let (left, right, top, bottom) =
                            (x - reach, x + reach, y - reach, y + reach);
                        let path = format!(
                            "M{left:.1} {top:.1}L{right:.1} {bottom:.1}M{right:.1} {top:.1}L{left:.1} {bottom:.1}"
                        );
                        (format!(r#"path d="{path}""#), self.palette.x)
                    }
                    Player::O => (
                        format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{:.1}""#, 1.1 * reach),
                        self.palette.o,
                    ),
                };
                self.add(format_args!(r#"<{shape} fill="none" stroke="{colour}" stroke-width="{pen:.1}" stroke-linecap="round"/>"#));
                ((x - 0.36 * side, y - 0.43 * side), (0.25 * side).min(20.0), ink)
            }
            None if text.is_some() => {
                let radius = 0.4 * side;
                self.add(format_args!(
                    r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{ground}"/>"#
                ));
                ((x, y), 0.5 * side, ink)
            }
            None => return,
        };
        text.into_iter().for_each(|text| self.text(place, (size, 1.75 * size), fill, &text));
    }
}
