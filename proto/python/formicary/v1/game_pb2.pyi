from formicary.v1 import command_pb2 as _command_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
PHASE_LOBBY: Phase
PHASE_OPEN: Phase
PHASE_OVER: Phase
PHASE_PAUSED: Phase
PHASE_PLAYING: Phase
PHASE_UNSPECIFIED: Phase

class Books(_message.Message):
    __slots__ = ["births", "gathered", "meals", "orders", "stolen", "upkeep"]
    BIRTHS_FIELD_NUMBER: _ClassVar[int]
    GATHERED_FIELD_NUMBER: _ClassVar[int]
    MEALS_FIELD_NUMBER: _ClassVar[int]
    ORDERS_FIELD_NUMBER: _ClassVar[int]
    STOLEN_FIELD_NUMBER: _ClassVar[int]
    UPKEEP_FIELD_NUMBER: _ClassVar[int]
    births: float
    gathered: float
    meals: float
    orders: float
    stolen: float
    upkeep: float
    def __init__(self, gathered: _Optional[float] = ..., meals: _Optional[float] = ..., births: _Optional[float] = ..., upkeep: _Optional[float] = ..., orders: _Optional[float] = ..., stolen: _Optional[float] = ...) -> None: ...

class Game(_message.Message):
    __slots__ = ["first_tick", "last_result", "last_tick", "number", "paused_by", "phase", "prize", "prizes"]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    LAST_RESULT_FIELD_NUMBER: _ClassVar[int]
    LAST_TICK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PAUSED_BY_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PRIZE_FIELD_NUMBER: _ClassVar[int]
    first_tick: int
    last_result: GameResult
    last_tick: int
    number: int
    paused_by: int
    phase: Phase
    prize: _command_pb2.Point
    prizes: _containers.RepeatedCompositeFieldContainer[Prize]
    def __init__(self, phase: _Optional[_Union[Phase, str]] = ..., number: _Optional[int] = ..., first_tick: _Optional[int] = ..., last_tick: _Optional[int] = ..., paused_by: _Optional[int] = ..., prize: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., last_result: _Optional[_Union[GameResult, _Mapping]] = ..., prizes: _Optional[_Iterable[_Union[Prize, _Mapping]]] = ...) -> None: ...

class GameResult(_message.Message):
    __slots__ = ["ending", "first_tick", "last_tick", "number", "placings"]
    class Ending(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    ENDING_EARLY: GameResult.Ending
    ENDING_FIELD_NUMBER: _ClassVar[int]
    ENDING_LAST_STANDING: GameResult.Ending
    ENDING_SEASON: GameResult.Ending
    ENDING_TIME: GameResult.Ending
    ENDING_UNSPECIFIED: GameResult.Ending
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    LAST_TICK_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PLACINGS_FIELD_NUMBER: _ClassVar[int]
    ending: GameResult.Ending
    first_tick: int
    last_tick: int
    number: int
    placings: _containers.RepeatedCompositeFieldContainer[Placing]
    def __init__(self, number: _Optional[int] = ..., first_tick: _Optional[int] = ..., last_tick: _Optional[int] = ..., ending: _Optional[_Union[GameResult.Ending, str]] = ..., placings: _Optional[_Iterable[_Union[Placing, _Mapping]]] = ...) -> None: ...

class GenePool(_message.Message):
    __slots__ = ["generation", "means", "name", "spreads"]
    GENERATION_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SPREADS_FIELD_NUMBER: _ClassVar[int]
    generation: float
    means: _containers.RepeatedScalarFieldContainer[float]
    name: str
    spreads: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, name: _Optional[str] = ..., generation: _Optional[float] = ..., means: _Optional[_Iterable[float]] = ..., spreads: _Optional[_Iterable[float]] = ...) -> None: ...

class History(_message.Message):
    __slots__ = ["samples"]
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    samples: _containers.RepeatedCompositeFieldContainer[Sample]
    def __init__(self, samples: _Optional[_Iterable[_Union[Sample, _Mapping]]] = ...) -> None: ...

