"""Plays one game of Battleship by the turn protocol: python3 take_turn.py SITE [LEVEL] [PAUSE]"""

import json
import random
import sys
import time
import urllib.error
import urllib.request

SITE = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:3000"
LEVEL = sys.argv[2] if len(sys.argv) > 2 else "random"
# Seconds between turns, so that you can watch. With 0, a game takes a second.
PAUSE = float(sys.argv[3]) if len(sys.argv) > 3 else 0.7

# The letter is the row and the number is the column. Try hiding these better.
fleet = {
    "battleship": {"A1", "A2", "A3", "A4", "A5"},
    "cruiser": {"C3", "D3", "E3", "F3"},
    "submarine": {"J8", "J9", "J10"},
    "frigate": {"E5", "E6", "E7"},
    "destroyer": {"H1", "H2"},
}
untried = [row + str(column) for row in "ABCDEFGHIJ" for column in range(1, 11)]


def choose_move(last_response):
    """Fires at random. Try using last_response["hit"] to do better."""
    return untried.pop(random.randrange(len(untried)))


def answer(turn):
    """Says what the server's move did to our fleet."""
    response = {"turnID": turn["turnID"], "hit": False, "sunk": None}
    for name, cells in fleet.items():
        if turn["move"] in cells:
            cells.remove(turn["move"])
            response["hit"] = True
            if not cells:
                response["sunk"] = name
    if not any(fleet.values()):
        response["lost"] = True
    return response


def post(path, body):
    try:
        with urllib.request.urlopen(SITE + path, json.dumps(body).encode()) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])


game = post("/new_game?name=take_turn.py&level=" + LEVEL, {})
print("Watch at", game["watch"], flush=True)
request = {"gameID": game["gameID"], "turn": {"turnID": 1, "move": choose_move(None)}}
while True:
    time.sleep(PAUSE)
    reply = post("/take_turn", request)
    if "warning" in reply:
        print("Warning:", reply["warning"])
    if "winner" in reply:
        print("The winner is the", reply["winner"])
        break
    request = {"gameID": game["gameID"], "response": answer(reply["turn"])}
    if "lost" not in request["response"]:
        move = choose_move(reply["response"])
        request["turn"] = {"turnID": reply["turn"]["turnID"] + 1, "move": move}
