"""One run: start everything, break it again and again while people play, and gather evidence."""

from contextlib import closing, suppress
from random import Random
from time import sleep, time

from benchmarks.faults import checker
from benchmarks.faults.crowd import TABLES, Crowd
from benchmarks.faults.evidence import Fault, Witness, gather, gather_finished, wait_for_play
from benchmarks.faults.faults import FATAL, FAULTS
from benchmarks.faults.rig import Rig
from tests.support.api import eventually

RESUME_SECONDS = 60  # for play to go on. A run in which it does not is cut short.
SECONDS = (0.5, 1, 2, 3, 6)  # for a fault that lasts; 6 is past every time-out and lease of play


def run(folder, names, seed, pace=0.3, seconds=SECONDS, tables=TABLES, tell=lambda line: None):
    """The evidence, and how many of each status the people were answered with."""
    faults, checked = [], set()
    with Rig(folder, pace, seconds) as rig:
        rig.start()
        witness = Witness(rig.replica)
        with closing(Crowd(rig.urls, seed, pace, tables, witness)) as crowd:
            wait_for_play(rig.app, crowd, began := time(), RESUME_SECONDS)
            for n, name in enumerate(names, 1):
                chance = Random(f"{seed} fault {n}")
                sleep(chance.random() / 2)
                ago = (FAULTS | FATAL)[name](rig, chance) or 0
                faults.append(Fault(name, ended := time() - ago))
                went_on = wait_for_play(rig.app, crowd, ended, RESUME_SECONDS)
                played = time() - ended
                if not went_on or crowd.surprises or not _becomes_whole(rig):
                    crowd.surprises.append(f"The run was cut short at fault {n}, {name}.")
                    break
                tell(
                    f"{n} at {time() - began:.0f} s, {name}: two more entries a match in"
                    f" {played:.1f} s, every process back in {time() - ended:.1f} s"
                )
                # So that a long run shows a breach early. All is checked again at the end.
                finished = gather_finished(rig.app, crowd, faults, witness, but=checked)
                checked |= finished.logs.keys()
                for line in checker.failures(finished):
                    tell(line)
            evidence = gather(rig.app, crowd, faults, witness)
            return evidence, {**crowd.answers, "cuts": rig.links["store"].cuts}


def _becomes_whole(rig):
    with suppress(AssertionError):
        return eventually(rig.is_whole, 120)
    return False
