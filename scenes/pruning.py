"""Stop rules refuse a split; then a full tree is cut back link by link, and validation says how far."""

from dataclasses import replace

from cartlib.stage import BESIDE, Diagram, Facts, Guide, Pin, Rect, Story, Term, Working, glide
from cartlib.stage.depth.pruned_tree import Cutback
from cartlib.stage.readouts import Ledger
from cartlib.studies.films.pruning import Subtree, study_pruning
from cartlib.studies.scoring import score_of

SHOWN_STAGES = 9  # of a longer path, the others collapse together with these
SUM_X = 1400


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
        self.weakest_link()
        self.rising_alpha()
        self.validate()
        if self.options.ccp_alpha is not None:
            yours = self.study.at(self.options.ccp_alpha)
            self.results["requested"] = self.study.record(yours) | {"ccp_alpha": self.options.ccp_alpha}
            self.settle("requested", "pruning-requested", yours, self.options.ccp_alpha)

    def opening(self) -> None:
        cut, parts = self.cut, self.parts
        facts: Facts = {"count": self.full.stage.n_leaves, "perfect": not self.full.train_errors}
        facts |= {"sampled": parts.used < parts.total, "used": parts.used, "total": parts.total}
        with self.beat("full", "pruning-full", trained=len(parts.train), **facts):
            cut.rest(self.full)
            cut.branches.area = cut.tall if cut.plane else Rect(200, 200, 1720, 860)
            self.show(*cut.backdrop, cut.branches, cut.score)
            self.move(1.2)

    def stop_rules(self) -> None:
        (tree, offer), plane, refusals = self.study.doubtful, self.cut.plane, self.study.refusals()
        area = BESIDE._replace(top=180, bottom=635) if plane else Rect(60, 260, 900, 860)
        diagram = Diagram(self.parts.train, tree, area, focus=offer.node)
        ledger = Ledger((), (950, 680), 470) if plane else Ledger((), (950, 340), 470, 90)
        with self.beat("stop", "pruning-stop", rule=self.pen().elide(self.names.rule(offer.split), 1300)):
            ledger.terms = [Term(refusal.rule, colour=self.theme.muted) for refusal in refusals]
            self.show_only(*self.cut.backdrop, diagram, ledger)
            if plane:
                plane.tree, plane.focus = tree, offer.node
                self.move(0.9)
                plane.probe = offer.split
            self.move(0.6)
        for index, (rule, limit, found) in enumerate(refusals):
            key = rule.replace("_", "-")
            with self.beat(key, f"pruning-{key}"):
                setting, reason = f"{rule} = {self.numbers.exact(limit)}", self.words(f"pruning-{key}.why", found=found)
                earlier = [term._replace(colour=None) for term in ledger.terms[:index]]
                ledger.terms = [*earlier, Term(setting, reason, self.theme.accent), *ledger.terms[index + 1 :]]
                diagram.tags = {offer.node: self.words("pruning-refused")}
                self.move(0.5)
                self.pause(0.8)  # the line beside the picture has to be read too
        if plane:
            plane.focus = plane.probe = None

    def weakest_link(self) -> None:
        cut, first, words, number = self.cut, self.study.path[1], self.words, self.numbers.brief
        criterion = self.names.criterion(self.study.growth.tree.criterion)
        y = 770 if cut.plane else 500
        formula = Working(
            [
                Term("R(T)", words("pruning-formula-impurity", criterion=criterion), self.theme.train),
                Term("+"),
                Term("α", words("pruning-formula-price"), self.theme.accent),
                Term("×"),
                Term("|T|", words("pruning-formula-leaves")),
            ],
            (SUM_X, y),
            size=52,
        )
        with self.beat("regrow", "pruning-regrow"):
            cut.rest(self.full)
            cut.branches.reach = 0
            self.show_only(*cut.backdrop, cut.branches, cut.score)
            self.sweep(1.5, glide(cut.branches, reach=self.full.stage.tree.depth + 1))
        with self.beat("cost", "pruning-cost"):
            cut.branches.area = cut.short._replace(bottom=max(cut.short.bottom, 640))
            self.move(0.7)
            self.show(formula)
            self.move(0.6)
        saved, leaves = self.study.weakest()
        ratio = Working(
            [
                Term(number(saved), words("pruning-saved", criterion=criterion)),
                Term("÷"),
                Term(str(leaves), words("pruning-extra", count=leaves)),
                Term("≈"),
                Term(number(first.stage.alpha), words("pruning-per-leaf"), self.theme.accent),
            ],
            (SUM_X, y),
        )
        links = sum(not id[:-1].startswith(first.stage.collapsed) or not id for id in first.stage.collapsed)
        with self.beat("weakest", "pruning-weakest", links=links):
            self.hide(formula)
            cut.branches.doomed = first.stage.collapsed
            self.show(ratio)
            self.move(0.9)
        with self.beat("collapse", "pruning-collapse", alpha=number(first.stage.alpha), count=first.stage.n_leaves):
            self.move(0.8)
            cut.go(first, 0.8)
        self.hide(ratio)

    def rising_alpha(self) -> None:
        cut, chart, later = self.cut, self.cut.chart, self.study.path[2:]
        with self.beat("path", "pruning-path", count=len(self.study.path)):
            cut.branches.area, chart.reach = cut.short, max(cut.subtree.alpha, chart.x.low)
            chart.put(train=cut.curve(validation=False), alpha=Guide("x", chart.reach, self.theme.accent))
            self.show(chart)
            self.move(0.8)
            for subtree in later[:: -(1 + len(later) // SHOWN_STAGES)][::-1]:
                kept = subtree.stage.tree
                cut.branches.doomed = tuple(leaf.id for leaf in kept.leaves if cut.branches.tree[leaf.id].split)
                self.move(0.3)
                cut.go(subtree, 0.6)
            self.sweep(0.3, glide(chart, reach=chart.x.high))
        if self.options.ask:
            with self.ask("ask-alpha", "pruning-ask-alpha", **self.facts(self.study.best, self.study.best.alpha)):
                pass

    def validate(self) -> None:
        cut, chart, best = self.cut, self.cut.chart, self.study.best
        with self.beat("validate", "pruning-validate", count=len(self.parts.held)):
            cut.go(self.full, 0.8)
            cut.validated = True
            cut.view(self.parts.held)
            cut.rest(self.full)
            self.move(0.8)
            chart.put(train=replace(cut.curve(validation=False), whole=True), validation=cut.curve(validation=True))
            chart.reach = chart.x.low
            self.sweep(1.4, glide(chart, reach=chart.x.high))
        self.settle("chosen", "pruning-chosen", best, best.alpha)

    def settle(self, id: str, key: str, subtree: Subtree, alpha: float) -> None:
        chart = self.cut.chart
        with self.beat(id, key, **self.facts(subtree, alpha)):
            self.cut.go(subtree, 1.0, alpha)
            if chart.x.low <= alpha <= chart.x.high:
                chart.put(**{id: Pin(alpha, score_of(subtree.validation_errors, self.parts.held), self.theme.accent)})
                self.move(0.4)

    def facts(self, subtree: Subtree, alpha: float) -> Facts:
        held, errors = self.parts.held, subtree.validation_errors
        before, after = (self.cut.printed(each, held) for each in (self.full.validation_errors, errors))
        return {
            "alpha": self.numbers.exact(alpha),
            "kept": subtree.stage.n_leaves,
            "grown": self.full.stage.n_leaves,
            "measure": "accuracy" if held.classes else "mse",
            "same": before == after,
            "before": before,
            "after": after,
        }
