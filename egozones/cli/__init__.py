"""The `egozones` command. Each subcommand is a module, imported only when it is the one asked."""

import json
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from egozones.advice import advising
from egozones.cli.parser import parse
from egozones.core.deferred import forgo_igraph_plots
from egozones.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        forgo_igraph_plots()
    notices, log = logging.StreamHandler(), logging.getLogger("egozones")
    log.addHandler(notices)
    log.setLevel(logging.INFO)
    try:
        if words[:1] == ["run"] and words[1:2] not in (["-h"], ["--help"]):
            import_module("egozones.cli.run").run(words[1:])
        args = parse(words)
        with advising("command"):
            summary, text = args.run(args)
        encoding = sys.stdout.encoding or "utf-8"
        printable = text.encode(encoding, "backslashreplace").decode(encoding)
        print(json.dumps(summary) if args.json else printable, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print(f"egozones: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("egozones: this job needs more memory than there is.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("egozones: stopped.", file=sys.stderr)
        return 130
    finally:
        log.removeHandler(notices)
    return 0
