//! What a game of Brick looks like, with what its pilot is thinking.

use std::rc::Rc;

use breadth_brick::{FRAMES_PER_SECOND, PIXEL, Plan, Player, SCREEN_HEIGHT, SCREEN_WIDTH, Screen};

use crate::{Align, Colour, Point, Scene, Shot};

const BACKGROUND: Colour = Colour::hex(0xf0fff0);
const INK: Colour = Colour::hex(0x000000);
const GATE_COLOURS: [u32; 5] = [0xda70d6, 0x7b68ee, 0x8fbc8f, 0xffd700, 0xa9a9a9];
const EXPLORED: Colour = Colour::hex(0x9a9a9a);
const CRASHED: Colour = Colour::hex(0xe0201a);
const GOAL: Colour = Colour::hex(0x0060e0);
const SIZE: Point = [
    (SCREEN_WIDTH / PIXEL) as f32,
    (SCREEN_HEIGHT / PIXEL) as f32,
];
/// Plans reach above the screen, so a displayed one gets this much room there.
const SKY: f32 = 136.0;

/// The frames in which a displayed search grows while the game waits. Its path shows in the last quarter of them.
pub const GROWING_FRAMES: u32 = 24;

/// What is shown of a pilot's mind.
#[derive(Clone, Debug, Default)]
pub enum Thought {
    /// Nothing.
    #[default]
    Hidden,
    /// A searching pilot's plan, if it has one yet, and for how many frames it has been growing.
    Plan(Option<Rc<Plan>>, u32),
    /// The values of idling and of a tap left and right.
    Values([f32; 3]),
}

impl Thought {
    /// What is shown a frame later, when the pilot has made `new_plan` or has `values`.
    #[must_use]
    pub fn next(self, new_plan: Option<&Plan>, values: Option<[f32; 3]>) -> Self {
        match (self, new_plan, values) {
            (.., Some(values)) => Self::Values(values),
            (_, Some(plan), _) => Self::Plan(Some(Rc::new(plan.clone())), 0),
            (Self::Plan(plan, _), ..) => Self::Plan(plan, GROWING_FRAMES + 1),
            _ => Self::Plan(None, 0),
        }
    }
}

/// One frame of a game, with lines of text across its middle.
pub fn brick_scene(screen: &Screen, thought: &Thought, banner: &[String]) -> Scene {
    let sky = if matches!(thought, Thought::Plan(..)) {
        SKY
    } else {
        0.0
    };
    let mut scene = Scene::new([SIZE[0], SIZE[1] + sky], BACKGROUND);
    let place = |x: i64, y: i64| {
        [
            x as f32 / PIXEL as f32,
            (y - screen.player.camera) as f32 / PIXEL as f32 + sky,
        ]
    };
    for obstacle in screen
        .obstacles
        .iter()
        .filter(|obstacle| obstacle.right > obstacle.left)
    {
        let ([left, top], [right, bottom]) = (
            place(obstacle.left, obstacle.top),
            place(obstacle.right, obstacle.bottom),
        );
        scene.rect(
            [left, top],
            [right - left, bottom - top],
            0.0,
            Colour::hex(GATE_COLOURS[obstacle.gate as usize / 5 % 5]),
        );
    }
    if sky > 0.0 {
        scene.rect([0.0; 2], [SIZE[0], sky], 0.0, Colour::hex(0xdfe8df));
        scene.text(
            [6.0, sky - 9.0],
            10.0,
            Align::Left,
            Colour::hex(0x566056),
            "above the screen: unknown",
        );
    }
    match thought {
        Thought::Plan(Some(plan), frames) => draw_plan(&mut scene, plan, *frames, |x, y| {
            place(x + Player::SIZE / 2, y + Player::SIZE / 2)
        }),
        Thought::Values(values) => draw_values(&mut scene, *values),
        _ => {}
    }
    scene.rect(
        place(screen.player.x, screen.player.y),
        [(Player::SIZE / PIXEL) as f32; 2],
        0.0,
        INK,
    );
    scene.text(
        [SIZE[0] / 2.0, sky + 49.0],
        34.0,
        Align::Centre,
        INK,
        screen.score.to_string(),
    );
    if !banner.is_empty() {
        // Where there is a sky it goes there, and leaves the search in view.
        let top = if sky > 0.0 { 6.0 } else { 110.0 };
        scene.rect(
            [14.0, top],
            [SIZE[0] - 28.0, banner.len() as f32 * 24.0 + 26.0],
            10.0,
            Colour::hex(0x1c2330).faded(225),
        );
        for (line, text) in banner.iter().enumerate() {
            let (size, y) = if line == 0 {
                (22.0, 24.0)
            } else {
                (13.0, 30.0 + line as f32 * 24.0)
            };
            scene.text(
                [SIZE[0] / 2.0, top + y],
                size,
                Align::Centre,
                Colour::hex(0xffffff),
                text,
            );
        }
    }
    scene
}

