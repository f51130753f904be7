//! Moving through recorded searches: play, pause, step, go back, scrub.

use std::ops::RangeInclusive;

use breadth_record::{Recording, Stride};
use eframe::egui::{Button, Key, Slider, Ui, WidgetInfo, vec2};

use crate::widgets::layout::{self, Page};
use crate::widgets::{self, Shape, keys};

/// In expansions a second.
const SPEEDS: RangeInclusive<f64> = 0.2..=1e6;
/// Where the start is favoured, the speed grows by its first value in every so many expansions.
const EXPANSIONS_PER_SPEED_UP: f64 = 6.0;
const BUTTON_WIDTH: f32 = 60.0;
const SPEED_SLIDER_WIDTH: f32 = 120.0;
/// The room for that slider, its label and its value.
const SPEED_WIDTH: f32 = 300.0;
const STRIDES: [(Stride, &str); 3] = [
    (Stride::Line, "line"),
    (Stride::State, "state"),
    (Stride::Layer, "layer"),
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    PlayOrPause,
    Start,
    Back,
    Step,
    End,
}

const COMMANDS: [(Command, &str, Key); 5] = [
    (Command::PlayOrPause, "Play", Key::Space),
    (Command::Start, "Start", Key::Home),
    (Command::Back, "Back", Key::ArrowLeft),
    (Command::Step, "Step", Key::ArrowRight),
    (Command::End, "End", Key::End),
];

pub struct Playback {
    /// In expansions.
    position: f64,
    is_playing: bool,
    /// Having reached the end, it stays there when the input changes, so that the answer follows
    /// the mouse.
    keeps_to_end: bool,
    /// Whether the user has stepped since a screen reader was told.
    has_stepped: bool,
    /// Expansions a second.
    pub speed: f64,
    pub stride: Stride,
    /// Gives the first expansions most of the bar and of the time, where only they can be followed.
    pub favours_start: bool,
}

