"""A small tree with one doubtful split, and a list of the stop rules that would refuse it."""

from cartlib.stage.depth.pruned_tree import Cutback
from cartlib.stage.diagram import Diagram
from cartlib.stage.geometry import BESIDE, Rect
from cartlib.stage.readouts import Ledger, Term


def show_refusals(cut: Cutback) -> None:
    story, study, plane = cut.story, cut.study, cut.plane
    tree, (_, offer) = study.with_doubtful, study.doubtful
    if plane:
        plane.tree, plane.newest = tree, offer.node
        area, ledger = BESIDE._replace(top=160, bottom=650), Ledger((), (950, 695), 440, 50)
    else:
        area, ledger = Rect(60, 240, 900, 880), Ledger((), (950, 340), 440, 90)
    story.show_only(*cut.backdrop, Diagram(study.parts.train, tree, area, newest=offer.node), ledger)
    story.move(0.9)
    for rule, limit, found in study.refusals():
        reason = story.words(f"pruning-{rule.replace('_', '-')}", found=found)
        newest = Term(f"{rule} = {story.numbers.exact(limit)}", reason, story.theme.accent)
        ledger.terms = [*(term._replace(colour=None) for term in ledger.terms), newest]
        story.move(0.4)
        story.pause(1.5)  # the line beside the picture has to be read too
