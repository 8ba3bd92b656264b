"""However a client's bytes arrive on a kept connection, each request gets its own answer."""

import json
import socket
from http.client import parse_headers
from time import sleep

import pytest

from tests.support.tables import seated


class Wire:
    def __init__(self, client, player, match):
        self.client, self.replies = client, client.makefile("rb")
        self.token, self.path = player.token, f"/api/v1/matches/{match['id']}"
        self.send(self.look())
        self.view = json.loads(self.reply()[1])

    def head(self, line, *headers):
        lines = (f"{line} HTTP/1.1", "Host: x", f"Authorization: Bearer {self.token}", *headers)
        return "".join(f"{line}\r\n" for line in (*lines, "")).encode()

    def look(self, *headers, body=b""):
        return self.head(f"GET {self.path}", f"Content-Length: {len(body)}", *headers) + body

    def body(self):
        prompt = self.view["prompt"]
        return json.dumps({"prompt": prompt["id"], "action": prompt["actions"][0]}).encode()

    def move(self, *headers, body=None):
        body = body or self.body()
        length = f"Content-Length: {len(body)}"
        return self.head(f"POST {self.path}/actions", length, *headers) + body

    def send(self, *pieces):
        for piece in pieces:
            self.client.sendall(piece)
            sleep(0.02)

    def reply(self):
        status = int(self.replies.readline().split()[1])
        return status, self.replies.read(int(parse_headers(self.replies)["Content-Length"] or 0))

    def moves_seen(self):
        status, body = self.reply()
        assert status == 200, body
        return json.loads(body)["seq"] - self.view["seq"]

    def is_closed(self):
        return self.replies.read() == b""


@pytest.fixture
def wire(server):
    ada, bo = server.api.player(), server.api.player()
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        wire = Wire(client, ada, seated([ada, bo]))
        with wire.replies:
            yield wire


@pytest.mark.parametrize("cut", [3, 70, -90, -5])
def test_a_move_may_come_in_pieces(wire, cut):
    wire.send(wire.move()[:cut], wire.move()[cut:], wire.look())
    assert [wire.moves_seen(), wire.moves_seen()] == [1, 1]


def test_requests_that_come_together_are_answered_in_order(wire):
    wire.send(wire.look() + wire.move() + wire.head("GET /nowhere") + wire.look())
    assert [wire.moves_seen(), wire.moves_seen()] == [0, 1]
    assert (wire.reply()[0], wire.moves_seen()) == (404, 1)


@pytest.mark.parametrize("body", [b"{", b'{"prompt": "old", "action": {"type": "end_turn"}}'])
def test_a_refusal_leaves_the_connection_in_use(wire, body):
    wire.send(wire.move(body=body), wire.move())
    status, document = wire.reply()
    assert (json.loads(document)["status"], wire.moves_seen()) == (status, 1)


@pytest.mark.parametrize("padding", [0, 2000])
def test_a_body_that_looks_like_a_request_is_not_taken_for_one(wire, padding):
    wire.send(wire.look(body=wire.move() + b" " * padding), wire.look())
    assert [wire.moves_seen(), wire.moves_seen()] == [0, 0]


@pytest.mark.parametrize(
    "length", ["", "-1", "+0", "0_0", "x", pytest.param("0" * 5000, id="long")]
)
def test_a_length_that_is_no_plain_number_is_refused(wire, length):
    wire.send(wire.head(f"GET {wire.path}", f"Content-Length: {length}"))
    assert wire.reply()[0] == 400


def test_a_move_may_be_chunked(wire):
    head = wire.head(f"POST {wire.path}/actions", "Transfer-Encoding: chunked")
    wire.send(head + b"%x\r\n%b\r\n0\r\n\r\n" % (len(wire.body()), wire.body()), wire.look())
    assert [wire.moves_seen(), wire.moves_seen()] == [1, 1]


def test_a_client_that_waits_to_send_its_body_is_told_to_go_on(wire):
    wire.send(wire.move("Expect: 100-continue").removesuffix(wire.body()))
    assert wire.reply() == (100, b"")
    wire.send(wire.body())
    assert wire.moves_seen() == 1


def test_a_client_that_asks_to_close_is_answered_first(wire):
    wire.send(wire.move("Connection: close"))
    assert (wire.moves_seen(), wire.is_closed()) == (1, True)


@pytest.mark.parametrize("header", ["Content-Length: 2", "Transfer-Encoding: chunked", "A b: c"])
def test_a_request_of_doubtful_length_or_form_ends_the_connection(wire, header):
    wire.send(wire.move(header))
    assert (wire.reply()[0], wire.is_closed()) == (400, True)
