from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
GROUND_REEF: Ground
GROUND_ROCK: Ground
GROUND_SOIL: Ground
GROUND_WATER: Ground
TRAIT_DAMAGE: Trait
TRAIT_HEALTH: Trait
TRAIT_LOAD: Trait
TRAIT_SPEED: Trait
TRAIT_UNSPECIFIED: Trait
WEATHER_CALM: Weather
WEATHER_DROUGHT: Weather
WEATHER_MIGRATION: Weather
WEATHER_RAIN: Weather
WEATHER_UNSPECIFIED: Weather
WEATHER_WINDFALL: Weather

class Attendance(_message.Message):
    __slots__ = ["colony_id", "is_present"]
    COLONY_ID_FIELD_NUMBER: _ClassVar[int]
    IS_PRESENT_FIELD_NUMBER: _ClassVar[int]
    colony_id: int
    is_present: bool
    def __init__(self, colony_id: _Optional[int] = ..., is_present: bool = ...) -> None: ...

class CallWeather(_message.Message):
    __slots__ = ["place", "weather"]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    WEATHER_FIELD_NUMBER: _ClassVar[int]
    place: Point
    weather: Weather
    def __init__(self, weather: _Optional[_Union[Weather, str]] = ..., place: _Optional[_Union[Point, _Mapping]] = ...) -> None: ...

