import sys

import pytest

from bunco.cli import main


@pytest.fixture
def bunco(monkeypatch, capsys, tmp_path):
    """Runs a command line in this process, in its own folder. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    def run(line, *whole_arguments):
        monkeypatch.setattr(sys, "argv", ["bunco", *line.split(), *map(str, whole_arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run
