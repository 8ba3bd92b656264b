import pytest

from service.botkit import identity
from service.settings import CannotStart

HERE = "http://potager.test"


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "bots" / "mine.json"
    assert identity.token(file, HERE, lambda: "first") == "first"
    return file


def test_a_player_is_made_once_and_only_its_owner_can_read_its_token(file):
    assert identity.token(file, HERE, pytest.fail) == "first"
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert list(file.parent.iterdir()) == [file]


def test_two_first_runs_at_once_share_one_player(tmp_path):
    def slowly():
        identity.token(tmp_path / "token", HERE, lambda: "quicker")
        return "slower"

    assert identity.token(tmp_path / "token", HERE, slowly) == "quicker"


def test_a_token_goes_only_to_its_own_server(file):
    assert identity.default_file(HERE, "Mine") != identity.default_file("http://b.test", "Mine")
    with pytest.raises(CannotStart, match="is not sent to"):
        identity.token(file, "http://b.test", pytest.fail)


def test_a_file_that_others_can_open_is_refused(file):
    file.chmod(0o644)
    with pytest.raises(CannotStart, match="chmod 600"):
        identity.token(file, HERE, pytest.fail)


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\xff"])
def test_another_kind_of_file_is_refused_and_left_alone(file, content):
    file.write_bytes(content)
    with pytest.raises(CannotStart, match="not a token file"):
        identity.token(file, HERE, pytest.fail)
    assert file.read_bytes() == content


def test_no_player_is_made_whose_token_cannot_be_kept(file):
    with pytest.raises(CannotStart, match="cannot be kept"):
        identity.token(file / "inside", HERE, pytest.fail)
