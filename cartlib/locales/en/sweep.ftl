## ThresholdSweep

sweep-title = Finding the best { -threshold }
sweep-tag = { -gain } { $gain }
sweep-bar = ({ $number })  { $rule }
sweep-bar-weighted = ({ $number })  { -gain } × { $part }/{ $whole }
sweep-left-impurity = { $criterion }, left
sweep-data = A cut could go anywhere. How many must we try?
    .detail = We predict the { $numeric ->
            [yes] value
           *[no] class
        } of { $sampled ->
            [yes] { $count } of the { ROWS($total) }
           *[no] { ROWS($count) }
        } from { $width ->
            [2] two
           *[other] 2 of the { $width }
        } { -features }.
    .note = The film leaves out { $rows } with a gap, and takes a random sample of a large table.
sweep-flip = We have changed the class of { $row } { $number }, at { $point }.
sweep-sort = First, sort the { $rows } along each { -feature }.
    .note = A cut on one { -feature } sees nothing but that { -feature }’s order.
sweep-threshold = A { -threshold } divides them in two.
    .detail = { $criterion ->
            [gini] Gini
            [entropy] Entropy
            [error] The error
           *[other] The MSE
        } measures each group’s impurity, or mix.
    .note = It is 0 when a group’s { $rows } all have the same answer.
sweep-gain = Its { -gain } is how far the impurity falls.
    .note = Each side’s impurity counts in proportion to its size.
sweep-ask-count = In how many different ways can a { -threshold } on { $feature } divide them?
    .detail = Think of what changes as the line moves.
    .answer = { $count }: one between each pair of neighbouring values. The best is { $rule }, which gains { $gain }.
sweep-slide = Slide the { -threshold }: the { -gain } jumps only as a { $row } changes sides.
sweep-flat = Between two neighbours, every { -threshold } makes the same groups.
    .note = So the { -gain } is a step function, and has no slope to follow.
sweep-midpoints = So try only the { $count ->
        [one] midpoint
       *[other] { $count } midpoints
    }.
    .detail = The best here is { $rule }.
    .note = Any value in the gap fits the training { $rows } equally well. The midpoint leaves most room on both sides.
sweep-second = Now the same along { $feature }.
    .detail = { $count } more to try.
sweep-winner = { $tied ->
        [yes] A tie at { $gain }: the first { -feature } wins, with { $rule }.
       *[no] The highest step wins: { $rule } gains { $gain }.
    }
    .detail = { $other } gains { $runner }.
    .note = Among equal { -gain }s the search takes the first { -feature }, then the lowest { -threshold }.
sweep-imposed = We impose { $rule } instead.
    .detail = It gains { $gain }; the best gains { $best }.
sweep-split = { $imposed ->
        [yes] We impose { $rule } on a node of { ROWS($count) }.
       *[no] We divide { ROWS($count) } at { $rule }.
    }
    .detail = { $imposed ->
            [yes] It gains { $gain }.
           *[no] Best of { $tries }: { -gain } { $gain }.
        }
sweep-again = The search starts again inside a mixed leaf.
    .detail = Only its { ROWS($count) } count.
    .note = The midpoints and the { -gain }s are new: a cut that was useless at the root may win here.
sweep-more = The same search makes { $count } more { $count ->
        [one] { -split }
       *[other] { -splits }
    }.
    .detail = { $capped ->
            [yes] We stop there, though the tree could go on.
           *[no] {""}
        }
sweep-gains = { $deepest ->
        [yes] The deepest { -split } has the largest { -gain }
       *[no] The largest { -gain } is { $root ->
            [yes] at the root
           *[no] below the root
        }
    }: { $gain }.
    .detail = It concerns { $root ->
            [yes] all
           *[no] only
        } { ROWS($count) }.
    .note = A { -gain } is local to its node. Times its share of the { $rows }, this one is { $weighted }.
sweep-weighted = To compare nodes, weight each { -gain } by its share of the { $rows }.
    .detail = { $lead ->
            [shared] { CAP(-split) } { $number } ties for the largest.
            [same] { CAP(-split) } { $number } still counts most.
           *[new] Now { -split } { $number } counts most.
        }
    .note = The { -weighted-gain } is how far the whole tree’s impurity falls, so it is what compares { -splits } of different nodes.
sweep-answer = Sort, try each midpoint, keep the best, repeat.
    .detail = { $count } tries in all, for { $leaves } leaves.
    .note = The manifest lists every candidate with its counts and { -gain }, for exercises.
