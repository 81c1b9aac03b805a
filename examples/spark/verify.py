"""Checks dedupe.py against `urlwash dedupe` in Spark's local mode, on awkward samples or on the given files."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
URLWASH = ["node", str(HERE / "../../dist/cli/main.js")]
LOCAL_SETTINGS = [
    "spark.master=local[2]",
    "spark.ui.enabled=false",
    "spark.driver.host=127.0.0.1",
    "spark.driver.bindAddress=127.0.0.1",
    "spark.sql.files.openCostInBytes=1",
]
PARTITIONS = 8
AWKWARD_LINES = [
    b"not a URL",
    b"",
    b"https://a.example/caf\xe9?gclid=1",
    b"https://a.example/caf\xe8",
    "https://a.example/caf\u00e9\u2028?gclid=1".encode(),
    b"\thttps://a.example/padded\t",
    b"https://a.example/inner\ttab",
    b"https://a.example/lone\rreturn",
    b"https://a.example/a b",
]


def write_samples(folder: Path) -> None:
    links = [b"https://Example.com/%d/?utm_id=%d" % (n % 700, n) for n in range(2000)]
    # The line is longer than a partition, which leaves some of them empty.
    overlong = b"https://a.example/" + b"x" * (3 << 20)
    samples = {
        "a-crlf": b"\xef\xbb\xbf" + b"\r\n".join(links[:500] + AWKWARD_LINES) + b"\r\n",
        "b-empty": b"",
        "c-large": b"\n".join([*links, overlong, *AWKWARD_LINES, *links]) + b"\n",
        "d-unended": b"https://example.com/1\nhttps://last.example",
    }
    for name, content in samples.items():
        (folder / name).write_bytes(content)


def run_spark(source: Path, target: Path, options: list[str]) -> subprocess.CompletedProcess[str]:
    size = sum(file.stat().st_size for file in source.iterdir())
    settings = [*LOCAL_SETTINGS, f"spark.sql.files.maxPartitionBytes={size // PARTITIONS + 1}"]
    configuration = [word for setting in settings for word in ("--conf", setting)]
    command = shlex.join([*URLWASH, "key", *options])
    return subprocess.run(
        ["spark-submit", *configuration, HERE / "dedupe.py", source, target, "--command", command],
        env={**os.environ, "SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def lines_of(content: bytes) -> list[bytes]:
    return [line.removesuffix(b"\r") for line in content.removesuffix(b"\n").split(b"\n")] if content else []


def expected_lines(source: Path) -> list[bytes]:
    inputs = [f"--input={file}" for file in sorted(source.iterdir())]
    originals = subprocess.check_output([*URLWASH, "dedupe", *inputs]).removesuffix(b"\n") + b"\n"
    keys = subprocess.check_output([*URLWASH, "key"], input=originals)
    return [key + b"\t" + original for key, original in zip(lines_of(keys), lines_of(originals), strict=True)]


def check_agreement(source: Path, target: Path) -> None:
    run = run_spark(source, target, [])
    if run.returncode:
        sys.exit(run.stdout)
    actual = [line for part in target.glob("part-*") for line in lines_of(part.read_bytes())]
    expected = expected_lines(source)
    if sorted(actual) != sorted(expected):
        differing = [line[:200] for line in sorted(set(actual) ^ set(expected))[:10]]
        sys.exit(f"Spark wrote {len(actual)} lines and urlwash dedupe {len(expected)}; among the differences: {differing}")
    print(f"ok: the same {len(actual):,} keys and originals as urlwash dedupe")


def check_failure(source: Path, target: Path) -> None:
    run = run_spark(source, target, ["--preset", "unknown"])
    if not run.returncode or "--preset must be" not in run.stdout or any(target.glob("part-*")):
        sys.exit(f"{run.stdout}\nA failing command did not fail the job with its message.")
    print("ok: a failing command fails the job, and nothing is written")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")
        source.mkdir()
        for index, file in enumerate(sys.argv[1:]):
            shutil.copyfile(file, source / f"{index:06}")
        if len(sys.argv) == 1:
            write_samples(source)
        check_agreement(source, Path(scratch, "unique"))
        check_failure(source, Path(scratch, "failed"))


if __name__ == "__main__":
    main()
