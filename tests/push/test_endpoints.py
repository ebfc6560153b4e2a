import pytest

from dicehall.push.endpoints import KNOWN_SERVICES, service_of


@pytest.mark.parametrize(
    ("service", "path"),
    [
        ("https://fcm.googleapis.com", "/fcm/send/abc:DEF-_"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/gAAAA"),
        ("https://web.push.apple.com", "/QGk"),
        ("https://wns2-par02p.notify.windows.com", "/w/?token=BQ%2b"),
    ],
)
def test_the_browsers_services_are_known(service, path):
    assert service_of(service + path, KNOWN_SERVICES) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://fcm.googleapis.com\\@example.invalid/a",
        "https://fcmxgoogleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://example.invalid/https://fcm.googleapis.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://example.invalid/.notify.windows.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "https://127.0.0.1/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert service_of(endpoint, KNOWN_SERVICES) is None
