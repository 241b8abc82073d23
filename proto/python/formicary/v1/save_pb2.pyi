from formicary.v1 import command_pb2 as _command_pb2
from formicary.v1 import game_pb2 as _game_pb2
from formicary.v1 import world_pb2 as _world_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CheckpointHead(_message.Message):
    __slots__ = ["capacities", "castes", "changes", "colonies", "colony_slots", "events", "first_rules_version", "game", "gates", "parameters", "presets", "seed", "species", "stamp", "totals", "worker_species"]
    class CapacitiesEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: SavedCapacity
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[SavedCapacity, _Mapping]] = ...) -> None: ...
    class ParametersEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    class TotalsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    CAPACITIES_FIELD_NUMBER: _ClassVar[int]
    CASTES_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    COLONIES_FIELD_NUMBER: _ClassVar[int]
    COLONY_SLOTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    FIRST_RULES_VERSION_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    GATES_FIELD_NUMBER: _ClassVar[int]
    PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    WORKER_SPECIES_FIELD_NUMBER: _ClassVar[int]
    capacities: _containers.MessageMap[str, SavedCapacity]
    castes: _containers.RepeatedCompositeFieldContainer[_world_pb2.Caste]
    changes: int
    colonies: _containers.RepeatedCompositeFieldContainer[SavedColony]
    colony_slots: int
    events: _containers.RepeatedCompositeFieldContainer[_world_pb2.TimedCommand]
    first_rules_version: int
    game: SavedGame
    gates: _containers.RepeatedCompositeFieldContainer[_world_pb2.Gate]
    parameters: _containers.ScalarMap[str, float]
    presets: _containers.RepeatedCompositeFieldContainer[_world_pb2.Preset]
    seed: int
    species: _containers.RepeatedCompositeFieldContainer[_world_pb2.Species]
    stamp: Stamp
    totals: _containers.ScalarMap[str, int]
    worker_species: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, stamp: _Optional[_Union[Stamp, _Mapping]] = ..., seed: _Optional[int] = ..., species: _Optional[_Iterable[_Union[_world_pb2.Species, _Mapping]]] = ..., parameters: _Optional[_Mapping[str, float]] = ..., colony_slots: _Optional[int] = ..., capacities: _Optional[_Mapping[str, SavedCapacity]] = ..., colonies: _Optional[_Iterable[_Union[SavedColony, _Mapping]]] = ..., totals: _Optional[_Mapping[str, int]] = ..., changes: _Optional[int] = ..., game: _Optional[_Union[SavedGame, _Mapping]] = ..., worker_species: _Optional[_Iterable[int]] = ..., presets: _Optional[_Iterable[_Union[_world_pb2.Preset, _Mapping]]] = ..., gates: _Optional[_Iterable[_Union[_world_pb2.Gate, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_world_pb2.TimedCommand, _Mapping]]] = ..., first_rules_version: _Optional[int] = ..., castes: _Optional[_Iterable[_Union[_world_pb2.Caste, _Mapping]]] = ...) -> None: ...

class Chunk(_message.Message):
    __slots__ = ["parts"]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    parts: _containers.RepeatedCompositeFieldContainer[Part]
    def __init__(self, parts: _Optional[_Iterable[_Union[Part, _Mapping]]] = ...) -> None: ...

class Entry(_message.Message):
    __slots__ = ["client", "command", "key", "outcome", "sequence", "time_ms", "who"]
    CLIENT_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    WHO_FIELD_NUMBER: _ClassVar[int]
    client: bytes
    command: _command_pb2.Command
    key: int
    outcome: _command_pb2.Outcome
    sequence: int
    time_ms: int
    who: str
    def __init__(self, sequence: _Optional[int] = ..., time_ms: _Optional[int] = ..., who: _Optional[str] = ..., client: _Optional[bytes] = ..., key: _Optional[int] = ..., command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ..., outcome: _Optional[_Union[_command_pb2.Outcome, _Mapping]] = ...) -> None: ...

