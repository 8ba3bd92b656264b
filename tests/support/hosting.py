"""`potager` commands, run in this process on a store that a test shares with them."""

from click.testing import CliRunner

from service.cli import potager


def command_on(redis_url):
    """Runs a command, checks its exit status and gives what it printed."""

    def run(*arguments, status=0):
        words = [*map(str, arguments), "--redis-url", redis_url]
        result = CliRunner().invoke(potager, words, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
