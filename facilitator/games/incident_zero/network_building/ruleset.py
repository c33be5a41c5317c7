"""Network Building, as the engine sees it."""

from facilitator.engine.ruleset import with_content
from facilitator.games.incident_zero.module import Module
from facilitator.games.incident_zero.network_building import (
    bot,
    debrief,
    guide,
    kit,
    offers,
    play,
    printouts,
    review,
    setup,
    turns,
    view,
)
from facilitator.games.incident_zero.network_building.setup import (
    BuildingContent,
    BuildingOptions,
    Setup,
)
from facilitator.games.incident_zero.network_building.state import State


class NetworkBuilding(Module[BuildingContent, BuildingOptions, Setup, State]):
    content_type = BuildingContent
    options_type = BuildingOptions
    setup_type = Setup
    state_type = State
    # A team that is turns ahead holds the cards that the others will draw.
    race_is_secret = True
    boxes_by_turn = False
    card_kinds = {
        "server": "servers",
        "device": "devices",
        "requirement": "requirements",
        "network event": "events",
    }

    form = with_content(setup.form)
    prepare = with_content(setup.prepare)
    first_game = staticmethod(setup.first_game)
    summary = staticmethod(guide.summary)
    briefing = with_content(guide.briefing)

    move_rules = play.RULES
    after_move = staticmethod(turns.note_rivals)
    start = staticmethod(play.start)
    correct = staticmethod(play.correct)
    status = staticmethod(play.status)
    trackers = staticmethod(view.trackers)

    offers = staticmethod(offers.offers)
    board = staticmethod(view.board)
    guide = staticmethod(guide.guide)
    secrets = staticmethod(view.secrets)
    uncovered = staticmethod(view.uncovered)
    faces = with_content(view.faces)

    rank = staticmethod(play.rank)
    findings = staticmethod(debrief.findings)
    review = staticmethod(review.review)

    sheet = staticmethod(printouts.sheet)
    reference = staticmethod(printouts.reference)
    kit = with_content(kit.kit)
    referee_pages = staticmethod(printouts.referee_pages)

    policy = staticmethod(bot.policy)
    policy_words = bot.WORDS
