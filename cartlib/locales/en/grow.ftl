## GrowIris and GrowTree

grow-title = Growing a tree, best { -split } first
grow-data = Can yes-or-no questions sort these { ROWS($count) } by { $target }?
    .note = Each marker is one { $row }. Identical { $rows } share a marker.
grow-root = A lone leaf always answers { $label }.
    .detail = { CAP($criterion) } measures its mix: 0 is pure.
    .note = A leaf predicts its largest class. A tie goes to the first.
grow-ask-first = Where would you make the first cut?
    .detail = One straight line, level or upright.
    .answer = { $rule }, which gains { $gain }.{ $tied ->
            [yes] {" "}It ties exactly with { $ties }; a tie goes to the first { -feature }.
           *[no] {""}
        }
grow-sweep = Slide a { -threshold } to where { $criterion } drops most.
    .detail = That drop is the { -gain }.
    .note = The search tries { $count } { -thresholds } on { $feature }, and does the same on every other { -feature }.
grow-trying = trying a cut
grow-first = At { $rule }, { $criterion } falls from { $before } to { $after }.
grow-tie = It ties with { $ties }, and was found first.
grow-split = { $rule } separates { ROWS($left) } from { $right }.
    .note = { CAP(-gain) } { $gain }; { -weighted-gain } { $weighted }.
grow-fixes = { $count } more correct.
grow-fixes-none = { CAP($criterion) } falls, but { $same ->
        [yes] no prediction changes
       *[no] the score does not rise
    }.
grow-gains-nothing = It gains nothing itself, but it may open the way to a cut that does.
grow-imposed = Our own cut: { -weighted-gain } { $weighted }.{ $greedy ->
        [same] {" "}Greedy search would gain no more.
        [other] {" "}Greedy search would take { $rule }, for { $best }.
       *[none] {""}
    }
grow-queue = Each mixed leaf offers its best { -split }.
    .detail = The largest { -weighted-gain } goes next.
grow-ask-next = Which leaf splits next?
    .detail = Think of how mixed each is, and of how many { $rows } it holds.
    .answer = Leaf { $letter }, with a { -weighted-gain } of { $weighted }. { $tied ->
            [yes] Leaf { $second } ties with it; a tie goes to the older leaf.
           *[no] Leaf { $second } is the runner-up, with { $runner }.
        }
grow-weigh = { CAP(-gain) } is weighted by leaf size.
    .detail = The order matters only when leaves are capped.
    .note = Without a cap every waiting leaf is split sooner or later, and the tree ends the same.
grow-more = The same rule makes { $count } more { $count ->
        [one] { -split }
       *[other] { -splits }
    }.
grow-pruned = Pruning with α = { $alpha } keeps { $kept } of the { $grown } leaves.
    .detail = The others did not earn their cost.
grow-grown = { leaves-counted } { $count ->
        [one] gets
       *[other] get
    } { $right } of { ROWS($total) } right.
    .note = These are the { $rows } that the tree learnt from, so the score flatters it.
grow-stop = { $reason ->
        [pure] Every leaf is pure, so growth stops.
        [identical] Nothing mixed can be divided further.
        [max_depth] Growth stops at the depth limit.
        [max_leaf_nodes] Growth stops at the cap on leaves.
        [min_samples_split] The mixed leaves are too small to split.
        [min_samples_leaf] Any further { -split } would leave too small a leaf.
        [min_impurity_decrease] No further { -split } gains enough.
       *[other] That is the finished tree.
    }
grow-tally = { $count } { $label }
grow-limit = No tree gets all { $count } of these { $rows } right.
    .detail = { $mix } share the point { $point }: no cut can part them.
    .note = Only another { -feature } could tell them apart. The markers are spread out so that all can be seen.
