"""Maps of authors, keywords, references, papers and institutions, from every kind of export."""

import json

import numpy as np
import pandas as pd
import pytest

import egozones as ez
from egozones.cli import main
from tests.graphs import edge_set

NAMES = {"A": "Abel, Ann", "B": "Bohr, Bo", "C": "Cole, Cy"}
# Each paper's authors, keywords, references, institutions, year and citations.
PAPERS = [
    ("AB", "xyz", "123", "UV", 2018, 5),
    ("AC", "XY", "12", "UW", 2021, 2),
    ("B", "z", "34", "V", 2022, 0),
]
COUNTS = {
    "authors": (3, 2, 2),
    "keywords": (3, 3, 4),
    "references": (4, 4, 5),
    "papers": (3, 2, 3),
    "institutions": (3, 2, 2),
}


def records(between="; ", **forms):
    """Spell each paper's lists in these forms."""
    for at, (*lists, year, cited) in enumerate(PAPERS):
        lists[0] = map(NAMES.get, lists[0])
        cells = (
            between.join(map(f.format, some)) for f, some in zip(forms.values(), lists, strict=True)
        )
        yield dict(zip(forms, cells, strict=True)), f"T{at}", year, cited


def wos(papers=slice(None)):
    forms = {
        "AF": "{}",
        "DE": "{} term;",
        "CR": "Roy A, 200{}, J",
        "C1": "[Abel, A; B, C] Univ {}, Dept, X.",
    }
    texts = [
        "PT J\n"
        + "".join(f"{tag} {cell}\n" for tag, cell in cells.items())
        + f"PY {year}\nTC {cited}\nUT {title}\nER\n\n"
        for cells, title, year, cited in records("\n   ", **forms)
    ]
    return "FN Clarivate\nVR 1.0\n" + "".join(texts[papers]) + "EF"


def csv(names, forms, between="; ", sep=","):
    rows = records(between, **dict(zip("akri", forms, strict=True)))
    frame = pd.DataFrame([[*cells.values(), title, title, *rest] for cells, title, *rest in rows])
    return frame.to_csv(header=names.split("/"), index=False, sep=sep)


def bibtex():
    entries = records(author="{}", author_keywords="{} term", references=SCOPUS, affiliation=PLACE)
    return "".join(
        f"@article{{{title},\n"
        + "".join(
            f"{k}={{{v.replace(';', ' and') if k == 'author' else v}}},\n" for k, v in cells.items()
        )
        + f"year={year}, note={{cited By {cited}}}}}\n"
        for cells, title, year, cited in entries
    )


def ris():
    return "".join(
        "TY  - JOUR\n"
        + "".join(
            f"{tag}  - {item}\n" for tag in ("AU", "KW", "AD") for item in cells[tag].split("; ")
        )
        + f"PY  - {year}\nN1  - Cited By :{cited}\nN1  - References: {cells['N1']}\nER  - \n"
        for cells, _, year, cited in records(AU="{}", KW="{} term", N1=SCOPUS, AD=PLACE)
    )


def openalex():
    works = [
        {
            "id": f"W{year}",
            "publication_year": year,
            "cited_by_count": cited,
            "authorships": [
                {
                    "author": {"id": a, "display_name": NAMES[a]},
                    "institutions": [{"display_name": i}],
                }
                for a, i in zip(authors, places, strict=True)
            ],
            "keywords": [{"display_name": word} for word in words],
            "referenced_works": [f"https://openalex.org/W{work}" for work in works],
        }
        for authors, words, works, places, year, cited in PAPERS
    ]
    return json.dumps({"results": works})


