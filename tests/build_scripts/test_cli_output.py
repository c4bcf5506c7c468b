"""Whatever the command's output goes to."""

import os
import subprocess
import sys

import pytest

from build_scripts.paths import PROJECT


def calc(*arguments, **options):
    command = [sys.executable, "-m", "build_scripts", "calc", *arguments]
    return subprocess.run(command, cwd=PROJECT, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_an_encoding_without_a_minus_sign_gets_a_hyphen(encoding):
    options = {"env": os.environ | {"PYTHONIOENCODING": encoding}, "stdout": subprocess.PIPE}
    answered = calc("d6-roll", "dice=4D-1", **options)
    assert (answered.returncode, answered.stderr) == (0, b"")
    assert answered.stdout.startswith(b"4D-1 against")
    refused = calc("d6-roll", "dice=−x", **options)
    assert refused.returncode == 2
    assert b"-x" in refused.stderr


@pytest.mark.parametrize("arguments", [["d6-roll"], ["--json"]], ids=["short", "long"])
def test_a_closed_pipe_ends_it_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    finished = calc(*arguments, stdout=writing)
    os.close(writing)
    assert (finished.returncode, finished.stderr) == (141, b"")
