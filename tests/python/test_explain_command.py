"""`enumbridge explain` on real files, pipes and terminals."""

import os
import select
import signal
import subprocess

import pytest

from tests.logs import EXAMPLES, without_names

NAMED = "Prototensor data type 16 <BFLOAT16> not supported"
PLAIN = without_names(NAMED)
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs select on pipes, and signals")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_other_byte_is_kept(command, newline):
    noise = b"caf\xe9 \x00 \x1b[31mred\x1b[0m 50%\r100%\xe2\x80\xa8\n"
    log = (newline.join(EXAMPLES) + newline) * 30 + NAMED
    done = command("explain", stdin=noise + without_names(log).encode())
    assert (done.stdout, done.stderr) == (noise + log.encode(), b"")


@pytest.mark.parametrize(
    ("saved_as", "options"),
    [("utf-8", []), ("utf-8-sig", []), ("cp1252", []), ("utf-16", ["--encoding", "utf-16"])],
)
def test_a_log_saved_on_windows(command, tmp_path, saved_as, options):
    path = tmp_path / "run.log"
    path.write_bytes(f"é {PLAIN}\r\n".encode(saved_as))
    assert command("explain", path, *options).stdout == f"é {NAMED}\r\n".encode(saved_as)
    assert command.records("explain", path, *options) == [
        {"line": 1, "column": 25, "number": 16, "enum": "onnx.DataType", "member": "BFLOAT16"}
    ]


def test_several_files(command, tmp_path):
    (tmp_path / "a.log").write_text(f"\n{PLAIN}\n")
    records = command.records("explain", tmp_path / "a.log", "-", stdin=PLAIN.encode())
    assert [(r["file"], r["line"]) for r in records] == [(str(tmp_path / "a.log"), 2), ("-", 1)]


@pytest.mark.parametrize("log", [b"", PLAIN.encode("utf-16")])
def test_nothing_recognised(command, log):
    done = command("explain", stdin=log)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (0, log, 1)
    assert b"--encoding" in done.stderr


def test_wrong_calls(command, tmp_path):
    assert "absent.log" in command.refusal("explain", tmp_path / "absent.log")
    assert tmp_path.name in command.refusal("explain", tmp_path)
    assert "rot13" in command.refusal("explain", "--encoding", "rot13")
    assert "latest" in command.refusal("explain", "--release", "latest")
    (tmp_path / "odd.log").write_bytes(b"a")
    assert "odd.log" in command.refusal("explain", tmp_path / "odd.log", "--encoding", "utf-16")


@pytest.fixture
def live(command):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command.argv("explain"), bufsize=0, **pipes) as process:
        yield process
        process.kill()


def answer(process, text):
    process.stdin.write(text.encode())
    assert select.select([process.stdout], [], [], 60)[0], "nothing came"
    return process.stdout.read(4096).decode()


@on_posix
def test_output_keeps_up_with_a_pipe(live):
    assert answer(live, f"{PLAIN}\n") == f"{NAMED}\n"
    assert answer(live, "10%\r20%") == "10%\r"
    assert answer(live, f"\r{PLAIN}\r30%\n") == f"20%\r{NAMED}\r30%\n"


@on_posix
def test_ctrl_c_ends_it_quietly(live):
    answer(live, "started\n")
    live.send_signal(signal.SIGINT)
    assert (live.wait(60), live.stderr.read()) == (130, b"")


@on_posix
def test_a_closed_pipe_ends_it_quietly(live):
    live.stdout.close()
    live.stdin.write(b"nobody reads this\n")
    assert (live.wait(60), live.stderr.read()) == (0, b"")


@on_posix
@pytest.mark.parametrize(
    ("no_color", "name"), [("", "\x1b[36m<BFLOAT16>\x1b[39m"), ("1", " <BFLOAT16> ")]
)
def test_colour_on_a_terminal(command, no_color, name):
    screen, terminal = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color}
    subprocess.run(command.argv("explain"), input=PLAIN.encode(), stdout=terminal, env=environment)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert name in shown
