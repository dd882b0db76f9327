"""The parts of the build that depend on the machine. pyproject.toml has the rest."""

import sys
import sysconfig

from setuptools import setup
from setuptools.command.build_ext import build_ext

IS_WINDOWS = sys.platform == "win32"
# A free-threaded Python cannot load an abi3 extension, and setuptools refuses that tag there.
HAS_ABI3 = not sysconfig.get_config_var("Py_GIL_DISABLED")


class BuildEngine(build_ext):
    """Build the compiled engine where that can be done, and never fail the install."""

    def run(self) -> None:
        if not HAS_ABI3:
            return
        if IS_WINDOWS:
            self._use_mingw()
        try:
            super().run()
        except Exception as error:  # `optional` does not cover a compiler that cannot be set up.
            self.warn(f"gol will run on its Python engine: {error}")

    def _use_mingw(self) -> None:
        """Choose GCC, because Microsoft's compiler, the default, lacks its vector types."""
        self.compiler = "mingw32"
        for extension in self.extensions:
            # Python does not look on PATH for DLLs, so GCC's own library has to be linked in.
            extension.extra_link_args = ["-static-libgcc"]
            if sys.maxsize > 2**32:  # Python 3.11's headers define this only for Microsoft's.
                extension.define_macros = [("MS_WIN64", "")]

    def get_libraries(self, ext) -> list[str]:
        """Link to the DLL that every Python on Windows has, and not to that of one version."""
        is_built_by_msvc = IS_WINDOWS and "MSC" in sys.version
        return ["python3"] if is_built_by_msvc else super().get_libraries(ext)


setup(
    cmdclass={"build_ext": BuildEngine},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if HAS_ABI3 else {},
)
