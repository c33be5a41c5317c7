"""What the projector shows large."""

from facilitator.engine.pages import Moment
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches import cards
from facilitator.games.backdoors_breaches.cards import SLOT_ICONS, SLOT_INKS, SLOTS

STEP_WORDS = (
    "{attacker} has a way into {victim}'s network.",
    "{attacker} can stay in {victim}'s network.",
    "{attacker} spreads through {victim}'s network.",
    "{attacker} can get data out of {victim}'s network.",
)


def attack_card(attacker: str, victim: str, title: str, slot: int) -> Moment:
    story = STEP_WORDS[slot].format(attacker=attacker, victim=victim)
    text = story if title == SLOTS[slot] else f"{SLOTS[slot]}: {story}"
    return Moment(kind="card", title=title, text=text, icon=SLOT_ICONS[slot], ink=SLOT_INKS[slot])


def chain_complete(attacker: str, victim: str) -> Moment:
    title = f"{attacker}'s chain on {victim} is complete"
    text = f"{attacker} can steal RP until {victim} removes a card."
    return Moment(kind="headline", title=title, text=text, icon="link-variant")


def removal(defender: str, attacker: str, title: str) -> Moment:
    headline = f"{defender} removes {attacker}'s {title}"
    return Moment(kind="headline", title=headline, icon="shield-check")


def critical(title: str, loser: str, attack_cards: int) -> Moment:
    text = f"{loser} loses {count(attack_cards, 'attack card')}."
    return Moment(kind="headline", title=title, text=text, icon="dice-d20")


def theft(thief: str, victim: str, amount: int) -> Moment:
    return Moment(kind="headline", title=f"{thief} takes {amount} RP from {victim}", icon="robber")


def out(name: str, why: str) -> Moment:
    return Moment(kind="headline", title=f"{name} is out", text=why, icon="skull")


def last_round() -> Moment:
    text = "Everyone is down to one PREP card. After this round, most RP wins."
    return Moment(kind="deadline", title="Last round", text=text)


def prep_card(title: str, text: str, worked: bool) -> Moment:
    icon, ink = (cards.PREP_ICON, cards.PREP_INK) if worked else ("clipboard-remove", "muted")
    return Moment(kind="card", title=title, text=text, icon=icon, ink=ink)


def trap(title: str, rule: str) -> Moment:
    return Moment(kind="card", title=title, text=rule, icon=cards.TRAP_ICON, ink=cards.TRAP_INK)


def detection(name: str, text: str) -> Moment:
    icon, ink = cards.DETECTION_ICON, cards.DETECTION_INK
    return Moment(kind="card", title=name, text=text, icon=icon, ink=ink)
