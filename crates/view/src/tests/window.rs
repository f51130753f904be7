//! A window to test, with a host that notes what it is asked to do.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use eframe::egui::{
    DroppedFileHandle, Event, FocusDirection, Key, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::address::Query;
use crate::app::App;
use crate::inbox::{Arrival, Inbox, Sender};
use crate::launch::Launch;
use crate::platform::{Entry, Host, Urgency};
use crate::snapshot::Snapshot;

pub const DESKTOP: [f32; 2] = [1280.0, 760.0];

#[derive(Default)]
pub struct Log {
    pub title: String,
    /// The browser's history, up to the current entry.
    pub addresses: Vec<String>,
    pub announced: Vec<(String, Urgency)>,
    pub copied: String,
    pub saved: Vec<u8>,
    pub preferences: Option<String>,
    pub focus_left: Vec<FocusDirection>,
    inbox: Option<Sender>,
}

impl Host for Rc<RefCell<Log>> {
    fn set_title(&self, title: &str) {
        self.borrow_mut().title = title.into();
    }

    fn set_address(&self, query: &str, entry: Entry) {
        let addresses = &mut self.borrow_mut().addresses;
        if entry == Entry::Same {
            addresses.pop();
        }
        addresses.push(query.into());
    }

    fn announce(&self, text: &str, urgency: Urgency) {
        self.borrow_mut().announced.push((text.into(), urgency));
    }

    fn copy(&self, text: String) {
        self.borrow_mut().copied = text;
    }

    fn save_picture(&self, _: &str, picture: Snapshot) -> Result<(), String> {
        self.borrow_mut().saved = picture.into_png().unwrap();
        Ok(())
    }

    fn choose_file(&self) {}

    fn read_dropped(&self, _: DroppedFileHandle) {}

    fn can_drop(&self) -> bool {
        false
    }

    fn load_preferences(&self) -> Option<String> {
        self.borrow().preferences.clone()
    }

    fn store_preferences(&self, text: &str) {
        self.borrow_mut().preferences = Some(text.into());
    }

    fn is_embedded(&self) -> bool {
        true
    }

    fn pass_focus_on(&self, direction: FocusDirection) {
        self.borrow_mut().focus_left.push(direction);
    }
}

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    log: Rc<RefCell<Log>>,
}

impl Window {
    pub fn open(address: &str) -> Self {
        Self::sized(address, DESKTOP)
    }

    pub fn sized(address: &str, size: [f32; 2]) -> Self {
        Self::new(address, size, 60.0, None)
    }

    pub fn new(address: &str, size: [f32; 2], rate: f32, preferences: Option<String>) -> Self {
        let log = Rc::new(RefCell::new(Log {
            addresses: vec![address.into()],
            preferences,
            ..Log::default()
        }));
        let host = Rc::clone(&log);
        let query = Query::parse(address);
        let show = move |ui: &mut Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            None => {
                let inbox = Inbox::new(ui);
                host.borrow_mut().inbox = Some(inbox.sender());
                let launch = Launch {
                    query: query.clone(),
                    ..Launch::default()
                };
                *app = Some(App::new(ui, launch, Box::new(Rc::clone(&host)), inbox));
            }
        };
        let builder = Harness::builder().with_size(size).with_step_dt(1.0 / rate);
        let mut harness = builder.build_ui_state(show, None);
        harness.run_steps(4);
        Self { harness, log }
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn log(&self) -> Ref<'_, Log> {
        self.log.borrow()
    }

    pub fn run(&mut self, frames: usize) {
        self.harness.run_steps(frames);
    }

    /// Once it has had time to follow.
    pub fn address(&mut self) -> String {
        self.run(30);
        self.log().addresses.last().unwrap().clone()
    }

    pub fn go_back(&mut self) {
        self.run(30);
        self.log.borrow_mut().addresses.pop();
        let address = self.log().addresses.last().unwrap().clone();
        self.log()
            .inbox
            .as_ref()
            .unwrap()
            .send(Arrival::Address(address));
        self.run(3);
    }

    pub fn error(&self) -> Option<&str> {
        self.app().shared.notices.error_text()
    }

    pub fn rect(&self, label: &str) -> Rect {
        self.harness.get_all_by_label(label).next().unwrap().rect()
    }

    /// As a screen reader does, so it need not be scrolled into sight.
    pub fn click(&mut self, label: &str) {
        self.harness
            .get_all_by_label(label)
            .next()
            .unwrap()
            .click_accesskit();
        self.run(3);
    }

    pub fn focus(&mut self, label: &str) {
        self.harness.get_by_label(label).focus();
        self.run(3);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.run(2);
    }

    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.run(2);
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
        self.wait_until("the file is read", |window| {
            !window.log().title.contains("Reading")
        });
        self.run(2);
    }

    /// Presses at the first point, moves through the others, and lets go.
    pub fn drag(&mut self, points: &[Pos2]) {
        self.send(Event::PointerMoved(points[0]));
        self.send(button(points[0], true));
        for &point in &points[1..] {
            self.send(Event::PointerMoved(point));
        }
        self.send(button(points[points.len() - 1], false));
    }

    /// The middle of a cell of the maze, also of one that would lie outside it.
    pub fn cell(&self, row: i32, col: i32) -> Pos2 {
        let layout = self.app().maze.painter.layout().unwrap();
        let first = self.rect("The maze").min + Vec2::from(layout.centre(0, 0));
        first + Vec2::new(col as f32, row as f32) * layout.cell
    }

    pub fn drag_cells(&mut self, cells: &[(i32, i32)]) {
        let points: Vec<Pos2> = cells
            .iter()
            .map(|&(row, col)| self.cell(row, col))
            .collect();
        self.drag(&points);
    }

    pub fn shows(&self, text: &str) -> bool {
        let is_drawn = |node: &egui_kittest::Node| node.accesskit_node().has_bounds();
        self.harness
            .query_all_by_label_contains(text)
            .any(|node| is_drawn(&node))
    }

    pub fn has_announced(&self, text: &str) -> bool {
        self.log()
            .announced
            .iter()
            .any(|(said, _)| said.contains(text))
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.shows(text));
    }

    /// Searches run in slices and on threads, so how many frames they take depends on the machine.
    fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            self.harness.step();
            if is_so(self) {
                return;
            }
            std::thread::yield_now();
        }
        panic!("never saw {what:?}; the title is {:?}", self.log().title);
    }
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
