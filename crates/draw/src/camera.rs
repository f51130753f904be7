//! Zooming and panning: which part of a drawing a scene shows.
//!
//! A place in a drawing is a [`Spot`], which is the same at any zoom. A [`Framing`] says how small
//! and how large the drawing may be, a [`Camera`] is the user's choice between those, and together
//! they give the [`Placement`] at which it is drawn.

use crate::scene::Point;

/// A place in a drawing, from `[0, 0]` at its top left to `[1, 1]` at its bottom right. A large
/// tree is millions of pixels wide when zoomed in, which takes more digits than a [`Point`] has.
pub type Spot = [f64; 2];

/// The room for a drawing in a scene, and the sizes that it can have there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The top-left corner of the room.
    pub corner: Point,
    /// The width and the height of the room.
    pub room: Point,
    /// The size at which all of the drawing is seen.
    pub least: [f64; 2],
    /// The size at which it shows every detail. Each side grows only until it gets there, so a wide
    /// and flat drawing is stretched more across than down.
    pub most: [f64; 2],
}

impl Framing {
    fn greatest_zoom(&self) -> f64 {
        let [across, down] = [0, 1].map(|axis| self.most[axis] / self.least[axis]);
        across.max(down).max(1.0)
    }

    fn size_at(&self, zoom: f64) -> [f64; 2] {
        [0, 1].map(|axis| {
            let least = self.least[axis];
            (least * zoom).min(self.most[axis]).max(least)
        })
    }

    /// The middle of the room.
    pub fn middle(&self) -> Point {
        [0, 1].map(|axis| self.corner[axis] + self.room[axis] / 2.0)
    }
}

/// Where a whole drawing lies in a scene. Zoomed in, most of it is outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Its top-left corner.
    pub corner: [f64; 2],
    /// Its width and its height.
    pub size: [f64; 2],
}

impl Placement {
    /// Where `spot` is in the scene.
    pub fn point(&self, spot: Spot) -> Point {
        [0, 1].map(|axis| (self.corner[axis] + spot[axis] * self.size[axis]) as f32)
    }

    /// The spot at `point`, which may lie outside the drawing.
    pub fn spot(&self, point: Point) -> Spot {
        [0, 1].map(|axis| (f64::from(point[axis]) - self.corner[axis]) / self.size[axis])
    }
}

/// How far a drawing is zoomed in, and on what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    zoom: f64,
    /// The spot in the middle of the room.
    centre: Spot,
}

impl Default for Camera {
    /// It shows the whole drawing.
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: [0.5; 2],
        }
    }
}

impl Camera {
    /// Whether a part of the drawing may be out of sight.
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Where the drawing lies. A side that fits is centred, and one that does not fills the room.
    pub fn placement(&self, framing: &Framing) -> Placement {
        let size = framing.size_at(self.zoom);
        let corner = [0, 1].map(|axis| {
            let room = f64::from(framing.room[axis]);
            let spare = room - size[axis];
            let offset = if spare >= 0.0 {
                spare / 2.0
            } else {
                (room / 2.0 - self.centre[axis] * size[axis]).clamp(spare, 0.0)
            };
            f64::from(framing.corner[axis]) + offset
        });
        Placement { corner, size }
    }

    /// Zooms by `factor`, so that what is at `point` stays there.
    pub fn zoom_about(&mut self, point: Point, factor: f64, framing: &Framing) {
        let spot = self.placement(framing).spot(point);
        let greatest = framing.greatest_zoom();
        self.zoom = (self.zoom.min(greatest) * factor).clamp(1.0, greatest);
        self.put(spot, point, framing);
    }

    /// Moves the drawing by `shift`.
    pub fn pan(&mut self, shift: Point, framing: &Framing) {
        let middle = framing.middle();
        let spot = self.placement(framing).spot(middle);
        self.put(spot, [middle[0] + shift[0], middle[1] + shift[1]], framing);
    }

    /// Pans no further than it takes to bring `spot` into the room, `margin` from its edges.
    pub fn reveal(&mut self, spot: Spot, margin: f32, framing: &Framing) {
        let point = self.placement(framing).point(spot);
        let inside = [0, 1].map(|axis| {
            let margin = margin.min(framing.room[axis] / 2.0);
            let first = framing.corner[axis] + margin;
            let last = framing.corner[axis] + framing.room[axis] - margin;
            point[axis].max(first).min(last)
        });
        self.put(spot, inside, framing);
    }

    /// Pans so that `spot` is at `point`, as far as the drawing's edges allow.
    fn put(&mut self, spot: Spot, point: Point, framing: &Framing) {
        let size = framing.size_at(self.zoom);
        let middle = framing.middle();
        self.centre =
            [0, 1].map(|axis| spot[axis] + f64::from(middle[axis] - point[axis]) / size[axis]);
        self.centre = self.placement(framing).spot(middle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMING: Framing = Framing {
        corner: [20.0, 10.0],
        room: [400.0, 200.0],
        least: [400.0, 200.0],
        most: [40_000.0, 800.0],
    };

    #[test]
    fn what_is_under_the_pointer_stays_there_and_each_side_stops_at_its_most() {
        let mut camera = Camera::default();
        let point = [120.0, 160.0];
        let spot = camera.placement(&FRAMING).spot(point);
        camera.zoom_about(point, 1e9, &FRAMING);
        let placement = camera.placement(&FRAMING);
        assert_eq!(placement.size, FRAMING.most);
        assert_eq!(placement.point(spot), point);
        camera.zoom_about([0.0; 2], 1e-9, &FRAMING);
        assert_eq!(camera, Camera::default());
    }

    #[test]
    fn a_drawing_cannot_be_panned_out_of_its_room() {
        let mut camera = Camera::default();
        camera.zoom_about(FRAMING.middle(), 2.0, &FRAMING);
        camera.pan([5000.0, 5000.0], &FRAMING);
        assert_eq!(camera.placement(&FRAMING).point([0.0; 2]), FRAMING.corner);
        camera.reveal([0.75, 0.1], 20.0, &FRAMING);
        assert_eq!(camera.placement(&FRAMING).point([0.75, 0.1]), [400.0, 50.0]);
    }
}
