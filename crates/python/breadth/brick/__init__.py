"""The arcade game Brick as a Gymnasium environment, and pilots that play it.

>>> import gymnasium, breadth.brick
>>> env = gymnasium.make("breadth/Brick-v0")
>>> observation, info = env.reset(seed=7)
>>> observation, reward, terminated, truncated, info = env.step(breadth.brick.LEFT)

Importing this module registers "breadth/Brick-v0", for `gymnasium.make` and `gymnasium.make_vec`.
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    message = "breadth.brick needs Gymnasium: pip install gymnasium"
    raise ModuleNotFoundError(message, name="gymnasium") from None

from ._env import IDLE, LEFT, RIGHT, BrickEnv
from ._pilot import Pilot
from ._vector import BrickVectorEnv

__all__ = ["IDLE", "LEFT", "RIGHT", "BrickEnv", "BrickVectorEnv", "Pilot"]

if "breadth/Brick-v0" not in gymnasium.registry:
    gymnasium.register(
        id="breadth/Brick-v0",
        entry_point="breadth.brick:BrickEnv",
        vector_entry_point="breadth.brick:BrickVectorEnv",
    )
