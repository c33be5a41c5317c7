"""APT, as the engine sees it."""

from facilitator.engine.ruleset import Ruleset, with_content
from facilitator.games.apt import (
    bot,
    box,
    debrief,
    guide,
    offers,
    play,
    printouts,
    review,
    setup,
    tracking,
    turns,
    view,
)
from facilitator.games.apt.setup import FEWEST_PLAYERS, MOST_PLAYERS, AptContent, AptOptions, Setup
from facilitator.games.apt.state import State


class Apt(Ruleset[AptContent, AptOptions, Setup, State]):
    content_type = AptContent
    options_type = AptOptions
    setup_type = Setup
    state_type = State
    self_paced = True
    side_word = "Player"
    players = (FEWEST_PLAYERS, MOST_PLAYERS)
    card_kinds = {
        "project": "projects",
        "vuln": "vulns",
        "apt-threat": "threats",
        "control": "controls",
    }
    card_lists = box.LISTS

    form = with_content(setup.form)
    prepare = with_content(setup.prepare)
    summary = staticmethod(guide.summary)
    briefing = with_content(guide.briefing)

    move_rules = play.RULES
    before_move = staticmethod(play.before_move)
    start = staticmethod(turns.start)
    correct = staticmethod(tracking.correct)
    status = staticmethod(play.status)
    trackers = staticmethod(tracking.trackers)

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
