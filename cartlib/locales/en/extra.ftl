## ExtraTrees

extra-title = Extra-Trees: random { -thresholds }
extra-made-up = simulated points, since the table gives no plane
extra-data = Do averaged trees really need the best { -threshold }?
    .detail = { $simulated ->
            [yes] We try it at the root, on { $count } simulated { $rows }.
           *[no] We try it at the root, on { ROWS($count) }.
        }
    .note = “Extra” is short for extremely randomised.
extra-tried = { -thresholds } tried
extra-search = A usual node tries all { $count } { -thresholds } and keeps the best.
    .note = Each chart shows the { -gain } of every { -threshold } on one { -feature }.
extra-draw = Extra-Trees try one random { -threshold } per { -feature } on offer: far less work.
    .detail = { $verdict ->
            [lower] In the last example, the better of the two gains { $gain }; the search found { $best }.
           *[other] The last example was lucky, and matches the search’s { $best }.
        }
    .note = The { -threshold } is uniform between the node’s smallest and largest value, so nothing needs sorting. Of the four examples, the most typical is shown last.
extra-searched = bagging: best { -thresholds }, on bootstrap samples
extra-drawn = Extra-Trees: random { -thresholds }, on all the { $rows }
extra-tree = Grown in full, one tree of either kind paints hard-edged boxes.
    .note = Both see both { -features }. Bagged trees differ by their samples; Extra-Trees need none, since chance already makes them differ.
extra-ask = Average { $count } trees of each kind. Which map will be smoother?
    .answer = { $smoother ->
            [yes] That of Extra-Trees: their cuts fall in different places in every tree.
           *[no] Usually that of Extra-Trees, but on these { $rows } it is not.
        }
extra-average = { $smoother ->
        [yes] With { $count } trees, random { -thresholds } give the smoother map.
       *[no] With { $count } trees, the random map is no smoother here.
    }
    .detail = The best cuts tend to repeat; random ones scatter.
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
    .detail = bootstrap samples
extra-model-forest = random forest
    .detail = bootstrap, { $drawn } { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } per node
extra-model-extra = Extra-Trees
    .detail = no bootstrap, { $drawn } { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } per node
extra-singles = Do they predict as well? Start with three single models, on { $table }.
    .detail = { $task }
    .note = Higher is better. Every model has the same folds.
extra-ensembles = With { $count } trees, bagging scores { $bagging }, the forest { $forest } and Extra-Trees { $extra }.
    .note = No setting was tuned. A full tree is sure of every answer, which average precision punishes.
extra-answer = { $verdict ->
        [same] Extra-Trees do about as well as the forest, with no search: { $extra } against { $forest }.
        [higher] Here Extra-Trees beat the forest: { $extra } against { $forest }.
       *[lower] Here the forest beats Extra-Trees: { $forest } against { $extra }.
    }
    .detail = { $verdict ->
            [same] They lead in { $wins } of { $folds } folds; the gap is within the spread between folds.
           *[other] The gap is beyond the spread between folds.
        }
    .note = A line follows one fold. Folds differ in difficulty, so compare along the lines.
extra-axis = { $metric } · dots: { $folds } cross-validation folds · tick: their mean
