import subprocess

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program

FILES = {
    "server.js": """
export const scores = async () => ({ ada: [3, 4] });
export const nothing = async () => {};
export const broken = () => Promise.reject(new Error("offline"));
""",
    "server.pyi": """
from gridbuild.dom import Promise
def scores() -> Promise[dict[str, tuple[int, int]]]: ...
def nothing() -> Promise[None]: ...
def broken() -> Promise[int]: ...
""",
    "main.py": """
from typing import Any
from gridbuild.engine import Loop, start_sequence
from server import broken, nothing, scores

loop = Loop(step=1.0)

async def fetch() -> None:
    loose: Any = nothing()
    print(await scores(), await loose, loop.time)
    try:
        await broken()
    except Exception as error:
        print(error, loop.time)

def step() -> None:
    loop.advance(1)

start_sequence(loop, fetch())
fetch()
loop.after(99, fetch)
""",
}
DRIVER = """
import { step } from "./main.mjs";
for (let steps = 0; steps < 5; steps++) {
  await new Promise((resolve) => setTimeout(resolve));
  step();
}
"""


def test_a_promise_is_awaited_on_game_time_and_a_coroutine_that_never_runs_is_warned_of(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text.lstrip(), encoding="utf-8")
    (script,) = compile_and_bundle([Program(tmp_path / "main.py", exports=True)], "publish")
    assert [(fault.line, fault.severity) for fault in script.diagnostics] == [(19, "warning"), (20, "warning")]
    (tmp_path / "main.mjs").write_text(script.code, encoding="utf-8")
    command = [find_node(), "--input-type=module", "--eval", DRIVER]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.stdout, done.stderr) == ("{'ada': (3, 4)} None 2.0\noffline 3.0\n", "")
