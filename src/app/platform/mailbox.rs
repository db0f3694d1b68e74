//! How other threads reach the window, which sleeps while nothing moves.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::system::tasks;

/// Any thread may post to a copy of it, and one system collects.
#[derive(Resource)]
pub(crate) struct Mailbox<T: Send + 'static> {
    messages: Arc<Mutex<Vec<T>>>,
    /// `None` with no real window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl<T: Send> FromWorld for Mailbox<T> {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|it| (**it).clone());
        Self { messages: default(), event_loop }
    }
}

impl<T: Send> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self { messages: self.messages.clone(), event_loop: self.event_loop.clone() }
    }
}

impl<T: Send> Mailbox<T> {
    /// A copy of the app's, for whatever will post to it.
    pub(super) fn of(app: &mut App) -> Self {
        app.world_mut().get_resource_or_init::<Self>().clone()
    }

    /// A new, empty one that wakes the same window.
    pub(crate) fn another<U: Send>(&self) -> Mailbox<U> {
        Mailbox { messages: default(), event_loop: self.event_loop.clone() }
    }

    /// Wakes the window.
    pub(crate) fn post(&self, message: T) {
        self.messages.lock().unwrap_or_else(PoisonError::into_inner).push(message);
        if let Some(event_loop) = self.event_loop.clone() {
            // This fails only once the window has closed.
            tasks::between_frames(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
        }
    }

    /// Runs `job` on a thread of its own, where there are threads, and posts the result.
    pub(crate) fn post_later(&self, job: impl FnOnce() -> T + Send + 'static) {
        let mailbox = self.clone();
        tasks::spawn(move || mailbox.post(job()));
    }

    pub(crate) fn collect(&self) -> Vec<T> {
        std::mem::take(&mut self.messages.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
