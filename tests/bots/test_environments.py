import json
from hashlib import sha256
from itertools import islice
from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from bots.environments import choose_by, env
from bots.offline import Practice

ALL_TESTS = {"actions": ["inquire", "feed", "brew", "appeal"], "predictions": True}
TABLES = [("herbalism", 3, ALL_TESTS | {"target_score": 2}), ("artichokes", 3, None)]


# PettingZoo excuses only its own games, by name, for holding a mask in the observation.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("table", TABLES)
def test_an_environment_passes_pettingzoos_own_tests(table):
    api_test(env(*table), num_cycles=100)
    seed_test(lambda: env(*table), num_cycles=20)


@pytest.mark.parametrize("table", TABLES)
def test_the_winners_of_a_match_share_a_reward_of_one(table):
    game, rewards = env(*table), []
    game.reset(seed=1)
    for agent in game.agent_iter():
        seen, reward, over, _, _ = game.last()
        rewards.append(reward)
        game.action_space(agent).seed(len(rewards))
        game.step(None if over else game.action_space(agent).sample(seen["action_mask"]))
    assert sum(rewards) == pytest.approx(1)


def test_an_action_outside_the_mask_is_refused():
    game = env("artichokes", 2)
    game.reset(seed=0)
    with pytest.raises(ValueError, match="mask forbids"):
        game.step(game.actions.index({"type": "end_turn"}))


def fingerprint(table, steps=150):
    """Of the numbering, and of all that one seeded run observes."""
    game, random, seen_so_far = env(*table), Random(0), sha256()
    game.reset(seed=1)
    seen_so_far.update(json.dumps(game.actions, sort_keys=True).encode())
    for _ in game.agent_iter(steps):
        seen, _, over, _, _ = game.last()
        seen_so_far.update(np.rint(seen["observation"] * 997).astype("<i4").tobytes())
        seen_so_far.update(seen["action_mask"].tobytes())
        game.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
    return seen_so_far.hexdigest()[:12]


@pytest.mark.parametrize(
    ("table", "released"), list(zip(TABLES, ["981d7e4e9c75", "551ff6373bb8"], strict=True))
)
def test_a_policy_from_the_first_release_sees_the_same_numbers(table, released):
    assert fingerprint(table) == released


def test_rhubarb_has_actions_only_where_it_is_in_play():
    plain, promoted = (env("artichokes", 2, {"rhubarb": on}).actions for on in (False, True))
    assert "rhubarb" not in str(plain)
    assert {"type": "play", "card": "rhubarb"} in promoted


@pytest.mark.parametrize("table", [*TABLES, ("artichokes", 2, {"rhubarb": True})])
def test_a_bot_is_shown_what_the_environment_shows(table):
    game, random = env(*table), Random(0)
    game.reset(seed=1)
    practice = Practice(*table[:2], str(Random(1).getrandbits(128)), table[2])
    for decision in islice(practice.decisions(), 150):
        seen, shown = game.last()[0], []
        number = random.choice(seen["action_mask"].nonzero()[0])
        action = choose_by(lambda given: shown.append(given) or number, decision)  # noqa: B023
        np.testing.assert_equal(shown, [seen])
        practice.act(decision.seat, action)
        game.step(number)
