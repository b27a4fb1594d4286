"""Carry out the Dockerfile with no Docker engine: python .ci/dockerfile.py ROOT

The folder ROOT stands for the image's /, the Python on PATH for its base, and you for its user.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


def main(root: Path) -> None:
    env = {name: value for name, value in os.environ.items() if not name.startswith("CHIEFTAINS")}
    env["DISCORD_TOKEN"] = ""
    let_in = (PROJECT / ".dockerignore").read_text().split()
    folder, volumes, commands = root, [], {}

    def inside(value: str) -> str:
        return f"{root}{value}" if value.startswith("/") else value

    for line in (PROJECT / "Dockerfile").read_text().splitlines():
        match line.split(maxsplit=1):
            case [] | ["FROM" | "USER" | "#", _]:
                pass
            case ["WORKDIR", path]:
                folder = Path(inside(path))
                folder.mkdir(parents=True)
            case ["COPY", paths]:
                *sources, target = paths.split()
                for source in sources:
                    assert f"!{source}" in let_in, f".dockerignore leaves out {source}"
                    copy = shutil.copytree if (PROJECT / source).is_dir() else shutil.copy
                    copy(PROJECT / source, folder / target)
            case ["ARG", setting] if setting.startswith("UID="):
                env["UID"] = str(os.getuid())
            case ["ENV", setting]:
                name, _, value = setting.partition("=")
                env[name] = inside(value)
            case ["RUN", command]:
                subprocess.run(command, shell=True, cwd=folder, env=env, check=True)
            case ["VOLUME", path]:
                volumes.append(inside(path))
            case ["ENTRYPOINT" | "CMD" as kind, words]:
                commands[kind] = json.loads(words)
            case _:
                sys.exit(f"This script cannot carry out: {line}")

    assert volumes == [env["CHIEFTAINS_HOME"]] and Path(volumes[0]).is_dir()
    entry = commands["ENTRYPOINT"]
    game = "simulate --check --policy quick".split()
    subprocess.run(entry + game, cwd=folder, env=env, check=True)
    started = subprocess.run(entry + commands["CMD"], cwd=folder, env=env, capture_output=True)
    assert started.returncode == 2 and b"no DISCORD_TOKEN" in started.stderr, started.stderr


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
