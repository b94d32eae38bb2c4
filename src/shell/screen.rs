//! Shows the CPU's frame with `pixels`, and draws egui's controls over it.

use crate::figure::Frame;
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use pixels::wgpu::{self, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use std::sync::Arc;
use winit::window::Window;

/// Neither the frame nor the surface is an sRGB texture, so bytes reach the screen unchanged, and
/// egui blends as it expects to.
const SURFACE: TextureFormat =
    if cfg!(target_arch = "wasm32") { TextureFormat::Rgba8Unorm } else { TextureFormat::Bgra8Unorm };
const BACKENDS: wgpu::Backends =
    if cfg!(target_arch = "wasm32") { wgpu::Backends::GL } else { wgpu::Backends::PRIMARY };

pub(super) struct Screen {
    pixels: Pixels<'static>,
    controls: Renderer,
    size: [u32; 2],
}

impl Screen {
    pub async fn new(window: Arc<Window>) -> Result<Self, pixels::Error> {
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, window))
            .wgpu_backend(BACKENDS)
            .texture_format(TextureFormat::Rgba8Unorm)
            .surface_texture_format(SURFACE)
            .blend_state(wgpu::BlendState::REPLACE)
            .build_async()
            .await?;
        let controls = Renderer::new(
            pixels.device(),
            SURFACE,
            RendererOptions { dithering: false, ..RendererOptions::default() },
        );
        Ok(Self { pixels, controls, size: [1, 1] })
    }

    /// The longest side that the GPU takes.
    pub fn longest_side(&self) -> u32 {
        self.pixels.device().limits().max_texture_dimension_2d.min(crate::scene::limits::PICTURE_SIDE)
    }

    /// The frame to paint, at `size`: no side zero, and none past [`Screen::longest_side`].
    pub fn frame(&mut self, size: [u32; 2]) -> Result<Frame<'_>, pixels::Error> {
        if self.size != size {
            self.pixels.resize_surface(size[0], size[1])?;
            self.pixels.resize_buffer(size[0], size[1])?;
            self.size = size;
        }
        Ok(Frame { pixels: bytemuck::cast_slice_mut(self.pixels.frame_mut()), width: size[0] as usize })
    }

    pub fn show(
        &mut self,
        shapes: &[egui::ClippedPrimitive],
        textures: &egui::TexturesDelta,
        pixels_per_point: f32,
    ) -> Result<(), pixels::Error> {
        // `render_with` skips its closure for a hidden window, and textures must not be missed.
        for (id, delta) in &textures.set {
            self.controls.update_texture(self.pixels.device(), self.pixels.queue(), *id, delta);
        }
        let screen = ScreenDescriptor { size_in_pixels: self.size, pixels_per_point };
        self.pixels.render_with(|encoder, view, context| {
            context.scaling_renderer.render(encoder, view);
            self.controls.update_buffers(&context.device, &context.queue, encoder, shapes, &screen);
            let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
            let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })];
            let pass = encoder
                .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
            self.controls.render(&mut pass.forget_lifetime(), shapes, &screen);
            Ok(())
        })?;
        textures.free.iter().for_each(|id| self.controls.free_texture(id));
        Ok(())
    }
}
