"""The process that runs an environment's worlds."""

import shutil
import socket
import struct
import subprocess
import weakref
from typing import Iterable, Optional

from formicary.v1.gym_pb2 import Moves, Turns

LENGTH = struct.Struct("<I")


def _stop(process: "subprocess.Popen[bytes]", channel: socket.socket) -> None:
    channel.close()
    process.kill()
    process.wait()


class Server:
    def __init__(self, jobs: int, device: Optional[str]) -> None:
        if shutil.which("formicary") is None:
            raise FileNotFoundError("the program `formicary` runs the worlds; put it on the PATH")
        self._channel, theirs = socket.socketpair()
        command = ["formicary", "gym", f"--jobs={jobs}"]
        if device:
            command.append(f"--device={device}")
        with theirs:
            # In a session of its own, so that it outlasts an interrupt in a notebook.
            process = subprocess.Popen(command, stdin=theirs.fileno(), start_new_session=True)
        self.close = weakref.finalize(self, _stop, process, self._channel)
        self._is_owed_an_answer = False

    def _read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := self._channel.recv(size - len(data))):
                raise ConnectionError("`formicary gym` has ended")
            data += more
        return data

    def _receive(self) -> Turns:
        turns: Turns = Turns.FromString(self._read(LENGTH.unpack(self._read(LENGTH.size))[0]))
        self._is_owed_an_answer = False
        return turns

    def play(self, moves: Iterable[Moves.Move]) -> list[Turns.Turn]:
        """Raises ValueError for a mistake of the caller's."""
        if not self.close.alive:
            raise ValueError("the environment has been closed")
        message = Moves(moves=moves)
        if self._is_owed_an_answer:
            if not all(move.HasField("start") for move in message.moves):
                raise ValueError("the last step was interrupted; call reset()")
            self._receive()
        data = message.SerializeToString()
        self._is_owed_an_answer = True
        self._channel.sendall(LENGTH.pack(len(data)) + data)
        turns = self._receive()
        if turns.fault:
            raise (ValueError if turns.is_bad_input else RuntimeError)(turns.fault)
        return list(turns.turns)
