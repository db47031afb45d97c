## PredictionWalk

walk-title = How a tree predicts
walk-tag = Question { $number }
walk-gap = missing
walk-key = leaves: training; below: test
walk-if = if
walk-and = and
walk-then = then
walk-between = { $low } < { $feature } ≤ { $high }
walk-more-conditions = { $count } more
walk-tree = This tree learnt from { ROWS($count) }.
    .detail = What does it do with one that it has never seen?
    .note = Each of its { $leaves } leaves shows the training { $rows } that reached it.
walk-new = Here is a new { $row }, of unknown { $target }.
    .detail = It enters at the root.
walk-ask-leaf = Which leaf will it reach?
    .detail = Answer each question with its values.
    .answer = A leaf that answers { $label }, at depth { $count }.
walk-question = { $rule }? { $gap ->
        [yes] It is missing, and gaps go
       *[no] It is { $value }, so
    } { $yes ->
        [yes] { $gap ->
            [yes] left
           *[no] { yes }
        }
       *[no] { $gap ->
            [yes] right
           *[no] { no }
        }
    }.
    .detail = { ROWS($count) } went this way in training.
    .note = Only this { -feature } is looked at. The other branch is never visited.
walk-more = It answers { $count } more { $count ->
        [one] question
       *[other] questions
    } in the same way.
walk-leaf = The leaf answers { $label }.
    .detail = { $numeric ->
            [yes] That is the mean of its { ROWS($count) } in training.
           *[no] { $pure ->
                [yes] Its { ROWS($count) } in training had that class.
               *[no] That is the class of { $agreeing } of its { ROWS($count) } in training.
            }
        }
    .note = Every { $row } that reaches this leaf gets the same answer.
walk-rule = Read the path aloud, and it is a rule.
    .detail = The tree explains its own answer.
walk-rules = Each of the { $count } leaves is such a rule{ $plane ->
        [yes] , and a box on the plane
       *[no] {""}
    }.
    .detail = Every { $row } meets exactly one.
    .note = Two bounds on one { -feature } merge into an interval, or into the tighter of the two.
walk-held-out = Now the { ROWS($count) } held out for the test.
    .detail = { $sampled ->
            [yes] We follow { $shown } of them, each down its own path.
           *[no] Each takes its own path.
        }
    .note = The tree never sees their true answers. We do, and their markers show them.
walk-score = { $numeric ->
        [yes] On the { ROWS($count) } of the test, the mean squared error is { $test }.
       *[no] The tree gets { $right } of the { ROWS($count) } right.
    }
    .detail = A prediction is one path, from the root to a leaf.
    .note = Training scores { $train } and the test { $test }. Only the test says how the tree does on new { $rows }.
