//! When and how a searching pilot plans.

use breadth::{Beam, Bfs, BoxedSearch, Dfs, Event, Fate, Limits, Outcome, Stop};

use super::flight::{Flight, Moment};
use super::{Plan, Planning, Probe};
use crate::level::scoring_line;
use crate::player::TAP_SIDEWAYS;
use crate::{Action, PIXEL, Physics, Player, Screen};

/// A plan that ended on the scoring line could leave no way past the next block.
const LOOK_AHEAD: i64 = 60 * PIXEL;
const CAREFUL_LOOK_AHEAD: i64 = 120 * PIXEL;
/// A careful plan also goes at least this far, which is most of what can be seen.
const CAREFUL_REACH: i64 = 220 * PIXEL;
const MAX_FRAMES: u32 = 600;
/// An attempt that prunes is given up after this many states, so that a hopeless frame does not take long.
const ATTEMPT_STATES: u64 = 400_000;
const MAX_PROBES: usize = 60_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    BreadthFirst,
    DepthFirst,
}

/// How much an attempt at a plan prunes.
#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Coarse,

    Fine,
    Exact,
}

pub struct Planner {
    order: Order,
    planning: Planning,
    /// What is left of the plan, the next frame last: the moment expected, and what to do in it.
    course: Vec<(Moment, Action)>,
    /// The score, and the top of the highest obstacle if that matters, when the plan was made.
    planned_for: Option<(u32, Option<i64>)>,
    pub new_plan: Option<Plan>,
}

impl Planner {
    pub fn new(order: Order, planning: Planning) -> Self {
        Self {
            order,
            planning,
            course: Vec::new(),
            planned_for: None,
            new_plan: None,
        }
    }

    pub fn act(&mut self, screen: &Screen, tap_gap: u32, wait: u32) -> Result<Action, Stop> {
        let now = Moment {
            player: screen.player,
            wait,
        };
        if self
            .course
            .last()
            .is_none_or(|&(expected, _)| expected != now)
        {
            self.course.clear();
        }
        // With quick taps and the best of each layer, one plan a gate is enough. Anything else needs more care.
        let careful =
            tap_gap > 0 || self.order == Order::DepthFirst || screen.physics != Physics::Classic;
        let view = Some((
            screen.score,
            screen
                .obstacles
                .last()
                .filter(|_| careful)
                .map(|highest| highest.top),
        ));
        self.new_plan = None;
        if self.course.is_empty() || view != self.planned_for {
            self.plan(screen, now, tap_gap, careful)?;
            self.planned_for = view;
        }
        Ok(self.course.pop().map_or(Action::Idle, |(_, action)| action))
    }

    /// Replaces the course, if a way can be found.
    fn plan(
        &mut self,
        screen: &Screen,
        now: Moment,
        tap_gap: u32,
        careful: bool,
    ) -> Result<(), Stop> {
        let Planning {
            exact,
            no_idle,
            records,
            ref limits,
        } = self.planning;
        let line = scoring_line(screen.score).min(now.player.y);
        let goal = if careful {
            (line - CAREFUL_LOOK_AHEAD).min(now.player.y - CAREFUL_REACH)
        } else {
            line - LOOK_AHEAD
        };
        let steers = self.order == Order::DepthFirst;
        let (physics, obstacles, free) = (screen.physics, &screen.obstacles[..], i32::MAX);
        let bold = Flight {
            physics,
            obstacles,
            tap_gap,
            no_idle,
            max_climb: free,
            max_drift: free,
            steers,
        };
        let cautious = match tap_gap {
            _ if no_idle => bold,
            // Every turn also lifts by much more, so there must be room for several.
            _ if physics == Physics::Boosted => Flight {
                max_climb: 700,
                max_drift: 700,
                ..bold
            },
            0 => Flight {
                max_climb: 1000,
                ..bold
            },
            gap => Flight {
                max_climb: 1100 - 100 * gap.min(5) as i32,
                max_drift: 700,
                ..bold
            },
        };
        let plan = self.new_plan.insert(Plan {
            goal,
            ..Plan::default()
        });
        let mut sampler = Sampler {
            stride: 1,
            skipped: 0,
        };

        // Speed that is gained to get out of trouble is slow to lose, so it is allowed a little at a time.
        let daring = Flight {
            max_climb: cautious.max_climb.saturating_add(300),
            ..bold
        };
        let pruned = [
            (Attempt::Coarse, cautious),
            (Attempt::Fine, cautious),
            (Attempt::Fine, daring),
            (Attempt::Fine, bold),
        ];
        let attempts = if exact {
            &[(Attempt::Exact, bold)]
        } else {
            &pruned[..if no_idle { 2 } else { 4 }]
        };
        for &(attempt, flight) in attempts {
            let left = limits.left_after(&plan.stats).depth(MAX_FRAMES);
            let may_give_up = !exact && ATTEMPT_STATES < left.max_states();
            let mut search = search(
                self.order,
                attempt,
                flight,
                now,
                goal,
                if may_give_up {
                    left.states(ATTEMPT_STATES)
                } else {
                    left
                },
            );
            let outcome = match records {
                true => search.run_for(u64::MAX, &mut |event: Event<Moment>| {
                    sampler.take(&event, &mut plan.probes)
                }),
                false => search.run(),
            };
            plan.stats += search.stats();
            match outcome {
                Outcome::Found(path) => {
                    plan.path = path.states().iter().map(|moment| moment.player).collect();
                    self.course = path
                        .states()
                        .iter()
                        .copied()
                        .zip(path.actions().iter().copied())
                        .rev()
                        .collect();
                    break;
                }
                Outcome::Unreachable | Outcome::Stopped(Stop::Pruned | Stop::Depth) => {}
                Outcome::Stopped(Stop::States) if may_give_up => {}
                Outcome::Stopped(stop) => return Err(stop),
            }
        }
        Ok(())
    }
}

