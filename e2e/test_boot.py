"""The shortcuts in static/boot lean on the pinned runtime. These fail if an upgrade undoes them."""

import pytest
from playwright.sync_api import Error

COUNT_GENERATED = """
import bundles, marshal, sys, zipimport
zips = ["sim.zip", *(path for path in sys.path if path.endswith(".zip"))]
shipped = [marshal.loads(zipimport.zipimporter(path).get_data(bundles.ENTRY))[1] for path in zips]
f"{len(shipped[0])} {len(bundles.GENERATED.keys() - set().union(*shipped))}"
"""


def test_the_page_compiles_no_dataclass_or_named_tuple(visit):
    shipped, compiled_here = map(int, visit().run_python(COUNT_GENERATED).split())
    assert shipped > 30
    assert compiled_here == 0


def test_the_cut_library_can_still_explain_an_error(visit):
    player = visit()
    for code, explanation in {
        "import sim.engine; sim.engine.Game.parse('AB AB')": "sim/engine/game.py",
        "import sim.engine; sim.engine.Games": "Did you mean: 'Game'",
        "import js; js.JSON.parse('{')": "JsException: SyntaxError",
        "import smtplib": "No module named 'smtplib'",
    }.items():
        with pytest.raises(Error) as raised:
            player.run_python(code)
        assert explanation in raised.value.message
