"""Compares generated programs under CPython and Node: python -m tests.fuzz --count 1000 --seed 0"""

import argparse
import sys
from collections import Counter

from tests.fuzz.compare import judge, passes_mypy
from tests.fuzz.generate import generate
from tests.fuzz.shrink import shrink

BATCH = 20


def shrunk(source, verdict, tries):
    def is_alike(other):
        return other.kind == verdict.kind and (other.kind == "different" or other.detail == verdict.detail)

    return shrink(source, lambda sources: [is_alike(other) for other in judge(sources)], tries)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="how many programs")
    parser.add_argument("--seed", type=int, default=0, help="the first program's seed; the others follow it")
    parser.add_argument("--shrink", type=int, default=1500, help="tries at making each failure smaller; 0 omits it")
    options = parser.parse_args(arguments)
    seeds = range(options.seed, options.seed + options.count)
    tally = Counter()
    for start in range(0, len(seeds), BATCH):
        sources = {seed: generate(seed) for seed in seeds[start : start + BATCH]}
        for (seed, source), verdict in zip(sources.items(), judge([*sources.values()]), strict=True):
            if verdict.kind == "refused" and not passes_mypy(source):
                tally["ill-typed"] += 1
                continue
            tally[verdict.kind] += 1
            if verdict.is_fault:
                print(f"seed {seed}: {verdict.kind}: {verdict.detail} (at {verdict.place})", flush=True)
                if options.shrink:
                    print(shrunk(source, verdict, options.shrink), flush=True)
        print(", ".join(f"{number} {kind}" for kind, number in tally.most_common()), flush=True)
    return int(tally["refused"] + tally["crashed"] + tally["different"] > 0)


if __name__ == "__main__":
    sys.exit(main())
