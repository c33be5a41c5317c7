"""Hardening, as the engine sees it."""

from facilitator.engine.ruleset import with_content
from facilitator.games.incident_zero.hardening import (
    bot,
    debrief,
    guide,
    kit,
    offers,
    play,
    printouts,
    review,
    setup,
    view,
)
from facilitator.games.incident_zero.hardening.cards import HardeningContent, HardeningOptions
from facilitator.games.incident_zero.hardening.setup import Setup
from facilitator.games.incident_zero.hardening.state import State
from facilitator.games.incident_zero.module import Module


class Hardening(Module[HardeningContent, HardeningOptions, Setup, State]):
    content_type = HardeningContent
    options_type = HardeningOptions
    setup_type = Setup
    state_type = State
    race_is_secret = True
    card_kinds = {"tactic": "tactics", "defense": "defenses"}

    form = with_content(setup.form)
    prepare = with_content(setup.prepare)
    summary = staticmethod(guide.summary)
    briefing = with_content(guide.briefing)

    move_rules = play.RULES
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
