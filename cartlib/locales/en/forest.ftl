## RandomForest

forest-title = Random forest: trees that differ
forest-tops = the tops of { $shown } of the { $trees } trees
forest-trees = Averaging needs trees that differ. How different are bagged trees?
    .detail = { $task }
    .note = Each tree grew on its own bootstrap sample. A card will name the { -feature } of its { -split }.
forest-open-on = have { $feature } at the root
forest-gains = best { -gain } { $root ->
        [yes] at the root
       *[no] at this node (dim: not offered)
    }
forest-alike = { $count } of { $trees } bagged trees start with { $feature }.
    .detail = { $best ->
            [yes] It is the { -feature } that gains most.
           *[no] Every root sees every { -feature }.
        }
    .note = The bars are gains on the whole table. Each sample shifts them, and the { -threshold }, a little.
forest-one-tree = one tree of a forest
forest-draw = A random forest offers each node just { $drawn } random { $drawn ->
        [one] { -feature }
       *[other] { -features }
    } of the { $features }.
    .detail = The best on offer wins.
    .note = This is max_features, usually the square root of their number. A forest keeps the bootstrap samples too; this example uses the whole table.
forest-roots = trees with it at the root
forest-differ = { $kinds ->
        [one] The forest’s trees still all start with one { -feature }.
       *[other] Now the { $trees } trees start with { $kinds } different { -features }.
    }
    .note = { $count } of { $trees } start with { $feature }.
forest-set = set { $number }
forest-average = average
forest-sets = Deal the { $rows } into { $sets } sets; bag { $trees } trees on each.
    .detail = Each mark is a vote on one hard, unseen { $row }.
    .note = The sets share no { $rows }: they stand for collecting the data again. This test { $row } is one of those that divide the sets most, picked to mirror the forest’s overall effect.
forest-rho-bagging = ρ, bagging
forest-rho-forest = ρ, forest
forest-rho = { $shared ->
        [yes] Trees that share a set lean together, so the averages differ.
       *[no] Here, trees that share a set do not lean together.
    }
    .detail = Over all test { $rows }, two such trees’ correlation ρ is { $rho }.
    .note = ρ is the share of a tree’s variance that lies between sets. It is small because most { $rows } divide the sets far less than this one, but it is the part that averaging keeps.
forest-apart = { $verdict ->
        [lower] A forest’s trees lean together less: ρ falls.
       *[other] Here, drawing { -features } does not lower ρ.
    }
    .note = The sets and the test { $row } are the same. Compare how far each panel’s averages are from one another.
forest-ask = With endlessly many trees, would all the sets give the same average?
    .answer = Only if ρ is 0. The variance between them stops at ρσ², here { $bagged } for bagging.
forest-variance = variance of the average, between sets
forest-part-shared = shared
    .detail = stays
forest-part-own = each tree’s own
    .detail = averages away
forest-symbol-variance = variance of one tree’s prediction
forest-symbol-rho = correlation between two trees
forest-symbol-trees = number of trees averaged
forest-sum = More trees steady the average, but only down to a floor: ρσ².
    .note = The curve is the formula with the measured ρ and σ² = { $variance }. The spread in the film on bagging was the second part alone, since its data never changed.
forest-floor = { $verdict ->
        [lower] The forest lowers that floor, from { $bagged } to { $forest }.
       *[other] Here the floor is { $bagged } for bagging and { $forest } for the forest.
    }
    .note = Lower variance is not the whole story: trees with fewer choices may also be more biased.
forest-short = forest
forest-setting = { $drawn } of { $features } { -features }
forest-folds = { $metric } · dots: folds · tick: mean
forest-repeats = test { $metric } · dots: simulations · tick: mean
forest-own = { $verdict ->
        [higher] Here the forest helps: { $after } against bagging’s { $before }.
        [lower] Here the forest does not help: { $after } against bagging’s { $before }.
       *[same] Here the forest changes little: both score { $before }.
    }
    .detail = It wins in { $wins } of { $folds } cross-validation folds.
    .note = A line follows one fold and the tick is the mean. Folds differ in difficulty, so compare along the lines.
forest-useful = useful
forest-useless = noise
forest-offered = offered to the node; one node per line
forest-missed = only noise
forest-noise = Now simulated data: { $useful } useful { -features } and { $useless } of pure noise.
    .detail = With { $drawn } on offer, { $misses } of nodes get only noise.
    .note = The lines are example draws; the percentage is the exact chance.
forest-noisy = { $useful } useful { -features }, { $useless } of noise
forest-hurts = { $verdict ->
        [lower] Amid noise the forest hurts: { $after } against bagging’s { $before }.
       *[other] This time the forest holds up: { $after } against bagging’s { $before }.
    }
    .detail = It loses { $losses } of { $folds } simulations; with one { -feature }, { $one }.
    .note = Each dot is a new set of 300 points on two moons, tested on 2000 more. The two panels have different scores and scales.
forest-answer = Fewer { -features } per node: more varied trees, but weaker { -splits }.
    .detail = Choose how many (max_features) by validation.
    .note = The signed numbers are differences from bagging, and each panel’s best setting is highlighted. Mind the spread before trusting a small lead.
