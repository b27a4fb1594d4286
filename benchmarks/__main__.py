"""Run every benchmark, or those named: python -m benchmarks [NAME…]"""

import argparse
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def available() -> list[str]:
    """The modules that give their own command. The others are what they share."""
    modules = sorted(FOLDER.glob("[!_]*.py"))
    return [m.stem for m in modules if f"python -m benchmarks.{m.stem}" in m.read_text("utf-8")]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(available()))
    names = parser.parse_args().names or available()
    if unknown := [name for name in names if name not in available()]:
        parser.error(f"there is no {unknown[0]}; choose from {', '.join(available())}")
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        # A process each, so that none inherits another's warm caches or memory.
        command = [sys.executable, "-m", f"benchmarks.{name}"]
        if subprocess.run(command, cwd=FOLDER.parent, check=False).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
