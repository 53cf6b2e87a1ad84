from campaigns.evaluation.funder.pooling import Observation, Pooled, pool


def test_a_figure_needs_five_different_people_however_many_facts_it_has():
    four = [Observation("unaided", person, 1) for person in range(4)] * 10
    five = [Observation("stayed", person, 1) for person in range(5)]
    assert pool([*four, *five]) == [Pooled("stayed", 5, 5)]
