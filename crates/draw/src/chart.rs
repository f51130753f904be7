//! A line chart.

use crate::{Align, Point, Scene, Theme};

const SIZE: Point = [720.0, 400.0];
const ORIGIN: Point = [64.0, 340.0];
const PLOT: Point = [620.0, 280.0];

/// A line through `points`, on axes that start at 0.
pub fn chart(title: &str, x_name: &str, points: &[Point]) -> Scene {
    let theme = Theme::LIGHT;
    let mut scene = Scene::new(SIZE, theme.open);
    let [x_ticks, y_ticks] =
        [0, 1].map(|axis| ticks(points.iter().map(|point| point[axis]).fold(1.0, f32::max)));
    let most = [&x_ticks, &y_ticks].map(|ticks| ticks[ticks.len() - 1]);
    let place = |[x, y]: Point| {
        [
            ORIGIN[0] + x / most[0] * PLOT[0],
            ORIGIN[1] - y / most[1] * PLOT[1],
        ]
    };
    for tick in y_ticks {
        let [x, y] = place([0.0, tick]);
        scene.rect([x, y], [PLOT[0], 1.0], 0.0, theme.faint);
        scene.text(
            [x - 10.0, y],
            13.0,
            Align::Right,
            theme.ink,
            tick.to_string(),
        );
    }
    for tick in x_ticks {
        scene.text(
            [place([tick, 0.0])[0], ORIGIN[1] + 16.0],
            13.0,
            Align::Centre,
            theme.ink,
            tick.to_string(),
        );
    }
    scene.text([ORIGIN[0], 28.0], 15.0, Align::Left, theme.ink, title);
    scene.text(
        [ORIGIN[0] + PLOT[0] / 2.0, ORIGIN[1] + 42.0],
        13.0,
        Align::Centre,
        theme.ink,
        x_name,
    );
    let colour = theme.visited[0][1];
    scene.line(
        points.iter().copied().map(place).collect::<Vec<_>>(),
        2.5,
        colour,
    );
    points
        .iter()
        .for_each(|&point| scene.dot(place(point), 6.0, 1.0, colour));
    scene
}

/// Round whole numbers from 0 to at least `most`.
fn ticks(most: f32) -> Vec<f32> {
    let mut steps =
        (0..30).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f32.powi(power)));
    let step = steps.find(|step| step * 6.0 >= most).unwrap_or(most);
    (0..=(most / step).ceil() as u32)
        .map(|count| count as f32 * step)
        .collect()
}
