## RegressionSteps

regression-title = Regression: predicting in steps
regression-flat = one { $row }
regression-prediction = prediction
regression-truth = true curve
regression-sse = SSE
regression-threshold = { -threshold }
regression-no-data = no training data
regression-mean-label = mean
regression-said = tree: { $prediction }
regression-true = truth: { $truth }
regression-flats = How can a tree predict a number, such as rent?
    .detail = We know the area and rent of { ROWS($count) }.
    .note = The tree will ask only about the area. Both axes are scaled: an area of 4 is 40 m², and a rent of 5 is €500.
regression-mean = A lone leaf predicts the mean, { $mean }.
    .detail = Each miss is a residual.
    .note = No other single number gives a smaller sum of squared residuals.
regression-squares = Square the residuals and add them up: { $sse }.
    .detail = That is the SSE, the sum of squared errors.
    .note = The SSE is the total area of the squares. It plays the part that Gini plays for classes.
regression-ask-cut = Which { -split } gives the smallest squares?
    .detail = Each side will predict its own mean.
    .answer = { $rule }: the SSE falls from { $before } to { $after }.
regression-cuts = Try all { $count } { -splits }, with a mean on each side.
    .note = The candidates are the midpoints between neighbouring areas.
regression-best = { $rule } wins: the SSE falls from { $before } to { $after }.
    .detail = The leaves predict { $left } and { $right }: €{ $leftEuros } and €{ $rightEuros }.
    .note = The higher a leaf’s prediction, the further its tint is along the colour scale.
regression-deeper = { $perfect ->
        [yes] At depth { $depth }, each { $row } has its own step: SSE { $sse }.
       *[no] A second level of { -splits }, depth { $depth }, brings the SSE to { $sse }.
    }
    .note = A small SSE on the training { $rows } says little about new ones.
regression-curve = Is a perfect fit good? A new example: { $count } noisy { $rows } around a curve.
    .detail = Another { $tested }, which the tree never sees, are the test.
    .note = The curve is a sine. Training and test { $rows } come from the same source.
regression-coarse = Depth 1 is coarse: just two steps.
    .detail = MSE is the SSE divided by the number of { $rows }.
regression-about-right = { $better ->
        [yes] Depth { $depth }, picked by cross-validation, follows the curve better.
       *[no] Depth { $depth } has finer steps, to no avail.
    }
    .detail = The test MSE goes from { $before } to { $after }.
    .note = Five-fold cross-validation on the training { $rows } picked this depth, so it need not be the test curve’s lowest point.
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
    .detail = Its last leaf covers every larger x: a tree cannot extrapolate.
    .note = At x = { $x } the tree says { $prediction } and the truth is { $truth }. The same happens to the left of the data.
