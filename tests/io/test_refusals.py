"""What is ambiguous is refused, and every piece of advice works when it is followed."""

import ast
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import yaml

import egozones as ez
from egozones.advice import advising
from egozones.cli import main

INPUTS = Path(__file__).parents[1] / "inputs"
RING = "".join(f"n{chr(97 + i)}x,n{chr(98 + i)}x\n" for i in range(12))
PATH = "".join(f"{i} {i + 1}\n" for i in range(12))
PAIRS = "".join(f"{u},{v},{int(u < 'b')}\n" for u in "abcd" for v in "abcd" if u < v)
BIOGRID = "Official Symbol Interactor A\tOfficial Symbol Interactor B\tExperimental System Type\t"
BIOGRID += "Organism Interactor A\tOrganism Interactor B\n"
OPTION = r"\w+=(?:'[^']*'|\w+)"

# The text, what the message says, the options at first, and the edges that each advice gives.
ADVISED = [
    ("1 2 1700000000\n2 3 1700000500\n", "line 1.*column 3.*Unix", {}, [2, 2]),
    ("a;b;1,234\nb;c;2\n", "line 1.*decimals or thousands", {}, [2, 2]),
    ("a pp b\nb pp c\n", "line 1.*column 3.*holds text", {}, [2, 2]),
    ("1 2\n2 3\n3 4 5 6\n4 1\n", "line 3 has more cells", {}, [4, 6]),
    ("1 2 3 4\n2 3 4 5\n3 4 5 6\n4 5\n", "line 4 has fewer cells", {}, [4, 10]),
    ("a,b,c\nb,a,d\nd,a,e\n", "holds text", {}, [2, 3, 5]),
    ("a: b, c\nb: a\nc: a, d\n", "colon", {}, [3]),
    (PATH + " ".join(map(str, range(200))), "line 13 has 200 cells", {}, [210]),
    ("a,b\n#b,c\nc,d\n", "line 2.*comment", {}, [3, 2]),
    ("Kunde,Produkt\n" + RING, "line 1 may name the columns", {}, [12, 13]),
    ("13 12\n" + PATH, "line 1 may be an edge or not", {}, [12, 13]),
    ("% bip unweighted\n1 1\n1 2\n", "two-mode", {}, [1, 1]),
    ("paper,author\np,a\np,b\n", "papers and their authors", {}, [1, 1]),
    ("title,author\nT,a\nU,c\nT,b\n", "share a title", {"two_mode": "full"}, [1]),
    ("a,b,1\nb,c,n/a\n", "line 2.*'n/a'", {}, [2]),
    ("a,b,n/a\nb,c,1\nc,a,2\n", "line 1.*'n/a'", {}, [3]),
    ("a,b,1\nb,c,inf\n", "line 2.*finite", {}, [2, 1, 2]),
    ("a,b,1\nb,c,-1\n", "line 2.*negative", {}, [1, 2]),
    ("a,b,1\nb,a,2\n", "line 1 and line 2", {}, [1, 1]),
    ("a,b,1\na,b,2\n", "line 1 and line 2", {}, [1]),
    ("from,to,linked\n" + PAIRS, "every pair", {}, [3, 6]),
    ("p,q,r,weight\na,b,c,1\nb,c,d,1\n", "unclear which columns", {}, [2, 2]),
    (",p,q,r,s\nx,0,1,0,1\ny,1,1,0,0\n", "matrix", {}, [2]),
    ("a b\nb c\n", "line 1.*no second node", {"format": "sif"}, [2]),
    ("a,b\nb,c\n".encode("utf-16-le"), "not text", {}, [2]),
    (BIOGRID + "A\tB\tgenetic\t1\t1\nA\tC\tphysical\t1\t2\n", "no interaction", {}, [1, 1]),
    ((INPUTS / "tables" / "gephi-people.csv").read_text(), "table of nodes", {}, [10]),
    ((INPUTS / "tables" / "attendance.csv").read_text(), "matrix", {}, [10]),
]
CASES = pytest.mark.parametrize(
    ("text", "message", "given", "edges"), ADVISED, ids=[case[1] for case in ADVISED]
)