class Moment(_message.Message):
    __slots__ = ["stamp", "statistics"]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    STATISTICS_FIELD_NUMBER: _ClassVar[int]
    stamp: Stamp
    statistics: _world_pb2.Statistics
    def __init__(self, stamp: _Optional[_Union[Stamp, _Mapping]] = ..., statistics: _Optional[_Union[_world_pb2.Statistics, _Mapping]] = ...) -> None: ...

class Owner(_message.Message):
    __slots__ = ["account", "is_listed", "is_sandbox", "name"]
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    IS_LISTED_FIELD_NUMBER: _ClassVar[int]
    IS_SANDBOX_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    account: int
    is_listed: bool
    is_sandbox: bool
    name: str
    def __init__(self, account: _Optional[int] = ..., name: _Optional[str] = ..., is_sandbox: bool = ..., is_listed: bool = ...) -> None: ...

class Part(_message.Message):
    __slots__ = ["end_of_checkpoint", "entry", "head", "memory", "moment", "plants", "plots", "record", "rows", "scent", "sight", "terrain"]
    END_OF_CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    ENTRY_FIELD_NUMBER: _ClassVar[int]
    HEAD_FIELD_NUMBER: _ClassVar[int]
    MEMORY_FIELD_NUMBER: _ClassVar[int]
    MOMENT_FIELD_NUMBER: _ClassVar[int]
    PLANTS_FIELD_NUMBER: _ClassVar[int]
    PLOTS_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    SCENT_FIELD_NUMBER: _ClassVar[int]
    SIGHT_FIELD_NUMBER: _ClassVar[int]
    TERRAIN_FIELD_NUMBER: _ClassVar[int]
    end_of_checkpoint: bool
    entry: Entry
    head: CheckpointHead
    memory: SavedMemory
    moment: Moment
    plants: SavedPlants
    plots: SavedPlots
    record: WorldRecord
    rows: SavedRows
    scent: SavedScent
    sight: SavedSight
    terrain: SavedTerrain
    def __init__(self, head: _Optional[_Union[CheckpointHead, _Mapping]] = ..., terrain: _Optional[_Union[SavedTerrain, _Mapping]] = ..., plants: _Optional[_Union[SavedPlants, _Mapping]] = ..., rows: _Optional[_Union[SavedRows, _Mapping]] = ..., scent: _Optional[_Union[SavedScent, _Mapping]] = ..., sight: _Optional[_Union[SavedSight, _Mapping]] = ..., memory: _Optional[_Union[SavedMemory, _Mapping]] = ..., plots: _Optional[_Union[SavedPlots, _Mapping]] = ..., end_of_checkpoint: bool = ..., record: _Optional[_Union[WorldRecord, _Mapping]] = ..., entry: _Optional[_Union[Entry, _Mapping]] = ..., moment: _Optional[_Union[Moment, _Mapping]] = ...) -> None: ...

class SavedCapacity(_message.Message):
    __slots__ = ["limit", "reserved"]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    RESERVED_FIELD_NUMBER: _ClassVar[int]
    limit: int
    reserved: int
    def __init__(self, limit: _Optional[int] = ..., reserved: _Optional[int] = ...) -> None: ...

class SavedColony(_message.Message):
    __slots__ = ["books", "colour", "finished", "id", "loads_delivered", "name", "number", "play", "queen_site", "totals", "trait_levels"]
    class TotalsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    BOOKS_FIELD_NUMBER: _ClassVar[int]
    COLOUR_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    LOADS_DELIVERED_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    QUEEN_SITE_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    TRAIT_LEVELS_FIELD_NUMBER: _ClassVar[int]
    books: _containers.RepeatedScalarFieldContainer[int]
    colour: int
    finished: bool
    id: int
    loads_delivered: int
    name: str
    number: int
    play: SavedPlay
    queen_site: _command_pb2.Point
    totals: _containers.ScalarMap[str, int]
    trait_levels: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, number: _Optional[int] = ..., name: _Optional[str] = ..., colour: _Optional[int] = ..., finished: bool = ..., trait_levels: _Optional[_Iterable[int]] = ..., queen_site: _Optional[_Union[_command_pb2.Point, _Mapping]] = ..., loads_delivered: _Optional[int] = ..., id: _Optional[int] = ..., play: _Optional[_Union[SavedPlay, _Mapping]] = ..., books: _Optional[_Iterable[int]] = ..., totals: _Optional[_Mapping[str, int]] = ...) -> None: ...

