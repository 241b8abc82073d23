from formicary.v1 import admin_pb2 as _admin_pb2
from formicary.v1 import command_pb2 as _command_pb2
from formicary.v1 import door_pb2 as _door_pb2
from formicary.v1 import game_pb2 as _game_pb2
from formicary.v1 import world_pb2 as _world_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ClientMessage(_message.Message):
    __slots__ = ["acknowledge", "end_turn", "hello", "request", "view"]
    ACKNOWLEDGE_FIELD_NUMBER: _ClassVar[int]
    END_TURN_FIELD_NUMBER: _ClassVar[int]
    HELLO_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    acknowledge: int
    end_turn: int
    hello: Hello
    request: Request
    view: View
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., view: _Optional[_Union[View, _Mapping]] = ..., request: _Optional[_Union[Request, _Mapping]] = ..., acknowledge: _Optional[int] = ..., end_turn: _Optional[int] = ...) -> None: ...

class CreatureChanges(_message.Message):
    __slots__ = ["caste", "change_of_flags", "change_of_radius", "change_of_velocity_x", "change_of_velocity_y", "colony", "flags", "heading", "looks", "radius", "removed", "species", "x", "y"]
    CASTE_FIELD_NUMBER: _ClassVar[int]
    CHANGE_OF_FLAGS_FIELD_NUMBER: _ClassVar[int]
    CHANGE_OF_RADIUS_FIELD_NUMBER: _ClassVar[int]
    CHANGE_OF_VELOCITY_X_FIELD_NUMBER: _ClassVar[int]
    CHANGE_OF_VELOCITY_Y_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    HEADING_FIELD_NUMBER: _ClassVar[int]
    LOOKS_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    caste: _containers.RepeatedScalarFieldContainer[int]
    change_of_flags: _containers.RepeatedScalarFieldContainer[int]
    change_of_radius: _containers.RepeatedScalarFieldContainer[int]
    change_of_velocity_x: _containers.RepeatedScalarFieldContainer[int]
    change_of_velocity_y: _containers.RepeatedScalarFieldContainer[int]
    colony: _containers.RepeatedScalarFieldContainer[int]
    flags: _containers.RepeatedScalarFieldContainer[int]
    heading: _containers.RepeatedScalarFieldContainer[int]
    looks: _containers.RepeatedScalarFieldContainer[int]
    radius: _containers.RepeatedScalarFieldContainer[int]
    removed: _containers.RepeatedScalarFieldContainer[int]
    species: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, removed: _Optional[_Iterable[int]] = ..., change_of_velocity_x: _Optional[_Iterable[int]] = ..., change_of_velocity_y: _Optional[_Iterable[int]] = ..., change_of_flags: _Optional[_Iterable[int]] = ..., change_of_radius: _Optional[_Iterable[int]] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., species: _Optional[_Iterable[int]] = ..., colony: _Optional[_Iterable[int]] = ..., heading: _Optional[_Iterable[int]] = ..., flags: _Optional[_Iterable[int]] = ..., radius: _Optional[_Iterable[int]] = ..., caste: _Optional[_Iterable[int]] = ..., looks: _Optional[_Iterable[int]] = ...) -> None: ...

class Farewell(_message.Message):
    __slots__ = ["cause", "reason"]
    class Cause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    CAUSE_BAD_MESSAGE: Farewell.Cause
    CAUSE_DISMISSED: Farewell.Cause
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FULL: Farewell.Cause
    CAUSE_NOT_ALLOWED: Farewell.Cause
    CAUSE_NO_SUCH_WORLD: Farewell.Cause
    CAUSE_RIGHTS_CHANGED: Farewell.Cause
    CAUSE_STARTING: Farewell.Cause
    CAUSE_UNSPECIFIED: Farewell.Cause
    CAUSE_WORLD_STOPPED: Farewell.Cause
    CAUSE_WRONG_VERSION: Farewell.Cause
    REASON_FIELD_NUMBER: _ClassVar[int]
    cause: Farewell.Cause
    reason: str
    def __init__(self, cause: _Optional[_Union[Farewell.Cause, str]] = ..., reason: _Optional[str] = ...) -> None: ...

