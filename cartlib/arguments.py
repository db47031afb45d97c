"""The command line's grammar. Values are checked in `options`, which the Python API shares."""

import argparse
import csv
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from cartlib.errors import UsageError, suggestion
from cartlib.paths import user_path
from cartlib.values import CRITERIA, FORMATS, TASKS

EXAMPLES = """examples:
  %(prog)s --scene GrowIris
  %(prog)s --scene GrowTree --data notas.xlsx --target aprobado --lang es
  %(prog)s --all --stills --format gif"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message.removeprefix('argument ')}. See --help.")


def parse(arguments: Sequence[str]) -> dict[str, Any]:
    """Only the options that were given, by field name."""
    parser = build_parser()
    given, unknown = parser.parse_known_args(_join_negative_values(arguments))
    if unknown and unknown[0].startswith("-"):
        name = unknown[0].partition("=")[0]
        known = re.findall(r"--[a-z-]+", parser.format_help())
        raise UsageError(f"There is no option {name}.{suggestion(name, known) or ' See --help.'}")
    if unknown:
        raise UsageError(f"'{unknown[0]}' follows no option. Name a film with --scene, and quote values with spaces.")
    return vars(given)


def _join_negative_values(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--point -1,2` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-\.?\d", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _comma_list(text: str) -> list[str]:
    items = [item.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for item in row]
    if not any(items):
        raise argparse.ArgumentTypeError("expected at least one name")
    return [item for item in items if item]


def build_parser() -> Parser:
    parser = Parser(
        usage="%(prog)s (--scene NAME | --all | --list) [options]",
        description="Animated figures for teaching decision trees.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    listed: dict[str, Any] = {"type": _comma_list, "action": "extend"}

    add = parser.add_argument_group("films").add_mutually_exclusive_group().add_argument
    add("--scene", action="append", metavar="NAME", help="a film, or FILE.py:NAME for your own; repeatable")
    add("--all", action="store_true", help="every film, on all cores")
    add("--list", action="store_true", help="each film's lesson and options")

    add = parser.add_argument_group("files").add_argument
    add("--format", dest="formats", metavar="A,B", help=f"{', '.join(FORMATS)} (default mp4,gif)", **listed)
    add("--out", dest="folder", metavar="DIR", help="where to write (default media)")
    add("--quality", metavar="draft|hd|4k", help="854x480 at 20 fps, 1920x1080 at 30 (default), 3840x2160 at 30")
    add("--size", metavar="WxH", help="pixels, in place of the quality's")
    add("--fps", type=int, metavar="N", help="frames a second, in place of the quality's")
    add("--stills", action="store_true", help="no motion: one finished picture a beat")
    add("--dry-run", action="store_true", help="print the manifest and draw nothing")

    add = parser.add_argument_group("words and looks").add_argument
    add("--lang", metavar="en|es", help="default en; any other language needs --wording")
    add("--theme", metavar="dark|light|FILE.toml", help="default dark")
    add("--title", metavar="TEXT", help="in place of the film's title")
    add("--speed", type=float, metavar="X", help="2 is twice as fast")
    add("--no-captions", dest="captions", action="store_false", help="leave the captions off the picture")
    add("--wording", metavar="FILE", help="your own words")
    add("--print-wording", action="store_true", help="print the words, to edit for --wording")
    add("--print-theme", action="store_true", help="print the colours, to edit for --theme")

    add = parser.add_argument_group("your table").add_argument
    add("--data", type=user_path, metavar="FILE", help="a CSV, TSV or Excel file")
    add("--target", metavar="COLUMN", help="the column to predict")
    add("--features", metavar="A,B", help="use only these columns", **listed)
    add("--exclude", metavar="A,B", help="leave these columns out", **listed)
    add("--sheet", metavar="NAME", help="a workbook's sheet, by name or by number from 1")
    add("--task", metavar="|".join(TASKS), help="default: decided by the target")
    add("--test-size", type=float, metavar="SHARE", help="hold out this share of the rows, such as 0.3")

    add = parser.add_argument_group("in class").add_argument
    add("--split", action="append", metavar="RULE", help="impose a cut, such as 'petal_length<=2.45'; repeatable")
    add("--flip", type=int, metavar="ROW", help="change this row's class; the first row in use is 1")
    add("--point", metavar="VALUES", help="the point to predict")
    add("--ask", action="store_true", help="put questions to the class")
    add("--beats", metavar="FROM:TO", help="only this part of the film")
    add("--deck", metavar="FILE.pptx", help="one slide deck of the chosen films")

    add = parser.add_argument_group("the tree, with scikit-learn's meanings").add_argument
    add("--criterion", metavar="|".join(CRITERIA), help="the impurity")
    add("--max-depth", type=int, metavar="N", help="the most questions on the way to a leaf")
    add("--max-leaf-nodes", type=int, metavar="N", help="the most leaves")
    add("--min-samples-leaf", type=int, metavar="N", help="the fewest rows in a leaf")
    add("--min-samples-split", type=int, metavar="N", help="the fewest rows in a node that splits")
    add("--min-impurity-decrease", type=float, metavar="X", help="the least weighted gain")
    add("--ccp-alpha", type=float, metavar="X", help="the price of a leaf when pruning")
    add("--seed", type=int, metavar="N", help="redraws synthetic data and samples")
    return parser
