"""Checks that the folders include one another in one direction only, and that Snowflake stays in its own."""
import graphlib
import re
import unittest
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[1]
# Each may include only those before it.
LAYERS = ["engine/base", "engine/text", "engine/dialect", "engine/heal", "engine/table", "engine/warehouse",
          "engine/stage", "engine/workspace", "engine/delivery", "engine/snowflake", "engine/jobs", "widgets",
          "app"]
# Only the one factory, and the verbs that offer Snowflake to users, may include its headers.
SNOWFLAKE_USERS = ("engine/snowflake/", "engine/jobs/open_destination.cpp", "engine/jobs/snowflake/",
                   "engine/jobs/alerts/alert_routes.cpp", "engine/jobs/alerts/alert_rules.cpp",
                   "widgets/snowflake/", "app/commands/automation_commands.h", "app/commands/channel.cpp",
                   "app/commands/pipe.cpp")


def includes():
    return [(file.relative_to(ROOT).as_posix(), header)
            for folder in ("engine", "widgets", "app") for file in sorted((ROOT / folder).rglob("*"))
            if file.suffix in (".h", ".cpp")
            for header in re.findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), re.MULTILINE)]


def layer_of(path):
    return next(rank for rank, layer in enumerate(LAYERS) if path.startswith(layer + "/"))


def against_the_order(pairs):
    return [(file, header) for file, header in pairs if layer_of(header) > layer_of(file)]


def snowflake_leaks(pairs):
    return [(file, header) for file, header in pairs
            if header.startswith("engine/snowflake/") and not file.startswith(SNOWFLAKE_USERS)]


def cycle_in(pairs):
    graph = graphlib.TopologicalSorter()
    for file, header in pairs:
        folder, used = (str(PurePosixPath(path).parent) for path in (file, header))
        if folder != used:
            graph.add(folder, used)
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


class Layers(unittest.TestCase):
    maxDiff = None

    def test_no_include_goes_against_the_order(self):
        self.assertEqual(against_the_order(includes()), [])
        self.assertTrue(against_the_order([("engine/text/a.cpp", "engine/heal/b.h")]))

    def test_no_folders_form_a_cycle(self):
        self.assertEqual(cycle_in(includes()), [])
        self.assertTrue(cycle_in([("a/x.cpp", "b/y.h"), ("b/y.cpp", "c/z.h"), ("c/z.cpp", "a/x.h")]))

    def test_snowflake_stays_in_its_folder(self):
        self.assertEqual(snowflake_leaks(includes()), [])
        self.assertTrue(snowflake_leaks([("engine/jobs/push/a.cpp", "engine/snowflake/b.h")]))


unittest.main()
