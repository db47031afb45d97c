## OverfittingCurve

overfitting-title = Overfitting: how deep is too deep?
overfitting-training-rows = training: { ROWS($count) }
overfitting-fold = fold { $n }
overfitting-test-rows = test: { ROWS($count) }{ $hidden ->
        [yes] , hidden
       *[no] {""}
    }
overfitting-data = Does a deeper tree predict { $pima ->
        [yes] diabetes
       *[no] “{ $target }”
    } better?
    .detail = We have { ROWS($count) }.
    .note = Depth is the most questions that the tree may ask about one { $row }.
overfitting-hold-out = We set { ROWS($count) } aside as a test.
    .detail = The tree never learns from them.
    .note = The test { $rows } are drawn at random, and stand for the new cases that the tree will meet.
overfitting-baseline = { $measure ->
        [mse] Always predicting the mean, { $label }, gives a test MSE of { $test }.
       *[accuracy] Always answering “{ $label }” scores { $test } on the test.
    }
    .detail = That is our baseline.
    .note = The baseline is a tree with no questions. It takes its answer from the training { $rows }.
overfitting-baseline-label = baseline { $test }
overfitting-stump = Depth 1 allows a single { -split }.
    .detail = { $measure ->
            [mse] Its MSE is
           *[accuracy] It scores
        } { $train } in training, { $test } on the test.
    .note = Each leaf answers with its training { $rows }’ { $measure ->
            [mse] mean
           *[accuracy] majority
        }. Other training { $rows } could give another { -threshold }.
overfitting-gap-label = gap
overfitting-ask-curves = What will each curve do as the tree deepens?
    .detail = Sketch both, up to depth { $depth }.
    .answer = The training score can never get worse, and ends at { $train }. The test score starts at { $first } and ends at { $test }.
overfitting-change = from { $first } to { $test }
overfitting-deeper = By depth { $depth }, { $measure ->
        [mse] the training MSE is { $train }
       *[accuracy] training { -accuracy } reaches { $train }
    }.
    .detail = { $trend ->
            [worse] On the test it gets worse: { overfitting-change }.
            [better] On the test it goes { overfitting-change }.
           *[same] On the test it ends where it began, at { $test }.
        }
    .note = More depth can never hurt the training score, so that score cannot choose the depth.
overfitting-gap = { $verdict ->
        [overfit] { $trend ->
                [worse] Better
               *[other] Past depth { $peak }, better
            } in training, worse on the test: that is overfitting.
        [harmless] This gap is how much the training score flatters.
       *[none] Here the deepest tree shows no gap in favour of training.
    }
    .detail = { $verdict ->
            [overfit] Deep trees memorise their own { $rows }.
            [harmless] Still, no shallower tree does better on the test.
           *[none] It does at least as well on the test { $rows }.
        }
    .note = A small gap is normal. The warning sign is a test score that worsens while the training score improves. With few test { $rows }, a single dip or bump may be chance.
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
overfitting-folds = But choosing by the test inflates its score.
    .detail = Hide it, and deal the rest into { $folds } folds.
    .note = Once the test { $rows } have helped to choose, they are no longer new to the model. The training curve cannot choose either: it always favours more depth.
overfitting-validate = Train on { $others } folds, score on the other, and rotate.
    .detail = This is cross-validation.
    .note = Each thin curve is one fold’s score, for trees of every depth grown without it.
overfitting-one-fold = one fold
overfitting-mean = folds’ mean
overfitting-near = within one standard error
overfitting-choice = The mean of the folds picks depth { $depth }.
    .detail = There, folds range from { $low } to { $high }.
    .note = Another shuffle into folds may pick another depth.
overfitting-simplest = { $count ->
        [one] No other depth is within one standard error of the best.
       *[other] The choice is not sharp: { $count } depths tie within the folds’ noise.
    }
    .detail = { $count ->
            [one] So depth { $depth } is a clear choice.
           *[other] A common rule takes the simplest: depth { $depth }.
        }
    .note = The standard error measures the noise in the best mean: the folds’ standard deviation over the square root of their number. Taking the shallowest tree inside the band is the one-standard-error rule.
overfitting-pick-best = best mean: depth { $depth } ({ leaves-counted })
overfitting-pick-simplest = simplest near tie: depth { $depth } ({ leaves-counted })
overfitting-scores = { $measure ->
        [mse] has MSE
       *[accuracy] scores
    }
overfitting-test = On the test, depth { $depth } { overfitting-scores } { $test }{ $same ->
        [yes] {""}
       *[no] ; depth { $simplest } { overfitting-scores } { $other }
    }.
    .detail = { $same ->
            [yes] In practice, this is our only look at the test.
           *[no] In practice, we would test only one.
        }
    .note = Neither pick used the test, so each score is a fair estimate, though a noisy one. Decide on the rule beforehand: keeping whichever pick tests better would be peeking again.
overfitting-answer = { $verdict ->
        [overfit] Too deep: { $measure ->
                [mse] the MSE is { $train } in training, but rises to { $test } on the test.
               *[accuracy] training reaches { $train }, but the test falls to { $test }.
            }
       *[other] Only new { $rows } can say how deep to grow.
    }
    .detail = That { $standing ->
            [near] is about
            [worse] is worse than
           *[better] still beats
        } the baseline, { $baseline }.{ $picked ->
            [yes] {""}
           *[no] {" "}Our pick, depth { $pick }, { overfitting-scores } { $other }.
        }
    .note = The training score always favours more depth. Choose the depth by cross-validation, and keep the test for the end.
