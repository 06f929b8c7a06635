"""Compares generated programs under CPython and Node: python -m tests.fuzz --count 1000 --seed 0"""

import argparse
import gc
import sys
from collections import Counter

from tests.fuzz.compare import judge, pass_mypy
from tests.fuzz.generate import generate
from tests.fuzz.shrink import shrink
from tests.support.untyped import without_annotations

BATCH = 96


def shrunk(program, verdict, rounds, switches):
    return shrink(program, lambda programs: [each.gist == verdict.gist for each in judge(programs, **switches)], rounds)


def parse(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="how many programs")
    parser.add_argument("--seed", type=int, default=0, help="the first program's seed; the others follow it")
    parser.add_argument("--shrink", type=int, default=30, help="rounds of making each failure smaller; 0 omits it")
    parser.add_argument("--untyped", action="store_true", help="strip the programs of their annotations")
    parser.add_argument("--big-ints", action="store_true", help="compile with ints of any size")
    parser.add_argument("--assertions", action="store_true", help="check each value for `undefined`, and each range")
    return parser.parse_args(arguments)


def main(arguments=None):
    options = parse(arguments)
    # Or a fifth of the time goes to searching mypy's trees for garbage.
    gc.set_threshold(1_000_000)
    switches = {"assertions": options.assertions, "big_ints": options.big_ints}
    seeds = range(options.seed, options.seed + options.count)
    tally = Counter()
    for start in range(0, len(seeds), BATCH):
        typed = {seed: generate(seed) for seed in seeds[start : start + BATCH]}
        programs = {seed: without_annotations(each) if options.untyped else each for seed, each in typed.items()}
        verdicts = dict(zip(programs, judge([*programs.values()], **switches), strict=True))
        refused = [seed for seed, verdict in verdicts.items() if verdict.kind == "refused"]
        is_well_typed = dict(zip(refused, pass_mypy([typed[seed] for seed in refused]), strict=True))
        for seed, verdict in verdicts.items():
            if not is_well_typed.get(seed, True):
                tally["ill-typed"] += 1
                continue
            tally[verdict.kind] += 1
            if verdict.is_fault:
                print(f"seed {seed}: {verdict.kind}: {verdict.detail} (at {verdict.place})", flush=True)
                if options.shrink:
                    for module, text in shrunk(programs[seed], verdict, options.shrink, switches).items():
                        print(f"# {module}.py\n{text}", flush=True)
        print(", ".join(f"{number} {kind}" for kind, number in tally.most_common()), flush=True)
    return int(bool(tally.keys() - {"same", "unfair", "ill-typed"}))


if __name__ == "__main__":
    sys.exit(main())
