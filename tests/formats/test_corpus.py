"""Public files from courses and contests, run when they are beside the checkout."""

import json

import pytest

from tests.support import CORPUS

MANIFEST = CORPUS / "manifest.json"
ENTRIES = json.loads(MANIFEST.read_text(encoding="utf-8")) if MANIFEST.exists() else []
FIELDS = ("rows", "cols", "start", "goals", "moves")


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["file"])
def test_a_file_behaves_as_its_manifest_says(cli, entry):
    status, out, err = cli("solve", CORPUS / entry["file"], "--format=json", *entry.get("args", []))
    if entry["expect"] == "refuse":
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert ", line " in err
        return
    result = json.loads(out)
    if entry["expect"] == "solve" or not any("--" in guess for guess in result["assumed"]):
        assert {key: result[key] for key in FIELDS} == {key: entry[key] for key in FIELDS}
