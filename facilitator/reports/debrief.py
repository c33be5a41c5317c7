"""The debrief: one document for the screen, the PDF and Markdown."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from facilitator.drawing.charts import Chart
from facilitator.engine.classroom import Classroom
from facilitator.engine.pages import ROUNDS, Audience, Findings, Prompts, Section
from facilitator.engine.record import OUTCOME_WORDS
from facilitator.engine.rolls import REASONING_BONUS, TOOL_BONUS
from facilitator.engine.table import Table
from facilitator.engine.words import count
from facilitator.engine.writing import RATING_WORDS, Details, Note
from facilitator.reports import analysis, handouts
from facilitator.reports.document import Block, Document, Part
from facilitator.reports.results import compared_trackers, day_of, ranked_trackers, scoreboards

BONUS_COLUMNS = ("Judged rolls", f"+{REASONING_BONUS} reasoning", f"+{TOOL_BONUS} tool")
STILL_RACING = "The rest is held back while another team is still playing."


def debrief(
    classroom: Classroom,
    *,
    for_players: bool = False,
    names: Mapping[str, str] | None = None,
    only: Table | None = None,
) -> Document:
    """With `only`, the other tables appear just in the comparison."""
    details, tables = classroom.details, classroom.tables
    title = f"Debrief: {classroom.title}"
    day = day_of(classroom) if classroom.created else ""
    edition = "Players' edition" if for_players else "Facilitator's edition"
    subtitle = " · ".join(filter(None, (details.group, details.facilitator, day, edition)))
    shown = details if details.share_write_up or not for_players else Details()
    secret = not for_players and bool(classroom.still_secret())
    parts = []
    if len(tables) > 1:
        credit = " ".join(dict.fromkeys(table.ruleset.about.credit for table in tables))
        shared = across_tables(classroom, for_players=for_players)
        blocks = (*shared, *_round_notes(shown), *_write_up(shown))
        parts.append(Part(title, subtitle, credit, blocks, secret=secret))
    for table in [only] if only else tables:
        audience = classroom.room_audience(table) if for_players else Audience.FACILITATOR
        alone = shown if len(tables) == 1 else Details()
        blocks = (
            *story(table, audience, names or {}),
            *_rounds(prompts(table, audience), alone),
            *_write_up(alone),
            *record(classroom, table, audience),
        )
        about = table.ruleset.about
        heading = title if len(tables) == 1 else f"{table.seating.name}: {about.title}"
        parts.append(Part(heading, subtitle, about.credit, blocks, secret=secret))
        parts += handouts.report(classroom, table) if audience is not Audience.RIVALS else []
    return Document(title, tuple(parts))


def findings(table: Table, audience: Audience) -> Findings:
    if audience is not Audience.RIVALS and table.entry.refereed:
        return table.ruleset.findings(table.setup, table.state, table.record, audience)
    charted = [key for key in ranked_trackers([table]) if key not in table.withheld_from(audience)]
    return Findings((), Prompts(), tuple(charted[:4]))


def prompts(table: Table, audience: Audience) -> dict[str, tuple[str, ...]]:
    """By round: those drawn from this very game come first."""
    sources = [findings(table, audience).prompts, table.ruleset.content.prompts]
    if audience is not Audience.RIVALS:
        sources.insert(1, analysis.own_prompts(table))
    return {key: tuple(ask for each in sources for ask in getattr(each, key)) for key in ROUNDS}


def chart(table: Table, audience: Audience) -> Chart | None:
    drawn = analysis.chart(table, findings(table, audience).chart)
    return Chart(drawn.title, drawn.series) if drawn and audience is Audience.RIVALS else drawn


def story(table: Table, audience: Audience, names: Mapping[str, str]) -> list[Block]:
    drawn = chart(table, audience)
    blocks: list[Block] = [_result(table, audience), *([drawn] if drawn else [])]
    blocks += findings(table, audience).sections
    blocks += _dice_or_decisions(table)
    speakers = analysis.earned_by_speaker(table) if audience is Audience.FACILITATOR else {}
    rows = tuple((names[s], *_rates(figures)) for s, figures in speakers.items() if s in names)
    if rows:
        blocks.append(Section("Who explained", columns=("Student", *BONUS_COLUMNS), rows=rows))
    return blocks


def record(classroom: Classroom, table: Table, audience: Audience) -> list[Section]:
    """What the user wrote starts a line of its own, so that it sets its own direction."""
    if audience is Audience.RIVALS:
        return []
    notes = classroom.notes_for(table, audience)
    corrections = tuple(
        " ".join([f"Turn {entry.status.turn}.", *(line.text for line in entry.lines_for(audience))])
        for entry in table.record
        if entry.is_correction
    )
    sections = [
        Section(
            "Notes",
            columns=("Turn", "Note"),
            rows=tuple((str(n.turn), n.text or "-") for n in notes),
            widths=(0.75, 11.85),
        ),
        Section("Corrections", corrections),
        _turn_log(table, audience, notes),
    ]
    return [section for section in sections if section.paragraphs or section.rows]


def across_tables(classroom: Classroom, *, for_players: bool = False) -> list[Block]:
    blocks: list[Block] = []
    boards = scoreboards(classroom, for_room=for_players)
    for board, tables in zip(boards, classroom.contests(), strict=True):
        rows = tuple(
            (
                str(row.place),
                row.name,
                OUTCOME_WORDS[row.outcome],
                str(row.turn),
                *("-" if value is None else str(value) for value in row.values),
            )
            for row in board.rows
        )
        columns = ("Place", tables[0].ruleset.side_word, "Result", "Turn", *board.columns)
        widths = (1, 3.5, 1.6, 1, *[1.7] * len(board.columns))
        blocks.append(Section(board.title, columns=columns, rows=rows, widths=widths))
        ranked = compared_trackers(classroom, tables, for_room=for_players)
        if len(tables) > 1 and ranked:
            blocks.append(analysis.comparison(tables, *next(iter(ranked.items()))))
    rows = tuple(
        (table.seating.name, f"{dice.got}", f"{dice.expected:.1f}", *_rates(bonuses))
        for table in classroom.tables
        for dice, bonuses in [
            (analysis.luck(analysis.checks(table.record)), analysis.earned(table.record))
        ]
        if dice.rolls
    )
    if rows:
        columns = ("Table", "Successes", "Expected", *BONUS_COLUMNS)
        blocks.append(
            Section("Dice or decisions?", columns=columns, rows=rows, widths=(2, *[1] * 5))
        )
    return blocks


def _result(table: Table, audience: Audience) -> Section:
    status = table.status
    words = [status.result or f"Still being played: {status.when().lower()}."]
    if status.finished and len(status.outcomes) == 1 and table.entry.refereed:
        words[0] = f"{OUTCOME_WORDS[next(iter(status.outcomes.values()))]}. {status.result}"
    summary = table.ruleset.summary(table.setup) if table.entries[0].refereed else ()
    words += [line.text for line in summary if line.public or audience is Audience.FACILITATOR]
    for side in () if table.entry.refereed else status.outcomes:
        values = ", ".join(f"{t.label} {t.value}" for t in table.trackers() if t.side == side)
        words.append(f"{side}, as tracked: {values}.")
    facts = [f"House rules: {'; '.join(table.options.house.in_force()) or 'none'}."]
    if (minutes := analysis.minutes_played(table)) is not None:
        facts.append(f"Time taken: {count(minutes, 'minute')}.")
    words += [" ".join(facts), *([STILL_RACING] if audience is Audience.RIVALS else [])]
    return Section("Result", tuple(words))


def _dice_or_decisions(table: Table) -> list[Section]:
    words = []
    for side in table.status.outcomes:
        entries = analysis.entries_of(table, side)
        dice, bonuses = analysis.luck(analysis.checks(entries)), analysis.earned(entries)
        if not dice.rolls:
            continue
        words.append(
            f"{side} passed {dice.got} of {count(dice.rolls, 'roll')}, where the odds promised "
            f"{dice.expected:.1f}. {dice.verdict()}"
        )
        if bonuses.rolls:
            _, reasoning, tool = _rates(bonuses)
            words.append(
                f"+{REASONING_BONUS} was earned on {reasoning} of the judged rolls and "
                f"+{TOOL_BONUS} on {tool}. {count(dice.explained, 'roll')} passed only because the "
                f"team explained itself, and {dice.unexplained} more would have passed if it had."
            )
    return [Section("Dice or decisions?", tuple(words))] if words else []


def _rates(figures: analysis.Earned) -> tuple[str, str, str]:
    if not figures.rolls:
        return ("0", "-", "-")
    reasoning, tool = (f"{n} ({n / figures.rolls:.0%})" for n in (figures.reasoning, figures.tool))
    return (str(figures.rolls), reasoning, tool)


def _rounds(asked: Mapping[str, Sequence[str]], details: Details) -> list[Section]:
    return [
        Section(
            f"Round {number}: {heading}",
            (
                *(f"• {prompt}" for prompt in asked.get(key, ())),
                *([f"Notes:\n{details.rounds.get(key)}"] if details.rounds.get(key) else []),
            ),
        )
        for number, (key, heading) in enumerate(ROUNDS.items(), 1)
    ]


def _round_notes(details: Details) -> list[Section]:
    return [section for section in _rounds({}, details) if section.paragraphs]


def _write_up(details: Details) -> list[Section]:
    ratings = tuple((each.text or "-", RATING_WORDS[each.rating]) for each in details.objectives)
    plan = tuple((each.issue, each.action, each.owner, each.due) for each in details.plan)
    sections = [
        Section("Strengths", (details.strengths,) if details.strengths else ()),
        Section("Areas to improve", (details.to_improve,) if details.to_improve else ()),
        Section("Objectives", columns=("Objective", "Rating"), rows=ratings, widths=(3, 2)),
        Section(
            "Improvement plan",
            columns=("Issue", "Action", "Owner", "Due"),
            rows=plan,
            widths=(3, 3, 1.5, 1.2),
        ),
    ]
    return [section for section in sections if section.paragraphs or section.rows]


def _turn_log(table: Table, audience: Audience, notes: Sequence[Note]) -> Section:
    labels = {(t.side, t.key): t.label for t in table.trackers()}
    several = len(table.status.outcomes) > 1
    noted = defaultdict(list)
    for note in notes:
        brief = note.text if len(note.text) <= 120 else f"{note.text[:120]}… (see Notes)"
        noted[min(note.after, table.cursor)].append(f"Note:\n{brief}")
    rows = []
    for number, entry in enumerate(table.record[1:], 1):
        before = table.entries[number - 1].values
        after = [
            f"{f'{side}: ' if several else ''}{labels.get((side, key), key)} {value}"
            for side, values in entry.values.items()
            for key, value in values.items()
            if before.get(side, {}).get(key) != value
        ]
        happened = [line.text for line in entry.lines_for(audience)] + noted[number]
        action = f"{entry.side}: {entry.label}" if several and entry.side else entry.label
        cells = (
            str(entry.status.turn),
            action,
            str(entry.cost or ""),
            "\n".join(happened),
            "\n".join(after),
        )
        rows.append(tuple(cell or "-" for cell in cells))
    columns = ("Turn", "Action", "Cost", "Roll and result", "Trackers after")
    return Section("Turn log", columns=columns, rows=tuple(rows), widths=(0.75, 2.4, 0.75, 6, 2.7))
