from formicary.v1 import game_pb2 as _game_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Competitor(_message.Message):
    __slots__ = ["is_person", "name"]
    IS_PERSON_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    is_person: bool
    name: str
    def __init__(self, name: _Optional[str] = ..., is_person: bool = ...) -> None: ...

class Door(_message.Message):
    __slots__ = ["backdrop", "has_ladder", "has_sandboxes", "is_member", "maps", "message", "name", "worlds"]
    BACKDROP_FIELD_NUMBER: _ClassVar[int]
    HAS_LADDER_FIELD_NUMBER: _ClassVar[int]
    HAS_SANDBOXES_FIELD_NUMBER: _ClassVar[int]
    IS_MEMBER_FIELD_NUMBER: _ClassVar[int]
    MAPS_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    WORLDS_FIELD_NUMBER: _ClassVar[int]
    backdrop: str
    has_ladder: bool
    has_sandboxes: bool
    is_member: bool
    maps: _containers.RepeatedCompositeFieldContainer[MapChoice]
    message: str
    name: str
    worlds: _containers.RepeatedCompositeFieldContainer[WorldCard]
    def __init__(self, name: _Optional[str] = ..., message: _Optional[str] = ..., backdrop: _Optional[str] = ..., worlds: _Optional[_Iterable[_Union[WorldCard, _Mapping]]] = ..., is_member: bool = ..., has_ladder: bool = ..., maps: _Optional[_Iterable[_Union[MapChoice, _Mapping]]] = ..., has_sandboxes: bool = ...) -> None: ...

class DoorAnswer(_message.Message):
    __slots__ = ["door", "ladder", "picture", "profile", "result", "started"]
    DOOR_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    STARTED_FIELD_NUMBER: _ClassVar[int]
    door: Door
    ladder: Ladder
    picture: Thumbnail
    profile: Profile
    result: KeptResult
    started: str
    def __init__(self, door: _Optional[_Union[Door, _Mapping]] = ..., picture: _Optional[_Union[Thumbnail, _Mapping]] = ..., ladder: _Optional[_Union[Ladder, _Mapping]] = ..., profile: _Optional[_Union[Profile, _Mapping]] = ..., result: _Optional[_Union[KeptResult, _Mapping]] = ..., started: _Optional[str] = ...) -> None: ...

class DoorRequest(_message.Message):
    __slots__ = ["close", "ladder", "live_view", "look", "picture", "profile", "result", "start"]
    CLOSE_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    LIVE_VIEW_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    PICTURE_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    close: str
    ladder: bool
    live_view: LiveView
    look: str
    picture: str
    profile: Competitor
    result: MatchNumber
    start: NewGame
    def __init__(self, look: _Optional[str] = ..., picture: _Optional[str] = ..., ladder: bool = ..., profile: _Optional[_Union[Competitor, _Mapping]] = ..., result: _Optional[_Union[MatchNumber, _Mapping]] = ..., live_view: _Optional[_Union[LiveView, _Mapping]] = ..., start: _Optional[_Union[NewGame, _Mapping]] = ..., close: _Optional[str] = ...) -> None: ...

class KeptResult(_message.Message):
    __slots__ = ["has_replay", "id", "map", "result", "time_ms", "world"]
    HAS_REPLAY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    MAP_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    has_replay: bool
    id: int
    map: str
    result: _game_pb2.GameResult
    time_ms: int
    world: str
    def __init__(self, id: _Optional[int] = ..., time_ms: _Optional[int] = ..., world: _Optional[str] = ..., map: _Optional[str] = ..., result: _Optional[_Union[_game_pb2.GameResult, _Mapping]] = ..., has_replay: bool = ...) -> None: ...

class Ladder(_message.Message):
    __slots__ = ["ratings", "results"]
    RATINGS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    ratings: _containers.RepeatedCompositeFieldContainer[_game_pb2.Rating]
    results: _containers.RepeatedCompositeFieldContainer[KeptResult]
    def __init__(self, ratings: _Optional[_Iterable[_Union[_game_pb2.Rating, _Mapping]]] = ..., results: _Optional[_Iterable[_Union[KeptResult, _Mapping]]] = ...) -> None: ...

