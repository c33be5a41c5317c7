"""One page for one table, in its game's look."""

from facilitator.engine.table import Table
from facilitator.reports.document import Block, Part


def table_page(
    table: Table,
    what: str,
    subtitle: str,
    blocks: tuple[Block, ...],
    *,
    secret: bool = False,
    filled: bool = False,
) -> Part:
    about = table.ruleset.about
    return Part(
        f"{about.title}: {what}",
        subtitle,
        about.credit,
        blocks,
        one_page=True,
        secret=secret,
        filled=filled,
        table=table.seating.id,
        icon=about.icon,
        ink=about.ink,
    )


def house_words(table: Table) -> str:
    in_force = table.options.house.in_force()
    return f"House rules: {'; '.join(in_force)}" if in_force else ""
