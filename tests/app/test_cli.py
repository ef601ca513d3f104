import io
import json
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

from entityscope.app.cli import main
from entityscope.app.cli.parser import parse
from entityscope.app.cli.terminal import emit
from entityscope.app.export.tables import format_bench, format_table
from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import CHAIN_FORMATS, write_chains
from entityscope.engine.stories.tasks import task
from support import scene_of

DIALOGUE = "Ross: I owe you $5. (He pays.)\nJoey: Thanks, Ross.\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("entityscope.app.state.shared.settings.SETTINGS.lesson", None)
    (tmp_path / "scene.txt").write_text(DIALOGUE)
    (tmp_path / "mine.txt").write_text("Ana: I owe you.\nBo: You do.\nAna: I know.\n")
    (tmp_path / "two.out").write_text("335\n59")
    (tmp_path / "three.out").write_text("ids\r\n335\r\n\r\n183.0\r\n59,\r\n")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_predict_writes_results_to_stdout_and_skipped_lines_to_stderr(run):
    code, out, err = run("predict scene.txt --model rules --format jsonl")
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["turn"], row["speaker"], row["mention"], row["predicted"], row["gold"]) for row in rows] == [
        (0, "Ross Geller", "I", "Ross Geller", None),
        (0, "Ross Geller", "you", "Joey Tribbiani", None),
        (1, "Joey Tribbiani", "Ross", "Ross Geller", None),
    ]
    assert code == 0
    assert err.splitlines()[0] == "skipped line 1 (stage direction): '(He pays.)'"
    assert err.splitlines()[-1] == "scene.txt: read as transcript (scenes: 1, turns: 2)"
    assert "read as prose" in run("predict scene.txt --model rules --input-format prose")[2]
    assert run("predict scene.txt --model tracker --format ids")[1] == "335\n183\n335\n"
    assert "Geller" not in run("predict scene.txt --model tracker --cast own")[1]


def test_the_shows_characters_answer_for_ones_own_cast_only_when_asked(run):
    code, out, _ = run("predict mine.txt --model entnet --cast friends --format ids")
    assert (code, len(out.split())) == (0, 4)
    assert run("evaluate --model entnet --split anyone --cast friends")[0] == 0


def test_many_skipped_lines_are_summarised_unless_all_are_asked_for(run, tmp_path):
    (tmp_path / "long.txt").write_text(DIALOGUE * 30)
    assert run("predict long.txt --model rules")[2].splitlines()[:2] == [
        "skipped line 1 (stage direction): '(He pays.)', and 29 more like it",
        "skipped 30 in all; --list-skipped lists them",
    ]
    assert run("predict long.txt --model rules --list-skipped")[2].count("(He pays.)") == 30


@pytest.mark.parametrize(("flag", "continues"), [("--one-text", True), ("--separate-scenes", False)])
def test_the_user_can_say_whether_scenes_are_one_text(run, tmp_path, flag, continues):
    (tmp_path / "acts.txt").write_text(f"[Scene: a hall]\n{DIALOGUE}[Scene: a yard]\n{DIALOGUE}")
    _, out, _ = run(f"predict acts.txt --model rules --format jsonlines {flag}")
    assert [json.loads(line)["entityscope"].get("continues", False) for line in out.splitlines()] == [False, continues]


def test_a_table_keeps_its_lists_gaps_and_whole_numbers_in_every_format():
    table = pd.DataFrame({"who": [["Ana", "Bo"], None], "start": pd.array([None, 7], "Int64"), "said": ["=1", "\x1b"]})
    assert format_table(table, "csv") == "who,start,said\nAna + Bo,,'=1\n,7,\x1b\n"
    assert format_table(table, "table") == "who       start  said\nAna + Bo         =1\n          7      \ufffd\n"
    assert format_table(table, "jsonl").splitlines()[0] == '{"who":["Ana","Bo"],"start":null,"said":"=1"}'
    assert [format_table(table[:0], style) for style in ("jsonl", "csv")] == ["", "who,start,said\n"]


