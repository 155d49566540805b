import http.client
import socket
from urllib.parse import urlsplit

import pytest

from support import TANSY, write_files


def status(server, method, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    answer = connection.getresponse().status
    connection.close()
    return answer


def test_it_answers_only_its_own_pages(server):
    own = urlsplit(server.url)
    assert own.hostname == "127.0.0.1"
    assert status(server, "GET", "/version", Host=f"localhost:{own.port}") == 200
    assert status(server, "POST", "/play", Origin=f"http://{own.netloc}", Sec_Fetch_Site="same-origin") == 200
    for host in ("elsewhere.example", f"127.0.0.1.elsewhere.example:{own.port}", ""):
        assert status(server, "GET", "/", Host=host) in (400, 403)
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{own.port + 1}"):
        assert status(server, "POST", "/play", Origin=origin) == 403
    for site in ("cross-site", "same-site"):
        assert status(server, "GET", "/", Sec_Fetch_Site=site) == 403


def test_nothing_outside_the_folder_is_served(app, folder, tmp_path):
    write_files(tmp_path, {"secret.yaml": TANSY, "other/ruleset.yaml": "name: Other\n"})
    client = app.test_client()
    for address in (
        "/edit?file=../secret.yaml",
        f"/edit?file={tmp_path / 'secret.yaml'}",
        "/new?ruleset=../other",
        "/rules/entry?ruleset=../other/&kind=document&id=sheet",
        "/static/../app.py",
        "/fonts/..%2Fsecret.yaml",
        "/print/../0",
    ):
        assert client.get(address).status_code == 404, address


def test_a_link_out_of_the_folder_is_not_followed(tab, folder, tmp_path):
    write_files(tmp_path, {"elsewhere/secret.yaml": TANSY})
    try:
        (folder / "link.yaml").symlink_to(tmp_path / "elsewhere" / "secret.yaml")
        (folder / "linked").symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("This system does not let a test make links.")
    assert "Nobody is here yet" in tab("/").text


def test_a_port_in_use_gets_a_clear_message(run, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = run("serve", folder, "--port", port, "--no-browser")
    assert ran.status == 1
    assert f"Port {port} cannot be opened: another program is using it." in ran.err


def test_a_folder_that_is_not_there_gets_a_clear_message(run, folder):
    ran = run("serve", folder / "nowhere", "--no-browser")
    assert (ran.status, "There is no folder called" in ran.err) == (1, True)
