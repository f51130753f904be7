"""The command `breadth`, which `python -m breadth` runs too."""

import signal
import sys

from . import _native


def main() -> None:
    """Run the command, and end the process with its exit code."""
    # The program handles Ctrl-C itself.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _native.run_command(["breadth", *sys.argv[1:]])


if __name__ == "__main__":
    main()
