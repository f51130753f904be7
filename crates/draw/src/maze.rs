//! What a maze and its search look like.

use std::rc::Rc;

use breadth::Fate;
use breadth_maze::{Cell, Direction, Distances, Grid};
use image::{Rgba, RgbaImage};

use crate::{Align, Colour, Layout, Moment, Point, Scene, Shape, Theme};

/// Smaller cells have no room for these.
const MIN_CELL_FOR_ARROWS: f32 = 11.0;
const MIN_CELL_FOR_NUMBERS: f32 = 24.0;
const MIN_CELL_FOR_FENCES: f32 = 2.0;

/// What colours a maze's cells.
pub enum Shading<'a> {
    /// Nothing.
    Plain,
    /// Their distances.
    Heat(&'a Distances),
    /// A search.
    Search(Moment<'a, Cell>),
}

/// A maze prepared for drawing at one size.
pub struct MazeLook {
    /// Where its cells lie.
    pub layout: Layout,
    size: Point,
    theme: Theme,
    /// One pixel for each square of `stride` × `stride` cells.
    ground: Rc<RgbaImage>,
    stride: u32,
    /// Lines between the cells, and thin walls.
    lines: Vec<Shape>,
    route_width: f32,
}

impl MazeLook {
    /// `grid` in a scene of `size`.
    pub fn new(grid: &Grid, size: Point, layout: Layout, theme: Theme) -> Self {
        let stride = (1.0 / layout.cell).ceil() as u32;
        let ground = RgbaImage::from_fn(
            grid.cols().div_ceil(stride),
            grid.rows().div_ceil(stride),
            |x, y| {
                let span = |at: u32, len: u32| at * stride..len.min((at + 1) * stride);
                let (rows, cols) = (span(y, grid.rows()), span(x, grid.cols()));
                let open: usize = rows
                    .clone()
                    .map(|row| {
                        cols.clone()
                            .filter(|&col| grid.is_open(Cell::new(row, col)))
                            .count()
                    })
                    .sum();
                Rgba(
                    theme
                        .wall
                        .toward(
                            theme.open,
                            (open * 8 / (rows.len() * cols.len())) as f32 / 8.0,
                        )
                        .0,
                )
            },
        );
        let mut lines = if layout.cell >= MIN_CELL_FOR_ARROWS {
            lattice(layout, theme.wall.faded(28))
        } else {
            Vec::new()
        };
        if grid.has_fences() && layout.cell >= MIN_CELL_FOR_FENCES {
            lines.extend(fences(grid, layout, theme.wall));
        }
        Self {
            layout,
            size,
            theme,
            ground: Rc::new(ground),
            stride,
            lines,
            route_width: route_width(layout),
        }
    }

    /// A maze that is a picture, drawn as itself over the whole scene.
    pub(crate) fn on_picture(picture: RgbaImage, layout: Layout, route_width: f32) -> Self {
        let ground = Rc::new(picture);
        Self {
            layout,
            size: layout.size(),
            theme: Theme::LIGHT,
            ground,
            stride: 1,
            lines: Vec::new(),
            route_width,
        }
    }

    /// The maze with a route, and the starts and goals of `ends`.
    pub fn scene(
        &self,
        shading: &Shading,
        route: impl IntoIterator<Item = Cell>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        self.scene_with_line(
            shading,
            route.into_iter().map(|cell| self.centre(cell)),
            ends,
        )
    }

    /// The same, with a route through any points.
    pub(crate) fn scene_with_line(
        &self,
        shading: &Shading,
        route: impl Iterator<Item = Point>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        let Self {
            layout,
            theme,
            route_width: width,
            ..
        } = *self;
        let mut scene = Scene::new(self.size, theme.background);
        scene.rect(
            layout.corner.map(|at| at - 1.0),
            layout.size().map(|side| side + 2.0),
            0.0,
            theme.faint,
        );
        scene.shapes.push(Shape::Pixels {
            at: layout.corner,
            size: layout.size(),
            pixels: self.shaded(shading),
        });
        scene.shapes.extend(self.lines.iter().cloned());
        let route = turns(route);
        match shading {
            // A pale band under the numbers leaves them legible.
            Shading::Search(moment) if layout.cell >= MIN_CELL_FOR_NUMBERS => {
                scene.line(
                    route,
                    layout.cell * 0.62,
                    theme.route.toward(theme.open, 0.5),
                );
                self.draw_search(&mut scene, moment);
            }
            Shading::Search(moment) => {
                self.draw_search(&mut scene, moment);
                scene.line(route, width, theme.route);
            }
            _ => scene.line(route, width, theme.route),
        }
        let side = (layout.cell * 0.86).max(width * 3.5).max(10.0);
        for (cells, (letter, roundness, colour)) in ends
            .into_iter()
            .zip([("S", 1.0, theme.start), ("G", 0.3, theme.goal)])
        {
            for &cell in cells {
                scene.dot(self.centre(cell), side, roundness, colour);
                scene.text(
                    self.centre(cell),
                    side * 0.7,
                    Align::Centre,
                    Colour::hex(0xffffff),
                    letter,
                );
            }
        }
        scene
    }

    fn centre(&self, cell: Cell) -> Point {
        self.layout.centre(cell.row, cell.col)
    }

    fn shaded(&self, shading: &Shading) -> Rc<RgbaImage> {
        if matches!(shading, Shading::Plain) {
            return Rc::clone(&self.ground);
        }
        let (mut pixels, ramps) = (RgbaImage::clone(&self.ground), self.theme.ramps());
        let mut paint = |cell: Cell, colour: Colour| {
            pixels.put_pixel(
                cell.col / self.stride,
                cell.row / self.stride,
                Rgba(colour.0),
            )
        };
        match shading {
            Shading::Plain => {}
            Shading::Heat(distances) => {
                let (scale, [cols, rows]) =
                    (63.0 / distances.farthest().max(1.0), self.layout.counts);
                for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)))
                {
                    distances.get(cell).inspect(|distance| {
                        paint(cell, ramps[0][((distance * scale) as usize).min(63)])
                    });
                }
            }
            Shading::Search(moment) => {
                let scale = 63.0 / moment.deepest().max(1) as f32;
                for node in moment.nodes() {
                    let visited =
                        ramps[node.side as usize][((node.depth as f32 * scale) as usize).min(63)];
                    paint(
                        node.state,
                        if moment.is_waiting(node) {
                            self.theme.frontier
                        } else {
                            visited
                        },
                    );
                }
            }
        }
        Rc::new(pixels)
    }

    /// Arrows to parents, depths, and rings around the cell being expanded and the neighbour being looked at.
    fn draw_search(&self, scene: &mut Scene, moment: &Moment<Cell>) {
        let (cell, ink, nodes) = (self.layout.cell, self.theme.ink, moment.nodes());
        let has_numbers = cell >= MIN_CELL_FOR_NUMBERS;
        for node in nodes
            .iter()
            .take_while(|_| cell >= MIN_CELL_FOR_ARROWS)
            .filter(|node| !moment.is_replaced(node))
        {
            let [x, y] = self.centre(node.state);
            if let Some(parent) = node.parent() {
                let [to_x, to_y] = self.centre(nodes[parent].state);
                let [dx, dy] = [to_x - x, to_y - y];
                let (tip, wing) = if has_numbers {
                    (0.56, 0.11)
                } else {
                    (0.12, 0.2)
                };
                let point = |along: f32, across: f32| {
                    [x + dx * along - dy * across, y + dy * along + dx * across]
                };
                scene.line(
                    [
                        point(tip - wing, wing),
                        point(tip, 0.0),
                        point(tip - wing, -wing),
                    ],
                    1.3,
                    ink.faded(170),
                );
            }
            if has_numbers {
                let text = node.depth.to_string();
                scene.text(
                    [x, y],
                    cell * if text.len() > 2 { 0.32 } else { 0.4 },
                    Align::Centre,
                    ink,
                    text,
                );
            }
        }
        let looked_at = moment
            .latest()
            .filter(|&(fate, _)| fate != Fate::Expanded && moment.expanded() > 0);
        for (at, width) in [
            (moment.current().map(|node| node.state), 2.5),
            (looked_at.map(|(_, &at)| at), 1.0),
        ] {
            let Some([x, y]) = at.map(|at| self.centre(at)) else {
                continue;
            };
            let half = cell.max(6.0) / 2.0;
            let corners = [
                [-half, -half],
                [half, -half],
                [half, half],
                [-half, half],
                [-half, -half],
            ];
            scene.line(corners.map(|[dx, dy]| [x + dx, y + dy]), width, ink);
        }
    }
}

