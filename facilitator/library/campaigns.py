"""A campaign is the classes that name it, in the order that they were played."""

from dataclasses import dataclass

from facilitator.engine.classroom import Classroom
from facilitator.library.session import load_class
from facilitator.library.store import Store

STEPS = """
    SELECT id, created, updated, json_extract(details, '$.campaign.id') AS campaign,
        json_extract(details, '$.campaign.title') AS name
    FROM classes WHERE NOT deleted AND json_valid(details)
"""


@dataclass(frozen=True)
class CampaignListing:
    id: str
    title: str
    modules: int
    updated: float


def campaigns(store: Store) -> list[CampaignListing]:
    rows = store.read(
        f"SELECT campaign, name, count(*), max(updated) AS latest FROM ({STEPS}) "
        "WHERE campaign NOT NULL GROUP BY campaign ORDER BY latest DESC"
    )
    return [CampaignListing(*row) for row in rows]


def classes_of(store: Store, campaign_id: str) -> list[Classroom]:
    rows = store.read(f"SELECT id FROM ({STEPS}) WHERE campaign = ? ORDER BY created", campaign_id)
    return [load_class(store, class_id) for (class_id,) in rows]
