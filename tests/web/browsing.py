"""Phones, in a real Chromium. Run as a module, it says by its exit code whether there is one."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from facilitator.web.choices import answers_in

NAME = "laptop.test"  # unlike localhost it is no secure context, and nor is a classroom's network
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium(playwright):
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, PROGRAMS)), own if Path(own).exists() else None)


class Phone:
    """The lesson answers only while the test waits, so every wait goes through `served.until`."""

    def __init__(self, browser, served, place=None, **options):
        self.served, self.place, self.errors = served, place, []
        self.context = browser.new_context(**PHONE, **options)
        url = f"http://{NAME}:{served.host.port}/"
        if place:
            cookies = served.device(place).cookies
            self.context.add_cookies(
                [{"name": c.name, "value": c.value, "url": url} for c in cookies]
            )
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)
        self.page.goto(url)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def text(self, selector="body"):
        return " ".join(self.page.locator(selector).all_inner_texts())

    def sees(self, words, selector="body"):
        self.served.until(lambda: words in self.text(selector))

    def catches_up(self):
        """Waits until the page has the lesson's revision, and is ready for another tap."""
        current = """revision => !document.querySelector(
            `.sending, [name=revision]:not([value="${revision}"])`)"""
        self.served.until(lambda: self.page.evaluate(current, self.view.revision))

    @property
    def view(self):
        return self.served.lesson.view(self.place)

    def form(self, label):
        """Opens the choice that has this name."""
        offer = self.page.locator("details.offer", has=self.page.locator(f'b:text-is("{label}")'))
        if offer.get_attribute("open") is None:
            offer.locator("> summary").tap()
        return offer.locator("form")

    def fill(self, offer, move):
        """Answers the offer's form as that move would, and returns its button."""
        index = self.view.offers.index(offer)
        form = self.page.locator(f'#choices form:has([name=offer][value="{index}"])')
        if offer.asks or offer.move["do"] != "next-turn":
            form.locator("xpath=../summary").tap()
        for at, (ask, answer) in enumerate(zip(offer.asks, answers_in(offer, move), strict=True)):
            if answer == ask.default:
                continue
            if ask.section == "more":
                form.locator(".more").evaluate("more => more.open = true")
            fields, values = form.locator(f"[name=a{at}]"), [each.value for each in ask.options]
            if ask.kind == "toggle":
                fields.set_checked(answer)
            elif ask.kind in ("pick", "many"):
                for value in answer if ask.kind == "many" else [answer]:
                    form.locator(f'[name=a{at}][value="{values.index(value)}"]').check()
                    values[values.index(value)] = None  # a hand may hold another of it
            else:
                fields.fill(str(answer))
        return form.locator("button")

    def markup(self, afresh=False):
        """The screen as all the pushes have left it, or as the server would send it now."""
        read = """async afresh => {
            const sent = afresh && await (await fetch("/")).text();
            const page = afresh ? new DOMParser().parseFromString(sent, "text/html") : document;
            const copy = page.getElementById("screen").cloneNode(true);
            for (const name of ["open", "tabindex"])
                copy.querySelectorAll(`[${name}]`).forEach(each => each.removeAttribute(name));
            return copy.innerHTML.trim();
        }"""
        return self.page.evaluate(read, afresh)

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth") <= 360


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find_chromium(started)
    raise SystemExit(0 if found else 1)
