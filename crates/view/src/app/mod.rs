//! The frame of the window: the `bar` with the tabs and the ways to `share`, the `notices`, and the
//! address that `follow`s the tab.

mod bar;
mod follow;
mod notices;
mod share;
mod stored;

use eframe::egui::{Context, Ui};

use self::follow::Follower;
pub use self::notices::Notices;
use crate::address::{Query, values};
use crate::brick::BrickView;
use crate::graph::GraphView;
use crate::inbox::{Arrival, Inbox};
use crate::launch::{Launch, Mode};
use crate::maze::MazeView;
use crate::platform::Host;
use crate::preferences::Preferences;
use crate::puzzle::PuzzleView;
use crate::tab::{Shared, Tab};
use crate::widgets::{keys, style};

pub struct App {
    pub mode: Mode,
    pub maze: MazeView,
    pub puzzle: PuzzleView,
    pub graph: GraphView,
    pub brick: BrickView,
    pub shared: Shared,
    host: Box<dyn Host>,
    inbox: Inbox,
    follower: Follower,
    /// The preferences as they were last loaded or stored.
    stored: Preferences,
    title: String,
}

impl App {
    pub fn new(context: &Context, mut launch: Launch, host: Box<dyn Host>, inbox: Inbox) -> Self {
        style::install(context);
        // The seed holds for the tabs that are not shown too.
        let seed = launch.query.take("seed", values::whole_number);
        let seed = seed.unwrap_or_default();
        let mut app = Self {
            mode: Mode::default(),
            maze: MazeView::new(seed),
            puzzle: PuzzleView::new(seed),
            graph: GraphView::default(),
            brick: BrickView::new(seed, launch.network),
            shared: Shared::default(),
            host,
            inbox,
            follower: Follower::default(),
            stored: Preferences::default(),
            title: String::new(),
        };
        app.shared.can_drop = app.host.can_drop();
        app.load_preferences(context);
        app.go_to(launch.query);
        if let Some(bytes) = launch.input {
            app.open(context, &bytes);
        }
        if let Some(error) = launch.error {
            app.shared.notices.error(error);
        }
        app
    }

    /// The tab of `mode`, and what it may use.
    fn tab_of(&mut self, mode: Mode) -> (&mut dyn Tab, &mut Shared) {
        let tab: &mut dyn Tab = match mode {
            Mode::Maze => &mut self.maze,
            Mode::Puzzle => &mut self.puzzle,
            Mode::Graph => &mut self.graph,
            Mode::Brick => &mut self.brick,
        };
        (tab, &mut self.shared)
    }

    fn tab(&mut self) -> &mut dyn Tab {
        self.tab_of(self.mode).0
    }

    fn switch_to(&mut self, mode: Mode) {
        if mode != self.mode {
            self.tab().leave();
            self.mode = mode;
        }
    }

    fn open(&mut self, context: &Context, bytes: &[u8]) {
        self.shared.notices.clear();
        match self.tab().open(context, bytes) {
            Ok(Some(note)) => self.shared.notices.note(note),
            Ok(None) => {}
            Err(error) => self.shared.notices.error(error),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        style::fit_to_screen(ui, self.host.is_touch());
        keys::begin_frame(ui);
        self.receive(ui);

        self.show_bar(ui);
        let (tab, shared) = self.tab_of(self.mode);
        tab.show(ui, shared);
        self.follow_tab(ui);
        self.update_title(ui);
        self.shared.notices.show(ui, self.host.as_ref());
        self.store_preferences();

        keys::ring_the_focus(ui);
        if self.host.is_embedded()
            && let Some(direction) = keys::focus_leaves(ui)
        {
            self.host.pass_focus_on(direction);
        }
    }

    fn receive(&mut self, context: &Context) {
        if let Some(file) = context.input(|input| input.raw.dropped_files.last().cloned()) {
            self.host.read_dropped(file);
        }
        for arrival in self.inbox.take() {
            match arrival {
                Arrival::File(bytes) => self.open(context, &bytes),
                #[cfg(any(test, target_arch = "wasm32"))]
                Arrival::Address(address) => self.go_to(Query::parse(&address)),
                Arrival::Link(link) => self.follow_link(Query::parse(&link)),
                #[cfg(not(target_arch = "wasm32"))]
                Arrival::Note(note) => self.shared.notices.note(note),
                Arrival::Error(error) => self.shared.notices.error(error),
            }
        }
    }

    fn update_title(&mut self, context: &Context) {
        let title = self.tab().title();
        if title != self.title {
            self.host.set_title(&format!("Breadth: {title}"));
            keys::announce(context, &title);
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
