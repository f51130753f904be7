//! Mazes of several shapes as polygons, with the rooms that their one route must pass.

use std::collections::{HashMap, VecDeque};
use std::f32::consts::TAU;

use proptest::prelude::Rng;
use proptest::test_runner::TestRng;

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Box,
    Round,
    Hexagon,
    Triangle,
    Ragged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    TwoOpenings,
    OpeningAndCentre,
    Marks,
    Corners,
}

/// In units of a corridor's width, round the origin.
pub struct Plan {
    pub rooms: Vec<Vec<Point>>,
    pub walls: Vec<[Point; 2]>,
    /// The start and the goal.
    pub ends: [Point; 2],
    /// The rooms from the one to the other.
    pub way: Vec<usize>,
    /// The doors on that way.
    pub doors: Vec<Vec<[Point; 2]>>,
}

pub fn below(random: &mut TestRng, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32)
}

pub fn sides(room: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..room.len()).map(|at| [room[at], room[(at + 1) % room.len()]])
}

fn polar(radius: f32, turns: f32) -> Point {
    [radius * (turns * TAU).cos(), radius * (turns * TAU).sin()]
}

fn rooms_of(shape: Shape, size: i32) -> Vec<Vec<Point>> {
    let lattice =
        |reach: i32| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    let square = |(x, y): (i32, i32)| {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(dx, dy)| [x as f32 + dx, y as f32 + dy])
            .to_vec()
    };
    match shape {
        Shape::Box => lattice(size + 1)
            .filter(|(_, y)| y.abs() < size + 1)
            .map(square)
            .collect(),
        Shape::Ragged => {
            let is_in = |&(x, y): &(i32, i32)| {
                let lobes = (3.0 * (y as f32).atan2(x as f32)).cos();
                (x as f32).hypot(y as f32) <= (size + 2) as f32 * (1.0 + 0.15 * lobes)
            };
            lattice(2 * size).filter(is_in).map(square).collect()
        }
        Shape::Hexagon => {
            let hexagon = |(q, r): (i32, i32)| {
                let corner = |turn: i32| polar(0.7, turn as f32 / 6.0);
                let centre = [
                    1.05 * q as f32,
                    0.7 * 3_f32.sqrt() * (r as f32 + q as f32 / 2.0),
                ];
                (0..6)
                    .map(|turn| [centre[0] + corner(turn)[0], centre[1] + corner(turn)[1]])
                    .collect()
            };
            lattice(size)
                .filter(|(q, r)| (q + r).abs() <= size)
                .map(hexagon)
                .collect()
        }
        Shape::Triangle => {
            // With one more row than a multiple of three, a room lies at the centre.
            let rows = size / 2 * 3 + 1;
            let corner = |row: i32, at: i32| {
                [
                    1.5 * (at as f32 - row as f32 / 2.0),
                    1.3 * (row as f32 - rows as f32 * 2.0 / 3.0),
                ]
            };
            let places = || (0..rows).flat_map(|row| (0..=row).map(move |at| (row, at)));
            let up = places().map(|(row, at)| {
                vec![
                    corner(row, at),
                    corner(row + 1, at + 1),
                    corner(row + 1, at),
                ]
            });
            let down = places().filter(|(row, at)| at < row);
            up.chain(down.map(|(row, at)| {
                vec![
                    corner(row, at),
                    corner(row, at + 1),
                    corner(row + 1, at + 1),
                ]
            }))
            .collect()
        }
        Shape::Round => {
            const CORNERS: i32 = 96;
            let arc = |radius: i32, from: i32, to: i32| {
                (from..=to).map(move |at| polar(radius as f32, at as f32 / CORNERS as f32))
            };
            let mut rooms = vec![arc(2, 0, CORNERS - 1).collect()];
            for ring in 2..size + 3 {
                let span = if ring < 4 {
                    8
                } else if ring < 7 {
                    4
                } else {
                    2
                };
                let room = |first: i32| {
                    arc(ring + 1, first, first + span)
                        .chain(arc(ring, first, first + span).rev())
                        .collect()
                };
                rooms.extend((0..CORNERS).step_by(span as usize).map(room));
            }
            rooms
        }
    }
}

