"""Stop rules refuse a split; then a full tree is cut back link by link, and validation says how far."""

from dataclasses import replace

from cartlib.stage import BESIDE, Diagram, Facts, Pin, Rect, Story, Term, glide
from cartlib.stage.depth.leaf_price import CostTable, link_sum, told_apart
from cartlib.stage.depth.pruned_tree import Cutback
from cartlib.stage.readouts import Ledger
from cartlib.studies.films.pruning import Subtree, study_pruning
from cartlib.studies.scoring import score_of

SHOWN_STAGES = 9  # of a longer path, the others collapse together with these
SUM_X = 1395


class Pruning(Story):
    heading = "pruning-title"

    def construct(self) -> None:
        self.study = study_pruning(self.options)
        self.results |= self.study.results()
        self.parts, self.full = self.study.parts, self.study.path[0]
        self.names = self.about(self.parts.train)
        self.cut = Cutback(self, self.study)

        self.opening()
        self.stop_rules()
        self.regrow()
        self.weakest_link()
        self.rising_alpha()
        self.validate()
        if (alpha := self.options.ccp_alpha) is not None:
            yours = self.study.at(alpha)
            self.results["requested"] = self.study.record(yours) | {"ccp_alpha": alpha}
            with self.beat("requested", "pruning-requested", alpha=self.numbers.exact(alpha), **self.facts(yours)):
                self.show(self.cut.branches, self.cut.chart, self.cut.price)
                self.move(0.5)
                self.cut.go(yours, 1.0, alpha)

    def opening(self) -> None:
        cut, parts, smallest = self.cut, self.parts, self.study.smallest_leaves
        facts: Facts = {"count": self.full.stage.n_leaves, "perfect": not self.full.train_errors}
        facts |= {"sampled": parts.used < parts.total, "used": parts.used, "total": parts.total}
        facts["own"] = self.options.data is not None
        with self.beat("full", "pruning-full", trained=len(parts.train), target=self.names.feature(None), **facts):
            cut.rest(self.full)
            cut.branches.area = cut.alone
            self.show(*cut.backdrop, cut.branches, cut.score)
            self.move(1.2)
        with self.beat("small-leaves", "pruning-small", count=len(smallest), size=smallest[0].rows):
            cut.branches.lit = tuple(leaf.id for leaf in smallest)
            self.move(0.9)
        cut.branches.lit = ()

    def stop_rules(self) -> None:
        (_, offer), plane, train = self.study.doubtful, self.cut.plane, self.parts.train
        tree, refusals = self.study.with_doubtful, self.study.refusals()
        area = BESIDE._replace(top=160, bottom=650) if plane else Rect(60, 240, 900, 880)
        diagram = Diagram(train, tree, area, newest=offer.node)
        ledger = Ledger((), (950, 695), 440, 50) if plane else Ledger((), (950, 340), 440, 90)
        with self.beat("stop", "pruning-stop", gain=offer.gain, size=tree[offer.node].rows, total=len(train)):
            self.show_only(*self.cut.backdrop, diagram, ledger)
            if plane:
                plane.tree, plane.newest = tree, offer.node
            self.move(0.9)
            for rule, limit, found in refusals:
                reason = self.words(f"pruning-{rule.replace('_', '-')}", found=found)
                newest = Term(f"{rule} = {self.numbers.exact(limit)}", reason, self.theme.accent)
                ledger.terms = [*(term._replace(colour=None) for term in ledger.terms), newest]
                self.move(0.4)
                self.pause(1.5)  # the line beside the picture has to be read too
        if plane:
            plane.newest = None

    def regrow(self) -> None:
        cut, tree, pair = self.cut, self.study.growth.tree, self.study.poor_then_good
        gains = [self.numbers.score(tree.weighted_gain(id)) for id in pair]
        poor, good = gains or ("", "")
        with self.beat("regrow", "pruning-regrow", shown=bool(pair), poor=poor, good=good):
            cut.rest(self.full)
            cut.branches.area, cut.branches.reach = cut.alone, 0
            self.show_only(*cut.backdrop, cut.branches, cut.score)
            self.sweep(1.5, glide(cut.branches, reach=tree.depth + 1))
            cut.branches.tags = dict(zip(pair, gains, strict=True))
            cut.branches.lit = pair

    def weakest_link(self) -> None:
        cut, first, links = self.cut, self.study.path[1], self.study.weak_links
        criterion, y = self.names.criterion(self.study.growth.tree.criterion), 790 if cut.plane else 500
        tied = len(first.stage.collapsed)
        worths = told_apart(self.numbers, [link.worth for link in links])
        working = link_sum(self, links[0], len(self.parts.train), criterion, worths[0], (SUM_X, y))
        with self.beat("weakest", "pruning-weakest", links=tied):
            cut.branches.tags, cut.branches.lit = {}, ()
            cut.branches.area = cut.short._replace(bottom=max(cut.short.bottom, 670))
            self.move(0.7)
            cut.branches.tags = {link.id: worth for link, worth in zip(links, worths, strict=True)}
            self.move(0.6)
            cut.branches.doomed = first.stage.collapsed
            self.show(working)
            self.move(0.9)
        costs = CostTable(self.full.stage, first.stage, self.study.low_alpha, criterion, (SUM_X, y - 40))
        with self.beat("cost", "pruning-cost"):
            self.hide(working)
            self.show(costs)
            self.move(0.8)
            self.pause(1.0)
        alpha, _ = told_apart(self.numbers, [first.stage.alpha, first.alpha])
        with self.beat("collapse", "pruning-collapse", alpha=alpha, count=first.stage.n_leaves, links=tied):
            costs.alpha = first.alpha
            self.move(1.0)
            cut.branches.tags = {}
            cut.go(first, 1.0)
        self.hide(costs)

    def rising_alpha(self) -> None:
        cut, chart, later = self.cut, self.cut.chart, self.study.path[2:]
        with self.beat("path", "pruning-path", count=len(self.study.path)):
            cut.branches.area = cut.short
            self.move(0.5)
            chart.put(train=cut.curve(validation=False))
            cut.show_chart()
            self.move(0.6)
            for subtree in later[:: -(1 + len(later) // SHOWN_STAGES)][::-1]:
                kept = subtree.stage.tree
                cut.branches.doomed = tuple(leaf.id for leaf in kept.leaves if cut.branches.tree[leaf.id].split)
                self.move(0.3)
                cut.go(subtree, 0.6)
        if self.options.ask:
            with self.ask("ask-alpha", "pruning-ask-alpha", **self.facts(self.study.best)):
                pass

    def validate(self) -> None:
        cut, chart, study, best = self.cut, self.cut.chart, self.study, self.study.best
        with self.beat("validate", "pruning-validate", count=len(self.parts.held)):
            cut.go(self.full, 0.8)
            cut.validate()
            self.move(0.8)
            chart.put(train=replace(cut.curve(validation=False), whole=True), validation=cut.curve(validation=True))
            chart.reach = 0
            self.sweep(1.4, glide(chart, reach=len(study.path) - 1))
        low, high = told_apart(self.numbers, study.alphas_of(best))
        place = "first" if best is self.full else "last" if best is study.path[-1] else "between"
        with self.beat(
            "chosen", "pruning-chosen", low=low, high=high, place=place, tied=study.tied, **self.facts(best)
        ):
            cut.go(best, 1.2)
            score = score_of(best.validation_errors, self.parts.held)
            chart.put(chosen=Pin(study.path.index(best), score, self.theme.accent))
        with self.beat("answer", "pruning-answer", pruned=best is not self.full, **self.facts(best)):
            self.hide(cut.branches, *((chart, cut.price) if cut.plane else ()))
            self.move(0.4)
            self.show(kept := Diagram(self.parts.train, best.stage.tree, cut.tall.inset(-20)._replace(top=270)))
            self.move(0.9)
        self.hide(kept)

    def facts(self, subtree: Subtree) -> Facts:
        held, errors = self.parts.held, subtree.validation_errors
        before, after = (self.cut.printed(each, held) for each in (self.full.validation_errors, errors))
        return {
            "count": subtree.stage.n_leaves,
            "grown": self.full.stage.n_leaves,
            "measure": "accuracy" if held.classes else "mse",
            "same": before == after,
            "before": before,
            "after": after,
        }
