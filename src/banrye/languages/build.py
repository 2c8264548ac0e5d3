"""From a source file to a program that can be started."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from banrye import languages
from banrye.errors import BanryeError
from banrye.i18n import _
from banrye.languages.common.building import Shortcut
from banrye.languages.common.compiling import keep, run_compiler
from banrye.languages.common.crashes import too_old
from banrye.languages.common.language import Language
from banrye.languages.common.recipes import Recipe, absolute, compiler_of
from banrye.languages.lacks import refuse_if_lacking, refuse_if_withheld
from banrye.languages.permissions import compiler_reads
from banrye.languages.programs import as_it_is, program_of
from banrye.languages.sources import Source
from banrye.languages.staging import stage
from banrye.running import cache
from banrye.running.runs import CompileError, Limits, Program, Purpose, unalias

if TYPE_CHECKING:
    from banrye.running.workspace import Workspace

_SELF_TEST_LIMITS = Limits(seconds=60, megabytes=512)
_working: set[str] = set()  # the toolchains that have passed their self-test


class _NoUse(Exception):
    """The compiler refused a shortcut."""


def build(workspace: Workspace, source: Source, megabytes: int, purpose: Purpose = "judge") -> Program:
    if source.is_scripted:
        from banrye.languages.scripted import built

        return built(workspace, source)
    if not source.language.has_text:
        return as_it_is(source)
    source = replace(source, language=_installed(source.language))
    if source.language.interpreted:
        source = replace(source, flags=(), foreign_flags=(), compiler=None)
    builder, ways = source.language.builder, _recipes(source, purpose, workspace.contained)
    try:
        program = _build(workspace, source, ways, megabytes, purpose)
    except CompileError as error:
        refuse_if_lacking(str(source.path), str(error))
        if purpose not in ("sanitize", "board"):
            _self_test(workspace, source, ways[0])
        raise CompileError(builder.with_advice(ways[0], str(error))) from None
    if builder.host and source.path != builder.host and not source.success:
        host = workspace.once((builder.host, megabytes), partial(_host, workspace, builder.host, megabytes))
        return builder.with_host(program, host) if host else program
    return program


def _host(workspace: Workspace, path: Path, megabytes: int) -> Program | None:
    with suppress(BanryeError, CompileError):  # it may need a compiler that the program does not
        return build(workspace, Source.at(path), megabytes)
    return None


def is_installed(source: Source) -> bool:
    """Whether the tools that build and run it are here. It builds nothing."""
    toolchain = _installed(source.language).toolchain
    try:
        if toolchain.compiler:
            toolchain.find((not toolchain.interpreted and compiler_of(source)) or toolchain.compiler)
        toolchain.probed()
    except BanryeError:
        return False
    return True


def _installed(language: Language) -> Language:
    """The language itself, or its stand-in where that is all there is."""
    if language.stand_in:
        try:
            language.toolchain.find(language.toolchain.compiler)
        except BanryeError:
            return languages.named(language.stand_in)
    return language


def _recipes(source: Source, purpose: Purpose, contained: bool) -> list[Recipe]:
    """The ways to build a source, in the order to try them."""
    language, staged = source.language, stage(source, contained=contained)
    ways = [(language.toolchain, staged)]
    if language.builder.tries_alone_first and len(staged.files) > 1:
        ways.insert(0, (language.toolchain, stage(source, neighbours=False)))
    if language.otherwise and not any(flag.startswith(("-std=", "--std")) for flag in source.flags):
        ways.append((languages.named(language.otherwise).toolchain, staged))
    flags, reusable = absolute(source.flags, source.working_folder)
    recipes = [
        Recipe(source, *way, tuple(flags), (), reusable, rank, contained) for rank, way in enumerate(ways)
    ]
    if source.is_proven and (lenient := language.builder.lenient_flags):
        recipes.append(replace(recipes[0], flags=(*flags, *lenient), rank=len(recipes)))
    return [language.builder.commanded(recipe, purpose) for recipe in recipes]


def _build(
    workspace: Workspace, source: Source, ways: list[Recipe], megabytes: int, purpose: Purpose
) -> Program:
    if source.language.builder.compiles_as_it_starts:
        ways[0].staged.write(folder := workspace.new_folder())
        program = program_of(source, ways[0], folder, megabytes)
        if workspace.warm_up(program, Limits(1, megabytes)):
            return program
        _compile(workspace, source, ways[0], purpose)
        return program.fresh()
    for recipe in ways:
        if recipe.reusable and cache.BUILDS.copy_out(recipe.key, folder := workspace.new_folder()):
            return program_of(source, recipe, folder, megabytes)
    errors = []
    for recipe in ways:
        try:
            return program_of(source, recipe, _compile(workspace, source, recipe, purpose), megabytes)
        except CompileError as error:
            errors.append(error)
    # Another standard is only a second try, while any other second try has more of the user's files.
    raise errors[0 if source.language.otherwise else -1]


def _compile(workspace: Workspace, source: Source, recipe: Recipe, purpose: Purpose) -> Path:
    reads = compiler_reads(source, recipe) if workspace.contained else ()
    for shortcut in source.language.builder.shortcuts(workspace, recipe, reads, purpose):
        with suppress(_NoUse):
            return _compile_once(workspace, source, recipe, reads, shortcut)
    return _compile_once(workspace, source, recipe, reads, None)


def _compile_once(
    workspace: Workspace, source: Source, recipe: Recipe, reads: Sequence[str], shortcut: Shortcut | None
) -> Path:
    builder, name, command = source.language.builder, str(source.path), recipe.command
    recipe.staged.write(folder := workspace.new_folder())
    command += shortcut.words if shortcut else ()
    if made := shortcut and shortcut.entry:
        reads = (*reads, str(made.folder))
    try:
        began = run_compiler(workspace, recipe, command, folder, reads)
    except CompileError as error:
        if shortcut and re.search(shortcut.refusal, str(error)):
            raise _NoUse from None
        refuse_if_withheld(name, str(error), recipe.staged.withheld)
        if feature := builder.lacking(recipe, str(error)):
            raise too_old(name, feature) from None
        raise CompileError(unalias(str(error), recipe.staged.aliases)) from None
    if not source.language.interpreted and all(
        path.is_dir() or str(path.relative_to(folder)) in recipe.staged.files for path in folder.rglob("*")
    ):
        raise CompileError(_("the compiler made nothing of {name}").format(name=name))
    if recipe.reusable and not builder.compiles_as_it_starts:
        known = made.stamps if made else {}
        keep(cache.BUILDS, recipe.key, folder, began, builder.looked_for(recipe), known)
    return folder


def _self_test(workspace: Workspace, source: Source, failed: Recipe) -> None:
    """Raise unless the toolchain builds and runs a program that is certainly right, with these flags too."""
    toolchain, flags, tool = failed.toolchain, source.flags, failed.command[0]
    if (key := cache.key_of(toolchain, failed.flags, tool, toolchain.setting(tool))) in _working:
        return
    plain = Source(workspace.new_folder() / "self-test", source.language, edited=toolchain.self_test)
    plain = replace(plain, compiler=source.compiler, working_folder=source.working_folder)
    if (said := _complaint(workspace, replace(plain, flags=flags))) is None:
        _working.add(key)
        return
    if flags and _complaint(workspace, plain) is None:
        message = _("{tool} cannot build even a trivial program with the options {flags}:\n{said}")
        raise BanryeError(message.format(tool=tool, flags=" ".join(flags), said=said[-1000:]))
    if workspace.contained:
        with type(workspace)(contained=False) as free:
            if _complaint(free, plain) is None:
                message = _("{tool} works here only with --no-sandbox. Contained, it said:\n{said}")
                raise BanryeError(message.format(tool=tool, said=said[-1000:]))
    raise toolchain.broken(tool, said)


def _complaint(workspace: Workspace, source: Source) -> str | None:
    recipe = replace(_recipes(source, "helper", workspace.contained)[0], reusable=False)
    try:
        program = program_of(
            source, recipe, _compile(workspace, source, recipe, "helper"), _SELF_TEST_LIMITS.megabytes
        )
        run = workspace.run(replace(program.fresh(), own_memory_limit=True), _SELF_TEST_LIMITS)
    except (CompileError, BanryeError) as error:
        return str(error)
    is_right = run.verdict == "passed" and run.output.strip() == b"42"
    return None if is_right else (run.output + run.errors).decode(errors="replace")