class CasteMix(_message.Message):
    __slots__ = ["automatic", "shares"]
    class Share(_message.Message):
        __slots__ = ["caste", "percent"]
        CASTE_FIELD_NUMBER: _ClassVar[int]
        PERCENT_FIELD_NUMBER: _ClassVar[int]
        caste: str
        percent: int
        def __init__(self, caste: _Optional[str] = ..., percent: _Optional[int] = ...) -> None: ...
    AUTOMATIC_FIELD_NUMBER: _ClassVar[int]
    SHARES_FIELD_NUMBER: _ClassVar[int]
    automatic: bool
    shares: _containers.RepeatedCompositeFieldContainer[CasteMix.Share]
    def __init__(self, shares: _Optional[_Iterable[_Union[CasteMix.Share, _Mapping]]] = ..., automatic: bool = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ["attendance", "call_weather", "dismiss_news", "draw_ground", "drop_food", "drop_route", "end_match", "found_colony", "join", "paint", "pause_match", "player_colony_id", "ready", "recall", "rematch", "remove", "set_computer", "set_nest_rates", "set_parameter", "set_queen_site", "shape_land", "spawn", "surrender", "upgrade"]
    ATTENDANCE_FIELD_NUMBER: _ClassVar[int]
    CALL_WEATHER_FIELD_NUMBER: _ClassVar[int]
    DISMISS_NEWS_FIELD_NUMBER: _ClassVar[int]
    DRAW_GROUND_FIELD_NUMBER: _ClassVar[int]
    DROP_FOOD_FIELD_NUMBER: _ClassVar[int]
    DROP_ROUTE_FIELD_NUMBER: _ClassVar[int]
    END_MATCH_FIELD_NUMBER: _ClassVar[int]
    FOUND_COLONY_FIELD_NUMBER: _ClassVar[int]
    JOIN_FIELD_NUMBER: _ClassVar[int]
    PAINT_FIELD_NUMBER: _ClassVar[int]
    PAUSE_MATCH_FIELD_NUMBER: _ClassVar[int]
    PLAYER_COLONY_ID_FIELD_NUMBER: _ClassVar[int]
    READY_FIELD_NUMBER: _ClassVar[int]
    RECALL_FIELD_NUMBER: _ClassVar[int]
    REMATCH_FIELD_NUMBER: _ClassVar[int]
    REMOVE_FIELD_NUMBER: _ClassVar[int]
    SET_COMPUTER_FIELD_NUMBER: _ClassVar[int]
    SET_NEST_RATES_FIELD_NUMBER: _ClassVar[int]
    SET_PARAMETER_FIELD_NUMBER: _ClassVar[int]
    SET_QUEEN_SITE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_LAND_FIELD_NUMBER: _ClassVar[int]
    SPAWN_FIELD_NUMBER: _ClassVar[int]
    SURRENDER_FIELD_NUMBER: _ClassVar[int]
    UPGRADE_FIELD_NUMBER: _ClassVar[int]
    attendance: Attendance
    call_weather: CallWeather
    dismiss_news: DismissNews
    draw_ground: DrawGround
    drop_food: DropFood
    drop_route: DropRoute
    end_match: EndMatch
    found_colony: FoundColony
    join: Join
    paint: Paint
    pause_match: PauseMatch
    player_colony_id: int
    ready: Ready
    recall: Recall
    rematch: Rematch
    remove: Remove
    set_computer: SetComputer
    set_nest_rates: SetNestRates
    set_parameter: SetParameter
    set_queen_site: SetQueenSite
    shape_land: ShapeLand
    spawn: Spawn
    surrender: Surrender
    upgrade: Upgrade
    def __init__(self, paint: _Optional[_Union[Paint, _Mapping]] = ..., set_nest_rates: _Optional[_Union[SetNestRates, _Mapping]] = ..., set_queen_site: _Optional[_Union[SetQueenSite, _Mapping]] = ..., upgrade: _Optional[_Union[Upgrade, _Mapping]] = ..., drop_food: _Optional[_Union[DropFood, _Mapping]] = ..., draw_ground: _Optional[_Union[DrawGround, _Mapping]] = ..., shape_land: _Optional[_Union[ShapeLand, _Mapping]] = ..., spawn: _Optional[_Union[Spawn, _Mapping]] = ..., remove: _Optional[_Union[Remove, _Mapping]] = ..., found_colony: _Optional[_Union[FoundColony, _Mapping]] = ..., set_parameter: _Optional[_Union[SetParameter, _Mapping]] = ..., drop_route: _Optional[_Union[DropRoute, _Mapping]] = ..., recall: _Optional[_Union[Recall, _Mapping]] = ..., join: _Optional[_Union[Join, _Mapping]] = ..., set_computer: _Optional[_Union[SetComputer, _Mapping]] = ..., ready: _Optional[_Union[Ready, _Mapping]] = ..., surrender: _Optional[_Union[Surrender, _Mapping]] = ..., pause_match: _Optional[_Union[PauseMatch, _Mapping]] = ..., rematch: _Optional[_Union[Rematch, _Mapping]] = ..., attendance: _Optional[_Union[Attendance, _Mapping]] = ..., end_match: _Optional[_Union[EndMatch, _Mapping]] = ..., call_weather: _Optional[_Union[CallWeather, _Mapping]] = ..., dismiss_news: _Optional[_Union[DismissNews, _Mapping]] = ..., player_colony_id: _Optional[int] = ...) -> None: ...

class Control(_message.Message):
    __slots__ = ["checkpoint", "pause", "pause_when_empty", "seek", "speed", "step"]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    PAUSE_FIELD_NUMBER: _ClassVar[int]
    PAUSE_WHEN_EMPTY_FIELD_NUMBER: _ClassVar[int]
    SEEK_FIELD_NUMBER: _ClassVar[int]
    SPEED_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    checkpoint: bool
    pause: bool
    pause_when_empty: bool
    seek: int
    speed: float
    step: int
    def __init__(self, pause: bool = ..., step: _Optional[int] = ..., speed: _Optional[float] = ..., pause_when_empty: bool = ..., checkpoint: bool = ..., seek: _Optional[int] = ...) -> None: ...

class DismissNews(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class DrawGround(_message.Message):
    __slots__ = ["ground", "stroke"]
    GROUND_FIELD_NUMBER: _ClassVar[int]
    STROKE_FIELD_NUMBER: _ClassVar[int]
    ground: Ground
    stroke: Stroke
    def __init__(self, stroke: _Optional[_Union[Stroke, _Mapping]] = ..., ground: _Optional[_Union[Ground, str]] = ...) -> None: ...

class DropFood(_message.Message):
    __slots__ = ["energy", "place", "radius", "regrowth", "richness"]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    REGROWTH_FIELD_NUMBER: _ClassVar[int]
    RICHNESS_FIELD_NUMBER: _ClassVar[int]
    energy: float
    place: Point
    radius: float
    regrowth: float
    richness: float
    def __init__(self, place: _Optional[_Union[Point, _Mapping]] = ..., energy: _Optional[float] = ..., radius: _Optional[float] = ..., regrowth: _Optional[float] = ..., richness: _Optional[float] = ...) -> None: ...

class DropRoute(_message.Message):
    __slots__ = ["colony", "route"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    colony: int
    route: int
    def __init__(self, colony: _Optional[int] = ..., route: _Optional[int] = ...) -> None: ...

class EndMatch(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class FoundColony(_message.Message):
    __slots__ = ["ants", "name", "place"]
    ANTS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    ants: int
    name: str
    place: Point
    def __init__(self, name: _Optional[str] = ..., place: _Optional[_Union[Point, _Mapping]] = ..., ants: _Optional[int] = ...) -> None: ...

class Join(_message.Message):
    __slots__ = ["colony", "colour", "name"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    colony: int
    colour: int
    name: str
    def __init__(self, colony: _Optional[int] = ..., colour: _Optional[int] = ..., name: _Optional[str] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ["colony", "energy_spent", "reason", "route", "status", "tick"]
    class Status(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    COLONY_FIELD_NUMBER: _ClassVar[int]
    ENERGY_SPENT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    ROUTE_FIELD_NUMBER: _ClassVar[int]
    STATUS_APPLIED: Outcome.Status
    STATUS_BUSY: Outcome.Status
    STATUS_FIELD_NUMBER: _ClassVar[int]
    STATUS_FORBIDDEN: Outcome.Status
    STATUS_INVALID: Outcome.Status
    STATUS_REFUSED: Outcome.Status
    STATUS_UNSPECIFIED: Outcome.Status
    TICK_FIELD_NUMBER: _ClassVar[int]
    colony: int
    energy_spent: float
    reason: str
    route: int
    status: Outcome.Status
    tick: int
    def __init__(self, status: _Optional[_Union[Outcome.Status, str]] = ..., reason: _Optional[str] = ..., tick: _Optional[int] = ..., energy_spent: _Optional[float] = ..., colony: _Optional[int] = ..., route: _Optional[int] = ...) -> None: ...

class Paint(_message.Message):
    __slots__ = ["colony", "erase", "layer", "reverse", "standing", "stroke"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    ERASE_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    REVERSE_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    STROKE_FIELD_NUMBER: _ClassVar[int]
    colony: int
    erase: bool
    layer: str
    reverse: bool
    standing: bool
    stroke: Stroke
    def __init__(self, colony: _Optional[int] = ..., layer: _Optional[str] = ..., stroke: _Optional[_Union[Stroke, _Mapping]] = ..., reverse: bool = ..., erase: bool = ..., standing: bool = ...) -> None: ...

class PauseMatch(_message.Message):
    __slots__ = ["colony", "resume"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    RESUME_FIELD_NUMBER: _ClassVar[int]
    colony: int
    resume: bool
    def __init__(self, colony: _Optional[int] = ..., resume: bool = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ["x", "y"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...

class Ready(_message.Message):
    __slots__ = ["cancel", "colony"]
    CANCEL_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    cancel: bool
    colony: int
    def __init__(self, colony: _Optional[int] = ..., cancel: bool = ...) -> None: ...

class Recall(_message.Message):
    __slots__ = ["cancel", "colony"]
    CANCEL_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    cancel: bool
    colony: int
    def __init__(self, colony: _Optional[int] = ..., cancel: bool = ...) -> None: ...

class Rematch(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class Remove(_message.Message):
    __slots__ = ["colony", "place", "radius", "sites", "species"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    SITES_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    colony: int
    place: Point
    radius: float
    sites: bool
    species: str
    def __init__(self, species: _Optional[str] = ..., colony: _Optional[int] = ..., place: _Optional[_Union[Point, _Mapping]] = ..., radius: _Optional[float] = ..., sites: bool = ...) -> None: ...

class SetComputer(_message.Message):
    __slots__ = ["colony", "computer"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    colony: int
    computer: str
    def __init__(self, colony: _Optional[int] = ..., computer: _Optional[str] = ...) -> None: ...

class SetNestRates(_message.Message):
    __slots__ = ["ants_per_minute", "colony", "mix", "nest", "queens_per_minute"]
    ANTS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    MIX_FIELD_NUMBER: _ClassVar[int]
    NEST_FIELD_NUMBER: _ClassVar[int]
    QUEENS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    ants_per_minute: float
    colony: int
    mix: CasteMix
    nest: Point
    queens_per_minute: float
    def __init__(self, colony: _Optional[int] = ..., nest: _Optional[_Union[Point, _Mapping]] = ..., ants_per_minute: _Optional[float] = ..., queens_per_minute: _Optional[float] = ..., mix: _Optional[_Union[CasteMix, _Mapping]] = ...) -> None: ...

class SetParameter(_message.Message):
    __slots__ = ["key", "value"]
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    key: str
    value: float
    def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...

class SetQueenSite(_message.Message):
    __slots__ = ["colony", "site"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    SITE_FIELD_NUMBER: _ClassVar[int]
    colony: int
    site: Point
    def __init__(self, colony: _Optional[int] = ..., site: _Optional[_Union[Point, _Mapping]] = ...) -> None: ...

class ShapeLand(_message.Message):
    __slots__ = ["lift", "stroke"]
    LIFT_FIELD_NUMBER: _ClassVar[int]
    STROKE_FIELD_NUMBER: _ClassVar[int]
    lift: int
    stroke: Stroke
    def __init__(self, stroke: _Optional[_Union[Stroke, _Mapping]] = ..., lift: _Optional[int] = ...) -> None: ...

class Spawn(_message.Message):
    __slots__ = ["caste", "colony", "count", "heading", "place", "radius", "species"]
    CASTE_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    HEADING_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    caste: str
    colony: int
    count: int
    heading: float
    place: Point
    radius: float
    species: str
    def __init__(self, species: _Optional[str] = ..., colony: _Optional[int] = ..., place: _Optional[_Union[Point, _Mapping]] = ..., radius: _Optional[float] = ..., count: _Optional[int] = ..., heading: _Optional[float] = ..., caste: _Optional[str] = ...) -> None: ...

class Stroke(_message.Message):
    __slots__ = ["points", "width"]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedCompositeFieldContainer[Point]
    width: float
    def __init__(self, points: _Optional[_Iterable[_Union[Point, _Mapping]]] = ..., width: _Optional[float] = ...) -> None: ...

class Surrender(_message.Message):
    __slots__ = ["colony"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    colony: int
    def __init__(self, colony: _Optional[int] = ...) -> None: ...

class Upgrade(_message.Message):
    __slots__ = ["colony", "trait"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    TRAIT_FIELD_NUMBER: _ClassVar[int]
    colony: int
    trait: Trait
    def __init__(self, colony: _Optional[int] = ..., trait: _Optional[_Union[Trait, str]] = ...) -> None: ...

class Trait(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class Ground(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []

class Weather(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
