"""Loads text and JSON assets, such as levels."""

import json
from typing import Any

from gridbuild.engine._assets.asset import Asset
from gridbuild.engine._assets.loading import Download
from gridbuild.engine._host import host


def load_text(path: str) -> Asset[str]:
    """Load a text file: UTF-8, or UTF-16 with its mark. Its lines end in `\\n`, however it was saved."""
    download: Download[str] = Download(path)

    def finish(text: str) -> None:
        download.finish(text.replace("\r\n", "\n").replace("\r", "\n"))

    return download.start(lambda url: host.fetch_text(url, finish, download.progress, download.lose, download.fail))


def load_json(path: str) -> Asset[Any]:
    """Load a JSON file as `json.loads` would."""
    download: Download[Any] = Download(path)

    def parse(text: str) -> None:
        try:
            value = json.loads(text)
        except ValueError as error:
            download.fail(f"it is not valid JSON: {error}")
        else:
            download.finish(value)

    return download.start(lambda url: host.fetch_text(url, parse, download.progress, download.lose, download.fail))
