//! Our own wgpu pipeline, which draws a board's sprites in one call from inside egui's render pass.

use std::sync::OnceLock;

use eframe::egui::{PaintCallbackInfo, Rect, Ui};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu::{self, util::DeviceExt};

use super::sprites::Sprite;

struct Pipeline(wgpu::RenderPipeline);

pub(crate) fn install(state: &RenderState) {
    let module = state.device.create_shader_module(wgpu::include_wgsl!("board.wgsl"));
    let layout = wgpu::VertexBufferLayout {
        array_stride: size_of::<Sprite>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x2, 4 => Float32, 5 => Float32, 6 => Uint32
        ],
    };
    let target = wgpu::ColorTargetState {
        format: state.target_format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        write_mask: wgpu::ColorWrites::ALL,
    };
    let pipeline = state.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("board"),
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: Some("place"),
            buffers: &[Some(layout)],
            compilation_options: Default::default(),
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: Some(if state.target_format.is_srgb() { "paint_linear" } else { "paint_gamma" }),
            targets: &[Some(target)],
            compilation_options: Default::default(),
        }),
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    state.renderer.write().callback_resources.insert(Pipeline(pipeline));
}

pub(super) fn paint(ui: &Ui, rect: Rect, sprites: Vec<Sprite>) {
    if ui.is_rect_visible(rect) {
        ui.painter().add(Callback::new_paint_callback(rect, Batch { sprites, buffer: OnceLock::new() }));
    }
}

/// One board in one frame. It has its own buffer, so that a frame can hold many boards.
struct Batch {
    sprites: Vec<Sprite>,
    buffer: OnceLock<wgpu::Buffer>,
}

impl CallbackTrait for Batch {
    fn prepare(
        &self,
        device: &wgpu::Device,
        _: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        _: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let mut sprites = self.sprites.clone();
        sprites.iter_mut().for_each(|sprite| sprite.screen = screen.size_in_pixels.map(|side| side as f32));
        let (contents, usage) = (bytemuck::cast_slice(&sprites), wgpu::BufferUsages::VERTEX);
        self.buffer.get_or_init(|| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        });
        Vec::new()
    }

    fn paint(&self, info: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let (Some(Pipeline(pipeline)), Some(buffer)) = (resources.get(), self.buffer.get()) else { return };
        // Sprites are placed on the whole target, so a board that is partly scrolled away is clipped, not squashed.
        let [width, height] = info.screen_size_px.map(|side| side as f32);
        pass.set_viewport(0.0, 0.0, width, height, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, buffer.slice(..));
        pass.draw(0..4, 0..self.sprites.len() as u32);
    }
}
