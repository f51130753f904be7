//! One frame of a game.

use breadth_brick::{PIXEL, Player, Screen};
use breadth_record::Thought;

use super::thought::{draw_plan, draw_values};
use super::viewport::{HEIGHT, Viewport, WIDTH};
use crate::scene::{Align, Colour, Scene};
use crate::theme::Theme;

const BACKGROUND: Colour = Colour::hex(0xf0fff0);
const GATE_COLOURS: [Colour; 5] = [
    Colour::hex(0xda70d6),
    Colour::hex(0x7b68ee),
    Colour::hex(0x8fbc8f),
    Colour::hex(0xffd700),
    Colour::hex(0xa9a9a9),
];
const GATES_PER_COLOUR: usize = 5;
/// Plans reach above the screen, so a displayed one gets this much room there.
const SKY_HEIGHT: f32 = 136.0;
const SKY: Colour = Colour::hex(0xdfe8df);
const SKY_INK: Colour = Colour::hex(0x566056);
const BANNER: Colour = Theme::LIGHT.ink.faded(225);
const BANNER_MARGIN: f32 = 14.0;
const BANNER_LINE_HEIGHT: f32 = 24.0;

/// One frame of a game, with the lines of `banner` across it.
pub fn brick_scene(screen: &Screen, thought: &Thought, banner: &[String]) -> Scene {
    let has_sky = matches!(thought, Thought::Plan(..));
    let viewport = Viewport {
        camera: screen.player.camera,
        sky: if has_sky { SKY_HEIGHT } else { 0.0 },
    };
    let mut scene = Scene::new([WIDTH, HEIGHT + viewport.sky], BACKGROUND);
    draw_obstacles(&mut scene, screen, viewport);
    if has_sky {
        draw_sky(&mut scene);
    }
    match *thought {
        Thought::Plan(Some(ref plan), frames) => draw_plan(&mut scene, plan, frames, viewport),
        Thought::Values(values) => draw_values(&mut scene, values),
        _ => {}
    }

    let player = viewport.point(screen.player.x, screen.player.y);
    let player_side = (Player::SIZE / PIXEL) as f32;
    scene.rect(player, [player_side; 2], 0.0, Colour::BLACK);

    let score = screen.score.to_string();
    let score_at = [WIDTH / 2.0, viewport.sky + 49.0];
    scene.text(score_at, 34.0, Align::Centre, Colour::BLACK, score);

    if !banner.is_empty() {
        // Where there is a sky the banner goes there, and leaves the search in view.
        let top = if has_sky { 6.0 } else { 110.0 };
        draw_banner(&mut scene, banner, top);
    }
    scene
}

fn draw_obstacles(scene: &mut Scene, screen: &Screen, viewport: Viewport) {
    for obstacle in &screen.obstacles {
        if obstacle.right <= obstacle.left {
            continue;
        }
        let [left, top] = viewport.point(obstacle.left, obstacle.top);
        let [right, bottom] = viewport.point(obstacle.right, obstacle.bottom);
        let group = obstacle.gate as usize / GATES_PER_COLOUR;
        let colour = GATE_COLOURS[group % GATE_COLOURS.len()];
        scene.rect([left, top], [right - left, bottom - top], 0.0, colour);
    }
}

fn draw_sky(scene: &mut Scene) {
    scene.rect([0.0; 2], [WIDTH, SKY_HEIGHT], 0.0, SKY);
    let label = "above the screen: unknown";
    scene.text([6.0, SKY_HEIGHT - 9.0], 10.0, Align::Left, SKY_INK, label);
}

/// The first line is the heading.
fn draw_banner(scene: &mut Scene, lines: &[String], top: f32) {
    let width = WIDTH - 2.0 * BANNER_MARGIN;
    let height = lines.len() as f32 * BANNER_LINE_HEIGHT + 26.0;
    scene.rect([BANNER_MARGIN, top], [width, height], 10.0, BANNER);
    for (index, line) in lines.iter().enumerate() {
        let is_heading = index == 0;
        let size = if is_heading { 22.0 } else { 13.0 };
        let below_top = if is_heading {
            24.0
        } else {
            30.0 + index as f32 * BANNER_LINE_HEIGHT
        };
        let at = [WIDTH / 2.0, top + below_top];
        scene.text(at, size, Align::Centre, Colour::WHITE, line);
    }
}
