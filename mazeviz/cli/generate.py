"""`mazeviz generate`: a new maze in our own format."""

from argparse import Namespace
from pathlib import Path
from random import randrange

from mazeviz.cli.parser import Parser
from mazeviz.cli.values import number, one_of, whole
from mazeviz.files.writing import make_folder
from mazeviz.formats.saving import save_maze
from mazeviz.formats.text.coordinates import parse_size
from mazeviz.formats.writer import maze_text
from mazeviz.generators.table import KINDS, generate


def add_arguments(parser: Parser) -> None:
    parser.option("kind", convert=one_of(KINDS), metavar="KIND")
    parser.option("--size", convert=parse_size, default=(21, 31), metavar="ROWSxCOLS")
    parser.option("--seed", convert=whole(0), metavar="N")
    parser.option("--loops", convert=number(0, 1), default=0.0, metavar="FRACTION")
    parser.option("-o", "--output", metavar="FILE")


def run(args: Namespace) -> int:
    seed = randrange(10**6) if args.seed is None else args.seed
    rows, cols = args.size
    # The title is what to type after `generate` to have this maze again.
    title = f"{args.kind} --size {rows}x{cols} --seed {seed}"
    if args.loops:
        title += f" --loops {args.loops}"
    maze = generate(args.kind, rows, cols, seed, args.loops).replace(header={"title": title})
    if args.output in (None, "-"):
        print(maze_text(maze), end="")
    else:
        make_folder(Path(args.output).parent)
        save_maze(maze, Path(args.output))
    return 0
