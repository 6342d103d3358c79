"""Rebuild the bundled fonts: `python subset.py FOLDER`, where FOLDER holds the originals.

Debian's fonts-inter, fonts-jetbrains-mono and fonts-noto-cjk provide them. The outlines are
written as TrueType, the one kind that both SDL_ttf and ReportLab read.
"""

import sys
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

TRADITIONAL_CHINESE_FACE = 3
NAME_CHARACTERS = "堃喆峯彣媜婕珉晧瑢菓双凃温黄啓綉鈎裏着羣妘姵琍昇杰"


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def two_byte_characters(encoding: str, first_lead: int, last_lead: int) -> set[int]:
    found = set()
    for lead in span(first_lead, last_lead):
        for trail in span(0x40, 0xFE):
            with suppress(UnicodeDecodeError):
                found.add(ord(bytes([lead, trail]).decode(encoding)))
    return found


LATIN = span(0x20, 0x17F) | span(0x2010, 0x2026) | span(0x2190, 0x2199) | set(map(ord, "−√×≤≥∞�"))
EUROPEAN = LATIN | span(0x1A0, 0x21B) | span(0x386, 0x45F) | span(0x1EA0, 0x1EF9)
CHINESE = (
    two_byte_characters("big5", 0xA1, 0xF9)
    | two_byte_characters("gb2312", 0xB0, 0xD7)
    | span(0x3000, 0x312F)
    | span(0xFF01, 0xFF5E)
    | set(map(ord, NAME_CHARACTERS))
)
FONTS = {
    "sans.ttf": ("Inter-Regular.otf", EUROPEAN),
    "sans-bold.ttf": ("Inter-SemiBold.otf", EUROPEAN),
    "mono.ttf": ("JetBrainsMono-Regular.ttf", LATIN),
    "mono-bold.ttf": ("JetBrainsMono-Bold.ttf", LATIN),
    "chinese.ttf": ("NotoSansCJK-Regular.ttc", CHINESE),
}


def to_truetype(font: TTFont) -> None:
    outlines = font.getGlyphSet()
    table = newTable("glyf")
    table.glyphOrder, table.glyphs = font.getGlyphOrder(), {}
    for name in table.glyphOrder:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 700, reverse_direction=True))
        table.glyphs[name] = glyph = pen.glyph()
        glyph.recalcBounds(table)
        font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
    del font["CFF "]
    font["glyf"], font["loca"] = table, newTable("loca")
    profile = font["maxp"]
    profile.tableVersion, profile.maxZones = 0x10000, 1
    unused = "TwilightPoints Storage FunctionDefs InstructionDefs StackElements SizeOfInstructions"
    for name in unused.split():
        setattr(profile, f"max{name}", 0)
    font.sfntVersion = "\0\1\0\0"


def forgo_hinting(font: TTFont) -> None:
    """FreeType hints a font itself unless it has a program, which doubles the time to draw it."""
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly(["SVTCA[0]"] * 8)  # it changes nothing


def build(original: Path, characters: set[int], target: Path) -> None:
    font = TTFont(original, fontNumber=TRADITIONAL_CHINESE_FACE, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs = ["*"]
    options.drop_tables += ["VORG", "vhea", "vmtx", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    if "CFF " in font:
        to_truetype(font)
    forgo_hinting(font)
    font.save(target)


if __name__ == "__main__":
    for bundled, (name, characters) in FONTS.items():
        build(next(Path(sys.argv[1]).rglob(name)), characters, Path(__file__).with_name(bundled))
