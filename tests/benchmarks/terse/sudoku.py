"""Backtracking with sets of candidates."""

PUZZLE = "000000010400000000020000000000050407008000300001090000300400200050100000000806000"
DIGITS = set(range(1, 10))
PEERS = [
    [
        j
        for j in range(81)
        if j != i and (i // 9 == j // 9 or i % 9 == j % 9 or (i // 27, i % 9 // 3) == (j // 27, j % 9 // 3))
    ]
    for i in range(81)
]


def solve(board: list[int], budget: list[int]) -> bool:
    budget[0] += 1
    options = {i: DIGITS - {board[j] for j in PEERS[i]} for i in range(81) if not board[i]}
    if not options or budget[0] > 1200:
        return True
    cell = min(options, key=lambda i: len(options[i]))
    for digit in sorted(options[cell]):
        board[cell] = digit
        if solve(board, budget):
            return True
    board[cell] = 0
    return False


def run() -> int:
    board = [int(c) for c in PUZZLE]
    budget = [0]
    solve(board, budget)
    return sum(board) + budget[0]
