"""Stored data as each released version wrote it. A sample is never edited."""

from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "samples"


def sample_text(name, version=1):
    return (SAMPLES / f"{name}.v{version}.json").read_text("utf-8")


def sample_of(document):
    return document.loads(sample_text(document.name))
