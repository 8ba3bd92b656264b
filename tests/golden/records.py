"""The matches whose records are pinned in this folder.

`python -m tests.golden.records` writes the files that are missing. People keep records for
years, so every file here must go on verifying and importing in every later release.
`deserted` was written by the first release, which abandoned a match that is now played out.
"""

import orjson

from events.record import VERSION
from games import commands
from games.commands import Plan
from tests.golden.matches import FOLDER, MATCHES
from tests.support.records import begun, play, record_of

NAMES = ["Ada", "陳小明", None, None]


def dealt():
    plan = Plan("herbalism", ["me", "open", "bot:easy"], {"target_score": 4})
    offline = begun(plan, creator="ada")
    offline.run(lambda match: commands.join(match, "ming", 1))
    return offline


RECORDED = MATCHES | {"dealt": dealt}

if __name__ == "__main__":
    for name, begin in RECORDED.items():
        offline, file = play(begin()), FOLDER / f"{name}.v{VERSION}.record.json"
        if not file.exists():
            file.write_bytes(orjson.dumps(record_of(offline, NAMES[: len(offline.match.sitters)])))
