"""Runs a program for its time and memory, and prints Markdown tables."""

import json
import os
import resource
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import IO, Any


@dataclass
class Run:
    output: Any
    exit_code: int
    seconds: float
    megabytes: float

    def json(self) -> Any:
        return json.loads(self.output)


def read_text(pipe: IO[bytes]) -> str:
    return pipe.read().decode()


def run(command: Sequence[object], stdin: int | IO[Any] | None = subprocess.DEVNULL,
        consume: Callable[[IO[bytes]], Any] = read_text, limit: float | None = None) -> Run:
    """`consume` takes the output pipe. After `limit` seconds the program is killed."""
    with tempfile.NamedTemporaryFile("r") as report:
        # A child's peak memory starts at its parent's, so a small parent gives a truer figure.
        gnu_time = None if limit else shutil.which("time")
        prefix = [gnu_time, "--format=%M", f"--output={report.name}"] if gnu_time else []
        start = time.perf_counter()
        with subprocess.Popen(prefix + [str(word) for word in command], stdin=stdin,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            timer = threading.Timer(limit, process.kill) if limit else None
            if timer:
                timer.daemon = True
                timer.start()
            assert process.stdout
            output = consume(process.stdout)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if timer:
                timer.cancel()
        kilobytes = int(report.read().split()[-1]) if gnu_time else usage.ru_maxrss
    return Run(output, process.returncode, seconds, kilobytes * 1024 / 1e6)


def median_run(command: Sequence[object]) -> Run:
    """The median of five runs if they are short, and otherwise the only one."""
    runs = [run(command)]
    if runs[0].seconds < 1:
        runs += [run(command) for _ in range(4)]
    return sorted(runs, key=lambda each: each.seconds)[len(runs) // 2]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.3g} ms"
    return f"{seconds:.3g} s" if seconds < 999 else f"{seconds:.0f} s"


def memory(measured: Run) -> str:
    return f"{measured.megabytes:.0f} MB"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def heading(text: str) -> None:
    print(f"\n### {text}\n", flush=True)


def table(*columns: object) -> None:
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
