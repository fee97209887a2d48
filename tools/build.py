"""Writes the whole site to a folder."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

from sim.features import FEATURES
from sim.ui.loading import own_name
from tools import node, tables
from tools.shell import DIST, ROOT, fingerprint, is_current, run
from tools.site import licences, page
from tools.site.details import Details
from tools.site.languages import catalogues, in_each

_STEPS = ROOT / "tools" / "site"
_SOURCES = ("index.html", "pyscript.toml", "package-lock.json", "LICENSE", "tools/build.py")
_SOURCE_FOLDERS = ("locale", "sim", "static", "tools/site")
_STAMP = "release.txt"
# With the catalogues, the parts that the page fetches only when it needs them (loader/lazy.js).
_LAZY = ("qr.js", "table-7.txt")


def build_if_stale() -> None:
    details = Details.from_environment()
    if not is_current(DIST / _STAMP, _release(details)):
        build(DIST, details)


def build(site: Path, details: Details) -> None:
    node.install_packages()
    print("Building the site...", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        parts, fresh = Path(scratch, "parts"), Path(scratch, "site")
        parts.mkdir()
        fresh.mkdir()
        (parts / "table.txt").write_text(tables.table(6))
        (parts / "table-7.txt").write_bytes(tables.table(7).encode())
        (parts / "features.css").write_text(_feature_styles(), encoding="utf-8")
        languages = catalogues()
        _write_languages(parts, languages, details)
        for step in ("bytecode", "styles", "pictures", "scripts"):
            run("node", _STEPS / f"{step}.mjs", parts)
        release = _release(details)
        _assemble(parts, fresh, details, release, languages)
        run("node", _STEPS / "offline.mjs", fresh, release)
        (fresh / _STAMP).write_text(release)
        # Only now, so that a failed build leaves the last good one in place.
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(fresh, site)


def _write_languages(parts: Path, languages: dict[str, str], details: Details) -> None:
    for code, catalogue in languages.items():
        if catalogue:
            (parts / f"{code}.json").write_bytes(catalogue.encode())
    names = {code: own_name() for code in in_each(languages)}
    (parts / "site_details.py").write_text(
        f"CONTACT = {details.contact!a}\nLANGUAGES = {names!a}\n"
    )


def _assemble(
    parts: Path, site: Path, details: Details, release: str, languages: dict[str, str]
) -> None:
    def publish(*files: Path, folder: str = "") -> str:
        """Copies under a name that changes with the contents, and gives that address."""
        mark = fingerprint(file.read_bytes() for file in files)
        if not folder:
            name = f"{files[0].stem}-{mark}{files[0].suffix}"
            shutil.copyfile(files[0], site / name)
            return f"./{name}"
        (site / f"{folder}-{mark}").mkdir()
        for file in files:
            shutil.copyfile(file, site / f"{folder}-{mark}" / file.name)
        return f"./{folder}-{mark}/"

    pyodide, pyscript = node.MODULES / "pyodide", node.MODULES / "@pyscript" / "core" / "dist"
    runtime = publish(pyodide / "pyodide.asm.wasm", parts / "pyodide.js", folder="pyodide")
    # PyScript imports its error plugin even to switch it off.
    chunks = [pyscript / "core.js", *pyscript.glob("core-*.js"), *pyscript.glob("error-*.js")]
    chunk_folder = publish(*chunks, folder="pyscript")
    names = ("stdlib.zip", "sim.zip", "table.txt", "interpreter.js", "icon.svg", "preview.png")
    files = {name: publish(parts / name) for name in names}
    files |= {icon.name: publish(icon) for icon in sorted(parts.glob("icon-*.png"))}
    (parts / "manifest.webmanifest").write_text(page.manifest(files))
    files["manifest.webmanifest"] = publish(parts / "manifest.webmanifest")

    large = [f"{runtime}pyodide.asm.wasm", *(files[name] for name in names[:3])]
    modules = [*(chunk_folder + chunk.name for chunk in chunks), files["interpreter.js"]]
    lock_file = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))
    lazy = [*_LAZY, *(f"{code}.json" for code in languages if languages[code])]
    assets = {
        "release": release,
        "runtime": runtime,
        "pyodide": _hashed(site, f"{runtime}pyodide.js"),
        "stdlib": files["stdlib.zip"],
        "pyscript": f"{chunk_folder}core.js",
        "lockFile": {"info": lock_file["info"], "packages": {}},
        "downloads": [_measured(site, url) for url in large],
        "modules": [_hashed(site, url) for url in modules],
        "lazy": {name: _hashed(site, publish(parts / name)) for name in lazy},
    }
    html = page.render(parts, files, assets, details, languages)
    (site / "index.html").write_bytes(html.encode())
    (site / "licences.txt").write_bytes(licences.collect().encode("utf-8-sig"))
    (site / "404.html").write_bytes(page.not_found(languages).encode())
    (site / ".nojekyll").touch()


def _feature_styles() -> str:
    files = [
        ROOT.joinpath(*each.package.split("."), name)
        for each in FEATURES.all
        for name in each.styles
    ]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _hashed(site: Path, url: str) -> dict[str, object]:
    return {"url": url, "integrity": page.integrity((site / url).read_bytes())}


def _measured(site: Path, url: str) -> dict[str, object]:
    """The loader counts unpacked bytes, but the wait goes by packed ones."""
    data = (site / url).read_bytes()
    return _hashed(site, url) | {"size": len(data), "weight": len(gzip.compress(data, 1))}


def _release(details: Details) -> str:
    files = [ROOT / name for name in _SOURCES]
    for folder in _SOURCE_FOLDERS:
        found = sorted((ROOT / folder).rglob("*"))
        files += [file for file in found if file.is_file() and "__pycache__" not in file.parts]
    return fingerprint([repr(details).encode(), *(file.read_bytes() for file in files)])
