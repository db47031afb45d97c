## OutOfBag

oob-title = Out of bag: a test for free
oob-label-truth = truth
oob-label-tree = tree { $number }
oob-label-vote = prediction
oob-label-drawn = a dot per pick
oob-label-out = out of bag
oob-data = Can bagged trees be tested without setting any { $rows } aside?
    .detail = { $task } Here are { $shown }, one per column.
    .note = These { $rows } were picked at random, and the trees are the first of the ensemble.
oob-left-out = Each tree’s bootstrap sample misses some { $rows }.
    .detail = For that tree, they are out of bag (OOB).
oob-ask = With a million { $rows } we pick a million times. What share is never picked?
    .answer = About { $limit }: each of n picks misses a given { $row } with chance 1 − 1/n, and (1 − 1/n)ⁿ tends to 1/e.
oob-table-size = number of { $rows }, n
oob-share-axis = share left out
oob-one-sample = one bootstrap sample
oob-expected = expected
oob-measured = out of bag, per tree
oob-share = With more { $rows }, the share left out settles at { $limit }.
    .detail = One pick misses a { $row } with chance 1 − 1/n, and all n must miss.
    .note = The axis of n is logarithmic.
oob-row = Only the { $count ->
        [one] tree that never saw this { $row } may
       *[other] { $count } trees that never saw this { $row } may
    } vote on it.
    .detail = Prediction: { $said }. Truth: { $truth }.
    .note = For those trees it is a new { $row }, as good as one from a test set.
oob-rows = Do the same for every { $row }, and score the predictions.
    .detail = { $scored ->
            [average_precision] Ties show as “{ $first }”. The score ranks { $rows } by vote share.
            [accuracy] A tie goes to the class listed first.
           *[r2] Each is the mean of its votes.
        }
    .note = A { $row } that every tree picked has no vote, and is skipped. The score is over the whole table, not only these columns.
oob-crossed = cross-validation, mean of { $folds } folds
oob-range = range of the folds
oob-few = { $verdict ->
        [lower] With { $count } trees, out of bag scores lower than cross-validation.
        [higher] With { $count } trees, out of bag is above cross-validation here.
       *[same] With { $count } trees, out of bag already matches cross-validation.
    }
    .detail = On average only { $voters } trees vote on each { $row }.
    .note = The score is { $metric }: higher is better, and 1 is perfect. Cross-validation holds out each fold in turn.
oob-meet = { $met ->
        [yes] With { $count } trees the two agree, within the range of the folds.
       *[no] With { $count } trees, out of bag is still outside the range of the folds.
    }
    .detail = Cross-validation grew { $extra } more trees. Out of bag needed none.
    .note = Both assume independent { $rows }: with groups or time order, both are too hopeful.
