"""The configuration in docs/, under a real nginx with https on loopback."""

import os
import shutil
import ssl
import subprocess
from types import SimpleNamespace

import httpx
import pytest
from django.conf import settings

from tests.support.sheets import Sheet, refusal, words
from tests.support.streams import events, hears_of
from tests.support.waiting import eventually, free_port, listening

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
PROXY_ADDRESS = "127.0.0.9"


def configuration(folder, port, upstream):
    site = (settings.BASE_DIR / "docs" / "nginx.conf").read_text()
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/scopa.example.org": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    scratch = "".join(f"{use}_temp_path tmp;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"{scratch} proxy_bind {PROXY_ADDRESS}; {site}"
    return f"daemon off; master_process off; pid pid; events {{}} http {{ {http} }}"


@pytest.fixture(scope="module")
def site(launch_for_all, tmp_path_factory):
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    url = f"https://localhost:{port}"
    server = launch_for_all(
        MARQUOIR_PUBLIC_URL=url, MARQUOIR_TRUSTED_PROXIES=PROXY_ADDRESS, MARQUOIR_SHEETS_PER_HOUR=5
    )
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, port, server.port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: listening(port))
            yield SimpleNamespace(
                url=url, server=server, trust=ssl.create_default_context(cafile=folder / "fullchain.pem")
            )
        finally:
            nginx.terminate()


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
    assert cookies == dict.fromkeys(("csrftoken", "sheets", "table", "django_language"), True)


def test_a_post_from_another_site_is_refused(visitor):
    response = visitor("127.0.0.3").post("/new/", headers={"Origin": "https://example.org"})
    assert refusal(response) == (403, "csrf")


def test_each_client_is_counted_under_its_own_address(visitor):
    busy = visitor("127.0.0.4")
    statuses = [busy.post("/new/", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status_code for n in range(6)]
    assert statuses == [303] * 5 + [429]
    assert visitor("127.0.0.5").post("/new/").status_code == 303


def test_too_large_a_file_gets_marquoirs_own_message(visitor):
    assert "4 MB at most" in words(visitor("127.0.0.6").post("/import/", content=b"x" * 5_000_000))


def test_forwarded_headers_count_only_from_the_proxy(site, connect):
    direct = connect(site.server).get("/", headers={"X-Forwarded-Proto": "https"})
    assert (direct.status_code, direct.headers["Location"]) == (301, f"{site.url}/")
