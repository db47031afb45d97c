## Staircase

staircase-title = A diagonal becomes a staircase
staircase-data = One straight line separates the classes of these { ROWS($count) }.
    .detail = Can a tree draw it?
    .note = There is no noise: the class is 1 exactly when x₂ is above x₁.
staircase-truth = true boundary
staircase-wrong = misclassified area
staircase-missed = test error
staircase-table = on { $count } new test { $rows }
staircase-depth = max depth { $depth }
staircase-turned = turned, depth 1
staircase-result = { $errors } { $errors ->
        [one] error
       *[other] errors
    }, { leaves-counted }
staircase-one = Each { -split } uses one { -feature }, so its cut is horizontal or vertical.
    .detail = One { -split } misclassifies { $wrong } of the area.
    .note = The marked triangles lie on one side of the true boundary and get the other side’s class. The test { $rows } are a sample, so their share of errors only comes close to this area.
staircase-two = At depth { $depth }, a step appears.
    .detail = { $wrong } of the area is still misclassified.
staircase-ask-depth = Will a deep enough tree match the line exactly?
    .detail = Think of what happens once every training { $row } is right.
    .answer = No. Steps never make a slope, and growth stops when the leaves are pure. With depth { $depth } allowed, { $wrong } of the area is still misclassified.
staircase-steps = At depth { $depth }, its { leaves-counted } build a staircase.
    .detail = The misclassified area shrinks to slivers: { $wrong }.
    .note = Each level can double the leaves, and at best about halves the misclassified area.
staircase-strip = Close up, this thin strip is a leaf.
    .detail = It was made for just { $count } training { $count ->
            [one] { $row }
           *[other] { $rows }
        }.
    .note = The leaf is pure, but its box runs on where there are no training { $rows } to correct it.
staircase-deepest = { $pure ->
        [yes] With depth { $depth } allowed, every training { $row } is right.
       *[no] Even depth { $depth } misses some training { $rows }.
    }
    .detail = { $early ->
            [yes] Growth ends at depth { $reached }, and slivers remain.
           *[no] It has { leaves-counted }, and slivers remain.
        }
    .note = Finer steps would need more { $rows } near the line, not more depth.
staircase-slivers = Test { $rows } do fall into the slivers.
    .detail = These are the { $count } of { $total } that the tree misclassifies.
    .note = Only the misclassified test { $rows } are drawn.
staircase-ask-turn = What new { -feature } would let a single { -split } do it?
    .detail = Build it from x₁ and x₂.
    .answer = x₂ − x₁, which is positive on one side of the line and negative on the other. It amounts to turning the { $rows }, and one { -split } then scores { $accuracy } on the test.
staircase-turn = Now turn the same { $rows } by { $degrees }°.
    .detail = Height now measures x₂ − x₁.
    .note = We know the angle only because we know the boundary. The turn replaces x₁ and x₂ by two new { -features }: u along the line and v across it. No class and no distance changes.
staircase-new-feature = a new { -feature }: how far above the boundary
staircase-along = u = (x₁ + x₂) / √2
staircase-across = v = (x₂ − x₁) / √2
staircase-one-cut = One { -split } does it: { $turned } on the test.
    .detail = The staircase needed { leaves-counted } for { $accuracy }.
    .note = The { -threshold } lies midway between the two nearest training { $rows }, not exactly at 0, so a few test { $rows } may fall on the wrong side.
staircase-lesson = Turned back, that one { -split } runs along the diagonal.
    .detail = The right { -feature }, here x₂ − x₁, beats more depth.
    .note = A tree cuts only parallel to the axes that it is given. Ratios and differences that mean something in your field are worth adding as columns.
