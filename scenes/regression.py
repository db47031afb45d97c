"""A regression tree predicts in flat steps: on eight flats, on a noisy curve, and beyond its data."""

import numpy as np

from cartlib.stage import BESIDE, LEFT, WIDE, Axis, Band, Chart, Curve, Facts, Guide, Pin, Points, Rect, Story, glide
from cartlib.stage.depth.score_curves import Deepening
from cartlib.stage.depth.step_chart import Fitting, StepChart
from cartlib.studies.films.regression import FAR, PROBE, regression_study

OPENING_VIEW, CUTS = Rect(400, 200, 1560, 830), Rect(1060, 570, 1820, 830)
NEAR = (-0.2, 2 * np.pi + 0.2)


class RegressionSteps(Story):
    heading = "regression-title"

    def construct(self) -> None:
        self.study = regression_study(self.seed)
        self.results.update(self.study.results())
        self.mean()
        self.first_cut()
        self.deeper()
        self.noisy_curve()
        self.beyond()

    def mean(self) -> None:
        flats, root = self.study.flats, self.study.growth.steps[0]
        self.names = names = self.about(flats)
        x, y, mean = Axis(names.axis(0), 0.4, 8.6), Axis(names.axis(None), 0, 15), root.tree.root.prediction
        chart = StepChart(area=OPENING_VIEW, x=x, y=y)
        chart.plot(self, flats, self.study.growth.tree, self.words("regression-flat"), radius=11)
        self.fit = fit = Fitting(self, chart, root.tree, BESIDE._replace(top=270))
        with self.beat("flats", "regression-flats", count=len(flats)):
            self.show(chart)
            self.move(0.8)
        with self.beat("mean", "regression-mean", mean=names.label(mean)):
            self.sweep(0.8, glide(chart, area=LEFT))
            fit.set(root.tree)
            rents = f"({' + '.join(map(fit.printed, flats.y))}) / {len(flats)}"
            self.show(fit.diagram, fit.score, fit.working(rents, mean, "regression-mean-label", 510))
            self.move(0.9)
            self.show(fit.residuals)
            self.move(0.8)
        with self.beat("sse", "regression-squares", sse=fit.printed(root.sse)):
            self.sweep(1.2, glide(fit.residuals, squared=1))
            fit.set(root.tree)
            squares = " + ".join(f"{fit.printed(abs(miss))}²" for miss in self.study.root_residuals)
            self.show(fit.working(squares, root.sse, "regression-sse", 700))
            self.move(0.7)

    def first_cut(self) -> None:
        fit, cuts, (root, best, *_) = self.fit, self.study.cuts, self.study.growth.steps
        assert best.taken and best.taken.split.threshold
        facts: Facts = {"rule": self.names.opening(self.names.rule(best.taken.split)), "count": len(cuts)}
        facts |= {"before": fit.printed(root.sse), "after": fit.printed(best.sse)}
        facts |= {side: self.names.label(best.tree[side[0].upper()].prediction) for side in ("left", "right")}
        if self.options.ask:
            with self.ask("ask-cut", "regression-ask-cut", **facts):
                pass
        across = Axis(self.words("regression-threshold"), 0.9, 8.1, ticks=list(cuts))
        tried = Chart(area=CUTS, x=across, y=Axis(self.words("regression-sse"), 0, 1.05 * root.sse))

        def try_at(cut: float, colour: str, newest: str | None = None) -> None:
            fit.set(cuts[cut].tree, newest)
            tried.put(**{str(cut): Pin(cut, cuts[cut].sse, colour, fit.printed(cuts[cut].sse))})

        with self.beat("cuts", "regression-cuts", **facts):
            self.show_only(fit.chart, fit.residuals, fit.diagram, fit.score, tried)
            fit.diagram.area, fit.diagram.key = BESIDE._replace(bottom=520), self.words("label-trying")
            self.move(0.7)
            for cut in cuts:
                try_at(cut, self.theme.text)
                self.move(0.4)
                self.pause(0.4)
        with self.beat("split-1", "regression-best", **facts):
            try_at(best.taken.split.threshold, self.theme.accent, newest="")
            fit.diagram.key = ""
            self.move(1.2)
        self.hide(tried)

    def deeper(self) -> None:
        self.fit.diagram.area = BESIDE._replace(top=230)
        for depth, (tree, sse) in self.study.levels.items():
            facts: Facts = {"depth": depth, "sse": self.fit.printed(sse), "perfect": not sse}
            with self.beat(f"depth-{depth}", "regression-deeper", **facts):
                self.fit.set(tree)
                self.move(1.3)

    def predict_at(self, depth: int) -> None:
        self.chart.predict(self.study.curve.trees[depth])
        self.errors.put(now=Guide("x", depth, self.theme.muted))

    def keep_score(self, _progress: float = 1) -> None:
        self.fit.score.terms = self.scores.terms(round(self.errors.reach))

    def noisy_curve(self) -> None:
        study, sine, curve, along = self.study, self.study.sine, self.study.curve, np.linspace(NEAR[0], FAR, 240)
        names, self.scores = self.about(sine), Deepening(self, curve)
        up = Axis.around(names.axis(None), np.r_[sine.y, study.test.y], margin=0.02)
        self.chart, self.errors = StepChart(area=OPENING_VIEW, x=Axis(names.axis(0), *NEAR), y=up), self.scores.chart()
        self.chart.plot(self, sine, curve.trees[-1], self.words("label-train"), radius=6)
        self.errors.put(**self.scores.curves())
        with self.beat("curve", "regression-curve", count=len(sine), tested=len(study.test)):
            self.show_only(self.chart)
            self.move(0.9)
            label = self.words("regression-truth")
            self.chart.put(truth=Curve(along, study.truth(along), self.theme.text, label, dashed=True, width=3))
            self.move(0.9)
            label = self.words("label-test")
            self.chart.put(test=Points(study.test.X[:, 0], study.test.y, self.theme.test, label, radius=4, opacity=0.5))
            self.move(0.7)
        with self.beat("coarse", "regression-coarse"):
            self.chart.drop("test")
            self.move(0.4)
            self.sweep(0.8, glide(self.chart, area=LEFT))
            self.predict_at(1)
            self.keep_score()
            self.show(self.errors, self.fit.score)
            self.move(1.0)
        for id, start, end, pace in (
            ("about-right", 1, study.middle, 0.8),
            ("noise", study.middle, curve.deepest, 0.5),
        ):
            before, after = curve.test[[start, end]].tolist()
            facts: Facts = {"before": before, "after": after, "better": after < before, "worse": after > before}
            with self.beat(id, f"regression-{id}", depth=end, **facts):
                for depth in range(start + 1, end + 1):
                    self.predict_at(depth)
                    self.sweep(pace, glide(self.errors, reach=depth), self.keep_score)

    def beyond(self) -> None:
        study, chart, theme = self.study, self.chart, self.theme
        last, truth = float(study.sine.X.max()), float(study.truth(PROBE))
        facts: Facts = {"x": PROBE, "prediction": self.numbers.fixed(study.beyond, 2), "depth": study.middle}
        facts["truth"] = self.numbers.fixed(truth, 2)
        with self.beat("widen", "regression-widen", **facts):
            self.predict_at(study.middle)
            chart.reach = last
            self.show_only(chart)
            self.move(0.7)
            self.sweep(1.6, glide(chart, area=WIDE), chart.zoom((NEAR[0], FAR), chart.y.span))
            edges = [[edge] * 2 for edge in chart.y.span]
            chart.put(
                unseen=Band(
                    (last, FAR), edges[0], edges[1], theme.line, 0.2, self.words("regression-no-data"), whole=True
                )
            )
        if self.options.ask:
            with self.ask("ask-beyond", "regression-ask-beyond", **facts):
                pass
        with self.beat("beyond", "regression-beyond", **facts):
            along = np.linspace(last, FAR, 120)
            chart.put(gap=Band(along, study.truth(along), np.full_like(along, study.beyond), theme.accent, 0.14))
            self.sweep(2.6, glide(chart, reach=FAR))
            chart.put(said=Pin(PROBE, study.beyond, theme.accent, self.words("regression-said", **facts), "below"))
            chart.put(true=Pin(PROBE, truth, theme.text, self.words("regression-true", **facts)))
