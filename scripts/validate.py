#!/usr/bin/env python3
"""Repeats the experiments in the docs, with the formicary that scripts/build makes."""

import argparse
import csv
import io
import json
import math
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FORMICARY = Path(__file__).resolve().parent.parent / "build/bin/formicary"
FIRST_SEED = 9001  # tuning uses none from here on
Row = dict[str, str]


def formicary(*arguments: object) -> str:
    # PoCL's simplest device is the quickest for small worlds, and gives the same results.
    ending = subprocess.run([FORMICARY, *map(str, arguments)], capture_output=True, text=True,
                            env={"POCL_DEVICES": "basic", **os.environ}, check=False)
    if ending.returncode != 0:
        raise SystemExit(ending.stderr)
    return ending.stdout


def sweep(scenario: str, seeds: int, *options: object) -> list[Row]:
    table = formicary("sweep", scenario, "--all-statistics", "--replicates", seeds,
                      "--seed", FIRST_SEED, *options)
    return list(csv.DictReader(io.StringIO(table)))


def tally(what: str, outcomes: list[bool]) -> None:
    """With Wilson's 95% interval."""
    count, z = len(outcomes), 1.96
    share = sum(outcomes) / count
    middle = (share + z * z / (2 * count)) / (1 + z * z / count)
    margin = z * math.sqrt(share * (1 - share) / count + z * z / (4 * count * count))
    margin /= 1 + z * z / count
    print(f"{what}: {sum(outcomes)} of {count}, {share:.2f} "
          f"({max(0, middle - margin):.2f} to {middle + margin:.2f})")


def spread(what: str, values: list[float]) -> None:
    low, middle, high = statistics.quantiles(values, n=4)
    print(f"{what}: median {middle:.4g}, quartiles {low:.4g} and {high:.4g}, "
          f"from {min(values):.4g} to {max(values):.4g}")


def bridges(seeds: int) -> None:
    for scenario in ("bridge-1", "bridge-1.4", "bridge-2", "bridge-late"):
        shares = [float(row["share_short"] or 0.5) for row in sweep(scenario, seeds)]
        tally(f"{scenario}, short wins", [share > 0.5 for share in shares])
        if scenario == "bridge-1":
            tally("bridge-1, over 80% on one", [abs(share - 0.5) > 0.3 for share in shares])


def sources(seeds: int) -> None:
    tally("rich wins", [float(row["share_rich"] or 0) > 0.5 for row in sweep("two-sources", seeds)])


def piles(seeds: int) -> None:
    times = [[float(row[f"pile_{name}_half_gone"] or "inf") for name in ("near", "middle", "far")]
             for row in sweep("three-piles", seeds)]
    tally("half gone in order of distance", [near < middle < far for near, middle, far in times])


def lag_of(seed: int) -> float:
    """How far predators are behind prey, as a share of the period that is strongest in both."""
    with tempfile.NamedTemporaryFile("r", suffix=".csv") as file:
        formicary("run", "predators-and-prey", "--seed", seed, "--csv", file.name)
        rows = list(csv.DictReader(io.StringIO(Path(file.name).read_text())))

    def wave(species: str, period: int) -> complex:
        counts = [int(row[f"population_{species}"]) for row in rows]
        mean = statistics.mean(counts)
        return sum((count - mean) * math.e ** (-2j * math.pi * second / period)
                   for second, count in enumerate(counts)) + 0j

    cross = max((wave("prey", period) * wave("predator", period).conjugate()
                 for period in range(120, len(rows) * 2 // 3, 20)), key=abs)
    return math.atan2(cross.imag, cross.real) / (2 * math.pi)


def cycles(seeds: int) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        lags = list(pool.map(lag_of, range(1, seeds + 1)))
    spread("lag", lags)
    tally("predators lag", [lag > 0 for lag in lags])
    tally("by 0.10 to 0.25 of a period", [0.1 <= lag <= 0.25 for lag in lags])


def foraging(seeds: int) -> None:
    """An ant walks 10 cells a second, and the score is in hundreds of cells."""
    for scenario in ("open-ground", "wall"):
        rows = sweep(scenario, seeds)
        spread(f"{scenario}, score", [float(row["seconds"]) / 10 for row in rows])


def search(_seeds: int) -> None:
    knobs = ("wander", "return_wander", "turn", "search_trail", "return_trail", "centring")
    task = ["tune", "three-piles", "--maximise", "loads_delivered", "--ticks", 900, "--runs", 100,
            "--from-middle", "--json", *(f"--vary=species.ant.{knob}" for knob in knobs)]
    scores = {method: [float(json.loads(formicary(*task, "--method", method, "--seed", 1000 * pair))
                             ["after"]["mean"]) for pair in range(1, 8)]
              for method in ("evolution", "random")}
    for method, values in scores.items():
        spread(f"{method}, loads on fresh seeds", values)
    tally("evolution wins", [ours > theirs for ours, theirs in zip(*scores.values())])


def selection(seeds: int) -> None:
    """Also draws the plots in docs/changing-world.md."""
    for scenario, gene, pressure, levels, mutation, rate in (
        ("selection", "gene_prey_speed", "species.predator.count", ["0", "7", "14"],
         "evolution.mutation", 0.06),
        ("nest-selection", "gene_nests_soldiers", "caste.soldier.share", ["0", "0.2", "0.4"],
         "evolution.nest_mutation", 0.2),
    ):
        rows = sweep(scenario, seeds, "--vary", f"{pressure}={','.join(levels)}",
                     "--vary", f"{mutation}=0,{rate}", "--statistic", gene,
                     "--plot", FORMICARY.parents[2] / f"docs/images/{scenario}.svg")
        rows.sort(key=lambda row: int(row["seed"]))
        free, pressed = ([float(row[gene]) for row in rows
                          if row[mutation] != "0" and row[pressure] == level]
                         for level in (levels[0], levels[-1]))
        spread(f"{gene} with {pressure} at {levels[0]}", free)
        spread(f"{gene} with {pressure} at {levels[-1]}", pressed)
        tally("higher under pressure", [high > low for low, high in zip(free, pressed)])
        tally("unmoved with no mutation",
              [float(row[gene]) == 1 for row in rows if row[mutation] == "0"])


def main() -> None:
    experiments: dict[str, Callable[[int], None]] = {
        experiment.__name__: experiment
        for experiment in (bridges, sources, piles, cycles, foraging, search, selection)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiments", nargs="+", choices=experiments)
    parser.add_argument("--seeds", type=int, default=40, choices=range(2, 10001), metavar="N")
    arguments = parser.parse_args()
    for name in arguments.experiments:
        experiments[name](arguments.seeds)


if __name__ == "__main__":
    main()
