import numpy as np
import pytest
from awkward_tables import AWKWARD, large, table
from layout import walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.films.pruning import cost_of, study_pruning
from cartlib.tree import ImposedCutError, Limits, grow, prune


@pytest.mark.parametrize("seed", range(10))
def test_validation_picks_a_smaller_and_better_tree(seed):
    study = study_pruning(Options(seed=seed))
    full, held = study.growth.tree, study.parts.held
    wrong = [(prune(full, subtree.alpha).predict(held.X) != held.y).sum() for subtree in study.path]
    assert [subtree.validation_errors for subtree in study.path] == wrong
    assert [study.at(subtree.alpha) for subtree in study.path] == list(study.path)
    assert study.best.validation_errors == min(wrong) < wrong[0]
    smaller = study.path[study.path.index(study.best) + 1 :]
    assert all(subtree.validation_errors > min(wrong) for subtree in smaller)


def test_the_printed_alpha_prunes_alike_in_scikit_learn():
    study = study_pruning(Options())
    train, held, _ = study.parts
    theirs = DecisionTreeClassifier(ccp_alpha=study.best.alpha, random_state=0).fit(train.X, train.y)
    assert theirs.get_n_leaves() == study.best.stage.n_leaves == 3
    assert (theirs.predict(held.X) != held.y).sum() == study.best.validation_errors


@pytest.mark.parametrize("seed", range(10))
def test_each_stop_rule_really_refuses_the_split(seed):
    study = study_pruning(Options(seed=seed))
    (tree, offer), train = study.doubtful, study.parts.train
    rows = train.rows(tree.reaches(offer.node, train.X))
    for rule, limit, _ in study.refusals():
        if rule == "min_samples_leaf":
            with pytest.raises(ImposedCutError, match=rule):
                grow(rows.X, rows.y, limits=Limits(min_samples_leaf=limit), imposed=[offer.split])
        else:
            stopped = grow(train.X, train.y, limits=Limits(**{rule: limit})).tree
            assert offer.node not in stopped.nodes or stopped[offer.node].is_leaf
    assert study.refusals()[0].limit == tree.depth


@pytest.mark.parametrize("seed", range(10))
def test_the_weakest_link_sets_the_price_at_which_pruning_pays(seed):
    study = study_pruning(Options(seed=seed))
    (weakest, *rivals), (full, first, *_), tree = study.weak_links, study.path, study.growth.tree
    assert weakest.worth == pytest.approx(first.stage.alpha)
    assert weakest.worth <= min(link.worth for link in rivals) * (1 + 1e-9)
    for link in study.weak_links:
        assert link.rise == pytest.approx(tree[link.id].impurity)  # the full tree's leaves are pure
        assert link.saved == len(tree.leaves) - len(tree.collapsed([link.id]).leaves)
    assert cost_of(full.stage, study.low_alpha) < cost_of(first.stage, study.low_alpha)
    assert cost_of(full.stage, first.alpha) > cost_of(first.stage, first.alpha)


def test_the_sums_on_screen_can_be_checked_by_hand():
    film = walk("Pruning")
    assert {"6/100", "0.278", "2", "0.0083", "0.0093"} <= set(film.texts["weakest"])
    assert {"0.0167", "0.009", "0.171", "0.1697"} <= set(film.texts["collapse"])
    assert film.beats["chosen"].headline == "Validation picks 3 leaves: any α from about 0.017 to 0.16."


@pytest.mark.parametrize("seed", [0, 1, 8])
def test_the_film_tells_its_own_numbers(seed):
    film = walk("Pruning", seed=seed)
    full, chosen = film.results["path"][0], film.results["chosen"]
    caption = film.beats["answer"].caption
    assert f"only {chosen['leaves']} of the {full['leaves']}" in caption
    assert f"α = {chosen['ccp_alpha']}" in film.texts["chosen"]
    assert f"from {full['validation_accuracy']:.1%} to {chosen['validation_accuracy']:.1%}" in caption
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize(("alpha", "leaves"), [(0, 19), (0.011, 9), (5, 1)])
def test_a_requested_alpha_ends_the_film(alpha, leaves):
    film = walk("Pruning", ccp_alpha=alpha, test_size=0.5)
    assert (film.results["requested"]["leaves"], film.results["validation_rows"]) == (leaves, 100)
    assert f"keeps {leaves} of the 19" in list(film.beats.values())[-1].caption


@pytest.mark.parametrize("make", AWKWARD)
def test_a_users_table(make):
    path = walk("Pruning", data=make(), lang="es", ask=True).results["path"]
    assert path[0]["leaves"] > path[-1]["leaves"] == 1


def test_a_sample_is_stated():
    film = walk("Pruning", data=large())
    assert film.results["train_rows"] + film.results["validation_rows"] == 2000
    assert all("using 2000 of 50\u202f000 rows" in texts for texts in film.texts.values())


def test_tables_with_nothing_to_prune_are_refused():
    y = np.arange(20) % 2
    with pytest.raises(UsageError, match="3 leaves or more"):
        study_pruning(Options(data=table(y[:, None] * 1.0, y)))
    with pytest.raises(UsageError, match="--test-size"):
        study_pruning(Options(data=table(y[:, None] * 1.0, y), test_size=0.99))


def test_a_late_gain_is_pointed_out_only_if_validation_keeps_it():
    assert not study_pruning(Options()).poor_then_good
    X = np.random.default_rng(0).uniform(-1, 1, (300, 2))
    study = study_pruning(Options(data=table(X, (X.prod(axis=1) > 0).astype(int))))
    poor, good = map(study.best.stage.tree.weighted_gain, study.poor_then_good)
    assert good > 2 * poor
