### cartlib wording, version 1, in Fluent (projectfluent.org). Keep the entries that you change and delete the rest.
### { $name } is filled in by the film. ROWS($n) counts rows by their noun, and CAP(…) adds a capital.

## Terms

-split = split
-splits = splits
-accuracy = accuracy
-gain = gain
-weighted-gain = weighted gain
-threshold = threshold
-thresholds = thresholds
-feature = feature
-features = features

## Numbers

decimal-mark = .
percent-sign = %
rows-counted = { $count } { $count ->
        [one] { $row }
       *[other] { $rows }
    }
leaves-counted = { $count } { $count ->
        [one] leaf
       *[other] leaves
    }
part-of-whole = { $part } of { $whole }

## Trees

yes = yes
no = no
question = { $rule }?
rule-threshold = { $feature } ≤ { $threshold }
rule-above = { $feature } > { $threshold }
rule-category = { $feature } is { $levels }
rule-not-category = { $feature } is not { $levels }
rule-missing = { $feature } is missing
rule-present = { $feature } is known
rule-or-missing = { $rule } or missing
list-or = { $first } or { $last }
list-and = { $first } and { $last }
list-more = { $first } or { $count } more
with-unit = { $name } ({ $unit })
split-tag = { CAP(-split) } { $number }
ask-tag = Your turn
collapsed-key = some branches folded
weighted-gain-key = under a leaf: its { -weighted-gain }
counts-weighted = counts are weighted
counts-draws = counts are draws, with repeats
criterion-gini = Gini
criterion-entropy = entropy
criterion-error = error
criterion-squared-error = MSE
criterion-gini-phrase = { criterion-gini }
criterion-entropy-phrase = { criterion-entropy }
criterion-error-phrase = the { criterion-error }
criterion-squared-error-phrase = { criterion-squared-error }
quoted = “{ $text }”

## Scores, axes and legends

label-leaves = { $count ->
        [one] leaf
       *[other] leaves
    }
label-depth = depth
label-gain = { -gain }
label-weighted-gain = { -weighted-gain }
label-accuracy = { -accuracy }
label-train = training
label-test = test
label-validation = validation
label-cross-validation = cross-validation
label-train-accuracy = training { -accuracy }
label-test-accuracy = test { -accuracy }
label-train-correct = correct in training
label-test-correct = correct in the test
label-train-mse = training MSE
label-test-mse = test MSE
label-wrong = misclassified
label-sample = { $shown } of { ROWS($count) } drawn
label-rows-used = using { $used } of { ROWS($count) }
label-features-used = using { $used } of { $count } { -features }
label-more-classes = +{ $count } more
label-zoom = zoomed in
label-squared-shares = each class’s share, squared
label-before = before
label-after = after: weighted average
label-share = share of the { $rows }
label-share-of-count = share of the count
label-leaf-size = n = { $count }
label-given-correct = correct
label-given-accuracy = { -accuracy }
label-given-mse = { criterion-squared-error }
label-mse = mean squared error (MSE)
label-trying = trying a { -split }
