"""Each measure of random samples, to the last digit."""
# since: 3.14

import statistics
from random import Random


def run() -> str:
    dice = Random(4)
    out: list[str] = []
    for _ in range(200):
        xs = [dice.uniform(-5, 9) * dice.choice([1.0, 1e-9, 1e12]) for _ in range(dice.randrange(7))]
        ns = [dice.randrange(1, 6) for _ in xs]
        try:
            out.append(f"{statistics.multimode(ns)} {statistics.mode(ns)} {statistics.geometric_mean(ns):.10f}")
            out.append(f"{statistics.mean(xs)} {statistics.mean(ns)} {statistics.fmean(xs)} {statistics.fmean(xs, ns)}")
            out.append(f"{statistics.median(xs)} {statistics.median(ns)} {statistics.median_low(ns)} {statistics.median_high(ns)}")
            out.append(f"{statistics.quantiles(xs)} {statistics.quantiles(xs, n=7, method='inclusive')}")
            out.append(f"{statistics.pvariance(xs)} {statistics.pstdev(xs)} {statistics.pvariance(ns)}")
            out.append(f"{statistics.variance(xs)} {statistics.stdev(ns)} {statistics.stdev(xs, 0.3)}")
            out.append(f"{statistics.covariance(xs, ns)} {statistics.harmonic_mean(ns)}")
        except statistics.StatisticsError:
            out.append("too few")
    return "\n".join(out)