class Hello(_message.Message):
    __slots__ = ["as_player", "client", "invitation", "name", "protocol_version", "token"]
    AS_PLAYER_FIELD_NUMBER: _ClassVar[int]
    CLIENT_FIELD_NUMBER: _ClassVar[int]
    INVITATION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PROTOCOL_VERSION_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    as_player: bool
    client: bytes
    invitation: str
    name: str
    protocol_version: int
    token: str
    def __init__(self, protocol_version: _Optional[int] = ..., name: _Optional[str] = ..., client: _Optional[bytes] = ..., token: _Optional[str] = ..., invitation: _Optional[str] = ..., as_player: bool = ...) -> None: ...

class Identity(_message.Message):
    __slots__ = ["colony", "name", "role", "token"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    colony: int
    name: str
    role: _admin_pb2.Role
    token: str
    def __init__(self, name: _Optional[str] = ..., role: _Optional[_Union[_admin_pb2.Role, str]] = ..., colony: _Optional[int] = ..., token: _Optional[str] = ...) -> None: ...

class Inspection(_message.Message):
    __slots__ = ["age_seconds", "energy", "generation", "genes", "handle", "health", "mind"]
    AGE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    GENES_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    HEALTH_FIELD_NUMBER: _ClassVar[int]
    MIND_FIELD_NUMBER: _ClassVar[int]
    age_seconds: int
    energy: float
    generation: int
    genes: _containers.RepeatedCompositeFieldContainer[_world_pb2.Count]
    handle: int
    health: float
    mind: _world_pb2.Mind
    def __init__(self, handle: _Optional[int] = ..., health: _Optional[float] = ..., energy: _Optional[float] = ..., age_seconds: _Optional[int] = ..., mind: _Optional[_Union[_world_pb2.Mind, _Mapping]] = ..., genes: _Optional[_Iterable[_Union[_world_pb2.Count, _Mapping]]] = ..., generation: _Optional[int] = ...) -> None: ...

class Limits(_message.Message):
    __slots__ = ["chat_bytes", "creatures_in_view", "message_bytes", "request_bytes", "requests_per_second", "route_points", "routes", "stroke_length", "stroke_points", "stroke_width", "waiting_requests"]
    CHAT_BYTES_FIELD_NUMBER: _ClassVar[int]
    CREATURES_IN_VIEW_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_BYTES_FIELD_NUMBER: _ClassVar[int]
    REQUESTS_PER_SECOND_FIELD_NUMBER: _ClassVar[int]
    REQUEST_BYTES_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    ROUTE_POINTS_FIELD_NUMBER: _ClassVar[int]
    STROKE_LENGTH_FIELD_NUMBER: _ClassVar[int]
    STROKE_POINTS_FIELD_NUMBER: _ClassVar[int]
    STROKE_WIDTH_FIELD_NUMBER: _ClassVar[int]
    WAITING_REQUESTS_FIELD_NUMBER: _ClassVar[int]
    chat_bytes: int
    creatures_in_view: int
    message_bytes: int
    request_bytes: int
    requests_per_second: int
    route_points: int
    routes: int
    stroke_length: int
    stroke_points: int
    stroke_width: int
    waiting_requests: int
    def __init__(self, message_bytes: _Optional[int] = ..., stroke_points: _Optional[int] = ..., stroke_length: _Optional[int] = ..., stroke_width: _Optional[int] = ..., waiting_requests: _Optional[int] = ..., creatures_in_view: _Optional[int] = ..., request_bytes: _Optional[int] = ..., requests_per_second: _Optional[int] = ..., chat_bytes: _Optional[int] = ..., routes: _Optional[int] = ..., route_points: _Optional[int] = ...) -> None: ...

class Pace(_message.Message):
    __slots__ = ["delay_seconds", "missed_turns", "notice", "paused", "replay", "speed", "ticks_per_second", "turn"]
    DELAY_SECONDS_FIELD_NUMBER: _ClassVar[int]
    MISSED_TURNS_FIELD_NUMBER: _ClassVar[int]
    NOTICE_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    SPEED_FIELD_NUMBER: _ClassVar[int]
    TICKS_PER_SECOND_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    delay_seconds: int
    missed_turns: _containers.RepeatedScalarFieldContainer[int]
    notice: str
    paused: bool
    replay: Replay
    speed: float
    ticks_per_second: float
    turn: int
    def __init__(self, paused: bool = ..., speed: _Optional[float] = ..., ticks_per_second: _Optional[float] = ..., notice: _Optional[str] = ..., replay: _Optional[_Union[Replay, _Mapping]] = ..., turn: _Optional[int] = ..., delay_seconds: _Optional[int] = ..., missed_turns: _Optional[_Iterable[int]] = ...) -> None: ...

class Replay(_message.Message):
    __slots__ = ["first_tick", "last_tick", "seeking"]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    LAST_TICK_FIELD_NUMBER: _ClassVar[int]
    SEEKING_FIELD_NUMBER: _ClassVar[int]
    first_tick: int
    last_tick: int
    seeking: int
    def __init__(self, first_tick: _Optional[int] = ..., last_tick: _Optional[int] = ..., seeking: _Optional[int] = ...) -> None: ...

class Request(_message.Message):
    __slots__ = ["admin", "chat", "command", "control", "door", "history", "key", "lineage", "records"]
    ADMIN_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    DOOR_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    LINEAGE_FIELD_NUMBER: _ClassVar[int]
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    admin: _admin_pb2.Admin
    chat: str
    command: _command_pb2.Command
    control: _command_pb2.Control
    door: _door_pb2.DoorRequest
    history: int
    key: int
    lineage: bool
    records: bool
    def __init__(self, key: _Optional[int] = ..., command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ..., control: _Optional[_Union[_command_pb2.Control, _Mapping]] = ..., admin: _Optional[_Union[_admin_pb2.Admin, _Mapping]] = ..., chat: _Optional[str] = ..., records: bool = ..., history: _Optional[int] = ..., lineage: bool = ..., door: _Optional[_Union[_door_pb2.DoorRequest, _Mapping]] = ...) -> None: ...

class Result(_message.Message):
    __slots__ = ["door", "history", "key", "lineage", "link", "outcome", "records", "report", "table"]
    DOOR_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    LINEAGE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    REPORT_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    door: _door_pb2.DoorAnswer
    history: _game_pb2.History
    key: int
    lineage: _game_pb2.Lineage
    link: str
    outcome: _command_pb2.Outcome
    records: _game_pb2.Records
    report: str
    table: _admin_pb2.Table
    def __init__(self, key: _Optional[int] = ..., outcome: _Optional[_Union[_command_pb2.Outcome, _Mapping]] = ..., report: _Optional[str] = ..., table: _Optional[_Union[_admin_pb2.Table, _Mapping]] = ..., records: _Optional[_Union[_game_pb2.Records, _Mapping]] = ..., history: _Optional[_Union[_game_pb2.History, _Mapping]] = ..., lineage: _Optional[_Union[_game_pb2.Lineage, _Mapping]] = ..., link: _Optional[str] = ..., door: _Optional[_Union[_door_pb2.DoorAnswer, _Mapping]] = ...) -> None: ...

class ServerMessage(_message.Message):
    __slots__ = ["event", "farewell", "result", "snapshot", "welcome"]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    FAREWELL_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    WELCOME_FIELD_NUMBER: _ClassVar[int]
    event: _world_pb2.Event
    farewell: Farewell
    result: Result
    snapshot: Snapshot
    welcome: Welcome
    def __init__(self, welcome: _Optional[_Union[Welcome, _Mapping]] = ..., snapshot: _Optional[_Union[Snapshot, _Mapping]] = ..., result: _Optional[_Union[Result, _Mapping]] = ..., event: _Optional[_Union[_world_pb2.Event, _Mapping]] = ..., farewell: _Optional[_Union[Farewell, _Mapping]] = ...) -> None: ...

class Snapshot(_message.Message):
    __slots__ = ["creatures", "crowded", "household", "inspection", "levels", "number", "pace", "parameter_values", "sites", "sites_removed", "statistics", "tick", "tiles"]
    CREATURES_FIELD_NUMBER: _ClassVar[int]
    CROWDED_FIELD_NUMBER: _ClassVar[int]
    HOUSEHOLD_FIELD_NUMBER: _ClassVar[int]
    INSPECTION_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    PARAMETER_VALUES_FIELD_NUMBER: _ClassVar[int]
    SITES_FIELD_NUMBER: _ClassVar[int]
    SITES_REMOVED_FIELD_NUMBER: _ClassVar[int]
    STATISTICS_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    TILES_FIELD_NUMBER: _ClassVar[int]
    creatures: bytes
    crowded: bool
    household: _game_pb2.Household
    inspection: Inspection
    levels: _containers.RepeatedScalarFieldContainer[int]
    number: int
    pace: Pace
    parameter_values: _containers.RepeatedScalarFieldContainer[float]
    sites: _containers.RepeatedCompositeFieldContainer[_world_pb2.Site]
    sites_removed: _containers.RepeatedScalarFieldContainer[int]
    statistics: _world_pb2.Statistics
    tick: int
    tiles: _containers.RepeatedCompositeFieldContainer[Tile]
    def __init__(self, number: _Optional[int] = ..., tick: _Optional[int] = ..., pace: _Optional[_Union[Pace, _Mapping]] = ..., crowded: bool = ..., creatures: _Optional[bytes] = ..., tiles: _Optional[_Iterable[_Union[Tile, _Mapping]]] = ..., levels: _Optional[_Iterable[int]] = ..., sites: _Optional[_Iterable[_Union[_world_pb2.Site, _Mapping]]] = ..., sites_removed: _Optional[_Iterable[int]] = ..., statistics: _Optional[_Union[_world_pb2.Statistics, _Mapping]] = ..., parameter_values: _Optional[_Iterable[float]] = ..., household: _Optional[_Union[_game_pb2.Household, _Mapping]] = ..., inspection: _Optional[_Union[Inspection, _Mapping]] = ...) -> None: ...

class Tile(_message.Message):
    __slots__ = ["layer", "level", "samples", "x", "y"]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    layer: int
    level: int
    samples: bytes
    x: int
    y: int
    def __init__(self, layer: _Optional[int] = ..., level: _Optional[int] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., samples: _Optional[bytes] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ["colony", "height", "household", "inspected", "layers", "left", "overview", "side", "top", "width"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    HOUSEHOLD_FIELD_NUMBER: _ClassVar[int]
    INSPECTED_FIELD_NUMBER: _ClassVar[int]
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    OVERVIEW_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    colony: int
    height: int
    household: int
    inspected: int
    layers: _containers.RepeatedScalarFieldContainer[int]
    left: int
    overview: bool
    side: int
    top: int
    width: int
    def __init__(self, left: _Optional[int] = ..., top: _Optional[int] = ..., width: _Optional[int] = ..., height: _Optional[int] = ..., layers: _Optional[_Iterable[int]] = ..., colony: _Optional[int] = ..., inspected: _Optional[int] = ..., overview: bool = ..., household: _Optional[int] = ..., side: _Optional[int] = ...) -> None: ...

class Welcome(_message.Message):
    __slots__ = ["epoch", "is_refereed", "limits", "message", "protocol_version", "recent_chat", "server_version", "world", "world_id", "you"]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    IS_REFEREED_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    PROTOCOL_VERSION_FIELD_NUMBER: _ClassVar[int]
    RECENT_CHAT_FIELD_NUMBER: _ClassVar[int]
    SERVER_VERSION_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    WORLD_ID_FIELD_NUMBER: _ClassVar[int]
    YOU_FIELD_NUMBER: _ClassVar[int]
    epoch: int
    is_refereed: bool
    limits: Limits
    message: str
    protocol_version: int
    recent_chat: _containers.RepeatedCompositeFieldContainer[_world_pb2.Event]
    server_version: str
    world: _world_pb2.WorldDescription
    world_id: str
    you: Identity
    def __init__(self, protocol_version: _Optional[int] = ..., server_version: _Optional[str] = ..., world: _Optional[_Union[_world_pb2.WorldDescription, _Mapping]] = ..., limits: _Optional[_Union[Limits, _Mapping]] = ..., world_id: _Optional[str] = ..., epoch: _Optional[int] = ..., you: _Optional[_Union[Identity, _Mapping]] = ..., recent_chat: _Optional[_Iterable[_Union[_world_pb2.Event, _Mapping]]] = ..., message: _Optional[str] = ..., is_refereed: bool = ...) -> None: ...
