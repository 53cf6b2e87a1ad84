import hashlib
import hmac
from collections import Counter

from rules.chance import Chance, pick, pick_weighted


def test_a_number_is_the_hmac_of_the_secret_the_purpose_and_a_counter():
    digest = hmac.new(b"secret", b"tile:3", hashlib.sha256).hexdigest()
    assert Chance("secret").number("tile", 3) == int(digest, 16)


def test_a_draw_leaves_the_old_chance_able_to_repeat_it():
    chance = Chance("secret")
    first, used = chance.draw("tile")
    assert chance.draw("tile")[0] == first
    assert used.draw("tile")[0] != first


def test_drawing_for_one_purpose_does_not_move_another():
    chance = Chance("secret")
    _, used = chance.draw("tile")
    assert used.draw("threat")[0] == chance.draw("threat")[0]


def test_secrets_give_different_numbers():
    assert Chance("one").number("tile", 0) != Chance("two").number("tile", 0)


def test_every_choice_is_picked_equally_often():
    assert Counter(pick(number, "abc") for number in range(30)) == dict.fromkeys("abc", 10)


def test_weighted_choices_are_picked_by_their_weights():
    weights = {"a": 3, "never": 0, "b": 7}
    assert Counter(pick_weighted(number, weights) for number in range(100)) == {"a": 30, "b": 70}
