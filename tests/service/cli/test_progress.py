from service.cli import _progress


def test_outside_a_terminal_progress_is_a_line_now_and_then(capsys, monkeypatch):
    monkeypatch.setattr(_progress, "monotonic", lambda: now)
    now = 0
    with _progress.bar("Counting", 10_000) as advance:
        for _ in range(2 * _progress.LINE_SECONDS + 1):
            now += 1
            advance(500)
    assert capsys.readouterr() == ("", "Counting: 1,500 of 10,000\nCounting: 3,000 of 10,000\n")
