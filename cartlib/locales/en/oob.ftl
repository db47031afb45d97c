## OutOfBag

oob-title = Out of bag: a test for free
oob-label-truth = truth
oob-label-tree = tree { $number }
oob-label-vote = prediction
oob-label-drawn = one draw
oob-label-out = out of bag
oob-data = Can bagged trees be tested without setting any { $rows } aside?
    .detail = Each column is one of { ROWS($count) }.
    .note = The sheet shows { $shown } { $rows } picked at random, and the first trees of the ensemble.
oob-left-out = Each tree’s bootstrap sample misses some { $rows }.
    .detail = For that tree, they are out of bag.
oob-ask = In a huge table, what share of the { $rows } does one sample miss?
    .answer = About { $limit }: each of n draws misses a given { $row } with chance 1 − 1/n, and (1 − 1/n)ⁿ tends to 1/e.
oob-table-size = { $rows } in the table, n
oob-share-axis = share left out
oob-one-sample = one bootstrap sample
oob-expected = expected
oob-measured = left out by our trees
oob-share = As the table grows, the share left out settles at { $limit }.
    .detail = A { $row } is left out if all n draws miss it.
    .note = Each draw misses it with chance 1 − 1/n.
oob-row = Only the { $count ->
        [one] tree that never saw this { $row } may
       *[other] { $count } trees that never saw this { $row } may
    } vote on it.
    .detail = Prediction: { $said }. Truth: { $truth }.
    .note = For those trees it is a new { $row }, as good as one from a test set.
oob-rows = Do the same for every { $row }, and score the predictions.
    .note = A { $row } that every tree drew has no vote, and is skipped. A tied vote goes to the first class.
oob-crossed = cross-validation, with the range of its folds
oob-few = { $verdict ->
        [lower] With { $count } trees, out of bag scores lower than cross-validation.
        [higher] With { $count } trees, out of bag is above cross-validation here.
       *[same] With { $count } trees, out of bag already matches cross-validation.
    }
    .detail = On average only { $voters } trees vote on each { $row }.
    .note = The score is { $metric }: higher is better, and 1 is perfect.
oob-meet = { $met ->
        [yes] With { $count } trees the two agree, within the range of the folds.
       *[no] With { $count } trees, out of bag is still outside the range of the folds.
    }
    .detail = Cross-validation grew { $folds } more ensembles. Out of bag grew none.
    .note = Both assume independent { $rows }: with groups or time order, both are too hopeful.
