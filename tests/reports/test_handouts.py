import io

import pytest
from pypdf import PdfReader

from facilitator.decks.catalog import find_ruleset
from facilitator.reports import formats, handouts
from facilitator.reports.document import Document
from facilitator.reports.pdf.pages import SECRET
from tests.playing import RULESETS, classroom_of, kit, play
from tests.reading import pdf_pages

every_ruleset = pytest.mark.parametrize("ruleset_id", RULESETS)


def printed(parts, paper="letter"):
    return formats.render(Document("Test", tuple(parts)), ".pdf", paper)


@every_ruleset
def test_screen_and_reference_are_one_page_each_and_sheets_at_most_two(ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    table = handouts.sample_table(ruleset)
    screen, reference = pdf_pages(
        printed([handouts.screen(table), handouts.player_reference(table)])
    )
    assert SECRET in screen
    assert SECRET not in reference
    sheets = pdf_pages(printed(handouts.blank_sheets(ruleset).parts))
    assert len(sheets) <= 2
    assert not [
        t.label
        for t in table.trackers()
        if t.ranked and t.label.lower() not in " ".join(sheets).lower()
    ]


@every_ruleset
def test_players_pages_never_hold_a_secret(ruleset_id):
    for setup in kit(ruleset_id).SETUPS[:3]:
        classroom = classroom_of(ruleset_id, **setup)
        table = classroom.tables[0]
        pages = pdf_pages(printed(handouts.everything(classroom).parts))
        players = " ".join(page for page in pages if SECRET not in page)
        assert table.seating.name in players
        assert not [
            word for word in kit(ruleset_id).secrets(table.setup, table.state) if word in players
        ]


def test_a_sheet_is_filled_in_from_a_game_in_progress():
    table = classroom_of("incident-response", budget=83).tables[0]
    play(table, "next-turn")
    play(table, "deploy", 20, card="D-01")
    for move in (
        {"do": "reward", "pick": "fast-track"},
        {"do": "adjust", "tracker": "successes", "change": 1},
    ):
        table.play(move)
    (page,) = pdf_pages(printed(handouts.tracker_sheet(table)))
    assert "Fast-Track is ready" in page
    assert "No 2 1 3" in page
    assert not [
        words
        for words in ("Start - 83 0 0", "68 1 1", "T-01 Phishing Campaign")
        if words not in page
    ]


@every_ruleset
def test_every_card_is_printed_whole_nine_to_a_page(ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    faces = [face for face in handouts.printable(ruleset) for _ in range(face.copies)]
    pages = pdf_pages(printed(handouts.cards(ruleset, backs=False)))
    assert len(pages) == -(-len(faces) // 9)
    for place, face in enumerate(faces):
        page = pages[place // 9].replace(" ", "")
        assert "".join(face.text.split()) in page
        assert face.origin == "publisher" or "notthepublisher's" in page


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_are_poker_size_and_backs_line_up_in_duplex(paper):
    parts = handouts.cards(find_ruleset("incident-response"), backs=True, kinds=["Threat"])
    *_, front, back = PdfReader(io.BytesIO(printed(parts, paper))).pages

    def corners(page):
        moves = [operands for operands, name in page.get_contents().operations if name == b"cm"]
        return [(float(x), float(y)) for *_, x, y in moves if float(x) > 0]

    width, card = float(front.mediabox.width), 63 * 72 / 25.4
    (first, y), (second, _) = corners(front)
    assert second - first == pytest.approx(card, abs=0.01)
    assert corners(back)[0] == pytest.approx((width - first - card, y), abs=0.01)


def test_everything_for_an_audit_ends_with_its_report():
    classroom = classroom_of("audit")
    play(classroom.tables[0], "end-now")
    (report,) = handouts.report(classroom, classroom.tables[0])
    assert handouts.everything(classroom).parts[-1] == report
