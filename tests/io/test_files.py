import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

import egozones as ez
from egozones import limits
from egozones.io import files
from egozones.study.loading import catalogue

TEXT = b"a b\nb c\nc a\n"


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return packed.getvalue()


PACKED = {
    "gz": gzip.compress(TEXT),
    "bz2": bz2.compress(TEXT),
    "xz": lzma.compress(TEXT),
    "zip": zipped({"README.txt": b"x", "__MACOSX/._e.txt": b"x", "d/e.txt": TEXT}),
    "tar.gz": tarred({"../../e.txt.gz": gzip.compress(TEXT)}),
}


@pytest.mark.parametrize("kind", PACKED)
def test_packing_is_known_by_content_and_nothing_is_extracted(file, kind):
    path = file(PACKED[kind])
    assert ez.read_network(path).n_edges == 3
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("kind", PACKED)
def test_a_cut_off_file_is_refused(file, kind):
    with pytest.raises(ez.InputError, match="cut off"):
        ez.read_network(file(PACKED[kind][:-9]))


def test_a_member_is_found_by_its_base_name(file):
    path = file(tarred({"d/one.csv": TEXT, "d/two.csv": b"x,y\n"}))
    assert ez.read_network(path, member="two.csv").n_edges == 1
    with pytest.raises(ez.InputError, match=r"two\.csv.*member='d/one\.csv'"):
        ez.read_network(path)


def test_several_files_a_pattern_and_an_archive_of_batches_are_one_table(file):
    texts = {
        "part1.csv": "from,to,weight\na,b,1\nb,c,2\n",
        "part2.csv": "to,from,weight\nc,b,2\nd,c,4\n",
    }
    paths = [file(text, name) for name, text in texts.items()]
    for source in (paths, str(paths[0].parent / "part*.csv"), file(zipped(texts), "all.zip")):
        assert ez.read_network(source).total_weight == 7
    unlike = file(zipped(dict(zip(["x.csv", "y.csv"], texts.values(), strict=True))), "all.zip")
    assert ez.read_network(unlike, member="*.csv").total_weight == 7
    for text, message in {
        "from,to,weight\n\ne,f,x\n": r"line 3 of .*last\.csv: the weight 'x'",
        "from,to\ne,f\n": r"last\.csv has other columns",
        "graph [ node [ id 1 ] ]": "only tables are joined",
    }.items():
        with pytest.raises(ez.InputError, match=message):
            ez.read_network([*paths, file(text, "last.csv")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(file, encoding, end):
    net = ez.read_network(file(f"Zoë,René{end}René,Œil{end}".encode(encoding)))
    assert set(net.labels) == {"Zoë", "René", "Œil"}


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b"<!DOCTYPE html>\n<p>a b", "web page"), (bytes(range(256)), "not text")],
)
def test_what_is_no_network_is_refused(file, content, message):
    with pytest.raises(ez.InputError, match=message):
        ez.read_network(file(content))


@pytest.mark.parametrize("block", [1 << 20, 16])
def test_the_unpacked_size_is_limited(file, monkeypatch, block):
    monkeypatch.setattr(files, "BLOCK", block)
    assert ez.read_network(file(gzip.compress(TEXT * 1000))).n_edges == 3
    monkeypatch.setattr(limits.UNPACKED_BYTES, "value", 1000)
    with pytest.raises(ez.LimitError, match="unpacked bytes"):
        ez.read_network(file(gzip.compress(TEXT * 1000)))


@pytest.mark.parametrize("name", [name for name in catalogue() if "dataset" in catalogue()[name]])
def test_the_catalogue_s_counts(data, real, name):
    dataset = catalogue()[name]["dataset"]
    if not (data / "mirror" / dataset["file"]).exists():
        pytest.skip(f"the test data lack {name}")
    net = real(name, whole=True)
    assert (net.n_nodes, net.n_edges) == (dataset["nodes"], dataset["edges"])
    assert len(set(net.labels)) == net.n_nodes
