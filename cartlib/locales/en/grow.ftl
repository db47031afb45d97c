## GrowIris and GrowTree
## $criterion is the impurity as it is named in a sentence.
## $numeric: the target is a number. $replayed: the tree is a fitted model. $view: plane, strip, steps or flow.

grow-title = Growing a tree, best { -split } first
grow-title-table = From a table to a tree
grow-title-model = A fitted tree, { -split } by { -split }
grow-data = { $numeric ->
        [yes] Can yes-or-no questions predict { $target } for these { ROWS($count) }?
       *[no] Can yes-or-no questions sort these { ROWS($count) } by { $target }?
    }
    .note = Each marker is one { $row }. { $view ->
            [flow] No plane can show this table ({ -features }: { $features }), so each { -split } gets a chart of its own.
           *[other] Markers with the same values may hide one another.
        }
grow-held-out = { $count } more { $count ->
        [one] is
       *[other] are
    } held out for a test.
grow-sampled = A sample is drawn; the numbers use every { $row }.
grow-stacked = Identical { $rows } overlap.
grow-root = { $numeric ->
        [yes] A tree starts as one leaf, answering the mean: { $label }.
       *[no] A tree starts as one leaf, answering the commonest class{ $tied ->
            [yes] {" "}(if tied, the first)
           *[no] : { $label }
        }.
    }
    .detail = { $numeric ->
            [yes] { CAP($criterion) }, the mean squared error, measures its misses.
           *[no] { CAP($criterion) } measures its mix: 0 is pure.
        }
    .note = A leaf is a group of { $rows } that all get the same answer, here { $label }. { $numeric ->
            [yes] No other single number has a smaller squared error.
           *[no] The ringed ones are those that it gets wrong.
        }
grow-counting = { $counting ->
        [draws] Its counts are { $draws } draws, with repeats, of { $count } distinct { $rows }.
        [weighted] Its counts are weighted: some { $rows } count for more than others.
       *[rows] Leaves count the { ROWS($count) } that trained it; the score is on those given here.
    }
grow-ask-first = { $view ->
        [flow] Which { -feature } would you ask about first?
       *[other] Where would you make the first cut?
    }
    .detail = { $view ->
            [flow] One question, answered yes or no.
            [plane] One straight line, horizontal or vertical.
           *[other] One vertical line.
        }
    .answer = { $replayed ->
            [yes] The model asks { $rule }
           *[no] { $rule }
        }, which gains { $gain }.{ $tied ->
            [yes] {" "}It ties exactly with { $ties }; a tie goes to the first { -feature }.
           *[no] {""}
        }
grow-sweep = We slide a { -threshold } to where { $criterion } drops most.
    .detail = { $view ->
            [flow] That drop is the { -gain }. No { -feature } gains more.
           *[other] That drop is the { -gain }.
        }
    .note = The search tries every { -threshold } on { $feature } ({ $count } in all), and does the same on any other { -feature }.
grow-first = { $falls ->
        [yes] At { $rule }, { $criterion } drops by { $gain }.
       *[no] At { $rule }, { $criterion } stays at { $before }.
    }
grow-tie = { $view ->
        [flow] It ties with { $ties }: the choice is arbitrary.
       *[other] It ties with { $ties } (dashed): the choice is arbitrary.
    }
grow-ties = { $first } and { $count } more
grow-means = Each side predicts its own mean.
grow-split = At { $rule }, the { $weighed ->
        [yes] { -weighted-gain } is { $weighted }
       *[no] { -gain } is { $gain }
    }.
    .note = It sends { ROWS($left) } left and { $right } right. { CAP(-gain) } { $gain }; { -weighted-gain } { $weighted }. A branch is as thick as its share of the { $rows }.
grow-fixes = { $count } more correct.
grow-spoils = { $count } fewer correct.
grow-fixes-none = { CAP($criterion) } falls, but { $same ->
        [yes] no prediction changes
       *[no] the score does not rise
    }.
grow-zooming = We zoom in. { $effect }
grow-error = { CAP($criterion) } { $way ->
        [same] stays at { $before }
        [up] rises from { $before } to { $after }
       *[down] falls from { $before } to { $after }
    }.
grow-gains-nothing = It gains nothing itself, but it may open the way to a { -split } that does.
grow-imposed = Our own { -split }: { -weighted-gain } { $weighted }.{ $greedy ->
        [same] {" "}Greedy search would gain no more.
        [other] {" "}Greedy search would take { $rule }, for { $best }.
       *[none] {""}
    }