def refusal(source, **options):
    with pytest.raises(ez.InputError) as error:
        ez.as_network(source, **options)
    return str(error.value)


def advice_in(message):
    calls = re.findall(rf"{OPTION}(?:, {OPTION})*(?!\w)", message.replace("weight, ", "weight; "))
    keywords = (ast.parse(f"f({call})").body[0].value.keywords for call in calls)
    return [{k.arg: ast.literal_eval(k.value) for k in call} for call in keywords]


@CASES
def test_advice_works_when_followed(file, text, message, given, edges):
    path = file(text)
    said = refusal(path, **given)
    assert re.search(f"network.txt: .*{message}", said)
    assert [ez.read_network(path, **given | way).n_edges for way in advice_in(said)] == edges


@CASES
def test_advice_is_spelt_for_the_command_and_for_a_study(file, text, message, given, edges):
    path = file(text)
    ways = advice_in(refusal(path, **given))
    with advising("command"):
        said = refusal(path, **given)
    assert not advice_in(said)
    for typed in re.findall(r"(?m)^To read .*, pass (.*)", said):
        first = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
        assert main(["info", str(path), *first, *shlex.split(typed)]) == 0
    with advising("study"):
        said = refusal(path, **given)
    for typed in re.findall(r"(?m)^To read .*, pass (.*)", said):
        assert yaml.safe_load("{" + typed + "}") in ways


def test_a_refusal_shows_the_first_rows_and_each_reading(file):
    assert refusal(file("p,q,r,weight\na,b,c,1\nb,c,d,1\n")).splitlines()[1:5] == [
        "    p | q | r | weight",
        "    a | b | c | 1",
        "    b | c | d | 1",
        "To read edges between 'p' and 'q', pass source='p', target='q'",
    ]


def test_a_small_square_array_is_a_question():
    array = np.array([[0, 1, 2], [1, 0, 2], [2, 3, 1]])
    ways = advice_in(refusal(array))
    assert [ez.as_network(array, **way).n_nodes for way in ways] == [4, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a,"b\nb,c\nc,d"\n', "line 1.*quote"),
        ('from,to,note\na,b,"open\nb,c,x\n', "line 2.*quote"),
        ("from,to\nSmith, J,Lee\nLee,Kim\n", "line 2.*3 cells"),
        ("from\na\nb\nc\n", "two columns"),
        ("to,weight\na,1\n", "no list of edges"),
        ("1,2.0\n2,3.0\n", "line 1.*whole numbers"),
        ("from,to\n", "no data rows"),
        ('{"nodes": [], "links": []}', "JSON"),
        ("".join(f"n{i} {i % 2}\n" for i in range(8)), "table of nodes"),
        ("node,community\n" + "".join(f"{i},{i % 3}\n" for i in range(8)), "table of nodes"),
        ("gene,day1,day2\n" + "".join(f"g{i},{i},{i % 3}\n" for i in range(8)), "matrix"),
        ("name,mail,age\n" + "".join(f"n{i},m{i},{i}\n" for i in range(8)), "table of nodes"),
        ("0 1 1\n1 0 1\n1 1 0\n0 0 1\n1 0 1\n", "matrix"),
    ],
)
def test_what_is_no_network_is_refused(file, text, message):
    assert re.search(f"network.txt: .*{message}", refusal(file(text)))


def test_no_message_spells_an_option_by_hand():
    for module in (Path(ez.__file__).parent / "io").rglob("*.py"):
        if module.name == "delivery.py":  # which serves only the command
            continue
        texts = (
            n.value for n in ast.walk(ast.parse(module.read_text())) if type(n) is ast.Constant
        )
        assert not [text for text in texts if re.search(r"(^|\s)--[a-z]", str(text))], module
