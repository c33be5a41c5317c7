SETUPS = [
    {},
    {"cards": "dealt", "scenario": "SCENARIO-07", "budget": 200, "public": True},
    {"scenario": "SCENARIO-02", "generated": True, "public": True, "carried_budget": 60},
    {"scenario": "SCENARIO-04", "budget": 150, "instant_replay": True},
    {
        "scenario": "SCENARIO-01",
        "ransom": True,
        "extended": True,
        "carried_budget": 90,
        "failed_domains": ["DOMAIN-04"],
        "house": {"roll_bonuses": True, "single_use": True, "pay_after_talks": True},
    },
]


def scramble(setup, state, rng):
    def other(event):
        words = {"id": "OTHER", "title": "Other", "short": "Other", "text": "Something else."}
        return event.but(**words, cases=(), media=-rng.randint(1, 100), budget=-rng.randint(1, 9))

    schedule = tuple(e if e.turn <= state.turn else other(e) for e in setup.schedule)
    return setup.but(schedule=schedule), state


def secrets(setup, state):
    seen = {event.title for event in setup.schedule if event.turn <= state.turn}
    hidden = [event for event in setup.schedule if event.title not in seen]
    return [word for event in hidden for word in (event.title, event.text)]
