## ExtraTrees

extra-title = Extra-Trees: random { -thresholds }
extra-made-up = made-up points, since the table gives no plane
extra-data = Does a tree in a forest really need the best { -threshold }?
    .note = We start with one node: the root.
extra-tried = { -thresholds } tried
extra-search = An ordinary node tries all { $count } { -thresholds } and keeps the best.
    .note = Each chart shows the { -gain } of every { -threshold } on one { -feature }.
extra-draw = Extra-Trees draw one { -threshold } per { -feature }, and keep the better.
    .detail = { $verdict ->
            [lower] The last draw gains { $gain }, against the search’s { $best }.
           *[other] The last draw was lucky, and matches the search’s { $best }.
        }
    .note = The draw is uniform between the node’s smallest and largest value. Nothing needs sorting.
extra-searched = searched { -thresholds }
extra-drawn = drawn { -thresholds }
extra-tree = Grown in full, one tree of either kind paints hard-edged boxes.
    .note = Both see both { -features }. The searched tree has a bootstrap sample; Extra-Trees use every { $row }.
extra-ask = Average { $count } trees of each kind. Which map will be smoother?
    .answer = { $smoother ->
            [yes] The drawn one: its cuts fall in different places in every tree.
           *[no] Usually the drawn one, but on these { $rows } it is not.
        }
extra-average = { $smoother ->
        [yes] Over { $count } trees, drawn { -thresholds } give the smoother map.
       *[no] Over { $count } trees, the drawn map is no smoother here.
    }
    .detail = Searched cuts tend to repeat; drawn ones scatter.
    .note = Smoothness is measured as the mean squared jump between neighbouring pixels.
extra-model-tree = full tree
    .detail = no limit
extra-model-pruned = pruned tree
    .detail = depth { $depth }
extra-model-linear = { $classes ->
        [yes] logistic regression
       *[no] ridge regression
    }
    .detail = a linear baseline
extra-model-bagging = bagging
    .detail = resampled { $rows }
extra-model-forest = random forest
    .detail = { $drawn } random { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } a node
extra-model-extra = Extra-Trees
    .detail = random { -features } and { -thresholds }
extra-singles = Do they predict as well? First, three single models on { $table }.
    .detail = Dots are { $folds } cross-validation folds; the bar is their mean.
    .note = The score is { $metric }: higher is better. Every model has the same folds.
extra-ensembles = One full tree scores { $tree }. The best ensemble of { $count } scores { $best }.
    .note = No setting was tuned.
extra-answer = { $verdict ->
        [same] Drawn { -thresholds } do about as well as searched ones: { $extra } against { $forest }.
        [higher] Here Extra-Trees beat the forest: { $extra } against { $forest }.
       *[lower] Here the forest beats Extra-Trees: { $forest } against { $extra }.
    }
    .detail = { $verdict ->
            [same] The gap is within the spread between folds.
           *[other] The gap is beyond the spread between folds.
        }
    .note = The band is the range of Extra-Trees’ folds.
