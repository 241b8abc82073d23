"""One connection to a world."""

import asyncio
import hashlib
import ipaddress
import re
import secrets
import socket as sockets
import ssl
from collections import deque
from contextlib import asynccontextmanager, suppress
from typing import AsyncIterator, Iterable, Mapping, NamedTuple, Optional, Protocol, Union
from urllib.parse import urlsplit

import websockets
import websockets.exceptions

from formicary.v1 import command_pb2, game_pb2, protocol_pb2, world_pb2
from formicary.world import World

PROTOCOL_VERSION = 1
DEFAULT_PORT = 2687
MOST_EVENTS_KEPT = 1024


class _Socket(Protocol):
    async def send(self, message: bytes) -> None:
        ...

    async def recv(self) -> Union[str, bytes]:
        ...


class Disconnected(ConnectionError):
    """`cause` is a `Farewell.Cause`, or 0 if the link simply broke."""

    def __init__(self, reason: str, cause: int = 0) -> None:
        super().__init__(reason)
        self.cause = cause


class NotApplied(Exception):
    def __init__(self, outcome: command_pb2.Outcome) -> None:
        super().__init__(outcome.reason)
        self.outcome = outcome


class Client:
    """For one task at a time. `world` changes only while one of these methods is awaited."""

    def __init__(self, socket: _Socket, welcome: protocol_pb2.Welcome, address: str) -> None:
        self.address = address
        self.welcome = welcome
        self.you = welcome.you
        self.world = World(welcome.world)
        self.events: deque[world_pb2.Event] = deque(maxlen=MOST_EVENTS_KEPT)
        self._socket = socket
        self._last_key = 0

    async def look(
        self,
        left: int = 0,
        top: int = 0,
        width: Optional[int] = None,
        height: Optional[int] = None,
        layers: Iterable[str] = (),
    ) -> None:
        """At the whole world by default. It may take a snapshot or two to show."""
        view = protocol_pb2.View(
            left=left,
            top=top,
            width=self.world.description.width if width is None else width,
            height=self.world.description.height if height is None else height,
            layers=[self.world.layer_index(name) for name in layers],
        )
        await _send(self._socket, protocol_pb2.ClientMessage(view=view))

    async def next_snapshot(self) -> World:
        while not (await self._take()).HasField("snapshot"):
            pass
        return self.world

    async def ask(self, request: protocol_pb2.Request) -> protocol_pb2.Result:
        """Gives the request a key and waits for its result. Raises NotApplied."""
        self._last_key += 1
        message = protocol_pb2.ClientMessage(request=request)
        message.request.key = self._last_key
        await _send(self._socket, message)
        while (result := (await self._take()).result).key != self._last_key:
            pass
        if result.outcome.status != command_pb2.Outcome.STATUS_APPLIED:
            raise NotApplied(result.outcome)
        return result

    async def command(self, command: command_pb2.Command) -> command_pb2.Outcome:
        return (await self.ask(protocol_pb2.Request(command=command))).outcome

    async def control(self, control: command_pb2.Control) -> command_pb2.Outcome:
        return (await self.ask(protocol_pb2.Request(control=control))).outcome

    async def say(self, text: str) -> None:
        await self.ask(protocol_pb2.Request(chat=text))

    async def paint(
        self,
        layer: str,
        points: Iterable[tuple[float, float]],
        width: float = 6,
        colony: Optional[int] = None,
        standing: bool = False,
    ) -> command_pb2.Outcome:
        """Lays a trail that leads from the first point to the last; a player's own by default."""
        stroke = command_pb2.Stroke(
            points=[command_pb2.Point(x=x, y=y) for x, y in points], width=width
        )
        paint = command_pb2.Paint(colony=colony or 0, layer=layer, stroke=stroke, standing=standing)
        return await self.command(command_pb2.Command(paint=paint))

    async def breed(
        self,
        ants: Optional[float] = None,
        queens: Optional[float] = None,
        castes: Optional[Mapping[str, int]] = None,
        nest: Optional[game_pb2.Nest] = None,
        colony: Optional[int] = None,
    ) -> command_pb2.Outcome:
        """Sets births a minute, and the percentage for each caste, in one nest or all of them.

        What is left out stays as it is. Workers get the births that `castes` leaves.
        """
        rates = command_pb2.SetNestRates(
            colony=colony or 0,
            nest=nest.place if nest else None,
            ants_per_minute=ants,
            queens_per_minute=queens,
        )
        if castes is not None:
            rates.mix.SetInParent()
            for caste, percent in castes.items():
                rates.mix.shares.add(caste=caste, percent=percent)
        return await self.command(command_pb2.Command(set_nest_rates=rates))

    async def join(self, seat: int = 0) -> int:
        """Takes a seat in a lobby, or founds a colony in an open world. Returns its number."""
        if self.world.snapshots == 0:
            await self.next_snapshot()
        if self.world.statistics.game.phase == game_pb2.PHASE_OVER:
            await self.command(command_pb2.Command(rematch=command_pb2.Rematch()))
        outcome = await self.command(command_pb2.Command(join=command_pb2.Join(colony=seat)))
        while self.world.statistics.game.phase == game_pb2.PHASE_OVER:
            await self.next_snapshot()
        return outcome.colony

    async def turns(self) -> AsyncIterator[World]:
        """Says that it is ready, then gives the world at each turn until the match is over.

        In lockstep the world waits until the next is asked for.
        """
        last: Optional[int] = None
        while (world := await self.next_snapshot()).statistics.game.phase != game_pb2.PHASE_OVER:
            if world.statistics.game.phase == game_pb2.PHASE_LOBBY:
                await self._get_ready()
            elif world.description.lockstep:
                if world.pace.HasField("turn") and world.pace.turn != last:
                    last = world.pace.turn
                    yield world
                    await _send(self._socket, protocol_pb2.ClientMessage(end_turn=last))
            elif last is None or world.tick >= last + self._ticks_per_turn():
                last = world.tick
                yield world

    def _ticks_per_turn(self) -> float:
        return self.world.parameters["game.turn"] * self.world.description.ticks_per_second

    async def _get_ready(self) -> None:
        for colony in self.world.statistics.colonies:
            if colony.number == self.world.household.colony and not colony.player.is_ready:
                # The snapshot may be older than the start of the match.
                with suppress(NotApplied):
                    await self.command(command_pb2.Command(ready=command_pb2.Ready()))

    async def _take(self) -> protocol_pb2.ServerMessage:
        message = await _receive(self._socket)
        if message.HasField("snapshot"):
            self.world.apply(message.snapshot)
            await _send(self._socket, protocol_pb2.ClientMessage(acknowledge=self.world.snapshots))
        elif message.HasField("event"):
            self.events.append(message.event)
        return message


