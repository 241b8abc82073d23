from formicary.v1 import command_pb2 as _command_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
ROLE_ADMIN: Role
ROLE_GOD: Role
ROLE_PLAYER: Role
ROLE_SPECTATOR: Role
ROLE_UNSPECIFIED: Role
STRANGERS_GOD: Strangers
STRANGERS_NONE: Strangers
STRANGERS_PLAYER: Strangers
STRANGERS_SANDBOX: Strangers
STRANGERS_SPECTATOR: Strangers
STRANGERS_UNSPECIFIED: Strangers

class Admin(_message.Message):
    __slots__ = ["ban", "control", "create", "grant", "invite", "invited_by", "kick", "list_deeds", "list_invitations", "list_people", "list_scenarios", "list_worlds", "lock", "message", "mute", "page", "person", "remove", "remove_person", "reset", "reset_token", "revoke", "rewind", "say", "set", "start", "stop", "strangers", "undo", "with_computers", "world"]
    BAN_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    CREATE_FIELD_NUMBER: _ClassVar[int]
    GRANT_FIELD_NUMBER: _ClassVar[int]
    INVITED_BY_FIELD_NUMBER: _ClassVar[int]
    INVITE_FIELD_NUMBER: _ClassVar[int]
    KICK_FIELD_NUMBER: _ClassVar[int]
    LIST_DEEDS_FIELD_NUMBER: _ClassVar[int]
    LIST_INVITATIONS_FIELD_NUMBER: _ClassVar[int]
    LIST_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    LIST_SCENARIOS_FIELD_NUMBER: _ClassVar[int]
    LIST_WORLDS_FIELD_NUMBER: _ClassVar[int]
    LOCK_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    MUTE_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    REMOVE_FIELD_NUMBER: _ClassVar[int]
    REMOVE_PERSON_FIELD_NUMBER: _ClassVar[int]
    RESET_FIELD_NUMBER: _ClassVar[int]
    RESET_TOKEN_FIELD_NUMBER: _ClassVar[int]
    REVOKE_FIELD_NUMBER: _ClassVar[int]
    REWIND_FIELD_NUMBER: _ClassVar[int]
    SAY_FIELD_NUMBER: _ClassVar[int]
    SET_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    STOP_FIELD_NUMBER: _ClassVar[int]
    STRANGERS_FIELD_NUMBER: _ClassVar[int]
    UNDO_FIELD_NUMBER: _ClassVar[int]
    WITH_COMPUTERS_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    ban: bool
    control: _command_pb2.Control
    create: CreateWorld
    grant: Grant
    invite: Invite
    invited_by: int
    kick: bool
    list_deeds: int
    list_invitations: bool
    list_people: bool
    list_scenarios: bool
    list_worlds: bool
    lock: bool
    message: str
    mute: bool
    page: int
    person: str
    remove: bool
    remove_person: bool
    reset: bool
    reset_token: bool
    revoke: int
    rewind: Rewind
    say: str
    set: _command_pb2.SetParameter
    start: bool
    stop: bool
    strangers: Strangers
    undo: bool
    with_computers: bool
    world: str
    def __init__(self, world: _Optional[str] = ..., person: _Optional[str] = ..., invited_by: _Optional[int] = ..., page: _Optional[int] = ..., with_computers: bool = ..., create: _Optional[_Union[CreateWorld, _Mapping]] = ..., control: _Optional[_Union[_command_pb2.Control, _Mapping]] = ..., rewind: _Optional[_Union[Rewind, _Mapping]] = ..., reset: bool = ..., remove: bool = ..., stop: bool = ..., start: bool = ..., undo: bool = ..., set: _Optional[_Union[_command_pb2.SetParameter, _Mapping]] = ..., say: _Optional[str] = ..., message: _Optional[str] = ..., invite: _Optional[_Union[Invite, _Mapping]] = ..., lock: bool = ..., strangers: _Optional[_Union[Strangers, str]] = ..., revoke: _Optional[int] = ..., grant: _Optional[_Union[Grant, _Mapping]] = ..., kick: bool = ..., ban: bool = ..., mute: bool = ..., reset_token: bool = ..., remove_person: bool = ..., list_people: bool = ..., list_invitations: bool = ..., list_deeds: _Optional[int] = ..., list_worlds: bool = ..., list_scenarios: bool = ...) -> None: ...

class CreateWorld(_message.Message):
    __slots__ = ["scenario", "seed", "settings"]
    SCENARIO_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    scenario: str
    seed: int
    settings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, scenario: _Optional[str] = ..., settings: _Optional[_Iterable[str]] = ..., seed: _Optional[int] = ...) -> None: ...

class Grant(_message.Message):
    __slots__ = ["colony", "role"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    colony: int
    role: Role
    def __init__(self, role: _Optional[_Union[Role, str]] = ..., colony: _Optional[int] = ...) -> None: ...

class Invite(_message.Message):
    __slots__ = ["colony", "lasts_ms", "role", "uses"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    LASTS_MS_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    USES_FIELD_NUMBER: _ClassVar[int]
    colony: int
    lasts_ms: int
    role: Role
    uses: int
    def __init__(self, role: _Optional[_Union[Role, str]] = ..., colony: _Optional[int] = ..., uses: _Optional[int] = ..., lasts_ms: _Optional[int] = ...) -> None: ...

class Rewind(_message.Message):
    __slots__ = ["tick", "time_ms"]
    TICK_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    tick: int
    time_ms: int
    def __init__(self, tick: _Optional[int] = ..., time_ms: _Optional[int] = ...) -> None: ...

class Table(_message.Message):
    __slots__ = ["columns", "rows"]
    class Row(_message.Message):
        __slots__ = ["cells", "tick"]
        CELLS_FIELD_NUMBER: _ClassVar[int]
        TICK_FIELD_NUMBER: _ClassVar[int]
        cells: _containers.RepeatedScalarFieldContainer[str]
        tick: int
        def __init__(self, cells: _Optional[_Iterable[str]] = ..., tick: _Optional[int] = ...) -> None: ...
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    rows: _containers.RepeatedCompositeFieldContainer[Table.Row]
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., rows: _Optional[_Iterable[_Union[Table.Row, _Mapping]]] = ...) -> None: ...

class Role(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class Strangers(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
