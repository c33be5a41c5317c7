"""The picture and colour of each meter, card and choice."""

from facilitator.games.incident_zero.disaster_recovery.cards import (
    Action,
    Event,
    Meter,
    RansomChoice,
    Track,
)

METER_ICONS: dict[Meter, str] = {
    "budget": "cash-multiple",
    "investigation": "magnify",
    "remediation": "wrench",
    "communication": "bullhorn",
    "customers": "account-group",
    "regulators": "scale-balance",
    "media": "newspaper-variant",
    "board": "bank",
    "executives": "account-tie",
}
TRACK_INKS: dict[Track, str] = {
    "investigation": "accent",
    "remediation": "teal",
    "communication": "pink",
}
RANSOM = "lock-alert"
RANSOM_ICONS: dict[RansomChoice, str] = {
    "pay": "cash-fast",
    "negotiate": "handshake",
    "refuse": "hand-back-left",
}
LEAK = "database-export"

_CARDS = {
    "ACTION-01": "fingerprint",
    "ACTION-02": "target",
    "ACTION-03": "text-box-search",
    "ACTION-04": "account-hard-hat",
    "ACTION-05": "bandage",
    "ACTION-06": "lan-disconnect",
    "ACTION-07": "backup-restore",
    "ACTION-08": "key-change",
    "ACTION-09": "email-fast",
    "ACTION-10": "file-sign",
    "ACTION-11": "microphone",
    "ACTION-12": "presentation",
    "holding-statement": "message-text-clock",
    "EVENT-01": "newspaper-variant",
    "EVENT-02": "scale-balance",
    "EVENT-03": "email-alert",
    "EVENT-04": "bank",
    "EVENT-05": "gavel",
    "EVENT-06": "cash-remove",
    "EVENT-07": "video-vintage",
    "EVENT-08": "shield-alert",
    "EVENT-09": "trending-down",
    "EVENT-10": "account-switch",
    "EVENT-11": "exit-run",
    "EVENT-12": "file-document-alert",
    "customers-waiting": "account-clock",
    "regulators-waiting": "clock-alert",
}


def action_icon(card: Action) -> str:
    return _CARDS.get(card.id, METER_ICONS[card.track])


def event_icon(event: Event) -> str:
    return _CARDS.get(event.id, "alert-decagram")