@pytest.mark.parametrize("line", ["predict scene.txt --model rules", "errors --model rules --split ours --format csv"])
def test_out_gets_what_standard_output_would(run, tmp_path, line):
    assert run(f"{line} --out new/result")[:2] == (0, "")
    assert (tmp_path / "new/result").read_bytes().decode() == run(line)[1] != ""


@pytest.mark.parametrize(("suffix", "style"), [("CSV", "csv"), ("jsonl", "jsonl"), ("conllu", "corefud")])
def test_the_suffix_of_out_names_the_format(run, tmp_path, suffix, style):
    run(f"predict mine.txt --model rules --out result.{suffix}")
    expected = run(f"predict mine.txt --model rules --format {style}")[1]
    assert (tmp_path / f"result.{suffix}").read_bytes().decode() == expected


def test_a_formula_after_a_semicolon_stays_text(run, tmp_path):
    (tmp_path / "table.csv").write_text('speaker,text\n"a;=SUM(1)+b",I know.\nBo,You do.\n')
    out = run("predict table.csv --model rules --format csv")[1]
    assert ";'=SUM" in out
    assert ";=" not in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_response_in_the_keys_format_keeps_its_bytes(tmp_path, capfdbinary, encoding):
    rows = ["#begin document (café); part 0", "a\t0\t0\tI\t(7)", "a\t0\t1\tsautéed\t_", "", "#end document"]
    key = "\r\n".join(rows).encode(encoding)
    (tmp_path / "key.conll").write_bytes(key)
    assert main(["predict", str(tmp_path / "key.conll"), "--model", "rules", "--format", "conll2012"]) == 0
    assert capfdbinary.readouterr().out == key.replace(b"(7)", b"(0)")


def test_a_score_on_scenes_that_a_checkpoint_trained_on_says_so(run, tmp_path, ours, data):
    (tmp_path / "mine.json").write_text(to_work(ours[:5]))
    (tmp_path / "other.json").write_text(to_work(ours[5:10]))
    assert run("train rules --train mine.json --out model")[0] == 0
    _, out, err = run("evaluate --model model --file mine.json --json")
    assert json.loads(out)["scenes_trained_on"] == 4
    assert "was trained on 4 of these 5 scenes" in err
    assert json.loads(run("compare rules model --file mine.json --json")[1])["second_scenes_trained_on"] == 4
    assert "trained_on" not in run("evaluate --model model --file other.json --json")[1]
    (tmp_path / "part.conllu").write_text(write_chains(ours[:2], "corefud"))
    assert json.loads(run("evaluate --model model --file part.conllu --json")[1])["scenes_trained_on"] == 2
    training_file = data / "semeval/friends.train.scene_delim.conll"
    assert json.loads(run(f"evaluate --model rules --file {training_file} --json")[1])["scenes_trained_on"] > 360


def test_predict_uses_reader_unless_told_otherwise_and_shows_the_referents(run):
    code, out, _ = run("predict scene.txt")
    assert (code, out) == run("predict scene.txt --model reader")[:2]
    assert out.split()[:7] == ["scene", "turn", "speaker", "mention", "predicted", "referents", "gold"]


def test_export_runs_every_model_on_the_mentions_that_reader_finds(run, tmp_path, monkeypatch, shipped):
    (tmp_path / "chat.txt").write_text("Ana: did my old landlord call u about Starbucks\nBo: no but his lawyer did\n")
    (spotted,), shown = api.read_scenes("chat.txt"), []
    monkeypatch.setattr("entityscope.app.hosts.offline.offline_page", lambda *given: shown.extend(given) or "")
    assert run("export chat.txt --model rules")[0] == 0
    assert shown[0].mentions == shipped("reader").find_mentions(spotted).mentions != spotted.mentions
    assert not shown[0].spotted
    assert {model.name for model in shown[1]} == {"rules", "tracker", "reader"}


@pytest.mark.parametrize("style", CHAIN_FORMATS)
def test_predicted_chains_are_scored_against_a_key(run, tmp_path, style):
    scene = scene_of("Ana: I*=Ana saw you*=Cy , I*=Ana did", "Bo: I*=Bo know", cast=OWN_CAST)
    (tmp_path / "key").write_text(write_chains([scene], style))
    (tmp_path / "response").write_text(run(f"predict key --model rules --format {style}")[1])
    figures = json.loads(run("score key response --json")[1])
    assert [figures[name] for name in ("muc_precision", "muc_recall", "b3_precision")] == [50, 100, 75]
    assert json.loads(run("score key response --json --no-singletons")[1])["b3_precision"] == 50
    assert run("score key key")[1].splitlines()[1].split() == ["MUC", "100.00", "100.00", "100.00"]


