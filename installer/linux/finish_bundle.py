"""Cuts an installed tree's ties to the build environment, and gathers the licences of what was taken from there.

usage: finish_bundle.py ENVIRONMENT TREE STRIP
"""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# All headers, so they are inside the programs and leave no file of their own.
COMPILED_IN = {"cli11", "cpp-expected", "eigen", "nlohmann_json"}
# The compiler has files of the same names elsewhere.
RUN_TIME = re.compile(r"(fonts|lib|lib/qt6/plugins/[^/]+|targets/[^/]+/lib)/[^/]+")
# For the packages that come without a text.
NOTICES = {
    "libfreetype6": "This software is based in part on the work of the FreeType Team, used under the FreeType License.",
    "libsqlite": "SQLite's authors have dedicated it to the public domain.",
}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    files: tuple[str, ...]
    cache: Path

    @property
    def proprietary(self) -> bool:
        return self.licence.startswith("LicenseRef-") and self.licence != "LicenseRef-libglvnd"


def packages_of(environment: Path) -> list[Package]:
    records = (json.loads(path.read_bytes()) for path in sorted(environment.glob("conda-meta/*.json")))
    return [
        Package(
            each["name"], each["version"], each["license"], tuple(each["files"]), Path(each["extracted_package_dir"])
        )
        for each in records
    ]


def point_at_system(library: Path, environment: Path) -> None:
    """Rewrites the environment's path, as conda did, so that keymaps, cursors and printers are the system's.

    Left alone, a library would read its settings from the build folder, which on another computer anyone might own.
    """
    prefix = bytes(environment)

    def rewritten(string: re.Match[bytes]) -> bytes:
        at_root = re.sub(re.escape(prefix) + rb"(?=/etc|/var)", b"", string[0])
        return at_root.replace(prefix, b"/usr").ljust(len(string[0]), b"\0")

    content = library.read_bytes()
    if prefix in content:
        library.write_bytes(re.sub(re.escape(prefix) + rb"[^\0]*", rewritten, content))


def copy_licence(package: Package, environment: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    installed = [name for name in package.files if name.startswith("share/licenses/")]
    if (texts := package.cache / "info" / "licenses").is_dir():
        shutil.copytree(texts, folder, dirs_exist_ok=True)
    elif installed:
        for name in installed:
            shutil.copy(environment / name, folder)
    elif package.name in NOTICES:
        (folder / "NOTICE").write_text(NOTICES[package.name] + "\n")
    else:
        sys.exit(f"No licence of {package.name} is in {package.cache}. If the cache was cleaned, remove {environment}.")


def write_licences(packages: list[Package], environment: Path, folder: Path) -> None:
    lines = [
        "# Third-party software",
        "",
        "Each folder here holds the licence of one conda-forge package that Prodrome includes, whole or in part.",
        "The libraries are separate files in lib/prodrome, and can be replaced.",
        "",
        "| Package | Version | Licence | Makers |",
        "|---|---|---|---|",
    ]
    for package in packages:
        copy_licence(package, environment, folder / package.name)
        home = json.loads((package.cache / "info" / "about.json").read_bytes()).get("home", "")
        lines.append(f"| {package.name} | {package.version} | {package.licence} | {home} |")
    (folder / "README.md").write_text("\n".join(lines) + "\n")


def main(environment: Path, tree: Path, strip: str) -> None:
    packages = packages_of(environment)
    owners = {Path(name).name: package for package in packages for name in package.files if RUN_TIME.fullmatch(name)}
    shipped = {package for package in packages if package.name in COMPILED_IN}
    shipped.update(owners[font.name] for font in tree.glob("share/prodrome/fonts/*"))

    for library in tree.glob("lib/prodrome/**/*.so*"):
        if library.is_symlink():
            continue
        if library.name not in owners:
            sys.exit(f"{library.name} is not of the environment, so its licence is unknown.")
        shipped.add(owners[library.name])
        library.chmod(0o644)
        # NVIDIA and Intel allow only unchanged copies.
        if not owners[library.name].proprietary:
            subprocess.run([strip, "--strip-unneeded", library], check=True)
            point_at_system(library, environment)

    for program in (tree / "bin" / "prodrome", tree / "bin" / "prodrome-cli"):
        subprocess.run([strip, program], check=True)
        # An RPATH, unlike a RUNPATH, goes before LD_LIBRARY_PATH, where another Qt or LibTorch may be.
        patchelf = environment / "bin" / "patchelf"
        subprocess.run([patchelf, "--force-rpath", "--set-rpath", "$ORIGIN/../lib/prodrome/lib", program], check=True)

    licences = tree / "share" / "doc" / "prodrome" / "third-party"
    write_licences(sorted(shipped, key=lambda package: package.name), environment, licences)
    for path in licences.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
