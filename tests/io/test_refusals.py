"""What is ambiguous is refused, and every piece of advice works when it is followed."""

import ast
import io
import json
import re
import shlex
import traceback
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import yaml

import egozones as ez
from egozones import limits
from egozones.advice import advising, options
from egozones.cli import main
from egozones.study.config import NetworkEntry

INPUTS = Path(__file__).parents[1] / "inputs"
RING = "".join(f"n{chr(97 + i)}x,n{chr(98 + i)}x\n" for i in range(12))
PATH = "".join(f"{i} {i + 1}\n" for i in range(12))
PAIRS = "".join(f"{u},{v},{int(u < 'b')}\n" for u in "abcd" for v in "abcd" if u < v)
BIOGRID = "Official Symbol Interactor A\tOfficial Symbol Interactor B\tExperimental System Type\t"
BIOGRID += "Organism Interactor A\tOrganism Interactor B\n"
OPTION = r"\w+=(?:'[^']*'|\d+\.\d+|\w+)"
GAF = "".join(f"DB\t{g}\t{g}\t\tGO:1\tR\tIDA\t\tC\t\t\tprotein\ttaxon:1\n" for g in "AB")
KNIT = [(i, (i + step) % 12) for step in (1, 3) for i in range(12)]
DISTANCES = "".join(",".join(str(abs(u - v)) for v in range(5)) + "\n" for u in range(5))


def packed(write):
    stream = io.BytesIO()
    write(stream)
    return stream.getvalue()


def archive(stream):
    with zipfile.ZipFile(stream, "w") as two:
        two.writestr("one.txt", "a b\n")
        two.writestr("other.txt", "a b\nb c\n")


def workbook(stream):
    with pd.ExcelWriter(stream) as book:
        for sheet in "xy":
            pd.DataFrame({"from": ["a"], "to": ["b"]}).to_excel(book, sheet_name=sheet)


