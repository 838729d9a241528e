"""What the test notebooks share."""

import contextlib
import io
import os
import subprocess
import sys
import warnings

from cogruode_nb.cli import main

TINY = {"n_members": 1, "max_epochs": 1, "marginal_size": 4, "dependence_size": 4, "head_size": 8, "verbose": False}


def skipped(what):
    """Report a check that could not run. nbdev_test hides what a cell prints, but not this."""
    os.write(2, f"SKIPPED: {what}\n".encode())


@contextlib.contextmanager
def warns(*parts):
    """Expect a warning that holds all of `parts`, or with none, no warning of ours."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    said = [str(each.message) for each in caught if each.category is UserWarning]
    assert any(all(part in each for part in parts) for each in said) if parts else not said, said


def python(code, *, cwd=None, **environment):
    """Run code in a process of its own, and return what it prints."""
    command, environment = [sys.executable, "-c", code], {**os.environ, **environment}
    done = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def command(folder, line, status=0):
    """Run `cogruode` in a folder, and return its standard output and error."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.chdir(folder), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = main(line.split())
    assert code == status, err.getvalue()
    return out.getvalue(), err.getvalue()
