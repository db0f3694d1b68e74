//! The colours, from `assets/themes`.

use bevy::prelude::*;
use serde::Deserialize;

use super::stage::Stage;
use crate::rules::Player;
use crate::storage::Shade;

/// The theme that the player picked. With none, it follows the desktop.
#[derive(Resource)]
pub(super) struct ChosenShade(pub Option<Shade>);

#[derive(Resource, Debug, Clone, Deref)]
pub(super) struct Theme {
    pub shade: Shade,
    #[deref]
    palette: Palette,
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
}

fn hex<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(source)?).map(Color::from).map_err(serde::de::Error::custom)
}

impl Theme {
    pub(super) fn of(shade: Shade) -> Self {
        let text = match shade {
            Shade::Light => include_str!("../../assets/themes/light.toml"),
            Shade::Dark => include_str!("../../assets/themes/dark.toml"),
        };
        Self { shade, palette: toml::from_str(text).expect("tests read both embedded themes") }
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
}

/// `share` of the way from one colour to another. Opaque, so that crossing strokes stay even.
pub(super) fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theme::of(Shade::Light)).add_systems(
        Update,
        (
            take_chosen_shade.in_set(Stage::Arrange),
            paint_background.run_if(resource_changed::<Theme>).in_set(Stage::Sync),
        ),
    );
}

fn take_chosen_shade(chosen: Res<ChosenShade>, mut theme: ResMut<Theme>) {
    if let Some(shade) = chosen.0.filter(|&shade| shade != theme.shade) {
        *theme = Theme::of(shade);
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
        for theme in [Shade::Light, Shade::Dark].map(Theme::of) {
            for ground in [theme.background, theme.card] {
                assert!(contrast(theme.ink, ground) >= 7.0, "{theme:?}");
                assert!(contrast(theme.quiet_ink, ground) >= 4.5, "{theme:?}");
            }
            for mark in Player::BOTH.map(|player| theme.player(player)) {
                assert!(contrast(mark, theme.card) >= 4.4, "{theme:?}");
                assert!(contrast(mark, theme.highlight) >= 3.0, "{theme:?}");
            }
            assert!(contrast(theme.highlight, theme.card) >= 1.25, "{theme:?}");
        }
    }
}
