//! Shows the CPU's frame with `pixels`, and draws egui's controls over it.

use super::Host;
use super::one_try::{Attempt, OneTry};
use super::textures::Textures;
use crate::figure::Frame;
use crate::keys::limits;

use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use pixels::wgpu::{self, Backends, TextureFormat};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use std::sync::Arc;
use winit::window::Window;

/// Neither the frame nor the surface is an sRGB texture, so bytes reach the screen unchanged, and
/// egui blends as it expects to.
const SURFACE: TextureFormat = if cfg!(target_arch = "wasm32") {
    TextureFormat::Rgba8Unorm
} else {
    TextureFormat::Bgra8Unorm
};
/// Each is tried only if those before it have failed, since even loading a driver can crash: some
/// of Intel's for Vulkan on Windows do.
const BACKENDS: &[Backends] = if cfg!(target_arch = "wasm32") {
    &[Backends::GL]
} else if cfg!(windows) {
    // OpenGL is for old computers. On Linux, `pixels` cannot show a frame with it.
    &[Backends::DX12, Backends::VULKAN, Backends::GL]
} else {
    &[Backends::PRIMARY]
};

async fn first_that_works(window: &Arc<Window>) -> Result<Pixels<'static>, pixels::Error> {
    let chosen = Backends::from_env().map(|backends| vec![backends]);
    let mut pixels = Err(pixels::Error::AdapterNotFound);
    for backends in chosen.unwrap_or(BACKENDS.to_vec()) {
        pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(window)))
            .wgpu_backend(backends)
            .texture_format(TextureFormat::Rgba8Unorm)
            .surface_texture_format(SURFACE)
            .blend_state(wgpu::BlendState::REPLACE)
            .build_async()
            .await;
        if pixels.is_ok() {
            break;
        }
    }
    pixels
}

pub(super) struct Screen {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    controls: Renderer,
    one_try: Arc<OneTry>,
    size: [u32; 2],
    /// A draft's frame is smaller than the window.
    frame_size: [u32; 2],
}

impl Screen {
    pub async fn new(window: Arc<Window>) -> Result<Self, pixels::Error> {
        let pixels = first_that_works(&window).await?;
        let one_try = OneTry::on(pixels.device());
        let options = RendererOptions {
            dithering: false,
            ..RendererOptions::default()
        };
        let controls = Renderer::new(pixels.device(), SURFACE, options);

        Ok(Self {
            window,
            pixels,
            controls,
            one_try,
            size: [1, 1],
            frame_size: [1, 1],
        })
    }

    /// Uploads the textures that egui gave to an earlier screen.
    pub fn restore(&mut self, textures: &Textures) {
        for (id, image) in textures.all() {
            self.controls
                .update_texture(self.pixels.device(), self.pixels.queue(), *id, image);
        }
    }

    /// The longest side that the GPU takes.
    pub fn longest_side(&self) -> u32 {
        self.pixels
            .device()
            .limits()
            .max_texture_dimension_2d
            .min(limits::PICTURE_SIDE)
    }

    /// The window's size now, as far as the GPU can follow it.
    pub fn wanted_size(&self) -> [u32; 2] {
        Host::size_px(&self.window).map(|side| side.min(self.longest_side()))
    }

    /// The frame to paint, at `scale` times a wanted size of which no side is zero.
    pub fn frame(&mut self, size: [u32; 2], scale: f64) -> Result<Frame<'_>, pixels::Error> {
        let frame_size = size.map(|side| (f64::from(side) * scale).round().max(1.0) as u32);
        self.pixels.set_scaling_mode(if frame_size == size {
            ScalingMode::PixelPerfect
        } else {
            ScalingMode::Fill
        });
        if self.size != size {
            self.pixels.resize_surface(size[0], size[1])?;
            self.size = size;
        }
        if self.frame_size != frame_size {
            self.pixels.resize_buffer(frame_size[0], frame_size[1])?;
            self.frame_size = frame_size;
        }
        Ok(Frame {
            pixels: bytemuck::cast_slice_mut(self.pixels.frame_mut()),
            width: frame_size[0] as usize,
        })
    }

    /// Shows the frame that was painted, with the controls over it.
    pub fn show(&mut self, ctx: &egui::Context, output: egui::FullOutput) -> Attempt {
        // Drawing is skipped for a hidden window, and textures must not be missed.
        let device = self.pixels.device();
        let queue = self.pixels.queue();
        for (id, delta) in &output.textures_delta.set {
            self.controls.update_texture(device, queue, *id, delta);
        }
        let shapes = ctx.tessellate(output.shapes, output.pixels_per_point);
        let screen = ScreenDescriptor {
            size_in_pixels: self.size,
            pixels_per_point: output.pixels_per_point,
        };
        let outcome = self.one_try.render(&self.pixels, |encoder, view, context| {
            context.scaling_renderer.render(encoder, view);
            self.controls
                .update_buffers(device, queue, encoder, &shapes, &screen);
            let ops = wgpu::Operations {
                load: wgpu::LoadOp::Load,
                store: wgpu::StoreOp::Store,
            };
            let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })];
            let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments,
                ..Default::default()
            });
            self.controls
                .render(&mut pass.forget_lifetime(), &shapes, &screen);
            // On Wayland, winit now asks for no frame until this one has been seen. So it must not
            // be told of one that is skipped.
            self.window.pre_present_notify();
        });
        for id in &output.textures_delta.free {
            self.controls.free_texture(id);
        }
        outcome
    }
}
