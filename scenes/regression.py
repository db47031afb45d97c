"""A regression tree predicts in flat steps: on eight flats, on a noisy curve, and beyond its data."""

from cartlib.stage import BESIDE, LEFT, Axis, Chart, Facts, Pin, Rect, Story, glide
from cartlib.stage.depth.noisy_curve import NoisyCurve
from cartlib.stage.depth.step_chart import Fitting, StepChart
from cartlib.studies.films.regression import PROBE, regression_study

OPENING_VIEW, CUTS = Rect(400, 200, 1560, 830), Rect(1060, 570, 1820, 830)
EUROS = 100  # in a unit of rent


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
        for side, leaf in zip(("left", "right"), best.tree.leaves, strict=True):
            facts |= {side: fit.printed(leaf.prediction), f"{side}Euros": fit.printed(EUROS * leaf.prediction)}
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

    def noisy_curve(self) -> None:
        study = self.study
        self.sine = sine = NoisyCurve(self, study, OPENING_VIEW)
        with self.beat("curve", "regression-curve", count=len(study.sine), tested=len(study.test)):
            self.show_only(sine.chart)
            self.move(0.9)
            sine.add_truth()
            self.move(0.9)
            sine.add_test_rows()
            self.move(0.7)
        with self.beat("coarse", "regression-coarse"):
            sine.chart.drop("test")
            self.move(0.4)
            self.sweep(0.8, glide(sine.chart, area=LEFT))
            sine.predict_at(1)
            sine.keep_score()
            self.show(sine.errors, sine.score)
            self.move(1.0)
        with self.beat("about-right", "regression-about-right", **self.change(1, study.middle)):
            sine.deepen_to(study.middle, 0.8)
        with self.beat("noise", "regression-noise", **self.change(study.middle, study.curve.deepest)):
            sine.deepen_to(study.curve.deepest, 0.5)

    def change(self, start: int, end: int) -> Facts:
        """In the test error, from one depth to another."""
        before, after = self.study.curve.test[[start, end]].tolist()
        return {"depth": end, "before": before, "after": after, "better": after < before, "worse": after > before}

    def beyond(self) -> None:
        study, sine = self.study, self.sine
        prediction, truth = (self.numbers.fixed(value, 2) for value in (study.beyond, float(study.truth(PROBE))))
        facts: Facts = {"x": PROBE, "depth": study.middle, "prediction": prediction, "truth": truth}
        with self.beat("widen", "regression-widen", **facts):
            self.show_only(sine.chart)
            sine.predict_at(study.middle)
            sine.widen()
        if self.options.ask:
            with self.ask("ask-beyond", "regression-ask-beyond", **facts):
                sine.mark_probe()
        with self.beat("beyond", "regression-beyond", **facts):
            sine.run_on(self.words("regression-said", **facts), self.words("regression-true", **facts))
