import subprocess
import sys

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("module", ["bots.contract", "bots.environments", "bots.lookahead"])
def test_a_bots_author_loads_nothing_of_the_server(module):
    pytest.importorskip(module)
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert not {"redis", "flask", "celery", "service"} & set(loaded)