fn search(
    order: Order,
    attempt: Attempt,
    flight: Flight<'_>,
    now: Moment,
    goal: i64,
    limits: Limits,
) -> BoxedSearch<'_, Moment, Action> {
    let arrived = move |moment: &Moment| moment.player.y <= goal;
    let fine = attempt == Attempt::Fine;
    let taps = |vx: i32| (vx + TAP_SIDEWAYS / 2).div_euclid(TAP_SIDEWAYS);
    match (order, attempt) {
        (Order::BreadthFirst, Attempt::Exact) => Bfs::new(flight)
            .limits(limits)
            .start([now], arrived)
            .boxed(),
        (Order::DepthFirst, Attempt::Exact) => Dfs::new(flight)
            .limits(limits)
            .start([now], arrived)
            .boxed(),
        (Order::BreadthFirst, _) => {
            // The best state is the one that would be highest four frames on.
            let beam = Beam::new(flight, |moment: &Moment| {
                moment.player.y + 4 * i64::from(moment.player.vy)
            });
            let cell = move |&Moment {
                                 player: Player { x, y, vx, vy, .. },
                                 wait,
                             }: &Moment| {
                let parts = match fine {
                    false => [x / (8 * PIXEL), taps(vx).into(), 0, 0],
                    true => [
                        x / (6 * PIXEL),
                        taps(vx).into(),
                        y.div_euclid(48 * PIXEL),
                        vy.div_euclid(300).into(),
                    ],
                };
                // One word is quicker to hash, and a byte tells apart the values that a part has in one layer.
                parts.into_iter().fold(u64::from(wait), |cell, part| {
                    cell << 8 | u64::from(part as u8)
                })
            };
            beam.cells(cell)
                .limits(limits)
                .start([now], arrived)
                .boxed()
        }
        (Order::DepthFirst, _) => {
            // Nearly equal states count as one, or a dead end would be tried in millions of ways.
            let grain = if fine { 3 * PIXEL } else { 8 * PIXEL };
            let key = move |&Moment { player, wait }: &Moment| {
                (
                    player.x / grain,
                    player.y.div_euclid(grain),
                    taps(player.vx),
                    player.vy.div_euclid(35),
                    wait,
                )
            };
            Dfs::new(flight)
                .key(key)
                .limits(limits)
                .start([now], arrived)
                .boxed()
        }
    }
}

/// Keeps an even sample of a search's probes, however many there are.
struct Sampler {
    stride: usize,
    skipped: usize,
}

impl Sampler {
    fn take(&mut self, event: &Event<Moment>, probes: &mut Vec<Probe>) {
        if !matches!(event.fate, Fate::New | Fate::Rejected) {
            return;
        }
        self.skipped = (self.skipped + 1) % self.stride;
        if self.skipped == 0 {
            probes.push(Probe {
                x: event.state.player.x,
                y: event.state.player.y,
                crashed: event.fate == Fate::Rejected,
            });
        }
        if probes.len() == MAX_PROBES {
            *probes = probes.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }
}
