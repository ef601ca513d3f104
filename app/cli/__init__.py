"""The `entityscope` command: how it starts and how it ends. Each other file here is a group of commands.

A command imports what it needs when it runs, so that `--help` and the light ones never wait for torch.
"""

import os
import signal
from collections.abc import Sequence

BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        signal.signal(signal.SIGINT, _stop)

    from entityscope.app.cli.outputs import refuse_writing_over_input
    from entityscope.app.cli.parser import parse
    from entityscope.app.cli.terminal import guard_standard_error, warn
    from entityscope.engine.errors import InputError

    if argv is None:
        guard_standard_error()
    try:
        args = parse(argv)
        refuse_writing_over_input(args)
        args.run(args)
    except InputError as error:
        warn(f"entityscope: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _stop(*_: object) -> None:
    """Ctrl-C ends the process at once, which is safe: every file is written whole or not at all.

    A KeyboardInterrupt that lands inside a library's import can come out as any other error, or be swallowed.
    """
    os.write(2, b"\nentityscope: interrupted\n")
    os._exit(INTERRUPTED)
