"""What differs on Windows, as far as another system can imitate it."""

import asyncio
import os
import signal
import subprocess
import sys
from unittest.mock import patch

from bot.cli import serving


def test_output_survives_an_encoding_that_lacks_its_characters(tmp_path):  # F68
    env = os.environ | {"PYTHONIOENCODING": "cp437", "CHIEFTAINS_HOME": str(tmp_path)}
    command = [sys.executable, "-c", "from bot.cli import main; main()", "pack", "starter"]
    done = subprocess.run(command, env=env, capture_output=True, check=True)
    assert b"Creature ? " in done.stdout


async def test_ctrl_c_stops_the_bot_cleanly_where_the_loop_takes_no_signals():  # F68
    loop, handlers = asyncio.get_running_loop(), {}
    with (
        patch.object(loop, "add_signal_handler", side_effect=NotImplementedError),
        patch.object(signal, "signal", handlers.__setitem__),
    ):
        stop = serving._stop_signal()
    handlers[signal.SIGINT](signal.SIGINT, None)
    await asyncio.sleep(0)
    assert stop.is_set()
