## Shared by the films about ensembles

ensemble-trees = { $count ->
        [one] tree
       *[other] trees
    }
ensemble-trees-axis = number of trees, B
ensemble-some-rows = using { $shown } of { ROWS($count) }
ensemble-two-features = using 2 of { $count } { -features }
ensemble-never-drawn = never drawn
ensemble-probability = probability of { $label }
ensemble-metric-average-precision = average precision
ensemble-metric-accuracy = { -accuracy }
ensemble-metric-r2 = R²
ensemble-metric-axis = { $metric } (1 is perfect)
