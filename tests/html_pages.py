"""Reading pages and pressing their buttons, as a browser with no JavaScript would."""

import json
import re

from bs4 import BeautifulSoup

DECLARATIONS = ("concede", "throw-in", "moon", "redeal")
SPRITE = re.compile(r'<svg class="sprite".*?</svg>', re.DOTALL)
HTMX = {"HX-Request": "true"}


def soup(response):
    """Parse a page without its decoration, which is large and names cards that no one holds."""
    page = BeautifulSoup(SPRITE.sub("", response.content.decode()), "lxml")
    if response.status_code >= 400:
        for cards in page.select(".problem .spread"):
            cards.decompose()
    return page


def text(response):
    return " ".join(soup(response).get_text(" ").split())


def downloaded(client):
    return json.loads(client.get("/account/download/").getvalue())


def form_of(page, selector):
    """Return where a form posts, and the hidden fields that go with it."""
    form = page.select_one(selector)
    return form["action"], {
        each["name"]: each.get("value", "") for each in form.select("[type=hidden]")
    }


def phase(page):
    return page.select_one("[data-phase]")["data-phase"]


def offered(page):
    return [button["value"] for button in page.select("button[name=action]:not([disabled])")]


def held(page):
    return [card["data-card"] for card in page.select("#hand [data-card]")]


def cards_drawn(page):
    return re.findall(r'href="#card-([ATKQJ9][SHCD])"', str(page))


def without_tokens(response):
    return re.sub(
        r'((?:csrfmiddlewaretoken|form_key)" value=)"\w+"', r"\1", response.content.decode()
    )


def press(client, page, action, headers=None, **fields):
    form = page.select_one(f'button[name=action][value="{action}"]').find_parent("form")
    return client.post(form["action"], {"action": action, **fields}, headers=headers, follow=True)


def take_turn(client, page, headers=None):
    """Pass if possible, or else make the first move on offer."""
    moves = [move for move in offered(page) if move not in DECLARATIONS]
    action = "pass" if "pass" in moves else moves[0]
    wanted = re.search(r"Choose (\d) cards", page.text)
    fields = {"card": held(page)[: int(wanted[1])]} if wanted else {}
    return press(client, page, action, headers, **fields)


def play_hand(client, url):
    page = soup(client.get(url))
    while phase(page) not in ("over", "game-over"):
        page = soup(take_turn(client, page))
    return page


def frames_after(client, response):
    """Yield a swapped-in table and each that follows by itself or by Continue, as htmx would."""
    while response.status_code == 200:
        page = soup(response)
        yield page
        if not (onward := page.select_one('[hx-get*="/follow/"]')):
            return
        response = client.get(onward["hx-get"], headers=HTMX)
