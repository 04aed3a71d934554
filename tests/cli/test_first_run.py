import io
import re
import tomllib

import pytest

import run
import umpire


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What would have been run."""
    given = []
    monkeypatch.setattr(run, "succeeds", lambda *command: not given.append([str(word) for word in command]))
    monkeypatch.setattr(run, "pip_install", lambda wanted: given.append(wanted) or "")
    monkeypatch.setattr(run, "VENV", tmp_path)
    return given


def test_the_pins_are_names_and_versions_and_cover_every_dependency():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    groups = {"": project["dependencies"]} | {f"-{name}": one for name, one in project["optional-dependencies"].items()}
    for suffix, needed in groups.items():
        pins = (run.ROOT / f"packaging/requirements{suffix}.txt").read_text().lower().replace("_", "-").splitlines()
        assert all(re.fullmatch(r"[a-z0-9.-]+==[a-z0-9.]+", pin) for pin in pins)
        assert {re.match(r"[\w-]+", one)[0].lower() for one in needed} <= {pin.partition("==")[0] for pin in pins}
    assert project["version"] == umpire.__version__


def test_libraries_are_installed_again_only_when_their_pins_change(commands):
    run.install_pins(["requirements"]), run.install_pins(["requirements"])
    assert len(commands) == 1
    (run.VENV / "requirements.installed").write_text("numpy==1.0")
    run.install_pins(["requirements"])
    assert len(commands) == 2


NO_BUILD = "ERROR: Could not find a version that satisfies it\nERROR: No matching distribution found for numpy==2.4.6"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError()': /simple/numpy/\n"


def test_where_a_pin_is_not_built_the_projects_ranges_are_installed_once(commands, monkeypatch, capsys):
    answers = iter([NO_BUILD, ""])
    monkeypatch.setattr(run, "pip_install", lambda wanted: commands.append(wanted) or next(answers))
    run.install_pins(["requirements", "requirements-test"]), run.install_pins(["requirements", "requirements-test"])
    _, loosened = commands
    assert {"numpy>=2.0", "pytest"} <= set(loosened) and "mypy" not in loosened
    assert "numpy==2.4.6 is not built for Python 3." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("complaint", "tries", "cause"),
    [
        (NO_BUILD, 2, "is not built for Python 3."),
        (RETRYING + NO_BUILD, 1, "Check the network"),
        (RETRYING + "[SSL: CERTIFICATE_VERIFY_FAILED]\n" + NO_BUILD, 1, "certificate"),
        ("OSError: [Errno 28] No space left on device", 1, "is full"),
        ("ERROR: something else", 1, "pip said:\nERROR: something else"),
    ],
)
@pytest.mark.parametrize("fresh", [True, False])
def test_a_failed_install_gives_its_true_cause_and_takes_back_only_a_new_venv(
    commands, monkeypatch, complaint, tries, cause, fresh
):
    monkeypatch.setattr(run, "pip_install", lambda wanted: commands.append(wanted) or complaint)
    monkeypatch.setattr(run, "make_venv", lambda: fresh)
    with pytest.raises(SystemExit, match=cause) as stopped:
        run.main(["list"])
    assert len(commands) == tries and ("network" in str(stopped.value)) == ("network" in cause)
    assert run.VENV.exists() != fresh and not (run.VENV / "requirements.installed").exists()


def test_a_browser_and_certain_fonts_are_needed_only_by_the_tests(monkeypatch):
    asked = []
    monkeypatch.setattr(run, "loads", lambda library: True)
    monkeypatch.setattr(run, "has_fonts", lambda family: not family)
    monkeypatch.setattr(run, "install_packages", lambda debian, rpm: asked.append(debian))
    monkeypatch.setattr("shutil.which", lambda name: None)
    run.install_system_libraries(), run.install_system_libraries(for_tests=True)
    assert asked == [["fonts-inter", "fonts-dejavu-core", "chromium", "poppler-utils"]]


@pytest.mark.parametrize(
    ("user", "typed", "first_word"),
    [(0, None, "env"), (1000, None, None), (1000, "y\n", "sudo"), (0, "n\n", None), (1000, "", None)],
)
def test_a_missing_library_is_named_and_installed_only_with_leave(
    commands, monkeypatch, capsys, user, typed, first_word
):
    class Keyboard(io.StringIO):
        def isatty(self):
            return typed is not None

    monkeypatch.setattr(run, "loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(run, "has_fonts", lambda family: True)
    monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("sys.stdin", Keyboard(typed))
    run.install_system_libraries()
    assert [(command[0], command[-1]) for command in commands[1:]] == ([(first_word, "libegl1")] if first_word else [])
    out, err = capsys.readouterr()
    assert "libegl1" in err and not out
