"""The tally at the end of a round."""

from collections.abc import Iterator, Sequence

from games.contract import Json, Opening, Seat, Tally, leaders
from games.herbalism.table import HerbalismTable, pair_of

LAST_ROUND = 50


def tally(table: HerbalismTable, scores: Sequence[int], round: int, options: Json) -> Tally:
    if table.playoff:
        return _playoff(table, list(scores), round)
    totals, points = list(scores), []
    for step in (_for_the_answer, _for_predictions):
        for seat in table.seats:
            earned = list(step(table, seat))
            total = totals[seat] + sum(each["points"] for each in earned)
            if total < 0:
                earned.append(_points(seat, "never_below_zero", -total))
            totals[seat] = max(total, 0)
            points += earned

    starter = table.starter if table.winner is None else table.left_of(table.winner)
    best = leaders(totals)
    if round < LAST_ROUND:
        if max(totals) < options["target_score"]:
            return Tally(totals, points, [], Opening(starter))
        if len(best) > 1 and options["tie"] == "playoff":
            first = next(seat for seat in table.clockwise(starter) if seat in best)
            return Tally(totals, points, [], Opening(first, best))
    return Tally(totals, points, best, Opening())


def _playoff(table: HerbalismTable, scores: list[int], round: int) -> Tally:
    if table.winner is not None:
        return Tally(scores, [], [table.winner], Opening())
    winners = list(table.playoff) if round >= LAST_ROUND else []
    return Tally(scores, [], winners, Opening(table.starter, table.playoff))


def _for_the_answer(table: HerbalismTable, seat: Seat) -> Iterator[Json]:
    answer = table.answers[seat]
    if seat == table.winner:
        yield _points(seat, "right_answer", 3)
    elif answer and answer.follows:
        if answer.pair == pair_of(table.cure):
            yield _points(seat, "followed_right", 1)
        else:
            yield _points(seat, "followed_wrong", -1)


def _for_predictions(table: HerbalismTable, seat: Seat) -> Iterator[Json]:
    for colour in sorted(table.predictions[seat]):
        if colour in table.cure:
            yield _points(seat, "predicted_right", 1) | {"colour": colour}
        else:
            yield _points(seat, "predicted_wrong", -1) | {"colour": colour}


def _points(seat: Seat, reason: str, points: int) -> Json:
    return {"seat": seat, "reason": reason, "points": points}
