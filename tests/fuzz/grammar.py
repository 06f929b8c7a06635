"""The templates that programs are made of. Each is well typed if its holes are.

`$int` is any expression of that kind, `@int` a variable that may be assigned, and `$int~i` an expression that may also
read `i`. `$T` is one kind throughout a template. `$block` and `$loop` stand for statements; `$id` is a fresh number.
The accepted differences are kept out: no int is stored as a float, no floats are summed.
"""

TYPES = {
    "int": "int",
    "bool": "bool",
    "str": "str",
    "float": "float",
    "ints": "list[int]",
    "pair": "tuple[int, str]",
    "table": "dict[str, int]",
    "grid": "dict[tuple[int, str], list[int]]",
    "bag": "set[int]",
    "maybe": "int | None",
    "either": "int | str",
    "seq": "Sequence[int]",
    "unit": "Unit",
    "cell": "Cell",
    "hue": "Hue",
    "fn": "Callable[[int], int]",
    "stream": "Iterator[int]",
    "coro": "Generator[int, int | None, int]",
}
# Every program has the first three. It has only a few of the others, so that these meet each other often.
BASIC, OPTIONAL = [*TYPES][:3], [*TYPES][3:]
BOUND_NAMES = {"i": "int", "j": "int", "k": "int", "w": "str"}
# Kinds whose repr is the same in both, and kinds that have an order.
PRINTABLE = ["int", "bool", "str", "ints", "pair", "table", "grid", "maybe", "either", "seq", "unit", "cell", "hue"]
ORDERED = ["int", "str", "ints", "pair", "cell"]


def _options(text):
    return [option.strip() for line in text.strip().splitlines() for option in line.split(" ; ")]


LITERALS = {
    "int": _options("0 ; 1 ; 2 ; 3 ; 5 ; 7 ; 12 ; (-1) ; (-2) ; (-9) ; 255 ; 2147483647 ; (-2147483649) ; 4294967296"),
    "float": _options("0.0 ; (-0.0) ; 0.5 ; 2.5 ; (-1.5) ; 0.1 ; 3.0 ; 1e-07 ; 1e+16 ; 2.675"),
    "bool": _options("True ; False"),
    "str": _options("'' ; 'a' ; 'b' ; 'ab c' ; '12' ; ' -3 ' ; 'é🐍' ; '\\uffee' ; '__proto__' ; \"it's\""),
    "ints": _options("[3, -1, 2] ; [10, 9, 0, 9] ; [0] ; list[int]()"),
    "pair": _options("(1, 'a') ; (0, '') ; (-1, '1')"),
    "table": _options("{'a': 1, 'b': 0} ; {'12': 2, '': -1, 'a': 5} ; dict[str, int]()"),
    "grid": _options("{(1, 'a'): [1], (0, ''): [2, 3]}"),
    "bag": _options("{1, 2, 3} ; {0} ; set[int]()"),
    "maybe": _options("as_maybe(None) ; as_maybe(0) ; as_maybe(4)"),
    "either": _options("as_either('') ; as_either(1) ; as_either('1')"),
    "seq": _options("as_seq((1, 2)) ; as_seq([1, 2]) ; as_seq(range(1, 3))"),
    "unit": _options("Unit(2) ; as_unit(Boss(0)) ; as_unit(Boss(5, tag='b'))"),
    "cell": _options("Cell(0) ; Cell(1, 2) ; Cell(y=-1, x=1)"),
    "hue": _options("Hue(1) ; Hue['BLUE']"),
    "fn": _options("as_fn(abs) ; as_fn(lambda i: i + 1)"),
    "stream": _options("iter([1, 2, 3]) ; iter(range(5))"),
    "coro": _options("echo(1) ; echo(3)"),
}

# `$K` is the kind that is wanted.
ANY_KIND = _options("""
    note($id, $K) ; note($id, $K) ; note(value=$K, tag=$int) ; ($K if $test else $K) ; ($K or $K) ; ($K and $K)
    ($K, $T)[0] ; [$K, $K][$bool] ; (lambda: $K)()
""")