class SavedColumn(_message.Message):
    __slots__ = ["name", "values"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    name: str
    values: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, name: _Optional[str] = ..., values: _Optional[_Iterable[int]] = ...) -> None: ...

class SavedGame(_message.Message):
    __slots__ = ["first_tick", "is_generated", "lineage", "news", "number", "paused_by", "phase", "plans", "prize_groups", "prizes", "records", "weather"]
    FIRST_TICK_FIELD_NUMBER: _ClassVar[int]
    IS_GENERATED_FIELD_NUMBER: _ClassVar[int]
    LINEAGE_FIELD_NUMBER: _ClassVar[int]
    NEWS_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    PAUSED_BY_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    PLANS_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PRIZE_GROUPS_FIELD_NUMBER: _ClassVar[int]
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    WEATHER_FIELD_NUMBER: _ClassVar[int]
    first_tick: int
    is_generated: bool
    lineage: _game_pb2.Lineage
    news: _containers.RepeatedCompositeFieldContainer[SavedNews]
    number: int
    paused_by: int
    phase: _game_pb2.Phase
    plans: _containers.RepeatedCompositeFieldContainer[SavedPlan]
    prize_groups: _containers.RepeatedCompositeFieldContainer[SavedPrizeGroup]
    prizes: _containers.RepeatedCompositeFieldContainer[_game_pb2.Prize]
    records: _game_pb2.Records
    weather: SavedWeather
    def __init__(self, phase: _Optional[_Union[_game_pb2.Phase, str]] = ..., number: _Optional[int] = ..., first_tick: _Optional[int] = ..., paused_by: _Optional[int] = ..., plans: _Optional[_Iterable[_Union[SavedPlan, _Mapping]]] = ..., is_generated: bool = ..., records: _Optional[_Union[_game_pb2.Records, _Mapping]] = ..., news: _Optional[_Iterable[_Union[SavedNews, _Mapping]]] = ..., prize_groups: _Optional[_Iterable[_Union[SavedPrizeGroup, _Mapping]]] = ..., prizes: _Optional[_Iterable[_Union[_game_pb2.Prize, _Mapping]]] = ..., weather: _Optional[_Union[SavedWeather, _Mapping]] = ..., lineage: _Optional[_Union[_game_pb2.Lineage, _Mapping]] = ...) -> None: ...

class SavedMemory(_message.Message):
    __slots__ = ["block_x", "block_y", "cells", "colony"]
    BLOCK_X_FIELD_NUMBER: _ClassVar[int]
    BLOCK_Y_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    block_x: int
    block_y: int
    cells: bytes
    colony: int
    def __init__(self, colony: _Optional[int] = ..., block_x: _Optional[int] = ..., block_y: _Optional[int] = ..., cells: _Optional[bytes] = ...) -> None: ...

class SavedNews(_message.Message):
    __slots__ = ["colony_id", "text", "timeline"]
    COLONY_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TIMELINE_FIELD_NUMBER: _ClassVar[int]
    colony_id: int
    text: str
    timeline: _game_pb2.Timeline
    def __init__(self, colony_id: _Optional[int] = ..., text: _Optional[str] = ..., timeline: _Optional[_Union[_game_pb2.Timeline, _Mapping]] = ...) -> None: ...

