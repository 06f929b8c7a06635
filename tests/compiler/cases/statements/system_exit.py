"""SystemExit has a code, and `except Exception` lets it through."""


def run() -> str:
    log: list[object] = []
    for code in (None, 3):
        try:
            try:
                if code:
                    raise SystemExit(code)
                raise SystemExit
            except Exception:
                log.append("swallowed")
            finally:
                log.append("finally")
        except SystemExit as stop:
            log.append((stop.code, stop.args))
    return str(log)