class Household(_message.Message):
    __slots__ = ["books", "colony", "nests", "news", "prices", "recalled_until", "routes", "spare", "timeline"]
    BOOKS_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    NESTS_FIELD_NUMBER: _ClassVar[int]
    NEWS_FIELD_NUMBER: _ClassVar[int]
    PRICES_FIELD_NUMBER: _ClassVar[int]
    RECALLED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    SPARE_FIELD_NUMBER: _ClassVar[int]
    TIMELINE_FIELD_NUMBER: _ClassVar[int]
    books: Books
    colony: int
    nests: _containers.RepeatedCompositeFieldContainer[Nest]
    news: str
    prices: Prices
    recalled_until: int
    routes: _containers.RepeatedCompositeFieldContainer[Route]
    spare: float
    timeline: Timeline
    def __init__(self, colony: _Optional[int] = ..., nests: _Optional[_Iterable[_Union[Nest, _Mapping]]] = ..., routes: _Optional[_Iterable[_Union[Route, _Mapping]]] = ..., books: _Optional[_Union[Books, _Mapping]] = ..., spare: _Optional[float] = ..., recalled_until: _Optional[int] = ..., news: _Optional[str] = ..., prices: _Optional[_Union[Prices, _Mapping]] = ..., timeline: _Optional[_Union[Timeline, _Mapping]] = ...) -> None: ...

class Lineage(_message.Message):
    __slots__ = ["nests"]
    class Nest(_message.Message):
        __slots__ = ["colony", "first_tick", "generation", "genes", "last_tick", "number", "parent"]
        COLONY_FIELD_NUMBER: _ClassVar[int]
        FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
        GENERATION_FIELD_NUMBER: _ClassVar[int]
        GENES_FIELD_NUMBER: _ClassVar[int]
        LAST_TICK_FIELD_NUMBER: _ClassVar[int]
        NUMBER_FIELD_NUMBER: _ClassVar[int]
        PARENT_FIELD_NUMBER: _ClassVar[int]
        colony: int
        first_tick: int
        generation: int
        genes: _containers.RepeatedScalarFieldContainer[float]
        last_tick: int
        number: int
        parent: int
        def __init__(self, colony: _Optional[int] = ..., number: _Optional[int] = ..., parent: _Optional[int] = ..., generation: _Optional[int] = ..., first_tick: _Optional[int] = ..., last_tick: _Optional[int] = ..., genes: _Optional[_Iterable[float]] = ...) -> None: ...
    NESTS_FIELD_NUMBER: _ClassVar[int]
    nests: _containers.RepeatedCompositeFieldContainer[Lineage.Nest]
    def __init__(self, nests: _Optional[_Iterable[_Union[Lineage.Nest, _Mapping]]] = ...) -> None: ...

