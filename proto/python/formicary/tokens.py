"""The tokens of this user's programs, so that each comes back under its name."""

import hashlib
import logging
import os
from pathlib import Path

from formicary.link import Link


def _path(link: Link, name: str) -> Path:
    """By the scheme and the pin too, so that no token goes to another server at that address."""
    server = link.url.partition("/worlds/")[0].rstrip("/")
    key = hashlib.sha256(f"{server} {link.pin} {name}".encode()).hexdigest()[:32]
    folder = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    return Path(folder, "formicary", "bots", f"{key}.token")


def kept_token(link: Link, name: str) -> str:
    try:
        return _path(link, name).read_text().strip()
    except OSError:
        return ""


def keep_token(link: Link, name: str, token: str) -> None:
    path = _path(link, name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(token + "\n")
    except OSError as error:
        logging.getLogger("formicary").warning("%r cannot come back by name: %s", name, error)