class SavedPlan(_message.Message):
    __slots__ = ["colony", "dilution", "energy", "growth", "radius", "x", "y"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    DILUTION_FIELD_NUMBER: _ClassVar[int]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    GROWTH_FIELD_NUMBER: _ClassVar[int]
    RADIUS_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    colony: int
    dilution: int
    energy: int
    growth: int
    radius: int
    x: int
    y: int
    def __init__(self, colony: _Optional[int] = ..., x: _Optional[int] = ..., y: _Optional[int] = ..., radius: _Optional[int] = ..., energy: _Optional[int] = ..., growth: _Optional[int] = ..., dilution: _Optional[int] = ...) -> None: ...

class SavedPlants(_message.Message):
    __slots__ = ["energy", "ticks_ago", "x", "y"]
    ENERGY_FIELD_NUMBER: _ClassVar[int]
    TICKS_AGO_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    energy: _containers.RepeatedScalarFieldContainer[int]
    ticks_ago: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., energy: _Optional[_Iterable[int]] = ..., ticks_ago: _Optional[_Iterable[int]] = ...) -> None: ...

class SavedPlay(_message.Message):
    __slots__ = ["absence", "attacked_at", "back_at", "computer", "finished_at", "food", "food_counted", "ground", "is_person", "is_ready", "last_route", "losses", "losses_counted", "pauses_used", "piles_held", "protected_until", "raids_counted", "recalled_until", "routes", "shelter_used"]
    class Absence(_message.Message):
        __slots__ = ["ants", "gathered", "nests", "queen_site", "rates", "routes", "since", "stolen", "timeline"]
        class Rates(_message.Message):
            __slots__ = ["ants", "mix", "nest", "queens"]
            ANTS_FIELD_NUMBER: _ClassVar[int]
            MIX_FIELD_NUMBER: _ClassVar[int]
            NEST_FIELD_NUMBER: _ClassVar[int]
            QUEENS_FIELD_NUMBER: _ClassVar[int]
            ants: int
            mix: int
            nest: int
            queens: int
            def __init__(self, nest: _Optional[int] = ..., ants: _Optional[int] = ..., queens: _Optional[int] = ..., mix: _Optional[int] = ...) -> None: ...
        ANTS_FIELD_NUMBER: _ClassVar[int]
        GATHERED_FIELD_NUMBER: _ClassVar[int]
        NESTS_FIELD_NUMBER: _ClassVar[int]
        QUEEN_SITE_FIELD_NUMBER: _ClassVar[int]
        RATES_FIELD_NUMBER: _ClassVar[int]
        ROUTES_FIELD_NUMBER: _ClassVar[int]
        SINCE_FIELD_NUMBER: _ClassVar[int]
        STOLEN_FIELD_NUMBER: _ClassVar[int]
        TIMELINE_FIELD_NUMBER: _ClassVar[int]
        ants: int
        gathered: int
        nests: int
        queen_site: int
        rates: _containers.RepeatedCompositeFieldContainer[SavedPlay.Absence.Rates]
        routes: _containers.RepeatedCompositeFieldContainer[_game_pb2.Route]
        since: int
        stolen: int
        timeline: _game_pb2.Timeline
        def __init__(self, since: _Optional[int] = ..., ants: _Optional[int] = ..., nests: _Optional[int] = ..., gathered: _Optional[int] = ..., stolen: _Optional[int] = ..., rates: _Optional[_Iterable[_Union[SavedPlay.Absence.Rates, _Mapping]]] = ..., routes: _Optional[_Iterable[_Union[_game_pb2.Route, _Mapping]]] = ..., queen_site: _Optional[int] = ..., timeline: _Optional[_Union[_game_pb2.Timeline, _Mapping]] = ...) -> None: ...
    ABSENCE_FIELD_NUMBER: _ClassVar[int]
    ATTACKED_AT_FIELD_NUMBER: _ClassVar[int]
    BACK_AT_FIELD_NUMBER: _ClassVar[int]
    COMPUTER_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_FIELD_NUMBER: _ClassVar[int]
    FOOD_COUNTED_FIELD_NUMBER: _ClassVar[int]
    FOOD_FIELD_NUMBER: _ClassVar[int]
    GROUND_FIELD_NUMBER: _ClassVar[int]
    IS_PERSON_FIELD_NUMBER: _ClassVar[int]
    IS_READY_FIELD_NUMBER: _ClassVar[int]
    LAST_ROUTE_FIELD_NUMBER: _ClassVar[int]
    LOSSES_COUNTED_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    PAUSES_USED_FIELD_NUMBER: _ClassVar[int]
    PILES_HELD_FIELD_NUMBER: _ClassVar[int]
    PROTECTED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    RAIDS_COUNTED_FIELD_NUMBER: _ClassVar[int]
    RECALLED_UNTIL_FIELD_NUMBER: _ClassVar[int]
    ROUTES_FIELD_NUMBER: _ClassVar[int]
    SHELTER_USED_FIELD_NUMBER: _ClassVar[int]
    absence: SavedPlay.Absence
    attacked_at: int
    back_at: int
    computer: str
    finished_at: int
    food: int
    food_counted: int
    ground: int
    is_person: bool
    is_ready: bool
    last_route: int
    losses: int
    losses_counted: int
    pauses_used: int
    piles_held: int
    protected_until: int
    raids_counted: int
    recalled_until: int
    routes: _containers.RepeatedCompositeFieldContainer[_game_pb2.Route]
    shelter_used: int
    def __init__(self, computer: _Optional[str] = ..., is_person: bool = ..., is_ready: bool = ..., pauses_used: _Optional[int] = ..., protected_until: _Optional[int] = ..., recalled_until: _Optional[int] = ..., finished_at: _Optional[int] = ..., food: _Optional[int] = ..., food_counted: _Optional[int] = ..., routes: _Optional[_Iterable[_Union[_game_pb2.Route, _Mapping]]] = ..., last_route: _Optional[int] = ..., absence: _Optional[_Union[SavedPlay.Absence, _Mapping]] = ..., attacked_at: _Optional[int] = ..., losses: _Optional[int] = ..., losses_counted: _Optional[int] = ..., shelter_used: _Optional[int] = ..., back_at: _Optional[int] = ..., raids_counted: _Optional[int] = ..., ground: _Optional[int] = ..., piles_held: _Optional[int] = ...) -> None: ...