fn route_width(layout: Layout) -> f32 {
    let [width, height] = layout.size();
    (layout.cell * 0.28).max(width.max(height) / 320.0).max(2.0)
}

fn lattice(layout: Layout, colour: Colour) -> Vec<Shape> {
    let (
        Layout {
            corner: [x, y],
            cell,
            counts: [cols, rows],
        },
        [width, height],
    ) = (layout, layout.size());
    let upright = (1..cols).map(|col| ([x + col as f32 * cell, y], [1.0, height]));
    let across = (1..rows).map(|row| ([x, y + row as f32 * cell], [width, 1.0]));
    upright
        .chain(across)
        .map(|(at, size)| Shape::Rect {
            at,
            size,
            radius: 0.0,
            colour,
        })
        .collect()
}

fn fences(grid: &Grid, layout: Layout, colour: Colour) -> Vec<Shape> {
    let (half, width) = (layout.cell / 2.0, (layout.cell / 8.0).round().max(1.0));
    let mut shapes = Vec::new();
    for cell in grid.cells() {
        let [x, y] = layout
            .centre(cell.row, cell.col)
            .map(|at| at - half - width / 2.0);
        let (across, upright) = ([layout.cell + width, width], [width, layout.cell + width]);
        let sides = [
            (Direction::Up, cell.row == 0, [x, y], across),
            (Direction::Left, cell.col == 0, [x, y], upright),
            (Direction::Down, true, [x, y + layout.cell], across),
            (Direction::Right, true, [x + layout.cell, y], upright),
        ];
        let fenced = sides
            .into_iter()
            .filter(|&(side, is_ours, ..)| is_ours && grid.is_fenced(cell, side));
        shapes.extend(fenced.map(|(_, _, at, size)| Shape::Rect {
            at,
            size,
            radius: 0.0,
            colour,
        }));
    }
    shapes
}

/// The points at which a line turns, without those too near each other to be seen.
fn turns(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for point in points {
        if let [.., a, b] = kept[..] {
            let is_straight =
                ((b[0] - a[0]) * (point[1] - b[1]) - (b[1] - a[1]) * (point[0] - b[0])).abs()
                    < 1e-3;
            if is_straight || (b[0] - a[0]).hypot(b[1] - a[1]) < 0.99 {
                kept.pop();
            }
        }
        kept.push(point);
    }
    kept
}