SCOPUS, PLACE = "Roy A.; Wu B., Title, J, pp. 1-2, (200{})", "Dept of Z, University {}, X"
WOS = "{}", "{} term", "Roy A, 200{0}, J, DOI 10.1/3.0.CO;2-{0}", "[A; B] Univ {}, Dept, X"
EXPORTS = {
    "Web of Science": wos(),
    "its tabs": csv("AF/DE/CR/C1/TI/UT/PY/TC", WOS, sep="\t"),
    "its Excel": csv(
        "Authors/Author Keywords/Cited References/Addresses/Article Title/UT (Unique WOS ID)/"
        "Publication Year/Times Cited, WoS Core",
        WOS,
    ),
    "Scopus": csv(
        "Authors/Author Keywords/References/Affiliations/Title/EID/Year/Cited by",
        ("{}", "{} term", SCOPUS, PLACE),
    ),
    "Dimensions": "About the data: criteria\n"
    + csv(
        "Authors/MeSH terms/Cited references/Research Organizations - standardized/Title/"
        "Publication ID/PubYear/Times cited",
        ("{}", "{} term", "[Roy, A.; Wu, B.]|[ur.1; ur.2]|J|2000|1||1-2||pub.{}|7", "Univ {}"),
        ";",
    ),
    "OpenAlex": openalex(),
    "its CSV": csv(
        "authorships.author.display_name/keywords.display_name/referenced_works/"
        "authorships.institutions.display_name/title/id/publication_year/cited_by_count",
        ("{}", "{}; term", "W{}", "Univ {}"),
        "|",
    ),
    "BibTeX": bibtex(),
    "RIS": ris(),
    "any table": csv(
        "authors/keywords/references/institutions/title/paper/year/citations", ["{}"] * 4
    ),
}


def counts(net):
    return net.n_nodes, net.n_edges, net.total_weight


@pytest.mark.parametrize("export", EXPORTS)
def test_every_export_gives_the_same_maps(file, export):
    path = file(EXPORTS[export])
    assert {kind: counts(ez.read_network(path, map=kind)) for kind in COUNTS} == COUNTS
    facts = {name: list(v) for name, v in ez.read_network(path, map="authors").attributes.items()}
    assert facts == {"papers": [2, 2, 1], "mean_year": [2019.5, 2020, 2021], "citations": [7, 5, 2]}
    assert ez.read_network(path, map="authors", where="citations > 2 and year < 2020").n_edges == 1


def test_batches_that_overlap_count_each_record_once(file, capsys):
    paths = [str(file(wos(part), f"{part.start}.txt")) for part in (slice(1, 3), slice(0, 2))]
    for kind, expected in COUNTS.items():
        assert main(["info", *paths, "--map", kind, "--json"]) == 0
        summary = json.loads(capsys.readouterr().out)
        assert (summary["nodes"], summary["edges"], summary["total_weight"]) == expected
    assert ez.track(paths, "zones", map="keywords").times == [2018, 2021, 2022]
    assert counts(ez.read_network(paths, target="Author Keywords", two_mode="full")) == (3, 3, 4)


def test_rare_items_go_before_the_others_are_counted(file):
    net = ez.read_network(file(wos()), map="references", min_occurrences=2, two_mode="fractional")
    assert sorted(edge_set(net).values()) == [0.5, 0.5, 1.5]
    assert list(net.attributes["citations"]) == [2, 2, 2]
    assert counts(ez.read_network(file(wos()), map="papers", min_occurrences=3)) == (1, 0, 0)
    both = ez.read_network(file(wos()), map="authors", two_mode="keep", min_occurrences=2)
    assert (counts(both), set(both.attributes["kind"])) == ((5, 4, 4), {"paper", "author"})


@pytest.mark.parametrize(
    "text",
    ["label\treplace by\nX TERM\tWhy\ny term\twhy\nz term\t\n", "x term,Why\ny term,Why\nz term,"],
)
def test_a_thesaurus_merges_and_drops(file, text):
    table = [{"keywords": words} for words in ("x term; y term; w", "z term; w", "why; w")]
    net = ez.as_network(table, map="keywords", thesaurus=file(text, "terms.txt"))
    assert edge_set(net) == {frozenset(["Why", "w"]): 2}


def test_references_are_their_doi_or_else_their_text():
    cited = [
        "Roy A, 2001, J, V1, DOI 10.1/A; Husserl E., 1913, IDEEN; [No title captured]",
        "Roy AB, 2001, JOURNAL, DOI [10.1/a, DOI 10.1/a]; HUSSERL Edmund, 1913, IDEEN",
        "ROY A, 2001, J, V1; Wu B, 2002, J, DOI 10.1/b; Wu B, 2002, J, DOI 10.1/c",
    ]
    net = ez.as_network(pd.DataFrame({"UT": list("abc"), "AU": "x", "CR": cited}), map="references")
    assert dict(zip(net.labels, net.attributes["papers"], strict=True)) == {
        "HUSSERL Edmund, 1913, IDEEN": 2,
        "Roy A, 2001, J, V1": 3,
        "Wu B, 2002, J (10.1/b)": 1,
        "Wu B, 2002, J (10.1/c)": 1,
    }


