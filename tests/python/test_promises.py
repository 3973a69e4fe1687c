"""What a release has promised still holds. The files in released/ only ever grow."""

import pickle
from pathlib import Path

import enumbridge as eb

RELEASED = Path(__file__).parent / "released"


def lines(name):
    return (RELEASED / name).read_text().splitlines()


def test_the_public_names():
    modules = [eb, *(value for name in dir(eb) if type(value := getattr(eb, name)) is type(eb))]
    names = {f"{module.__name__}.{name}" for module in modules for name in dir(module)}
    assert names == set(lines("public_names.txt"))


def test_the_neutral_numbers():
    for enum, name, number in map(str.split, lines("neutral_numbers.txt")):
        assert getattr(eb, enum)[name] == int(number)


def test_printed_names():
    # A line holds the enum and the identifier, and then the label if there is one.
    for enum, *spellings in map(str.split, lines("printed_names.txt")):
        member = eb.lookup(enum).parse(spellings[-1])
        assert (member.name, str(member)) == (spellings[0], spellings[-1])


def test_pickles():
    members = pickle.loads((RELEASED / "members-0.1.pickle").read_bytes())
    assert members == [
        eb.onnx.DataType.FLOAT16,
        eb.nd4j.LogicOp.LoopCond,
        eb.ElementType.bool,
        eb.migraphx.ShapeType.at("6.2").tuple_type,
        eb.miopen.DataType.at("6.0").miopenInt8x4,
    ]


def test_a_pickle_outlives_its_members_removal():
    stored = pickle.dumps(eb.miopen.DataType.miopenHalf, 0).replace(b"Half", b"Int8x4")
    assert pickle.loads(stored) is eb.miopen.DataType.at("6.0").miopenInt8x4
