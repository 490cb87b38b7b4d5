"""How the generators scale, and LFR beside NetworKit's generator, which has no overlaps."""

from collections.abc import Callable
from functools import partial

from networkit.generators import LFRGenerator

from benchmarks.common import best, heading, row
from egozones import generate
from egozones.kernels import interpreter

MODELS: dict[str, Callable[[int], object]] = {
    "Erdős–Rényi": lambda n: generate.erdos_renyi(n, 10 / n),
    "Barabási–Albert": lambda n: generate.barabasi_albert(n, 3),
    "triadic closure": lambda n: generate.triadic_closure(n, 3, 0.7),
    "LFR": lambda n: generate.lfr(n, 20, 200, 0.1, 2, 1.2, 7, 500, n // 5, 5),
    "weighted LFR": lambda n: generate.lfr(n, 20, 200, 0.1, 2, 1.2, 7, 500, weight_mu=0.1),
}


def networkit_lfr(n: int) -> None:
    generator = LFRGenerator(n)
    generator.generatePowerlawDegreeSequence(20, 200, -2)
    generator.generatePowerlawCommunitySizeSequence(7, 500, -1.2)
    generator.setMu(0.1)
    generator.run()


if __name__ == "__main__":
    interpreter.retire()
    heading("Model", "10,000 nodes, ms", "100,000 nodes, ms", "Ratio")
    for name, model in {**MODELS, "NetworKit's LFR": networkit_lfr}.items():
        model(10_000)
        small, large = (best(partial(model, n), 2) for n in (10_000, 100_000))
        row(name, 1e3 * small, 1e3 * large, large / small)