impl Playback {
    pub fn new(speed: f64) -> Self {
        Self {
            position: 0.0,
            is_playing: true,
            keeps_to_end: false,
            has_stepped: false,
            speed,
            stride: Stride::State,
            favours_start: false,
        }
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    /// The position, if it is paused before the end.
    pub fn paused_at(&self) -> Option<f64> {
        (!self.is_playing && !self.keeps_to_end).then_some(self.position)
    }

    /// Plays from the start.
    pub fn replay(&mut self) {
        self.wait_at(0.0);
        self.is_playing = true;
    }

    /// Pauses at a position that the searches may not have reached yet.
    pub fn wait_at(&mut self, position: f64) {
        self.pause_at(position, f64::INFINITY);
    }

    fn pause_at(&mut self, position: f64, end: f64) {
        self.position = position;
        self.is_playing = false;
        self.keeps_to_end = position >= end;
    }

    pub(super) fn take_step(&mut self) -> bool {
        std::mem::take(&mut self.has_stepped)
    }

    /// Follows the keys, and moves on by one frame.
    pub(super) fn advance<S>(&mut self, ui: &Ui, recordings: &[Recording<S>]) {
        for (command, _, key) in COMMANDS {
            if keys::pressed(ui, key) {
                self.obey(command, recordings);
                ui.request_repaint();
            }
        }
        let end = end_of(recordings);
        if self.is_playing {
            let moved = self.position + self.current_speed() * widgets::frame_seconds(ui);
            self.position = moved.min(end);
            ui.request_repaint();
        }
        // While a trace still grows, playing waits at its end and does not pause.
        let is_complete =
            |recording: &Recording<S>| recording.ending.is_some() || recording.trace.is_cut();
        let is_over = self.position >= end && recordings.iter().all(is_complete);
        if self.keeps_to_end || is_over {
            self.pause_at(end, end);
        }
    }

    fn current_speed(&self) -> f64 {
        if self.favours_start {
            self.speed * (1.0 + self.position / EXPANSIONS_PER_SPEED_UP)
        } else {
            self.speed
        }
    }

    fn obey<S>(&mut self, command: Command, recordings: &[Recording<S>]) {
        let end = end_of(recordings);
        match command {
            Command::PlayOrPause if self.keeps_to_end => self.replay(),
            Command::PlayOrPause => self.is_playing = !self.is_playing,
            Command::Start => self.pause_at(0.0, end),
            Command::Back => self.step(recordings, false),
            Command::Step => self.step(recordings, true),
            Command::End => self.pause_at(end, end),
        }
        self.has_stepped = !self.is_playing;
    }

    /// Lines and layers are those of the first search that has not ended by then.
    fn step<S>(&mut self, recordings: &[Recording<S>], forward: bool) {
        for Recording { trace, .. } in recordings {
            let can_move = if forward {
                self.position < trace.end()
            } else {
                self.position <= trace.end()
            };
            if can_move {
                let moved = trace.moved(self.position, self.stride, forward);
                return self.pause_at(moved, end_of(recordings));
            }
        }
    }

    pub(super) fn bar<S>(&mut self, ui: &mut Ui, recordings: &[Recording<S>]) {
        let end = end_of(recordings);
        let pages = [Page::Code, Page::Controls];
        match Shape::of(ui) {
            Shape::Wide => {
                ui.horizontal(|ui| {
                    self.position_bar(ui, ui.available_width() - SPEED_WIDTH, end);
                    self.speed_slider(ui);
                });
                ui.horizontal(|ui| {
                    self.buttons(ui, &COMMANDS, BUTTON_WIDTH, recordings);
                    ui.add_space(8.0);
                    self.stride_choice(ui);
                });
            }
            Shape::Tall => {
                let [play, start, back, step, end_button] = COMMANDS;
                ui.spacing_mut().button_padding.x = 2.0;
                let width = layout::equal_width(ui, 5);
                ui.horizontal(|ui| {
                    self.buttons(ui, &[start], width, recordings);
                    let rest = ui.available_width() - width - ui.spacing().item_spacing.x;
                    self.position_bar(ui, rest, end);
                    self.buttons(ui, &[end_button], width, recordings);
                });
                ui.horizontal(|ui| {
                    self.buttons(ui, &[play, back, step], width, recordings);
                    for page in pages {
                        layout::drawer_button(ui, page, width);
                    }
                });
            }
            Shape::Low => {
                ui.spacing_mut().button_padding.x = 2.0;
                let width = layout::equal_width(ui, 8).min(BUTTON_WIDTH);
                ui.horizontal(|ui| {
                    self.buttons(ui, &COMMANDS, width, recordings);
                    let for_pages = 2.0 * (width + ui.spacing().item_spacing.x);
                    self.position_bar(ui, ui.available_width() - for_pages, end);
                    for page in pages {
                        layout::drawer_button(ui, page, width);
                    }
                });
            }
        }
    }

    fn buttons<S>(
        &mut self,
        ui: &mut Ui,
        commands: &[(Command, &str, Key)],
        width: f32,
        recordings: &[Recording<S>],
    ) {
        for &(command, name, key) in commands {
            let pauses = command == Command::PlayOrPause && self.is_playing;
            let button = Button::new(if pauses { "Pause" } else { name });
            let response = ui.add(widgets::centred(button, vec2(width, 0.0)));
            if response
                .on_hover_text(format!("Key: {}", key.name()))
                .clicked()
            {
                self.obey(command, recordings);
                ui.request_repaint();
            }
        }
    }

    fn position_bar(&mut self, ui: &mut Ui, width: f32, end: f64) {
        ui.spacing_mut().slider_width = width;
        let mut scrubbed = self.position.min(end);
        let bar = Slider::new(&mut scrubbed, 0.0..=end.max(1.0))
            .logarithmic(self.favours_start)
            .smallest_positive(0.5)
            .show_value(false)
            .trailing_fill(true);
        let response = ui.add(bar);
        response.widget_info(|| WidgetInfo::slider(true, scrubbed, "Position"));
        // While it has the focus the arrows still step, which is finer than it would move.
        let by_arrow = !keys::presses_on(&response, &keys::ARROWS).is_empty();
        if response.changed() && !by_arrow {
            self.pause_at(scrubbed.round(), end);
        }
    }

    pub(super) fn speed_slider(&mut self, ui: &mut Ui) {
        ui.spacing_mut().slider_width = SPEED_SLIDER_WIDTH;
        let label = ui.label("Speed");
        let slider = Slider::new(&mut self.speed, SPEEDS)
            .logarithmic(true)
            .max_decimals(1)
            .suffix("/s");
        let tip = if self.favours_start {
            "States a second at first. It speeds up as the tree grows."
        } else {
            "States a second"
        };
        widgets::slider(ui, slider)
            .labelled_by(label.id)
            .on_hover_text(tip);
    }

    pub(super) fn stride_choice(&mut self, ui: &mut Ui) {
        ui.label("Step by");
        for (stride, name) in STRIDES {
            widgets::option(ui, &mut self.stride, stride, name);
        }
    }
}

/// The last position of any of them.
fn end_of<S>(recordings: &[Recording<S>]) -> f64 {
    let ends = recordings.iter().map(|recording| recording.trace.end());
    ends.fold(0.0, f64::max)
}
