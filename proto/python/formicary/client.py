"""A client of one world."""

import asyncio
import logging
import secrets
import time
from collections import deque
from contextlib import asynccontextmanager, suppress
from typing import Any, AsyncIterator, Coroutine, Iterable, Optional

import websockets.exceptions

from formicary.link import Connection, Disconnected, Link, parse_link
from formicary.orders import Orders
from formicary.tokens import keep_token, kept_token
from formicary.v1 import game_pb2, world_pb2
from formicary.v1.command_pb2 import Command, Control, Outcome
from formicary.v1.protocol_pb2 import (
    ClientMessage, Farewell, Hello, Request, Result, ServerMessage, View, Welcome)
from formicary.world import World

PROTOCOL_VERSION = 1
MOST_EVENTS_KEPT = 1024
RETRY_SECONDS = 0.5
PASSING_CAUSES = (
    Farewell.CAUSE_UNSPECIFIED, Farewell.CAUSE_WORLD_STOPPED, Farewell.CAUSE_STARTING,
    Farewell.CAUSE_RIGHTS_CHANGED, Farewell.CAUSE_FULL)

log = logging.getLogger("formicary")


class NotApplied(Exception):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.reason)
        self.outcome = outcome


class Client(Orders[Coroutine[Any, Any, Outcome]]):
    """For one task at a time. `world` changes only while one of these methods is awaited."""

    def __init__(self, connection: Connection, link: Link, hello: Hello, welcome: Welcome,
                 reconnect_for: float) -> None:
        self.address = f"{link.url}#pin.{link.pin}" if link.pin else link.url
        self.welcome = welcome
        self.you = welcome.you
        self.you.token = self.you.token or hello.token
        self.world = World(welcome.world)
        self.events: deque[world_pb2.Event] = deque(maxlen=MOST_EVENTS_KEPT)
        self._connection = connection
        self._link = link
        self._hello = Hello(protocol_version=PROTOCOL_VERSION, name=hello.name,
                            client=hello.client, token=self.you.token)
        self._reconnect_for = reconnect_for
        self._view = View()
        self._last_key = 0

    @property
    def missed_turns(self) -> int:
        """Of this match, in lockstep: those that went on before this player had ended them."""
        missed = dict(enumerate(self.world.pace.missed_turns, 1))
        return missed.get(self.world.household.colony, 0)

    async def look(self, left: int = 0, top: int = 0, width: Optional[int] = None,
                   height: Optional[int] = None, layers: Iterable[str] = ()) -> None:
        """At the whole world by default. It may take a snapshot or two to show."""
        self._view = View(
            left=left,
            top=top,
            width=self.world.description.width if width is None else width,
            height=self.world.description.height if height is None else height,
            layers=[self.world.layer_index(name) for name in layers],
        )
        await self._connection.send(ClientMessage(view=self._view))

    async def next_snapshot(self) -> World:
        while (message := await self._take()) and not message.HasField("snapshot"):
            pass
        return self.world

    async def ask(self, request: Request) -> Result:
        """Gives the request a key and waits for its result. Raises NotApplied."""
        self._last_key += 1
        sent = ClientMessage(request=request)
        sent.request.key = self._last_key
        history = self.welcome.world_id, self.welcome.epoch
        await self._connection.send(sent)
        while not (answer := await self._take()) or answer.result.key != self._last_key:
            if answer:
                continue
            # The server knows a command that comes twice, and applies it once.
            if history != (self.welcome.world_id, self.welcome.epoch) or not request.HasField(
                    "command"):
                raise NotApplied(Outcome(reason="the link was lost, so it may not have been done"))
            await self._connection.send(sent)
        if answer.result.outcome.status != Outcome.STATUS_APPLIED:
            raise NotApplied(answer.result.outcome)
        return answer.result

    async def command(self, command: Command) -> Outcome:
        return (await self.ask(Request(command=command))).outcome

    async def control(self, control: Control) -> Outcome:
        return (await self.ask(Request(control=control))).outcome

    async def pause(self, paused: bool = True) -> Outcome:
        return await self.control(Control(pause=paused))

    async def step(self, ticks: int) -> World:
        """Pauses the world, and waits until it has run so many ticks or its match is over."""
        end = (await self.control(Control(step=ticks))).tick + ticks
        while (await self.next_snapshot()).tick < end and not self.world.is_over:
            pass
        return self.world

    async def set_speed(self, speed: float) -> Outcome:
        return await self.control(Control(speed=speed))

    async def say(self, text: str) -> None:
        await self.ask(Request(chat=text))

    async def join(self, seat: int = 0) -> int:
        """Takes a seat in a lobby, or founds a colony in an open world. Returns its number."""
        if self.world.snapshots == 0:
            await self.next_snapshot()
        if self.world.is_over:
            await self.rematch()
        outcome = await self.take_seat(seat)
        while self.world.is_over:
            await self.next_snapshot()
        return outcome.colony

    async def turns(self, wait: float = 10) -> AsyncIterator[World]:
        """Says that it is ready, then gives the world at each turn until the match is over.

        In a hosted lobby it first waits so many seconds for others to take the computers' seats.
        In lockstep the world waits until the next turn is asked for.
        """
        start = time.monotonic() + (0 if self.welcome.is_refereed else wait)
        last: Optional[int] = None
        has_warned = False
        while not (world := await self.next_snapshot()).is_over:
            if self.missed_turns and not has_warned:
                has_warned = True
                log.warning("a turn was missed: each must be ended within %g seconds",
                            world.parameters["game.patience"])
            if world.statistics.game.phase == game_pb2.PHASE_LOBBY:
                await self._get_ready(time.monotonic() >= start)
            elif not world.description.lockstep:
                if last is None or not last <= world.tick < last + world.ticks_per_turn:
                    last = world.tick
                    yield world
            elif world.pace.HasField("turn"):
                if world.pace.turn != last:
                    last = world.pace.turn
                    yield world
                # At each snapshot of the turn, as a new connection has not ended it.
                await self._connection.send(ClientMessage(end_turn=last))

    async def _get_ready(self, accepts_computers: bool) -> None:
        seats = self.world.statistics.colonies
        own = self.world.colony
        if own and not own.player.is_ready and (
                accepts_computers or all(seat.player.is_person for seat in seats)):
            with suppress(NotApplied):  # the snapshot may be older than the start of the match
                await self.ready()

    async def _receive(self) -> ServerMessage:
        message = await self._connection.receive()
        if message.HasField("snapshot"):
            self.world.apply(message.snapshot)
            await self._connection.send(ClientMessage(acknowledge=self.world.snapshots))
        elif message.HasField("event"):
            self.events.append(message.event)
        return message

    async def _take(self) -> Optional[ServerMessage]:
        """None if it had to connect again, which also brings a snapshot."""
        try:
            return await self._receive()
        except Disconnected as loss:
            is_the_end = self.welcome.is_refereed and loss.cause == Farewell.CAUSE_WORLD_STOPPED
            if loss.cause not in PASSING_CAUSES or is_the_end or self._reconnect_for <= 0:
                raise
            log.warning("connecting again: %s", loss)
            deadline = time.monotonic() + self._reconnect_for
            while not await self._reconnect():
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(RETRY_SECONDS)
            return None

    async def _reconnect(self) -> bool:
        await self._connection.close()
        try:
            self.welcome = await self._connection.open(self._link, self._hello)
            self.you = self.welcome.you
            self.you.token = self._hello.token
            self.world.start_again(self.welcome.world)
            await self._connection.send(ClientMessage(view=self._view))
            while self.welcome.HasField("world") and self.world.snapshots == 0:
                await self._receive()
        except (OSError, EOFError, asyncio.TimeoutError,
                websockets.exceptions.InvalidHandshake) as error:
            if isinstance(error, Disconnected) and error.cause not in PASSING_CAUSES:
                raise
            return False
        return True


