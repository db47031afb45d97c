## FeatureImportance

importance-title = Which { -features } matter?
importance-noise-name = pure noise
importance-shares = share of the { -gain }, in training
importance-drops = { $metric } lost by shuffling
importance-intact = test { $metric }
importance-shuffled = when shuffled
importance-data = Which { -features } does a forest rely on?
    .detail = { $task } As a check, we add a column of random numbers.
    .note = We start with one of its trees. A wide table shows only its leading { -features }.
importance-ask = Once every { -split } of the forest is counted, what share will the noise get?
    .answer = { $share }, although it knows nothing about the target.
importance-gains = Each { -split } adds its { -weighted-gain } to the { -feature } that it uses.
    .note = The gain is the fall in impurity. Weighting it makes a { -split } near the root count for more.
importance-tree = { $count ->
        [0] This tree has no { -split }.
        [one] That was this tree’s only { -split }.
       *[other] Add up all { $count } { -splits }, large and small.
    }
    .note = The total is scaled to 100%.
importance-forest = Average over { $count } trees: this is impurity importance.
    .detail = It totals the impurity that each { -feature } removes. First place goes to { $feature }.
    .note = It is scikit-learn’s feature_importances_.
importance-noise = Pure noise earns { $share }{ $beaten ->
        [0] {""}
        [one] , and outranks one real { -feature }
       *[other] , and outranks { $beaten } real { -features }
    }.
    .detail = { $used ->
            [0] This tree happens not to use it.
            [one] With so many { -thresholds } to try, it wins one { -split } of this tree by luck.
           *[other] With so many { -thresholds } to try, it wins { $used } { -splits } of this tree by luck.
        }
    .note = Luck is easiest in small, deep nodes, and { -gain } is measured on the training { $rows }. A column with few values gets few such chances.
importance-shuffle = Instead, shuffle { $feature } among test { $rows }, which the forest never saw.
    .detail = That breaks its link to { $target }: the score { $rises ->
            [yes] rises
           *[no] falls
        } by { $change }.
    .note = The forest is not grown again. The score is the mean of { $repeats } shuffles of all { $count } test { $rows }. Those on screen are the ones that the forest rates highest and lowest.
importance-shuffle-noise = Now shuffle the noise.
    .detail = The score { $rises ->
            [yes] rises
           *[no] falls
        } by { $change }.
importance-answer = { $exposed ->
        [yes] This is permutation importance, the safer guide: the noise is worth next to nothing.
       *[no] Here even permutation importance credits the noise: the test set is small or unlucky.
    }
    .detail = Impurity importance gave it { $share }.
    .note = A whisker that reaches zero shows no clear effect. Correlated { -features } can cover for each other when one is shuffled. Neither measure shows cause.
importance-whiskers = test { $rows } · whiskers: range of { $repeats } shuffles
importance-pieces = the bar under a card: its { -split }’s { -gain } × its share of the { $rows }
importance-crown = one tree: each card or dot is a { -split }; leaves are hidden
importance-excerpt = { $shown } of the { $count } test { $rows }
