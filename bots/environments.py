"""The games as PettingZoo environments. Needs the `pettingzoo` extra."""

import json
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, ClassVar

import numpy as np
import orjson
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from bots.catalog import KITS
from bots.contract import Decision, Reader
from bots.episodes import Episode
from bots.offline import digest
from games.catalog import GAMES
from games.commands import Plan
from games.contract import Action, Json, Seat
from games.match import Match


def env(game: str, seats: int, options: Json | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(Environment(game, seats, options, render_mode))


def choose_by(policy: Callable[[Json], int], decision: Decision) -> Action:
    """For a bot: the action that a policy numbers, given the observation that `env` would give."""
    match = decision.match
    numbering = _numbering(match.game_id, len(match.sitters), _key(match.options))
    legal = numbering.legal(decision.seat, decision.actions)
    seen = numbering.observe(match, decision.read(numbering.encoding.reader), legal)
    return _chosen(legal, policy(seen))


class _Numbering:
    """One table's actions and observations, as numbers."""

    def __init__(self, game: str, seats: int, options: Json) -> None:
        if not (encoding := KITS[game].encoding):
            raise ValueError(f"{game} has no encoding in its kit, so it has no environment.")
        self.encoding = encoding
        # A target here counts clockwise from the acting seat, so one policy fits every seat.
        self.actions = encoding.actions(seats, options)

        def aimed(action: Action, seat: Seat) -> Action:
            is_aimed = "target" in action
            return action | {"target": (seat + action["target"]) % seats} if is_aimed else action

        self._numbers = [
            {_key(aimed(action, seat)): number for number, action in enumerate(self.actions)}
            for seat in range(seats)
        ]

    def legal(self, seat: Seat, actions: list[Action]) -> dict[int, Action]:
        numbers = self._numbers[seat]
        return {numbers[_key(action)]: action for action in actions}

    def observe(self, match: Match, reader: Reader, legal: dict[int, Action]) -> Json:
        mask = np.zeros(len(self.actions), np.int8)
        mask.put(list(legal), 1)
        observation = np.array(self.encoding.observe(match, reader), np.float32)
        return {"observation": observation, "action_mask": mask}


@cache
def _numbering(game: str, seats: int, options: bytes) -> _Numbering:
    return _Numbering(game, seats, orjson.loads(options))


def _key(data: Json) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_SORT_KEYS)


def _chosen(legal: dict[int, Action], number: int | None) -> Action:
    if number is None or int(number) not in legal:
        raise ValueError(f"The action mask forbids action {number}.")
    return legal[int(number)]


class Environment(AECEnv):  # type: ignore[misc]
    """An episode is a match. Its winners share a reward of 1."""

    metadata: ClassVar = {
        "name": "potager_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self, game: str, seats: int, options: Json | None, render_mode: str | None
    ) -> None:
        super().__init__()
        if game not in GAMES:
            raise ValueError(f"The games are {' and '.join(GAMES)}.")
        if unknown := set(options or ()) - set(GAMES[game].options):
            raise ValueError(f"{game} has no option {min(unknown)}.")
        self.render_mode, self._random = render_mode, Random()
        self._plan = Plan(game, ["bot:guest"] * seats, options)
        self._numbering = _Numbering(game, seats, options or {})
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.actions = self._numbering.actions
        self._legal: dict[Seat, dict[int, Action]] = {}
        self.reset()
        shape, choices = self.observe("player_0")["observation"].shape, len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 500, shape, np.float32),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        deals = digest(f"deals {self._random.getrandbits(128)}")
        self._episode = Episode(self._plan, deals, self._numbering.encoding.reader)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> Json:
        seat, episode = self.possible_agents.index(agent), self._episode
        legal = self._legal.get(seat, {})
        return self._numbering.observe(episode.public, episode.read_by(seat), legal)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        asked = self.possible_agents.index(self.agent_selection)
        self._episode.act(asked, _chosen(self._legal[asked], action))
        match = self._episode.match
        if match.ended:
            for seat in match.winners:
                self.rewards[self.agents[seat]] = 1 / len(match.winners)
            self.terminations, self._legal = dict.fromkeys(self.agents, True), {}
            self._accumulate_rewards()
        else:
            self._ask()

    def _ask(self) -> None:
        match = self._episode.match
        self.agent_selection = self.agents[min(match.questions)]
        self._legal = {
            each: self._numbering.legal(each, match.game.legal(match.table, each))
            for each in match.questions
        }

    def render(self) -> str:
        """The table as a spectator sees it."""
        table = self._episode.public.table
        return json.dumps(table and table.shown())

    def close(self) -> None:
        """Nothing is held open."""
