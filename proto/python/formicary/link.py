"""Reading a link, and the WebSocket that it leads to."""

import asyncio
import hashlib
import ipaddress
import re
import socket as sockets
import ssl
from contextlib import suppress
from typing import NamedTuple, Optional
from urllib.parse import urlsplit

import websockets
import websockets.exceptions

from formicary.v1.protocol_pb2 import ClientMessage, Farewell, Hello, ServerMessage, Welcome

DEFAULT_PORT = 2687


class Disconnected(ConnectionError):
    """`cause` is a `Farewell.Cause`, or 0 if the link simply broke."""

    def __init__(self, reason: str, cause: int = 0) -> None:
        super().__init__(reason)
        self.cause = cause


class Link(NamedTuple):
    url: str
    pin: str
    invitation: str
    token: str


def parse_link(address: str) -> Link:
    is_bare = "://" not in address
    parts = urlsplit(("ws://" if is_bare else "") + address.strip().rstrip(".,;!?)>\"'"))
    host = f"{parts.netloc}:{DEFAULT_PORT}" if is_bare and parts.port is None else parts.netloc
    scheme = parts.scheme.replace("http", "ws")
    pin, fragment = "", parts.fragment
    if fragment.startswith("pin."):
        pin, _, fragment = fragment.removeprefix("pin.").partition(".")
        if not re.fullmatch("[0-9a-fA-F]{64}", pin):
            raise ValueError("the link is damaged: its pin must be 64 hex digits")
        if scheme != "wss" and not is_bare:
            raise ValueError("a link with a pin must start with wss:// or https://")
        scheme = "wss"
    kind, _, secret = fragment.rpartition(".")
    invitation, token = ("", secret) if kind == "token" else (secret, "")
    return Link(f"{scheme}://{host}{parts.path}", pin.lower(), invitation, token)


def _tls_for_a_pin() -> ssl.SSLContext:
    """The pin stands in for the authority, the host's name and the dates."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def _check_pin(transport: asyncio.BaseTransport, pin: str) -> None:
    session = transport.get_extra_info("ssl_object")
    certificate = session.getpeercert(binary_form=True) if session else None
    if not certificate or hashlib.sha256(certificate).hexdigest() != pin:
        raise Disconnected(
            "the server's certificate is not the one that its link named, so no token was sent; "
            "ask the host for a new link",
            Farewell.CAUSE_NOT_ALLOWED,
        )


def _socket_if_loopback(url: str) -> Optional[sockets.socket]:
    """Left to itself, websockets takes even this machine's addresses to `http_proxy`."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    is_loopback = host == "localhost"
    with suppress(ValueError):
        is_loopback = ipaddress.ip_address(host).is_loopback
    if not is_loopback:
        return None
    return sockets.create_connection((host, parts.port or (443 if parts.scheme == "wss" else 80)))


class Connection:
    """Messages to and from a server. `open` and `receive` raise Disconnected."""

    async def open(self, link: Link, hello: Hello) -> Welcome:
        direct = await asyncio.to_thread(_socket_if_loopback, link.url)
        options: dict[str, object] = {"sock": direct} if direct else {}
        if direct and link.url.startswith("wss:"):
            options["server_hostname"] = urlsplit(link.url).hostname
        if link.pin:
            options["ssl"] = _tls_for_a_pin()
        # Where connect lives depends on the version of websockets; this name is right in all.
        opener = websockets.connect  # type: ignore[attr-defined]
        self._socket = await opener(link.url, compression=None, **options)
        try:
            if link.pin:
                _check_pin(self._socket.transport, link.pin)
            await self.send(ClientMessage(hello=hello))
            return (await self.receive()).welcome
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        await self._socket.close()

    async def send(self, message: ClientMessage) -> None:
        """If the link has ended, `receive` will say why."""
        with suppress(websockets.exceptions.ConnectionClosed):
            await self._socket.send(message.SerializeToString())

    async def receive(self) -> ServerMessage:
        try:
            data = await self._socket.recv()
        except websockets.exceptions.ConnectionClosed as error:
            raise Disconnected(f"the link was lost: {error}") from error
        if isinstance(data, str):
            raise Disconnected("that is not a Formicary server", Farewell.CAUSE_BAD_MESSAGE)
        message: ServerMessage = ServerMessage.FromString(data)
        if message.HasField("farewell"):
            raise Disconnected(message.farewell.reason, message.farewell.cause)
        return message
