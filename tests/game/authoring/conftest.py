import pytest

from main import main


@pytest.fixture
def run(capsys):
    """Run a command, for its exit code and all that it printed."""

    def command(*words):
        code = main([str(word) for word in words])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return command
