## ScaleAndRotation

scale-title = Stretching and turning the data
scale-log = { $shifted ->
        [yes] ln({ $feature } + { $shift })
       *[no] ln({ $feature })
    }
scale-turned-across = u
scale-turned-up = v
scale-label-original = as measured
scale-label-logged = stretched
scale-label-turned = turned { $degrees }°
scale-old-tree = the old tree
scale-old-cuts = the old cuts
scale-shape = the tree’s shape: it is too large to read
scale-tree = Does a tree depend on how its { $rows } are measured?
    .detail = To classify these { ROWS($count) }, it grows { $before } { $before ->
            [one] leaf
           *[other] leaves
        }.
    .note = The tree grows until no leaf can be divided. The film leaves out { $rows } with a gap, and takes a random sample of a large table.
scale-ask-log = Replace { $feature } by its logarithm. Will any { $row } change leaf?
    .answer = { $same ->
            [yes] No. The order along the axis stays, so every leaf keeps its { $rows }.
           *[no] Only through rounding: some values are so close that their logarithms are equal.
        }
scale-stretch = Stretch { $feature } to a logarithmic scale.
    .detail = Small values spread out and large ones crowd together.
    .note = The logarithm is the natural one, ln. Watch the strokes on the axis, one for each { $row }.
scale-regrow = This tree is grown afresh on the logarithm{ $same ->
        [yes] : same leaves, same { $rows }.
       *[no] .
    }
    .detail = { $same ->
            [yes] Its { -thresholds } are midpoints of logarithms, not logarithms of midpoints.
           *[no] It differs only because rounding has merged some values.
        }
    .note = The midpoint of two logarithms is not the logarithm of the midpoint, so a new { $row } that falls between two neighbours may change sides.
scale-order = Undo the stretch: no { $row } overtakes another, and a { -split } sees only order.
    .detail = So trees need no rescaling: metres or miles, it is all the same.
    .note = The same holds for any strictly increasing change of one { -feature }: other units, a square root, standardising.
scale-ask-turn = Turn the { $rows } by { $degrees }°. Will the tree change?
    .detail = Think of which way its cuts run.
    .answer = { $change ->
            [same] Its { -splits } change, though it still grows { $after } leaves.
           *[other] Yes: it grows { $after } leaves instead of { $before }.
        }
scale-turn = Now turn the { $rows } by { $degrees }°{ $own ->
        [yes] , in standard units
       *[no] {""}
    }, and call the axes u and v.
    .detail = The old cuts slant, and a tree cannot cut on a slant.
    .note = The new axes, u and v, each mix both { -features }, so the order along them is new.
scale-steps = A new tree must make do with horizontal or vertical cuts.
    .detail = { $change ->
            [same] It happens to grow { $after } leaves again.
            [more] It grows { $after } leaves instead of { $before }.
           *[fewer] Here that helps: { $after } leaves instead of { $before }.
        }
    .note = That is what greedy growth finds; a smaller tree may exist.
scale-answer = A tree ignores the scale of its axes, but not their orientation.
    .detail = { $change ->
            [more] Here turning costs leaves; with another boundary it can save them.
            [fewer] Here turning saves leaves; with another boundary it can cost more.
           *[same] Here turning changes the { -splits }, though not their number.
        }
    .note = Methods built on distances, such as nearest neighbours, are the reverse: turning leaves them alone and stretching one axis does not.
