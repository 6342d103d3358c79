"""`mazeviz generate`: a new maze in our own format."""

import os
from argparse import Namespace
from pathlib import Path
from random import randrange

from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress
from mazeviz.cli.searching import remark
from mazeviz.cli.values import number, one_of, whole
from mazeviz.files.names import check_name
from mazeviz.files.writing import make_folder
from mazeviz.formats.saving import is_only_a_maze, save_maze
from mazeviz.formats.text.coordinates import parse_size
from mazeviz.formats.writer import maze_text
from mazeviz.generators.table import KINDS, generate, is_slow
from mazeviz.model.maze import Maze
from mazeviz.wording import InputError, Message


def add_arguments(parser: Parser) -> None:
    parser.option("kind", convert=one_of(KINDS), metavar="KIND")
    parser.option("--size", convert=parse_size, default=(21, 31), metavar="ROWSxCOLS")
    parser.option("--seed", convert=whole(0), metavar="N")
    parser.option("--loops", convert=number(0, 1), default=0.0, metavar="FRACTION")
    parser.option("-o", "--output", metavar="FILE")
    parser.option("--force", action="store_true", about="generate-force")


def run(args: Namespace) -> int:
    seed = randrange(10**6) if args.seed is None else args.seed
    rows, cols = args.size
    # The title is what to type after `generate` to have this maze again.
    title = f"{args.kind} --size {rows}x{cols} --seed {seed}"
    if args.loops:
        title += f" --loops {args.loops}"
    if is_slow(args.kind, rows, cols):
        remark(Message("text.slow-walk"), args.lang)
    maze = generate(args.kind, rows, cols, seed, args.loops, progress)
    maze = maze.replace(header={"title": title})
    if args.output in (None, "-"):
        print(maze_text(maze), end="")
    else:
        _save(maze, args)
    return 0


def _save(maze: Maze, args: Namespace) -> None:
    file = Path(args.output)
    check_name(file)
    if args.output.endswith(("/", os.sep)) or file.is_dir():
        raise InputError("usage.file-not-folder", example=str(file / "maze.txt")).in_file(
            args.output
        )
    is_taken = file.is_file()
    if is_taken and not args.force and not is_only_a_maze(file):
        raise InputError("error.not-replaced").in_file(file)
    make_folder(file.parent)
    save_maze(maze, file)
    if is_taken:
        remark(Message("text.replaced", file=str(file)), args.lang)
