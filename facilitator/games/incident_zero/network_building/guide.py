"""What the Threat Orchestrator should do and say now."""

from facilitator.engine.pages import Line, Passage, Slide
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.network_building import building, turns
from facilitator.games.incident_zero.network_building.network import (
    REQUIRED,
    gaps,
)
from facilitator.games.incident_zero.network_building.setup import BuildingContent, Setup
from facilitator.games.incident_zero.network_building.state import (
    State,
    ending,
    open_event,
    requirement,
    score,
)

ANSWERS = {
    "repair": "P pays for the repair. If the team does nothing, it takes the penalty.",
    "expand": "H hosts another copy, even on the same server. A new server that runs it counts.",
    "recall": "R names the server, and P pays. No harm is done if its services all run elsewhere.",
}


def summary(setup: Setup) -> list[Line]:
    shape = f"{setup.mode.title()}, {setup.difficulty.title()}: {count(setup.turns, 'turn')}"
    lines = [Line(text=f"{shape}, Budget {setup.budget}.", public=True)]
    changes = [f"Played without {setup.left_out}."] if setup.removed else []
    if setup.penalty_factor > 1:
        changes.append(
            f"A missed requirement costs {setup.penalty_factor} times its printed penalty."
        )
    return lines + ([Line(text=" ".join(changes), public=True)] if changes else [])


def guide(setup: Setup, state: State) -> list[Passage]:
    if state.finished:
        worst = [gap.title for gap in gaps(state.network)[:3]]
        question = (
            f"Suppose you were attacking this network. {'. '.join(worst)}. Where do you start?"
        )
        return [
            Passage(
                "The game is over", f"{ending(setup, state)[1]} Keep ten minutes for the debrief."
            ),
            *([Passage("Read aloud", question, "read")] if worst else []),
        ]
    if not state.turn:
        return _briefing(setup)
    if state.now.settled:
        return [Passage("Now", "This turn is settled. Press N to start the next.")]
    if state.now.reveal_due:
        both = bool(turns.undrawn(setup, state)[1])
        cards = "the top requirement and the top event" if both else "the top requirement"
        text = f"Turn up {cards}, then enter what you see."
        if state.now.racing:
            text += " Enter them for one team with R; S copies them to another."
        return [Passage("Now", text)]
    return [*_cards(setup, state), *_advice(setup, state)]


def _briefing(setup: Setup) -> list[Passage]:
    themes = [theme.story for theme in setup.themes if theme.story]
    passages = [
        Passage("Now", "Show the slides with the arrow keys, read the story, then press N."),
        Passage("Read aloud", " ".join((*setup.story, *themes)), "read"),
    ]
    if setup.dealt:
        cards = "The app deals. Give each team the player reference: it is their price list."
    else:
        cards = f"Take out {setup.left_out}. " if setup.removed else ""
        cards += "Shuffle the requirements and the events into two piles. Lay the rest face up."
    return [*passages, Passage("Cards", cards), *(Passage(t.title, t.guide) for t in setup.themes)]


def _cards(setup: Setup, state: State) -> list[Passage]:
    now = "Give them two or three minutes. Enter each purchase, then press N to end the turn."
    if not building.can_buy(setup, state):
        now = "The team can buy nothing, so keep this short: read out the cards and press N."
        if any(server.free for server in state.network.servers):
            now += " First ask whether it wants a service in a free slot (H)."
    if state.now.racing:
        now += " Teams share each draw, so read it out once all have reached this turn."
    passages = [Passage("Now", now)]
    if state.owes_backup:
        passages.append(Passage("Disaster", "Nothing else is sold until they buy backup.", "warn"))
    card, event = requirement(setup, state), setup.events.get(state.draw.event or "")
    if card:
        passages.append(Passage(card.title, f"{card.text} {card.rule}".strip(), "read"))
        if card.judged:
            passages.append(Passage("Your call", "Press Y once the team has met it."))
        elif card.acquired:
            how = "H hosts each one, in a free slot or on a server bought this turn."
            passages.append(Passage("Acquired systems", how))
    if event:
        effect = state.draw.verdict.note if state.draw.verdict else event.rule
        passages.append(Passage(event.title, f"{event.text} {effect}".strip(), "read"))
        if open_event(setup, state) and event.is_choice and not state.now.paid:
            passages.append(Passage("Their choice", ANSWERS[event.effect]))
    lessons = [each.lesson for each in (card, event) if each and each.lesson]
    return passages + [Passage("Teaching point", lesson, "tip") for lesson in lessons]


def _advice(setup: Setup, state: State) -> list[Passage]:
    passages = []
    missing = [service for service in REQUIRED if not state.network.hosts(service)]
    if missing and state.limit - state.turn < 2:
        text = f"The team still has no {listed(missing, 'or')}, and {state.budget} Budget."
        passages.append(Passage("Time is short", text, "warn"))
    idle = sum(server.free for server in state.network.servers)
    if idle:
        text = f"The team has {count(idle, 'free slot')}. Hosting a service there costs nothing."
        passages.append(Passage("If they are stuck", text, "tip"))
    return passages + [Passage(theme.title, theme.guide, "tip") for theme in setup.themes]


def briefing(content: BuildingContent, setup: Setup) -> list[Slide]:
    facts = {
        "budget": setup.budget,
        "turns": count(setup.turns, "turn"),
        "overload_fee": setup.numbers.overload_fee,
        "events": "Then" if setup.first_event == 1 else f"From turn {setup.first_event},",
        "parts": listed(f"{part.title} {part.most}" for part in setup.scoring),
        "reserve": _best_reserve(setup),
        "goal": _goal(setup),
    }
    told = [
        s.but(points=tuple(point.format(**facts) for point in s.points)) for s in content.slides
    ]
    told += [Slide(title=t.title, points=(t.story,)) for t in setup.themes if t.story]
    return [*told, Slide(title="Your brief", points=setup.story)]


def _goal(setup: Setup) -> str:
    if setup.to_win:
        return f"A network that scores {setup.to_win} or more wins."
    empty = score(setup, State(limit=setup.turns, budget=setup.budget)).total
    return (
        "Run all five services to win. An empty network is marked down for what it lacks, so you "
        f"start on {empty}, and building wins those points back."
    )


def _best_reserve(setup: Setup) -> str:
    bands = next(part.bands for part in setup.scoring if part.bands)
    best = max(range(len(bands)), key=lambda place: bands[place].points)
    return f"{bands[best].least} to {bands[best + 1].least - 1}"
