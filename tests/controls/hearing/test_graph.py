"""Eight-bit products are right on every processor."""

import numpy as np
import onnx
import onnxruntime
import pytest

from narrator.controls.hearing.whisper.graph import Graph


@pytest.mark.parametrize("seed", range(3))
def test_a_product_does_not_overflow(tmp_path, seed):
    chance = np.random.default_rng(seed)
    # Large neighbours of one sign, times large inputs, are the worst case.
    matrix = (chance.uniform(0.5, 1, (96, 256)) * chance.choice([-1, 1], (96, 1))).astype(np.float32)
    rows = chance.uniform(0.5, 1, (5, 256)).astype(np.float32)
    with (tmp_path / "weights").open("wb") as file:
        graph = Graph(file)
        graph.output(graph.times(graph.input("rows", ["count", 256]), matrix))
    graph.save(path := tmp_path / "product.onnx")
    [product] = onnxruntime.InferenceSession(path).run(None, {"rows": rows})
    np.testing.assert_allclose(product, rows @ matrix.T, rtol=0.01)
    # For a processor with VNNI, where the product above is right whatever the codes.
    codes = onnx.numpy_helper.to_array(onnx.load(path).graph.initializer[0]).astype(int)
    assert 255 * np.abs(codes[1:] + codes[:-1]).max() < 2**15
