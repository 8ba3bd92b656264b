"""A copy of the project, whose games can be changed as a developer would change them."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.processes import Server, environ, potager

ROOT = Path(__file__).parents[2]
TINY_GAME = ROOT / "tests" / "tiny_game"
PACKAGES = (
    "games",
    "tournaments",
    "events",
    "projections",
    "bots",
    "service",
    "workers",
    "training",
)


class Project:
    def __init__(self, folder):
        self.folder, self.root = folder, folder / "project"
        for name in (*PACKAGES, "tests"):
            _copy(ROOT / name, self.root / name)
        shutil.copy(ROOT / "pyproject.toml", self.root)

    def add_tiny_game(self):
        _copy(TINY_GAME, self.root)
        return self

    def delete(self, pattern):
        """Every folder that matches: a game's name, or a path such as "bots/marrows"."""
        found = [path for path in self.root.rglob(pattern) if path.is_dir()]
        assert found
        for path in found:
            shutil.rmtree(path)
        return self

    def serve(self, **settings):
        """Each server of one copy uses the same data folder."""
        return Server(self.folder, project=self.root, **settings)

    def potager(self, *arguments, **settings):
        return potager(*arguments, project=self.root, **settings)

    def python(self, *arguments):
        command, env = [sys.executable, *arguments], environ(self.root)
        return subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)


def _copy(source, target):
    shutil.copytree(
        source, target, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
    )
