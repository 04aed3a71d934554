"""Getting a phone to the console: the network, the code, the link, and coming back after a crash."""

import asyncio
import shutil
import socket
import struct
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tests.ui.phones.thumbs import serve
from ui.phones import service as serving
from ui.phones.codes import paint_code
from ui.phones.networks import Kind, Network, in_order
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


def test_a_code_has_four_white_modules_round_it(qapp):
    image = QImage(82, 82, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_code("http://192.168.100.100:8642/" + "x" * 22 + "/", painter, QRectF(image.rect()))
    dark = [image.pixelColor(at, at).black() > 128 for at in range(82)]
    margin = dark.index(True)
    module = dark.index(False, margin) - margin
    assert margin >= 4 * module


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


def test_the_listener_outlives_an_aborted_connection_on_the_selector_loop(table, monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: pytest.fail("On Windows this is the Proactor loop."))
    service(table).start("127.0.0.1", 0)
    with socket.create_connection(("127.0.0.1", service(table).server.port)) as aborted:
        aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with build_opener(ProxyHandler({})).open(service(table).link(service(table).seats[0])) as page:
        assert page.status == 200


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
