"""One seeded game of each ruleset, written out as each audience sees it.

After a change that is meant to alter them, run `python -m tests.games.playthrough` and read the
difference before committing it.
"""

import textwrap
from pathlib import Path

from facilitator.decks.catalog import abouts, find_ruleset
from facilitator.drawing.box import Box
from facilitator.drawing.canvas import Canvas
from facilitator.drawing.table import BOARD_HEIGHT, BOARD_WIDTH, draw_board
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from facilitator.lesson import seats
from facilitator.reports import debrief
from tests.playing import RULESETS, random_game, table_of

FOLDER = Path(__file__).with_name("playthroughs")
SEED, MOST_MOVES = 7, 20
SEATS = "seats"  # what each seat has besides the players' view
AUDIENCES = [*(each.value for each in Audience), SEATS]


def path_of(ruleset_id, audience):
    return FOLDER / f"{ruleset_id}.{audience}.txt"


def playthrough(ruleset_id, seen_by):
    """Under each move stands only what it changed."""
    setup = {**find_ruleset(ruleset_id).first_game(), "cards": "dealt", "seed": SEED}
    out, before = [f"# {abouts()[ruleset_id].title}, as seen by: {seen_by}"], {}
    for table in random_game(table_of(ruleset_id, **setup), SEED, MOST_MOVES):
        out.append(f"\n## {table.cursor}. {table.status.when()}")
        if seen_by == Audience.FACILITATOR.value:
            out.append(f"Move: {table.entry.label} {table.entry.move}")
        now = _seats(table) if seen_by == SEATS else _seen(table, Audience(seen_by))
        for heading, lines in now.items():
            if lines != before.get(heading, []):
                out += _paragraphs(heading, lines)
        before = now
    if seen_by != SEATS:
        out += _debrief(table, Audience(seen_by))
    return "\n".join(out) + "\n"


def _debrief(table, audience):
    out = ["\n## Debrief"]
    for section in debrief.findings(table, audience).sections:
        rows = [" | ".join(row) for row in (section.columns, *section.rows) if row]
        out += _paragraphs(section.heading, [*section.paragraphs, *rows])
    for name, prompts in debrief.prompts(table, audience).items():
        out += _paragraphs(f"Prompts, {name}", prompts)
    return out


def _seats(table):
    seen = {}
    for side in table.status.outcomes:
        seen[f"{side}'s hand"] = [face.title for face in table.secrets().hands.get(side, ())]
        seen[f"{side}'s offers"] = [_offer(each) for each in seats.offers(table, side)]
    return seen


def _seen(table, audience):
    view, canvas = view_of(table, audience), Canvas()
    draw_board(canvas, Box(0, 0, BOARD_WIDTH, BOARD_HEIGHT), view)
    guide = table.referee.guide(table.setup, table.state)
    return {
        "Log": [line.text if line.public else f"Secret: {line.text}" for line in view.lines],
        "Trackers": view.tracker_lines(),
        "Board": [" / ".join(canvas.words)],
        "Offers": [_offer(each) for each in table.offers(audience)],
        "Guide": [f"{p.heading}: {p.text}" for p in guide if audience is Audience.FACILITATOR],
    }


def _offer(offer):
    name = " ".join(filter(None, (offer.key and f"[{offer.key}]", offer.label, offer.cost)))
    if offer.why_not:
        return f"{name}: closed. {offer.why_not}"
    asks = [
        f"{ask.label} ({len(ask.options)})" if ask.options and not ask.covered else ask.label
        for ask in offer.asks
    ]
    return f"{name}: {', '.join(asks)}" if asks else name


def _paragraphs(heading, lines):
    indents = {"initial_indent": "  ", "subsequent_indent": "    "}
    return [f"{heading}:", *(textwrap.fill(line, 100, **indents) for line in lines or ["(none)"])]


if __name__ == "__main__":
    for each in RULESETS:
        for audience in AUDIENCES:
            path_of(each, audience).write_text(playthrough(each, audience), encoding="utf-8")
