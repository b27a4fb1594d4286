from benchmarks.__main__ import FOLDER, available


def test_the_one_command_runs_every_benchmark_and_nothing_else():
    runnable = {
        path.stem for path in FOLDER.glob("*.py") if "\ndef main(" in path.read_text("utf-8")
    }
    assert set(available()) == runnable - {"__main__", "phase_games"}  # `engine` runs that one
