//! Where everything lies in the picture of a graph.
//!
//! The steps, in their order: `forest` puts the nodes into layers, `order` sorts each layer,
//! `ribbon` and `heights` place the nodes, `routes` and `lanes` lead the edges round them, `fold`
//! wraps a long ribbon onto the page, and `curve` makes the edges smooth.

mod curve;
mod fold;
mod forest;
mod heights;
mod lanes;
mod order;
mod ribbon;
mod routes;
mod spacing;
#[cfg(test)]
mod tests;

use self::fold::{Fold, bounds};
use self::forest::Forest;
use self::ribbon::Ribbon;
use self::routes::Corner;
pub(super) use self::spacing::Spacing;
use super::geometry::Pill;
use super::links::Links;
use super::tree::Tree;
use crate::scene::Point;

/// Beside the outermost layers, whose headings may be wider than they are.
const SIDE_MARGIN: f32 = 24.0;

/// The ground of a layer, with room for a heading at its top.
pub(super) struct Ground {
    pub corner: Point,
    pub size: Point,
    pub is_reached: bool,
}

/// The places of a graph's parts, in a drawing of `size`.
pub(super) struct Layout {
    pub size: Point,
    pub spacing: Spacing,
    pub layers: Vec<Ground>,
    pub layer_of: Vec<usize>,
    pub nodes: Vec<Pill>,
    /// The line of each link. The longest have none if there are too many.
    pub curves: Vec<Option<Vec<Point>>>,
}

impl Layout {
    /// `width_of` tells how wide a node must be. The `strong` links always get a line, and
    /// `label_room` is added between layers.
    pub fn new(
        tree: &Tree,
        links: &Links,
        strong: &[usize],
        label_room: f32,
        width_of: impl Fn(usize, Spacing) -> f32,
    ) -> Self {
        let mut forest = Forest::new(tree, links);
        order::untangle(&mut forest, links);
        let spacing = Spacing::for_layers(&forest.layers());
        let all_nodes = 0..tree.parents.len();
        let widths: Vec<f32> = all_nodes.map(|node| width_of(node, spacing)).collect();
        let ribbon = Ribbon::new(&forest, links, &widths, spacing, label_room);
        let routes = routes::routes(&ribbon, links, strong);
        let fold = Fold::new(&ribbon, &routes);

        let nodes = pills(&ribbon, &fold);
        let mut layout = Self {
            size: [0.0; 2],
            spacing,
            layers: grounds(&ribbon, &fold, tree),
            layer_of: ribbon.places.iter().map(|place| place.band).collect(),
            curves: curves(links, &routes, &nodes, &fold),
            nodes,
        };
        layout.frame();
        layout
    }

    /// Moves everything to begin at the left margin, and finds the size.
    fn frame(&mut self) {
        let sides = |ground: &Ground| [ground.corner[0], ground.corner[0] + ground.size[0]];
        let of_curves = self.curves.iter().flatten().flatten().map(|point| point[0]);
        let [left, right] = bounds(self.layers.iter().flat_map(sides).chain(of_curves));
        let Some(last) = self.layers.last() else {
            return;
        };
        let shift = (SIDE_MARGIN - left).round();
        self.size = [right + shift + SIDE_MARGIN, last.corner[1] + last.size[1]].map(f32::ceil);

        let corners = self.layers.iter_mut().map(|ground| &mut ground.corner);
        let centres = self.nodes.iter_mut().map(|node| &mut node.centre);
        let on_curves = self.curves.iter_mut().flatten().flatten();
        for [x, _] in corners.chain(centres).chain(on_curves) {
            *x += shift;
        }
    }
}

fn pills(ribbon: &Ribbon, fold: &Fold) -> Vec<Pill> {
    let pills = ribbon.places.iter().map(|place| Pill {
        centre: fold.point(place.band, place.centre),
        size: [
            ribbon.bands[place.band].node_width,
            ribbon.spacing.node_height,
        ],
    });
    pills.collect()
}

fn grounds(ribbon: &Ribbon, fold: &Fold, tree: &Tree) -> Vec<Ground> {
    let grounds = ribbon.bands.iter().enumerate().map(|(index, band)| {
        let [middle, _] = fold.point(index, [band.left + band.width / 2.0, 0.0]);
        let width = band.width + 2.0 * ribbon.spacing.ground_margin();
        let span = fold.span(index);
        Ground {
            corner: [middle - width / 2.0, span.start],
            size: [width, span.end - span.start],
            is_reached: tree.reaches(band.rows[0].nodes[0]),
        }
    });
    grounds.collect()
}

fn curves(
    links: &Links,
    routes: &[Vec<Corner>],
    nodes: &[Pill],
    fold: &Fold,
) -> Vec<Option<Vec<Point>>> {
    let curves = links.all.iter().zip(routes).map(|(link, route)| {
        let line = if link.from == link.to {
            curve::loop_on(nodes[link.from])
        } else if route.is_empty() {
            return None;
        } else {
            curve::smooth(&fold.route(route))
        };
        Some(curve::trimmed(line, [nodes[link.from], nodes[link.to]]))
    });
    curves.collect()
}
