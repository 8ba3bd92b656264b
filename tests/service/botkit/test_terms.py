import pytest

from service.botkit.terms import Terms

ADA, HAL = {"id": "ada", "program": False}, {"id": "phal", "program": True}


def challenge(challenger=ADA, **changes):
    plain = {"game": "herbalism", "turn_seconds": 60, "rated": True}
    return plain | {"challenge": {"challenger": challenger}} | changes


@pytest.mark.parametrize(
    ("terms", "accepted", "declined"),
    [
        (Terms(), challenge(HAL), challenge(None)),
        (Terms(challengers=("people",)), challenge(ADA), challenge(HAL)),
        (Terms(challengers=("programs",)), challenge(HAL), challenge(ADA)),
        (Terms(challengers=("ada",)), challenge(ADA), challenge(ADA | {"id": "bo"})),
        (Terms(games=("herbalism",)), challenge(), challenge(game="artichokes")),
        (Terms(min_turn_seconds=60), challenge(), challenge(turn_seconds=59)),
        (Terms(min_turn_seconds=61), challenge(turn_seconds=None), challenge()),
        (Terms(max_turn_seconds=60), challenge(), challenge(turn_seconds=61)),
        (Terms(max_turn_seconds=60), challenge(), challenge(turn_seconds=None)),
        (Terms(rated=True), challenge(), challenge(rated=False)),
        (Terms(rated=False), challenge(rated=False), challenge()),
    ],
)
def test_each_rule_tells_two_challenges_apart(terms, accepted, declined):
    assert terms.objection(accepted, playing=0) is None
    assert terms.objection(declined, playing=0)


def test_a_bot_that_is_busy_declines():
    assert Terms(most_matches=2).objection(challenge(), playing=1) is None
    assert Terms(most_matches=2).objection(challenge(), playing=2)
