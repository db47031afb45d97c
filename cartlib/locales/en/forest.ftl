## RandomForest

forest-title = Random forest: trees that differ
forest-trees = Averaging helps most when the trees differ. Do bagged trees?
    .note = Each tree grew on its own bootstrap sample. Only the top four levels are drawn.
forest-open-on = open on { $feature }
forest-gains = best { -gain } at the root
forest-roots = roots, of { $trees } trees
forest-set = set { $number }
forest-jury = bagged trees vote on the most divisive new { $row }
forest-alike = { $count } of { $trees } bagged trees open on { $feature }.
    .detail = { $best ->
            [yes] Every tree sees every { -feature }, and that one gains most.
           *[no] Every tree sees every { -feature }.
        }
    .note = The bars are gains on the whole table. Each sample shifts them a little.
forest-draw = A forest offers each node only { $drawn } of the { $features } { -features }, at random.
    .detail = The best on offer wins.
    .note = This is max_features, by default the square root of their number. The draw is made afresh at every node.
forest-differ = { $kinds ->
        [one] The forest’s trees still all open on one { -feature }.
       *[other] Now the trees open on { $kinds } different { -features }.
    }
    .note = { $count } of { $trees } open on { $feature }.
forest-setting = { $all ->
        [yes] bagging: all { $features }
       *[no] { $drawn } of { $features }
    }
forest-rho-heading = ρ, by { -features } on offer
forest-rho = { $shared ->
        [yes] Trees that share a training set tend to agree: their correlation is ρ.
       *[no] ρ is the correlation of trees that share a training set. None shows here.
    }
    .detail = { $verdict ->
            [lower] Drawing { -features } lowers it.
           *[other] Here, drawing { -features } does not lower it.
        }
    .note = We grew trees on { $sets } disjoint training sets. At fixed held-out { $rows }, ρ is the share of a tree’s variance that lies between sets. The votes shown are for the { $row } on which the sets differ most.
forest-variance = variance of the average
forest-ask = With endlessly many trees, does the average’s variance reach zero?
    .answer = Only if ρ is 0. It stops at ρσ², here { $bagged } for bagging.
forest-floor = More trees cannot take the variance below the floor ρσ².
    .detail = { $verdict ->
            [lower] The forest lowers that floor, from { $bagged } to { $forest }.
           *[other] Here it is { $bagged } for bagging and { $forest } for the forest.
        }
    .note = σ² is one tree’s variance. The curves are the formula with the measured ρ and σ², on logarithmic axes.
forest-own = { $verdict ->
        [higher] Here it helps: offering { $drawn } lifts { $metric } from { $before } to { $after }.
        [lower] Here it does not help: { $metric } goes from { $before } to { $after } at best.
       *[same] Here it changes little: { $metric } stays near { $before }.
    }
    .detail = Dots are cross-validation folds.
    .note = A line follows one fold. { $drawn } is the better of the settings tried.
forest-noisy = { $useful } useful { -features }, { $useless } of noise
forest-hurts = { $verdict ->
        [lower] Amid noise it hurts: offering { $drawn } drops { -accuracy } from { $before } to { $after }.
       *[other] Amid noise it can hurt, though not this time: { $before } against { $after }.
    }
    .detail = Even a draw of { $usual } misses both useful { -features } { $misses } of the time.
    .note = Made-up moons. Each dot is a new set of 300 points, tested on 2000 more.
forest-answer = Fewer { -features } mean more varied trees, but fewer good { -splits } on offer.
    .detail = Choose max_features by validation.
    .note = The best setting on each table is accented. Mind the spread before trusting a small lead.
