## ScratchVsSklearn

scratch-title = Our tree against scikit-learn’s
scratch-ours = Our tree
scratch-sklearn = scikit-learn
scratch-split-ours = Our { -split }
scratch-split-sklearn = scikit-learn’s, in this run
scratch-split-rival = Its rival
scratch-yes-up = “{ yes }” goes up
scratch-folded = { $shown } of { $depth } levels drawn
scratch-label-forced = forced
scratch-label-tie = { $count ->
        [one] tie
       *[other] ties
    }
scratch-label-unmatched = unmatched
scratch-gain = { -gain } { $gain }
scratch-lineup = { $all ->
        [yes] the { ROWS($count) }
       *[no] { $shown } of the { ROWS($count) }
    }, in order of { $feature }
scratch-heap = { $ours ->
        [yes] scikit-learn picks ours in
       *[no] and another in
    } { $count } { $count ->
        [one] run
       *[other] runs
    }
scratch-stump-row = Stump: { $rule }
scratch-constant-row = Always “{ $label }”
scratch-opening = Does a tree written from scratch match the scikit-learn library’s?
    .detail = Ours learns to predict { $pima ->
            [yes] diabetes
           *[no] { $target }
        } from { ROWS($count) }, to depth { $depth }.
    .note = The tree lies on its side, with the root at the left. Sister leaves may share a class: their { -split } still made them purer.{ $pima ->
            [yes] {" "}BMI is body mass index, pressure is diastolic, skin fold is measured at the triceps, and history scores diabetes in the family.
           *[no] {""}
        }
scratch-tally = Of { $count } { $count ->
        [one] { -split }
       *[other] { -splits }
    }, { $forced } { $forced ->
        [one] is
       *[other] are
    } forced{ $ties ->
        [0] {""}
        [one] {" "}and 1 is a tie
       *[other] {" "}and { $ties } are ties
    }.
scratch-trees = scikit-learn gets the same { $rows } and the same settings.
    .detail = { $encoded ->
            [yes] Both get a 0/1 column for each category.
           *[no] {""}
        }
    .note = scikit-learn is Python’s usual library for machine learning. It too takes the { -split } with the largest { -gain }, the fall in impurity.
scratch-ask-same = Same data, same method: could two correct programs disagree?
    .detail = Each takes the { -split } with the largest { -gain }.
    .answer = Yes, wherever two { -splits } gain exactly the same. { scratch-tally }
scratch-root = { $verdict ->
        [forced] Both open with { $rule }.
        [tie] We open with { $rule }, but another { -split } gains as much.
       *[different] We open with { $rule }, and scikit-learn does not.
    }
    .detail = A tick marks a forced { -split }: no other lowers the impurity as much.
scratch-match = Now match the rest, node by node{ $ties ->
        [0] .
       *[other] : “=” marks a tie in { -gain }.
    }
    .detail = { scratch-tally }{ $below ->
            [0] {""}
           *[other] {" "}Where the trees have parted, { $below } cannot be compared.
        }
    .note = Two nodes are compared when the same training { $rows } reach them.
scratch-different = At { $count } { $count ->
        [one] node
       *[other] nodes
    }, scikit-learn misses the best { -split }.
    .detail = One known cause: it rounds values to 32 bits.
    .note = Centring and rescaling the columns keeps their values apart.
scratch-tie = On these { ROWS($count) }, two { -splits } gain exactly the same.
    .detail = They form { $same ->
            [yes] the same
           *[no] different
        } groups: follow the underlined { $rows }.
    .note = Both are valid: they are { $ours } and { $rival }. The underlined { $rows } are the smaller side of ours.
scratch-seeds = { $within ->
        [yes] Within one { -feature }, each program breaks a tie its own way.
       *[no] We take the first tied { -feature }; scikit-learn shuffles them at random.
    }
    .detail = In { $count } runs with different random seeds, it picks another { -split } in { $others }.
    .note = Each stroke is one run of scikit-learn with its own seed, random_state, which fixes the shuffle. Our order is that of the table’s columns. Even a fair shuffle need not divide the runs evenly.
scratch-scores = Now { $count } test { $rows } that neither tree has seen.
    .detail = The trees agree on { $all ->
            [yes] all { $count }
           *[no] { $same } of { $count }
        }. { $measure ->
            [accuracy] The bars show { -accuracy }.
           *[mse] The bars show MSE: shorter is better.
        }
    .note = The predictions are compared one by one. Two different { -splits } disagree only about a { $row } that reaches their node and that they send to different answers.
scratch-lead = { $winner ->
        [none] On the test, it does just as well as our tree.
        [tree] On the test, our tree beats it{ scratch-margin }.
       *[stump] On the test, it beats our tree{ scratch-margin }.
    }
scratch-margin = { $measure ->
        [accuracy] {" "}by { ROWS($count) } in { $total }
       *[mse] {""}
    }
scratch-ask-stump = Is that good? How would a single { -split } do on the test?
    .answer = { scratch-lead }
scratch-stump = Compare a stump: a tree with a single { -split }.
    .detail = { scratch-lead }
    .note = A small lead may be luck in the choice of test { $rows }.
scratch-constant = Always answering “{ $label }” { $measure ->
        [accuracy] scores { $score }
       *[mse] has an MSE of { $score }
    } on the test.
    .detail = Judge any tree against these two baselines.
    .note = This is the tree with no { -split } at all: a single leaf.
scratch-answer = { $verdict ->
        [same] The two trees make the same { -splits }.
        [ties] The two trees agree wherever there is no tie.
       *[different] Here the two trees differ even without a tie.
    }
    .detail = { scratch-tally }
    .note = Deeper trees have smaller nodes, and small nodes tie more often.
