"""`labyrint best`: the best time of each code."""

import json
from argparse import Namespace

from game.cli.stored import existing_store
from game.language.translation import clock_time, tr
from game.records.results import Results


def run(options: Namespace) -> None:
    with existing_store() as store:
        played = Results(store).recent().result() if store else []
        if store and store.unreadable:  # an empty list would be a wrong answer
            raise store.problems.pop()
    times = [(str(code), time, moves) for code, time, moves, *_ in played if time is not None]
    if options.json:
        keys = ("code", "milliseconds", "moves")
        print(json.dumps([dict(zip(keys, row, strict=True)) for row in times]))
    elif not times:
        print(tr("No best times yet. Finish a maze without help to set one."))
    else:
        # A picture code is far too long to line the others up with.
        width = max(len(each.code.short_name) for each in played if each.milliseconds is not None)
        for code, time, moves in times:
            print(f"{code:{width}}  {clock_time(time, 3):>11}  {tr('{moves} moves', moves=moves)}")
