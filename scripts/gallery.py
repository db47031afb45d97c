"""Remakes media/gallery, the only renders that are committed: python scripts/gallery.py"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cartlib.catalogue import CATALOGUE

ROOT = Path(__file__).parents[1]
GALLERY = ROOT / "media" / "gallery"
MOST_BYTES = 10_000_000
LOOP_SIZE = "720x406"


def render(folder, *options):
    subprocess.run([sys.executable, ROOT / "render.py", "--format", "gif", "--out", folder, *options], check=True)


with TemporaryDirectory() as scratch:
    folder = Path(scratch)
    render(folder, "--scene", "GrowIris")
    render(folder, "--all", "--stills", "--size", LOOP_SIZE)
    films = {"GrowIris.gif": folder / "GrowIris.gif"}
    films |= {f"{entry.name}.stills.gif": next(folder.glob(f"{entry.name}.stills*.gif")) for entry in CATALOGUE}
    size = sum(file.stat().st_size for file in films.values())
    if size > MOST_BYTES:
        sys.exit(f"The gallery would take {size / 1e6:.1f} MB, and may take {MOST_BYTES / 1e6:.0f}.")
    GALLERY.mkdir(parents=True, exist_ok=True)
    for name, file in films.items():
        shutil.copyfile(file, GALLERY / name)
    print(f"{len(films)} files, {size / 1e6:.1f} MB, in {GALLERY}")
