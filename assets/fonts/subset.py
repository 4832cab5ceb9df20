"""Cuts the bundled fonts from Noto Sans CJK. Run it again when a translation needs a character that they lack.

Usage: python3 assets/fonts/subset.py FOLDER, where FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc
(Debian's fonts-noto-cjk). It needs fonttools.
"""

import sys
from pathlib import Path

from fontTools import subset

HERE = Path(__file__).parent

# The faces of a collection that we use.
JAPANESE, JAPANESE_MONOSPACED = 0, 5

# Latin, punctuation, arrows, shapes, CJK punctuation, kana and full-width forms.
RANGES = [(0x20, 0x17F), (0x2010, 0x2026), (0x2190, 0x2193), (0x25A0, 0x25CF), (0x3000, 0x30FF), (0xFF01, 0xFF5E)]


def commonest(encoding: str, last_row: int) -> set[str]:
    """The characters in rows 0xB0 and on of a national standard, which are its most used."""
    pairs = (bytes([row, cell]) for row in range(0xB0, last_row + 1) for cell in range(0xA1, 0xFF))
    return {text for pair in pairs if len(text := pair.decode(encoding, "ignore")) == 1}


def cut(source: Path, target: Path, characters: set[str], face: int = JAPANESE) -> None:
    """Writes one face of a collection with only these characters."""
    options = subset.Options(font_number=face, hinting=False, layout_features=["kern"], name_IDs=["*"])
    font = subset.load_font(str(source), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    subset.save_font(font, str(target), options)


def main() -> None:
    """Headings need only our own words. Body text also shows names and comments from records."""
    folder = Path(sys.argv[1])
    ours = {chr(code) for first, last in RANGES for code in range(first, last + 1)} | set("−✓Δ")
    for file in (HERE.parent.parent / "locales").glob("*/*.ftl"):
        ours |= set(file.read_text(encoding="utf-8"))
    everyday = commonest("euc_jp", 0xCF) | commonest("gb2312", 0xD7) | commonest("euc_kr", 0xC8)
    cyrillic_and_greek = {chr(code) for code in range(0x391, 0x452)}
    cut(folder / "NotoSansCJK-Regular.ttc", HERE / "regular.otf", ours | everyday | cyrillic_and_greek)
    cut(folder / "NotoSansCJK-Bold.ttc", HERE / "bold.otf", ours)
    cut(folder / "NotoSansCJK-Regular.ttc", HERE / "mono.otf", set(map(chr, range(0x20, 0x7F))), JAPANESE_MONOSPACED)


if __name__ == "__main__":
    main()
