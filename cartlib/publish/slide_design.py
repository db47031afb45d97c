"""An empty presentation in a film's theme, so that slides added by hand match ours."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pptx import Presentation
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.oxml import serialize_part_xml
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu, Inches

from cartlib.film.sizes import Size
from cartlib.theme import Theme

FONT = "Arial"  # on every machine that has PowerPoint, Keynote or Google Slides; Inter is on few
_LONGER_SIDE = Inches(40 / 3)
_KEPT_LAYOUTS = ("Title and Content", "Title Only")
_DRAWING = {"a": "http://schemas.openxmlformats.org/drawingml/2006/main"}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Design:
    """Boxes are in the frame's pixels, and sizes of text in the stage's."""

    size: Size
    theme: Theme
    stage_scale: float
    title: Box
    rule: Box
    caption: Box

    def length(self, pixels: float) -> Emu:
        return Emu(round(pixels * _LONGER_SIDE / max(self.size.width, self.size.height)))

    def placed(self, box: Box) -> list[Emu]:
        return [self.length(side) for side in box]

    def text_size(self, stage_pixels: float) -> Emu:
        return Emu(max(self.length(stage_pixels * self.stage_scale), Inches(1 / 72)))

    @property
    def frame(self) -> list[Emu]:
        return self.placed(Box(0, 0, self.size.width, self.size.height))


def empty_deck(design: Design) -> Any:
    """Its first layout has a title and a caption."""
    deck: Any = Presentation()
    deck.slide_width, deck.slide_height = (max(side, Inches(1)) for side in design.frame[2:])
    del deck.element.sldSz.attrib["type"]  # it says 4:3
    for layout in list(deck.slide_layouts):
        if layout.name not in _KEPT_LAYOUTS:
            deck.slide_layouts.remove(layout)
    master, captioned = deck.slide_master, deck.slide_layouts[0]
    for page in (master, *deck.slide_layouts):
        for footer in page.element.xpath(".//p:sp[.//p:ph[@type='dt' or @type='ftr' or @type='sldNum']]"):
            footer.getparent().remove(footer)
    _recolour(master.part.part_related_by(RELATIONSHIP_TYPE.THEME), design.theme)

    title, body = master.placeholders
    _place(title, design, design.title)
    top = design.title.top + design.title.height
    _place(body, design, design.caption._replace(top=top, height=design.rule.top - top))
    (title_style,) = master.element.xpath(".//p:titleStyle/a:lvl1pPr")
    title_style.set("algn", "l")
    title_style.find("a:defRPr", _DRAWING).attrib.update({"b": "1", "sz": str(design.text_size(52).centipoints)})

    captioned.name, caption = "Title and Caption", captioned.placeholders[1]
    del captioned.element.attrib["type"]
    caption.element.ph.set("type", "body")
    _place(caption, design, design.caption)
    caption.element.xpath(".//a:lstStyle")[0].append(
        parse_xml(
            f'<a:lvl1pPr {nsdecls("a")} marL="0" indent="0"><a:spcBef><a:spcPts val="0"/></a:spcBef>'
            f'<a:spcAft><a:spcPts val="{design.text_size(9).centipoints}"/></a:spcAft><a:buNone/>'
            f'<a:defRPr sz="{design.text_size(36).centipoints}"/></a:lvl1pPr>'
        )
    )
    return deck


def _place(shape: Any, design: Design, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = design.placed(box)
    frame = shape.text_frame
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0


def _recolour(part: Any, theme: Theme) -> None:
    colours = {"dk1": theme.text, "lt1": theme.background, "dk2": theme.muted, "lt2": theme.panel}
    colours |= {"accent1": theme.accent, "accent6": theme.line, "hlink": theme.train, "folHlink": theme.test}
    colours |= {f"accent{index + 2}": theme.of_class(index) for index in range(4)}
    root = parse_xml(part.blob)
    for role, colour in colours.items():
        (slot,) = root.findall(f".//a:clrScheme/a:{role}", _DRAWING)
        slot[:] = [parse_xml(f'<a:srgbClr {nsdecls("a")} val="{colour[1:].upper()}"/>')]
    for font in root.findall(".//a:fontScheme/*/a:latin", _DRAWING):
        font.set("typeface", FONT)
    part.blob = serialize_part_xml(root)
