"""The configurations in docs/, under a real Caddy and a real nginx, with https on loopback."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest
from django.conf import settings

from tests.support.sheets import Sheet, refusal, words
from tests.support.streams import events, hears_of
from tests.support.waiting import eventually, free_port, listening

PROXY_ADDRESS = "127.0.0.1"


def documented(name, changes):
    text = (settings.BASE_DIR / "docs" / name).read_text()
    for there, here in changes.items():
        assert there in text
        text = text.replace(there, here)
    return text


def caddy(program, folder, port, upstream):
    alone = "admin off\nauto_https off\nskip_install_trust\nocsp_stapling off"
    certificate = f"tls {folder}/fullchain.pem {folder}/privkey.pem"
    changes = {
        "\n{\n": f"\n{{\n{alone}\n",
        "scopa.example.org {": f"https://localhost:{port} {{\nbind 127.0.0.1\n{certificate}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
    }
    (folder / "Caddyfile").write_text(documented("Caddyfile", changes))
    return [program, "run", "--config", folder / "Caddyfile"]


def nginx(program, folder, port, upstream):
    plain = free_port()
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        # Sockets in the folder stand in, since a test machine may have no IPv6.
        "listen [::]:443": "listen unix:443",
        "listen [::]:80": "listen unix:80",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/scopa.example.org": str(folder),
    }
    version = re.search(r"/([\d.]+)", subprocess.run([program, "-v"], capture_output=True, text=True).stderr)
    if [int(part) for part in version[1].split(".")] < [1, 25, 1]:
        changes |= {"http2 on;": "", " ssl;": " ssl http2;"}
    scratch = "".join(f"{use}_temp_path tmp;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"{scratch} {documented('nginx.conf', changes)}"
    main = "daemon off; master_process off; pid pid; error_log stderr warn; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {http} }}")
    return [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


@pytest.fixture(scope="module", params=[caddy, nginx])
def proxy(request, tmp_path_factory):
    name = request.param.__name__
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip(f"{name} or openssl is not installed")

    @contextmanager
    def running(port, upstream):
        folder = tmp_path_factory.mktemp(name)
        certificate = (
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost "
            "-keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
        command, log = request.param(program, folder, port, upstream), folder / "log"
        with (
            log.open("w") as out,
            subprocess.Popen(command, cwd=folder, env={"HOME": folder}, stdout=out, stderr=out) as process,
        ):
            try:
                eventually(lambda: process.poll() is not None or listening(port))
                assert process.poll() is None and "[warn]" not in log.read_text(), log.read_text()
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                yield SimpleNamespace(url=f"https://localhost:{port}", trust=trust, log=log)
            finally:
                process.terminate()

    return running


@pytest.fixture(scope="module")
def site(proxy, launch_for_all):
    port = free_port()
    server = launch_for_all(
        MARQUOIR_PUBLIC_URL=f"https://localhost:{port}",
        MARQUOIR_TRUSTED_PROXIES=PROXY_ADDRESS,
        MARQUOIR_SHEETS_PER_HOUR=5,
    )
    with proxy(port, server.port) as site:
        site.server = server
        yield site


@pytest.fixture
def visitor(site, connect):
    def at(address):
        transport = httpx.HTTPTransport(local_address=address, verify=site.trust)
        return connect(site, transport=transport, headers={"Origin": site.url})

    return at


def test_check_deploy_is_clean(site):
    assert "no issues (0 silenced)" in site.server.run("manage", "check", "--deploy").stdout


def test_links_cookies_and_streams(site, visitor):
    sheet = Sheet.new(visitor("127.0.0.2"))
    with events(sheet) as stream:
        assert hears_of(stream, sheet.save)
    share = sheet.get("share/")
    assert f'value="{site.url}{sheet.path}"' in share.text and "only on this Wi-Fi" not in share.text
    assert "Strict-Transport-Security" in share.headers
    sheet.client.get("/language/fr/")
    cookies = {cookie.name: cookie.secure for cookie in sheet.client.cookies.jar}
    assert cookies == dict.fromkeys(("csrftoken", "library", "first", "table", "django_language"), True)


def test_a_post_from_another_site_is_refused(visitor):
    response = visitor("127.0.0.3").post("/new/", headers={"Origin": "https://example.org"})
    assert refusal(response) == (403, "csrf")


def test_each_client_is_counted_under_its_own_address(visitor):
    busy = visitor("127.0.0.4")
    statuses = [busy.post("/new/", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status_code for n in range(6)]
    assert statuses == [303] * 5 + [429]
    assert visitor("127.0.0.5").post("/new/").status_code == 303


def test_too_large_a_file_gets_marquoirs_own_message(visitor):
    assert "80 MB at most" in words(visitor("127.0.0.6").post("/import/", content=b"x" * 85_000_000))


def test_no_key_reaches_the_proxys_log_when_marquoir_is_down(proxy, connect):
    path = "/s/a-key-that-opens-a-sheet/"
    with proxy(free_port(), upstream=free_port()) as site:
        assert connect(site, verify=site.trust).get(path, headers={"Referer": path}).status_code == 502
    assert "a-key" not in site.log.read_text()


def test_an_untrusted_proxy_gets_a_page_and_a_log_line(site, connect):
    transport = httpx.HTTPTransport(local_address="127.0.0.7")
    untrusted = connect(site.server, transport=transport, headers={"X-Forwarded-Proto": "https"})
    page = untrusted.get("/")
    assert page.status_code == 500 and "MARQUOIR_TRUSTED_PROXIES" in words(page)
    assert untrusted.get(re.search(r'/static/[^"]+\.css', page.text)[0]).status_code == 200
    assert untrusted.get("/healthz").status_code == 200
    assert "Ce site" in words(untrusted.get("/", headers={"Accept-Language": "fr"}))
    assert refusal(untrusted.request("POST", "/new/")) == (500, "server-error")
    (line,) = [line for line in site.server.output.splitlines() if "MARQUOIR_TRUSTED_PROXIES" in line]
    assert "127.0.0.7" in line


@pytest.mark.parametrize("address", [PROXY_ADDRESS, "127.0.0.8"])
@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-Proto": "http"}])
def test_a_plain_http_visitor_is_redirected(site, connect, address, headers):
    plain = connect(site.server, transport=httpx.HTTPTransport(local_address=address))
    answer = plain.get("/", headers=headers)
    assert (answer.status_code, answer.headers["Location"]) == (301, f"{site.url}/")
