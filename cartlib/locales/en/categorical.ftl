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
categorical-gains = Gini { -gain }: this group against the rest
categorical-share = { $share } buy
categorical-predicts = predicts: { $label }
categorical-pooled = each side’s share of buyers
categorical-label-groupings = groupings
categorical-tried = groupings tried
categorical-best = best { -gain }
categorical-data = Which regions should a { -split } send left, and which right?
    .detail = We predict which of { ROWS($count) } buy. Regions have no order, so no { -threshold }.
    .note = Each marker is a made-up { $row }. The percentage over a bar is its share of buyers.
categorical-ask-count = In how many ways can { $levels } regions form two groups?
    .detail = Neither may be empty, and swapping the two changes nothing.
    .answer = { $count }. Each region has two choices; halve that for mirror images, and drop the one with an empty side.
categorical-groupings = k = { $levels } categories make { $count } groupings, each named by its smaller group.
    .detail = Each extra category about doubles the work.
    .note = Each category goes left or right; mirror images count once, and one of those left has an empty side. The { -gain } is the fall in Gini.
categorical-sort = A shortcut: sort the regions by their share of buyers.
    .note = For a numeric target, sort by the mean.
categorical-cuts = Now try only the k − 1 = { $cuts } cuts between adjacent bars.
    .note = Once sorted, the categories behave like the values of a numeric { -feature }.
categorical-winner = The best of these { $cuts } is the best of all { $count }.
    .detail = With two classes, that always holds.
    .note = A { -split } gains by pulling the two sides’ shares apart, and the best never interleaves them. Sorting by the mean does the same for a numeric target under squared error. With three or more classes, no single order is sure to hold the best grouping.
categorical-encoded = The scikit-learn library needs numbers: say, a 0/1 column per region.
    .detail = Each { -split } then sets one region apart{ $less ->
            [yes] : the first gains { $alone }, not { $best }.
           *[no] : the first gains the same { $best }.
        }
    .note = This is called one-hot encoding. Such a tree needs several { -splits } to build a group of several regions.
categorical-noise = Now give each { $row } a random raffle number, from 1 to { $levels }.
    .detail = As categories, they allow { $count } groupings.
    .note = The numbers were dealt at random and evenly, so several { $rows } share each, and they say nothing about who buys.
categorical-lucky = { $wins ->
        [yes] The raffle wins: it gains { $noise }, and the region { $real }.
       *[no] The raffle gains { $noise }, but this time the region wins, with { $real }.
    }
    .note = A tree that is offered both columns takes the one with the larger { -gain }.
categorical-ask-test = Which { -split } will do better on new { $rows }?
    .answer = On { ROWS($count) }, the region gets { $real } right and the raffle number { $noise }.
categorical-test = { $fails ->
        [yes] On test { $rows }, never seen before, the raffle fails: it was luck.
       *[no] On test { $rows }, never seen before, the raffle happens to do no worse.
    }
    .detail = It gets { $noise } right; the region, { $real }; a coin would get half.
    .note = The bars keep their places, and now show the share of buyers among { ROWS($count) } that the search never saw. They come from the same population: the shares move because the training sample was small.
categorical-answer = Sorting finds the best grouping, but many categories invite flukes.
    .detail = Check it on { $rows } that the search never saw.
    .note = Beware of identifiers, postcodes and product codes. Merging rare categories leaves less to luck.
