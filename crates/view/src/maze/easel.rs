//! Drawing the maze, with what is kept from frame to frame because a large one takes long.

use breadth_draw::{Layout, MazeLook, Point, Scene, Shading, Textbook, Theme};
use breadth_maze::Cell;
use eframe::egui::Ui;

use super::Sheet;
use crate::canvas::Canvas;
use crate::style;
use crate::watch::Lane;

/// What a scene shows: the algorithm, the position, the expansions done, and whether the search has ended.
type Shown = (Textbook, f64, u64, bool);

#[derive(Default)]
pub struct Easel {
    look: Option<((Point, Theme), MazeLook)>,
    /// One for each lane.
    scenes: [Option<(Shown, Scene)>; 2],
    canvases: [Canvas; 2],
}

impl Easel {
    pub fn layout(&self) -> Option<Layout> {
        self.look.as_ref().map(|(_, look)| look.layout)
    }

    /// The maze has changed.
    pub fn clear(&mut self) {
        self.look = None;
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        sheet: &Sheet,
        &Lane {
            index,
            watched,
            position,
            room,
        }: &Lane<Cell>,
    ) {
        let wanted @ (size, theme) = (Point::from(room.size().round()), style::theme(ui));
        self.look.take_if(|(made_for, _)| *made_for != wanted);
        let (_, look) = self.look.get_or_insert_with(|| {
            self.scenes = Default::default();
            let layout = Layout::fit(sheet.grid.rows(), sheet.grid.cols(), size, 6.0, 64.0);
            (wanted, MazeLook::new(&sheet.grid, size, layout, theme))
        });
        let wanted = (
            watched.textbook,
            position,
            watched.stats.expanded,
            watched.ending.is_some(),
        );
        self.scenes[index].take_if(|(made_for, _)| *made_for != wanted);
        let (_, scene) = self.scenes[index].get_or_insert_with(|| {
            (
                wanted,
                look.scene(
                    &Shading::Search(watched.trace.at(position)),
                    watched.path_at(position).iter().copied(),
                    sheet.ends(),
                ),
            )
        });
        self.canvases[index].paint(ui, room, scene);
    }
}
