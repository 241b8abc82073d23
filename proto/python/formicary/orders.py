"""Every command as a method. Places and lengths are in cells.

`colony` is for a god; a player's orders are for its own. command.proto has the details.
"""

from abc import ABC, abstractmethod
from typing import Generic, Iterable, Literal, Mapping, Optional, TypeVar, Union

from formicary.v1 import command_pb2 as pb
from formicary.v1.command_pb2 import Command, Point
from formicary.v1.game_pb2 import Nest

Answer = TypeVar("Answer")
Place = Union[Point, tuple[float, float]]
Scent = Literal["home", "food", "attack", "keep_out"]
Trait = Literal["speed", "health", "damage", "load"]
Ground = Literal["soil", "reef", "rock", "water"]
Weather = Literal["rain", "drought", "windfall", "migration", "calm"]


def _point(place: Place) -> Point:
    if isinstance(place, Point):
        return place
    x, y = place
    return Point(x=x, y=y)


def _stroke(points: Iterable[Place], width: float) -> pb.Stroke:
    return pb.Stroke(points=[_point(place) for place in points], width=width)


class Orders(ABC, Generic[Answer]):
    @abstractmethod
    def command(self, command: Command) -> Answer:
        ...

    def paint(self, layer: Scent, points: Iterable[Place], width: float = 6,
              colony: Optional[int] = None, standing: bool = False,
              reverse: bool = False) -> Answer:
        """Lays a trail from the first point to the last. A standing one is a route."""
        return self.command(Command(paint=pb.Paint(
            colony=colony, layer=layer, stroke=_stroke(points, width), standing=standing,
            reverse=reverse)))

    def erase(self, layer: Scent, points: Iterable[Place], width: float = 6,
              colony: Optional[int] = None) -> Answer:
        return self.command(Command(paint=pb.Paint(
            colony=colony, layer=layer, stroke=_stroke(points, width), erase=True)))

    def drop_route(self, route: int = 0, colony: Optional[int] = None) -> Answer:
        """By its number; all of them by default."""
        return self.command(Command(drop_route=pb.DropRoute(colony=colony, route=route)))

    def breed(self, ants: Optional[float] = None, queens: Optional[float] = None,
              castes: Union[Mapping[str, int], Literal["automatic"], None] = None,
              nest: Optional[Nest] = None, colony: Optional[int] = None) -> Answer:
        """Sets births a minute, and the percentage for each caste, in one nest or all of them.

        What is left out stays as it is. Workers get the births that `castes` leaves.
        """
        rates = pb.SetNestRates(colony=colony, nest=nest.place if nest else None,
                                ants_per_minute=ants, queens_per_minute=queens)
        if castes == "automatic":
            rates.mix.automatic = True
        elif castes is not None:
            rates.mix.SetInParent()
            for caste, percent in castes.items():
                rates.mix.shares.add(caste=caste, percent=percent)
        return self.command(Command(set_nest_rates=rates))

    def set_queen_site(self, site: Optional[Place], colony: Optional[int] = None) -> Answer:
        """Where new queens go; None lets them choose."""
        return self.command(Command(set_queen_site=pb.SetQueenSite(
            colony=colony, site=None if site is None else _point(site))))

    def recall(self, cancel: bool = False, colony: Optional[int] = None) -> Answer:
        return self.command(Command(recall=pb.Recall(colony=colony, cancel=cancel)))

    def upgrade(self, trait: Trait, colony: Optional[int] = None) -> Answer:
        return self.command(Command(upgrade=pb.Upgrade(
            colony=colony, trait=f"TRAIT_{trait.upper()}")))

    def take_seat(self, seat: int = 0, colour: Optional[int] = None) -> Answer:
        """Any seat by default. In an open world it founds a colony."""
        return self.command(Command(join=pb.Join(colony=seat, colour=colour)))

    def set_computer(self, seat: int, computer: str) -> Answer:
        return self.command(Command(set_computer=pb.SetComputer(colony=seat, computer=computer)))

    def ready(self, cancel: bool = False, colony: Optional[int] = None) -> Answer:
        return self.command(Command(ready=pb.Ready(colony=colony, cancel=cancel)))

    def pause_match(self, resume: bool = False, colony: Optional[int] = None) -> Answer:
        return self.command(Command(pause_match=pb.PauseMatch(colony=colony, resume=resume)))

    def surrender(self, colony: Optional[int] = None) -> Answer:
        return self.command(Command(surrender=pb.Surrender(colony=colony)))

    def end_match(self) -> Answer:
        """When only computers are left in it."""
        return self.command(Command(end_match=pb.EndMatch()))

    def rematch(self) -> Answer:
        return self.command(Command(rematch=pb.Rematch()))

    def dismiss_news(self) -> Answer:
        return self.command(Command(dismiss_news=pb.DismissNews()))

    # The rest are a god's.

    def drop_food(self, place: Place, energy: float, radius: float = 4, regrowth: float = 0,
                  richness: Optional[float] = None) -> Answer:
        return self.command(Command(drop_food=pb.DropFood(
            place=_point(place), energy=energy, radius=radius, regrowth=regrowth,
            richness=richness)))

    def draw_ground(self, ground: Ground, points: Iterable[Place], width: float = 6) -> Answer:
        return self.command(Command(draw_ground=pb.DrawGround(
            stroke=_stroke(points, width), ground=f"GROUND_{ground.upper()}")))

    def shape_land(self, lift: int, points: Iterable[Place], width: float = 6) -> Answer:
        return self.command(Command(shape_land=pb.ShapeLand(
            stroke=_stroke(points, width), lift=lift)))

    def spawn(self, species: str, place: Place, count: int = 1, radius: float = 4,
              colony: Optional[int] = None, caste: str = "",
              heading: Optional[float] = None) -> Answer:
        return self.command(Command(spawn=pb.Spawn(
            species=species, place=_point(place), count=count, radius=radius, colony=colony,
            caste=caste, heading=heading)))

    def remove(self, place: Place, radius: float, species: str = "", colony: Optional[int] = None,
               sites: bool = False) -> Answer:
        """The creatures in a disc or, with `sites`, its nests and food."""
        return self.command(Command(remove=pb.Remove(
            place=_point(place), radius=radius, species=species, colony=colony, sites=sites)))

    def found_colony(self, place: Place, name: str = "", ants: Optional[int] = None) -> Answer:
        return self.command(Command(found_colony=pb.FoundColony(
            place=_point(place), name=name, ants=ants)))

    def set_parameter(self, key: str, value: float) -> Answer:
        return self.command(Command(set_parameter=pb.SetParameter(key=key, value=value)))

    def call_weather(self, weather: Weather, place: Optional[Place] = None) -> Answer:
        return self.command(Command(call_weather=pb.CallWeather(
            weather=f"WEATHER_{weather.upper()}", place=None if place is None else _point(place))))
