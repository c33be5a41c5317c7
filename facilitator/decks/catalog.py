"""The registry: a ruleset is registered by its file in resources/rulesets.

Home reads this, so it loads no ruleset, and not even pydantic, until one is asked for.
"""

import tomllib
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any

from facilitator.engine.about import About
from facilitator.engine.errors import Refusal, require
from facilitator.engine.words import listed, quoted

if TYPE_CHECKING:
    from facilitator.engine.ruleset import AnyRuleset


# For what the main font lacks, in the window and in print alike.
GENERAL_FONTS = ("DejaVuSans", "NotoEmoji-Regular", "DroidSansFallback")
# Each for one script: its plain font, then its bold one if it has one.
KOREAN_FONTS = ("NanumBarunGothic",)
DEVANAGARI_FONTS = ("NotoSansDevanagari-Regular", "NotoSansDevanagari-Bold")
THAI_FONTS = ("NotoSansThai-Regular", "NotoSansThai-Bold")
FALLBACK_FONTS = (*KOREAN_FONTS, *DEVANAGARI_FONTS, *THAI_FONTS, *GENERAL_FONTS)


def resource(path: str) -> Traversable:
    return files("facilitator_resources").joinpath(*path.split("/"))


def read_resource(path: str) -> dict[str, Any]:
    return _read(resource(path))


@cache
def abouts() -> dict[str, About]:
    found = [
        About(id=file.name.removesuffix(".toml"), **_read(file))
        for file in _toml_files(resource("rulesets"))
    ]
    for about in found:
        require(about.scene, f"resources/rulesets/{about.id}.toml names no scene.")
    return {about.id: about for about in sorted(found, key=lambda about: about.order)}


@cache
def find_ruleset(ruleset_id: str) -> "AnyRuleset":
    if ruleset_id not in abouts():
        raise Refusal(f"There is no ruleset {quoted(ruleset_id)}. Use {listed(abouts(), 'or')}.")
    about = abouts()[ruleset_id]
    module, name = about.rules.split(":")
    ruleset_type: type[AnyRuleset] = getattr(import_module(module), name)
    data: dict[str, Any] = {}
    for path in about.data:
        for file in _toml_files(resource(path)):
            for key, value in _read(file).items():
                data[key] = data[key] + value if key in data else value
    return ruleset_type(about, ruleset_type.content_type.model_validate(data))


def _toml_files(place: Traversable) -> list[Traversable]:
    found = place.iterdir() if place.is_dir() else [place]
    return sorted((file for file in found if file.name.endswith(".toml")), key=lambda f: f.name)


def _read(file: Traversable) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
