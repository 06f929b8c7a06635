"""Runs pytest as a user would, in a project of the test's own."""

import os
import subprocess
import sys
from dataclasses import dataclass
from xml.etree import ElementTree


@dataclass
class Run:
    output: str
    # By test name: "passed", "failure", "error" or "skipped", and the text that goes with it.
    outcomes: dict[str, str]
    messages: dict[str, str]


def run_pytest(project, *arguments, **settings):
    (project / "pytest.ini").write_text("[pytest]\npythonpath = .\n", encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")} | settings
    command = [sys.executable, "-m", "pytest", "--strict-markers", "--junit-xml=report.xml", *arguments]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8")
    run = Run(done.stdout + done.stderr, {}, {})
    for case in ElementTree.parse(project / "report.xml").iter("testcase"):
        run.outcomes[case.get("name")] = case[0].tag if len(case) else "passed"
        run.messages[case.get("name")] = "".join(part.text or "" for part in case)
    return run
