## ScaleAndRotation

scale-title = Stretching and turning the data
scale-log = { $shifted ->
        [yes] log({ $feature } + { $shift })
       *[no] log { $feature }
    }
scale-turned-across = u
scale-turned-up = v
scale-label-original = as measured
scale-label-logged = stretched
scale-label-turned = turned { $degrees }°
scale-shape = the tree’s shape: it is too large to read
scale-tree = Does a tree depend on how its { $rows } are measured?
    .detail = { $sampled ->
            [yes] { $count } of the { ROWS($total) } grow
           *[no] These { ROWS($count) } grow
        } a tree with { $before } { $before ->
            [one] leaf
           *[other] leaves
        }.
    .note = The tree grows until no leaf can be divided. The film leaves out { $rows } with a gap, and takes a random sample of a large table.
scale-ask-log = Replace { $feature } by its logarithm. Will the tree change?
    .answer = { $same ->
            [yes] No. The order along the axis stays, so every leaf keeps its { $rows }.
           *[no] Only through rounding: some values are so close that their logarithms are equal.
        }
scale-stretch = Stretch { $feature } to a logarithmic scale.
    .detail = Small values spread out and large ones crowd together.
    .note = The logarithm is the natural one. Watch the markers on the axis.
scale-regrow = This tree is grown afresh on the logarithm.
    .detail = { $same ->
            [yes] The same leaves hold the same { $rows }: only its { -thresholds } read differently.
           *[no] It differs only because rounding has merged some values.
        }
    .note = Each { -threshold } is now a midpoint of logarithms, so a new { $row } that falls between two neighbours may change sides.
scale-order = No { $row } overtakes another, and a cut sees only their order.
    .detail = So trees need no { -feature } scaling.
    .note = The same holds for any strictly increasing change of one { -feature }: other units, a square root, standardising.
scale-ask-turn = Turn the { $rows } by { $degrees }°. Will the tree change?
    .detail = Every distance between them stays the same.
    .answer = { $change ->
            [same] Its questions change, though it still takes { $after } leaves.
           *[other] Yes: it takes { $after } leaves instead of { $before }.
        }
scale-turn = Now turn the { $rows } by { $degrees }°{ $own ->
        [yes] , in standard units
       *[no] {""}
    }, and call the axes u and v.
    .detail = The old cuts slant, and a tree cannot cut on a slant.
    .note = The new axes, u and v, each mix both { -features }, so the order along them is new.
scale-steps = A new tree must make do with level and upright cuts.
    .detail = { $change ->
            [same] It happens to need { $after } leaves again.
            [more] It needs { $after } leaves instead of { $before }.
           *[fewer] Here that helps: { $after } leaves instead of { $before }.
        }
    .note = The dashed lines are the old cuts. Turning can hurt or help, according to how the boundary lies.
scale-answer = A tree ignores the scale of its axes, but not their direction.
    .note = Methods built on distances, such as nearest neighbours, are the reverse: turning leaves them alone and stretching one axis does not.
