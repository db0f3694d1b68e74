//! Asks the XDG desktop portal whether the desktop is dark, since on Linux winit cannot tell.

use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::tasks::futures_lite::StreamExt;
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

use crate::app::platform::Mailbox;
use crate::storage::ColourScheme;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let mailbox = Mailbox::of(app);
    // With no portal the theme stays light.
    thread::spawn(move || block_on(follow(&mailbox)));
}

async fn follow(mailbox: &Mailbox<ColourScheme>) -> zbus::Result<()> {
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let bus = Connection::session().await?;
    let portal = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
    let filter = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = portal.receive_signal_with_args("SettingChanged", &filter).await?;
    // `ReadOne` has replaced it, but Debian 12 and Ubuntu 22.04 lack that.
    if let Ok(value) = portal.call::<_, _, OwnedValue>("Read", &SETTING).await {
        mailbox.post(scheme(&value));
    }
    while let Some(change) = changes.next().await {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        mailbox.post(scheme(&value));
    }
    Ok(())
}

fn scheme(value: &Value) -> ColourScheme {
    match value {
        // `Read` wraps its answer once more.
        Value::Value(inner) => scheme(inner),
        Value::U32(PREFERS_DARK) => ColourScheme::Dark,
        _ => ColourScheme::Light,
    }
}
