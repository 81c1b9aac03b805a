"""Keys and deduplicates files of URLs by piping each partition through `urlwash key`."""

import argparse
import os
import shlex

from pyspark import RDD
from pyspark.sql import SparkSession
from pyspark.sql import functions as F


def keys_of(urls: RDD[bytes], command: list[str]) -> RDD[bytes]:
    """A key for each URL, in order. That of an invalid line is empty."""
    # RDD.pipe speaks strict UTF-8 and a URL may hold any byte, so bytes travel as Latin-1 characters.
    # The command fails on an input without any URL, which a partition may be, so each gets one line more.
    lines = "{ echo https://example.com/; iconv -f UTF-8 -t ISO-8859-1; }"
    pipeline = f"{lines} | {shlex.join(command)} | tail -n +2 | iconv -f ISO-8859-1 -t UTF-8"
    shell = shlex.join(["bash", "-o", "pipefail", "-c", pipeline])
    text = urls.map(lambda url: url.decode("latin-1"))
    # By default the command gets no PATH, and its failure is ignored.
    keys = text.pipe(shell, env={"PATH": os.environ["PATH"]}, checkCode=True)
    return keys.map(lambda key: key.removesuffix("\r").encode("latin-1"))


def deduplicate(spark: SparkSession, source: str, target: str, command: list[str]) -> None:
    """Writes `key<TAB>original` for the first original of each key, and for every invalid line."""
    # Not textFile, which replaces bytes that are not UTF-8 and also ends a line at a lone CR.
    rows = spark.read.text(source, lineSep="\n").select(
        F.col("value").cast("binary"),
        # Spark orders partitions by size, so a line's place has to be spelled out.
        "_metadata.file_path",
        "_metadata.file_block_start",
        F.monotonically_increasing_id(),
    )
    lines = rows.rdd.map(lambda row: (row[1:], bytes(row[0])))
    keyed = keys_of(lines.values(), command).zip(lines)
    # An invalid line is grouped by its place, so that it is a duplicate of nothing.
    groups = keyed.map(lambda pair: (pair[0] or pair[1][0], pair))
    firsts = groups.reduceByKey(min).values().map(lambda pair: (pair[0] + b"\t" + pair[1][1],))
    spark.createDataFrame(firsts, "line binary").select(F.col("line").cast("string")).write.text(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="a file, a folder or a glob, with a URL a line")
    parser.add_argument("target", help="a folder that does not exist yet")
    parser.add_argument("--command", default="urlwash key", help="what each executor runs (default: %(default)s)")
    arguments = parser.parse_args()
    with SparkSession.builder.appName("urlwash").getOrCreate() as spark:
        deduplicate(spark, arguments.source, arguments.target, shlex.split(arguments.command))


if __name__ == "__main__":
    main()
