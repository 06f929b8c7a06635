"""The clocks go forward, and the calendar is CPython's."""

import time
from random import Random


def run() -> str:
    out: list[object] = [time.time() > 1.7e9, time.process_time() >= 0]
    for clock in (time.monotonic, time.perf_counter, time.monotonic_ns, time.perf_counter_ns):
        start = clock()
        while clock() == start:
            pass
        out.append(clock() > start)
    dice = Random(1)
    for _ in range(200):
        seconds = dice.uniform(0, 4e9)
        moment: time.struct_time = time.gmtime(seconds)
        out += [moment, moment.tm_yday, time.localtime(seconds)[:8], time.asctime(moment), time.ctime(seconds)]
        out.append(time.strftime("%a %A %b %B %c %d %D %e %F %H %I %j %m %M %p %R %S %T %w %x %X %y %Y %%", moment))
    return str(out)
