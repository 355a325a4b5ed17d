"""The comparison can fail, and the recorded answers fit the table and plain arithmetic."""

import math
import struct
import unittest

from answers import key, read_answers
from formats import FLOATS, agree
from forms import read_forms
from instructions import faults
from operands import cases

ONE = 0x3F800000
FORMS = read_forms()
ANSWERS = read_answers()


def recorded(code):
    form = next(form for form in FORMS if form.code == code)
    return form, ANSWERS[key(form)]


class Comparison(unittest.TestCase):
    def test_an_exact_form_allows_no_difference(self):
        self.assertFalse(agree("f32", "", ONE, ONE + 1))
        self.assertFalse(agree("f32", "", 0, 0x80000000))
        self.assertFalse(agree("f16x2", "", 0x3C003C00, 0x3C013C00))

    def test_a_tolerance_has_an_end(self):
        self.assertTrue(agree("f32", "ulp=2", ONE, ONE + 3))
        self.assertFalse(agree("f32", "ulp=2", ONE, ONE + 4))
        self.assertTrue(agree("f32", "relative=-11", ONE, ONE + 4096))
        self.assertFalse(agree("f32", "relative=-11", ONE, ONE + 4098))
        self.assertFalse(agree("f32", "ulp=2", ONE, 0x7FFFFFFF))
        self.assertFalse(agree("f32", "ulp=2", 0x7F800000, 0x7F7FFFFF))

    def test_nans_differ_unless_they_are_doubles_or_the_form_allows_it(self):
        self.assertFalse(agree("f32", "", 0x7FFFFFFF, 0x7FC00000))
        self.assertTrue(agree("f32", "any-nan", 0x7FFFFFFF, 0x7FC00000))
        self.assertTrue(agree("f64", "", 0xFFF8 << 48, 0x7FF8 << 48))
        self.assertFalse(agree("f64", "", 0xFFF8 << 48, 0x7FF0 << 48))

    def test_a_fault_shows_the_operands_and_both_results(self):
        form, wanted = recorded("add.u32 %x, %a, %b")
        got = [*wanted[:11], 5, *wanted[12:]]
        self.assertEqual(faults(form, wanted, got), ["case 11: a=0x1 b=0x1: wanted x=0x2, got 0x5"])


class Fixture(unittest.TestCase):
    def test_each_form_has_its_answers_and_none_are_left_over(self):
        sizes = [(key(form), len(cases(form.operands)) * len(form.results)) for form in FORMS]
        self.assertEqual(sizes, [(name, len(values)) for name, values in ANSWERS.items()])

    def test_answers_line_up_with_their_operands(self):
        form, answers = recorded("mul.hi.u64 %x, %a, %b")
        self.assertEqual(answers, [a * b >> 64 for a, b in cases(form.operands)])

    def test_an_accurate_result_is_within_the_tolerance(self):
        for name, function in (("sin", math.sin), ("cos", math.cos), ("tanh", math.tanh)):
            form, answers = recorded(f"{name}.approx.f32 %x, %a")
            exact = (function(FLOATS["f32"].value(a)) for (a,) in cases(form.operands))
            got = [int.from_bytes(struct.pack("<f", value), "little") for value in exact]
            self.assertEqual(faults(form, answers, got), [])


if __name__ == "__main__":
    unittest.main()