async def _send(socket: _Socket, message: protocol_pb2.ClientMessage) -> None:
    try:
        await socket.send(message.SerializeToString())
    except websockets.exceptions.ConnectionClosed:
        while True:  # until the farewell, if there was one, which says why
            await _receive(socket)


async def _receive(socket: _Socket) -> protocol_pb2.ServerMessage:
    try:
        data = await socket.recv()
    except websockets.exceptions.ConnectionClosed as error:
        raise Disconnected(f"the link was lost: {error}") from error
    if isinstance(data, str):
        raise Disconnected("that is not a Formicary server")
    message: protocol_pb2.ServerMessage = protocol_pb2.ServerMessage.FromString(data)
    if message.HasField("farewell"):
        raise Disconnected(message.farewell.reason, message.farewell.cause)
    return message


class _Link(NamedTuple):
    url: str
    pin: str
    invitation: str
    token: str


def _parse(address: str) -> _Link:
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
    return _Link(f"{scheme}://{host}{parts.path}", pin.lower(), invitation, token)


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
            "ask the host for a new link"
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


@asynccontextmanager
async def connect(address: str, name: str = "", token: str = "") -> AsyncIterator[Client]:
    """Joins by a link, a URL or HOST:PORT. Raises Disconnected if it is not let in.

    Accepting an invitation makes an account. Keep `client.address` and `client.you.token` to come
    back with.
    """
    url, pin, invitation, own_token = _parse(address)
    hello = protocol_pb2.Hello(
        protocol_version=PROTOCOL_VERSION,
        name=name,
        client=secrets.token_bytes(16),
        token=own_token or token.strip(),
        invitation=invitation,
    )
    direct = await asyncio.to_thread(_socket_if_loopback, url)
    options: dict[str, object] = {"sock": direct} if direct else {}
    if direct and url.startswith("wss:"):
        options["server_hostname"] = urlsplit(url).hostname
    if pin:
        options["ssl"] = _tls_for_a_pin()
    # Where connect lives depends on the version of websockets; this name is right in all of them.
    opening = websockets.connect(url, compression=None, **options)  # type: ignore[attr-defined]
    async with opening as socket:
        if pin:
            _check_pin(socket.transport, pin)
        await _send(socket, protocol_pb2.ClientMessage(hello=hello))
        yield Client(socket, (await _receive(socket)).welcome, f"{url}#pin.{pin}" if pin else url)
