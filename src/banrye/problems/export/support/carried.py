"""Follows a program that carries modules with it. Its first paragraph is left behind."""

# The rest of this file is the reader of the format language, and needs no editing.
INTERPRETERS: tuple[str, ...] = ()
MODULES = {}  # type: dict[str, str]


def carry() -> None:
    import os
    import sys
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    if sys.hexversion < 0x030A0000:  # PyPy is often older than the interpreter beside it
        import shutil
        import subprocess

        for found in filter(None, map(shutil.which, INTERPRETERS)):
            if subprocess.call([found, "-c", "import sys; sys.exit(sys.hexversion < 0x030A0000)"]) == 0:
                os.execv(found, [found, *sys.argv])
        sys.exit("This program needs version 3.10 of its language, or a later one.")

    class Carried:
        def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
            if name not in MODULES and not any(each.startswith(name + ".") for each in MODULES):
                return None
            return ModuleSpec(name, self, is_package=name not in MODULES)  # type: ignore[arg-type]

        def create_module(self, spec: ModuleSpec) -> None:
            return None

        def exec_module(self, module: ModuleType) -> None:
            module.__file__ = module.__name__
            exec(compile(MODULES.get(module.__name__, ""), module.__name__, "exec"), vars(module))

    sys.meta_path.insert(0, Carried())
