"""The sums behind best-first growth, set out as terms for `Working`."""

from cartlib.locales import Words
from cartlib.locales.numbers import Numbers
from cartlib.stage.readouts import Term
from cartlib.tree import Node, Offer, Tree


def _as_printed(value: float) -> float:
    return float(Numbers().score(value).replace("−", "-").replace("\u202f", ""))


def _equals(from_printed: float, result: float) -> Term:
    """Says "=" only if a student who works from the printed digits gets the printed result."""
    return Term("=" if _as_printed(from_printed) == _as_printed(result) else "≈")


def _share(words: Words, part: Node, whole: Node) -> str:
    return f"{words.numbers.short(part.weight)}/{words.numbers.short(whole.weight)}"


def impurity_sum(words: Words, tree: Tree, name: str, accent: str) -> list[Term]:
    """The root's Gini from its shares. Empty where the sum would not fit on a line."""
    root = tree.root
    counts = [count for count in root.counts if count]
    if tree.criterion != "gini" or len(counts) > 3 or root.weight >= 10_000:
        return []
    squares = " + ".join(f"({words.numbers.short(count)}/{words.numbers.short(root.weight)})²" for count in counts)
    result = Term(words.numbers.score(root.impurity), name, accent)
    return [Term("1"), Term("−"), Term(f"[{squares}]", words("label-squared-shares")), Term("="), result]


def gain_sum(words: Words, tree: Tree, id: str, accent: str) -> list[Term]:
    """Impurity before, less the children's weighted by size."""
    node, children, score = tree[id], (tree[id + "L"], tree[id + "R"]), words.numbers.score
    after = " + ".join(f"{_share(words, child, node)} × {score(child.impurity)}" for child in children)
    printed = (
        _as_printed(node.impurity) - sum(_as_printed(child.impurity) * child.weight for child in children) / node.weight
    )
    return [
        Term(score(node.impurity), words("label-before")),
        Term("−"),
        Term(f"({after})", words("label-after")),
        _equals(printed, node.gain),
        Term(score(node.gain), words("label-gain"), accent),
    ]


def weighted_gain_sum(words: Words, tree: Tree, offer: Offer, accent: str) -> list[Term]:
    leaf, score = tree[offer.node], words.numbers.score
    return [
        Term(score(offer.gain), words("label-gain")),
        Term("×"),
        Term(_share(words, leaf, tree.root), words("label-share")),
        _equals(_as_printed(offer.gain) * leaf.weight / tree.root.weight, offer.weighted_gain),
        Term(score(offer.weighted_gain), words("label-weighted-gain"), accent),
    ]
