## PredictionWalk

walk-title = How a tree predicts
walk-tag = Question { $number }
walk-gap = missing
walk-key = in each leaf: training { $rows }  ·  under it: test { $rows }
walk-if = if
walk-and = and
walk-then = then
walk-between = { $low } < { $feature } ≤ { $high }
walk-more-conditions = { $count } more
walk-tree = This tree learnt to predict { $iris ->
        [yes] the species
       *[no] { $target }
    } from { ROWS($count) }.
    .detail = What does it do with one that it has never seen?
    .note = Each of its { $leaves } leaves counts the training { $rows } that reached it. Under a mixed leaf’s counts are their proportions, as a bar, and their total.
walk-new = The star is a new { $row }, of unknown { $target }.
    .detail = { $plane ->
            [yes] The top corner gives its values.
           *[no] The card lists its values.
        } It enters at the root.
walk-ask-leaf = Which leaf will the star reach?
    .detail = Follow its values from the root.
    .answer = It answers { $answers }, and its leaf predicts “{ $label }”.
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
walk-leaf = { $numeric ->
        [yes] The leaf answers { $label }.
       *[no] The leaf answers with its majority: “{ $label }”.
    }
    .detail = { $numeric ->
            [yes] That is the mean of its { ROWS($count) } in training.
           *[no] { $pure ->
                [yes] { $count ->
                    [one] Its only training { $row }
                   *[other] All { $count } of its training { $rows }
                } had that class.
               *[no] That is the class of { $agreeing } of its { ROWS($count) } in training.
            }
        }
    .note = Every { $row } that reaches this leaf gets the same answer.
walk-rule = Read the path aloud, and it is a rule.
    .detail = The tree explains its own answer.
walk-merge = Conditions on the same { -feature } merge into one.
    .note = Two bounds become an interval, or the tighter of the two.
walk-rules = Each of the { $count } leaves is such a rule{ $plane ->
        [yes] , and a box on the plane
       *[no] {""}
    }.
    .detail = Every { $row } falls in exactly one.
    .note = A value equal to a { -threshold } answers yes. Sister leaves may give the same answer: their { -split } made them purer, so one is surer than the other.
walk-held-out = Now the { $count } test { $rows }, which the tree has never seen.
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
