"""A starter bot for inarow. It wins if it can, blocks if it must, and otherwise builds a line."""
import sys

ME, THEM = 1, 2
stones, width, height, goal = {}, 0, 0, 5  # stones maps (x, y) to ME or THEM


def longest(x, y, owner):
    """The longest line that `owner` would have through the square."""
    def run(dx, dy, n=1):
        return run(dx, dy, n + 1) if stones.get((x + n * dx, y + n * dy)) == owner else n - 1
    return max(1 + run(dx, dy) + run(-dx, -dy) for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)])


def worth(square):
    """The bot plays the square that is worth most. Improve this."""
    mine, theirs = longest(*square, ME), longest(*square, THEM)
    off_centre = abs(square[0] - width // 2) + abs(square[1] - height // 2)
    return mine >= goal, theirs >= goal, max(mine, theirs), mine, -off_centre


for line in sys.stdin:
    command, *words = line.replace(",", " ").upper().split() or ["INFO"]
    if command in ("START", "RECTSTART"):
        stones, width, height = {}, int(words[0]), int(words[-1])
        print("OK", flush=True)
    elif command == "INFO":
        goal = int(words[1]) if words[:1] == ["WIN_LENGTH"] else goal
    elif command == "BOARD":
        stones = {}
    elif command.isdigit():  # one stone of BOARD: x,y,owner
        stones[int(command), int(words[0])] = int(words[1])
    elif command in ("BEGIN", "TURN", "DONE"):
        if command == "TURN":
            stones[int(words[0]), int(words[1])] = THEM
        free = [(x, y) for y in range(height) for x in range(width) if (x, y) not in stones]
        x, y = max(free, key=worth)
        stones[x, y] = ME
        print(f"{x},{y}", flush=True)  # without the flush, the move would never arrive
    elif command == "END":
        break
    else:
        print("UNKNOWN", command, flush=True)