class Nest(_message.Message):
    __slots__ = ["ants_per_minute", "condition", "energy", "hindrance", "is_mix_automatic", "number", "percent", "place", "queens_per_minute"]
    class Hindrance(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
    ANTS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    HINDRANCE_ENERGY: Nest.Hindrance
    HINDRANCE_FIELD_NUMBER: _ClassVar[int]
    HINDRANCE_LIMIT: Nest.Hindrance
    HINDRANCE_NO_RATE: Nest.Hindrance
    HINDRANCE_QUEEN: Nest.Hindrance
    HINDRANCE_UNSPECIFIED: Nest.Hindrance
    IS_MIX_AUTOMATIC_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PERCENT_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    QUEENS_PER_MINUTE_FIELD_NUMBER: _ClassVar[int]
    ants_per_minute: float
    condition: float
    energy: float
    hindrance: Nest.Hindrance
    is_mix_automatic: bool
    number: int
    percent: _containers.RepeatedScalarFieldContainer[int]
    place: _command_pb2.Point
    queens_per_minute: float
    def __init__(self, place: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., energy: _Optional[float] = ..., condition: _Optional[float] = ..., ants_per_minute: _Optional[float] = ..., queens_per_minute: _Optional[float] = ..., hindrance: _Optional[_Union[Nest.Hindrance, str]] = ..., number: _Optional[int] = ..., percent: _Optional[_Iterable[int]] = ..., is_mix_automatic: bool = ...) -> None: ...

class Placing(_message.Message):
    __slots__ = ["colony", "colour", "computer", "is_person", "name", "place", "rating", "rating_change", "score", "team"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    IS_PERSON_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    RATING_CHANGE_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    colony: int
    colour: int
    computer: str
    is_person: bool
    name: str
    place: int
    rating: int
    rating_change: int
    score: int
    team: int
    def __init__(self, place: _Optional[int] = ..., colony: _Optional[int] = ..., name: _Optional[str] = ..., is_person: bool = ..., colour: _Optional[int] = ..., team: _Optional[int] = ..., score: _Optional[int] = ..., rating: _Optional[int] = ..., rating_change: _Optional[int] = ..., computer: _Optional[str] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ["computer", "is_person", "is_ready", "pauses_left", "protected_until", "sheltered_until", "start", "team"]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    IS_PERSON_FIELD_NUMBER: _ClassVar[int]
    IS_READY_FIELD_NUMBER: _ClassVar[int]
    PAUSES_LEFT_FIELD_NUMBER: _ClassVar[int]
    PROTECTED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    SHELTERED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    computer: str
    is_person: bool
    is_ready: bool
    pauses_left: int
    protected_until: int
    sheltered_until: int
    start: _command_pb2.Point
    team: int
    def __init__(self, computer: _Optional[str] = ..., is_person: bool = ..., is_ready: bool = ..., team: _Optional[int] = ..., pauses_left: _Optional[int] = ..., protected_until: _Optional[int] = ..., sheltered_until: _Optional[int] = ..., start: _Optional[_Union[_command_pb2.Point, _Mapping]] = ...) -> None: ...

class Prices(_message.Message):
    __slots__ = ["ants", "erase_area", "paint_area", "paint_length", "queen", "recall", "route_upkeep", "upgrades"]
    ANTS_FIELD_NUMBER: _ClassVar[int]
    ERASE_AREA_FIELD_NUMBER: _ClassVar[int]
    PAINT_AREA_FIELD_NUMBER: _ClassVar[int]
    PAINT_LENGTH_FIELD_NUMBER: _ClassVar[int]
    QUEEN_FIELD_NUMBER: _ClassVar[int]
    RECALL_FIELD_NUMBER: _ClassVar[int]
    ROUTE_UPKEEP_FIELD_NUMBER: _ClassVar[int]
    UPGRADES_FIELD_NUMBER: _ClassVar[int]
    ants: _containers.RepeatedScalarFieldContainer[float]
    erase_area: float
    paint_area: float
    paint_length: float
    queen: float
    recall: float
    route_upkeep: float
    upgrades: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, ants: _Optional[_Iterable[float]] = ..., queen: _Optional[float] = ..., upgrades: _Optional[_Iterable[float]] = ..., recall: _Optional[float] = ..., paint_area: _Optional[float] = ..., paint_length: _Optional[float] = ..., erase_area: _Optional[float] = ..., route_upkeep: _Optional[float] = ...) -> None: ...

class Prize(_message.Message):
    __slots__ = ["energy", "first_tick", "last_tick", "place"]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    LAST_TICK_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    energy: float
    first_tick: int
    last_tick: int
    place: _command_pb2.Point
    def __init__(self, place: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., first_tick: _Optional[int] = ..., last_tick: _Optional[int] = ..., energy: _Optional[float] = ...) -> None: ...

class Rating(_message.Message):
    __slots__ = ["is_person", "matches", "name", "rating", "wins"]
    IS_PERSON_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    is_person: bool
    matches: int
    name: str
    rating: int
    wins: int
    def __init__(self, name: _Optional[str] = ..., is_person: bool = ..., rating: _Optional[int] = ..., matches: _Optional[int] = ..., wins: _Optional[int] = ...) -> None: ...

class Records(_message.Message):
    __slots__ = ["ratings", "results"]
    RATINGS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    ratings: _containers.RepeatedCompositeFieldContainer[Rating]
    results: _containers.RepeatedCompositeFieldContainer[GameResult]
    def __init__(self, results: _Optional[_Iterable[_Union[GameResult, _Mapping]]] = ..., ratings: _Optional[_Iterable[_Union[Rating, _Mapping]]] = ...) -> None: ...

class Route(_message.Message):
    __slots__ = ["is_unpaid", "layer", "number", "reverse", "stroke"]
    IS_UNPAID_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    REVERSE_FIELD_NUMBER: _ClassVar[int]
    STROKE_FIELD_NUMBER: _ClassVar[int]
    is_unpaid: bool
    layer: str
    number: int
    reverse: bool
    stroke: _command_pb2.Stroke
    def __init__(self, number: _Optional[int] = ..., layer: _Optional[str] = ..., stroke: _Optional[_Union[_command_pb2.Stroke, _Mapping]] = ..., reverse: bool = ..., is_unpaid: bool = ...) -> None: ...

class Sample(_message.Message):
    __slots__ = ["ants", "energy", "gene_pools", "population", "scores", "tick"]
    ANTS_FIELD_NUMBER: _ClassVar[int]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    GENE_POOLS_FIELD_NUMBER: _ClassVar[int]
    POPULATION_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    ants: _containers.RepeatedScalarFieldContainer[int]
    energy: float
    gene_pools: _containers.RepeatedCompositeFieldContainer[GenePool]
    population: _containers.RepeatedScalarFieldContainer[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    tick: int
    def __init__(self, tick: _Optional[int] = ..., population: _Optional[_Iterable[int]] = ..., energy: _Optional[float] = ..., ants: _Optional[_Iterable[int]] = ..., scores: _Optional[_Iterable[int]] = ..., gene_pools: _Optional[_Iterable[_Union[GenePool, _Mapping]]] = ...) -> None: ...

class Score(_message.Message):
    __slots__ = ["ants", "food", "ground", "nests", "piles_held", "total"]
    ANTS_FIELD_NUMBER: _ClassVar[int]
    FOOD_FIELD_NUMBER: _ClassVar[int]
    GROUND_FIELD_NUMBER: _ClassVar[int]
    NESTS_FIELD_NUMBER: _ClassVar[int]
    PILES_HELD_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    ants: int
    food: int
    ground: int
    nests: int
    piles_held: int
    total: int
    def __init__(self, total: _Optional[int] = ..., food: _Optional[int] = ..., ants: _Optional[int] = ..., nests: _Optional[int] = ..., ground: _Optional[int] = ..., piles_held: _Optional[int] = ...) -> None: ...

class Timeline(_message.Message):
    __slots__ = ["entries", "entries_left_out", "first_tick", "stretch_ticks", "stretches"]
    class Entry(_message.Message):
        __slots__ = ["text", "tick"]
        TEXT_FIELD_NUMBER: _ClassVar[int]
        TICK_FIELD_NUMBER: _ClassVar[int]
        text: str
        tick: int
        def __init__(self, tick: _Optional[int] = ..., text: _Optional[str] = ...) -> None: ...
    class Stretch(_message.Message):
        __slots__ = ["fewest_ants", "most_ants"]
        FEWEST_ANTS_FIELD_NUMBER: _ClassVar[int]
        MOST_ANTS_FIELD_NUMBER: _ClassVar[int]
        fewest_ants: int
        most_ants: int
        def __init__(self, fewest_ants: _Optional[int] = ..., most_ants: _Optional[int] = ...) -> None: ...
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    ENTRIES_LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    STRETCHES_FIELD_NUMBER: _ClassVar[int]
    STRETCH_TICKS_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Timeline.Entry]
    entries_left_out: int
    first_tick: int
    stretch_ticks: int
    stretches: _containers.RepeatedCompositeFieldContainer[Timeline.Stretch]
    def __init__(self, first_tick: _Optional[int] = ..., stretch_ticks: _Optional[int] = ..., stretches: _Optional[_Iterable[_Union[Timeline.Stretch, _Mapping]]] = ..., entries: _Optional[_Iterable[_Union[Timeline.Entry, _Mapping]]] = ..., entries_left_out: _Optional[int] = ...) -> None: ...

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
