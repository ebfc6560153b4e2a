import shutil

import pytest

from dicehall.bundle import client_directory
from dicehall.web.pages import Pages
from tests.support.client import request


@pytest.fixture
def client(tmp_path):
    (client := tmp_path / "client").mkdir()
    (client / "index.html").write_text("{{base}} {{static}}/main.js")
    (client / "main.js").write_text("// one")
    shutil.copy(client_directory() / "previews.json", client)
    return client


@pytest.mark.parametrize(
    ("path", "base"), [("/", "./"), ("/r/AAAAAA", "../"), ("/r/AAAAAA/screen", "../../")]
)
async def test_a_page_finds_the_root_by_a_relative_path_under_a_strict_policy(serve, client, path, base):
    page = await request(serve(pages=Pages(client)).url + path)
    assert page.text.split()[0] == base
    assert page.headers["cache-control"] == "no-cache"
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


async def test_the_policy_lets_the_pages_own_inline_script_run_and_covers_the_api_too(serve, client):
    (client / "index.html").write_text('<script id="{{build}}">alert(1)</script><script src="a"></script>')
    url = serve(pages=Pages(client)).url
    for path in ("/", "/api/hall", "/nothing"):
        policy = (await request(url + path)).headers["content-security-policy"]
        assert "script-src 'self' 'sha256-bhHHL3z2vDgxUt0W3dWQOrprscmda2Y5pLsLg4GF+pI=';" in policy


async def test_a_modules_address_never_serves_another_releases_content(serve, client):
    old = serve(pages=Pages(client))
    (client / "main.js").write_text("// two")
    new = serve(pages=Pages(client))
    module = (await request(old.url)).text.split()[1]
    served = await request(f"{old.url}/{module}")
    assert served.text == "// one"
    assert "immutable" in served.headers["cache-control"]
    assert (await request(f"{new.url}/{module}")).status_code == 404
