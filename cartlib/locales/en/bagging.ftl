## Bagging

bagging-title = Bagging: averaging many trees
bagging-data = One tree is unsteady. Can the same { ROWS($count) } give a steadier answer?
    .detail = { $simulated ->
            [yes] The data are simulated, with two classes to tell apart.
           *[no] { $task }
        }
    .note = Unsteady means high variance: other data would give quite another tree.
bagging-sample = bootstrap sample
bagging-ask = We pick { $count } times, putting each { $row } back. About how many never come up?
    .answer = About 37% of them; this time, { $never }.
bagging-draw = Pick { ROWS($count) } at random, putting each one back.
    .note = The sample is as large as the table. A marker’s area shows how often it was picked.
bagging-tally = { $never } never came up; { $more } came up more than once.
    .detail = Hollow markers were left out, and larger ones repeated.
bagging-never = never
bagging-once = once
bagging-more = more than once
bagging-tree-number = tree { $number }, on its own sample
bagging-tree = Grow a full tree on that sample, and keep its map.
    .note = Thin stripes are leaves that fence off a { $row } or two. The trees are not pruned: averaging will deal with their variance.
bagging-average = Resample, grow again, and average the maps: that is bagging.
    .detail = { $classes ->
            [yes] Left, the average of their votes: colour fades where the trees disagree.
           *[no] On the left, each spot takes the mean of the trees’ predictions.
        }
    .note = Bagging is short for bootstrap aggregating. With classes it averages probabilities, which for full trees are the shares of their votes, and predicts the likeliest class.
bagging-repeat = 3 of the { $repeats } averages
bagging-spread = spread
bagging-repeats = Build the whole average { $repeats } times, from the same { $rows }.
    .detail = The spread is the standard deviation between those averages.
    .note = It is that of the { $classes ->
            [yes] probability
           *[no] prediction
        }, pooled over the map. The axis of B is logarithmic.
bagging-many = { $verdict ->
        [lower] From 1 tree to { $count }, resampling’s spread falls from { $first } to { $last }.
       *[other] The spread is { $first } with 1 tree and { $last } with { $count }.
    }
    .detail = Only part of the variance: new data would still change the map.
    .note = This spread shrinks like 1/√B. What comes from the data themselves stays: it is the floor in the film on random forests.
bagging-made-up = simulated points
bagging-single = single trees
bagging-prediction = prediction
bagging-steps = Now we predict a number, on other data: a small tree gives coarse steps.
    .detail = Here each leaf keeps at least { $leaf } points.
    .note = { $count } noisy points on a sine. The test error is on 2000 others.
bagging-curve = Averaged over { $count } trees, the steps melt towards a curve.
    .detail = { $verdict ->
            [lower] On unseen points, mean squared error (MSE) falls from { $first } to { $last }.
            [higher] This time mean squared error (MSE) on unseen points rises, from { $first } to { $last }.
           *[same] On unseen points, mean squared error (MSE) stays at { $last }.
        }
    .note = Each tree steps in other places. The average is still a staircase, with many small steps.
