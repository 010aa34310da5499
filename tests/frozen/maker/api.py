"""api.py VERSION: prints test_api_VERSION.c, for the public names that no such test holds yet."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FRAME = """\
/*
 * What libgame {version} added to the public headers, as a program written against them relies on
 * it. It is linked with the installed archive alone. Never edit an entry.
 */
#include "frozen/api.h"
{includes}#include "support/test.h"

{constants}

{members}

static const struct {{
    const char *name;
    uintptr_t address;
}} symbols[] = {{
{symbols}
}};

TEST(every_released_function_links_with_its_type)
{{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {{
        if (symbols[i].address == 0) {{
            fail_msg("the type of %s has changed", symbols[i].name);
        }}
    }}
}}

int main(void)
{{
    const struct CMUnitTest tests[] = {{
        cmocka_unit_test(every_released_function_links_with_its_type),
    }};
    return cmocka_run_group_tests(tests, NULL, NULL);
}}
"""

HEADERS = sorted(Path("include/game").glob("*.h"))
INCLUDES = "".join(f'#include "game/{header.name}"\n' for header in HEADERS)


def compile_text(source: str, *flags: str) -> str:
    command = ["clang", "-std=c11", "-Iinclude", "-x", "c", "-", *flags]
    return subprocess.check_output(command, input=source, text=True)


def declarations(source: str) -> list[dict]:
    return json.loads(compile_text(source, "-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]


def children(node: dict, kind: str) -> list[dict]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def type_of(node: dict) -> str:
    return node["type"]["qualType"].replace("_Bool", "bool")


def constant_lines(names: list[str]) -> list[str]:
    prints = "".join(f'printf("%lld\\n", (long long){name});' for name in names)
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/values"
        compile_text(f"{INCLUDES}#include <stdio.h>\nint main(void) {{{prints}}}", "-o", program)
        values = subprocess.check_output([program], text=True).split()
    return [
        f"{'COUNT' if name.endswith('_COUNT') else 'CONSTANT'}({name}, {value});"
        for name, value in zip(names, values, strict=True)
    ]


def member_lines(record: dict, held: str) -> list[str]:
    lines = []
    owner = record["name"]
    before = None
    for member in children(record, "FieldDecl"):
        name = member["name"]
        head = f"FIRST({owner},{name}," if before is None else f"NEXT({owner},{before},{name},"
        if head not in held:
            lines.append(f"{head} {type_of(member)});")
        before = name
    return lines


def main() -> None:
    held = "".join(test.read_text() for test in Path("tests/frozen").glob("test_api_*.c"))
    held = re.sub(r"\s", "", held)
    public = set(re.findall(r"\w+", "".join(header.read_text() for header in HEADERS)))
    system = "".join(
        f"{line}\n" for header in HEADERS for line in re.findall("#include <.*>", header.read_text())
    )
    theirs = {node.get("name") for node in declarations(system)} - {None}
    constants, members, symbols = [], [], []
    for node in declarations(INCLUDES):
        name = node.get("name")
        if name in theirs:
            continue
        if node["kind"] == "EnumDecl":
            names = [constant["name"] for constant in children(node, "EnumConstantDecl")]
            constants += [name for name in names if name in public and f"({name}," not in held]
        elif node["kind"] == "RecordDecl" and name in public:
            members += member_lines(node, held)
        elif node["kind"] in ("FunctionDecl", "VarDecl") and f"SYMBOL({name}," not in held:
            symbols.append(f"SYMBOL({name}, {type_of(node)}),")
    text = FRAME.format(
        version=sys.argv[1],
        includes=INCLUDES,
        constants="\n".join(constant_lines(constants)),
        members="\n".join(members),
        symbols="\n".join(symbols),
    )
    subprocess.run(["clang-format", "--assume-filename=api.c"], input=text, text=True, check=True)


main()