EXPRESSIONS = {
    "int": _options("""
        ($int + $int) ; ($int - $int) ; ($int * $small) ; ($int // $int) ; ($int % $int) ; (-$int) ; (~$int)
        ($int & $int) ; ($int | $int) ; ($int ^ $int) ; ($int >> $small) ; ($int << $small) ; ($int >> 33)
        ($int * $int % 1000003) ; (($int * 1103515245 + $int) & 4294967295) ; (($int << 35 ^ $int) & 1099511627775)
        (($int * $int - $int * $int) % $int) ; ($int ** 2 % 97) ; pow($int, 5, 101) ; divmod($int, $int)[$bool]
        ($bool + $bool) ; ($int * $bool) ; (-$bool) ; ($bool << 2) ; ($int & $bool) ; ($bool // $small) ; (+$bool)
        abs($int) ; min($int, $int) ; max($int, $int, $int) ; int($float) ; round($float) ; round($int, -1)
        int($str) ; int($bool) ; math.floor($float) ; ($int).bit_length() ; $small ; $small
        $ranged ; $ranged ; ($ranged * $ranged) ; ($ranged - $ranged) ; ($ranged ^ $ranged) ; ($ranged // $ranged)
        ($ranged % $ranged) ; ($ranged << $ranged % 34) ; ($ranged >> $ranged) ; ($ranged | $int) ; LIMIT ; Rules.TOP
        next($coro) ; @coro.send($int) ; @coro.send($maybe) ; @coro.throw(Oops($int)) ; $coro.throw(KeyError)
        $unit.late ; $unit.half($int) ; Boss.half($int) ; $unit($int) ; $unit.peek() ; Rules.size ; Rules().scaled($int)
        len($str) ; len($ints) ; len($table) ; len($bag) ; len($seq) ; $str.find($str) ; $str.count($str)
        $ints[$small] ; $ints[-1] ; $seq[$small] ; $ints.pop() ; $ints.index($int) ; $seq.count($int) ; $pair[0]
        sum($ints) ; sum($stream) ; sum($bool~i for i in $seq) ; max($seq, default=$int) ; ord($str[$small])
        min($ints, key=lambda i: $int~i) ; $table[$str] ; $table.get($str, $int) ; $table.pop($str, $int)
        $table.setdefault($str, $int) ; ($maybe or $int) ; next($stream) ; next($stream, $int) ; $fn($int)
        $unit.hp ; $unit.level ; $unit.count ; Unit.count ; $unit.act($int) ; $unit.act(w=$str, i=$int) ; $cell.x
        $hue.value ; $unit[$int] ; $call ; $call ; (@int := $int) ; spread($int, *$ints, last=$int)
        (@maybe + $int if @maybe is not None else $int) ; (len(@either) if isinstance(@either, str) else @either)
    """),
    "float": _options("""
        ($float + $float) ; ($float - $int) ; ($int * $float) ; ($float * $float) ; ($int / $int) ; ($float / $float)
        ($float // $float) ; ($float % $float) ; ($int % $float) ; ($float // $int) ; (-$float) ; abs($float)
        float($int) ; float($str) ; round($float, $small) ; min($float, $float) ; max($float, $float)
        ($bool * $float) ; ($bool / 2) ; math.sqrt($float) ; math.copysign($float, $int) ; math.fmod($float, $int)
    """),
    "bool": _options("""
        ($O < $O) ; ($O >= $O) ; ($O <= $O < $O) ; ($P == $P) ; ($P != $P) ; ($int < $float) ; ($int == $bool)
        ($float == $float) ; (not $float >= $float) ; ($int != $int == $int) ; (not $test) ; bool($test)
        ($bool & $bool) ; ($bool ^ $bool) ; ($bool | $bool) ; ($int in $ints) ; ($int not in $seq) ; ($bool in $bag)
        ($str in $str) ; ($str in $table) ; ($pair in $grid) ; ($int in $stream) ; ($P in ($P, $P)) ; ($P in [$P])
        ($int in range($small, $int, 2)) ; ($cell in {$cell, $cell}) ; ($bag <= $bag) ; ($bag == $bag)
        ($maybe is None) ; ($maybe == $either) ; ($seq == $ints) ; ($hue is Hue.RED) ; ($ints is $ints)
        isinstance($unit, Boss) ; isinstance($either, str) ; any($test~i for i in $stream) ; all($ints)
        $str.startswith($str) ; $str.isdigit() ; (@bool := $bool)
    """),
    "str": _options("""
        ($str + $str) ; ($str * $small) ; $str[$small] ; $str[$small:] ; $str[::-1] ; $str[$maybe:$small]
        str($P) ; repr($P) ; show($float) ; format($float, '.2f') ; format($int, '+,') ; format($bool, '>3')
        '{1}{0!r}'.format($P, $int) ; ('%s|%4d' % ($P, $int)) ; f'{@P}{@float}' ; f'{@int:04x}{@str!r:>6}'
        f'{@ints}{@ints.pop()}{@ints}' ; f'{@unit}{@unit.act(1)}' ; $str.upper() ; $str.strip() ; $str.center(5, '*')
        $str.replace($str, $str) ; $str.join($str~w for w in $table) ; '/'.join($str.split()) ; $pair[1] ; $hue.name
        max($str, $str) ; $unit.tag ; type(as_unit($unit)).__name__ ; (@str := $str)
    """),
    "ints": _options("""
        [$int, $int] ; [*$seq, $int, *$stream] ; ($ints + $ints) ; ($ints * $small) ; $ints[$small:$small]
        $ints[::$small] ; list($stream) ; list($seq) ; sorted($bag) ; list($bag) ; [$int~i for i in $bag]
        sorted($seq, key=$fn, reverse=$bool)
        [$int~i for i in $seq] ; [$int~i for i in $stream if $test~i] ; list($table.values()) ; $unit.items
        [$int~i~j for i in $ints for j in range($small~i)] ; [$int~i~w for i, w in enumerate($str, $int)]
        [$int~i~j for i, j in zip($stream, $seq)] ; $grid[$pair] ; $grid.setdefault($pair, $ints)
        [f($int) for f in [as_fn(lambda j: $int~i~j) for i in $seq]] ; (@ints := $ints)
    """),
    "pair": _options("($int, $str) ; ($int, $str) ; max($pair, $pair) ; ($str, $int)[::-1] ; $grid.popitem()[0]"),
    "table": _options("""
        {$str: $int, $str: $int} ; {**$table, $str: $int} ; ($table | $table) ; dict($table, a=$int)
        {$str~i: $int~i for i in $seq} ; {w: $int~i~w for w, i in $table.items() if $test~w} ; dict(zip($str, $stream))
    """),
    "grid": _options("{$pair: $ints, $pair: $ints} ; {($int~i, $str): [i] for i in $seq} ; $grid.copy()"),
    "bag": _options("""
        {$int, $int} ; set($seq) ; {$int~i for i in $stream} ; ($bag | $bag) ; ($bag & $bag) ; ($bag - $bag)
        ($bag ^ $bag) ; {*$bag, $int, *$seq} ; $bag.union($seq) ; $bag.intersection($stream) ; $bag.copy()
    """),
    "maybe": _options("as_maybe($int) ; as_maybe($bool) ; $table.get($str) ; next($stream, None) ; (@maybe := $maybe)"),
    "either": _options("as_either($int) ; as_either($str) ; as_either($int or $str) ; ($either * 2)"),
    "seq": _options("""
        as_seq($ints) ; as_seq(($int, $int)) ; as_seq(range($small, $small)) ; as_seq(tuple($stream)) ; $seq[$small:]
        as_seq(range(9, $small, -2)) ; $seq[::-1]
    """),
    "unit": _options("Unit($int) ; as_unit(Boss(tag=$str, hp=$int)) ; ($unit + $int) ; ($int + $unit) ; $unit.twin()"),
    "cell": _options("Cell($int, $int) ; Cell(y=$int, x=$int) ; replace($cell, y=$int) ; min($cell, $cell)"),
    "hue": _options("Hue($small) ; list(Hue)[$small]"),
    "fn": _options("""
        as_fn(lambda i: $int~i) ; as_fn($unit.act) ; as_fn($ints.count) ; as_fn(partial(spread, $int, last=$int))
    """),
    "stream": _options("""
        iter($seq) ; as_stream($int~i for i in $seq) ; as_stream(i for i in $stream if $test~i) ; $walk ; $walk
        as_stream(map($fn, $seq)) ; as_stream(filter(lambda i: $bool~i, $seq)) ; as_stream(reversed($ints))
        iter($table.values()) ; as_stream($coro) ; as_stream(Countdown($small)) ; iter($unit)
    """),
    "coro": _options("$dance ; $dance ; echo($small) ; relay($coro) ; drain($stream)"),
}
# Ints whose range the compiler knows.
RANGED = _options("""
    ($int % 7) ; ($int % 64) ; ($int % -5) ; ($int & 255) ; ($int & 4294967295) ; ($int & 2147483647) ; len($str)
    ($int % 9 - 4) ; ($bool + 1) ; abs($int % 9 - 6) ; min($int % 9, 4) ; max($int, 0) ; (~($int & 15)) ; (-($int % 3))
    ($int % 3 if $test else -7) ; ($int % 4 or 40) ; int($bool) ; len($ints) ; $int ; $int ; $int ; $small
""")
SMALL = _options("0 ; 1 ; 1 ; 2 ; 3 ; (-1) ; (-2) ; ($int % 4) ; ($int % 5 - 2)")

