//! What a pilot is thinking: a search's plan, or a network's values.

use breadth_brick::Plan;
use breadth_record::GROWING_FRAMES;

use super::viewport::{Viewport, WIDTH};
use crate::numbers::grouped;
use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

const EXPLORED: Colour = Colour::hex(0x9a9a9a);
const CRASHED: Colour = Colour::hex(0xe0201a);
const GOAL: Colour = Colour::hex(0x0060e0);
/// The probes appear during this part of the growing frames, and the path shows in the rest.
const PROBING_PART: f64 = 0.75;
const STATUS_HEIGHT: f32 = 24.0;

const VALUES_HEIGHT: f32 = 78.0;
const VALUE_ROW_HEIGHT: f32 = 23.0;
const FULL_BAR: f32 = 170.0;
const LABEL_SIZE: f32 = 13.0;

/// A plan that has been growing for so many `frames`.
pub(super) fn draw_plan(scene: &mut Scene, plan: &Plan, frames: u32, viewport: Viewport) {
    let probing_frames = f64::from(GROWING_FRAMES) * PROBING_PART;
    let progress = (f64::from(frames) / probing_frames).min(1.0);
    // Once the game goes on the probes are gone, so that the player can be seen.
    if frames <= GROWING_FRAMES {
        draw_probes(scene, plan, progress, viewport);
    }
    let [_, goal_y] = viewport.player_centre(0, plan.goal);
    scene.rect([0.0, goal_y - 1.0], [WIDTH, 2.0], 0.0, GOAL);
    if progress == 1.0 {
        draw_path(scene, plan, viewport);
    }
    draw_status(scene, plan, progress);
}

fn draw_probes(scene: &mut Scene, plan: &Plan, progress: f64, viewport: Viewport) {
    let shown = (plan.probes.len() as f64 * progress) as usize;
    // Crashes come second, so that nothing covers them.
    for (crashed, side, colour) in [(false, 2.0, EXPLORED), (true, 3.0, CRASHED)] {
        for probe in &plan.probes[..shown] {
            if probe.crashed == crashed {
                scene.dot(viewport.player_centre(probe.x, probe.y), side, 0.0, colour);
            }
        }
    }
}

fn draw_path(scene: &mut Scene, plan: &Plan, viewport: Viewport) {
    let mut path: Vec<Point> = Vec::new();
    for player in &plan.path {
        path.push(viewport.player_centre(player.x, player.y));
    }
    if let Some(&end) = path.last() {
        scene.dot(end, 9.0, 1.0, GOAL);
    }
    scene.line(path, 2.0, Colour::BLACK);
}

fn draw_status(scene: &mut Scene, plan: &Plan, progress: f64) {
    let outcome = if progress < 1.0 {
        "searching".into()
    } else if plan.path.is_empty() {
        "no plan found".into()
    } else {
        format!("a plan of {} frames", plan.path.len() - 1)
    };
    let states = (plan.stats.generated as f64 * progress) as u64;
    let status = format!("{} states · {outcome}", grouped(states));

    let top = scene.size[1] - STATUS_HEIGHT;
    scene.rect([0.0, top], [WIDTH, STATUS_HEIGHT], 0.0, Theme::LIGHT.ink);
    let middle = [WIDTH / 2.0, top + STATUS_HEIGHT / 2.0];
    scene.text(middle, 12.0, Align::Centre, Colour::WHITE, status);
}

/// A bar for each action. It is full for the best, and empty for one that is worth 1 less, which
/// is the price of a crash.
pub(super) fn draw_values(scene: &mut Scene, [idle, left, right]: [f32; 3]) {
    let top = scene.size[1] - VALUES_HEIGHT;
    let backing = Colour::WHITE.faded(215);
    scene.rect([0.0, top], [WIDTH, VALUES_HEIGHT], 0.0, backing);

    let best = idle.max(left).max(right);
    let mut y = top + 16.0;
    for (name, value) in [("left", left), ("idle", idle), ("right", right)] {
        scene.text([10.0, y], LABEL_SIZE, Align::Left, Colour::BLACK, name);

        // Values mostly differ by little, and the square root makes that visible.
        let length = FULL_BAR * (1.0 - (best - value).sqrt()).max(0.01);
        let colour = if value == best { GOAL } else { EXPLORED };
        scene.rect([52.0, y - 7.0], [length, 14.0], 0.0, colour);

        let number = format!("{value:+.2}");
        let at = [WIDTH - 10.0, y];
        scene.text(at, LABEL_SIZE, Align::Right, Colour::BLACK, number);
        y += VALUE_ROW_HEIGHT;
    }
}
