"""Kotlin, on Java's JVM."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from banrye.languages.common.building import Builder
from banrye.languages.common.crashes import TOO_OLD
from banrye.languages.common.language import Language
from banrye.languages.java import JAVA, JVM
from banrye.languages.kotlin.syntax import COMMENTS

if TYPE_CHECKING:
    from banrye.languages.common.harness.entry import Harness

# What solutions use of Kotlin 1.4 and later. Debian and Ubuntu ship 1.3.
_NEWER = r"readln(?:OrNull)?|sumOf|m(?:in|ax)\w*OrNull|buildList|lowercase|uppercase|digitToInt|appendLine"


class _Kotlin(Language):
    @cached_property
    def builder(self) -> Builder:
        from banrye.languages.kotlin.building import KotlinBuilder

        return KotlinBuilder()

    @cached_property
    def harness(self) -> Harness | None:
        from banrye.languages.kotlin.harness import KotlinHarness

        return KotlinHarness()


KOTLIN = _Kotlin(
    ("kotlin", "kt"),
    (".kt",),
    replace(
        JAVA.toolchain,
        compile="kotlinc -J-Xmx1600m -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC"
        " -Djava.io.tmpdir=. -include-runtime -d main.jar {flags} {source}",
        run=JVM + " -jar {folder}/main.jar",
        install="kotlin kotlin",
        self_test="fun main(args: Array<String>) { println(42) }\n",
    ),
    COMMENTS,
    crashes=JAVA.crashes._replace(lacks=((rf"error: unresolved reference: ({_NEWER})\b", TOO_OLD),)),
    time=JAVA.time,
    memory=JAVA.memory,
    runtime_megabytes=JAVA.runtime_megabytes,
    starts_quickly=False,
)
