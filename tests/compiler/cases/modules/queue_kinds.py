"""Each kind of queue, under the same random calls."""

import queue
from random import Random
from typing import Any


def run() -> str:
    dice = Random(2)
    out: list[object] = []
    kinds: list[queue.Queue[int]] = [queue.Queue(3), queue.LifoQueue(maxsize=4), queue.PriorityQueue()]
    for line in kinds:
        for _ in range(100):
            try:
                if dice.random() < 0.5:
                    line.put_nowait(dice.randrange(50))
                else:
                    out.append(line.get_nowait())
                    line.task_done()
            except (queue.Empty, queue.Full) as error:
                out.append(type(error).__name__)
            out.append((line.qsize(), line.empty(), line.full(), list(line.queue)))
    simple: Any = queue.SimpleQueue()
    simple.put("a", block=False)
    queue.Queue().join()
    return str([out, simple.get(timeout=1)])
