## ScratchVsSklearn

scratch-title = Our tree against scikit-learn’s
scratch-ours = Our tree
scratch-sklearn = scikit-learn
scratch-rival = Its rival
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
scratch-heap = { $count } { $count ->
        [one] seed
       *[other] seeds
    } { $ours ->
        [yes] our way
       *[no] another way
    }
scratch-stump-row = Stump: { $rule }
scratch-constant-row = Always “{ $label }”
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
scratch-trees = Does a tree written from scratch match scikit-learn’s?
    .detail = Both learn from the same { ROWS($count) }, to depth { $depth }.{ $encoded ->
            [yes] {" "}Categories are one-hot encoded.
           *[no] {""}
        }{ $sampled ->
            [yes] {" "}The film samples { $used } of the { $total }.
           *[no] {""}
        }
    .note = The trees lie on their sides: the root is at the left, and yes goes up.
scratch-ask-same = Same data, same rule: could two correct programs disagree?
    .detail = Compare the trees, and say why or why not.
    .answer = Yes, wherever two { -splits } gain exactly the same. { scratch-tally }
scratch-root = { $verdict ->
        [forced] Both open with { $rule }.
        [tie] We open with { $rule }, but another { -split } gains as much.
       *[different] We open with { $rule }, and scikit-learn does not.
    }
    .detail = A { -split } is forced when it gains more than any other.
scratch-match = Now match the rest, node by node.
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
    .detail = Neither is wrong.
    .note = They are { $ours } and { $rival }.
scratch-seeds = We take the first in a tie; scikit-learn shuffles the { -features }.
    .detail = It goes another way for { $others } of { $count } seeds.
    .note = Each ring is one fit with its own random_state. Fix that seed to get the same tree every time.
scratch-scores = { $all ->
        [yes] The two trees predict alike for all { $count } test { $rows }.
       *[no] The two trees predict alike for { $same } of { $count } test { $rows }.
    }
    .detail = { $measure ->
            [accuracy] The bars show { -accuracy }.
           *[mse] The bars show MSE: shorter is better.
        }
scratch-lead = { $winner ->
        [none] In the test, it does just as well as our tree.
        [tree] In the test, our tree beats it{ scratch-margin }.
       *[stump] In the test, it beats our tree{ scratch-margin }.
    }
scratch-margin = { $measure ->
        [accuracy] {" "}by { ROWS($count) } in { $total }
       *[mse] {""}
    }
scratch-ask-stump = How would a tree with only one question do in the test?
    .answer = { scratch-lead }
scratch-stump = A stump asks only one question.
    .detail = { scratch-lead }
    .note = Always compare with a stump and with a constant answer. A small lead may be luck in the choice of test { $rows }.
scratch-answer = { $verdict ->
        [same] The two trees make the same { -splits }.
        [ties] The two trees agree wherever there is no tie.
       *[different] Here the two trees differ even without a tie.
    }
    .detail = { scratch-tally }
    .note = Deeper trees have smaller nodes, and small nodes tie more often.