class Leader(_message.Message):
    __slots__ = ["colony", "colour", "name", "score"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    colony: int
    colour: int
    name: str
    score: int
    def __init__(self, colony: _Optional[int] = ..., name: _Optional[str] = ..., colour: _Optional[int] = ..., score: _Optional[int] = ...) -> None: ...

class LiveView(_message.Message):
    __slots__ = ["is_allowed", "world"]
    IS_ALLOWED_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    is_allowed: bool
    world: str
    def __init__(self, world: _Optional[str] = ..., is_allowed: bool = ...) -> None: ...

class MapChoice(_message.Message):
    __slots__ = ["length_seconds", "name"]
    LENGTH_SECONDS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    length_seconds: int
    name: str
    def __init__(self, name: _Optional[str] = ..., length_seconds: _Optional[int] = ...) -> None: ...

class MatchNumber(_message.Message):
    __slots__ = ["number", "world"]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    WORLD_FIELD_NUMBER: _ClassVar[int]
    number: int
    world: str
    def __init__(self, world: _Optional[str] = ..., number: _Optional[int] = ...) -> None: ...

class NewGame(_message.Message):
    __slots__ = ["computer", "is_listed", "is_sandbox", "length_seconds", "map", "seats", "teams"]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    IS_LISTED_FIELD_NUMBER: _ClassVar[int]
    IS_SANDBOX_FIELD_NUMBER: _ClassVar[int]
    LENGTH_SECONDS_FIELD_NUMBER: _ClassVar[int]
    MAP_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    computer: str
    is_listed: bool
    is_sandbox: bool
    length_seconds: int
    map: str
    seats: int
    teams: int
    def __init__(self, is_sandbox: bool = ..., map: _Optional[str] = ..., seats: _Optional[int] = ..., teams: _Optional[int] = ..., length_seconds: _Optional[int] = ..., computer: _Optional[str] = ..., is_listed: bool = ...) -> None: ...

class Profile(_message.Message):
    __slots__ = ["history", "rating", "results"]
    class Point(_message.Message):
        __slots__ = ["rating", "time_ms"]
        RATING_FIELD_NUMBER: _ClassVar[int]
        TIME_MS_FIELD_NUMBER: _ClassVar[int]
        rating: int
        time_ms: int
        def __init__(self, time_ms: _Optional[int] = ..., rating: _Optional[int] = ...) -> None: ...
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    history: _containers.RepeatedCompositeFieldContainer[Profile.Point]
    rating: _game_pb2.Rating
    results: _containers.RepeatedCompositeFieldContainer[KeptResult]
    def __init__(self, rating: _Optional[_Union[_game_pb2.Rating, _Mapping]] = ..., history: _Optional[_Iterable[_Union[Profile.Point, _Mapping]]] = ..., results: _Optional[_Iterable[_Union[KeptResult, _Mapping]]] = ...) -> None: ...

class Thumbnail(_message.Message):
    __slots__ = ["height", "pixels", "width"]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    PIXELS_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    height: int
    pixels: bytes
    width: int
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., pixels: _Optional[bytes] = ...) -> None: ...

class WorldCard(_message.Message):
    __slots__ = ["allows_live_view", "free_seats", "has_colony", "is_yours", "leaders", "map", "may_play", "name", "owner", "people", "phase", "watching"]
    class Watching(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    ALLOWS_LIVE_VIEW_FIELD_NUMBER: _ClassVar[int]
    FREE_SEATS_FIELD_NUMBER: _ClassVar[int]
    HAS_COLONY_FIELD_NUMBER: _ClassVar[int]
    IS_YOURS_FIELD_NUMBER: _ClassVar[int]
    LEADERS_FIELD_NUMBER: _ClassVar[int]
    MAP_FIELD_NUMBER: _ClassVar[int]
    MAY_PLAY_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    WATCHING_DELAYED: WorldCard.Watching
    WATCHING_DIRECT: WorldCard.Watching
    WATCHING_FIELD_NUMBER: _ClassVar[int]
    WATCHING_LIVE: WorldCard.Watching
    WATCHING_UNSPECIFIED: WorldCard.Watching
    allows_live_view: bool
    free_seats: int
    has_colony: bool
    is_yours: bool
    leaders: _containers.RepeatedCompositeFieldContainer[Leader]
    map: str
    may_play: bool
    name: str
    owner: str
    people: _containers.RepeatedScalarFieldContainer[str]
    phase: _game_pb2.Phase
    watching: WorldCard.Watching
    def __init__(self, name: _Optional[str] = ..., phase: _Optional[_Union[_game_pb2.Phase, str]] = ..., owner: _Optional[str] = ..., map: _Optional[str] = ..., people: _Optional[_Iterable[str]] = ..., leaders: _Optional[_Iterable[_Union[Leader, _Mapping]]] = ..., free_seats: _Optional[int] = ..., may_play: bool = ..., has_colony: bool = ..., watching: _Optional[_Union[WorldCard.Watching, str]] = ..., is_yours: bool = ..., allows_live_view: bool = ...) -> None: ...
