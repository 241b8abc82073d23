"""Frames, films, tracks, heat maps and plots, read as their users would read them."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import xml.dom.minidom
from pathlib import Path

import numpy as np
import pandas
from PIL import Image

SCENE = """
[world]
width = 128
height = 64
wrap = false
[limits]
colonies = 1
[species.ant]
limit = 200
[[colony]]
nest = [{x = 30, y = 32, ants = 60}]
[[pile]]
x = 50
y = 32
[species.prey]
count = 5
"""


class RecordingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "scene.toml").write_text(SCENE)

    def formicary(self, words, status=0, program="formicary", **variables):
        plain = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        ended = subprocess.run([program, *words.split()], cwd=self.folder, capture_output=True,
                               text=True, env={**plain, **variables}, timeout=300)
        self.assertEqual(ended.returncode, status, ended.stderr)
        return ended

    def pixels(self, name):
        return np.asarray(Image.open(self.folder / name).convert("RGB")).astype(int)

    def frames_in(self, film):
        return int(subprocess.check_output(
            ["ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=nb_read_frames",
             "-of", "csv=p=0", self.folder / film]))

    def test_a_recording_agrees_with_the_run_and_changes_no_hash(self):
        run = "run scene.toml --ticks 305 --json"
        (self.folder / "frames").mkdir()
        for name in "tick-000000000007.png", "mine.png":
            (self.folder / "frames" / name).touch()
        recorded = self.formicary(
            f"{run} --csv counts.csv --every 30 --tracks tracks.csv "
            "--heatmap heat.png --frames frames --video film.mp4 --size 256x128")
        self.assertEqual(recorded.stdout, self.formicary(run).stdout)
        self.assertIn("wrote film.mp4", recorded.stderr)

        tracks = pandas.read_csv(self.folder / "tracks.csv")
        counts = pandas.read_csv(self.folder / "counts.csv", index_col="tick")
        for species in "ant", "prey":
            self.assertEqual(tracks[tracks.species == species].groupby("tick").size().to_dict(),
                             counts[f"population_{species}"].to_dict())
        self.assertFalse(tracks.duplicated(["tick", "id"]).any())
        self.assertEqual(tracks[tracks.species == "ant"].id.nunique(),
                         60 + counts.births_ant.iloc[-1])
        steps = tracks.groupby("id")[["x", "y"]].diff().dropna()
        self.assertTrue(1 < np.hypot(steps.x, steps.y).max() < 20)
        self.assertTrue(tracks.laden.any())

        heat = self.pixels("heat.png").sum(2)
        self.assertGreater(heat[512, 480:800].mean(), 3 * heat[:, 1900:].mean())
        self.assertEqual(sorted(path.name for path in (self.folder / "frames").iterdir()),
                         ["mine.png", *(f"tick-{tick:012}.png" for tick in counts.index)])
        self.assertEqual(self.frames_in("film.mp4"), len(counts))
        first, last = (self.pixels(f"frames/tick-{tick:012}.png") for tick in (0, 305))
        self.assertEqual(last.shape, (128, 256, 3))
        change = np.abs(last - first).sum(2)
        self.assertGreater(change[60:68, 70:90].mean(), 5 * change[:, 230:].mean())

    def test_with_no_viewer_and_no_ffmpeg_there_are_plain_frames_and_clear_errors(self):
        alone = shutil.copy(shutil.which("formicary"), self.folder)
        for words, cause in (("--video a.mp4", "cannot start ffmpeg"), ("--video a.avi", ".mp4"),
                             ("--frames f --tilt 9", "need the viewer"),
                             ("--frames scene.toml", "scene.toml"), ("--every 0", "--every"),
                             ("--tracks a.csv --csv ./a.csv", "two outputs")):
            refused = self.formicary(f"run scene.toml {words}", 2, alone, PATH="")
            self.assertIn(cause, refused.stderr)
        self.formicary("run scene.toml --ticks 0 --frames f --png end.png", 0, alone,
                       PATH=os.defpath)
        np.testing.assert_array_equal(self.pixels(f"f/tick-{0:012}.png"), self.pixels("end.png"))

    def test_a_recording_that_is_interrupted_leaves_no_files(self):
        words = "formicary run scene.toml --ticks 9999999 --tracks t.csv --heatmap h.png".split()
        with subprocess.Popen(words, cwd=self.folder, stderr=subprocess.PIPE) as run:
            run.stderr.readline()
            self.assertEqual(len(list(self.folder.iterdir())), 3)
            run.kill()
            run.stderr.read()  # until all that it started have ended
        self.assertEqual([path.name for path in self.folder.iterdir()], ["scene.toml"])

    def test_a_replay_is_recorded_as_it_was_played_and_checkpoints_make_a_time_lapse(self):
        report = json.loads(self.formicary(
            "league idle rush --matches 1 --set match.length=10 --json --out cup").stdout)
        replay = "world replay idle-rush-1 --data cup --every 100"
        self.formicary(f"{replay} --tracks whole.csv")
        self.formicary(f"{replay} --tick 100 --ticks 100 --tracks part.csv")
        whole, part = (pandas.read_csv(self.folder / f"{name}.csv") for name in ("whole", "part"))
        self.assertEqual(list(whole.tick.unique()), [0, 100, 200, report["matches"][0]["ticks"]])
        self.assertTrue(whole[whole.tick.between(100, 200)].reset_index(drop=True).equals(part))
        # `run` has no computers, so only their orders can make the replay differ from it.
        self.formicary("run duel --ticks 300 --every 100 --tracks alone.csv")
        alone = pandas.read_csv(self.folder / "alone.csv")
        for tick, is_alike in (0, True), (300, False):
            self.assertEqual(list(whole[whole.tick == tick].x) == list(alone[alone.tick == tick].x),
                             is_alike)
        lapse = self.formicary("world timelapse idle-rush-1 --data cup --video l.gif --size 99x99")
        self.assertEqual(self.frames_in("l.gif"), int(re.search(r"\d+", lapse.stdout)[0]))
        self.assertIn("up to tick 300", lapse.stdout)

    def test_a_sweep_keeps_what_is_asked_for_with_its_time_series_and_plots_both(self):
        sweep = ("sweep scene.toml --ticks 250 --replicates 2 --jobs 2 --every 60 "
                 "--vary species.ant.speed=6,12 --vary nest.upkeep=0,1 "
                 "--out table.csv --series series.csv")
        asked = "--statistic loads_delivered --statistic population_ant"
        self.formicary(f"{sweep} {asked} --plot bars.svg --series-plot bands.png --title <a&b>")
        table = pandas.read_csv(self.folder / "table.csv")
        series = pandas.read_csv(self.folder / "series.csv")
        self.assertEqual(list(table.columns[4:-4]),
                         ["ticks", "seconds", "loads_delivered", "population_ant"])
        self.assertEqual(list(series[series.run == 3].ticks), [0, 60, 120, 180, 240, 250])
        self.assertEqual(list(series.groupby("run").loads_delivered.last()),
                         list(table.loads_delivered))

        bars = xml.dom.minidom.parse(str(self.folder / "bars.svg"))
        self.assertLessEqual({"<a&b>", "Ant: speed (cells/s)", "Nest: upkeep = 1 energy/s"},
                             {text.firstChild.data for text in bars.getElementsByTagName("text")})
        dots = bars.getElementsByTagName("circle")
        self.assertEqual(len({dot.getAttribute("cx") for dot in dots}), 4)
        colours = {tuple(pixel) for pixel in self.pixels("bands.png").reshape(-1, 3)[::3]}
        self.assertLessEqual({(0, 0x72, 0xb2), (0xcc, 0x79, 0xa7), (0x22, 0x22, 0x22)}, colours)

        # A run whose samples were cut short is run again, and a wider table stays wide.
        whole = (self.folder / "series.csv").read_text()
        (self.folder / "series.csv").write_text(whole[:-100])
        self.formicary(sweep)
        self.assertEqual(self.formicary("merge series.csv").stdout, whole)
        self.formicary(sweep.replace("--out table.csv", "--shard 1/8"))
        self.assertEqual((self.folder / "series.csv").read_text(), whole)
        self.assertIn("no column", self.formicary(f"{sweep} --all-statistics", 2).stderr)
        everything = self.formicary("sweep scene.toml --ticks 1 --all-statistics").stdout
        self.assertGreater(everything.splitlines()[0].count(","), 50)
