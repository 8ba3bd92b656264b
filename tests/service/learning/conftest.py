import pytest


@pytest.fixture(autouse=True)
def working(service):
    with service.working():
        yield