fn draw_plan(scene: &mut Scene, plan: &Plan, frames: u32, middle: impl Fn(i64, i64) -> Point) {
    let part = (f64::from(frames) / (f64::from(GROWING_FRAMES) * 0.75)).min(1.0);
    let probes = &plan.probes[..(plan.probes.len() as f64 * part) as usize];
    // Once the game goes on the probes are gone, so that the player can be seen.
    for (crashed, side, colour) in [(false, 2.0, EXPLORED), (true, 3.0, CRASHED)]
        .into_iter()
        .filter(|_| frames <= GROWING_FRAMES)
    {
        probes
            .iter()
            .filter(|probe| probe.crashed == crashed)
            .for_each(|probe| scene.dot(middle(probe.x, probe.y), side, 0.0, colour));
    }
    scene.rect(
        [0.0, middle(0, plan.goal)[1] - 1.0],
        [SIZE[0], 2.0],
        0.0,
        GOAL,
    );
    if part == 1.0 {
        let path: Vec<Point> = plan
            .path
            .iter()
            .map(|player| middle(player.x, player.y))
            .collect();
        path.last()
            .into_iter()
            .for_each(|&end| scene.dot(end, 9.0, 1.0, GOAL));
        scene.line(path, 2.0, INK);
    }
    let outcome = match plan.path.len() {
        _ if part < 1.0 => "searching".into(),
        0 => "no plan found".into(),
        len => format!("a plan of {} frames", len - 1),
    };
    let (bottom, states) = (scene.size[1], (plan.stats.generated as f64 * part) as u64);
    scene.rect(
        [0.0, bottom - 24.0],
        [SIZE[0], 24.0],
        0.0,
        Colour::hex(0x1c2330),
    );
    scene.text(
        [SIZE[0] / 2.0, bottom - 12.0],
        12.0,
        Align::Centre,
        Colour::hex(0xffffff),
        format!("{} states · {outcome}", crate::grouped(states)),
    );
}

/// A bar is full for the best action and empty for one that is worth 1 less, which is the price of a crash.
fn draw_values(scene: &mut Scene, [idle, left, right]: [f32; 3]) {
    let (best, bottom) = (idle.max(left).max(right), scene.size[1]);
    scene.rect(
        [0.0, bottom - 78.0],
        [SIZE[0], 78.0],
        0.0,
        Colour::hex(0xffffff).faded(215),
    );
    for (row, (name, value)) in [("left", left), ("idle", idle), ("right", right)]
        .into_iter()
        .enumerate()
    {
        let y = bottom - 62.0 + 23.0 * row as f32;
        let length = 170.0 * (1.0 - (best - value).sqrt()).max(0.01);
        scene.text([10.0, y], 13.0, Align::Left, INK, name);
        scene.rect(
            [52.0, y - 7.0],
            [length, 14.0],
            0.0,
            if value == best { GOAL } else { EXPLORED },
        );
        scene.text(
            [SIZE[0] - 10.0, y],
            13.0,
            Align::Right,
            INK,
            format!("{value:+.2}"),
        );
    }
}

/// The frames of a game, kept for a film.
pub struct Reel {
    frames: Vec<(Screen, Thought)>,
    /// The bytes that further frames may take.
    room: usize,
    is_cut: bool,
}

impl Reel {
    /// A film ends after this many frames, which is five minutes.
    const MAX_FRAMES: usize = 9000;
    /// A screen with its obstacles, in a list that grows by doubling.
    const FRAME_BYTES: usize = 1024;

    /// An empty reel that ends early, rather than take more than `bytes`.
    pub fn within(bytes: usize) -> Self {
        Self {
            frames: Vec::new(),
            room: bytes,
            is_cut: false,
        }
    }

    /// The frames so far.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// Adds a frame. A plan that has grown for no frames yet is first shown growing.
    pub fn push(&mut self, screen: Screen, thought: Thought) {
        let bytes = match &thought {
            Thought::Plan(Some(plan), 0) => {
                size_of_val(&plan.probes[..]) + GROWING_FRAMES as usize * Self::FRAME_BYTES
            }
            _ => Self::FRAME_BYTES,
        };
        self.is_cut |=
            self.frames.len() >= Self::MAX_FRAMES || (bytes > self.room && !self.frames.is_empty());
        self.room = self.room.saturating_sub(bytes);
        match thought {
            _ if self.is_cut => {}
            Thought::Plan(plan @ Some(_), 0) => {
                self.frames.extend(
                    (1..=GROWING_FRAMES)
                        .map(|frames| (screen.clone(), Thought::Plan(plan.clone(), frames))),
                );
            }
            thought => self.frames.push((screen, thought)),
        }
    }

    /// Whether frames were left out at the end.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// The film, at the game's pace. Its last frame stays for a while, with `banner`.
    pub fn film<'a>(&'a self, banner: &'a [String]) -> impl Iterator<Item = Shot> + 'a {
        self.frames
            .iter()
            .zip(0..)
            .map(
                move |((screen, thought), frame)| match frame as usize + 1 == self.frames.len() {
                    true => (
                        brick_scene(screen, thought, if self.is_cut { &[] } else { banner }),
                        150,
                    ),
                    false => (
                        brick_scene(screen, thought, &[]),
                        ((frame + 1) * 100 / FRAMES_PER_SECOND - frame * 100 / FRAMES_PER_SECOND)
                            as u16,
                    ),
                },
            )
    }
}
