"""The sums behind best-first growth, set out as terms for `Working`."""

from cartlib.locales import Words
from cartlib.locales.numbers import Numbers
from cartlib.stage.readouts import Term
from cartlib.tree import Node, Offer, Tree

LONGEST_SUM = 66  # in characters


def amount(numbers: Numbers, tree: Tree, value: float, extra_digits: int = 0) -> str:
    """An impurity or a gain. A squared error can be of any size, so it goes by significant digits."""
    return numbers.score(value, 3 + extra_digits) if tree.root.counts else numbers.compact(value, 3 + extra_digits)


def digits_to_part(tree: Tree, one: float, other: float) -> int:
    """The extra digits, two at most, that it takes to tell two amounts apart."""
    alike = (amount(Numbers(), tree, one, extra) == amount(Numbers(), tree, other, extra) for extra in (0, 1))
    return 0 if one == other else next((extra for extra, same in enumerate(alike) if not same), 2)


def _as_printed(tree: Tree, value: float, extra_digits: int = 0) -> float:
    return float(amount(Numbers(), tree, value, extra_digits).replace("−", "-").replace("\u202f", ""))


def _equals(tree: Tree, from_printed: float, result: float) -> Term:
    """Says "=" only if a student who works from the printed digits gets the printed result."""
    return Term("=" if _as_printed(tree, from_printed) == _as_printed(tree, result) else "≈")


def _share(words: Words, part: Node, whole: Node) -> str:
    return f"{words.numbers.short(part.weight)}/{words.numbers.short(whole.weight)}"


def impurity_sum(words: Words, tree: Tree, name: str, accent: str) -> list[Term]:
    """The root's Gini from its shares. Empty where the sum would not fit on a line."""
    root = tree.root
    counts = [count for count in root.counts if count]
    squares = " + ".join(f"({words.numbers.short(count)}/{words.numbers.short(root.weight)})²" for count in counts)
    if tree.criterion != "gini" or len(squares) > LONGEST_SUM - 14:
        return []
    result = Term(words.numbers.score(root.impurity), name, accent)
    equals = Term("=" if all(float(count).is_integer() for count in counts) else "≈")
    return [Term("1"), Term("−"), Term(f"[{squares}]", words("label-squared-shares")), equals, result]


def gain_sum(words: Words, tree: Tree, id: str, accent: str) -> list[Term]:
    """Impurity before, less the children's weighted by size. It takes a digit more if the sum then comes out."""
    plain, finer = (_gain_sum(words, tree, id, accent, extra_digits) for extra_digits in (0, 1))
    return finer if Term("=") in finer and Term("=") not in plain else plain


def _gain_sum(words: Words, tree: Tree, id: str, accent: str, extra_digits: int) -> list[Term]:
    """Where it would be too long, the children's part is already added up."""
    node, children = tree[id], (tree[id + "L"], tree[id + "R"])

    def printed(value: float) -> float:
        return _as_printed(tree, value, extra_digits)

    def spelt(value: float) -> str:
        return amount(words.numbers, tree, value, extra_digits * (printed(value) != _as_printed(tree, value)))

    before, gain = spelt(node.impurity), amount(words.numbers, tree, node.gain)
    after = f"({' + '.join(f'{_share(words, child, node)} × {spelt(child.impurity)}' for child in children)})"
    left = sum(printed(child.impurity) * child.weight for child in children) / node.weight
    if len(before + after + gain) > LONGEST_SUM - 6:
        after, left = spelt(left_after(tree, id)), printed(left_after(tree, id))
    return [
        Term(before, words("label-before")),
        Term("−"),
        Term(after, words("label-after")),
        _equals(tree, printed(node.impurity) - left, node.gain) if node.gain else Term("="),
        Term(gain, words("label-gain"), accent),
    ]


def left_after(tree: Tree, id: str) -> float:
    """The impurity of a question's two sides, weighted by size."""
    return sum(tree[id + side].impurity * tree[id + side].weight for side in "LR") / tree[id].weight


def weighted_gain_sum(words: Words, tree: Tree, offer: Offer, accent: str) -> list[Term]:
    leaf = tree[offer.node]
    share = words("label-share" if tree.counting == "rows" else "label-share-of-count")
    return [
        Term(amount(words.numbers, tree, offer.gain), words("label-gain")),
        Term("×"),
        Term(_share(words, leaf, tree.root), share),
        _equals(tree, _as_printed(tree, offer.gain) * leaf.weight / tree.root.weight, offer.weighted_gain),
        Term(amount(words.numbers, tree, offer.weighted_gain), words("label-weighted-gain"), accent),
    ]
