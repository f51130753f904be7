"""Many games of Brick, stepped in one call."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._arrays import are_whole_within, numbers_of, plain
from .._checks import shown, whole_number
from ._env import (
    LEVELS,
    METADATA,
    NOT_RESET,
    RANDOM_LEVELS,
    RIGHT,
    Observation,
    Physics,
    Screen,
    checked_render_mode,
    new_games,
    observation_space,
)

_MOST_ENVS = 1 << 20

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | None


class BrickVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """So many `BrickEnv`s, which step together in Rust. `gymnasium.make_vec` gives one.

    It behaves as Gymnasium's `SyncVectorEnv` of them does. The step after an episode's last begins
    the next one, and ignores its action.
    """

    __module__ = "breadth.brick"
    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        physics: Physics = "classic",
        tap_gap: int = 0,
        max_gates: int | None = 100,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, _MOST_ENVS)
        self._games = new_games(self.num_envs, physics, tap_gap, max_gates)
        if max_episode_steps is not None:
            steps = whole_number("max_episode_steps", max_episode_steps, 1, LEVELS - 1)
            self._games.max_frames = steps
        self._is_reset = False
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = observation_space()
        self.single_action_space = Discrete(3)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def levels(self) -> list[int]:
        """The seed of each episode's level."""
        return self._games.levels

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin all episodes, or those of `options["reset_mask"]`. Game i takes `seed + i`."""
        levels = self._levels_of(seed)
        chosen = np.ones(self.num_envs, bool)
        if options is not None and "reset_mask" in options:
            chosen = self._one_each("reset_mask", options["reset_mask"]) != 0
        super().reset(seed=levels[0])
        for index, level in enumerate(levels):
            if level is None and not self._is_reset:
                level = int(self.np_random.integers(RANDOM_LEVELS))
            if chosen[index] or not self._is_reset:
                self._games.reset(index, level)
        self._is_reset = True
        return self._games.observations(), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Play one frame of each game."""
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        array = self._one_each("actions", actions)
        if array.dtype != np.int64 and not are_whole_within(array, RIGHT):
            raise ValueError(
                f"actions must be 0 (idle), 1 (left) or 2 (right), not {shown(actions)}"
            )
        return *self._games.step_all(plain(array, np.int64)), self._infos()

    def render(self) -> tuple[Screen, ...] | None:
        """The screen of each game, if there is a render mode."""
        if self.render_mode is None:
            return None
        return tuple(self._games.render(index) for index in range(self.num_envs))

    def _levels_of(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            first = whole_number("seed", seed, 0, LEVELS - 1)
            return [(first + index) % LEVELS for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {self.num_envs} games, but {len(seed)} seeds")
        return [None if one is None else whole_number("seed", one, 0, LEVELS - 1) for one in seed]

    def _one_each(self, name: str, values: ArrayLike) -> NDArray[Any]:
        array = numbers_of(name, values)
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")
        return array

    def _infos(self) -> dict[str, Any]:
        scores, can_tap = self._games.infos()
        # For each key, Gymnasium's wrappers expect another that says which games have it.
        everywhere = np.ones(self.num_envs, bool)
        return {
            "score": scores,
            "_score": everywhere,
            "can_tap": can_tap,
            "_can_tap": everywhere.copy(),
        }
