## Pruning

pruning-title = Pruning the weakest links
pruning-train-accuracy = { label-train-accuracy }
pruning-train-mse = { label-train-mse }
pruning-validation-accuracy = validation { -accuracy }
pruning-validation-mse = validation MSE
pruning-axis-alpha = α, the price of a leaf (log scale)
pruning-formula-impurity = leaves’ weighted { $criterion }
pruning-formula-price = price of a leaf
pruning-formula-leaves = leaves
pruning-saved = { $criterion } removed
pruning-extra = extra { label-leaves }
pruning-refused = refused
pruning-per-leaf = per leaf
pruning-full = Does this tree need all { $count } leaves?
    .detail = { $perfect ->
            [yes] It fits all { ROWS($trained) } in training perfectly.
           *[no] It fits { ROWS($trained) } in training as closely as it can.
        }{ $sampled ->
            [yes] {" "}The film samples { $used } of the { $total }.
           *[no] {""}
        }
    .note = A tree grown to the end fits any noise too. Look for leaves that hold only one or two { $rows }.
pruning-stop = One way to keep it small is to stop early.
    .detail = Five rules could refuse this { -split }: { $rule }.
    .note = The rules have scikit-learn’s names and meanings. Each is set here so that it refuses this { -split }.
pruning-max-depth = Limit the questions along a path.
    .why = the leaf is at depth { $found }
pruning-max-leaf-nodes = Cap the number of leaves.
    .why = the tree already has { $found }
pruning-min-samples-split = Never divide a small leaf.
    .why = the leaf holds only { $found }
pruning-min-samples-leaf = Never create a small leaf.
    .why = one side would get only { $found }
pruning-min-impurity-decrease = Demand enough { -weighted-gain }.
    .why = it gains only { $found }
pruning-regrow = But a poor { -split } can lead to a good one.
    .detail = So grow in full, and prune afterwards.
    .note = XOR is the extreme case: its first { -split } gains nothing, and the next ones make the tree perfect.
pruning-cost = Charge α for each leaf, and keep the cheapest subtree.
    .note = This is cost-complexity pruning. R(T) adds up the leaves’ impurities, each weighted by its share of the { $rows }.
pruning-weakest = The weakest link removes the least impurity per extra leaf.
    .detail = { $links ->
            [one] {""}
           *[other] Here { $links } branches tie.
        }
    .note = A link is a question with everything under it. Branches that tie collapse together.
pruning-collapse = At α = { $alpha } it stops paying, and collapses.
    .note = The tree is left with { leaves-counted }.
pruning-path = As α rises, link after link collapses.
    .detail = That gives { $count } nested subtrees.
    .note = No pruned branch ever comes back, so only these subtrees need comparing.
pruning-ask-alpha = Which α would you choose?
    .detail = Can the training curve tell you?
    .answer = It cannot, since it never improves with pruning. Validation picks α = { $alpha }, which keeps { $kept } of { $grown } leaves.
pruning-validate = Now score each subtree on { ROWS($count) } that it never saw.
    .note = The training score never improves with pruning, so it cannot choose α.
pruning-effect = Validation { $measure ->
        [accuracy] { -accuracy }
       *[mse] MSE
    } { $same ->
        [yes] stays at { $after }
       *[no] goes from { $before } to { $after }
    }.
pruning-chosen = Validation picks α = { $alpha }, keeping { $kept } of the { $grown } leaves.
    .detail = { pruning-effect }
    .note = A tie goes to the smaller tree. These { $rows } chose α, so an unbiased score needs a separate test set.
pruning-requested = Your α = { $alpha } keeps { $kept } of the { $grown } leaves.
    .detail = { pruning-effect }
    .note = The score is compared with the full tree’s.
