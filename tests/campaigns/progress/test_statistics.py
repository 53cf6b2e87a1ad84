"""The published values are those of the R packages gasr and SingleCaseES."""

from random import Random

import pytest

from campaigns.progress.statistics import goal_attainment, nonoverlap


@pytest.mark.parametrize(
    ("levels", "published"),
    [((-1, -1, 0, 0, -1), 40.95466), ((0, -1, 0), 45.43565), ((1, 1, 1), 63.69306)],
)
def test_t_scores_are_the_published_ones_at_any_equal_weight(levels, published):
    for weight in (1, 3):
        assert goal_attainment(levels, [weight] * len(levels)) == pytest.approx(published, abs=1e-5)


def test_a_weightier_goal_counts_for_more():
    # 50 + 10·(3 − 1) / √(0.7·10 + 0.3·16)
    assert goal_attainment([1, -1], [3, 1]) == pytest.approx(55.82223, abs=1e-5)


@pytest.mark.parametrize(
    ("baseline", "during", "value", "error", "interval"),
    [
        (
            [20, 20, 26, 25, 22, 23],
            [28, 25, 24, 27, 30, 30, 29],
            *(0.9166667, 0.06900656, (0.5973406, 0.9860176)),
        ),
        (
            [4, 3, 4, 3, 4, 7, 5, 2, 3, 2],
            [5, 9, 7, 9, 7, 5, 9, 11, 11, 10, 9],
            *(0.9636364, 0.03192622, (0.7499741, 0.9950729)),
        ),
    ],
)
def test_nonoverlap_is_the_published_one(baseline, during, value, error, interval):
    found = nonoverlap(baseline, during)
    assert (found.value, found.standard_error) == pytest.approx((value, error), abs=1e-7)
    assert (found.lower, found.upper) == pytest.approx(interval, abs=1e-4)


def test_three_points_that_do_not_overlap_are_no_certainty():
    found = nonoverlap([1, 2, 3], [4, 5, 6])
    assert (found.value, found.upper) == (1, 1)
    assert found.lower == pytest.approx(0.501, abs=1e-3)
    assert found.standard_error > 0


def test_two_points_in_a_phase_are_too_few():
    assert nonoverlap([1, 2], [3, 4, 5]) is None
    assert nonoverlap([1, 2, 3], [4, 5]) is None


def test_turning_the_direction_mirrors_the_result():
    random = Random(1)
    for _ in range(100):
        phases = [random.choices(range(4), k=random.randint(3, 8)) for _ in range(2)]
        up, down = nonoverlap(*phases), nonoverlap(*phases, higher_is_better=False)
        assert 0 <= up.lower <= up.value <= up.upper <= 1
        assert (down.value, down.lower) == pytest.approx((1 - up.value, 1 - up.upper))
        assert down.standard_error == pytest.approx(up.standard_error)
