from formicary.v1 import command_pb2 as _command_pb2
from formicary.v1 import protocol_pb2 as _protocol_pb2
from formicary.v1 import world_pb2 as _world_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Episode(_message.Message):
    __slots__ = ["computers", "layers", "scenario", "seed", "settings"]
    COMPUTERS_FIELD_NUMBER: _ClassVar[int]
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    SCENARIO_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    computers: _containers.RepeatedScalarFieldContainer[str]
    layers: _containers.RepeatedScalarFieldContainer[str]
    scenario: str
    seed: int
    settings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, scenario: _Optional[str] = ..., settings: _Optional[_Iterable[str]] = ..., seed: _Optional[int] = ..., computers: _Optional[_Iterable[str]] = ..., layers: _Optional[_Iterable[str]] = ...) -> None: ...

class Moves(_message.Message):
    __slots__ = ["moves"]
    class Move(_message.Message):
        __slots__ = ["commands", "start", "world"]
        COMMANDS_FIELD_NUMBER: _ClassVar[int]
        START_FIELD_NUMBER: _ClassVar[int]
        WORLD_FIELD_NUMBER: _ClassVar[int]
        commands: _containers.RepeatedCompositeFieldContainer[_command_pb2.Command]
        start: Episode
        world: int
        def __init__(self, world: _Optional[int] = ..., start: _Optional[_Union[Episode, _Mapping]] = ..., commands: _Optional[_Iterable[_Union[_command_pb2.Command, _Mapping]]] = ...) -> None: ...
    MOVES_FIELD_NUMBER: _ClassVar[int]
    moves: _containers.RepeatedCompositeFieldContainer[Moves.Move]
    def __init__(self, moves: _Optional[_Iterable[_Union[Moves.Move, _Mapping]]] = ...) -> None: ...

class Turns(_message.Message):
    __slots__ = ["fault", "is_bad_input", "turns"]
    class Turn(_message.Message):
        __slots__ = ["description", "outcomes", "snapshot"]
        DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
        OUTCOMES_FIELD_NUMBER: _ClassVar[int]
        SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
        description: _world_pb2.WorldDescription
        outcomes: _containers.RepeatedCompositeFieldContainer[_command_pb2.Outcome]
        snapshot: _protocol_pb2.Snapshot
        def __init__(self, description: _Optional[_Union[_world_pb2.WorldDescription, _Mapping]] = ..., outcomes: _Optional[_Iterable[_Union[_command_pb2.Outcome, _Mapping]]] = ..., snapshot: _Optional[_Union[_protocol_pb2.Snapshot, _Mapping]] = ...) -> None: ...
    FAULT_FIELD_NUMBER: _ClassVar[int]
    IS_BAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    fault: str
    is_bad_input: bool
    turns: _containers.RepeatedCompositeFieldContainer[Turns.Turn]
    def __init__(self, turns: _Optional[_Iterable[_Union[Turns.Turn, _Mapping]]] = ..., fault: _Optional[str] = ..., is_bad_input: bool = ...) -> None: ...