def test_the_command_and_the_library_give_the_same_numbers(run, ours):
    scores = api.evaluate(api.load_model("tracker"), ours, api.Intervention(freeze_memory=True))
    assert json.loads(run("evaluate --model tracker --split ours --freeze-memory --json")[1]) == pytest.approx(
        vars(scores), abs=0.006
    )


def test_predicted_ids_score_as_evaluate_does(run, data, test_scenes, tmp_path):
    (tmp_path / "gold").write_text("\n".join(str(s.cast.ids[m.answer]) for s in test_scenes for m in s.mentions))
    (tmp_path / "ours").write_text(
        run(f"predict {data}/semeval/friends.test.scene_delim.conll --model rules --format ids")[1]
    )
    assert run("score gold ours --json")[1] == run(f"evaluate --model rules --json --data {data}")[1]


def test_a_folder_of_ones_own_is_scored_by_its_own_cast(run, tmp_path):
    (tmp_path / "mine").mkdir()
    for name, line in {"right": "Ana: I*=Ana know", "wrong": "Bo: I*=Cy think I*=Cy do , I*=Cy"}.items():
        (tmp_path / f"mine/{name}.json").write_text(to_work([scene_of(line, cast=OWN_CAST)]))
    (tmp_path / "mine/unlabelled.txt").write_text("Ana: I know.\nBo: You do.\n")
    code, out, err = run("evaluate --model rules --file mine --json")
    assert (code, json.loads(out)) == (0, {"all_f1": 50, "all_accuracy": 25, "main_f1": None, "main_accuracy": None})
    assert "unlabelled.txt: it has no answers" in err
    assert "main" not in run("evaluate --model rules --file mine/right.json")[1]


def test_stories_answer_and_export(run, tmp_path):
    (tmp_path / "story.txt").write_text(task(1).sample)
    assert run("stories answer story.txt --task 1")[1] == "kitchen\nbathroom\nbedroom\n"
    assert run("export scene.txt --out page.html")[0] == 0
    assert '"owe"' in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_bench_runs_every_path_against_the_reference(run):
    report = json.loads(run("bench --part scan --part reader --json --data empty --device cpu")[1])
    assert {(row["workload"], row["path"]) for row in report["runs"]} == {
        (work, path)
        for work in ("all scenes", "usual length", "ten times")
        for path in ("reference", "skipping", "batched")
    }
    assert max(row["max_error"] for row in report["runs"]) < 1e-4
    assert report["scan_speedup"] == report["runs"][1]["speedup"]
    assert report["reader"]["times_its_encoder"] == report["reader"]["seconds"] / report["reader"]["encoder_seconds"]
    assert f"takes {report['reader']['usual_ms']:.0f} ms" in format_bench(report)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("predict nothing.txt --model rules", "nothing.txt: No such file"),
        ("predict scene.txt --model gpt", "neither a checkpoint folder"),
        ("evaluate", "--model"),
        ("predict scene.txt --model bilstm --freeze-memory", "no memory"),
        ("predict scene.txt --model entnet --cast own", "only the 401"),
        ("predict mine.txt --model entnet", "--cast friends"),
        ("export mine.txt --model entlib", "--cast friends"),
        ("evaluate --model bilstm --split anyone", "--cast friends"),
        ("errors --model entnet --split anyone", "--cast friends"),
        ("compare rules entnet --split anyone", "--cast friends"),
        ("predict scene.txt --out scene.txt", "this is the command's input"),
        ("predict scene.txt --out new/../scene.txt", "this is the command's input"),
        ("predict mine.txt --model rules --format ids", "ids are those of the Friends cast"),
        ("export mine.txt --scene 2", "there is no scene 2; it has 1"),
        ("predict scene.txt --model rules --out .", "this is a folder"),
        ("export scene.txt --out ./scene.txt", "this is the command's input"),
        ("export scene.txt --model two.out:answer --out two.out", "this is the command's input"),
        ("export scene.txt --model . --out two.out", "among the command's input"),
        ("site out --with-key --no-key", "not allowed with"),
        ("evaluate --model rules --data empty", "entityscope fetch"),
        ("evaluate --model rules --file scene.txt", "scene.txt: there are no gold answers"),
        ("prompt any --limit 0", "--limit must be at least 1"),
        ("findings --data empty", "entityscope fetch"),
        ("score two.out three.out", "two.out has 2 ids, but three.out has 3"),
        ("score scene.txt two.out", "no entity ids"),
        ("train bilstm --dot-product", "applies to entlib and entnet only"),
        ("stories answer scene.txt --task 21", "no task 21"),
        ("stories answer scene.txt --task 1", "scene.txt: line 1"),
        ("stories evaluate --task 1 --data empty", "tasks_1-20_v1-2"),
        ("export ours-nothing-99", "no such scene"),
        ("serve --lesson scene.txt", "a lesson has 1 to"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, line, cause):
    code, out, err = run(line)
    (said,) = [line for line in err.splitlines() if not line.startswith(("skipped", "scene.txt: "))]
    assert (code, out) == (2, "")
    assert cause in said