grow-ask-next = { $replayed ->
        [yes] Which leaf’s { -split } helps the tree most?
       *[no] Which leaf splits next?
    }
    .detail = Multiply each { -gain } by its leaf’s share of the { $rows }.
    .answer = Leaf { $letter }, with a { -weighted-gain } of { $weighted }. { $tied ->
            [yes] Leaf { $second } ties with it; a tie goes to the older leaf.
           *[no] Leaf { $second } is the runner-up, with { $runner }.
        }
grow-weigh = { $replayed ->
        [yes] We show the model’s { -splits } in order of { -weighted-gain }.
       *[no] The leaf with the largest { -weighted-gain } splits next.
    }
    .detail = { $replayed ->
            [yes] That is a { -split }’s { -gain } times its leaf’s share of the { $rows }.
           *[no] The order matters only when leaves are capped.
        }
    .note = In the lit leaf, one { -split } takes { $criterion } from { $before } to { $after }. A very mixed leaf can lose: it may be small, or have no { -split } that sorts it well.{ $replayed ->
            [yes] {""}
           *[no] {" "}Without a cap every waiting leaf is split sooner or later, and the tree ends the same.
        }
grow-more = { $replayed ->
        [yes] The model has
       *[no] The tree makes
    } { $count } more { $count ->
        [one] { -split }
       *[other] { -splits }
    }.
grow-pruned = { $whole ->
        [yes] Pruning with α = { $alpha } removes nothing.
       *[no] Pruning with α = { $alpha } keeps { $kept } of the { $grown } leaves.
    }
    .detail = { $whole ->
            [yes] No branch costs more than it earns.
           *[no] The others did not earn their cost.
        }
    .note = Each leaf costs α. A branch stays only if it lowers the tree’s impurity by more than its extra leaves cost.
grow-grown = { $numeric ->
        [yes] With { leaves-counted }, { $criterion } is { $score }.
       *[no] { leaves-counted } { $count ->
            [one] gets
           *[other] get
        } { $right } of { ROWS($total) } right.
    }
    .note = { $replayed ->
            [yes] The score is on the { $rows } given with the model. If it learnt from them, the score flatters it.
           *[no] These are the { $rows } that the tree learnt from, so the score flatters it.
        }
grow-stop = { $reason ->
        [pure] { $numeric ->
            [yes] Every leaf holds a single value
           *[no] Every leaf is pure
        }, so growth stops.
        [identical] No { -split } is left.
        [default] We stop at { $count } leaves, to keep the tree readable.
        [max_depth] Growth stops at the depth limit.
        [max_leaf_nodes] Growth stops at the limit on leaves.
        [min_samples_split] The leaves left to split are too small.
        [min_samples_leaf] Any further { -split } would leave too small a leaf.
        [min_impurity_decrease] No further { -split } gains enough.
        [several] The stop rules allow no further { -split }.
       *[model] That is the whole model, as it was fitted.
    }
grow-caution = It may do worse on new { $rows }.
grow-missed = Of the { ROWS($count) } of class { $label }, it misses { $missed }.
grow-test = { $numeric ->
        [yes] On { $total } test { $rows }, which it never saw, { $criterion } is { $score }.
       *[no] Of { $total } test { $rows }, which it never saw, it gets { $right } right.
    }
    .detail = { $numeric ->
            [yes] In training it was { $training }.
           *[no] That is { $score }, against { $training } in training.
        }
    .note = The held-out { $rows } played no part in growing the tree, so this is the score to expect on new ones.
grow-tally = { $count } { $label }
grow-classes = { $count } classes
grow-limit = With { $features ->
        [one] this { -feature }
       *[other] these { -features }
    }, no tree gets all { ROWS($count) } right.
    .detail = { $mix } share the point { $point }.
    .note = No cut can part them: only another { -feature } could. The markers are spread out so that all can be seen.

## In the picture

grow-gain-key = under a leaf: the { -gain } of its next { -split }
grow-missing = missing
grow-known = known
grow-unreached = no { $row } given here reaches this leaf
grow-lower = lower
grow-higher = higher
grow-piles-held-out = piled up: held-out { $rows }
grow-roster = { $count } { $count ->
        [one] { -feature }
       *[other] { -features }
    } to ask about
grow-rows-all = all { ROWS($count) }
grow-rows-with = only the { ROWS($count) } with { $rule }
grow-rows-here = only the { ROWS($count) } in this branch
grow-rows-sampled = this branch: { $sample }
