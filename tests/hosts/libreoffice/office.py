"""The real LibreOffice, in a scratch profile."""

import json
import os
import subprocess
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

from xlcalc.hosts.libreoffice.install import find_unopkg


def python_with_uno():
    program = find_unopkg()
    for python in [program.with_name("python"), Path("/usr/bin/python3")] if program else []:
        if python.exists() and subprocess.run([python, "-c", "import uno"], capture_output=True).returncode == 0:
            return python
    return None


class Profile:
    def __init__(self, folder, locale="en_US"):
        self.environment = os.environ | {
            "UserInstallation": (folder / "profile").as_uri(),
            "UNO_SHARED_PACKAGES_CACHE": (folder / "shared").as_uri(),  # where root installs
            "LANG": f"{locale}.UTF-8",
            "LC_ALL": f"{locale}.UTF-8",
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",  # as in an active environment
        }
        (folder / "shared").mkdir(exist_ok=True)
        self.soffice = [find_unopkg().with_name("soffice"), "--headless", "--norestore"]

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=300)

    def xlcalc(self, *arguments):
        return self.run(sys.executable, "-m", "xlcalc", *arguments)

    def convert(self, path, kind, folder):
        self.run(*self.soffice, "--convert-to", kind, "--outdir", folder, path)
        return folder / f"{path.stem}.{kind}"

    @contextmanager
    def running(self):
        pipe = f"xlcalc{uuid.uuid4().hex}"
        office = subprocess.Popen([*self.soffice, f"--accept=pipe,name={pipe};urp;"], env=self.environment)
        command = [python_with_uno(), Path(__file__).with_name("driver.py"), pipe]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as driver:
            try:
                yield Remote(driver)
            finally:
                print(json.dumps(["quit"]), file=driver.stdin, flush=True)
                try:
                    office.wait(60)
                finally:
                    office.kill()


class Remote:
    """The methods of driver.Calc."""

    def __init__(self, driver):
        self._driver = driver

    def __getattr__(self, command):
        def send(*arguments):
            print(json.dumps([command, *arguments]), file=self._driver.stdin, flush=True)
            reply = json.loads(self._driver.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply["result"]

        return send
