"""Compiles the protocol into the package as it is built."""

import shutil
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithProtocol(build_py):
    def run(self) -> None:
        super().run()
        if shutil.which("protoc") is None:
            raise SystemExit("protoc is needed; Debian has it in the package protobuf-compiler")
        top = Path(__file__).resolve().parent.parent
        out = Path(self.build_lib)
        files = [str(path) for path in sorted(top.glob("formicary/v1/*.proto"))]
        subprocess.run(
            ["protoc", f"--proto_path={top}", f"--python_out={out}", f"--pyi_out={out}", *files],
            check=True,
        )
        (out / "formicary/v1/__init__.py").touch()


setup(cmdclass={"build_py": BuildWithProtocol})
