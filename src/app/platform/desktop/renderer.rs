//! Vulkan, Metal or Direct3D 12, or else OpenGL.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{Backends, MemoryHints, RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{DeviceDescriptor, Instance, InstanceDescriptor};

use crate::app::platform::window;

/// Small blocks, which go back to the system after the window has been resized.
const MEMORY_HINTS: MemoryHints = MemoryHints::MemoryUsage;

pub(super) fn plugin(app: &mut App) {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let backends = allowed - Backends::GL;
    let usual =
        || WgpuSettings { backends: Some(backends), memory_hints: MEMORY_HINTS, ..default() };
    let needs_open_gl = allowed.contains(Backends::GL) && !has_adapter(backends);
    let fallback = needs_open_gl.then(|| open_gl(app.world().resource())).flatten();
    app.add_plugins(window::renderer(fallback.unwrap_or_else(|| usual().into())));
}

fn has_adapter(backends: Backends) -> bool {
    let descriptor =
        InstanceDescriptor { backends, ..InstanceDescriptor::new_without_display_handle() };
    block_on(Instance::new(descriptor).request_adapter(&default())).is_ok()
}

/// Bevy cannot set it up: EGL presents only to a display that it was given, and Bevy gives none.
fn open_gl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..descriptor });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    // Those of WebGL2, with which the same shaders run in a browser.
    let required_limits =
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted = DeviceDescriptor { required_limits, memory_hints: MEMORY_HINTS, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