def test_a_bare_initial_joins_the_one_full_name_that_fits():
    lists = ["Lin, Yan; Roy, Ann B.", "Lin, Yu; ROY, AB", "Lin, Y; Roy, A.", "Roy, AC; Lin, Yan"]
    net = ez.as_network(pd.DataFrame({"UT": list("abcd"), "AF": lists}), map="authors")
    papers = {"Lin, Y": 1, "Lin, Yan": 2, "Lin, Yu": 1, "Roy, AC": 1, "Roy, Ann B.": 3}
    assert dict(zip(net.labels, net.attributes["papers"], strict=True)) == papers


def test_chapters_that_share_a_doi_stay_apart(file):
    entry = "@incollection{{k,\n author={{{}}}, title={{{}}}, doi={{10.1/book}}}}\n"
    chapters = [("A, B and C, D", "One"), ("E, F and G, H", "Two"), ("A, B and C, D", "ONE")]
    net = ez.read_network(file("".join(entry.format(*each) for each in chapters)), map="authors")
    assert counts(net) == (4, 2, 2)


@pytest.mark.parametrize(
    ("kind", "node", "words"), [("authors", 2, "xy"), ("papers", 2, "z"), ("references", 3, "z")]
)
def test_papers_keep_their_keywords(file, kind, node, words):
    papers = ez.Network.restored(ez.read_network(file(wos()), map=kind).arrays()).papers
    own = papers.take(np.logical_or.reduceat(papers.indices == node, papers.indptr[:-1]))
    assert "".join(word[0].lower() for word in own.keywords[own.keyword_indices]) == words


def test_pubmed_s_text(file):
    text = "PMID- 1\nDP  - 2020 May\nFAU - Abel, Ann\nAU  - Abel A\nFAU - Bohr, Bo\nAU  - Bohr B\n"
    text += "OT  - long\n      term\nOT  - x\n"
    assert list(ez.read_network(file(text), map="keywords").labels) == ["long term", "x"]
    assert ez.read_network(file(text), map="authors", where="year == 2020").n_edges == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"map": "references"}, "have no references"),
        ({"min_occurrences": 2}, "go with map"),
        ({"map": "authors", "min_occurrences": 2}, "leaves nothing, as no count is over 1"),
        ({"map": "authors", "thesaurus": "absent.txt"}, "absent.txt: No such file"),
    ],
)
def test_what_a_map_lacks_is_named(options, message):
    with pytest.raises(ez.InputError, match=message):
        ez.as_network([{"authors": "a; b"}], **options)


NAMESAKES = (
    "Authors,Author(s) ID,Title,EID\nLi S.; Wu A.,1; 2,a,e1\nLi S.; Wu A.,3; 2,b,e2\n"
    "Li Shu; Wu A.,1; 2,c,e3\n"
)
CITING = (
    "PT\tAU\tCR\tUT\nJ\tLin, Yan; Wu, An\tAb C, 2001, NAT, DOI 10.1/a; Zz Y, 1999, B\t1\n"
    "J\tLin, Y; Wu, An\tAb C, 2001, NATURE, DOI 10.1/a; Zz Y, 1999, B\t2\n"
)


@pytest.mark.parametrize(
    ("table", "kind", "line", "papers"),
    [
        (NAMESAKES, "authors", "Li Shu\tShu", {"Shu": 2, "Li S.": 1, "Wu A.": 3}),
        (NAMESAKES, "authors", "Li S. (3)\tLi S. (1)", {"Li S.": 3, "Wu A.": 3}),
        (NAMESAKES, "authors", "Li S. (1)\t", {"Li S.": 1, "Wu A.": 3}),
        (CITING, "authors", "Lin, Yan\tZhou, Yan", {"Zhou, Yan": 2, "Wu, An": 2}),
        (CITING, "authors", "Lin, Y\tLin, Yu", {"Lin, Yan": 1, "Lin, Yu": 1, "Wu, An": 2}),
        (CITING, "references", "Ab C, 2001, NAT\tAb", {"Ab": 2, "Zz Y, 1999, B": 2}),
    ],
    ids=range(6),
)
def test_a_thesaurus_takes_a_node_whole(file, table, kind, line, papers):
    thesaurus = file(f"label\treplace by\n{line}\n", "terms.txt")
    net = ez.read_network(file(table), map=kind, thesaurus=thesaurus)
    assert dict(zip(net.labels, net.attributes["papers"], strict=True)) == papers
