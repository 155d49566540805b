"""Get what pip cannot: `prepare.py python`, `libraries` (Pango and the HarfBuzz subsetter), `browser` or `pdftk`.

It installs system packages where it may do so without asking, and otherwise prints the exact command.
"""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

# Each package manager's way to install, and its packages for each need.
MANAGERS = {
    "apt-get": (
        "apt-get install -y",
        {
            "venv": f"python3.{sys.version_info.minor}-venv",
            "libraries": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
            "browser": "chromium",
            "pdftk": "pdftk-java",
        },
    ),
    "dnf": ("dnf install -y", {"libraries": "pango harfbuzz", "browser": "chromium"}),
    "pacman": ("pacman -S --needed --noconfirm", {"libraries": "pango harfbuzz", "browser": "chromium"}),
    "zypper": ("zypper install -y", {"libraries": "libpango-1_0-0 libharfbuzz-subset0", "browser": "chromium"}),
    "apk": ("apk add", {"libraries": "pango harfbuzz-subset", "browser": "chromium"}),
    "brew": ("brew install", {"libraries": "pango"}),
}
WINDOWS = (
    'Use conda, which brings Pango: see "Print a party" in the README.\n'
    "Or install MSYS2 from msys2.org, and in its shell run: pacman -S mingw-w64-ucrt-x86_64-pango"
)


def succeeds(*command: str, **variables: str) -> bool:
    return subprocess.run(command, capture_output=True, check=False, env=os.environ | variables).returncode == 0


def install(need: str) -> bool:
    """Install a need's packages if we may. If not, print how."""
    if sys.platform == "win32":  # a pacman here is MSYS2's, whose packages have other names
        return False
    manager = next((name for name in MANAGERS if shutil.which(name)), None)
    if manager is None or need not in MANAGERS[manager][1]:
        return False
    command = f"{MANAGERS[manager][0]} {MANAGERS[manager][1][need]}"
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (shutil.which("sudo") and succeeds(*sudo, "true")):
        print(f"Installing: {command}", flush=True)
        if manager == "apt-get":
            succeeds(*sudo, "apt-get", "update")
        if succeeds(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *shlex.split(command)):
            return True
    print(f"Run this yourself, then try again:\n\n    {'sudo ' * bool(sudo)}{command}\n")
    return False


def python() -> bool:
    if sys.hexversion < 0x030B0000:
        print("Rulepress needs Python 3.11 or newer. Name one like this: make kit PYTHON=python3.12")
        return False
    return importlib.util.find_spec("ensurepip") is not None or install("venv")


def has_pango() -> bool:
    # Imported late, since `prepare.py python` runs before Rulepress is installed.
    from rulepress.press.libraries import search_variables

    return succeeds(sys.executable, "-c", "import weasyprint", **search_variables())


def has_subsetter() -> bool:
    try:
        return sys.platform != "linux" or bool(ctypes.CDLL("libharfbuzz-subset.so.0"))
    except OSError:
        return False


def libraries() -> bool:
    if has_pango() and has_subsetter():
        return True
    print("Printing needs Pango, and is much quicker with the HarfBuzz subsetter.")
    install("libraries")
    if has_pango():
        return True
    print(WINDOWS if sys.platform == "win32" else "Pango is missing. See the README for each system's command.")
    return False


def has_browser() -> bool:
    if os.environ.get("RULEPRESS_BROWSER") or any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        return True
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def browser() -> bool:
    if has_browser():
        return True
    print("The workbench's tests need Chromium.")
    # Ubuntu's package is only a pointer to a snap, so there Playwright's own build is the better one.
    release = Path("/etc/os-release")
    is_ubuntu = release.exists() and "ubuntu" in release.read_text().lower()
    if not is_ubuntu and install("browser"):
        return True
    return subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode == 0


def pdftk() -> bool:
    if shutil.which("pdftk"):
        return True
    print("The benchmarks run dungeon-sheets, which fills its forms with pdftk.")
    return install("pdftk")


if __name__ == "__main__":
    needs = {"python": python, "libraries": libraries, "browser": browser, "pdftk": pdftk}
    sys.exit(not all(needs[name]() for name in sys.argv[1:]))
