def chain(error: BaseException | None) -> str:
    return f"{error!r} {error.__suppress_context__} < {chain(error.__context__)}" if error else "end"


def look_up(quietly: bool) -> int:
    try:
        return {"a": 1}["b"]
    except KeyError:
        if quietly:
            raise ValueError("quiet") from None
        raise ValueError("loud")


def run() -> str:
    seen = []
    for quietly in (True, False):
        try:
            look_up(quietly)
        except ValueError as error:
            seen.append(chain(error))
    try:
        raise IndexError("alone")
    except IndexError as error:
        seen.append(chain(error))
    return "\n".join(seen)
