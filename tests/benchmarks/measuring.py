"""What the benchmarks share."""

import os
import subprocess
import sys
from itertools import chain
from pathlib import Path
from statistics import median
from time import perf_counter

from rules_core.tables import library
from tests.support.pages import PHONE

COMMAND = Path(sys.executable).with_name("base-odds")
AS_INSTALLED = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
"""Pip compiles what it installs, such as the peer, but leaves a checkout to its first run."""

_PATIENCE_MS = 600_000


def print_table(title, headings, rows):
    print(f"\n### {title}\n")
    for cells in chain([headings, ["---"] * len(headings)], rows):
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def against(target, met):
    return f"{target}: {'met' if met else 'MISSED'}"


def caches_of(package):
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == package]
    found = (item for module in modules for item in vars(module).values())
    return list({id(item): item for item in found if hasattr(item, "cache_clear")}.values())


def result_caches():
    """Ours with a size limit. The others hold imported modules and table declarations."""
    of_the_edition = (it for it in library.current().caches.values() if hasattr(it, "cache_clear"))
    return [it for it in (*caches_of("rules_core"), *of_the_edition) if it.cache_info().maxsize]


def milliseconds(work, caches, runs=15):
    """The median time, with the caches emptied before each run."""
    work()
    times = []
    for _ in range(runs):
        for cache in caches():
            cache.cache_clear()
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times) * 1000


def process_milliseconds(command):
    start = perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=AS_INSTALLED)
    return (perf_counter() - start) * 1000


def _options(server):
    return {"base_url": server.url, "viewport": PHONE, "service_workers": "block"}


def new_context(browser, server, **options):
    """With nothing cached."""
    context = browser.new_context(**_options(server) | options)
    context.set_default_timeout(_PATIENCE_MS)
    return context


def new_page(browser, server, **options):
    """In a context of its own, which closes with it."""
    page = browser.new_page(**_options(server) | options)
    page.set_default_timeout(_PATIENCE_MS)
    return page
