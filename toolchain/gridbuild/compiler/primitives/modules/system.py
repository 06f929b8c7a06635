"""The modules that deal with the interpreter and its surroundings."""

from gridbuild.compiler.primitives.primitive import Module, Primitive

# These are what mypy is told, which leaves out the branches for other platforms.
_FACTS = {"platform": "linux", "byteorder": "little", "maxunicode": 0x10FFFF}

_CLOCKS = (
    Primitive("time", "timeNow"),
    *(Primitive(name, "timeMonotonic") for name in ("monotonic", "perf_counter", "process_time")),
    *(Primitive(name, "timeMonotonicNs") for name in ("monotonic_ns", "perf_counter_ns")),
)

MODULES = (
    Module("logging", has_twin=True),
    Module(
        "sys",
        tuple(Primitive(name, inline=repr(value), attribute=True) for name, value in _FACTS.items()),
        values={"stdout": "stdout", "stderr": "stderr"},
        has_twin=True,
    ),
    Module("time", _CLOCKS, has_twin=True),
    Module("warnings", has_twin=True),
    Module(
        "weakref",
        has_twin=True,
        warning=(
            "in the browser a weak reference keeps its object alive",
            "remove the object yourself when it is done with",
        ),
    ),
)
