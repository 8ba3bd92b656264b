from functools import partial

import pytest

from tests.support.hosting import command_on


@pytest.fixture
def run(redis_url):
    return command_on(redis_url)


@pytest.fixture
def admin(run, service):
    return partial(run, "admin")
