"""The built-in players, as baselines and teachers."""

from typing import Any, overload
from weakref import WeakKeyDictionary

import gymnasium
import numpy as np
from gymnasium.vector import SyncVectorEnv, VectorEnv
from numpy.typing import NDArray

from .. import _native
from .._checks import shown
from .._files import Path, read_file
from .._notes import warn
from ._env import BrickEnv
from ._vector import BrickVectorEnv

_MAX_WEIGHTS_BYTES = 256 << 20

Env = gymnasium.Env[Any, Any]
Envs = VectorEnv[Any, Any, Any]


class Pilot:
    """A player of Brick that knows only what is on the screen.

    >>> env = gymnasium.make("breadth/Brick-v0")
    >>> observation, info = env.reset(seed=1)
    >>> Pilot("bfs").act(env) in (0, 1, 2)
    True

    Args:
        name: "bfs" or "dfs", which plan by searching; or "dqn", a small network.
        weights: For "dqn", a file from `breadth-train` in place of the shipped weights.
    """

    __module__ = "breadth.brick"

    def __init__(self, name: str = "bfs", weights: Path | None = None) -> None:
        content = None if weights is None else read_file(weights, _MAX_WEIGHTS_BYTES)
        self.name = name
        self._pattern = _native.Pilots(str(name), content)
        # A plan holds for one game, so each environment gets pilots of its own.
        self._flying: WeakKeyDictionary[object, _native.Pilots] = WeakKeyDictionary()

    @overload
    def act(self, env: Env) -> int: ...
    @overload
    def act(self, env: Envs) -> NDArray[np.int64]: ...
    def act(self, env: Env | Envs) -> int | NDArray[np.int64]:
        """The action for the next step of `env`, or an array of them for a vector environment.

        It does not step the environment, and you need not do as it says. The action is for one
        frame, so a wrapper that repeats actions spoils it.
        """
        inner = getattr(env, "unwrapped", None)
        if isinstance(inner, BrickEnv):
            return self._actions_in(inner)[0]
        if isinstance(inner, BrickVectorEnv):
            return np.array(self._actions_in(inner), np.int64)
        if isinstance(inner, SyncVectorEnv):
            return np.array([self.act(one) for one in inner.envs], np.int64)
        raise ValueError(
            f"a pilot looks at the screen, so it needs a Brick environment in this process, "
            f"not {shown(env)}"
        )

    def _actions_in(self, env: BrickEnv | BrickVectorEnv) -> list[int]:
        if env not in self._flying:
            self._flying[env] = self._pattern.fresh()
            warn([self._pattern.warning(env._games)])
        return self._flying[env].act(env._games)

    def __repr__(self) -> str:
        return f"Pilot({self.name!r})"
