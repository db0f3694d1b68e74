//! Text, cards, buttons, and small pictures of the marks.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::controls::Control;
use super::{Emphasis, Stop, Type, Ui, centred, placed, row, sharing, sized, tall};
use crate::app::action::Action;
use crate::app::words;
use crate::rules::Player;

impl Ui<'_> {
    /// One line of text.
    pub fn text(&mut self, text: impl Into<String>, style: Type, ink: Color) -> EntityCommands<'_> {
        let text = words::with_colours(text.into(), self.black);
        self.add((Text::new(text), style.font(ink), TextColor(ink), TextLayout::no_wrap()))
    }

    pub fn paragraph(&mut self, text: impl Into<String>, style: Type, ink: Color) {
        // A path or a name may be wider than the card.
        let layout = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
        self.text(text, style, ink).insert(layout);
    }

    /// Pushes its neighbours apart.
    pub fn spacer(&mut self) {
        self.add(Node { flex_grow: 1.0, ..default() });
    }

    pub fn card(&mut self, node: Node, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let node = Node { border_radius: BorderRadius::all(px(14)), ..node };
        self.nest((node, BackgroundColor(self.theme.card), BorderColor::all(self.theme.card)), fill)
    }

    /// A button that Tab stops at. `node` gives its size.
    pub fn button(
        &mut self,
        label: &str,
        action: Action,
        emphasis: Emphasis,
        node: Node,
    ) -> EntityCommands<'_> {
        let mut button = self.clickable(label, action, emphasis, node);
        button.insert(Stop::Button(action));
        button
    }

    /// Side by side, and all of one width if their labels allow.
    pub fn buttons<'a>(&mut self, buttons: impl IntoIterator<Item = (&'a str, Action, Emphasis)>) {
        let mut buttons = buttons.into_iter().peekable();
        let node = Node {
            min_width: Val::Auto,
            padding: UiRect::horizontal(px(8)),
            ..sharing(tall(40.0))
        };
        if buttons.peek().is_some() {
            self.nest(row(8.0), |ui| {
                buttons.for_each(|(label, action, emphasis)| {
                    _ = ui.button(label, action, emphasis, node.clone())
                });
            });
        }
    }

    /// A button that is part of a larger control, which the keyboard works as a whole.
    pub fn clickable(
        &mut self,
        label: &str,
        action: Action,
        emphasis: Emphasis,
        node: Node,
    ) -> EntityCommands<'_> {
        let node = centred(Node { border_radius: BorderRadius::all(px(9)), ..node });
        let bundle = (node, Name::new(label.to_owned()), emphasis.look(self.theme));
        let mut button = self.nest(bundle, |ui| {
            ui.text(label, Type::LABEL, emphasis.ink(ui.theme));
        });
        if emphasis != Emphasis::Disabled {
            button.insert(Control::Button(action));
        }
        button
    }

    /// A straight line with round ends, between two places in the parent.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, ink: Color) {
        let area = Rect::from_center_size(
            from.midpoint(to),
            Vec2::new(from.distance(to) + width, width + 0.5 * self.pixel),
        );
        let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        let node = Node { border_radius: BorderRadius::MAX, ..placed(area) };
        self.add((node, turned, LayoutConfig { use_rounding: false }, BackgroundColor(ink)));
    }

    /// A player's mark as the board has it, `side` across. A stone has its own colours.
    pub fn mark(&mut self, player: Player, side: f32, ink: Color) {
        let Some(stone) = self.theme.stone(player) else { return self.letter(player, side, ink) };
        let side = self.snap(1.1 * side);
        let node = Node {
            border: UiRect::all(px(self.snap(1.0))),
            border_radius: BorderRadius::MAX,
            ..sized(side, side)
        };
        self.add((node, BackgroundColor(stone.body), BorderColor::all(stone.rim)));
    }

    /// An X or an O.
    pub fn letter(&mut self, player: Player, side: f32, ink: Color) {
        let (side, stroke) = (self.snap(side), self.snap((0.15 * side).max(1.9)));
        let frame = Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() };
        let round = |node| Node { border_radius: BorderRadius::MAX, ..node };
        match player {
            Player::O => {
                let ring = round(Node { border: UiRect::all(px(stroke)), ..frame });
                self.add((ring, BorderColor::all(ink)));
            }
            Player::X => {
                let bar = round(Node {
                    position_type: PositionType::Absolute,
                    width: px(side * 1.2),
                    // Bevy cuts off the soft edge of a turned node, which thins it.
                    height: px(stroke + 0.5 * self.pixel),
                    ..default()
                });
                self.nest(centred(frame), |ui| {
                    for angle in [FRAC_PI_4, -FRAC_PI_4] {
                        let turned = UiTransform::from_rotation(Rot2::radians(angle));
                        let exact = LayoutConfig { use_rounding: false };
                        ui.add((bar.clone(), turned, exact, BackgroundColor(ink)));
                    }
                });
            }
        }
    }
}
