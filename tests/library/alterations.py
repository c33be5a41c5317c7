"""Exports as somebody might leave them after editing by hand."""

import json
import random

ODD_VALUES = (None, True, -1, 0, 7, 10**6, 10**400, 1.5, "", "T-99", "<b>", [], {}, [0], {"a": 1})


def places_in(data):
    """Every list or object, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def altered(text, seed):
    """With one value removed, doubled, or replaced by an odd one or by another of its type."""
    rng, data = random.Random(seed), json.loads(text)
    table = rng.choice(data["tables"])
    present, past = table["entries"][table["cursor"]], rng.choice(table["entries"])
    part = rng.choice([data, table["prepared"], present, present["state"], past, past["state"]])
    places = list(places_in(part))
    if rng.random() < 0.3:  # cards' own fields would otherwise outnumber all the rest
        places = [(holder, key) for holder, key in places if holder is part]
    holder, key = rng.choice(places)
    how = rng.choice(["remove", "odd", "other", "double"])
    if how == "remove":
        del holder[key]
    elif how == "odd":
        holder[key] = rng.choice(ODD_VALUES)
    elif how == "double" and isinstance(holder, list):
        holder.append(holder[key])
    else:
        alike = [at[name] for at, name in places if type(at[name]) is type(holder[key])]
        holder[key] = json.loads(json.dumps(rng.choice(alike)))
    return json.dumps(data)
