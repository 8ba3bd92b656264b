import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from bots.environments import env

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
