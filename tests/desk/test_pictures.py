from io import BytesIO

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from tests.serving import Server

SECRET = "The count is behind the curtain"


def saved(picture, kind, **options):
    picture.save(out := BytesIO(), kind, **options)
    return out.getvalue()


GIF = saved(Image.new("RGB", (2, 2), "red"), "GIF")
TABLE = [
    {"do": "agent.add", "name": "Mara"},
    {"do": "agent.add", "name": "Ilya"},
    {"do": "operation.add", "name": "Cold Cargo"},
    {"do": "scene.add", "name": "Docks"},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server.of_new_campaign(tmp_path_factory.mktemp("pictures"), "nba", TABLE)
    yield server
    server.close()


def ask(server, token, route, content=None):
    address, cookie = server.join(token)
    return server.http.request("POST" if content else "GET", address + route, headers=cookie, content=content)


def test_a_picture_reaches_only_the_seats_that_were_given_it(server):
    digest = ask(server, server.token, "pictures", GIF).json()["result"]["image"]
    server.do("handout.add", scene="Docks", name="Photo", image=digest)
    server.do("handout.give", name="Photo", to="Mara")
    given = ask(server, server.invite("Mara"), f"pictures/{digest}")
    assert (Image.open(BytesIO(given.content)).size, given.headers["content-type"]) == ((2, 2), "image/gif")
    assert given.headers["x-content-type-options"] == "nosniff"
    withheld, missing = (ask(server, server.invite("Ilya"), f"pictures/{each}") for each in (digest, "0" * 64))
    assert (withheld.status_code, withheld.text) == (404, missing.text)


@pytest.mark.parametrize("content", [b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"<html>GIF89a", b"\x89PNG"])
def test_only_a_real_picture_is_accepted(server, content):
    assert "not a PNG" in ask(server, server.token, "pictures", content).json()["error"]["message"]


def shown(server, content):
    digest = ask(server, server.token, "pictures", content).json()["result"]["image"]
    return ask(server, server.token, f"pictures/{digest}").content


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG", "WEBP"])
def test_a_picture_is_shown_upright_with_nothing_but_its_pixels(server, kind):
    photo, exif, text = Image.new("RGB", (40, 20), "white"), Image.Exif(), PngImagePlugin.PngInfo()
    photo.paste("black", (0, 0, 20, 20))
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.ImageDescription: SECRET})
    text.add_text("Comment", SECRET)
    hidden = {"exif": exif, "pnginfo": text, "comment": SECRET, "xmp": SECRET.encode(), "icc_profile": SECRET.encode()}
    uncropped = {"save_all": True, "append_images": [Image.new("RGB", (80, 80))]} if kind == "MPO" else {}
    content = shown(server, saved(photo, kind, **hidden, **uncropped) + SECRET.encode())
    picture = Image.open(BytesIO(content))
    assert SECRET.encode() not in content
    assert (picture.size, getattr(picture, "n_frames", 1), dict(picture.getexif())) == ((20, 40), 1, {})
    assert picture.getpixel((10, 5))[0] < 20 < 235 < picture.getpixel((10, 35))[0]


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_keeps_its_frames(server, kind):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    content = shown(server, saved(first, kind, save_all=True, append_images=[second], duration=200, comment=SECRET))
    assert (Image.open(BytesIO(content)).n_frames, SECRET.encode() in content) == (2, False)


def test_a_picture_that_cannot_be_shown_is_refused(server):
    assert "damaged" in ask(server, server.token, "pictures", GIF[:14]).json()["error"]["message"]
    vast = saved(Image.new("1", (9000, 9000)), "PNG")
    assert "pixels" in ask(server, server.token, "pictures", vast).json()["error"]["message"]


def test_a_player_cannot_upload(server):
    assert ask(server, server.invite("Mara"), "pictures", GIF).status_code == 403


def test_a_player_downloads_the_players_recap_whatever_they_ask_for(server):
    server.do("response.fire", name="Frame Agent")
    assert "Frame Agent" not in ask(server, server.token, "recap/markdown").text
    by_name = ask(server, server.token, "recap/markdown?version=director").text
    assert "Frame Agent" in by_name
    assert "Secret: Director only" in by_name
    theirs = ask(server, server.invite("Mara"), "recap/markdown?version=director").text
    assert "Mara joins" in theirs
    assert "Frame Agent" not in theirs


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "PNG"), ("I;16", "PNG"), ("P", "GIF")])
def test_a_portrait_is_shrunk_and_shown_once_its_person_is_known(server, mode, kind):
    large = saved(Image.new(mode, (1000 + 10 * len(mode + kind), 2048)), kind)
    digest = ask(server, server.token, "portraits", large).json()["result"]["image"]
    server.do("npc.add", name=f"Face {mode}", portrait=digest)
    assert ask(server, server.invite("Mara"), f"pictures/{digest}").status_code == 404
    server.do("npc.reveal", who=f"Face {mode}")
    assert Image.open(BytesIO(ask(server, server.invite("Mara"), f"pictures/{digest}").content)).height == 512
    server.do("npc.hide", who=f"Face {mode}")
