#!/usr/bin/env python3
"""Brings the catalogues up to date with the source, or checks that they are up to date and complete.

Usage: catalogues.py LUPDATE update|check
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

LANGUAGES = ("en", "de", "es")
SOURCE_FOLDERS = ("app", "engine", "widgets")

Key = tuple[str, str, str]


def run_lupdate(lupdate: str, root: Path, catalogue: Path) -> None:
    only_plurals = ["-pluralonly"] if catalogue.stem == "rowmend_en" else []
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
    command = [lupdate, "-I", ".", *options, *only_plurals, *SOURCE_FOLDERS, "-ts", str(catalogue)]
    result = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    # Where lupdate misreads a class, it files the texts under a name that the program never asks for.
    # Sentence has no Q_OBJECT because it must build without Qt.
    if result.returncode != 0 or re.search(r":\d+: (?!Class 'rowmend::Sentence' lacks)", result.stderr):
        sys.exit(result.stderr)


def messages_in(catalogue: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), entry.findtext("source", ""), entry.findtext("comment", "")): entry
        for context in ElementTree.parse(catalogue).iter("context")
        for entry in context.iter("message")
    }


def placeholders_in(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d\d?|n)|\{\d\}", text))


def fault_of(message: ElementTree.Element) -> str | None:
    translation = next(message.iter("translation"))
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(form.strip() for form in forms):
        return "is not translated"
    wanted = placeholders_in(message.findtext("source", ""))
    # A singular may spell out its number, as in "Last day".
    for index, form in enumerate(forms):
        may_lack = {"%n", "%Ln"} if index == 0 and len(forms) > 1 else set()
        if placeholders_in(form) not in (wanted, wanted - may_lack):
            return f"has other placeholders in “{form}”"
    return None


def faults_in(lupdate: str, root: Path, catalogue: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(catalogue, folder))
        run_lupdate(lupdate, root, fresh)
        wanted = messages_in(fresh)
    stored = messages_in(catalogue)
    faults = {key: "is no longer in the source" for key in stored if key not in wanted}
    for key, message in wanted.items():
        if fault := fault_of(message) if key in stored else "is not in the catalogue":
            faults[key] = fault
    return [f"{catalogue.name}: {context}: “{text}” {fault}" for (context, text, _), fault in faults.items()]


def main(lupdate: str, verb: str) -> None:
    folder = Path(__file__).resolve().parent
    catalogues = sorted(set(folder.glob("*.ts")) | {folder / f"rowmend_{name}.ts" for name in LANGUAGES})
    complete = True
    for catalogue in catalogues:
        faults = [f"{catalogue.name} is missing"]
        if catalogue.exists():
            if verb == "update":
                run_lupdate(lupdate, folder.parent, catalogue)
            faults = faults_in(lupdate, folder.parent, catalogue)
        for fault in faults:
            print(fault)
        complete = complete and not faults
    if not complete and verb == "check":
        sys.exit("translations/README.md says how to bring the catalogues up to date.")


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[2] not in ("update", "check"):
        sys.exit(__doc__)
    main(*sys.argv[1:])
