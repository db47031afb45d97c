## RegressionSteps

regression-title = Regression: predicting in steps
regression-flat = one { $row }
regression-prediction = prediction
regression-truth = true curve
regression-sse = SSE
regression-threshold = { -threshold }
regression-no-data = the data end here
regression-mean-label = mean
regression-said = tree: { $prediction }
regression-true = truth: { $truth }
regression-flats = How can a tree predict a number, such as rent?
    .note = Each marker is one of { ROWS($count) }. The tree will ask only about its area.
regression-mean = A lone leaf predicts the mean, { $mean }.
    .detail = Each miss is a residual.
    .note = No other single number gives a smaller sum of squared residuals.
regression-squares = Square the residuals and add them up: { $sse }.
    .detail = That is the SSE, the sum of squared errors.
    .note = The SSE is the total area of the squares. It plays the part that Gini plays for classes.
regression-ask-cut = Which cut leaves the smallest squares?
    .detail = Each side will predict its own mean.
    .answer = { $rule }: the SSE falls from { $before } to { $after }.
regression-cuts = Try all { $count } cuts, with a mean on each side.
    .note = The candidates are the midpoints between neighbouring areas.
regression-best = { $rule } wins: the SSE falls from { $before } to { $after }.
    .detail = The leaves predict { $left } and { $right }.
regression-deeper = { $perfect ->
        [yes] At depth { $depth }, each { $row } has its own step: SSE { $sse }.
       *[no] Cut each side again, and the SSE is { $sse }.
    }
    .note = A small SSE on the training { $rows } says little about new ones.
regression-curve = Is a perfect fit good? Try { $count } noisy { $rows } on a curve.
    .note = The curve is a sine. More { $rows } from the same source are kept back as a test.
regression-coarse = Depth 1 is coarse: just two steps.
    .detail = MSE is the SSE per { $row }.
regression-about-right = { $better ->
        [yes] Depth { $depth } is about right.
       *[no] Depth { $depth } has finer steps, to no avail.
    }
    .detail = The test MSE goes from { $before } to { $after }.
    .note = The film picks this depth from the test curve, for illustration. In practice, choose it by cross-validation.
regression-noise = Depth { $depth } chases the noise.
    .detail = { $worse ->
           *[no] This time the test MSE does not suffer: { $after }.
            [yes] Training error falls, but the test MSE rises to { $after }.
        }
    .note = Even the true curve would miss the test { $rows } by their noise, so the test error cannot reach 0.
regression-widen = Back at depth { $depth }, look beyond the data.
regression-ask-beyond = What does the tree predict at x = { $x }?
    .answer = { $prediction }, the mean of its last leaf, as it does for any larger x. The true value is { $truth }.
regression-beyond = The curve goes on, but the prediction stays flat.
    .detail = A tree predicts its leaves’ means, so it cannot extrapolate.
    .note = At x = { $x } the tree says { $prediction } and the truth is { $truth }. The same happens to the left of the data.
