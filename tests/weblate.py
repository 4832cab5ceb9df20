"""Tests our Fluent files with translate-toolkit, which is what Weblate reads and writes them with.

Usage: python3 tests/weblate.py PONNUKI, where PONNUKI is the built program.
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from translate.storage.fluent import FluentFile

ROOT = Path(__file__).parent.parent
PROGRAM = Path(sys.argv[1]).resolve()

# The English of the sample of the desk's first format, in which one message is reviewed and two need editing.
SAMPLE = ROOT / "engine/translate/tests/translate/samples/format-1.ftl"
SAMPLE_ENGLISH = """\
pass = Pass
moves = { $count ->
    [one] One move
   *[other] { $count } moves
    }
task = Capture the white stone.
"""


def messages(data: bytes) -> dict[str, str]:
    """Each message of a file. The parser raises an error on anything that Weblate would refuse."""
    return {str(unit.getid()): str(unit.source) for unit in FluentFile.parsestring(data).units if not unit.isheader()}


def rewrite(path: Path, changes: dict[str, str]) -> None:
    """Saves a file as Weblate does."""
    store = FluentFile.parsestring(path.read_bytes())
    for unit in store.units:
        if (key := unit.getid()) in changes:
            unit.source = unit.target = changes[key]
    path.write_bytes(bytes(store))


class WeblateTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def ponnuki(self, *words: str) -> Any:
        """The last line of a command's JSON."""
        command = [str(PROGRAM), "--json", "--data-dir", str(self.home), *words]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout.splitlines()[-1])

    def write(self, name: str, data: bytes) -> Path:
        path = self.home / "locales" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def test_each_shipped_message_is_in_the_file_that_has_its_english(self) -> None:
        files = {path: messages(path.read_bytes()) for path in ROOT.glob("locales/*/*.ftl")}
        self.assertGreater(len(files), 100)
        for path, found in files.items():
            english = files[ROOT / "locales/en" / path.name]
            self.assertEqual(sorted(found.keys() - english.keys()), [], path)

    def test_a_language_that_weblate_has_saved_is_the_same_to_us(self) -> None:
        before = self.ponnuki("locale", "status", "de")
        for path in ROOT.glob("locales/de/*.ftl"):
            rewrite(self.write(f"de/{path.name}", path.read_bytes()), {})
        self.assertEqual(self.ponnuki("locale", "status", "de"), before)
        self.assertEqual(self.ponnuki("locale", "check", "de")["faults"], 0)

    def test_a_new_language_and_its_export_are_read_even_with_a_half_typed_message(self) -> None:
        self.ponnuki("locale", "new", "pl", "--name", "[Polski {")
        exported = Path(self.ponnuki("locale", "export", "pl", "--out", str(self.home / "out"))["file"])
        for folder in [self.home / "locales/pl", exported]:
            keys = [key for path in folder.glob("*.ftl") for key in messages(path.read_bytes())]
            self.assertEqual(keys, ["language-name"])

    def test_states_outlast_a_save_but_a_review_does_not_outlast_a_change(self) -> None:
        self.write("en/sample.ftl", SAMPLE_ENGLISH.encode())
        path = self.write("lb/sample.ftl", SAMPLE.read_bytes())
        for changes, expected in [({}, (1, 1, 2)), ({"moves": "Züge: { $count }"}, (1, 0, 2))]:
            rewrite(path, changes)
            status = self.ponnuki("locale", "status", "lb")
            self.assertEqual((status["translated"], status["reviewed"], status["needs_editing"]), expected)
        self.assertIn("# Ask the club about this one.", path.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
