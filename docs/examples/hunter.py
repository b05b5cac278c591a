# A Battleship program. Measure it with: battleship arena --program "python3 hunter.py"
import json, random, sys

def wounded_cells(board):
    """The hits since the last time that every hit was part of a wreck."""
    lengths = {ship["name"]: ship["length"] for ship in board["rules"]["fleet"]}
    hits, in_wrecks = set(), 0
    for shot in board["shots"]:
        if shot["result"] in ("hit", "sunk"):
            hits.add((ord(shot["cell"][0]) - 65, int(shot["cell"][1:]) - 1))
        if shot["result"] == "sunk":
            in_wrecks += lengths[shot["ship"]]
            if in_wrecks == len(hits):
                hits, in_wrecks = set(), 0
    return hits

def fire(board):
    rules, hits = board["rules"], wounded_cells(board)
    closed = {shot["cell"] for shot in board["shots"]} | set(rules.get("land", []))
    scores = {}
    for row in range(rules["rows"]):
        for column in range(rules["columns"]):
            # Search on a checkerboard, since a ship of two cells must cover both colours.
            scores[row, column] = (row + column) % 2 + random.random()
    for row, column in hits:
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            # Try the cells beside a hit, and most of all those that carry on a line.
            if (row + down, column + right) in scores:
                scores[row + down, column + right] += 6 if (row - down, column - right) in hits else 2
    cells = (f"{chr(65 + r)}{c + 1}" for r, c in sorted(scores, key=scores.get, reverse=True))
    untried = (cell for cell in cells if cell not in closed)
    return {"cells": [next(untried) for _ in range(board["shotsDue"])]}

random.seed(1)  # So that the same run gives the same result.
for line in sys.stdin:
    request = json.loads(line)
    answer = fire(request) if request["type"] == "fire" else {"random": True}
    print(json.dumps(answer), flush=True)
