"""Refusals, in the terms of an RFC 9457 problem document."""

from typing import Any, Self


class Problem(Exception):
    """`detail` is an English sentence with %(name)s parameters, translated on the way out.

    Where it is written for a programmer, `message` says the same to a player.
    """

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        message: str = "",
        retry_after: int = 0,
        **params: object,
    ) -> None:
        super().__init__(detail % params if params else detail)
        self.status, self.code, self.detail = status, code, detail
        self.message, self.retry_after, self.params = message or detail, retry_after, params

    def dump(self) -> dict[str, Any]:
        """As JSON, from which another process can `load` it and still translate it."""
        params = {
            name: vars(value) if isinstance(value, Reason) else value
            for name, value in self.params.items()
        }
        fields = ("status", "code", "detail", "message", "retry_after")
        return {name: getattr(self, name) for name in fields} | params

    @staticmethod
    def load(dumped: dict[str, Any]) -> "Problem":
        fields: dict[str, Any] = {
            name: Reason(value["text"], **value["params"]) if isinstance(value, dict) else value
            for name, value in dumped.items()
        }
        return Problem(**fields)


class Reason(str):
    """Why a value is refused, in words for a player. It is English that can still be translated."""

    text: str
    params: dict[str, object]

    def __new__(cls, text: str, **params: object) -> Self:
        reason = super().__new__(cls, text % params if params else text)
        reason.text, reason.params = text, params
        return reason


NOT_UNDERSTOOD = Reason("That did not work. Check the link, or reload the page and try again.")


class NoSuchMatch(Problem):
    def __init__(self) -> None:
        super().__init__(404, "not_found", "There is no such match.")


class NoSuchTournament(Problem):
    def __init__(self) -> None:
        super().__init__(404, "not_found", "There is no such tournament.")


def link_spent() -> Problem:
    return Problem(
        410, "link_spent", "This link has been used, has expired or was replaced by a newer one."
    )


def not_ready() -> Problem:
    return Problem(503, "unavailable", "That is not ready yet. Try again.", retry_after=1)


def not_offered(detail: str) -> Problem:
    """For a part of `bots.kit.Kit` that the match's game leaves out."""
    return Problem(404, "not_offered", detail)


def invalid(field: str, reason: str, message: str = "%(reason)s") -> Problem:
    detail = "%(field)s: %(reason)s"
    return Problem(422, "invalid_request", detail, message=message, field=field, reason=reason)


def unreadable(status: int, code: str, detail: str, **params: Any) -> Problem:
    """For a request that no page sends unless it is out of date or its link is mangled."""
    return Problem(status, code, detail, message=NOT_UNDERSTOOD, **params)
