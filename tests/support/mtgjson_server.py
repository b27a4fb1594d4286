"""MTGJSON's server on loopback, and small files in its format for it to serve."""

import hashlib
import json
import lzma
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class MtgjsonServer:
    """Serves a folder, and computes the checksums. Use it in a `with`; `url` is its address.

    `faults` maps a file's name to an HTTP status, "corrupt", "cut", or the bytes to send instead.
    While `gate` is clear, every answer is held back.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requests: list[str] = []
        self.faults: dict[str, int | str | bytes] = {}
        self.gate = threading.Event()
        self.gate.set()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/api/v5"

    def __enter__(self) -> "MtgjsonServer":
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self.stop()

    def stop(self) -> None:
        self.gate.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        owner = self.server.owner
        name = self.path.rpartition("/")[2]
        owner.requests.append(name)
        owner.gate.wait()
        path = owner.folder / name.removesuffix(".sha256")
        fault = owner.faults.get(name, None if path.is_file() else 404)
        if isinstance(fault, int):
            self.send_error(fault)
            return
        body = fault if isinstance(fault, bytes) else path.read_bytes()
        if name.endswith(".sha256") and fault is None:
            body = hashlib.sha256(body).hexdigest().encode()
        if fault == "corrupt":
            body = body[::-1]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def log_message(self, *_):
        pass


def write_file(folder: Path, stem: str, data) -> Path:
    path = folder / f"{stem}.json.xz"
    path.write_bytes(lzma.compress(json.dumps({"meta": {}, "data": data}).encode(), preset=0))
    return path


def card_entry(name: str, **fields) -> dict:
    """A face as MTGJSON has it. Its uuid is its name, unless given."""
    return {"name": name, "uuid": name, "types": ["Creature"], "rarity": "common", **fields}


def booster_entry(count: int, uuids, **sheet) -> dict:
    """A booster of `count` cards from one sheet. `uuids` may be a dict of weights."""
    weights = uuids if isinstance(uuids, dict) else dict.fromkeys(uuids, 1)
    return {
        "boosters": [{"weight": 1, "contents": {"main": count}}],
        "sheets": {"main": {"cards": weights, **sheet}},
    }


def set_entry(code: str = "TST", cards=None, **fields) -> dict:
    """A set of twenty cards with a ten-card play booster, unless told otherwise."""
    cards = cards or [card_entry(f"{code} Card {n}") for n in range(20)]
    booster = {"play": booster_entry(10, [card["uuid"] for card in cards])}
    return {"code": code, "name": f"Set {code}", "cards": cards, "booster": booster, **fields}
