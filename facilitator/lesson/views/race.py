"""A race, as the room sees it. Each team shows only what `Classroom.room_audience` allows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from facilitator.drawing.projector.race import Race
from facilitator.drawing.projector.racers import Racer
from facilitator.drawing.teams import look_of
from facilitator.engine.classroom import Classroom
from facilitator.engine.news import Ending, News, news_of
from facilitator.engine.offers import Listing
from facilitator.engine.pages import Audience, Line, Moment, Tone
from facilitator.engine.record import Entry
from facilitator.engine.table import Table
from facilitator.engine.views import Choice, TableView, choices_of, view_of
from facilitator.engine.words import listed
from facilitator.lesson import rounds
from facilitator.lesson.secrecy import choosing_audience
from facilitator.lesson.state import LessonState
from facilitator.lesson.told import by_title, is_projected, moments_of, told


def race_view(state: LessonState, tables: list[Table]) -> Race:
    classroom, left = state.classroom, rounds.unfinished(tables)
    batch = max(table.entry.batch for table in tables)
    racers = tuple(_racer(state, table, tables, batch) for table in tables)
    choosing = [table for table in left if rounds.is_choosing(table)]
    planning = bool(left) and not any(racer.roll for racer in racers)
    finished = [each.seating.name for each in tables if each not in left] if left else []
    task = Line(text=f"{listed(finished)}: {rounds.WHILE_OTHERS_PLAY}")
    return Race(
        racers=racers,
        ready_words=rounds.ready_words(state, tables),
        timer=state.timer.text if planning and choosing else "",
        news=News(
            moments=tuple(_moments(classroom, tables, bool(choosing))) if left else (),
            lines=(task,) if finished else (),
            ending=_ending(classroom, tables),
        ),
        choices=_choices(classroom, choosing or left, tables),
        table=_furthest_behind(classroom, left),
        batch=batch,
    )


def _furthest_behind(classroom: Classroom, left: list[Table]) -> TableView | None:
    """Of teams that are level, one that the room may see in full."""
    seen = {table: classroom.room_audience(table) for table in left}
    table = min(left, key=lambda t: (t.status.turn, seen[t] is Audience.RIVALS), default=None)
    return view_of(table, seen[table]) if table else None


def _racer(state: LessonState, table: Table, tables: list[Table], batch: int) -> Racer:
    audience = state.classroom.room_audience(table)
    racer = Racer(
        name=table.seating.name,
        look=look_of(state.classroom, table),
        figures=tuple(rounds.figures(table, audience)),
        ready=rounds.is_ready(state, table),
        outcome=table.status.outcomes[rounds.team_of(table)],
        speaker=state.speaker_name(table),
    )
    acts = rounds.acts_this_round(table, tables)
    if acts and audience is Audience.PLAYERS and not table.status.finished:
        racer = replace(racer, did=acts[-1].label)
    for entry in acts:
        if rolls := [roll for roll in news_of(entry, audience).rolls if roll.verdict]:
            racer = replace(
                racer,
                roll=rolls[-1],
                just_rolled=entry.batch == batch > 0,
                speaker=state.names.get(entry.speaker or "", ""),
            )
    return racer


def _moments(
    classroom: Classroom, tables: list[Table], choosing: bool
) -> Iterator[tuple[Moment, Tone]]:
    """What the round's moves brought. While teams choose, also its opening and their clues."""
    of_round = rounds.entries_this_round if choosing else rounds.acts_this_round
    entries = [(table, entry) for table in tables for entry in of_round(table, tables)]
    if choosing:
        followed = ((table, _latest_clue(table)) for table in rounds.unfinished(tables))
        entries[:0] = [(table, entry) for table, entry in followed if entry]
    for news in by_title(each for each in told(entries) if is_projected(classroom, each)):
        moment, everyone = news.moment, set(rounds.unfinished(tables)) <= set(news.tables)
        whose = listed(news.teams) if len(news.teams) < 4 else f"{len(news.teams)} teams"
        yield moment if everyone else moment.but(title=f"{moment.title} ({whose})"), news.tone


def _latest_clue(table: Table) -> Entry | None:
    for entry in reversed(table.record):
        if moments := list(moments_of(entry)):
            return entry if moments[-1][0].kind == "clue" else None
    return None


def _ending(classroom: Classroom, tables: list[Table]) -> Ending | None:
    if rounds.unfinished(tables):
        ended = (each for each in tables if rounds.entries_this_round(each, tables))
        best = [each for each in ended if "win" in each.status.outcomes.values()]
        title = "Victory for {teams}"
    else:
        best = [each.table for each in classroom.ranking(tables[0]) if each.place == 1]
        title = "First place: {teams}"
    if not best or not (ending := news_of(best[0].entry, Audience.RIVALS).ending):
        return None
    names = [each.seating.name for each in best]
    teams = listed(names) if len(names) < 5 else f"{len(names)} teams"
    same = all(each.status.result == ending.text for each in best)
    return replace(ending, title=title.format(teams=teams), text=ending.text if same else "")


def _choices(
    classroom: Classroom, choosing: list[Table], tables: list[Table]
) -> tuple[Choice, ...]:
    """Each that is open to any team, in the words that most teams have for it."""
    by_label: dict[str, list[Choice]] = {}
    for table in choosing:
        audience = choosing_audience(classroom, table, classroom.room_audience(table))
        for choice in choices_of(table, audience):
            by_label.setdefault(choice.label, []).append(choice)
    merged = (_merged(same, tables) for same in by_label.values())
    return tuple(choice for choice in merged if choice.open)


def _merged(same: list[Choice], tables: list[Table]) -> Choice:
    open_ones = [each for each in same if each.open] or same
    ((usual, _),) = Counter(replace(each, listings=()) for each in open_ones).most_common(1)
    offered: dict[Listing, bool] = {}
    for listing, is_open in (pair for each in open_ones for pair in each.listings):
        offered[listing] = offered.get(listing, False) or is_open
    return replace(usual, listings=_listings(usual.label, offered, rounds.unfinished(tables)))


def _listings(
    label: str, offered: dict[Listing, bool], tables: list[Table]
) -> tuple[tuple[Listing, bool], ...]:
    """A card that every team has drawn is no secret, so it is listed even where hands are."""
    drawn = {t: t.referee.dealt(t.setup, t.state).get(label, ()) for t in tables}
    if not any(drawn.values()):
        return tuple(offered.items())

    def holders(card: Listing) -> list[str]:
        return [table.seating.name for table, cards in drawn.items() if card in cards]

    if not offered:
        return tuple((c, True) for c in drawn[tables[0]] if len(holders(c)) == len(tables))
    return tuple(
        (card, is_open)
        if len(teams := holders(card)) in (0, len(tables))
        else (replace(card, effect=f"{card.effect} · only {listed(teams)}"), is_open)
        for card, is_open in offered.items()
    )
