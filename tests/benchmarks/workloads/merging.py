"""2048 played greedily: short lists that are sliced, joined, compared and turned."""

Board = list[list[int]]


def slide(row: list[int]) -> tuple[list[int], int]:
    tiles = [tile for tile in row if tile]
    merged: list[int] = []
    score = 0
    while tiles:
        if len(tiles) > 1 and tiles[0] == tiles[1]:
            merged.append(tiles[0] * 2)
            score += tiles[0] * 2
            tiles = tiles[2:]
        else:
            merged.append(tiles[0])
            tiles = tiles[1:]
    return merged + [0] * (4 - len(merged)), score


def turned(board: Board) -> Board:
    return [list(row) for row in zip(*board[::-1], strict=False)]


def run() -> int:
    total = 0
    board = [[0] * 4 for _ in range(4)]
    for move in range(12000):
        empty = [(x, y) for y in range(4) for x in range(4) if board[y][x] == 0]
        if not empty:
            board = [[0] * 4 for _ in range(4)]
            continue
        x, y = empty[move * 7 % len(empty)]
        board[y][x] = 2
        for _ in range(4):
            results = [slide(row) for row in board]
            slid = [row for row, _ in results]
            if slid != board:
                total += sum(score for _, score in results)
                board = slid
                break
            board = turned(board)
        board = turned(board)
    return total
