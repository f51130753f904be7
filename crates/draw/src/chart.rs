//! A line chart.

use crate::scene::{Align, Point, Scene};
use crate::theme::Theme;

const SIZE: Point = [720.0, 400.0];
/// Where the axes meet.
const ORIGIN: Point = [64.0, 340.0];
/// The lengths of the axes.
const PLOT_SIZE: Point = [620.0, 280.0];
const TITLE_SIZE: f32 = 15.0;
const LABEL_SIZE: f32 = 13.0;
/// An axis is divided into at most this many parts.
const MAX_INTERVALS: f32 = 6.0;

/// A line through `points`, on axes that start at 0.
pub fn chart(title: &str, x_name: &str, points: &[Point]) -> Scene {
    let theme = Theme::LIGHT;
    let mut scene = Scene::new(SIZE, theme.open);
    let [left, bottom] = ORIGIN;
    let [width, height] = PLOT_SIZE;

    let x_ticks = ticks(points.iter().map(|&[x, _]| x));
    let y_ticks = ticks(points.iter().map(|&[_, y]| y));
    let x_max = x_ticks[x_ticks.len() - 1];
    let y_max = y_ticks[y_ticks.len() - 1];
    let in_scene = |[x, y]: Point| [left + x / x_max * width, bottom - y / y_max * height];

    for tick in y_ticks {
        let [x, y] = in_scene([0.0, tick]);
        scene.rect([x, y], [width, 1.0], 0.0, theme.faint);
        let label = tick.to_string();
        scene.text([x - 10.0, y], LABEL_SIZE, Align::Right, theme.ink, label);
    }
    for tick in x_ticks {
        let [x, _] = in_scene([tick, 0.0]);
        let at = [x, bottom + 16.0];
        scene.text(at, LABEL_SIZE, Align::Centre, theme.ink, tick.to_string());
    }
    scene.text([left, 28.0], TITLE_SIZE, Align::Left, theme.ink, title);
    let under_axis = [left + width / 2.0, bottom + 42.0];
    scene.text(under_axis, LABEL_SIZE, Align::Centre, theme.ink, x_name);

    let [_, colour] = theme.visited[0];
    let line: Vec<Point> = points.iter().copied().map(in_scene).collect();
    scene.line(line.clone(), 2.5, colour);
    for point in line {
        scene.dot(point, 6.0, 1.0, colour);
    }
    scene
}

/// Round whole numbers from 0 to at least the greatest of `values`.
fn ticks(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let greatest = values.fold(1.0, f32::max);
    let interval = interval_for(greatest);
    let intervals = (greatest / interval).ceil() as u32;
    (0..=intervals).map(|tick| tick as f32 * interval).collect()
}

/// The least of 1, 2, 5, 10, 20, 50, … that reaches `greatest` in few enough intervals.
fn interval_for(greatest: f32) -> f32 {
    for power in 0..30 {
        for digit in [1.0, 2.0, 5.0] {
            let interval = digit * 10_f32.powi(power);
            if interval * MAX_INTERVALS >= greatest {
                return interval;
            }
        }
    }
    greatest
}
