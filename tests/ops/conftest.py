import pytest

from tests.support.stores import Stores


@pytest.fixture
def stores():
    with Stores() as stores:
        yield stores
