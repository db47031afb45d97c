"""Stop rules refuse a split; then a full tree is cut back link by link, and validation says how far."""

from cartlib.stage import Facts, glide
from cartlib.stage.depth.leaf_price import CostTable, link_sum, told_apart
from cartlib.stage.depth.pruned_tree import Cutback
from cartlib.stage.depth.stop_rules import show_refusals
from cartlib.stage.table_story import TableStory
from cartlib.studies.films.pruning import study_pruning

SHOWN_STAGES = 9  # of a longer path, the others collapse together with these
SUM_X = 1395


class Pruning(TableStory):
    heading = "pruning-title"

    def construct(self) -> None:
        self.study = study_pruning(self.options)
        self.results |= self.study.results()
        self.parts, self.full = self.study.parts, self.study.path[0]
        self.names = self.use(self.parts.train, self.parts.held)
        self.cut = Cutback(self, self.study)

        self.opening()
        self.stop_rules()
        self.regrow()
        self.weakest_link()
        self.rising_alpha()
        self.validate()
        if (alpha := self.options.ccp_alpha) is not None:
            self.prune_as_asked(alpha)

    def opening(self) -> None:
        cut, parts, smallest = self.cut, self.parts, self.study.smallest_leaves
        facts: Facts = {"count": self.full.stage.n_leaves, "perfect": not self.full.train_errors}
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
        before, offer = self.study.doubtful
        with self.beat("stop", "pruning-stop", gain=offer.gain, size=before[offer.node].rows, total=before.root.rows):
            show_refusals(self.cut)

    def regrow(self) -> None:
        cut, tree, pair = self.cut, self.study.growth.tree, self.study.poor_then_good
        gains = [self.numbers.score(tree.weighted_gain(id)) for id in pair]
        poor, good = gains or ("", "")
        with self.beat("regrow", "pruning-regrow", shown=bool(pair), poor=poor, good=good):
            cut.rest(self.full)
            cut.branches.area, cut.branches.reach = cut.alone, 0
            self.show_only(*cut.backdrop, cut.branches)
            self.sweep(1.5, glide(cut.branches, reach=tree.depth + 1))
            cut.branches.tags = dict(zip(pair, gains, strict=True))
            cut.branches.lit = pair
            self.show(cut.score)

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
        cut = self.cut
        with self.beat("path", "pruning-path", count=len(self.study.path)):
            cut.branches.area = cut.short
            self.move(0.5)
            cut.show_chart()
            self.move(0.6)
            for subtree in self.study.later(SHOWN_STAGES):
                cut.doom(subtree)
                self.move(0.3)
                cut.go(subtree, 0.6)
        if self.options.ask:
            with self.ask("ask-alpha", "pruning-ask-alpha", **cut.facts(self.study.best)):
                pass

    def validate(self) -> None:
        cut, study, best = self.cut, self.study, self.study.best
        with self.beat("validate", "pruning-validate", count=len(self.parts.held)):
            cut.go(self.full, 0.8)
            cut.validate()
            self.move(0.8)
            cut.scores.draw_validation(1.4)
        low, high = told_apart(self.numbers, study.alphas_of(best))
        alphas: Facts = {"low": low, "high": high, "place": study.place_of(best)}
        with self.beat("chosen", "pruning-chosen", tied=len(study.leaders) > 1, **alphas, **cut.facts(best)):
            cut.go(best, 1.2)
            cut.scores.pin(study.leaders)
        with self.beat("answer", "pruning-answer", pruned=best is not self.full, **cut.facts(best)):
            cards = cut.show_cards()
            self.move(0.9)
        self.hide(cards)

    def prune_as_asked(self, alpha: float) -> None:
        cut, yours = self.cut, self.study.at(alpha)
        self.results["requested"] = self.study.record(yours) | {"ccp_alpha": alpha}
        with self.beat("requested", "pruning-requested", alpha=self.numbers.exact(alpha), **cut.facts(yours)):
            self.show(cut.branches)
            cut.show_chart()
            self.move(0.5)
            cut.go(yours, 1.0, alpha)
