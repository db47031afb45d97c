## Staircase

staircase-title = A diagonal becomes a staircase
staircase-data = One straight line parts these { ROWS($count) }. Can a tree draw it?
    .note = There is no noise: the class is 1 exactly when x₂ is above x₁.
staircase-truth = true line
staircase-wrong = painted wrongly
staircase-missed = test errors
staircase-table = { -accuracy } on { ROWS($count) } kept for the test
staircase-depth = depth { $depth }
staircase-turned = turned, depth 1
staircase-result = { $accuracy }  ·  { leaves-counted }
staircase-one = Each question uses one { -feature }, so cuts are level or upright.
    .detail = One cut paints { $wrong } of the square wrongly.
    .note = The marked triangles lie on one side of the true line and are painted as the other.
staircase-two = Depth { $depth } cuts again, and a step appears.
    .detail = { $wrong } is still painted wrongly.
staircase-ask-depth = Will a deep enough tree match the line exactly?
    .detail = Think of what happens once every training { $row } is right.
    .answer = No. Steps never make a slope, and growth stops when the leaves are pure. With depth { $depth } allowed, { $wrong } of the square is still wrong.
staircase-steps = At depth { $depth }, its { leaves-counted } build a staircase.
    .detail = The wrong parts shrink to slivers: { $wrong }.
    .note = Each level can double the leaves, and only about halves the wrong area.
staircase-deepest = { $pure ->
        [yes] With depth { $depth } allowed, every training { $row } is right.
       *[no] Even depth { $depth } misses some training { $rows }.
    }
    .detail = { $early ->
            [yes] Growth ends at depth { $reached }, and slivers remain.
           *[no] It has { leaves-counted }, and slivers remain.
        }
    .note = Finer steps would need more { $rows } near the line, not more depth.
staircase-slivers = New { $rows } fall into the slivers.
    .detail = Along the whole line, the tree misses { $count } of { $total }.
    .note = The ringed markers are test { $rows } that the tree gets wrong. The close-up shows the middle of the square.
staircase-ask-turn = How could a single cut do better?
    .detail = You may move the { $rows }, all together.
    .answer = Turn them until the line is level. One cut then scores { $accuracy } on the test.
staircase-turn = Now turn the same { $rows } by { $degrees }°.
    .detail = No { $row } changes class, and no distance changes.
    .note = The turn replaces x₁ and x₂ by two new { -features }: u along the line and v across it.
staircase-along = u = (x₁ + x₂) / √2
staircase-across = v = (x₂ − x₁) / √2
staircase-one-cut = One cut does it: { $turned } on the test.
    .detail = The staircase needed { leaves-counted } for { $accuracy }.
    .note = The cut lies midway between the two nearest training { $rows }, so it may miss the true line by a hair.
staircase-lesson = A tree can only cut along the axes that you give it.
    .detail = The right { -feature }, here x₂ − x₁, beats more depth.
    .note = Ratios and differences that mean something in your field are worth adding as columns.