class SavedPlots(_message.Message):
    __slots__ = ["picked", "trodden", "x", "y"]
    PICKED_FIELD_NUMBER: _ClassVar[int]
    TRODDEN_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    picked: _containers.RepeatedScalarFieldContainer[int]
    trodden: _containers.RepeatedScalarFieldContainer[int]
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ..., picked: _Optional[_Iterable[int]] = ..., trodden: _Optional[_Iterable[int]] = ...) -> None: ...

class SavedPrizeGroup(_message.Message):
    __slots__ = ["places"]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedCompositeFieldContainer[_command_pb2.Point]
    def __init__(self, places: _Optional[_Iterable[_Union[_command_pb2.Point, _Mapping]]] = ...) -> None: ...

class SavedRows(_message.Message):
    __slots__ = ["columns", "count", "minds", "species"]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    MINDS_FIELD_NUMBER: _ClassVar[int]
    SPECIES_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedCompositeFieldContainer[SavedColumn]
    count: int
    minds: _containers.RepeatedCompositeFieldContainer[_world_pb2.Mind]
    species: str
    def __init__(self, species: _Optional[str] = ..., count: _Optional[int] = ..., columns: _Optional[_Iterable[_Union[SavedColumn, _Mapping]]] = ..., minds: _Optional[_Iterable[_Union[_world_pb2.Mind, _Mapping]]] = ...) -> None: ...

