"""Getting a phone to the console: the network, the code, the link, and coming back after a crash."""

import asyncio
import shutil
import socket
import struct
from types import SimpleNamespace

import pytest
import segno
from playwright.sync_api import expect
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWidgets import QLabel

from tests.ui.phones.thumbs import Thumb, serve
from ui.phones import server
from ui.phones import service as serving
from ui.phones.networks import Flag, Kind, Network, in_order
from ui.preferences import prefer, preference

WINDOWS = [
    Network("Wi-Fi", "192.168.1.7", Kind.Wifi),
    Network("Ethernet", "10.0.0.4", Kind.Ethernet),
    Network("Bluetooth Network Connection", "169.254.3.3", Kind.Ethernet),
    Network("Corp VPN", "10.8.0.2", Kind.Ethernet),
    Network("vEthernet (WSL)", "172.20.0.1", Kind.Ethernet),
    Network("Loopback Pseudo-Interface 1", "127.0.0.1", Kind.Loopback),
]
MAC = [
    Network("en1", "192.168.1.7", Kind.Wifi),
    Network("bridge100", "192.168.2.1", Kind.Ethernet),
    Network("anpi0", "169.254.9.9", Kind.Ethernet),
    Network("a-tunnel", "10.8.0.2", tunnel=True),
    Network("a0", "127.0.0.1"),
]
LINUX = [
    Network("wlp3s0", "192.168.1.7"),
    Network("enp0s1", "10.0.0.4", Kind.Ethernet),
    Network("a-mesh", "100.101.1.1"),
    Network("a0", "10.9.0.1", Kind.Virtual),
    Network("br-1f2e", "172.18.0.1", Kind.Ethernet),
    Network("docker0", "172.17.0.1", Kind.Ethernet),
]


@pytest.fixture
def table(console):
    driver = console("galilee/quick-demo").next()
    serve(driver, trusted=False)
    return driver


def service(table):
    return table.page.players.phone_service()


@pytest.mark.parametrize("best_first", [WINDOWS, MAC, LINUX], ids=["windows", "mac", "linux"])
def test_wifi_comes_before_cables_vpns_and_virtual_adapters(best_first):
    assert in_order(reversed(best_first)) == best_first


def adapter(network):
    """As Qt describes it."""
    entry = SimpleNamespace(ip=lambda: QHostAddress(network.address))
    described = {"humanReadableName": network.name, "type": network.kind, "flags": Flag.IsUp, "addressEntries": [entry]}
    return SimpleNamespace(**{name: lambda value=value: value for name, value in described.items()})


def modules_of(image):
    """A code's rows as a camera would read them, and its narrowest white margin, in modules."""
    across, down = range(image.width()), range(image.height())
    dark = {(x, y) for x in across for y in down if image.pixelColor(x, y).black() > 128}
    (left, top), right, bottom = min(dark), max(x for x, _ in dark), max(y for _, y in dark)
    module = next(x - left for x in across[left:] if (x, top) not in dark) // 7  # The corner's square is 7 wide.
    rows = [[(x, y) in dark for x in across[left : right + 1 : module]] for y in down[top : bottom + 1 : module]]
    return rows, min(left, top, across[-1] - right, down[-1] - bottom) / module


def test_the_invitation_starts_on_the_wifi_and_its_code_has_a_margin_and_opens_the_seat(chromium, console, monkeypatch):
    adapters, asked, listener = map(adapter, sorted(WINDOWS, key=lambda one: one.name)), [], server._listener
    monkeypatch.setattr("ui.phones.networks.QNetworkInterface", SimpleNamespace(allInterfaces=list(adapters).copy))
    monkeypatch.setattr(server, "_listener", lambda address, _: asked.append(address) or listener("127.0.0.1", 0))
    page = console("galilee/quick-demo").next().key("Ctrl+I")
    assert [page.named("Network").itemData(at) for at in range(len(WINDOWS))] == [one.address for one in WINDOWS]
    page.press("Start").press("Show code: Red")
    assert asked == [WINDOWS[0].address]
    (words,) = (one.text() for one in page.window.findChildren(QLabel) if one.isVisible() and "\u200b" in one.text())
    link = "http://" + words.replace("\u200b", "")
    rows, margin = modules_of(page.named("Code for Red").grab().toImage())
    assert margin >= 4 and rows == [list(map(bool, row)) for row in segno.make_qr(link, error="m").matrix]
    Thumb(chromium, link).sees("#top b", "Red")
    chromium.hang_up()


def test_the_page_says_what_to_check_until_the_phone_arrives(sit, table):
    driver = table.key("Ctrl+I").press("Show code: Blue")
    assert all(word in driver.text() for word in ("firewall", "client isolation", "mobile data"))
    sit(table.window.widget(0).players.phone_service(), 0)
    assert "firewall" not in driver.settle().text()


def visit(chromium, link):
    page = chromium.phone()
    page.goto(link)
    return page


def test_a_link_works_without_its_last_slash(chromium, table):
    link = service(table).link(service(table).seats[0]).removesuffix("/")

    def look():
        expect((page := visit(chromium, link)).locator("header")).to_contain_text("Turn 1")
        for wrong in (link[:-1], link.rpartition("/")[0]):
            assert page.goto(wrong).status == 404
            expect(page.locator("body")).to_contain_text("Ask the umpire")

    chromium.do(look)
    chromium.hang_up()


def test_a_phone_connects_after_aborted_connections_on_the_selector_loop(sit, table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "new_event_loop", lambda: pytest.fail("On Windows this is the Proactor loop."))
        service(table).start("127.0.0.1", 0)
    assert isinstance(service(table).server._loop, asyncio.SelectorEventLoop)
    for sent in (b"", b"", b"GET / HT"):
        with socket.create_connection(("127.0.0.1", service(table).server.port)) as aborted:
            aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            aborted.sendall(sent)
    sit(service(table), 0).sees("#top", "Turn 1")


def crash(table):
    """Leaves the game as a crash would: nothing is told that the server has stopped."""
    path, noted = table.game.store.path, preference("serving", [])
    table.window.home()
    prefer("serving", noted)
    return path


def test_after_a_crash_a_phone_finds_the_console_again_by_itself(sit, table):
    blue = sit(service(table), 0)
    table.open(crash(table))
    assert "served again" in table.window.toast.message.text()
    blue.misses("#link").reload().sees("header", "Turn 1")
    assert service(table).phones.connected


def test_no_server_starts_for_a_copy_a_game_that_was_closed_or_a_network_that_has_gone(table, tmp_path, monkeypatch):
    path = crash(table)
    assert not table.open(shutil.copy(path, tmp_path / "copy.umpire")).page.players.phones_on
    with monkeypatch.context() as away:
        away.setattr(serving, "networks", list)
        assert not table.open(path).page.players.phones_on
    table.window.home()
    assert table.open(path).page.players.phones_on
    table.window.home()
    assert not table.open(path).page.players.phones_on


def test_a_new_code_keeps_the_seats_unread_note(sit, table):
    blue = sit(service(table), 0).press("Umpire")
    blue.do(lambda: blue.page.get_by_label("Note").fill("Go left"))
    blue.press("Send").ready()
    table.key("Ctrl+I").press("New code: Blue").press("‹  Back")
    blue.sees("body", "no longer in use")
    assert "“Go left”" in table.text()
    assert [one.seat for one in table.session.preferences.unread] == [service(table).seats[0]]
