## XorFailure

xor-title = The XOR puzzle
xor-data = Four mirrored clouds, two classes. Can a tree find the pattern?
    .detail = Opposite corners share a class: XOR, “exclusive or”.
    .note = The class is 1 when exactly one of x₁ and x₂ is positive. Neither { -feature } says anything alone.
xor-root = Greedy search takes the { -split } that gains most right now.
    .detail = { CAP($criterion) } measures a leaf’s mix; { -gain } is its drop.
    .note = The search never looks at what a second { -split } could do. A leaf answers its commonest class or, in a tie like this one, the first.
xor-ask-first = How much can the first { -split } gain?
    .detail = One straight line, horizontal or vertical.
    .answer = Nothing: every { -split } leaves both sides half and half, so all gain exactly 0.
xor-sweep-x1 = Wherever we cut { $feature }, both sides stay half and half.
    .detail = All { $count } { -thresholds } gain { $gain }.
    .note = Each side is as mixed as the whole, so nothing has been learnt.
xor-sweep-x2 = The same happens along { $feature }.
    .detail = The { -gain } is exactly { $gain } because the clouds are mirror images.
    .note = Random clouds would give small gains by luck, at { -thresholds } that mean nothing.
xor-floor = Demand a minimum { -gain } of { $floor }, and the tree never starts.
    .detail = { leaves-counted }, { $accuracy } right: a coin toss.
    .note = This minimum is min_impurity_decrease. It sounds prudent, and here it throws the whole pattern away.
xor-floor-label = minimum { -gain }: { $floor }
xor-gain-tag = { -gain } { $gain }
xor-imposed = Now we impose a { -split } ourselves: { $rule }.
    .detail = It looks useless, with a { -gain } of { $gain }.
    .note = We chose this { -threshold }. To the search it is no better than any other.
xor-ask-next = How much can the next { -split } gain?
    .detail = Look at each half on its own.
    .answer = { $rule } gains { $gain } in each half, which leaves nothing mixed.
xor-perfect = Yet on the next level, { $rule } sorts each half perfectly.
    .detail = It gains { $gain } within each half: { leaves-counted }, { $accuracy } right.
    .note = The first { -split } was worth something only through those that it made possible. Each half holds half the { $rows }, so its { -weighted-gain } is half its { -gain }.
xor-free = We start again, with no minimum and no help.
    .detail = All { -splits } tie, so the tree takes the first: { $rule }.
    .note = A tie goes to the first { -feature } and the lowest { -threshold }.
xor-tipped = That breaks the symmetry: now { $rule } gains a little.
    .detail = Only { $gain } in the large leaf, but no other does better.
    .note = The first { -split } took one { $row } from each of two clouds, so the rest no longer balance exactly.
xor-grown = Left to grow, the tree still reaches { $accuracy }.
    .detail = It takes { leaves-counted } where { $fewest } would do.
    .note = Greedy growth can fit the pattern without finding the smallest tree. With another layout it may take many more leaves.
xor-alone = the first { -split }’s { -gain }
xor-together = the whole branch’s { -gain }
xor-lesson = Greedy search sees only one step. So grow first, then prune.
    .detail = Pruning judges whole branches: the first { -split } { $kept ->
            [one] falls with the rest
           *[other] survives
        }.
    .note = The first { -split } gains { $gain } alone, and { $total } together with all that grows below it. A minimum { -gain } sees the first number; pruning weighs the second against the leaves that it costs. At a cost of α = { $floor } a leaf, it keeps { $kept } of { $count }. It cannot swap a poor first { -split } for a better one.
