//! The colours, from `assets/themes`.

use bevy::prelude::*;
use serde::Deserialize;

use super::model::Model;
use super::preferences::Preferred;
use super::screen::{Page, Screen};
use super::stage::Stage;
use crate::rules::Player;
use crate::storage::Shade;

/// What the theme follows until the player picks one.
#[derive(Resource)]
pub(super) struct DesktopShade(pub Shade);

#[derive(Resource, Debug, Clone, Deref)]
pub(super) struct Theme {
    pub shade: Shade,
    /// Who has the black stones, if the marks are shown as stones.
    pub black: Option<Player>,
    /// For what is drawn on the board, which is wood beneath stones.
    pub board: Palette,
    #[deref]
    palette: Palette,
}

/// A stone's colours.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stone {
    pub body: Color,
    pub rim: Color,
    /// For what is written on it.
    pub ink: Color,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Palette {
    #[serde(deserialize_with = "hex")]
    pub background: Color,
    #[serde(deserialize_with = "hex")]
    pub card: Color,
    #[serde(deserialize_with = "hex")]
    pub button: Color,
    #[serde(deserialize_with = "hex")]
    pub ink: Color,
    #[serde(deserialize_with = "hex")]
    pub quiet_ink: Color,
    #[serde(deserialize_with = "hex")]
    pub grid: Color,
    #[serde(deserialize_with = "hex")]
    pub highlight: Color,
    #[serde(deserialize_with = "hex")]
    x: Color,
    #[serde(deserialize_with = "hex")]
    o: Color,
    wood: Wood,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wood {
    #[serde(deserialize_with = "hex")]
    card: Color,
    #[serde(deserialize_with = "hex")]
    grid: Color,
    #[serde(deserialize_with = "hex")]
    highlight: Color,
    #[serde(deserialize_with = "hex")]
    black: Color,
    #[serde(deserialize_with = "hex")]
    white: Color,
}

fn hex<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(source)?).map(Color::from).map_err(serde::de::Error::custom)
}

impl Theme {
    pub(super) fn of(shade: Shade, black: Option<Player>) -> Self {
        let text = match shade {
            Shade::Light => include_str!("../../assets/themes/light.toml"),
            Shade::Dark => include_str!("../../assets/themes/dark.toml"),
        };
        let palette: Palette = toml::from_str(text).expect("tests read both embedded themes");
        let Wood { card, grid, highlight, .. } = palette.wood;
        let board = match black {
            Some(_) => Palette {
                card,
                grid,
                highlight,
                button: highlight,
                quiet_ink: palette.ink,
                ..palette.clone()
            },
            None => palette.clone(),
        };
        Self { shade, black, board, palette }
    }

    /// `None` while the marks are X and O.
    pub(super) fn stone(&self, player: Player) -> Option<Stone> {
        let (Wood { black, white, .. }, is_black) = (self.wood, self.black? == player);
        let (body, ink) = if is_black { (black, white) } else { (white, black) };
        Some(Stone { body, rim: blend(body, ink, if is_black { 0.42 } else { 0.62 }), ink })
    }
}

impl Palette {
    pub(super) const fn player(&self, player: Player) -> Color {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    /// Marks what is chosen or aimed at.
    pub(super) const fn accent(&self) -> Color {
        self.x
    }

    /// It shows on wood, and on stones of both colours.
    pub(super) const fn ring(&self) -> Color {
        self.o
    }
}

/// `share` of the way from one colour to another. Opaque, so that crossing strokes stay even.
pub(super) fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theme::of(Shade::Light, None))
        .insert_resource(DesktopShade(Shade::Light))
        .add_systems(
            Update,
            (
                choose_theme.in_set(Stage::Arrange),
                paint_background.run_if(resource_changed::<Theme>).in_set(Stage::Sync),
            ),
        );
}

/// Tic-tac-toe is always played with X and O.
fn choose_theme(
    (preferred, desktop): (Res<Preferred>, Res<DesktopShade>),
    (model, screen): (Res<Model>, Res<Screen>),
    mut theme: ResMut<Theme>,
) {
    let (game, shade) = (model.game(), preferred.theme.unwrap_or(desktop.0));
    let is_tic_tac_toe = screen.page == Page::Game && game.variant().is_tic_tac_toe();
    let black = (preferred.has_stones && !is_tic_tac_toe).then_some(game.black());
    if (theme.shade, theme.black) != (shade, black) {
        *theme = Theme::of(shade, black);
    }
}

fn paint_background(theme: Res<Theme>, mut background: ResMut<ClearColor>) {
    background.0 = theme.background;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(one: Color, other: Color) -> f32 {
        let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_and_marks_stand_out_in_both_themes_even_in_greyscale() {
        for theme in [Shade::Light, Shade::Dark].map(|shade| Theme::of(shade, Some(Player::X))) {
            for ground in [theme.background, theme.card] {
                assert!(contrast(theme.ink, ground) >= 7.0, "{theme:?}");
                assert!(contrast(theme.quiet_ink, ground) >= 4.5, "{theme:?}");
            }
            for mark in Player::BOTH.map(|player| theme.player(player)) {
                assert!(contrast(mark, theme.card) >= 4.4, "{theme:?}");
                assert!(contrast(mark, theme.highlight) >= 3.0, "{theme:?}");
            }
            for palette in [&theme.palette, &theme.board] {
                assert!(contrast(palette.highlight, palette.card) >= 1.25, "{theme:?}");
                assert!(contrast(palette.quiet_ink, palette.card) >= 4.5, "{theme:?}");
            }
            for Stone { body, rim, .. } in Player::BOTH.map(|player| theme.stone(player).unwrap()) {
                let stands_out =
                    contrast(body, theme.board.card).max(contrast(rim, theme.board.card));
                assert!(stands_out >= 2.5, "{theme:?}");
            }
        }
    }
}
