//! Whether the marks are X and O on paper or stones on wood, and the colours that follow.

use bevy::prelude::*;

use crate::app::game::{GameView, Model, Settings};
use crate::app::platform::{DesktopScheme, Stage};
use crate::app::ui::{Locale, Paint, Palette, Theme, Wood, blend};
use crate::rules::{PerSeat, Player, SeatName};

/// The palette is the theme's, with wood in place of paper beneath stones.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Deref)]
pub(crate) struct BoardStyle {
    /// Who has the black stones, if the marks are stones.
    pub black: Option<Player>,
    #[deref]
    palette: Palette,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stone {
    pub body: Color,
    pub rim: Color,
    /// For what is written on it.
    pub ink: Color,
}

pub(super) fn plugin(app: &mut App) {
    let style = BoardStyle::new(app.world().resource::<Theme>(), None);
    app.insert_resource(style).add_systems(Update, choose_style.in_set(Stage::Detect));
}

pub(crate) const fn paint_of(player: Player) -> Paint {
    match player {
        Player::X => Paint::Accent,
        Player::O => Paint::SecondAccent,
    }
}

impl BoardStyle {
    fn new(paper: &Palette, black: Option<Player>) -> Self {
        let Wood { card, grid, highlight, advice, .. } = paper.wood;
        let wood = Palette {
            card,
            grid,
            highlight,
            advice,
            button: highlight,
            quiet_ink: paper.ink,
            ..*paper
        };
        Self { black, palette: if black.is_some() { wood } else { *paper } }
    }

    pub(super) const fn has_stones(&self) -> bool {
        self.black.is_some()
    }

    pub(super) fn pen(&self, player: Player) -> Color {
        self.colour(paint_of(player))
    }

    /// It shows on wood, and on stones of both colours.
    pub(super) fn ring(&self) -> Color {
        self.second_accent
    }

    /// `None` while the marks are X and O.
    pub(super) fn stone(&self, player: Player) -> Option<Stone> {
        let (Wood { black, white, .. }, is_black) = (self.wood, self.black? == player);
        let (body, ink) = if is_black { (black, white) } else { (white, black) };
        Some(Stone { body, rim: blend(body, ink, if is_black { 0.42 } else { 0.62 }), ink })
    }
}

/// Tic-tac-toe is always played with X and O.
fn choose_style(
    (settings, desktop, model, view): (
        Res<Settings>,
        Res<DesktopScheme>,
        Res<Model>,
        Res<GameView>,
    ),
    (mut theme, mut style, mut locale): (ResMut<Theme>, ResMut<BoardStyle>, ResMut<Locale>),
) {
    let (game, scheme) = (model.game(), settings.preferences.theme.unwrap_or(desktop.0));
    if theme.scheme != scheme {
        *theme = Theme::of(scheme);
    }
    let is_tic_tac_toe = *view != GameView::Hidden && game.variant().is_tic_tac_toe();
    let black = (settings.preferences.has_stones && !is_tic_tac_toe).then_some(game.black());
    style.set_if_neq(BoardStyle::new(&theme, black));
    let name = |seat| {
        Some(model.given_name(seat))
            .filter(|it| !it.is_empty() && model.file().is_none() && *view != GameView::Hidden)
    };
    let names = PerSeat::from_fn(|seat| name(seat).map(SeatName::new));
    locale.set_if_neq(Locale(locale.with_black(black).with_names(names)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::ColourScheme;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(one: Color, other: Color) -> f32 {
        let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_and_marks_stand_out_in_both_themes_even_in_greyscale() {
        for theme in [ColourScheme::Light, ColourScheme::Dark].map(Theme::of) {
            let wood = BoardStyle::new(&theme, Some(Player::X));
            for ground in [theme.background, theme.card] {
                assert!(contrast(theme.ink, ground) >= 7.0, "{theme:?}");
                assert!(contrast(theme.quiet_ink, ground) >= 4.5, "{theme:?}");
            }
            for mark in Player::BOTH.map(|player| wood.pen(player)) {
                assert!(contrast(mark, theme.card) >= 4.4, "{theme:?}");
                assert!(contrast(mark, theme.highlight) >= 3.0, "{theme:?}");
            }
            for palette in [theme.palette, wood.palette] {
                assert!(contrast(palette.highlight, palette.card) >= 1.25, "{theme:?}");
                assert!(contrast(palette.quiet_ink, palette.card) >= 4.5, "{theme:?}");
            }
            for Stone { body, rim, .. } in Player::BOTH.map(|player| wood.stone(player).unwrap()) {
                assert!(
                    contrast(body, wood.card).max(contrast(rim, wood.card)) >= 2.5,
                    "{theme:?}"
                );
            }
        }
    }
}
