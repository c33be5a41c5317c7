"""The command line (docs/command-line.md). Each command imports only what it needs."""

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from facilitator import __version__
from facilitator.engine.errors import Refusal, require

if TYPE_CHECKING:
    from facilitator.library.store import Store

Arguments = argparse.Namespace


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except Refusal as refusal:
        print(f"facilitator: {refusal}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has what it wanted. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="facilitator",
        description="Run security tabletop games in a classroom. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"facilitator {__version__}")
    parser.set_defaults(run=_open, file=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: Callable[[Arguments], int | None], text: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text)
        added.set_defaults(run=run)
        return added

    def writes_pdf(added: argparse.ArgumentParser) -> None:
        added.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
        added.add_argument(
            "--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale"
        )

    added = command("open", _open, "import a script or an exported class and open it")
    added.add_argument("file", type=Path, metavar="FILE")

    added = command("replay", _replay, "play a script with no window and print its log")
    added.add_argument("file", type=Path, metavar="FILE")
    added.add_argument("--json", action="store_true", help="print the result as JSON")
    added.add_argument("--public", action="store_true", help="only what the projector may show")

    added = command("debrief", _debrief, "write a game's debrief")
    added.add_argument("file", type=Path, metavar="FILE")
    added.add_argument("--public", action="store_true", help="the players' edition")
    writes_pdf(added)

    added = command("classes", _classes, "list the library's classes, newest first")
    added.add_argument("--json", action="store_true")

    added = command("export", _export, "write one of the library's classes to a file")
    added.add_argument("id", metavar="ID")
    added.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")

    added = command("sheets", _sheets, "write blank tracker sheets")
    added.add_argument("ruleset", metavar="RULESET")
    writes_pdf(added)

    added = command("cards", _cards, "look cards up, best match first")
    added.add_argument("query", nargs="*", metavar="QUERY")
    added.add_argument("--json", action="store_true")

    deck = commands.add_parser("deck", help="work with a deck file").add_subparsers(
        metavar="ACTION", required=True
    )
    added = deck.add_parser("check", help="read a CSV, TSV, XLSX or carddb.json deck and report")
    added.set_defaults(run=_check_deck)
    added.add_argument("file", type=Path, metavar="FILE")
    added.add_argument("--json", action="store_true")

    added = command("simulate", _simulate, "play whole games with dealt cards")
    added.add_argument("ruleset", metavar="RULESET")
    added.add_argument("--games", type=int, default=1000, metavar="N")
    added.add_argument("--seed", type=int, default=0, metavar="S")
    added.add_argument("--setup", default="{}", metavar="JSON", help="as in a script")
    added.add_argument("--no-bonus", action="store_true", help="never earn +2 or +1")
    added.add_argument("--json", action="store_true")
    return parser


def _print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def _open(arguments: Arguments) -> int:
    classroom = None
    if arguments.file:
        from facilitator.library.exchange import read_class

        classroom = read_class(arguments.file)
    from facilitator.ui.app.launch import launch

    return launch(classroom)


def _replay(arguments: Arguments) -> None:
    from facilitator.library.exchange import read_class
    from facilitator.reports import replay

    classroom = read_class(arguments.file)
    if arguments.json:
        _print_json(replay.result(classroom, public=arguments.public))
    else:
        print(replay.log(classroom, public=arguments.public), end="")


def _debrief(arguments: Arguments) -> None:
    from facilitator.decks.files import write_atomically
    from facilitator.library.exchange import read_class
    from facilitator.reports.debrief import debrief
    from facilitator.reports.formats import render

    document = debrief(read_class(arguments.file), for_players=arguments.public)
    write_atomically(arguments.output, render(document, arguments.output.suffix, arguments.paper))


@contextmanager
def _library() -> Iterator["Store"]:
    from facilitator.library.store import Store, data_folder

    with closing(Store(data_folder())) as store:
        if store.notice:
            print(f"facilitator: {store.notice}", file=sys.stderr)
        yield store


def _classes(arguments: Arguments) -> None:
    from dataclasses import asdict

    with _library() as store:
        classes = store.classes(most=sys.maxsize)
    if arguments.json:
        _print_json([asdict(each) for each in classes])
        return
    for each in classes:
        day = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.updated))
        print(f"{each.id}  {day}  {each.title}  ({each.summary})")
    if not classes:
        print("The library has no classes.")


def _export(arguments: Arguments) -> None:
    from facilitator.library.exchange import write_class
    from facilitator.library.session import load_class

    with _library() as store:
        write_class(load_class(store, arguments.id), arguments.output)


def _sheets(arguments: Arguments) -> None:
    from facilitator.decks.catalog import find_ruleset
    from facilitator.decks.files import write_atomically
    from facilitator.reports.formats import render
    from facilitator.reports.handouts import blank_sheets

    document = blank_sheets(find_ruleset(arguments.ruleset))
    write_atomically(arguments.output, render(document, ".pdf", arguments.paper))


def _cards(arguments: Arguments) -> None:
    from dataclasses import asdict

    from facilitator.decks.lookup import index
    from facilitator.engine.cards import ORIGIN_LABELS
    from facilitator.library.shelf import Shelf
    from facilitator.library.store import FILE_NAME, data_folder

    own = {}
    if (data_folder() / FILE_NAME).exists():
        with _library() as store:
            own = Shelf(store).decks()
    cards = [each for each in index(own).search(" ".join(arguments.query)) if each.is_card]
    if arguments.json:
        _print_json([{**asdict(c.face), "game": c.game, "rulesets": c.rulesets} for c in cards])
        return
    for card in cards:
        face = card.face
        cost = f"cost {face.cost}" if face.cost else ""
        facts = filter(None, (card.game, face.kind, *face.tags, cost, ORIGIN_LABELS[face.origin]))
        print(f"{face.id}  {face.title}  ({', '.join(facts)})")
        if face.text:
            print(f"    {face.text}")
    if not cards:
        print("No card matches.")


def _check_deck(arguments: Arguments) -> None:
    from facilitator.decks.importing import read_deck
    from facilitator.engine.words import count

    report = read_deck(arguments.file).report()
    if arguments.json:
        _print_json(report)
        return
    print(f"{report['title']}: {count(len(report['cards']), 'card')}")
    for card in report["cards"]:
        print(f"  {card['kind']:<14} {card['title']}")
    for warning in report["warnings"]:
        print(f"Warning: {warning}")


def _simulate(arguments: Arguments) -> None:
    from dataclasses import asdict

    from facilitator.decks.catalog import find_ruleset
    from facilitator.decks.files import parse_json
    from facilitator.engine.simulation import simulate

    require(arguments.games > 0, "--games must be 1 or more.")
    ruleset = find_ruleset(arguments.ruleset)
    require(ruleset.has_bot, f"{ruleset.about.title} has no bot, so it cannot be simulated.")
    try:
        choices = parse_json(arguments.setup)
        require(isinstance(choices, dict), "It should be a JSON object, in curly brackets.")
        tally = simulate(
            ruleset,
            choices,
            games=arguments.games,
            seed=arguments.seed,
            bonus=not arguments.no_bonus,
        )
    except Refusal as refusal:
        raise Refusal(f"--setup: {refusal}") from None
    if arguments.json:
        _print_json({**asdict(tally), "policy": ruleset.policy_words})
        return
    print(f"{ruleset.about.title}: {tally.games} games, {tally.mean_turns:.1f} turns on average")
    for outcome, games in tally.outcomes.items():
        print(f"  {outcome:<12}{games:>7}{games / tally.games:>8.1%}")
    print(ruleset.policy_words)
