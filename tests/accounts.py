"""Making and using an account, through its forms."""

from tests.html_pages import soup

PASSWORD, NEW_PASSWORD = "queen of spades", "jack of diamonds"


def sign_up(client, name="Grandma Jo", **fields):
    return client.post("/account/sign-up/", {"name": name, "password": PASSWORD, **fields})


def sign_in(client, name=" grandma  JO", password=PASSWORD, **options):
    return client.post("/account/sign-in/", {"username": name, "password": password}, **options)


def games_listed(client):
    return len(soup(client.get("/history/")).select(".rows li"))
