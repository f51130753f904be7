"""One game of Brick."""

from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from .. import _native
from .._checks import shown, whole_number
from .._notes import warn

IDLE = 0
LEFT = 1
RIGHT = 2

Physics = Literal["classic", "boosted"]
Observation = NDArray[np.float32]
Screen = NDArray[np.uint8]

METADATA = {"render_modes": ["rgb_array"], "render_fps": _native.Games.FRAMES_PER_SECOND}
LEVELS = 2**64
NOT_RESET = "call reset before step"
# A level that is drawn at random lies below those that the DQN has learnt from.
RANDOM_LEVELS = _native.Games.FIRST_TRAINING_LEVEL
_GREATEST_COUNT = 2**32 - 1
# The scales of an observation leave every number on the screen well within this.
_OBSERVATION_BOUND = 10.0


class BrickEnv(gymnasium.Env[Observation, np.int64]):
    """Episodes of Brick, one frame a step.

    An action is 0 (idle), 1 (tap left) or 2 (tap right). The reward is 1 for a gate and −1 for a
    crash, which terminates. An observation is 13 numbers: the two speeds, x, the room above the
    floor, and for each of the next three obstacles its offset and whether it is a gate. `info` has
    the `score`, and `can_tap`, which is false during a tap gap.

    Args:
        physics: "classic", or "boosted" with stronger taps.
        tap_gap: After each tap so many frames are idle, whatever the action.
        max_gates: An episode is truncated at this score, and after a minute without a point. None
            is no limit on the score.
        render_mode: None or "rgb_array".
    """

    __module__ = "breadth.brick"
    metadata = dict(METADATA)

    def __init__(
        self,
        physics: Physics = "classic",
        tap_gap: int = 0,
        max_gates: int | None = 100,
        render_mode: str | None = None,
    ) -> None:
        self._games = new_games(1, physics, tap_gap, max_gates)
        self._is_reset = False
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_space()
        self.action_space = Discrete(3)

    @property
    def level(self) -> int:
        """The seed of this episode's level, as `reset` and `breadth brick run --seed` take it."""
        return self._games.levels[0]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin an episode on the level of `seed`, or else on one that follows from the last."""
        level = None
        if seed is not None:
            seed = level = whole_number("seed", seed, 0, LEVELS - 1)
        super().reset(seed=seed)
        if level is None and not self._is_reset:
            level = int(self.np_random.integers(RANDOM_LEVELS))
        self._games.reset(0, level)
        self._is_reset = True
        return self._games.observations()[0], {"score": 0, "can_tap": True}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play one frame."""
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        observation, reward, terminated, truncated, score, can_tap = self._games.step_first(action)
        return observation, reward, terminated, truncated, {"score": score, "can_tap": can_tap}

    def render(self) -> Any:
        """The screen as an array of rows, columns and colours, if there is a render mode."""
        return None if self.render_mode is None else self._games.render(0)


def new_games(count: int, physics: Physics, tap_gap: int, max_gates: int | None) -> _native.Games:
    tap_gap = whole_number("tap_gap", tap_gap, 0, _GREATEST_COUNT)
    if max_gates is None:
        max_gates = _GREATEST_COUNT
    max_gates = whole_number("max_gates", max_gates, 1, _GREATEST_COUNT)
    games = _native.Games(count, str(physics), tap_gap, max_gates)
    warn([games.warning])
    return games


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode must be None or 'rgb_array', not {shown(render_mode)}")
    return render_mode


def observation_space() -> gymnasium.Space[Any]:
    shape = (_native.Games.OBSERVATION_LEN,)
    return Box(-_OBSERVATION_BOUND, _OBSERVATION_BOUND, shape, np.float32)