SIMPLE_STATEMENTS = _options("""
    @T = $T ; @T = $T ; @T = $T ; out($P) ; out($P, $int) ; out(show($float)) ; out(sorted($bag)) ; out(list($stream))
    @maybe = None ; @maybe = $int ; @either = $str ; @either = $int ; @int = $bool ; @seq = $ints ; @unit = Boss($int)
    @int += $int ; @int -= $bool ; @int //= $int ; @int %= $int ; @int ^= $int ; @int >>= $small ; @int *= $small
    @float += $int ; @float *= $float ; @float /= $int ; @float %= $float ; @bool &= $bool ; @bool |= $bool
    @str += $str ; @ints += $seq ; @ints *= $small ; @bag ^= $bag ; @bag -= $bag ; @table |= $table
    @unit = as_unit(@unit) if $bool else $unit ; [$unit][0] += $int
    $ints[$small] = $int ; $ints[$small] += $int ; $ints[$small:$small] = $seq ; del $ints[$small] ; del $ints[::2]
    $table[$str] = $int ; $table[$str] -= $int ; del $table[$str] ; $grid[$pair] = $ints ; $grid[$pair] += $ints
    $unit.hp = $int ; $unit.hp += $int ; $unit.level = $int ; $unit.level -= $int ; $unit[$int] += $int
    $unit.count += 1 ; Unit.count += 1 ; Boss.count = $int ; $unit.items += [$int] ; $unit.tag += $str
    @ints.append($int) ; @ints.insert($small, $int) ; @ints.remove($int) ; @ints.sort(key=$fn) ; @ints.reverse()
    out(@bag.pop()) ; @bag.update($seq) ; out($bag)
    @bag.add($int) ; @bag.discard($int) ; @table.update($table) ; @T, @str = $T, $str ; @int, @str = $pair
    @int, $ints[@int] = $small, $int ; @ints[0], @ints[-1] = @ints[-1], @ints[0] ; @int = $unit.hp = $ints[0] = $int
    @int, *@ints = $seq ; *@ints, $unit.hp = $stream ; (@int, @str), @T = $pair, $T ; @int, $table[$str] = $seq
    assert $bool, $str ; $call ; $call ; bool($test) and note($id, 1)
    @int = $ranged ; @int = $ranged ; @int += $ranged ; @int &= $ranged ; out($int) ; Rules.size += $small
    @coro.close() ; out(next(@coro, None)) ; out(next(@coro), @coro.send($int)) ; out(@coro.throw(Oops($int)))
    $unit.late = $int ; del $unit.late ; out(hasattr(@unit, 'late')) ; out(getattr($unit, 'late', None))
    del $ints[0], $table[$str] ; del $unit[$int] ; del $ints[$small:$small]
""")
YIELDS = _options("yield $int ; yield $int ; yield $int ; yield from $seq ; yield from $stream ; yield from $ints")
# For a generator that is sent values, and returns one.
EXCHANGES = [
    *_options("""
        yield $int ; out((yield $int)) ; @maybe = yield $int ; @int += (yield $int) or 0 ; out($int, (yield $int), $int)
        @int = yield from $coro ; out((yield from $coro)) ; @ints[$small] = (yield $int) or $int
    """),
    "try:\n yield $int\nexcept GeneratorExit:\n $block\n raise",
    "try:\n yield from $coro\nexcept Oops:\n $block",
    "try:\n yield from $coro\nfinally:\n $block",
]

