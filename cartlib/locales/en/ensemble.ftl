## Shared by the films about ensembles

ensemble-trees = { $count ->
        [one] tree
       *[other] trees
    }
ensemble-trees-axis = number of trees, B
ensemble-never-drawn = hollow: not picked
ensemble-probability = mean probability of “{ $label }”
ensemble-metric-average-precision = average precision (AP)
ensemble-metric-accuracy = { -accuracy }
ensemble-metric-r2 = R²
ensemble-bagging = bagging
ensemble-forest = random forest
ensemble-task = We predict “{ $target }” for { ROWS($count) }.
ensemble-precision = AP: how well the model ranks “{ $label }” { $rows } first. Guessing scores about { $chance }; a perfect ranking, 1.
