//! What reaches the app from outside: files, pasted text, and addresses.

use std::sync::mpsc;

use eframe::egui::{ColorImage, Context, Event};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

/// The largest file that is opened.
pub const MAX_BYTES: usize = 256 << 20;

pub enum Arrival {
    /// It was opened, dropped or pasted.
    File(Vec<u8>),
    /// The browser went back or forward to this address.
    #[cfg(any(test, target_arch = "wasm32"))]
    Address(String),
    /// A link to a state of the app was pasted.
    Link(String),
    /// Something was done, such as saving a file.
    #[cfg(not(target_arch = "wasm32"))]
    Note(String),
    Error(String),
}

/// Arrivals wait here for the next frame.
pub struct Inbox {
    sender: Sender,
    receiver: mpsc::Receiver<Arrival>,
}

/// Sends to the inbox from any thread, and wakes the window.
#[derive(Clone)]
pub struct Sender {
    sender: mpsc::Sender<Arrival>,
    context: Context,
}

impl Sender {
    pub fn send(&self, arrival: Arrival) {
        if self.sender.send(arrival).is_ok() {
            self.context.request_repaint();
        }
    }
}

impl Inbox {
    pub fn new(context: &Context) -> Self {
        let (sender, receiver) = mpsc::channel();
        let context = context.clone();
        let sender = Sender { sender, context };
        Self { sender, receiver }
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    /// What has arrived since the last frame.
    pub fn take(&self) -> Vec<Arrival> {
        let pasted = pasted(&self.sender.context);
        self.receiver.try_iter().chain(pasted).collect()
    }
}

/// What was pasted in this frame, unless it is for a text field.
fn pasted(context: &Context) -> Option<Arrival> {
    if context.text_edit_focused() {
        return None;
    }
    let content_of = |event: &Event| match event {
        Event::Paste(text) if is_link(text.trim()) => Some(Arrival::Link(text.trim().into())),
        Event::Paste(text) => Some(Arrival::File(text.clone().into())),
        Event::PasteImage(picture) => Some(as_png(picture)),
        _ => None,
    };
    context.input(|input| input.events.iter().find_map(content_of))
}

/// Whether `text` is an address with keys, or the part of one from its `?` on.
fn is_link(text: &str) -> bool {
    let beginnings = ["http://", "https://", "?", "#?"];
    let begins_so = beginnings.iter().any(|start| text.starts_with(start));
    begins_so && text.contains('=') && !text.contains(char::is_whitespace)
}

/// The readers take files, so a pasted picture becomes one.
fn as_png(picture: &ColorImage) -> Arrival {
    let [width, height] = picture.resolution().map(|side| side as u32);
    let mut rgba = Vec::new();
    for pixel in picture.pixels() {
        rgba.extend(pixel.to_srgba_unmultiplied());
    }
    let mut png = Vec::new();
    let encoder = PngEncoder::new(&mut png);
    match encoder.write_image(&rgba, width, height, ExtendedColorType::Rgba8) {
        Ok(()) => Arrival::File(png),
        Err(error) => Arrival::Error(format!("The pasted picture cannot be read: {error}")),
    }
}
