from formicary.v1 import command_pb2 as _command_pb2
from formicary.v1 import game_pb2 as _game_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Caste(_message.Message):
    __slots__ = ["like", "name"]
    LIKE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    like: str
    name: str
    def __init__(self, name: _Optional[str] = ..., like: _Optional[str] = ...) -> None: ...

class Cell(_message.Message):
    __slots__ = ["x", "y"]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: int
    y: int
    def __init__(self, x: _Optional[int] = ..., y: _Optional[int] = ...) -> None: ...

class Colony(_message.Message):
    __slots__ = ["ants", "castes", "colour", "finished", "loads_delivered", "name", "nests", "number", "player", "queen_site", "queens", "score", "species", "totals", "trait_levels", "upgrade_costs"]
    ANTS_FIELD_NUMBER: _ClassVar[int]
    CASTES_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    LOADS_DELIVERED_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NESTS_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    QUEENS_FIELD_NUMBER: _ClassVar[int]
    QUEEN_SITE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    TRAIT_LEVELS_FIELD_NUMBER: _ClassVar[int]
    UPGRADE_COSTS_FIELD_NUMBER: _ClassVar[int]
    ants: int
    castes: _containers.RepeatedCompositeFieldContainer[Count]
    colour: int
    finished: bool
    loads_delivered: int
    name: str
    nests: int
    number: int
    player: _game_pb2.Player
    queen_site: _command_pb2.Point
    queens: int
    score: _game_pb2.Score
    species: int
    totals: _containers.RepeatedCompositeFieldContainer[Count]
    trait_levels: _containers.RepeatedScalarFieldContainer[int]
    upgrade_costs: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, number: _Optional[int] = ..., name: _Optional[str] = ..., colour: _Optional[int] = ..., finished: bool = ..., ants: _Optional[int] = ..., nests: _Optional[int] = ..., queens: _Optional[int] = ..., loads_delivered: _Optional[int] = ..., trait_levels: _Optional[_Iterable[int]] = ..., upgrade_costs: _Optional[_Iterable[float]] = ..., queen_site: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., player: _Optional[_Union[_game_pb2.Player, _Mapping]] = ..., score: _Optional[_Union[_game_pb2.Score, _Mapping]] = ..., species: _Optional[int] = ..., totals: _Optional[_Iterable[_Union[Count, _Mapping]]] = ..., castes: _Optional[_Iterable[_Union[Count, _Mapping]]] = ...) -> None: ...

