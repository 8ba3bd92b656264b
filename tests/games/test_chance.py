import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from games.chance import Chance, commitment
from tests.support.given import Scene

SEED = bytes(range(32))


def chance(label="1:0"):
    return Chance(SEED.hex(), label)


def stream(label, key=SEED):
    blocks = (hmac.new(key, f"{label}:{n}".encode(), hashlib.sha256).digest() for n in range(9))
    return b"".join(blocks)


def fisher_yates(cards, source):
    cards, source = list(cards), iter(source)
    for size in range(len(cards), 1, -1):
        drawn = next(byte for byte in source if byte < 256 // size * size) % size
        cards[size - 1], cards[drawn] = cards[drawn], cards[size - 1]
    return cards


def chi_square(counts):
    mean = counts.total() / len(counts)
    return sum((count - mean) ** 2 / mean for count in counts.values())


def test_the_commitment_is_the_sha_256_of_the_seeds_bytes():
    assert commitment(SEED.hex()) == hashlib.sha256(SEED).hexdigest()


def test_draws_are_hmac_sha_256_in_counter_mode():
    draws = chance()
    assert bytes(draws.below(256) for _ in range(100)) == stream("1:0")[:100]


def test_bytes_that_would_favour_low_numbers_are_skipped():
    draws = chance()
    fair = [byte % 100 for byte in stream("1:0") if byte < 200]
    assert [draws.below(100) for _ in fair] == fair


def test_a_shuffle_is_fisher_yates_from_the_last_card_down():
    assert chance().shuffled(range(60)) == fisher_yates(range(60), stream("1:0"))


def test_a_deal_can_be_worked_out_from_the_seed_alone():
    box = ["blue"] * 5 + ["green"] * 4 + ["red"] * 2 + ["yellow"] * 3
    cards = fisher_yates(box, stream("1:0", key=bytes(32)))
    hands = [sorted(cards[2 + seat :: 3]) for seat in range(3)]
    Scene.of("herbalism", 3, chance=0).then(cure=sorted(cards[:2]), hands=hands)


def test_each_label_has_draws_of_its_own():
    assert chance("1:1").shuffled(range(60)) != chance("1:2").shuffled(range(60))


def test_a_draw_is_uniform():
    draws = chance()
    counts = Counter(draws.below(60) for _ in range(60_000))
    assert set(counts) == set(range(60))
    assert chi_square(counts) < 98.3  # 59 degrees of freedom, p = 0.001


def test_every_order_of_a_shuffle_is_equally_likely():
    counts = Counter(tuple(chance(f"1:{move}").shuffled("abcd")) for move in range(12_000))
    assert set(counts) == set(permutations("abcd"))
    assert chi_square(counts) < 49.7  # 23 degrees of freedom, p = 0.001


def test_a_draw_too_wide_for_one_byte_is_an_error():
    with pytest.raises(ValueError, match="256"):
        chance().below(257)
