"""Brings the .ts files up to date with the source, and the desktop files with the .ts files.

Then it lists each translation that is missing or does not fit its source text.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DESKTOP_FILES = sorted((HERE.parent / "packaging").glob("org.gridwright.*"))

# Qt's own texts that stand in our windows. Qt does not have them in every language.
QT_TEXTS = {"QPlatformTheme": ["OK", "Cancel", "Close", "Open"]}

# A line to translate, and its translation, in a .desktop file or in XML.
ORIGINAL = re.compile(r"(?P<open>GenericName|Comment|Keywords|\s*<(?:summary|p|li|comment))"
                      r"(?P<sign>[=>])(?P<text>[^<]+)(?P<close>.*)")
TRANSLATED = re.compile(r"\w+\[\w+\]=|\s*<\w+ xml:lang=")
# What a translation must keep: placeholders, tags, file patterns, and the mark of a shortcut.
KEPT = re.compile(r"%L?[\dn]|</?\w+>|\*\.\w+|&|\t")


def desktop_text(path: Path, translations: Callable[[str], dict[str, str]]) -> str:
    """The file with each English line followed by its translations, which come by language."""
    lines = []
    for line in path.read_text("utf-8").splitlines():
        if not TRANSLATED.match(line):
            lines.append(line)
        if found := ORIGINAL.fullmatch(line):
            for language, text in translations(found["text"]).items():
                label = f"[{language}]" if found["sign"] == "=" else f' xml:lang="{language}"'
                lines.append(found["open"] + label + found["sign"] + text + found["close"])
    return "\n".join(lines) + "\n"


def texts_outside_the_source() -> str:
    """As C++, for lupdate to find."""
    contexts = {**QT_TEXTS, "Desktop": [
        found["text"] for path in DESKTOP_FILES for line in path.read_text("utf-8").splitlines()
        if (found := ORIGINAL.fullmatch(line))]}
    return "\n".join(f'QT_TRANSLATE_NOOP("{context}", "{text}");'
                     for context, texts in contexts.items() for text in texts)


def lupdate(tools: Path, catalogues: list[Path], scratch: Path) -> list[str]:
    """Returns its warnings, each of a text that would not be found at run time."""
    (scratch / "outside.cpp").write_text(texts_outside_the_source(), "utf-8")
    run = subprocess.run(
        [tools / "lupdate", "-silent", "-locations", "none", "-no-obsolete", "-I", ".", "-I",
         "solvers", "-I", "app", "solvers", "ui", "app/window", scratch / "outside.cpp", "-ts",
         *catalogues], cwd=ROOT, check=True, capture_output=True, text=True)
    return [line for line in run.stderr.splitlines() if re.search(r"\.(cpp|h):\d+", line)]


def faults_of(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        forms = [form.text or "" for form in
                 message.findall("translation/numerusform") or message.findall("translation")]
        if message.find("translation[@type]") is not None or not all(forms):
            yield f"{catalogue.name}: not translated: {source!r}"
        elif any(set(KEPT.findall(form)) != set(KEPT.findall(source)) for form in forms):
            yield f"{catalogue.name}: the placeholders differ: {source!r}"


def in_each_language(catalogues: list[Path], source: str) -> dict[str, str]:
    return {catalogue.stem.removeprefix("gridwright_"): text for catalogue in catalogues
            for message in ElementTree.parse(catalogue).findall("context[name='Desktop']/message")
            if message.findtext("source") == source and (text := message.findtext("translation"))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder that holds Qt's lupdate")
    parser.add_argument("language", nargs="*", help="the code of a language to begin")
    parser.add_argument("--check", action="store_true", help="change no file")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        catalogues = [Path(shutil.copy(path, scratch)) if options.check else path
                      for path in sorted(HERE.glob("*.ts"))]
        catalogues += [HERE / f"gridwright_{code}.ts" for code in options.language]
        faults = lupdate(options.tools, catalogues, Path(scratch))
        for catalogue in catalogues:
            faults += faults_of(catalogue)
        for path in DESKTOP_FILES:
            text = desktop_text(path, lambda source: in_each_language(catalogues, source))
            if not options.check:
                path.write_text(text, "utf-8")
            elif text != path.read_text("utf-8"):
                faults.append(f"{path.name} is out of date: ./run texts rewrites it")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
