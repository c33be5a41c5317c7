"""Each component in the few words that a price list has room for."""

from facilitator.engine.offers import Listing
from facilitator.games.incident_zero.network_building.cards import (
    ArchitectureCard,
    Component,
    DeviceCard,
    ServerCard,
)
from facilitator.games.incident_zero.network_building.network import Control, Layout

SHORT_NAMES = {
    "SRV-06": "Dev Server",
    "ARCH-02": "3-Zone",
    "SEC-08": "Segmentation Switch",
    "CLOUD-01": "Microservices",
    "CLOUD-02": "Serverless",
    "CLOUD-03": "Cloud Database",
    "CLOUD-04": "CDN",
    "LEGACY-01": "Mainframe",
    "LEGACY-02": "Custom Application",
    "LEGACY-03": "Industrial Control",
    "LEGACY-04": "Obsolete OS",
}
CONTROLS: dict[Control | None, str] = {
    "firewall": "filters traffic",
    "ids": "detects attacks",
    "ips": "detects and blocks",
    "load_balancer": "shares load",
    "vpn": "remote access",
    "email_gateway": "stops phishing",
    "waf": "guards the website",
    "switch": "zones",
    "siem": "detects, keeps logs",
    "honeynet": "decoys",
    "cdn": "absorbs traffic spikes",
}
LAYOUTS: dict[Layout, str] = {
    "flat": "what you have now",
    "segmented": "slows a breach",
    "isolated": "walls in a breach",
    "hybrid": "a private cloud link",
    "cloud_first": "all in the cloud",
}


def short_name(card: str, title: str) -> str:
    return SHORT_NAMES.get(card, title)


def listing(card: Component, price: int) -> Listing:
    return Listing(short_name(card.id, card.title), str(price), effect(card), card.icon)


def effect(card: Component) -> str:
    match card:
        case ServerCard():
            return _server(card)
        case DeviceCard():
            return CONTROLS.get(card.control, "")
        case ArchitectureCard():
            return LAYOUTS[card.layout]
    return ""


def _server(card: ServerCard) -> str:
    if not card.slots:
        return "a trap" if card.role == "decoy" else "needs guarding"
    if card.service:
        spare = card.slots - 1
        return f"{card.service} +{spare}" if spare else f"runs {card.service}"
    if card.role == "legacy":
        return f"any {card.slots}, unsafe"
    return f"runs any {card.slots}"