class SavedScent(_message.Message):
    __slots__ = ["colony", "layer", "tile_x", "tile_y", "x", "y"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    TILE_X_FIELD_NUMBER: _ClassVar[int]
    TILE_Y_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    colony: int
    layer: str
    tile_x: int
    tile_y: int
    x: _containers.RepeatedScalarFieldContainer[int]
    y: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, layer: _Optional[str] = ..., colony: _Optional[int] = ..., tile_x: _Optional[int] = ..., tile_y: _Optional[int] = ..., x: _Optional[_Iterable[int]] = ..., y: _Optional[_Iterable[int]] = ...) -> None: ...

class SavedSight(_message.Message):
    __slots__ = ["colony", "explored", "seen", "tile_x", "tile_y"]
    COLONY_FIELD_NUMBER: _ClassVar[int]
    EXPLORED_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    TILE_X_FIELD_NUMBER: _ClassVar[int]
    TILE_Y_FIELD_NUMBER: _ClassVar[int]
    colony: int
    explored: _containers.RepeatedScalarFieldContainer[int]
    seen: _containers.RepeatedScalarFieldContainer[int]
    tile_x: int
    tile_y: int
    def __init__(self, colony: _Optional[int] = ..., tile_x: _Optional[int] = ..., tile_y: _Optional[int] = ..., seen: _Optional[_Iterable[int]] = ..., explored: _Optional[_Iterable[int]] = ...) -> None: ...

class SavedTerrain(_message.Message):
    __slots__ = ["ground", "heights", "top"]
    GROUND_FIELD_NUMBER: _ClassVar[int]
    HEIGHTS_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    ground: bytes
    heights: bytes
    top: int
    def __init__(self, top: _Optional[int] = ..., ground: _Optional[bytes] = ..., heights: _Optional[bytes] = ...) -> None: ...

class SavedWeather(_message.Message):
    __slots__ = ["drought", "migration", "rain"]
    DROUGHT_FIELD_NUMBER: _ClassVar[int]
    MIGRATION_FIELD_NUMBER: _ClassVar[int]
    RAIN_FIELD_NUMBER: _ClassVar[int]
    drought: int
    migration: int
    rain: int
    def __init__(self, rain: _Optional[int] = ..., drought: _Optional[int] = ..., migration: _Optional[int] = ...) -> None: ...

class Stamp(_message.Message):
    __slots__ = ["hash", "rules_version", "sequence", "tick", "time_ms"]
    HASH_FIELD_NUMBER: _ClassVar[int]
    RULES_VERSION_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    hash: int
    rules_version: int
    sequence: int
    tick: int
    time_ms: int
    def __init__(self, tick: _Optional[int] = ..., sequence: _Optional[int] = ..., time_ms: _Optional[int] = ..., rules_version: _Optional[int] = ..., hash: _Optional[int] = ...) -> None: ...

class WorldRecord(_message.Message):
    __slots__ = ["created_ms", "epoch", "id", "imported_results", "owner", "paused", "pauses_when_empty", "rules_version", "scenario", "speed", "tick", "time_ms"]
    CREATED_MS_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    IMPORTED_RESULTS_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    PAUSES_WHEN_EMPTY_FIELD_NUMBER: _ClassVar[int]
    RULES_VERSION_FIELD_NUMBER: _ClassVar[int]
    SCENARIO_FIELD_NUMBER: _ClassVar[int]
    SPEED_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    TIME_MS_FIELD_NUMBER: _ClassVar[int]
    created_ms: int
    epoch: int
    id: str
    imported_results: int
    owner: Owner
    paused: bool
    pauses_when_empty: bool
    rules_version: int
    scenario: str
    speed: float
    tick: int
    time_ms: int
    def __init__(self, id: _Optional[str] = ..., epoch: _Optional[int] = ..., scenario: _Optional[str] = ..., created_ms: _Optional[int] = ..., rules_version: _Optional[int] = ..., tick: _Optional[int] = ..., time_ms: _Optional[int] = ..., paused: bool = ..., speed: _Optional[float] = ..., pauses_when_empty: bool = ..., owner: _Optional[_Union[Owner, _Mapping]] = ..., imported_results: _Optional[int] = ...) -> None: ...
