## OverfittingCurve

overfitting-title = Overfitting: how deep is too deep?
overfitting-shape = depth { $depth }: { leaves-counted }
overfitting-training-rows = training: { ROWS($count) }
overfitting-fold-rows = training: { ROWS($count) } in { $folds } folds
overfitting-test-rows = test: { ROWS($count) }{ $testing ->
        [yes] {""}
       *[no] , not used
    }
overfitting-data = Does a deeper tree predict { $target } better?
    .detail = { $sampled ->
            [yes] We use a random { $count } of the { ROWS($whole) }.
           *[no] We have { ROWS($count) } to find out.
        }
    .note = Depth is the most questions that the tree may ask about one { $row }.
overfitting-hold-out = We keep { ROWS($count) } back for a test.
    .detail = The tree learns from the others only.
    .note = The test { $rows } are drawn at random, and stand for the new cases that the tree will meet.
overfitting-baseline = { $measure ->
        [mse] Always predicting the mean, { $label }, gives a test MSE of { $test }.
       *[accuracy] Always answering “{ $label }” scores { $test } on the test.
    }
    .detail = That is the baseline to beat.
    .note = The baseline is a tree with no questions. It takes its answer from the training { $rows }.
overfitting-baseline-label = baseline { $test }
overfitting-stump = Depth 1 asks one question: { $rule }
    .detail = { $measure ->
            [mse] Its MSE is
           *[accuracy] It scores
        } { $train } in training and { $test } on the test.
overfitting-ask-curves = What will each curve do as the tree deepens?
    .detail = Sketch both, up to depth { $depth }.
    .answer = The training score can never get worse, and ends at { $train }. The test score starts at { $first } and ends at { $test }.
overfitting-deeper = By depth { $depth }, { $measure ->
        [mse] the training MSE is { $train }
       *[accuracy] training { -accuracy } reaches { $train }
    }.
    .detail = { $trend ->
            [worse] On the test it gets worse: from { $first } to { $test }.
            [better] On the test it goes from { $first } to { $test }.
           *[same] On the test it ends where it began, at { $test }.
        }
    .note = More depth can never hurt the training score, so that score cannot choose the depth.
overfitting-gap = { $verdict ->
        [overfit] This gap is overfitting.
        [harmless] This gap is how much the training score flatters.
       *[none] Here the deepest tree shows no gap in favour of training.
    }
    .detail = { $verdict ->
            [overfit] The deep tree has learnt quirks of its own { $rows }.
            [harmless] Still, no shallower tree does better on the test.
           *[none] It does at least as well on the test { $rows }.
        }
overfitting-ask-depth = Which depth would you choose?
    .detail = And could you still trust its test score?
    .answer = The test curve is best at depth { $depth }. But a depth picked by the test { $rows } has been fitted to them, so its test score flatters it too.
overfitting-peak = The test score is best at depth { $depth }.
    .detail = { $size ->
            [none] But depth { $second } does just as well.
           *[other] { $measure ->
                    [mse] Its MSE is { overfitting-only }{ $lead } below that of depth { $second }.
                   *[accuracy] It beats depth { $second } by { overfitting-only }{ ROWS($lead) } in { $total }.
                }
        }
    .note = Another draw of test { $rows } could move this peak.
overfitting-only = { $size ->
        [slim] only{" "}
       *[other] {""}
    }
overfitting-folds = Choosing by the test would spoil the test.
    .detail = Instead, we deal the training { $rows } into folds.
    .note = Once the test { $rows } have helped to choose, they are no longer new to the model.
overfitting-validate = Each fold in turn scores trees grown on the others.
    .detail = This is cross-validation.
overfitting-one-fold = one fold
overfitting-mean = mean
overfitting-near = within one standard error
overfitting-choice = The mean of the folds picks depth { $depth }.
    .detail = { $count ->
            [one] No other depth comes close.
           *[other] The choice is not sharp: { $count } depths nearly tie.
        }
    .note = The shaded band spans the folds. The standard error is their standard deviation at the best depth over the root of their number. Another shuffle may pick another depth; among near ties, many prefer the shallowest.
overfitting-chosen = chosen
overfitting-test = Only now do we test our choice: { $measure ->
        [mse] MSE{" "}
       *[accuracy] {""}
    }{ $test }.
    .detail = { $at_peak ->
            [yes] The folds found the test’s best depth.
           *[no] It misses the test’s best: both curves are noisy.
        }
    .note = The test played no part in the choice, so this score is a fair estimate. The test curve’s best owes something to luck, and so does the folds’ pick.
overfitting-answer = { $verdict ->
        [overfit] Deeper trees fit their own { $rows } better, but not always new ones.
       *[other] Only new { $rows } can say how deep to grow.
    }
    .detail = { $same ->
            [yes] Here the folds picked the deepest tree tried.
           *[no] On the test: { $test } with { leaves-counted }, { $other } with { $most }.
        }
