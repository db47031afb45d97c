## XorFailure

xor-title = XOR: no good first { -split }
xor-data = Four clouds, two classes. Can a tree find the pattern?
    .detail = Opposite corners match: that is XOR.
    .note = The class is 1 when exactly one of x₁ and x₂ is positive. Neither { -feature } says anything alone.
xor-root = Greedy search takes the { -split } that gains most right now.
    .detail = { CAP(-gain) } is the drop in { $criterion }.
    .note = The search never looks at what a second { -split } could do.
xor-ask-first = Which first cut gains most?
    .detail = One straight line, level or upright.
    .answer = None: every cut leaves both sides half and half, so all gain exactly 0.
xor-sweep-x1 = Wherever we cut { $feature }, both sides stay half and half.
    .detail = All { $count } { -thresholds } gain { $gain }.
    .note = The clouds are mirror images, so the zero is exact. Random clouds would give small gains by luck.
xor-sweep-x2 = The same happens along { $feature }.
    .detail = The best { -gain } is exactly { $gain }.
xor-floor = Demand a { -gain } of { $floor }, and the tree never starts.
    .detail = { leaves-counted }, { $accuracy } right: a coin toss.
    .note = This floor is min_impurity_decrease. It sounds prudent, and here it throws the whole pattern away.
xor-floor-label = floor: { $floor }
xor-gain-tag = { -gain } { $gain }
xor-imposed = Now we impose a cut ourselves: { $rule }.
    .detail = It looks useless, with a { -gain } of { $gain }.
    .note = We chose this { -threshold }. To the search it is no better than any other.
xor-ask-next = How much can the next cut gain?
    .detail = Look at each half on its own.
    .answer = { $rule } gains { $gain } in each half, which leaves nothing mixed.
xor-perfect = Yet on the next level, { $rule } sorts each half perfectly.
    .detail = { leaves-counted }, { $accuracy } right.
    .note = The first cut was worth something only through the cuts that it made possible.
xor-free = Start again, with no floor and no help.
    .detail = All cuts tie, so it takes the first: { $rule }.
    .note = A tie goes to the first { -feature } and the lowest { -threshold }. This cut breaks the symmetry.
xor-grown = Left to grow, the tree still reaches { $accuracy }.
    .detail = It takes { leaves-counted } where { $fewest } would do.
    .note = Greedy growth can fit the pattern without finding the smallest tree. With another layout it may take many more leaves.
xor-alone = the first cut’s own { -gain }
xor-together = with all that grows below it
xor-lesson = Greedy search sees one step: grow first, prune afterwards.
    .detail = Pruning judges whole branches: at α = { $floor } it keeps { $kept ->
            [one] one leaf
           *[other] { $kept } of { $count } leaves
        }.
    .note = The first cut gains { $gain } alone, and { $total } together with all that grows below it. The floor sees the first number and pruning weighs the second against the leaves that it costs.