impl Plan {
    /// A maze without loops, carved depth first.
    pub fn new(shape: Shape, ends: Ends, random: &mut TestRng) -> Self {
        let rooms = rooms_of(shape, 4 + below(random, 3) as i32);
        let mut by_side: HashMap<[i32; 2], Vec<(usize, [Point; 2])>> = HashMap::new();
        for (room, corners) in rooms.iter().enumerate() {
            for side in sides(corners) {
                let key = middle(&side).map(|at| (at * 50.0 + 0.317).floor() as i32);
                by_side.entry(key).or_default().push((room, side));
            }
        }
        // The sides between two rooms, or between a room and the outside.
        let outside = rooms.len();
        let mut borders = std::collections::BTreeMap::<(usize, usize), Vec<[Point; 2]>>::new();
        for owners in by_side.values() {
            let other = owners.get(1).map_or(outside, |&(room, _)| room);
            borders
                .entry((owners[0].0, other))
                .or_default()
                .push(owners[0].1);
        }

        let mut parents = vec![None; rooms.len()];
        parents[0] = Some(0);
        let mut stack = vec![0];
        let mut doors = HashMap::new();
        while let Some(&room) = stack.last() {
            let beyond = |&(a, b): &(usize, usize)| {
                (a == room || b == room).then_some(a + b - room.min(a + b))
            };
            let fresh: Vec<usize> = borders
                .keys()
                .filter_map(beyond)
                .filter(|&next| parents.get(next) == Some(&None))
                .collect();
            if fresh.is_empty() {
                stack.pop();
                continue;
            }
            let next = fresh[below(random, fresh.len())];
            parents[next] = Some(room);
            doors.insert(
                (room.min(next), room.max(next)),
                borders.remove(&(room.min(next), room.max(next))).unwrap(),
            );
            stack.push(next);
        }

        let centres: Vec<Point> = rooms.iter().map(|room| middle(room)).collect();
        let nearest = |to: Point, among: &[usize]| {
            *among
                .iter()
                .min_by(|&&a, &&b| distance(centres[a], to).total_cmp(&distance(centres[b], to)))
                .unwrap()
        };
        let all: Vec<usize> = (0..rooms.len()).collect();
        let at_rim: Vec<usize> = borders
            .keys()
            .filter(|&&(_, other)| other == outside)
            .map(|&(room, _)| room)
            .collect();
        let turn = below(random, 100) as f32 / 100.0;
        let chosen = match ends {
            Ends::TwoOpenings => [turn, turn + 0.45].map(|turn| nearest(polar(9.0, turn), &at_rim)),
            Ends::OpeningAndCentre => [nearest(polar(9.0, turn), &at_rim), nearest([0.0; 2], &all)],
            Ends::Marks => [turn, turn + 0.45].map(|turn| nearest(polar(3.4, turn), &all)),
            Ends::Corners => [[-99.0; 2], [99.0; 2]].map(|corner| nearest(corner, &all)),
        };
        let mut points = chosen.map(|room| centres[room]);
        let openings = [(Ends::TwoOpenings, 2), (Ends::OpeningAndCentre, 1)]
            .iter()
            .find(|it| it.0 == ends)
            .map_or(0, |it| it.1);
        for end in 0..openings {
            let rim = borders.get_mut(&(chosen[end], outside)).unwrap();
            rim.sort_by(|a, b| {
                distance(middle(a), [0.0; 2])
                    .total_cmp(&distance(middle(b), [0.0; 2]))
                    .then(a[0][0].total_cmp(&b[0][0]))
            });
            let gap = rim.split_off(if shape == Shape::Round {
                0
            } else {
                rim.len() - 1
            });
            points[end] = middle(gap.as_flattened());
        }

        let way = way_between(chosen, &doors);
        let doors = way
            .windows(2)
            .map(|pair| doors[&(pair[0].min(pair[1]), pair[0].max(pair[1]))].clone())
            .collect();
        Self {
            rooms,
            walls: borders.into_values().flatten().collect(),
            ends: points,
            way,
            doors,
        }
    }

    pub fn room_at(&self, point: Point) -> Option<usize> {
        // A ray to the right crosses the sides of the room that it starts in an odd number of
        // times.
        let crosses = |&[a, b]: &[Point; 2]| {
            (a[1] > point[1]) != (b[1] > point[1])
                && point[0] < a[0] + (point[1] - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        };
        self.rooms
            .iter()
            .position(|room| sides(room).filter(crosses).count() % 2 == 1)
    }
}

fn way_between<T>([start, goal]: [usize; 2], doors: &HashMap<(usize, usize), T>) -> Vec<usize> {
    let mut toward_goal = HashMap::from([(goal, goal)]);
    let mut frontier = VecDeque::from([goal]);
    while let Some(room) = frontier.pop_front() {
        for &(a, b) in doors.keys().filter(|&&(a, b)| a == room || b == room) {
            toward_goal.entry(a + b - room).or_insert_with(|| {
                frontier.push_back(a + b - room);
                room
            });
        }
    }
    std::iter::successors(Some(start), |&room| {
        (room != goal).then(|| toward_goal[&room])
    })
    .collect()
}