# The text, what the message says, the options at first, and the edges that each advice gives.
ADVISED = [
    ("1 2 1700000000\n2 3 1700000500\n", "column 3.*times", {}, [2, 2]),
    ("a;b;1,234\nb;c;2\n", "line 1.*decimals or thousands", {}, [2, 2]),
    ("a pp b\nb pp c\n", "unclear", {}, [2, 2, 2, 2]),
    ("1 2\n2 3\n3 4 5\n4 1\n", "line 3 has more cells", {}, [5, 4, 1, 1]),
    ("a,b,c\nb,a,d\nd,a,e\n", "unclear", {}, [2, 3, 3, 5]),
    ("a: b, c\nb: a\nc: a, d\n", "colon", {}, [3]),
    (PATH + " ".join(map(str, range(200))), "line 13 has 200 cells", {}, [210]),
    ("a,b\n#b,c\nc,d\n", "line 2.*comment", {}, [3, 2]),
    ("Kunde,Produkt\n" + RING, "line 1 may name the columns", {}, [12, 13]),
    ("13 12\n" + PATH, "line 1 may be an edge or not", {}, [12, 13]),
    ("% bip unweighted\n1 1\n1 2\n", "two-mode", {}, [2, 1, 1]),
    ("paper,author\np,a\np,b\n", "papers and their authors", {}, [1, 1]),
    ("title,author\nT,a\nU,c\nT,b\n", "share a title", {"two_mode": "full"}, [1]),
    ("p a b\nq a c\nq b d\n", "unclear", {"two_mode": "full"}, [1, 1, 1, 6]),
    ("a,b,1\nb,c,n/a\n", "line 2.*'n/a'", {}, [2]),
    ("a,b,n/a\nb,c,1\nc,a,2\n", "line 1.*'n/a'", {}, [3]),
    ("a,b,1\nb,c,inf\n", "line 2.*finite", {}, [2, 1, 2]),
    ("a,b,1\nb,c,-1\n", "line 2.*negative", {}, [1, 2]),
    ("a,b,1\nb,a,2\n", "line 1 and line 2", {}, [1, 1]),
    ("a,b,1\nb,a,2\nb,a,3\n", "line 1 and line", {}, [1]),
    ("a,b,1\na,b,2\n", "line 1 and line 2", {}, [1]),
    ("from,to,linked\n" + PAIRS, "may hold the weights", {}, [3, 6]),
    ("from,to,calls,messages\na,b,1,0\nb,c,2,3\n", "may hold the weights", {}, [2, 1, 2]),
    ("p,q,r,weight\na,b,c,1\nb,c,d,1\n", "unclear which columns", {}, [2, 2, 2]),
    (",p,q\nx,0,1\ny,1,1\nz,2,0\n", "two columns may number", {}, [4, 3, 2]),
    ("a b\nb c\n", "line 1.*no second node", {"format": "sif"}, [2]),
    ("a,b\nb,c\n".encode("utf-16-le"), "not text", {}, [2]),
    (BIOGRID + "A\tB\tgenetic\t1\t1\nA\tC\tphysical\t1\t2\n", "no interaction", {}, [1, 1]),
    ((INPUTS / "tables" / "gephi-people.csv").read_text(), "table of nodes", {}, [10]),
    ((INPUTS / "tables" / "attendance.csv").read_text(), "matrix", {}, [12, 1, 10, 10]),
    ("a b 0\nb c 0\n", "column 3", {}, [2, 0]),
    ("a b 2015\nb c 2016\n", "column 3.*times", {}, [2, 2]),
    (
        "".join(f"{i},{u},{v}\n" for i, (u, v) in enumerate(KNIT)),
        "rows. numbers",
        {},
        [24, 11, 24, 36],
    ),
    ("20 1 2\n40 2 3\n40 1 3\n", "may hold times", {}, [3, 3, 2, 5]),
    ("a\tb,c\nb\ta,c\nc\ta\n", "several nodes in a cell", {}, [3]),
    ("tf,target,source\na,b,db\nb,c,db\n", "unclear", {}, [2, 2, 2]),
    ("user,movie\n1,1\n1,2\n2,3\n", "one kind of node or two", {}, [3, 2]),
    ("0 1 1\n1 0 1\n1 1 0\n", "adjacency matrix or not", {}, [3, 1]),
    ("from,to\nto,be\n", "line 1 may name the columns", {}, [1, 2]),
    ("Our lab\tsheet 2\n\n" + RING.replace(",", "\t"), "line 1 may name", {}, [12, 13]),
    ("Our lab\tA\nLAB\tB\n\n" + "a1\tb2\n" * 5, "line 1 may name", {}, [2, 3]),
    (",a,b\na,0,x\nb,x,0\n", "'x' is not a number", {}, [1]),
    (GAF, "table of groups .GAF.", {}, [1]),
    ("paper,author\np,a\np,b\np,c\n", "left out", {"two_mode": "full", "max_authors": 2}, [3]),
    ("n1,n2\n" + "".join(f"n1{u},n1{v}\n" for u, v in KNIT), "line 1 may name", {}, [24, 25]),
    ("chr1\t1000\t1400\nchr1\t2000\t2400\n", "no list of edges", {}, [2, 2, 2, 4]),
    ("start,end\n1000,1400\n2000,2400\n", "one kind of node or two", {}, [2, 2]),
    ("a pp b 0.5\nb pp c 0.25\n", "SIF has no weights", {"format": "sif"}, [2]),
    ("0.5 1 2\n0.25 2 3\n0.5 3 4\n", "no list of edges", {}, [3, 3, 3, 6]),
    ("a b 20200131\nb c 20200201\n", "column 3.*times", {}, [2, 2]),
    ("from,to\na,b\nc,NA\nd,NA\n", "line 3: NA may mean", {}, [3]),
    ("Mentor,Student\nAnn,Bob\nBob,Cy\nCy,Ann\n", "line 1 may name", {}, [3, 4]),
    ("n1,n2\nn3,n4\nn4,n5\nn3,n5\n", "line 1 may name", {}, [3, 4]),
    ("5 4\n1 2\n2 3\n3 4\n3 5\n", "line 1 may be an edge or not", {}, [4, 5]),
    ("name,team\nAnn,red\nBob,red\nCy,blue\n", "table of nodes", {}, [3]),
    ("id,label\n1,Ann\n2,Bob\n", "table of nodes", {}, [2]),
    ("Ann,31\nBob,44\nCy,27\n", "table of nodes", {}, [3]),
    ("a b 10688191\nb c 10688192\n", "column 3.*ids", {}, [2, 2]),
    ("a b 160\nb c 800\n", "scores out of 1000", {"min_weight": 0.7}, [1]),
    ("a b 0.16\nb c 0.8\n", "keeps no edge", {"min_weight": 700}, [1]),
    (DISTANCES, "labels or its values", {}, [6, 10]),
    (packed(archive), "one.txt, other.txt", {}, [1]),
    (packed(workbook), "sheets x, y", {}, [1]),
]
IN_MEMORY = [
    (np.array([[0, 1, 2], [1, 0, 2], [2, 3, 1]]), [2, 3]),
    (pd.read_csv(io.StringIO("Ann,Bob\nBob,Cy\n")), [1]),
    (list(nx.MultiGraph(["ab", "bc"]).edges), [2, 0]),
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
def test_advice_is_spelt_for_the_command_and_for_a_study(file, text, message, given, edges, capsys):
    path = file(text)
    for way, count in zip(advice_in(refusal(path, **given)), edges, strict=True):
        with advising("command"):
            first, typed = shlex.split(options(**given)), options(**way)
        assert main(["info", str(path), *first]) == 2
        assert typed in capsys.readouterr().err
        assert main(["info", str(path), "--json", *first, *shlex.split(typed)]) == 0
        assert json.loads(capsys.readouterr().out)["edges"] == count
        with advising("study"):
            typed = options(**way)
            assert typed in refusal(path, **given)
        entry = NetworkEntry(name="n", path=str(path), **given | yaml.safe_load(f"{{{typed}}}"))
        assert entry.reading == given | way


@pytest.mark.parametrize(("source", "edges"), IN_MEMORY)
def test_advice_on_objects_works_when_followed(source, edges):
    assert [ez.as_network(source, **way).n_edges for way in advice_in(refusal(source))] == edges


@pytest.mark.parametrize(
    ("text", "nodes", "edges"),
    [
        ("1 2 1\n2 3 2\n1 3 3\n", 3, 3),
        ("name,friend\nAnn,Bob\nCy,Di\n", 4, 2),
        ("0,1,2,3,4\n" + DISTANCES, 5, 10),
        ("a,b,c,d,e\n" + DISTANCES, 5, 10),
    ],
)
def test_what_only_resembles_a_doubtful_table_is_read(file, text, nodes, edges):
    net = ez.read_network(file(text))
    assert (net.n_nodes, net.n_edges) == (nodes, edges)


PLAIN = {"{u} {v}", "{u} {v} {w}", "n{u},n{v}", "from,to,count|{u},{v},{w}", "tf,gene|n{u},n{v}"}
ASKED = {"{u} {v} {w} {w}", "n{u} {v}", "n{u} n{v} x", "user,item|{u},{v}", "id,label|{u},n{v}"}
ASKED |= {"user,item,rating,time|{u},{v},{w},{w}", "p,q,r|n{u},n{v},x", "from,to,cost|{u},{v},{w}"}


@pytest.mark.parametrize("form", sorted(PLAIN | ASKED))
def test_no_answer_depends_on_the_number_of_rows(file, form):
    header, _, row = form.rpartition("|")
    edges = [(1, 2), (1, 3), *nx.relabel_nodes(nx.karate_club_graph(), lambda n: n + 4).edges]
    lines = [row.format(u=u, v=v, w=u % 3 + 1) for u, v in edges]
    for count in (*range(2, 14), 80):
        path = file("\n".join([header, *lines[:count]]))
        if form in PLAIN:
            assert ez.read_network(path).n_edges == count
        else:
            assert advice_in(refusal(path))


def test_a_paper_with_too_many_authors_can_be_left_out(monkeypatch):
    monkeypatch.setattr(limits.MADE_EDGES, "value", 100)
    rows = [(1, author) for author in range(101)] + [(2, 0), (2, 1)]
    (way,) = advice_in(refusal(rows, two_mode="full"))
    assert ez.as_network(rows, two_mode="full", **way).n_edges == 1


def test_the_cases_reach_every_message_that_gives_advice(file):
    reached = set()
    sources = [(source, {}) for source, _ in IN_MEMORY]
    for source, given in sources + [(text, given) for text, _, given, _ in ADVISED]:
        with pytest.raises(ez.InputError) as caught:
            ez.as_network(file(source) if isinstance(source, str | bytes) else source, **given)
        frame = traceback.extract_tb((caught.value.__context__ or caught.value).__traceback__)[-1]
        reached.add((frame.filename, frame.lineno))
    folder = Path(ez.__file__).parent / "io"
    others = "assemble files formats graphs/lists objects".split()
    tables = [*folder.glob("tables/*.py"), *folder.glob("readings/*.py"), *folder.glob("bib*/*.py")]
    advising_lines = {
        (str(module), node.lineno)
        for module in [*tables, *(folder / f"{name}.py" for name in others)]
        for node in ast.walk(ast.parse(module.read_text()))
        if isinstance(node, ast.Raise)
        and re.search(r"doubt\((?!.*\{\}\)$)|about_|_conflict|(?i:pass|as in) ", ast.unparse(node))
    }
    assert advising_lines - reached == set()


def test_a_refusal_shows_the_first_rows_and_each_reading(file):
    assert refusal(file("p,q,r,weight\na,b,c,1\nb,c,d,1\n")).splitlines()[1:5] == [
        "    p | q | r | weight",
        "    a | b | c | 1",
        "    b | c | d | 1",
        "To read edges between 'p' and 'q', pass source='p', target='q'",
    ]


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
        ("id,in,out\n" + "".join(f"{i},{i % 3},{i % 2 + 1}\n" for i in range(20)), "of nodes"),
        ("user,movie\n" + "".join(f"{i % 4},{i % 3}\n" for i in range(9)), "table of nodes"),
        ("".join(f"0.{i}5,0.{i}7\n" for i in range(8)), "table of nodes"),
        ("[1, 2]\n[2, 3]\n", "tuples"),
        ("id,x,y\n" + "".join(f"{i},{u},{v}\n" for i, (u, v) in enumerate(KNIT)), "of nodes"),
        ("student_id,course_id\n" + "".join(f"{u},{v}\n" for u, v in KNIT), "of nodes"),
        ("from,to\na,b\n,c\nb,c\n", "line 3 does not name two nodes"),
        ("p edge 3 2\ne 1 2\ne 2 3\n", "DIMACS"),
        ("LEDA.GRAPH\nstring\nint\n-2\n", "LEDA"),
        ("*Nodes 2\nid*int\n1\n2\n*UndirectedEdges\n1 2\n", "NWB"),
        ("a:\n- b\n- c\nb:\n- c\n", "YAML"),
        ("13\n" + PATH, "line 1 may be an edge or not"),
        ("title,author1,author2,author3\nT,a,b,c\nU,b,c,a\n", "unclear"),
    ],
)
def test_what_is_no_network_is_refused(file, text, message):
    assert re.search(f"network.txt: .*{message}", refusal(file(text)))


def test_no_message_spells_an_option_by_hand():
    for module in (Path(ez.__file__).parent / "io").rglob("*.py"):
        if module.stem in ("delivery", "reading"):  # these name options of the command alone
            continue
        texts = (
            n.value for n in ast.walk(ast.parse(module.read_text())) if type(n) is ast.Constant
        )
        assert not [text for text in texts if re.search(r"(^|\s)--[a-z]", str(text))], module


@pytest.mark.parametrize("name", ["num_emails", "n_calls", "nPapers", "amount_usd", "count_all"])
def test_a_count_among_other_columns_is_worth_a_question(file, name):
    path = file(f"from,to,{name},year,type\na,b,3,2001,x\nb,c,4,2002,y\n")
    with pytest.raises(ez.InputError, match="may hold the weights"):
        ez.read_network(path)
    assert ez.read_network(path, weight=name).weighted


def test_the_people_of_a_contact_are_offered_before_their_classes(file):
    path = file("20\t1\t2\t3B\t3B\n20\t3\t4\t3B\t3B\n40\t2\t5\t3B\t3B\n")
    with pytest.raises(ez.InputError) as refusal:
        ez.read_network(path)
    assert str(refusal.value).split("To read ")[1].strip().endswith("source=2, target=3")
