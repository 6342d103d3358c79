import shutil
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

import mazeviz
from mazeviz.bundled import FONTS, LESSONS
from mazeviz.formats.text.header import translated
from mazeviz.ui.keys import TABLE
from mazeviz.wording import catalog, languages, system_language
from mazeviz.wording.catalog import FOLDER
from mazeviz.wording.scripts import script_runs, wrap_lines

TRANSLATIONS = [lang for lang in languages() if lang != "en"]
LESSON_MAZES = [mazeviz.load(path) for path in sorted(LESSONS.iterdir())]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name} - {"space"}


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_nothing_is_left_untranslated(lang):
    english, other = catalog("en"), catalog(lang)
    assert {key for key in other if not key.startswith("lesson-")} == set(english)
    assert {key: fields(other[key]) for key in english} == {
        key: fields(english[key]) for key in english
    }
    for maze in LESSON_MAZES:
        assert all(translated(maze, key, lang) != maze.header[key] for key in ("title", "note"))


@pytest.mark.parametrize("face", ["sans", "sans-bold"])
def test_every_character_has_a_glyph(face):
    glyphs = {path.stem: set(TTFont(path).getBestCmap()) for path in FONTS.glob("*.ttf")}
    texts = [text for lang in languages() for text in catalog(lang).values()]
    texts += [text for maze in LESSON_MAZES for text in maze.header.values()]
    texts += [row.label for row in TABLE] + ["↑→↓←↗↘↙↖×–\ufffd", "迷宫 ㄇㄧ José Привет"]
    everyday = (bytes([lead, trail]) for lead in range(0xA4, 0xC6) for trail in range(0xA1, 0xFF))
    texts.append(b"".join(everyday).decode("big5"))
    for run, used in script_runs("".join(texts), face):
        assert {character for character in run if ord(character) not in glyphs[used]} == set()


def test_chinese_wraps_without_spaces_and_keeps_punctuation_and_cells_whole():
    lines = list(wrap_lines("先標記起點，再走到(1, 2)。好", lambda line: len(line) <= 7))
    assert lines == ["先標記起點，再", "走到", "(1, 2)。", "好"]
    assert list(wrap_lines("先標記起點，再", lambda line: len(line) <= 5)) == ["先標記起", "點，再"]


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "zh-TW"),
        ({"LANG": "zh-Hant-HK"}, "zh-TW"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:zh_TW:en"}, "zh-TW"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr("mazeviz.wording.system._desktop_languages", list)
    assert system_language() == expected


def test_errors_and_help_are_translated(cli, write):
    assert "第 1 行第 2 字：「?」不是" in cli("--lang", "zh-TW", "solve", write("S?G")).err
    assert "必須提供 PATH" in cli("solve", "--lang=zh_tw").err
    assert cli("--help", "--lang=zh-TW").out.startswith("用法：")


def test_adding_a_language_is_adding_one_file(cli, tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path / "wording")
    text = "[language]\nspaces = yes\nlocales = eo\n[end]\nfound = Trovita!\n"
    text += "[lesson-a-corridor]\ntitle = Koridoro\n"
    (tmp_path / "wording" / "eo.ini").write_text(text, encoding="utf-8")
    monkeypatch.setitem(languages.__globals__, "FOLDER", tmp_path / "wording")
    out = cli("solve", "corridor", "--lang", "eo").out
    assert out.startswith("Koridoro\n")
    assert "Trovita!" in out
