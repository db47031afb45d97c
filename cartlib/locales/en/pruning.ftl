## Pruning

pruning-title = Pruning the weakest links
pruning-train-accuracy = { label-train-accuracy }
pruning-train-mse = { label-train-mse }
pruning-validation-accuracy = validation { -accuracy }
pruning-validation-mse = validation MSE
pruning-axis-subtrees = leaves left, as α rises →
pruning-share = of the { $rows }
pruning-rise = rise in { $criterion }
pruning-saved = { label-leaves } saved
pruning-per-leaf = per leaf
pruning-impurity = weighted { $criterion }
pruning-total = cost
pruning-keep = keep
pruning-prune = prune
pruning-full = Does this tree need all { $count } leaves?
    .detail = It predicts { $own ->
            [yes] “{ $target }”
           *[no] the { $target }
        } for { $trained } training { $rows } { $perfect ->
            [yes] perfectly
           *[no] as well as it can
        }.
    .note = Each marker at the end of a branch is a leaf, in the colour of its prediction.
pruning-small = { $count ->
        [one] One leaf holds just { ROWS($size) }.
       *[other] { $count } leaves hold just { ROWS($size) } each.
    }
    .detail = Small leaves tend to learn noise: that is overfitting.
    .note = A tree grown to the end fits every accident of its training { $rows }.
pruning-stop = One remedy is to stop growing early.
    .detail = Each of these scikit-learn stop rules can refuse the marked { -split }.
    .note = Each rule is set here so that it refuses this { -split }. Its { -weighted-gain } is { $gain } × { $size }/{ $total }. Under min_samples_leaf, the node may still be divided somewhere else.
pruning-max-depth = it would reach depth { $found }
pruning-max-leaf-nodes = it would make { $found } leaves
pruning-min-samples-split = its node has only { ROWS($found) }
pruning-min-samples-leaf = one side gets only { ROWS($found) }
pruning-min-impurity-decrease = { -weighted-gain } is only { $found }
pruning-regrow = { $shown ->
        [yes] But rules cannot see ahead: here a { -weighted-gain } of { $poor } leads to { $good }.
       *[no] But rules cannot see ahead: a weak { -split } may lead to a strong one.
    }
    .detail = So grow in full, then prune whole branches.
    .note = Weighted gain is a { -split }’s { -gain } times its node’s share of the { $rows }. A later { -gain } may be real, as in XOR, or only noise. The film points one out only if validation goes on to keep it.
pruning-cost = Now charge a price, α, for every leaf.
    .detail = The tree with the lower cost wins.
    .note = This is cost-complexity pruning, written R(T) + α|T|. R(T) adds up the leaves’ impurities, each weighted by its share of the { $rows }, and |T| counts them.
pruning-weakest = Pruning a branch saves leaves, but adds impurity.
    .detail = The weakest link adds the least per leaf saved{ $links ->
            [one] {""}
           *[other] ; here { $links } tie
        }.
    .note = A branch is a { -split } with everything under it. Each number on the tree is this same sum, for that branch. Branches that tie collapse together.
pruning-collapse = Once α passes { $alpha }, pruning is cheaper.
    .detail = { $links ->
            [one] The branch collapses
           *[other] Each tied branch collapses
        } into one leaf.
    .note = The tree is left with { leaves-counted }.
pruning-path = As α rises, link after link collapses.
    .detail = That gives { $count } trees to choose from.
    .note = No pruned branch ever comes back, so only these trees need comparing. The chart spaces them evenly, whatever the step in α.
pruning-ask-alpha = Which of these trees will do best on new { $rows }?
    .detail = Is it the one with the best training score?
    .answer = The training score always favours the full tree, so it cannot say. Validation keeps { $count } of the { $grown } leaves.
pruning-validate = To choose, score each tree on { $count } new { $rows }.
    .detail = These are the validation { $rows }.
    .note = The training score never improves with pruning, so it cannot choose α.
pruning-effect = Validation { $measure ->
        [accuracy] { -accuracy }
       *[mse] MSE
    } { $same ->
        [yes] stays at { $after }
       *[no] goes from { $before } to { $after }
    }.
pruning-chosen = Validation picks { leaves-counted }: any α { $place ->
        [first] below about { $high }
        [last] above about { $low }
       *[between] from about { $low } to { $high }
    }.
    .detail = { $tied ->
            [yes] The marked trees tie, and the smallest wins.
           *[no] {""}
        }
    .note = Validation picks a tree, and a whole range of α gives that tree. The α on the chart is a round one, to use as ccp_alpha.
pruning-answer = { $pruned ->
        [yes] Grow, then prune: we need only { $count } of the { $grown } leaves.
       *[no] Here no pruned tree does as well as the full one.
    }
    .detail = { pruning-effect }
    .note = These { $rows } chose α, so an unbiased score needs separate test { $rows }. A stop rule can reach the same tree, but only if we guess its setting well.
pruning-requested = Your α = { $alpha } keeps { $count } of the { $grown } leaves.
    .detail = { pruning-effect }
    .note = The score is compared with the full tree’s.
