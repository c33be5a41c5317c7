"""Backdoors & Breaches: Competitive, as the engine sees it."""

from facilitator.engine.ruleset import with_content
from facilitator.games.backdoors_breaches import (
    bot,
    box,
    debrief,
    guide,
    offers,
    play,
    printouts,
    review,
    setup,
    turns,
    view,
)
from facilitator.games.backdoors_breaches.own_cards import CoreDeckRuleset
from facilitator.games.backdoors_breaches.setup import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    BackdoorsContent,
    BackdoorsOptions,
    Setup,
)
from facilitator.games.backdoors_breaches.state import State


class BackdoorsBreaches(CoreDeckRuleset[BackdoorsContent, BackdoorsOptions, Setup, State]):
    content_type = BackdoorsContent
    options_type = BackdoorsOptions
    setup_type = Setup
    state_type = State
    self_paced = True
    side_word = "Player"
    players = (FEWEST_PLAYERS, MOST_PLAYERS)
    card_kinds = {"attack": "attacks", "detection": "detections", "prep": "preps", "trap": "traps"}
    card_lists = box.LISTS

    form = with_content(setup.form)
    prepare = with_content(setup.prepare)
    summary = staticmethod(guide.summary)
    briefing = with_content(guide.briefing)

    move_rules = play.RULES
    start = staticmethod(turns.start)
    correct = staticmethod(turns.correct)
    status = staticmethod(play.status)
    trackers = staticmethod(turns.trackers)

    offers = staticmethod(offers.offers)
    board = staticmethod(view.board)
    guide = staticmethod(guide.guide)
    secrets = staticmethod(view.secrets)
    faces = with_content(view.faces)

    rank = staticmethod(play.rank)
    findings = staticmethod(debrief.findings)
    review = staticmethod(review.review)

    sheet = staticmethod(printouts.sheet)
    reference = staticmethod(printouts.reference)

    policy = staticmethod(bot.policy)
    policy_words = bot.WORDS
