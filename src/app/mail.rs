//! How other threads reach the window, which sleeps while nothing moves.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

/// With no real window there is nothing to wake.
#[derive(Resource, Clone)]
pub(super) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

/// Any thread may post to a copy of it, and one system collects.
#[derive(Resource)]
pub(super) struct Mailbox<T: Send + 'static> {
    letters: Arc<Mutex<Vec<T>>>,
    waker: Waker,
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub(super) fn wake(&self) {
        // This fails only once the window has closed.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

impl<T: Send> FromWorld for Mailbox<T> {
    fn from_world(world: &mut World) -> Self {
        Self { letters: Arc::default(), waker: Waker::from_world(world) }
    }
}

impl<T: Send> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self { letters: self.letters.clone(), waker: self.waker.clone() }
    }
}

impl<T: Send> Mailbox<T> {
    pub(super) fn post(&self, letter: T) {
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).push(letter);
        self.waker.wake();
    }

    pub(super) fn collect(&self) -> Vec<T> {
        std::mem::take(&mut self.letters.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