COMMAND = [sys.executable, "-m", "entityscope.app.cli"]


@pytest.mark.skipif(sys.platform != "linux", reason="it writes to Linux's always full device")
@pytest.mark.parametrize("words", [["--help"], ["score", "two.out", "two.out"]])
def test_a_full_disk_on_standard_output_is_one_line(run, words):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*COMMAND, *words], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "entityscope: standard output: cannot be written (No space left on device)\n"


def test_a_write_that_takes_only_a_part_is_carried_on(monkeypatch):
    class Narrow(io.BytesIO):
        def write(self, data):
            return super().write(data[:3])

    monkeypatch.setattr(sys, "stdout", SimpleNamespace(buffer=Narrow()))
    emit("a whole line")
    assert sys.stdout.buffer.getvalue() == b"a whole line\n"


@pytest.mark.slow
def test_training_goes_on_when_nobody_reads_what_it_says(tmp_path, ours):
    (tmp_path / "mine.json").write_text(to_work(ours[:5]))
    words = "train tracker --train mine.json --epochs 2 --out model".split()
    with subprocess.Popen(
        [*COMMAND, *words], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        process.stdout.close()
    assert process.returncode == 0
    assert (tmp_path / "model/card.json").exists()


def test_commands_that_run_no_model_never_import_torch(run, tmp_path, ours):
    (tmp_path / "key").write_text(write_chains(ours[:1], "conll2012"))
    lines = ["score key key", "score two.out two.out", "predict nothing.txt", "evaluate --model rules --file nothing"]
    script = f"import sys; from entityscope.app.cli import main; print([main(line.split()) for line in {lines}])"
    done = subprocess.run([sys.executable, "-c", f"{script}; print('torch' in sys.modules)"], capture_output=True)
    assert done.stdout.decode().splitlines()[-2:] == ["[0, 0, 2, 2]", "False"]


@pytest.mark.parametrize(
    ("line", "with_key"),
    [
        ("", False),
        ("site x", False),
        ("--with-key serve", True),
        ("site x --with-key", True),
        ("site x --no-key", False),
    ],
)
def test_the_key_is_given_only_when_asked_for(line, with_key):
    assert parse(line.split()).with_key is with_key


@pytest.mark.parametrize("line", ["evaluate --model rules --split ours", "serve --no-browser"])
def test_ctrl_c_in_the_middle_of_an_import_is_one_line(line):
    with subprocess.Popen([sys.executable, "-v", *COMMAND[1:], *line.split()], stderr=subprocess.PIPE) as process:
        next(said for said in process.stderr if said.startswith((b"import 'numpy.", b"import 'streamlit.")))
        process.send_signal(signal.SIGINT)
        rest = process.stderr.read()
    assert (process.returncode, b"Traceback" in rest) == (130, False)
    assert b"entityscope: interrupted\n" in rest


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot serve" in run(f"--port {taken.getsockname()[1]}")[2]
