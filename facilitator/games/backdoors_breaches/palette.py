"""The referee's list of card effects. One pick gives the effect and its usual amounts."""

from facilitator.engine.offers import Ask, Option
from facilitator.engine.words import count
from facilitator.games.backdoors_breaches.cards import EFFECTS, EffectKind


def _option(kind: EffectKind, amount: int) -> Option:
    wording = EFFECTS[kind]
    number = count(amount, wording.noun) if wording.noun else amount
    fields = {"effect": kind, "amount": amount} if amount > 1 else {"effect": kind}
    return Option(fields, wording.choice.format(n=number))


PALETTE = tuple(
    _option(kind, amount)
    for kind, wording in EFFECTS.items()
    for amount in range(1, wording.usual + 1)
)


def effect_asks(remember: str = "") -> tuple[Ask, ...]:
    how = "try gain 2, or just g2. More sets other amounts and durations."
    rare = (("amount", "Another amount"), ("turns", "Turns a modifier lasts"))
    return (
        Ask("", "Effect", "pick", options=PALETTE, help=how, remember=remember),
        *(
            Ask(name, label, "number", low=1, optional=True, remember=remember, section="more")
            for name, label in rare
        ),
    )
