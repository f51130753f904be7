//! Files and text that are opened, dropped or pasted.

use std::io::Cursor;
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::{ColorImage, Context, DroppedFileHandle, Event};
use image::{ColorType, ImageFormat};

const MAX_MIB: usize = 256;
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// The bytes, or why they could not be read.
pub type Delivery = Result<Vec<u8>, String>;

/// Files are read beside the window, and wait here for the next frame.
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
        let dropped = context.input(|input| input.raw.dropped_files.last().cloned());
        if let Some(file) = dropped {
            self.deliver(context, || async move { Some(read_dropped(file).await) });
        }
        pasted(context).or_else(|| self.receiver.try_recv().ok())
    }

    /// Lets the user choose a file.
    pub fn ask(&self, context: &Context) {
        let dialog = rfd::AsyncFileDialog::new().pick_file();
        self.deliver(context, || async move {
            let file = dialog.await?;
            Some(read_chosen(file).await)
        });
    }

    /// Runs `fetch` without holding up the window. It gives `None` if the user cancels.
    #[cfg(not(target_arch = "wasm32"))]
    fn deliver<F: Future<Output = Option<Delivery>>>(
        &self,
        context: &Context,
        fetch: impl FnOnce() -> F + Send + 'static,
    ) {
        let sender = self.sender.clone();
        let context = context.clone();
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
    let Some(delivery) = fetched.await else {
        return;
    };
    if sender.send(delivery).is_ok() {
        context.request_repaint();
    }
}

/// What was pasted in this frame, unless it is for a text field.
fn pasted(context: &Context) -> Option<Delivery> {
    if context.text_edit_focused() {
        return None;
    }
    let content_of = |event: &Event| match event {
        Event::Paste(text) => Some(Ok(text.clone().into())),
        Event::PasteImage(picture) => Some(as_png(picture)),
        _ => None,
    };
    context.input(|input| input.events.iter().find_map(content_of))
}

#[cfg(not(target_arch = "wasm32"))]
fn read_path(path: &std::path::Path) -> Delivery {
    match breadth_shell::Input::read(Some(path), MAX_BYTES, "") {
        Ok(input) => Ok(input.bytes),
        Err(failure) => Err(failure.message().into()),
    }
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
        return Err(format!(
            "the file is larger than the limit of {MAX_MIB} MiB"
        ));
    }
    Ok(bytes)
}

/// The readers take files, so a pasted picture becomes one.
fn as_png(picture: &ColorImage) -> Delivery {
    let [width, height] = picture.resolution().map(|side| side as u32);
    let mut rgba = Vec::new();
    for pixel in picture.pixels() {
        rgba.extend(pixel.to_srgba_unmultiplied());
    }
    let mut png = Cursor::new(Vec::new());
    let colours = ColorType::Rgba8;
    image::write_buffer_with_format(&mut png, &rgba, width, height, colours, ImageFormat::Png)
        .map_err(|error| error.to_string())?;
    within_limit(png.into_inner())
}
