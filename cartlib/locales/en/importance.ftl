## FeatureImportance

importance-title = Which { -features } matter?
importance-noise-name = pure noise
importance-shares = share of the { -gain }, in training
importance-drops = score lost by shuffling, in the test
importance-intact = test score
importance-shuffled = shuffled
importance-data = Which { -features } does a forest rely on? Start with one of its trees.
    .detail = As a check, we added a column of random numbers.
    .note = Every card and dot is a { -split }; leaves are not drawn. A wide table shows only its leading { -features }.
importance-ask = What share of the importance will the random column get?
    .answer = { $share }, although it knows nothing about the target.
importance-gains = Each { -split } pays its { -weighted-gain } to the { -feature } that it asks about.
    .note = A piece’s length is the node’s { -gain } times its share of the { $rows }.
importance-tree = { $count ->
        [0] This tree has no { -split }.
        [one] That was this tree’s only { -split }.
       *[other] Add up all { $count } { -splits }, large and small.
    }
    .note = The total is scaled to 100%.
importance-forest = Average over { $count } trees: this is importance by impurity.
    .detail = First place goes to { $feature }.
    .note = It is scikit-learn’s feature_importances_.
importance-noise = Pure noise earns { $share }{ $beaten ->
        [0] {""}
        [one] , more than one real { -feature }
       *[other] , more than { $beaten } real { -features }
    }.
    .detail = { $used ->
            [0] This tree happens not to use it.
            [one] It wins one of this tree’s { -splits } by luck.
           *[other] It wins { $used } of this tree’s { -splits } by luck.
        }
    .note = A column with many values offers many { -thresholds }, and { -gain } is measured on the training { $rows }.
importance-shuffle = Another test: shuffle { $feature } among { $rows } that the forest never saw.
    .detail = { CAP($metric) } goes from { $before } to { $after }.
    .note = The forest is not grown again. The score is the mean of { $repeats } shuffles of all { $count } test { $rows }.
importance-shuffle-noise = Now shuffle the noise instead.
    .detail = { CAP($metric) } goes from { $before } to { $after }.
importance-answer = { $exposed ->
        [yes] On new { $rows }, the noise is worth next to nothing.
       *[no] Here even shuffling credits the noise: the test set is small or unlucky.
    }
    .detail = That is importance by permutation.
    .note = Whiskers span the shuffles. Correlated { -features } can cover for each other, and neither measure shows cause.
