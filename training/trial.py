"""One bot's share of the wins against a table of another."""

from bots.contract import Bot
from bots.offline import Practice


def trial(game: str, seats: int, bot: Bot, rival: Bot, matches: int) -> str:
    wins = 0.0
    for number in range(matches):
        bots = [bot if seat == number % seats else rival for seat in range(seats)]
        winners = Practice(game, seats, f"trial {number}").play(bots)
        wins += winners.count(number % seats) / len(winners)
    share = wins / matches
    return f"{share:.1%} ± {196 * (share * (1 - share) / matches) ** 0.5:.1f} of {matches} matches"
