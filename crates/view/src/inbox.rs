//! Files and text that are opened, dropped or pasted.

use std::io::Cursor;
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::{ColorImage, Context, DroppedFileHandle, Event};

pub const MAX_BYTES: usize = 256 << 20;

/// The bytes, or why they could not be read.
pub type Delivery = Result<Vec<u8>, String>;

pub struct Inbox {
    sender: Sender<Delivery>,
    receiver: Receiver<Delivery>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }

    /// What has arrived, if anything.
    pub fn take(&self, context: &Context) -> Option<Delivery> {
        if let Some(file) = context.input(|input| input.raw.dropped_files.last().cloned()) {
            self.deliver(context, || async move { Some(read_dropped(file).await) });
        }
        let is_typing = context.text_edit_focused();
        let pasted = context.input(|input| {
            input
                .events
                .iter()
                .filter(|_| !is_typing)
                .find_map(|event| match event {
                    Event::Paste(text) => Some(Ok(text.clone().into())),
                    Event::PasteImage(picture) => Some(as_png(picture)),
                    _ => None,
                })
        });
        pasted.or_else(|| self.receiver.try_recv().ok())
    }

    /// Lets the user choose a file.
    pub fn ask(&self, context: &Context) {
        let chosen = rfd::AsyncFileDialog::new().pick_file();
        self.deliver(
            context,
            || async move { Some(read_chosen(chosen.await?).await) },
        );
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn deliver<F: Future<Output = Option<Delivery>>>(
        &self,
        context: &Context,
        fetch: impl FnOnce() -> F + Send + 'static,
    ) {
        let (sender, context) = (self.sender.clone(), context.clone());
        std::thread::spawn(move || pollster::block_on(send(fetch(), sender, context)));
    }

    #[cfg(target_arch = "wasm32")]
    fn deliver<F: Future<Output = Option<Delivery>> + 'static>(
        &self,
        context: &Context,
        fetch: impl FnOnce() -> F,
    ) {
        wasm_bindgen_futures::spawn_local(send(fetch(), self.sender.clone(), context.clone()));
    }
}

async fn send(
    fetched: impl Future<Output = Option<Delivery>>,
    sender: Sender<Delivery>,
    context: Context,
) {
    if fetched
        .await
        .is_some_and(|delivery| sender.send(delivery).is_ok())
    {
        context.request_repaint();
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn read_path(path: &std::path::Path) -> Delivery {
    breadth_shell::Input::read(Some(path), MAX_BYTES, "")
        .map(|input| input.bytes)
        .map_err(|failure| failure.message().into())
}

async fn read_dropped(file: DroppedFileHandle) -> Delivery {
    cfg_select! {
        target_arch = "wasm32" => file.bytes_async().await.and_then(within_limit),
        _ => read_path(file.path()),
    }
}

async fn read_chosen(file: rfd::FileHandle) -> Delivery {
    cfg_select! {
        target_arch = "wasm32" => within_limit(file.read().await),
        _ => read_path(file.path()),
    }
}

fn within_limit(bytes: Vec<u8>) -> Delivery {
    if bytes.len() > MAX_BYTES {
        Err(format!(
            "the file is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        ))
    } else {
        Ok(bytes)
    }
}

fn as_png(picture: &ColorImage) -> Delivery {
    let (mut png, [width, height]) = (
        Cursor::new(Vec::new()),
        picture.resolution().map(|side| side as u32),
    );
    let pixels: Vec<u8> = picture
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.to_srgba_unmultiplied())
        .collect();
    let written = image::write_buffer_with_format(
        &mut png,
        &pixels,
        width,
        height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    );
    written
        .map_err(|error| error.to_string())
        .and_then(|()| within_limit(png.into_inner()))
}
