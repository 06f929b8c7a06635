"""Runs development builds under Node, and patches them as the dev client does."""

import json
import subprocess
from dataclasses import asdict

from gridbuild.bundle.libraries import prebundled
from gridbuild.compiler.patching.changes import ModulePatch, Patch, Slot
from gridbuild.compiler.patching.script import patch_script

_DRIVER = """
import { readFileSync } from "node:fs";
const results = [];
for (const [url, patches] of JSON.parse(readFileSync(0))) {
  const driver = (globalThis.__gridbuild__ = {});
  const seen = [];
  results.push(seen);
  try {
    const { run } = await import(url);
    for (const patch of patches) {
      const scripts = await Promise.all(patch?.modules.map(({ script }) => script && import(script)) ?? []);
      seen.push((patch && driver.live.install(patch, scripts)) || run());
    }
  } catch (error) {
    seen.push(`uncaught ${error.stack}`);
  }
}
process.stdout.write("\\n" + JSON.stringify(results));
"""


def add_libraries(folder):
    (folder / "package.json").write_text('{"type": "module"}')
    for library in prebundled():
        (folder / library.name).write_bytes(library.content)


def whole_patch(compiled):
    """One that replaces every function by itself."""
    modules = []
    for file, outline in compiled.outlines.items():
        if functions := outline.functions.values():
            slots = [Slot(each.key, each.title, each.is_cached) for each in functions]
            modules.append(ModulePatch(file, slots, script=patch_script(outline, functions, compiled.outlines)))
    return Patch(modules, [], [])


def run_patched(folder, scripts, patches):
    """For each script, what `run()` returns after each of its patches, or why one was refused. None patches nothing."""
    add_libraries(folder)

    def written(name, text):
        (folder / name).write_text(text, encoding="utf-8")
        return (folder / name).as_uri()

    jobs = []
    for number, (script, steps) in enumerate(zip(scripts, patches, strict=True)):
        records = [patch and asdict(patch) for patch in steps]
        for at, module in enumerate(module for record in records if record for module in record["modules"]):
            module["script"] = module["script"] and written(f"patch-{number}-{at}.mjs", module["script"])
        jobs.append([written(f"patched-{number}.mjs", script.code), records])
    command = ["node", "--input-type=module", "-e", _DRIVER]
    done = subprocess.run(command, input=json.dumps(jobs).encode(), capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout.rpartition(b"\n")[2])
