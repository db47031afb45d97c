## Instability

instability-title = How steady is a tree?
instability-tree = This tree grew on { ROWS($count) }. How much depends on just one of them?
    .note = The tree is grown in full, with no stop rule.
instability-ask = If the highlighted { $row } changes class, does the root change?
    .detail = { $outcome ->
            [held] For now, the root gains { $lead }.
           *[other] At the root, { $old } gains { $lead } and { $new } would gain { $second }.
        }
    .answer = { $outcome ->
            [held] No: the root stays { $old }.
            [tied] Yes, to { $new }, but only by the tie rule.
           *[won] Yes: from { $old } to { $new }.
        }
instability-flip = The { $row } at { $point } becomes “{ $label }”.
    .detail = The other { $rows } stay as they are. Now grow the tree again.
    .note = It is number { $number } in the table. { $searched ->
            [yes] We tried changing each { $row } in turn, and passed over changes that hang on a tie.
           *[no] We chose it.
        }
instability-gain-before = Gini { -gain } at the root, before
instability-gain-after = Gini { -gain } at the root, after
instability-root = { $outcome ->
        [held] The root holds: { $old } is still chosen.
        [tied] The root becomes { $new }, but only by the tie rule.
       *[won] The root changes: { $new } now beats { $old }.
    }
    .note = Greedy search takes the largest { -gain }, however narrow its lead.
instability-regrown = { $outcome ->
        [held] The tree is grown again below the same root.
       *[other] Every later { -split } starts from the new root.
    }
    .note = Leaves before: { $before }. Leaves after: { $after }.
instability-before = before
instability-after = after
instability-where = where they disagree
instability-disputed = of the map in dispute
instability-compare = One { $row } changed the prediction on { $share } of the map.
    .detail = Elsewhere, the two trees give the same answers.
    .note = A tree’s rules can change much more than its predictions do. The share is of the area on screen, and is exact.
instability-sample = sample { $number }
instability-resample = Back to the original { $rows }: pick one at random { $count } times, putting it back.
    .detail = This bootstrap sample imitates new data: some repeat, some never come up.
    .note = This is sampling with replacement. A marker’s area shows how often it came up.
instability-samples = { $count ->
        [one] All 4 samples give the same boundary.
       *[other] The 4 samples give { $count } different boundaries.
    }
    .detail = Above each is its tree’s first { -split }.
instability-answer = { $count ->
        [one] On this table a tree is steady: it has little variance.
       *[other] Other samples, other predictions: this is a tree’s variance.
    }
    .detail = The 4 trees disagree on { $share } of the map.{ $count ->
            [one] {""}
           *[other] {" "}Averaging many trees will help.
        }
    .note = A deep tree has low bias and high variance. Bagging keeps the first and lowers the second.
