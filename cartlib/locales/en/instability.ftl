## Instability

instability-title = How steady is a tree?
instability-tree = This tree grew on { ROWS($count) }. How much hangs on just one of them?
    .note = The tree is grown in full, with no stop rule.
instability-ask = If the ringed { $row } changes class, does the root change?
    .detail = Every other { $row } stays as it is.
    .answer = { $outcome ->
            [held] No: the root stays { $old }.
            [tied] Yes, to { $new }, but only by the tie rule.
           *[won] Yes: from { $old } to { $new }.
        }
instability-flip = The { $row } at { $point } becomes { $label }.
    .detail = Nothing else changes.
    .note = It is number { $number } in the table. { $searched ->
            [yes] We tried changing each { $row } in turn, and passed over changes that hang on a tie.
           *[no] We chose it.
        }
instability-gain-before = { -gain } at the root, before
instability-gain-after = { -gain } at the root, after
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
    .detail = Leaves before: { $before }. Leaves after: { $after }.
instability-before = before
instability-after = after
instability-where = where they disagree
instability-disputed = of the plane in dispute
instability-compare = One { $row } changed the answer on { $share } of the plane.
    .note = The share is of the area on screen, and is exact.
instability-sample = sample { $number }
instability-resample = Back to the original { $rows }: draw { $count } with replacement, four times.
    .detail = These are bootstrap samples. Larger markers came up more often.
    .note = Resampling imitates collecting the data again.
instability-samples = { $count ->
        [one] All 4 samples give the same boundary.
       *[other] The 4 samples give { $count } different boundaries.
    }
    .detail = Above each is its tree’s first question.
instability-answer = The 4 trees disagree on { $share } of the plane.
    .detail = { $count ->
            [one] On this table a tree is steady: it has little variance.
           *[other] This unsteadiness is called variance. Averaging is its remedy.
        }
    .note = A deep tree has low bias and high variance. Bagging keeps the first and lowers the second.
