## Bagging

bagging-title = Bagging: averaging many trees
bagging-data = One tree is unsteady. Can the same { ROWS($count) } give a steadier answer?
    .note = Bagging is short for bootstrap aggregating.
bagging-sample = bootstrap sample
bagging-ask = We draw { $count } times, putting each { $row } back. How many never come up?
    .answer = This time, { $never }. In a large table it is about 37%.
bagging-draw = Draw { ROWS($count) } at random, putting each one back.
    .note = The sample is as large as the table. A marker’s area shows how often it was drawn.
bagging-tally = { $more } came up more than once, and { $never } never did.
    .detail = Those left out are the empty rings.
bagging-never = never
bagging-once = once
bagging-more = more than once
bagging-tree-number = tree { $number }, on its own sample
bagging-tree = Grow a full tree on that sample, and keep its map.
    .note = The trees are not pruned: averaging will deal with their variance.
bagging-average = Draw again, grow again, and average the maps.
    .detail = { $classes ->
            [yes] Colour fades where the trees disagree.
           *[no] Each spot takes the mean of the trees’ predictions.
        }
    .note = For classes, it is the trees’ probabilities that are averaged, not their votes.
bagging-repeat = three repeats
bagging-spread = spread
bagging-repeats = Repeat it all with other draws, and compare the averages.
    .detail = The spread measures how much they differ.
    .note = It is the standard deviation of the { $classes ->
            [yes] probability
           *[no] prediction
        } between { $repeats } repeats on the same { $rows }, pooled over the plane.
bagging-many = { $verdict ->
        [lower] From 1 tree to { $count }, the spread falls from { $first } to { $last }.
       *[other] The spread is { $first } with 1 tree and { $last } with { $count }.
    }
    .note = This spread comes from the draws alone, and shrinks like 1/√B. What comes from the data themselves stays.
bagging-made-up = made-up points
bagging-single = single trees
bagging-prediction = prediction
bagging-steps = It works for numbers too. One tree predicts in a few coarse steps.
    .note = 200 noisy points on a sine, and at least 12 in a leaf. The test error is on 2000 new points.
bagging-curve = Averaged over { $count } trees, the steps melt towards a curve.
    .detail = { $verdict ->
            [lower] Test error falls from { $first } to { $last }.
            [higher] This time test error rises, from { $first } to { $last }.
           *[same] Test error stays at { $last }.
        }
    .note = Each tree steps in other places. The average is still a staircase, with many small steps.
