import io
import re
from contextlib import redirect_stdout

import ifaddr
import pytest
import segno

from marquoir.server.lan import lan_address, print_qr_code
from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.server import Server, marquoir
from tests.support.sheets import Sheet, words

URL = "http://192.168.86.23:8000/"
WHITE, BLACK = 231, 16


@pytest.mark.parametrize("real", ["192.168.86.23", "10.0.0.7"])
@pytest.mark.parametrize(
    "other",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.16.5"),
        ("TAP-Windows Adapter V9", "192.168.10.6"),
        ("bridge100", "192.168.64.2"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
def test_the_real_network_is_chosen(monkeypatch, real, other):
    adapters = [
        ifaddr.Adapter("{846EE342-7039-11DE-9D20-806E6F6E6963}", name, [ifaddr.IP(address, 24, name)])
        for name, address in (other, ("Intel(R) Wi-Fi 6 AX201", real))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_address() == real


def painted(line, ink, paper):
    """The colours of the upper and lower half of each cell, on a terminal with these colours of its own."""
    for layer, colour, cell in re.findall(r"\033\[(38|48);5;(\d+)m|\033\[0m|(.)", line):
        if layer:
            ink, paper = (int(colour), paper) if layer == "38" else (ink, int(colour))
        elif cell:
            yield ink if cell in "█▀" else paper, ink if cell in "█▄" else paper


@pytest.mark.parametrize("theme", [(WHITE, BLACK), (BLACK, WHITE)])
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_is_black_on_white_on_any_terminal(theme, encoding):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as terminal:
        print_qr_code(URL)
    terminal.seek(0)
    rows = [list(half) for line in terminal for half in zip(*painted(line, *theme), strict=True)]
    modules = rows[:-1] if encoding == "utf-8" else [row[::2] for row in rows[::2]]
    assert modules == [[BLACK if dark else WHITE for dark in row] for row in segno.make_qr(URL).matrix_iter()]


def test_a_new_address_is_announced_and_every_link_is_given_again(tmp_path, connect):
    old, new = "http://192.168.1.5:8000", "http://192.168.1.9:8000"
    with Server(tmp_path, "--lan", MARQUOIR_LAN_URL=old) as server:
        Sheet.new(connect(server), player_1="Zoé")
        contest = Contest.new(connect(server), title="Fête").start()
        Sheet.new(connect(server)).play(sweep(1)).do("delete/")
        Contest.new(connect(server)).do("delete/")
        assert "only while Marquoir is at 192.168.1.5:8000" in words(contest.get("tables/"))
        assert "has changed" not in server.output
    with Server(tmp_path, "--lan", MARQUOIR_LAN_URL=new) as server:
        assert f"it was {old}/ and is now {new}/" in server.output
        series, organised = marquoir("links", MARQUOIR_DATA_DIR=tmp_path / "data").stdout.splitlines()
        assert f"{new}{contest.path}  Fête: Pair 1" in organised
        assert "Zoé" in words(connect(server).get(series.split()[2].removeprefix(new)))
        assert server.run("links", "ZOÉ").stdout.splitlines() == [series]