COMPOUND_STATEMENTS = [
    "if $test:\n $block",
    "if $test:\n $block\nelif $test:\n $block\nelse:\n $block",
    "if $test:\n $leave",
    "if $test:\n $leave",
    "if $test:\n raise Oops($int)",
    "if @maybe is not None:\n out(@maybe + $int)\n $block",
    "if isinstance(@either, str):\n out(@either.upper())\nelse:\n out(-@either)\n $block",
    "if isinstance(@unit, Boss):\n out(@unit.rage)\n $block",
    "for i in $seq:\n $loop~i",
    "for i in $stream:\n $loop~i\nelse:\n $block",
    "for j in range($small, $small + 2):\n $loop~j",
    "for @int in range($small + 2, $small, -1):\n $loop\nelse:\n $block",
    "for w, i in $table.items():\n $loop~i~w",
    "for i in $bag.copy():\n $loop~i",
    "for j, w in enumerate($str):\n $loop~j~w",
    "for i, j in zip($ints, $stream):\n $loop~i~j",
    "left$id = 3\nwhile (left$id := left$id - 1) >= 0 and $test:\n $loop\nelse:\n $block",
    "try:\n $block\nexcept (LookupError, ValueError):\n $block\nelse:\n $block",
    "try:\n $block\nexcept Oops as error$id:\n out(error$id.code)\n $block\nfinally:\n $block",
    "try:\n $block\nexcept ArithmeticError:\n $block\n raise",
    "try:\n $block\nfinally:\n $block",
    "with Guard($bool) as j:\n $block~j",
    "with Guard($bool), Guard($bool):\n $block",
    "with Guard($bool) as @int, Guard($bool) as $ints[$small]:\n $block",
    "with Guard($bool):\n $block\n if $test:\n  raise Oops($int)\n @int = $ranged",
    "with Guard(True):\n if $test:\n  del @int\n  raise Oops(1)\n $block",
    "with managed($int) as j:\n $block~j",
    "with suppress(Oops, LookupError):\n $block\n $block",
    "if len(log) % 3:\n del @T",
    "for j in range($small):\n if j > 0:\n  del @int\n $loop~j",
    "if $test:\n rare$id = $T\n$block\nout(rare$id is None)",
    "gone$id = $int\ntry:\n $block\n if len(log) % 2:\n  del gone$id\n $block\nfinally:\n out((lambda: gone$id)())",
    "k = $ranged\n$block~k\nout(k, $int~k)",
    "k = $ranged\nfor j in range($small, 3):\n out($int~k~j)\n k += $ranged~k\n $loop~k~j\nout(k)",
    "k = $ranged\ntry:\n k = $ranged~k\n $block~k\n k = $ranged~k\nexcept Exception:\n out(k)\nout($int~k)",
    "try:\n out(next(@coro), @coro.send($int), next(@coro))\nexcept StopIteration as end$id:\n out(end$id.value)",
    "next(@coro)\n$block\n@coro.close()\nout(list(@coro))",
    "class Own$id:\n base = $int\n def get(me, i: int) -> int:\n  return me.base + $int~i\nout(Own$id().get($int))",
    "match $seq:\n case []:\n  $block\n case [i, j] if $test~i~j:\n  $block~j\n case [*_, i]:\n  $block~i",
    "match $either:\n case 0 | 1 | '':\n  $block\n case str(w):\n  $block~w\n case _:\n  $block",
    "match as_maybe($maybe), $str:\n case None, w:\n  $block~w\n case int(i), 'a' | '':\n  $block~i",
    "match $cell:\n case Cell(0, i) | Cell(i, 0):\n  $block~i\n case Cell(y=j) if $test~j:\n  $block~j",
    "match $unit:\n case Boss(level=i) if $test~i:\n  $block~i\n case Unit(hp=2, tag=w):\n  $block~w",
    "match $table:\n case {'a': 1, **rest$id}:\n  out(rest$id)\n case {'b': i}:\n  $block~i",
    "match $hue:\n case Hue.RED:\n  $block\n case _:\n  $block",
    "def inner$id(i: int, j: int = $int) -> int:\n $closure~i~j\n@fn = inner$id\nout(inner$id($int))",
]
