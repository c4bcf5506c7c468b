"""The `base-odds` command. Each module in `commands/` is one of its subcommands."""

import argparse
import sys
from collections.abc import Sequence

from build_scripts.errors import BuildError
from rules_core.discovery import import_tree
from rules_core.errors import InputError, LayoutError, TableError

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="base-odds", description="A tabletop rules reference with exact odds."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _, *modules = import_tree("build_scripts.commands")
    for module in modules:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Only a parser without subcommands lets a flag stand between other arguments.
    chosen = commands.choices.get(words[0]) if words else None
    options = chosen.parse_intermixed_args(words[1:]) if chosen else parser.parse_args(words)
    try:
        options.run(options)
    except InputError as error:
        return _report(" ".join(f"{error.field}: {error}".split()), _BAD_INPUT)
    except (BuildError, LayoutError, TableError, OSError) as error:
        return _report(str(error), _FAILED)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _report(message: str, status: int) -> int:
    print(f"base-odds: {message}", file=sys.stderr)
    return status
