"""Brick, against Gymnasium's checker, its own vector environment and the command."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import breadth
from breadth.brick import IDLE, LEFT, Pilot

ID = "breadth/Brick-v0"
SETTINGS = [{}, {"physics": "boosted", "tap_gap": 3}]
WEIGHTS = Path(__file__).parents[2] / "brick/tests/data/weights-v1.safetensors"


def play(env, pilot, seed):
    env.reset(seed=seed)
    rewards = []
    while True:
        observation, reward, terminated, truncated, info = env.step(pilot.act(env))
        assert observation in env.observation_space
        rewards.append(reward)
        if terminated or truncated:
            return rewards, terminated, info


@pytest.mark.parametrize("setting", SETTINGS)
def test_it_passes_check_env_without_a_warning(setting):
    check_env(gymnasium.make(ID, render_mode="rgb_array", **setting).unwrapped)


@pytest.mark.parametrize(
    ("name", "physics", "tap_gap"),
    [("bfs", "classic", 0), ("dfs", "classic", 2), ("dqn", "classic", 0), ("bfs", "boosted", 3)],
)
def test_a_pilot_plays_the_game_that_the_command_does(name, physics, tap_gap):
    flags = f"--pilot {name} --physics {physics} --tap-gap {tap_gap} --seed 5 --games 2 --gates 9"
    command = [sys.executable, "-m", "breadth", "brick", "run", "--format=json", *flags.split()]
    games = map(json.loads, subprocess.check_output(command).splitlines())
    env = gymnasium.make(ID, physics=physics, tap_gap=tap_gap, max_gates=9)
    pilot = Pilot(name)
    for seed, game in zip([5, 6], games, strict=True):
        rewards, terminated, info = play(env, pilot, seed)
        assert (len(rewards), sum(rewards), info["score"]) == (
            game["frame_count"],
            9,
            game["score"],
        )
        assert not terminated


def test_a_fall_is_a_crash_and_a_tap_in_the_gap_is_dropped():
    env = gymnasium.make(ID, tap_gap=2)
    env.reset(seed=0)
    assert not env.step(LEFT)[4]["can_tap"]
    twin = copy.deepcopy(env)
    assert data_equivalence(env.step(LEFT), twin.step(IDLE), exact=True)
    while not (step := env.step(IDLE))[2]:
        assert step[1] == 0
    assert step[1] == -1 and not twin.step(IDLE)[2]


def test_a_teacher_knows_the_gap_of_a_tap_that_was_not_its_own():
    env = gymnasium.make(ID, tap_gap=4)
    pilot = Pilot("bfs")
    env.reset(seed=0)
    info = env.step(LEFT)[4]
    while not info["can_tap"]:
        assert pilot.act(env) == IDLE
        info = env.step(IDLE)[4]


@pytest.mark.parametrize("setting", [*SETTINGS, {"max_episode_steps": 12}])
def test_the_vector_is_the_same_as_single_environments(setting):
    ours = gymnasium.make_vec(ID, 5, render_mode="rgb_array", **setting)
    plain = gymnasium.make_vec(ID, 5, "sync", render_mode="rgb_array", **setting)
    assert isinstance(ours, breadth.brick.BrickVectorEnv)
    assert data_equivalence(ours.reset(seed=3), plain.reset(seed=3), exact=True)
    ends = 0
    for actions in np.random.default_rng(0).choice(3, (500, 5), p=[0.7, 0.15, 0.15]):
        step = ours.step(actions.astype(np.uint8))
        assert data_equivalence(step, plain.step(actions), exact=True)
        assert step[0] in ours.observation_space
        ends += (step[2] | step[3]).sum()
    assert ends > 10
    assert data_equivalence(ours.render(), plain.render(), exact=True)
    mask = np.arange(5) % 2 == 0
    firsts = [envs.reset(seed=[9] * 5, options={"reset_mask": mask})[0] for envs in (ours, plain)]
    np.testing.assert_array_equal(*firsts)


@pytest.mark.parametrize("mode", [None, "sync"])
def test_a_pilot_flies_a_whole_vector_through_its_episodes(mode):
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec(ID, 4, mode, max_gates=2)
    )
    pilot = Pilot("dfs")
    envs.reset(seed=0)
    while envs.episode_count < 12:
        envs.step(pilot.act(envs))
    assert set(envs.return_queue) == {2}


def test_a_frame_shows_the_player_moving():
    env = gymnasium.make(ID, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step(LEFT)
    assert (before.shape, before.dtype) == ((490, 288, 3), np.uint8)
    assert (before != env.render()).any()


def test_unseeded_games_differ():
    levels = set()
    for env in gymnasium.make(ID), gymnasium.make(ID):
        for _ in range(2):
            env.reset()
            levels.add(env.unwrapped.level)
    assert len(levels) == 4


def test_a_hopeless_setting_gets_a_warning():
    with pytest.warns(breadth.InputWarning, match="gravity"):
        gymnasium.make(ID, tap_gap=7)
    env = gymnasium.make(ID, physics="boosted")
    env.reset()
    with pytest.warns(breadth.InputWarning, match="has learnt classic"):
        Pilot("dqn", WEIGHTS).act(env)


def test_bad_input_is_a_value_error():
    env = breadth.brick.BrickEnv()
    envs = gymnasium.make_vec(ID, 2)
    env.reset()
    envs.reset()
    for call in [
        *(lambda bad=bad: env.step(bad) for bad in (3, -1, 0.5, "L", None, 2**70)),
        *(lambda bad=bad: envs.step(bad) for bad in ([0], [0, 3], [0, 0.5], [0, None], 1)),
        lambda: env.reset(seed=-1),
        lambda: envs.reset(seed=[1]),
        lambda: gymnasium.make(ID, physics="moon"),
        lambda: gymnasium.make(ID, tap_gap=-1),
        lambda: gymnasium.make_vec(ID, 10**12),
        lambda: gymnasium.make_vec(ID, render_mode="human"),
        lambda: Pilot("keys"),
        lambda: Pilot("dqn", __file__),
        lambda: Pilot().act(env.reset()[0]),
    ]:
        with pytest.raises(ValueError):
            call()
