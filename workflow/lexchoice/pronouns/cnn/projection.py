"""Sending word vectors through an area's kernels: the engine's one large matrix product.

NumPy's BLAS leaves AVX-512 unused on some processors, which halves the speed of this step. This
register-blocked loop is compiled for the processor at hand.
"""

from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from lexchoice.jit import compiled
from lexchoice.storage import Array

# A tile of the result fills twelve vector registers, and leaves room for the operands.
_TILE_ROWS = 6
_TILE_COLUMNS = 32 if binding.get_host_cpu_features().get("avx512f") else 16


def project(vectors: Array, kernels: Array) -> Array:
    """Each vector's share in the windows that hold it, as [vectors, kernel * filters].

    The last kernel position comes first, so that the shares follow the windows' order. Rows may
    be followed by unused columns.
    """
    filters, width, size = kernels.shape
    panels = _pack(kernels, -(-width * filters // _TILE_COLUMNS))
    rows = np.zeros((-(-len(vectors) // _TILE_ROWS) * _TILE_ROWS, size), np.float32)
    rows[: len(vectors)] = vectors
    shares = np.empty((len(rows), len(panels) * _TILE_COLUMNS), np.float32)
    _multiply(rows, panels, shares)
    return shares[: len(vectors)]


@compiled
def _pack(kernels: Array, count: int) -> Array:
    filters, width, size = kernels.shape
    panels = np.zeros((count, size, _TILE_COLUMNS), np.float32)
    for column in range(width * filters):
        kernel = kernels[column % filters, width - 1 - column // filters]
        panel, lane = panels[column // _TILE_COLUMNS], column % _TILE_COLUMNS
        for i in range(size):
            panel[i, lane] = kernel[i]
    return panels


@compiled
def _multiply(rows: Array, panels: Array, shares: Array) -> None:
    for row in range(0, len(rows), _TILE_ROWS):
        for panel in range(len(panels)):
            left, right = rows[row].ctypes.data, panels[panel].ctypes.data
            result = shares[row, panel * _TILE_COLUMNS :].ctypes.data
            _tile(left, right, result, rows.shape[1], shares.shape[1])


@intrinsic  # type: ignore[untyped-decorator]
def _tile(typing: Any, left: Any, right: Any, result: Any, depth: Any, stride: Any) -> Any:
    """result[r, :] = sum over i of left[r, i] * right[i, :], given the tiles' addresses."""
    number = ir.FloatType()
    vector = ir.VectorType(number, _TILE_COLUMNS)
    first_lane = ir.Constant(ir.VectorType(ir.IntType(32), _TILE_COLUMNS), None)

    def generate(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        left, right, result, depth, stride = arguments

        def address(base: Any, offset: Any, kind: Any) -> Any:
            return code.inttoptr(
                code.add(base, code.mul(offset, offset.type(4))), kind.as_pointer()
            )

        totals = [cgutils.alloca_once_value(code, vector(None)) for _ in range(_TILE_ROWS)]
        with cgutils.for_range(code, depth) as loop:
            start = code.mul(loop.index, depth.type(_TILE_COLUMNS))
            weights = code.load(address(right, start, vector), align=4)
            for row, total in enumerate(totals):
                place = code.add(loop.index, code.mul(depth, depth.type(row)))
                value = code.load(address(left, place, number))
                lone = code.insert_element(vector(None), value, ir.IntType(32)(0))
                factor = code.shuffle_vector(lone, lone, first_lane)
                product = code.fmul(factor, weights, flags=["contract"])
                code.store(code.fadd(code.load(total), product, flags=["contract"]), total)
        for row, total in enumerate(totals):
            place = code.mul(stride, stride.type(row))
            code.store(code.load(total), address(result, place, vector), align=4)
        return context.get_dummy_value()

    return types.void(left, right, result, depth, stride), generate
