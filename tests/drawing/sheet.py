"""Pictures of the projector through a seeded game, to be looked at.

python -m tests.drawing.sheet RULESET OUT.png [--setup N] [--theme T] [--size 1920x1080]
                              [--seed N] [--moves 0,3,9] [--briefing]
"""

import argparse
import os
from functools import partial

from facilitator.drawing.room import RoomView, draw_room
from facilitator.engine.pages import Audience
from facilitator.engine.views import view_of
from tests.playing import kit, random_game, table_of


def room_of(table, audience=Audience.PLAYERS):
    view = view_of(table, audience)
    return RoomView(f"{view.title} · {view.status.when()}", game=view.about, table=view)


def slides_of(table):
    return [RoomView("Briefing", game=table.ruleset.about, slide=s) for s in table.briefing()]


def save(views, path, size, theme_name):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtGui import QImage, QPainter

    from facilitator.ui.app.application import create_app
    from facilitator.ui.widgets import theme
    from facilitator.ui.widgets.painter import picture

    create_app()
    theme.apply(theme_name)
    width, height = size[0] + 8, size[1] + 8
    sheet = QImage(2 * width, -(-len(views) // 2) * height, QImage.Format.Format_RGB32)
    sheet.fill("grey")
    with QPainter(sheet) as painter:
        for place, view in enumerate(views):
            image, _ = picture(partial(draw_room, view=view), *size)
            painter.drawImage(place % 2 * width, place // 2 * height, image)
    sheet.save(path)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("out")
    parser.add_argument("--setup", type=int, default=0, help="which of its kit's")
    parser.add_argument("--theme", default="dark")
    parser.add_argument("--size", default="1024x768")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", default="1,2,-3,-1")
    parser.add_argument("--briefing", action="store_true")
    given = parser.parse_args()
    table = table_of(
        given.ruleset, **{"seed": given.seed, **kit(given.ruleset).SETUPS[given.setup]}
    )
    if given.briefing:
        views = slides_of(table)
    else:
        game = [room_of(each) for each in random_game(table, given.seed)]
        views = [game[int(move)] for move in given.moves.split(",")]
    save(views, given.out, [int(each) for each in given.size.split("x")], given.theme)


if __name__ == "__main__":
    main()
