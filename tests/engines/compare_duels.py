"""Compares the duel that check.c printed on another system with the JSON of `glacis-cli run` here."""

import json
import math
import sys
from pathlib import Path

here = json.loads(Path(sys.argv[1]).read_text())
state_hash, outcome, place = Path(sys.argv[2]).read_text().splitlines()
x, _, z = here["units"][1]["position"]
apart_m = math.dist((x, z), [float(number) for number in place.split()])
print(f"The state hash is {'the same' if state_hash == here['state_hash'] else 'different'}.")
print(f"The target ends {apart_m:.1e} m from where it does here, and the shot is a {outcome}.")
# The two systems round sines and powers differently, and a run drifts apart from there.
sys.exit(0 if apart_m < 0.05 and outcome == here["shots"][0]["outcome"] else 1)
