## CategoricalSplit

categorical-title = Splitting on categories
categorical-row = customer
    .plural = customers
    .gender = neuter
categorical-column-region = region
categorical-column-raffle = raffle number
categorical-class-0 = does not buy
categorical-class-1 = buys
categorical-level-north = north
categorical-level-south = south
categorical-level-east = east
categorical-level-west = west
categorical-level-centre = centre
categorical-gains = { -gain } against the other regions
categorical-share = { $share } buy
categorical-tried = tried
categorical-best = best { -gain }
categorical-label-train = right in training
categorical-label-test = right in test
categorical-data = Which regions should go left, and which right?
    .detail = Categories have no order, so there is no { -threshold } to slide.
    .note = Each marker is a made-up { $row }. The percentage over a bar is its share of buyers.
categorical-ask-count = In how many ways can { $levels } regions form two groups?
    .detail = Neither group may be empty.
    .answer = { $count }. Each region has two choices; halve that for mirror images, and drop the one with an empty side.
categorical-groupings = With k = { $levels } categories, there are { $count } groupings to try.
    .detail = Each extra category about doubles the work.
    .note = The { -gain } is the fall in Gini. A grouping is named by its smaller side.
categorical-sort = A shortcut: sort the regions by their share of buyers.
    .note = For a numeric target, sort by the mean.
categorical-cuts = Now try only the k − 1 = { $cuts } cuts between neighbours.
    .note = Once sorted, the categories behave like the values of a numeric { -feature }.
categorical-winner = The best of these { $cuts } is the best of all { $count }.
    .detail = That always holds for two classes, or for squared error.
    .note = With three or more classes, no single order is sure to hold the best grouping.
categorical-encoded = scikit-learn’s trees need categories encoded as numbers.
    .detail = With one-hot columns, a { -split } can try only these { $count }.
    .note = Such a tree needs several { -splits } to build a group of several regions.
categorical-noise = Now group the same { $rows } by a random raffle number.
    .detail = Its { $levels } levels allow { $count } groupings.
    .note = The numbers were dealt at random, so they say nothing about who buys.
categorical-lucky = { $wins ->
        [yes] The raffle wins: it gains { $noise }, and the region { $real }.
       *[no] The raffle gains { $noise }, but this time the region wins, with { $real }.
    }
    .detail = Among so many groupings, one fits by luck.
    .note = With only a few { $rows } a level, some levels are all buyers by chance alone. The level lines mark each side’s share of buyers.
categorical-ask-test = Which { -split } will do better on new { $rows }?
    .answer = On { ROWS($count) }, the region gets { $real } right and the raffle number { $noise }.
categorical-test = { $fails ->
        [yes] On new { $rows }, the raffle’s { -split } fails.
       *[no] On these new { $rows }, the raffle happens to do no worse.
    }
    .detail = It gets { $noise } right; the region gets { $real }.
    .note = The bars keep their places, and now show the share of buyers among { ROWS($count) } that the search never saw.
categorical-answer = Sorting finds the best grouping, but many levels invite luck.
    .detail = Judge it on held-out { $rows }.
    .note = Beware of identifiers, postcodes and product codes. Merging rare levels leaves less to luck.