class Count(_message.Message):
    __slots__ = ["name", "value"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: float
    def __init__(self, name: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ["colony", "kind", "place", "text", "tick", "who"]
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    COLONY_FIELD_NUMBER: _ClassVar[int]
    KIND_CHAT: Event.Kind
    KIND_COLONY_FINISHED: Event.Kind
    KIND_COLONY_FOUNDED: Event.Kind
    KIND_EVENT_FAILED: Event.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    KIND_GAME: Event.Kind
    KIND_IMMIGRATION: Event.Kind
    KIND_LIMIT_REACHED: Event.Kind
    KIND_MANY_NESTS: Event.Kind
    KIND_NEST_ATTACKED: Event.Kind
    KIND_NEST_DESTROYED: Event.Kind
    KIND_NEST_FALLEN: Event.Kind
    KIND_NEST_FOUNDED: Event.Kind
    KIND_NEST_STARVED: Event.Kind
    KIND_SITE_GIVEN_UP: Event.Kind
    KIND_UNSPECIFIED: Event.Kind
    KIND_WEATHER: Event.Kind
    PLACE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    WHO_FIELD_NUMBER: _ClassVar[int]
    colony: int
    kind: Event.Kind
    place: _command_pb2.Point
    text: str
    tick: int
    who: str
    def __init__(self, kind: _Optional[_Union[Event.Kind, str]] = ..., tick: _Optional[int] = ..., text: _Optional[str] = ..., colony: _Optional[int] = ..., place: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., who: _Optional[str] = ...) -> None: ...

class Gate(_message.Message):
    __slots__ = ["first_tick", "name", "to"]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    FROM_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TO_FIELD_NUMBER: _ClassVar[int]
    first_tick: int
    name: str
    to: _command_pb2.Point
    def __init__(self, name: _Optional[str] = ..., to: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., first_tick: _Optional[int] = ..., **kwargs) -> None: ...

class Layer(_message.Message):
    __slots__ = ["channels", "colour", "finest_level", "label", "name", "paintable"]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    FINEST_LEVEL_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PAINTABLE_FIELD_NUMBER: _ClassVar[int]
    channels: _containers.RepeatedScalarFieldContainer[str]
    colour: int
    finest_level: int
    label: str
    name: str
    paintable: bool
    def __init__(self, name: _Optional[str] = ..., channels: _Optional[_Iterable[str]] = ..., finest_level: _Optional[int] = ..., paintable: bool = ..., label: _Optional[str] = ..., colour: _Optional[int] = ...) -> None: ...

class Mind(_message.Message):
    __slots__ = ["home", "memories", "path", "path_cost", "tasks", "waypoint"]
    class Memory(_message.Message):
        __slots__ = ["reachable", "recall_score", "task", "what", "where"]
        REACHABLE_FIELD_NUMBER: _ClassVar[int]
        RECALL_SCORE_FIELD_NUMBER: _ClassVar[int]
        TASK_FIELD_NUMBER: _ClassVar[int]
        WHAT_FIELD_NUMBER: _ClassVar[int]
        WHERE_FIELD_NUMBER: _ClassVar[int]
        reachable: bool
        recall_score: int
        task: str
        what: str
        where: Cell
        def __init__(self, what: _Optional[str] = ..., where: _Optional[_Union[Cell, _Mapping]] = ..., task: _Optional[str] = ..., reachable: bool = ..., recall_score: _Optional[int] = ...) -> None: ...
    class Task(_message.Message):
        __slots__ = ["goal", "name", "stage", "ticks"]
        GOAL_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        STAGE_FIELD_NUMBER: _ClassVar[int]
        TICKS_FIELD_NUMBER: _ClassVar[int]
        goal: Cell
        name: str
        stage: int
        ticks: int
        def __init__(self, name: _Optional[str] = ..., goal: _Optional[_Union[Cell, _Mapping]] = ..., stage: _Optional[int] = ..., ticks: _Optional[int] = ...) -> None: ...
    HOME_FIELD_NUMBER: _ClassVar[int]
    MEMORIES_FIELD_NUMBER: _ClassVar[int]
    PATH_COST_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    TASKS_FIELD_NUMBER: _ClassVar[int]
    WAYPOINT_FIELD_NUMBER: _ClassVar[int]
    home: Cell
    memories: _containers.RepeatedCompositeFieldContainer[Mind.Memory]
    path: _containers.RepeatedScalarFieldContainer[int]
    path_cost: int
    tasks: _containers.RepeatedCompositeFieldContainer[Mind.Task]
    waypoint: Cell
    def __init__(self, memories: _Optional[_Iterable[_Union[Mind.Memory, _Mapping]]] = ..., tasks: _Optional[_Iterable[_Union[Mind.Task, _Mapping]]] = ..., waypoint: _Optional[_Union[Cell, _Mapping]] = ..., path: _Optional[_Iterable[int]] = ..., path_cost: _Optional[int] = ..., home: _Optional[_Union[Cell, _Mapping]] = ...) -> None: ...

class Parameter(_message.Message):
    __slots__ = ["default_value", "help", "key", "live", "maximum", "minimum", "starting_value", "unit", "whole"]
    DEFAULT_VALUE_FIELD_NUMBER: _ClassVar[int]
    HELP_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    LIVE_FIELD_NUMBER: _ClassVar[int]
    MAXIMUM_FIELD_NUMBER: _ClassVar[int]
    MINIMUM_FIELD_NUMBER: _ClassVar[int]
    STARTING_VALUE_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    WHOLE_FIELD_NUMBER: _ClassVar[int]
    default_value: float
    help: str
    key: str
    live: bool
    maximum: float
    minimum: float
    starting_value: float
    unit: str
    whole: bool
    def __init__(self, key: _Optional[str] = ..., unit: _Optional[str] = ..., help: _Optional[str] = ..., minimum: _Optional[float] = ..., maximum: _Optional[float] = ..., default_value: _Optional[float] = ..., whole: bool = ..., live: bool = ..., starting_value: _Optional[float] = ...) -> None: ...

class Preset(_message.Message):
    __slots__ = ["help", "name", "values"]
    HELP_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    help: str
    name: str
    values: _containers.RepeatedCompositeFieldContainer[Count]
    def __init__(self, name: _Optional[str] = ..., help: _Optional[str] = ..., values: _Optional[_Iterable[_Union[Count, _Mapping]]] = ...) -> None: ...

class Site(_message.Message):
    __slots__ = ["ants_per_minute", "colony", "condition", "energy", "handle", "kind", "place", "queens_per_minute", "radius", "regrows", "richness", "species"]
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    ANTS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    KIND_CARCASS: Site.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    KIND_NEST: Site.Kind
    KIND_PILE: Site.Kind
    KIND_UNSPECIFIED: Site.Kind
    PLACE_FIELD_NUMBER: _ClassVar[int]
    QUEENS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    REGROWS_FIELD_NUMBER: _ClassVar[int]
    RICHNESS_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    ants_per_minute: float
    colony: int
    condition: float
    energy: float
    handle: int
    kind: Site.Kind
    place: _command_pb2.Point
    queens_per_minute: float
    radius: float
    regrows: bool
    richness: float
    species: int
    def __init__(self, handle: _Optional[int] = ..., kind: _Optional[_Union[Site.Kind, str]] = ..., place: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., radius: _Optional[float] = ..., energy: _Optional[float] = ..., condition: _Optional[float] = ..., colony: _Optional[int] = ..., species: _Optional[int] = ..., ants_per_minute: _Optional[float] = ..., queens_per_minute: _Optional[float] = ..., richness: _Optional[float] = ..., regrows: bool = ...) -> None: ...

class Sky(_message.Message):
    __slots__ = ["darkness", "date", "day", "hour", "weather", "winter", "year"]
    DARKNESS_FIELD_NUMBER: _ClassVar[int]
    DATE_FIELD_NUMBER: _ClassVar[int]
    DAY_FIELD_NUMBER: _ClassVar[int]
    HOUR_FIELD_NUMBER: _ClassVar[int]
    WEATHER_FIELD_NUMBER: _ClassVar[int]
    WINTER_FIELD_NUMBER: _ClassVar[int]
    YEAR_FIELD_NUMBER: _ClassVar[int]
    darkness: float
    date: float
    day: int
    hour: float
    weather: _containers.RepeatedScalarFieldContainer[_command_pb2.Weather]
    winter: float
    year: int
    def __init__(self, hour: _Optional[float] = ..., date: _Optional[float] = ..., day: _Optional[int] = ..., year: _Optional[int] = ..., darkness: _Optional[float] = ..., winter: _Optional[float] = ..., weather: _Optional[_Iterable[_Union[_command_pb2.Weather, str]]] = ...) -> None: ...

class Species(_message.Message):
    __slots__ = ["body", "colour", "foods", "mind", "name", "tasks"]
    BODY_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    FOODS_FIELD_NUMBER: _ClassVar[int]
    MIND_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TASKS_FIELD_NUMBER: _ClassVar[int]
    body: str
    colour: int
    foods: _containers.RepeatedScalarFieldContainer[str]
    mind: str
    name: str
    tasks: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., mind: _Optional[str] = ..., colour: _Optional[int] = ..., body: _Optional[str] = ..., foods: _Optional[_Iterable[str]] = ..., tasks: _Optional[_Iterable[str]] = ...) -> None: ...

class Statistics(_message.Message):
    __slots__ = ["colonies", "game", "gene_pools", "population", "sky", "totals"]
    COLONIES_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    GENE_POOLS_FIELD_NUMBER: _ClassVar[int]
    POPULATION_FIELD_NUMBER: _ClassVar[int]
    SKY_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    colonies: _containers.RepeatedCompositeFieldContainer[Colony]
    game: _game_pb2.Game
    gene_pools: _containers.RepeatedCompositeFieldContainer[_game_pb2.GenePool]
    population: _containers.RepeatedScalarFieldContainer[int]
    sky: Sky
    totals: _containers.RepeatedCompositeFieldContainer[Count]
    def __init__(self, colonies: _Optional[_Iterable[_Union[Colony, _Mapping]]] = ..., population: _Optional[_Iterable[int]] = ..., totals: _Optional[_Iterable[_Union[Count, _Mapping]]] = ..., game: _Optional[_Union[_game_pb2.Game, _Mapping]] = ..., sky: _Optional[_Union[Sky, _Mapping]] = ..., gene_pools: _Optional[_Iterable[_Union[_game_pb2.GenePool, _Mapping]]] = ...) -> None: ...

class TimedCommand(_message.Message):
    __slots__ = ["command", "last_tick", "period", "ramp", "tick"]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    LAST_TICK_FIELD_NUMBER: _ClassVar[int]
    PERIOD_FIELD_NUMBER: _ClassVar[int]
    RAMP_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    command: _command_pb2.Command
    last_tick: int
    period: int
    ramp: int
    tick: int
    def __init__(self, tick: _Optional[int] = ..., command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ..., period: _Optional[int] = ..., last_tick: _Optional[int] = ..., ramp: _Optional[int] = ...) -> None: ...

class WorldDescription(_message.Message):
    __slots__ = ["castes", "computers", "height", "layers", "lockstep", "name", "parameters", "presets", "species", "ticks_per_second", "width", "wraps"]
    CASTES_FIELD_NUMBER: _ClassVar[int]
    COMPUTERS_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    LAYERS_FIELD_NUMBER: _ClassVar[int]
    LOCKSTEP_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    TICKS_PER_SECOND_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    WRAPS_FIELD_NUMBER: _ClassVar[int]
    castes: _containers.RepeatedCompositeFieldContainer[Caste]
    computers: _containers.RepeatedScalarFieldContainer[str]
    height: int
    layers: _containers.RepeatedCompositeFieldContainer[Layer]
    lockstep: bool
    name: str
    parameters: _containers.RepeatedCompositeFieldContainer[Parameter]
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    species: _containers.RepeatedCompositeFieldContainer[Species]
    ticks_per_second: int
    width: int
    wraps: bool
    def __init__(self, name: _Optional[str] = ..., width: _Optional[int] = ..., height: _Optional[int] = ..., wraps: bool = ..., ticks_per_second: _Optional[int] = ..., species: _Optional[_Iterable[_Union[Species, _Mapping]]] = ..., layers: _Optional[_Iterable[_Union[Layer, _Mapping]]] = ..., parameters: _Optional[_Iterable[_Union[Parameter, _Mapping]]] = ..., computers: _Optional[_Iterable[str]] = ..., lockstep: bool = ..., presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ..., castes: _Optional[_Iterable[_Union[Caste, _Mapping]]] = ...) -> None: ...
