"""Runs clang-tidy on all the code, and the compiler with warnings as errors on all but the tests.

Most of their time goes into the libraries' headers, so the files of a target are checked together, as one unit.
Names in unnamed namespaces must therefore differ within a target. A check that has passed is not run again until
its command, its settings or a file that it reads has changed.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def targets(build, folders):
    """Maps each target to its compiler, its flags and its source files."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        sources = [source]
        if source.parent.name == "Unity":
            sources = [Path(file) for file in re.findall(r'#include "(.+)"', source.read_text())]
        sources = [file for file in sources
                   if not file.is_relative_to(build) and any(file.is_relative_to(folder) for folder in folders)]
        if not sources:
            continue
        compiler, *words = shlex.split(entry["command"])
        flags = [word for before, word in zip([""] + words, words)
                 if before == "-isystem" or re.match(r"-(D|I|W|std=|fPIC|isystem)", word)]
        name = re.search(r"CMakeFiles/([^/]+)\.dir", entry["command"]).group(1)
        found.setdefault(name, (compiler, flags, []))[2].extend(sources)
    return found


def fingerprint(compiler, flags, unit):
    """Of the settings, and of every file that the unit reads."""
    rule = subprocess.run([compiler, "-M", *flags, str(unit)], capture_output=True, text=True, check=False).stdout
    files = [ROOT / ".clang-tidy", unit, *map(Path, shlex.split(rule.replace("\\\n", " "))[1:])]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest() if rule else None


def run(job):
    title, command, stamp, inputs = job
    passed = f"{inputs} {shlex.join(command)}"
    if inputs and stamp.exists() and stamp.read_text() == passed:
        print(f"{title}: ok (unchanged)", flush=True)
        return False
    start = time.monotonic()
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    failed = result.returncode != 0
    stamp.write_text("" if failed else passed)
    print(f"{result.stdout if failed else ''}{title}: {'FAILED' if failed else 'ok'} ({time.monotonic() - start:.0f} s)", flush=True)
    return failed


def main():
    build = Path(sys.argv[1]).resolve()
    folders = [Path(folder).resolve() for folder in sys.argv[2:]] or [ROOT]
    (build / "lint").mkdir(exist_ok=True)
    tidy_jobs, compiler_jobs = [], []
    for name, (compiler, flags, sources) in sorted(targets(build, folders).items(), key=lambda item: -len(item[1][2])):
        unit = build / "lint" / f"{name}.cpp"
        unit.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sorted(sources)))
        inputs = fingerprint(compiler, flags, unit)
        tidy_jobs.append((f"clang-tidy {name}", [
            "clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
            f"--header-filter=^{re.escape(str(ROOT))}/(sim|editor|app|tests)/", str(unit),
            "--", *(flag for flag in flags if not flag.startswith("-W"))], unit.with_suffix(".tidy"), inputs))
        if not sources[0].is_relative_to(ROOT / "tests"):
            compiler_jobs.append((f"compiler {name}", [compiler, "-fsyntax-only", *flags, "-Werror", str(unit)],
                                  unit.with_suffix(".compiler"), inputs))
    if not tidy_jobs:
        sys.exit("There is no code to check in " + ", ".join(map(str, folders)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(1 if any(list(pool.map(run, tidy_jobs + compiler_jobs))) else 0)


main()
