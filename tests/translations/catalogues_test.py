"""Runs the catalogue check on a tiny project. Usage: catalogues_test.py LUPDATE"""
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "translations"))
import catalogues  # noqa: E402

LUPDATE = sys.argv.pop(1)
SOURCE = 'void f() { QObject::tr("Saved %1"); QObject::tr("%Ln file(s)", nullptr, 2); }'
SAVED = '<message><source>Saved %1</source><translation>%1 gesichert</translation></message>'
FILES = ('<message numerus="yes"><source>%Ln file(s)</source><translation>'
         '<numerusform>Eine Datei</numerusform><numerusform>%Ln Dateien</numerusform>'
         '</translation></message>')


def faults_of(messages, language="de"):
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for folder in catalogues.SOURCE_FOLDERS:
            (root / folder).mkdir()
        (root / "app/a.cpp").write_text(SOURCE)
        catalogue = root / f"rowmend_{language}.ts"
        context = f"<context><name>QObject</name>{messages}</context>"
        catalogue.write_text(f'<TS version="2.1" language="{language}">{context}</TS>')
        return "\n".join(catalogues.faults_in(LUPDATE, root, catalogue))


class CatalogueCheck(unittest.TestCase):
    def test_a_complete_catalogue_passes(self):
        self.assertEqual(faults_of(SAVED + FILES), "")

    def test_english_needs_only_plurals(self):
        self.assertEqual(faults_of(FILES, "en"), "")
        self.assertIn("“%Ln file(s)” is not in the catalogue", faults_of("", "en"))

    def test_a_new_text_is_named(self):
        self.assertIn("“Saved %1” is not in the catalogue", faults_of(FILES))

    def test_an_old_text_is_named(self):
        self.assertIn("“Kept %1” is no longer", faults_of(SAVED + FILES + SAVED.replace("Saved", "Kept")))

    def test_an_unfinished_or_empty_text_is_named(self):
        unfinished = SAVED.replace("<translation>", '<translation type="unfinished">')
        self.assertIn("“Saved %1” is not translated", faults_of(unfinished + FILES))
        self.assertIn("“%Ln file(s)” is not translated", faults_of(SAVED + FILES.replace("%Ln Dateien", "")))

    def test_other_placeholders_are_named(self):
        self.assertIn("“%2 gesichert”", faults_of(SAVED.replace("%1 gesichert", "%2 gesichert") + FILES))
        self.assertIn("“Dateien”", faults_of(SAVED + FILES.replace("%Ln Dateien", "Dateien")))


unittest.main()
