"""The benchmarks compare like with like. Nothing is timed here."""

import json

import pytest

from gridbuild.bundle import tools
from tests.benchmarks.bench import HERE, run
from tests.benchmarks.constructs import CHECKED_ROUNDS, GROUPS, kernels_of
from tests.benchmarks.logic import TERSE, load
from tests.support.serving import GRIDBUILD

WORKLOADS = [*sorted((HERE / "workloads").glob("*.py")), *TERSE]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    out = tmp_path_factory.mktemp("compiled")
    run([GRIDBUILD, "compile", *WORKLOADS, *GROUPS, "--out", out])
    return out


@pytest.mark.parametrize("workload", WORKLOADS, ids=lambda path: path.stem)
def test_cpython_the_compiled_module_and_the_twin_agree(workload, compiled):
    expected = load(workload)()
    for module in (compiled / f"{workload.stem}.mjs", workload.with_suffix(".mjs")):
        result, _ = json.loads(run([str(tools.find_node()), HERE / "measure.mjs", "heap", module]))
        assert result == expected, module


@pytest.mark.parametrize("group", GROUPS, ids=lambda path: path.stem)
def test_cpython_the_compiled_kernels_and_their_twins_agree(group, compiled):
    expected = {name: kernel(CHECKED_ROUNDS) for name, kernel in kernels_of(group).items()}
    assert expected
    for module in (compiled / f"{group.stem}.mjs", group.with_suffix(".mjs")):
        results = f"{json.dumps(list(expected))}.map((name) => [name, kernels[name]({CHECKED_ROUNDS})])"
        script = f"import(process.argv[1]).then((kernels) => console.log(JSON.stringify({results})))"
        assert dict(json.loads(run([str(tools.find_node()), "-e", script, module.as_uri()]))) == expected, module


@pytest.mark.parametrize("package", ["three", "esbuild"])
def test_the_cube_is_built_from_the_same_versions_as_the_games(package):
    installed = json.loads((tools.node_modules() / package / "package.json").read_text(encoding="utf-8"))
    assert json.loads((HERE / "cube/package.json").read_text())["dependencies"][package] == installed["version"]
