from playwright.sync_api import sync_playwright

from tests.browser.engines import launch_chromium
from tests.real_server import Server


def test_the_first_visit(tmp_path):
    with Server(tmp_path) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright, tmp_path)
        page, sizes, addresses = browser.new_page(), [], []
        network = page.context.new_cdp_session(page)
        network.on(
            "Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"])
        )
        network.on(
            "Network.requestWillBeSent", lambda event: addresses.append(event["request"]["url"])
        )
        network.send("Network.enable")
        home = f"http://127.0.0.1:{server.port}/"
        page.goto(home, wait_until="networkidle")
        page.get_by_role("button", name="Play", exact=True).click()
        page.locator("#hand [data-card]").first.wait_for()
        page.wait_for_load_state("networkidle")
    print(f"\nFirst visit: {sum(sizes) / 1000:.1f} KB in {len(addresses)} requests; limit 120")
    assert all(address.startswith(home) for address in addresses)
    assert 0 < sum(sizes) <= 120_000