async def _sign_in(connection: Connection, link: Link, hello: Hello) -> Welcome:
    """With the token that was kept for the name, unless the hello has its own."""
    if hello.token or not (kept := kept_token(link, hello.name)):
        return await connection.open(link, hello)
    try:
        hello.token = kept
        return await connection.open(link, hello)
    except Disconnected as refusal:
        hello.token = ""  # another server may have the address now
        if refusal.cause != Farewell.CAUSE_NOT_ALLOWED:
            raise
        with suppress(Disconnected):
            return await connection.open(link, hello)
        raise refusal


@asynccontextmanager
async def connect(address: str, name: str = "", token: str = "",
                  reconnect_for: float = 60) -> AsyncIterator[Client]:
    """Joins by a link, a URL or HOST:PORT. Raises Disconnected if it is not let in.

    Accepting an invitation makes an account, whose token is kept for the next time that the name
    is given. If the link is lost, the client tries for so many seconds to connect again.
    """
    link = parse_link(address)
    hello = Hello(protocol_version=PROTOCOL_VERSION, name=name, client=secrets.token_bytes(16),
                  token=link.token or token.strip(), invitation=link.invitation)
    connection = Connection()
    deadline = time.monotonic() + reconnect_for
    while True:
        try:
            welcome = await _sign_in(connection, link, hello)
            break
        except Disconnected as refusal:
            if refusal.cause != Farewell.CAUSE_STARTING or time.monotonic() > deadline:
                raise
            await asyncio.sleep(RETRY_SECONDS)
    try:
        if welcome.you.token and not welcome.is_refereed:
            keep_token(link, name, welcome.you.token)
        yield Client(connection, link, hello, welcome, reconnect_for)
    finally:
        await connection.close()
